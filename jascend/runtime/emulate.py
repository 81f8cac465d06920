"""`emulate`: a kernel as a pure JAX function."""

import dataclasses
import warnings
from collections.abc import Callable, Iterable
from typing import Any, Literal

import jax
import jax.numpy as jnp
import numpy as np

from jascend.analysis.findings import KernelWarning, summarize
from jascend.analysis.silencing import checked_kinds
from jascend.asc.functions import JitFunction, jit
from jascend.asc.staging.program import Program
from jascend.lowering.folding import Int, known
from jascend.machine import alu
from jascend.machine.arrays import Argument, unmarked
from jascend.machine.chips import CUBE_PRODUCTS, DEFAULT_CHIP, Chip, find_chip, require_product
from jascend.machine.contracts import ContractError, suggestion
from jascend.machine.enums import KernelType
from jascend.machine.kinds import CoreKind, members
from jascend.machine.sites import user_site
from jascend.machine.state import Setup
from jascend.machine.tensor import whole
from jascend.machine.timings import TIMINGS, Timing
from jascend.runtime.arguments import Arguments, narrowed
from jascend.runtime.bounds import MOST_TRIPS
from jascend.runtime.eager_cores import run_eagerly
from jascend.runtime.launch import launch
from jascend.runtime.run import Run, contents, is_traced, judge, make_run
from jascend.runtime.staged import stage

DEFAULT_MAX_STEPS = 20_000_000
_LARGEST_BUDGET = 2**30
_USUAL_TRACE, _LONGEST_TRACE = 10_000, 2**22


def emulate(
    kernel: Callable[..., Any],
    *,
    cores: Any = 1,
    chip: str = DEFAULT_CHIP,
    kernel_type: KernelType | None = None,
    outputs: Iterable[str] | None = None,
    sanitize: bool = True,
    eager: bool = False,
    on_error: Literal["warn", "raise", "ignore"] = "warn",
    batching: Literal["auto", "loop", "vectorize"] = "auto",
    max_trips: int | None = None,
    max_steps: int = DEFAULT_MAX_STEPS,
    ignore: Iterable[str] = (),
    timed: bool = True,
    trace: int = 0,
) -> Callable[..., Run]:
    """Returns a pure function with the kernel's parameters, which composes with `jit`, `vmap`, `grad` and the rest.

    Args:
        kernel: A function marked with `asc.jit`. Its arrays become global memory; its scalars may be traced.
        cores: How many blocks to launch. May be traced.
        chip: A SoC name in any letter case. `jascend chips` lists them.
        kernel_type: Overrides the one given to `asc.jit`. With neither, the kinds of core that have work are started.
        outputs: The names of the arrays to return; all by default. Data that no output depends on is not moved.
        sanitize: Whether to look for `race`, `core-race` and `uninitialized` data, which needs shadow memory.
        eager: Runs the source one instruction at a time, so that `print` and `breakpoint()` see values.
            A call with traced arguments is compiled all the same.
        on_error: What a concrete call does with findings: one `KernelWarning`, `KernelError` unless ok, or nothing.
        batching: Whether `vmap` loops over its rows or vectorizes them. "auto" loops on a CPU only.
        max_trips: In derivatives, the bound on each loop whose trip count is traced or read from memory.
        max_steps: The number of instructions after which a run stops with a `budget` finding.
        ignore: Kinds of finding that are left out, and do not count against `ok`.
        timed: Whether to estimate the time. Without that a kernel compiles sooner, and `cycles` is NaN.
        trace: How many events to keep for `Run.trace()`.
    """
    if isinstance(kernel, type):
        raise ContractError(f"{kernel.__name__} is a class. Pass a function that makes one and calls its methods.")
    function: JitFunction = jit(kernel)
    launcher = Launcher(
        function,
        _core_count(cores),
        find_chip(chip),
        _kernel_type(kernel_type or function._options.get("kernel_type"), find_chip(chip)),
        _output_names(outputs, function),
        eager,
        _one_of("on_error", on_error, ("warn", "raise", "ignore")),
        _one_of("batching", batching, ("auto", "loop", "vectorize")),
        max_trips if max_trips is None else _budget("max_trips", max_trips, MOST_TRIPS),
        _budget("max_steps", max_steps),
        bool(sanitize),
        checked_kinds(ignore),
        TIMINGS.get(find_chip(chip)) if timed else None,
        trace and _trace_length(trace, find_chip(chip), timed),
    )

    def emulated(*args: Any, **kwargs: Any) -> Run:
        return launcher(args, kwargs)

    emulated.__name__, emulated.__doc__ = function.__wrapped__.__name__, function.__doc__
    vars(emulated)["__signature__"] = function.__signature__.replace(return_annotation=Run)
    vars(emulated)["_launcher"] = launcher
    return emulated


def _core_count(cores: Any) -> Int:
    return whole(alu.settle(cores) if isinstance(cores, jax.Array) and not is_traced(cores) else cores, "cores")


def _one_of(name: str, value: str, choices: tuple[str, ...]) -> str:
    if value not in choices:
        raise ContractError(f"{name} is {value!r}, but must be one of {', '.join(map(repr, choices))}.")
    return value


def _budget(name: str, value: Any, most: int = _LARGEST_BUDGET) -> int:
    if not known(value) or not alu.is_integer(value) or not 1 <= value <= most:
        raise ContractError(f"{name} must be a Python int from 1 to {most}, not {value!r}.")
    return int(value)


def _trace_length(trace: Any, chip: Chip, timed: bool) -> int:
    if not timed or chip not in TIMINGS:
        reason = f"{chip.name} has no timing data" if timed else "timed is False"
        raise ContractError(f"A trace comes from the cycle model, but {reason}.")
    return _USUAL_TRACE if trace is True else _budget("trace", trace, _LONGEST_TRACE)


def _kernel_type(kernel_type: Any, chip: Chip) -> KernelType | None:
    if kernel_type is not None and not isinstance(kernel_type, KernelType):
        raise ContractError(f"kernel_type is {kernel_type!r}. Pass a member of asc.runtime.config.KernelType.")
    if CoreKind.CUBE in members(kernel_type):
        require_product(chip, "cube cores of their own", CUBE_PRODUCTS)
    return kernel_type


def _output_names(outputs: Iterable[str] | None, kernel: JitFunction) -> tuple[str, ...] | None:
    names = None if outputs is None else (outputs,) if isinstance(outputs, str) else tuple(outputs)
    for name in names or ():
        if name not in (parameters := kernel.__signature__.parameters):
            hint = suggestion(str(name), parameters) or f" Its parameters are {', '.join(parameters)}."
            raise ContractError(f"outputs names {name!r}, which the kernel does not take.{hint}")
    return names


@dataclasses.dataclass(frozen=True, eq=False)
class Launcher:
    """`emulate`'s options, checked."""

    kernel: JitFunction
    cores: Int
    chip: Chip
    kernel_type: KernelType | None
    outputs: tuple[str, ...] | None
    eager: bool
    on_error: str
    batching: str
    max_trips: int | None
    max_steps: int
    sanitize: bool
    ignored: frozenset[str]
    timing: Timing | None
    events: int
    spectator: Any = None
    """See `Setup.spectator`."""

    def setup(self, arguments: Arguments) -> Setup:
        setup = Setup(self.chip, tuple(arguments.arrays), self.kernel_type, self.max_steps)
        auto_sync = bool(self.kernel._options.get("auto_sync", True))
        return dataclasses.replace(
            setup,
            sanitize=self.sanitize,
            auto_sync=auto_sync,
            insert_sync=self.kernel._options.get("insert_sync"),
            ignored=self.ignored,
            timing=self.timing,
            events=self.events,
        )

    def __call__(self, args: Any, kwargs: Any) -> Run:
        arguments = Arguments(self.kernel, args, kwargs)
        wanted, setup = self._wanted(arguments), self.setup(arguments)
        staging = stage(self.kernel, arguments, setup, quiet=self.eager)
        programs = staging.programs
        written = [argument for argument in wanted if argument.memory in programs.usage.flows]

        numbers = [_numbers(program, arguments) for program in programs.each]
        is_concrete = not is_traced((*arguments.arrays.values(), numbers, self.cores))
        if self.eager and is_concrete:
            with jax.core.eval_context():
                state = run_eagerly(
                    self.kernel, arguments, staging, dataclasses.replace(setup, spectator=self.spectator), self.cores
                )
                results, verdict = [contents(state, argument) for argument in written], judge(state)
        else:
            options: Any = {"batching": self.batching, "max_trips": self.max_trips}
            results, verdict = launch(programs, setup, self.cores, numbers, arguments.arrays, written, **options)

        final = arguments.arrays | dict(zip(written, results, strict=True))
        run = make_run({argument.name: argument.as_given(_on_device(final[argument])) for argument in wanted}, verdict)
        if not is_concrete or is_traced(run):
            return run
        self._react(run)
        # No transformation can narrow a concrete result, so what came as a 64-bit NumPy array goes back as one.
        from_numpy = (a.name for a in wanted if a.paired and isinstance(unmarked(arguments.given[a.name]), np.ndarray))
        return run.replace(outputs=run.outputs | {name: np.asarray(run.outputs[name]) for name in from_numpy})

    def _wanted(self, arguments: Arguments) -> list[Argument]:
        arrays = {argument.name: argument for argument in arguments.arrays}
        for name in self.outputs or ():
            if name not in arrays:
                raise ContractError(f"outputs names {name!r}, which is not an array. Choose among {list(arrays)}.")
        return [argument for name, argument in arrays.items() if self.outputs is None or name in self.outputs]

    def _react(self, run: Run) -> None:
        if self.on_error == "raise":
            run.check()
        elif self.on_error == "warn" and (findings := run.findings()):
            warnings.warn_explicit(summarize(findings), KernelWarning, *user_site().place)


def _numbers(program: Program, arguments: Arguments) -> list[Any]:
    captured = zip(program.captured, program.inputs[len(arguments.numbers) :], strict=True)
    return [*arguments.numbers, *(narrowed(value, var.dtype) for value, var in captured)]


def _on_device(array: Any) -> Any:
    """An argument that the kernel only reads is its own output, but must not change when the caller's array does."""
    return jax.tree.map(lambda leaf: jnp.asarray(leaf.copy()) if isinstance(leaf, np.ndarray) else leaf, array)
