"""`emulate`: a kernel as a pure JAX function."""

import dataclasses
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal

import jax
import numpy as np

from jascend.backend.verdict import contents, judge
from jascend.backend.xla.binding import launch
from jascend.backend.xla.trip_bounds import MOST_TRIPS
from jascend.diagnostics.suppressions import checked_kinds
from jascend.frontend.cpp.kernels import CppKernel
from jascend.frontend.python.functions import JitFunction, jit
from jascend.ir.absent_data import require_no_use
from jascend.ir.usage import Look
from jascend.machine.arrays import Argument, Empty, unmarked
from jascend.machine.state import Setup
from jascend.runtime import options, tiers
from jascend.runtime.arguments import Arguments, Padded, Part
from jascend.runtime.eager_cores import run_eagerly
from jascend.runtime.reactions import raise_refusal, react
from jascend.runtime.run import Run, is_traced, make_run
from jascend.runtime.staged import stage
from jascend.runtime.tracebacks import entry_point
from jascend.support.errors import ContractError
from jascend.support.folding import Int
from jascend.support.quoting import require_utf8_paths
from jascend.target.chips import DEFAULT_CHIP, Chip, find_chip
from jascend.target.cost_constants import TIMINGS, Timing
from jascend.target.enums import KernelType

DEFAULT_MAX_STEPS = 20_000_000


@entry_point
def emulate(
    kernel: Callable[..., Any],
    *,
    cores: Any = 1,
    threads: int | tuple[int, ...] | None = None,
    dynamic_ub: int = 0,
    chip: str = DEFAULT_CHIP,
    kernel_type: KernelType | None = None,
    outputs: Iterable[str] | None = None,
    sanitize: bool = True,
    eager: bool = False,
    on_error: Literal["warn", "raise", "ignore"] | None = None,
    batching: Literal["auto", "loop", "vectorize"] = "auto",
    max_trips: int | None = None,
    max_steps: int = DEFAULT_MAX_STEPS,
    ignore: Iterable[str] = (),
    timed: bool = True,
    trace: int = 0,
    auto_sync: bool | None = None,
    aliases: Mapping[str, str] | None = None,
    tier: Literal["auto", "host", "compiled"] = "auto",
) -> Callable[..., Run]:
    """Returns a pure function with the kernel's parameters, which composes with `jit`, `vmap`, `grad` and the rest.

    Args:
        kernel: A function marked with `asc.jit`, or one from `load`. Its arrays become global memory; its scalars
            may be traced.
        cores: How many blocks to launch. May be traced. A grid of blocks of threads is a tuple of up to three ints.
        threads: Makes the whole kernel a thread function of the 950, with this many threads in a block, or these
            extents. Overrides the one given to `asc.jit`.
        dynamic_ub: The bytes of a C++ kernel's `extern __ubuf__` array.
        chip: A SoC name in any letter case. `jascend chips` lists them.
        kernel_type: Overrides the one given to `asc.jit`. With neither, the kinds of core that have work are started.
        outputs: The names of the arrays to return; all by default. Data that no output depends on is not moved.
            With `()`, an array may be given as a `jax.ShapeDtypeStruct`, of any size.
        sanitize: Whether to look for `race`, `core-race` and `uninitialized` data, which needs shadow memory.
        eager: Runs the source one instruction at a time, so that `print` and `breakpoint()` see values.
            A call with traced arguments is compiled all the same.
        on_error: What a call does with findings: one `KernelWarning`, `KernelError` unless ok, or nothing. That holds
            under `jit` too. By default it warns wherever values are concrete, and adds nothing to compiled code.
        batching: Whether `vmap` loops over its rows or vectorizes them. "auto" starts on the host, and once
            compiled loops on a CPU only.
        max_trips: In compiled derivatives, the bound on each loop whose trip count is traced or read from memory.
        max_steps: The number of instructions after which a run stops with a `budget` finding.
        ignore: Kinds of finding that are left out, and do not count against `ok`.
        timed: Whether to estimate the time. Without that a kernel compiles sooner, and `cycles` is NaN.
        trace: How many events to keep for `Run.trace()`.
        auto_sync: Overrides the one given to `asc.jit`. False is the vendor's `--cce-auto-sync=off`.
        aliases: With `{"z": "x"}`, the parameter z is the same memory as x. Of z's array only the type counts.
        tier: "host" runs the kernel with no compilation, and "compiled" with XLA. "auto" starts on the host, and
            compiles once that is sure to pay. Under the caller's own `jit` it is always compiled.
    """
    if isinstance(kernel, type):
        raise ContractError(f"{kernel.__name__} is a class. Pass a function that makes one and calls its methods.")
    function, cores = options.with_threads(jit(kernel), cores, threads, dynamic_ub)
    target, parameters, own = find_chip(chip), function.__signature__.parameters, function._options
    timed = options.switch("timed", timed)
    launcher = Launcher(
        function,
        options.core_count(cores),
        target,
        options.kernel_type(kernel_type or own.get("kernel_type"), target),
        options.output_names(outputs, parameters),
        options.switch("eager", eager),
        on_error if on_error is None else options.one_of("on_error", on_error, ("warn", "raise", "ignore")),
        options.one_of("batching", batching, ("auto", "loop", "vectorize")),
        max_trips if max_trips is None else options.budget("max_trips", max_trips, MOST_TRIPS),
        options.budget("max_steps", max_steps),
        options.switch("sanitize", sanitize),
        checked_kinds(ignore),
        TIMINGS.get(target) if timed else None,
        trace and options.trace_length(trace, target, timed),
        options.switch("auto_sync", own.get("auto_sync", True) if auto_sync is None else auto_sync),
        options.owners(aliases, parameters),
        options.one_of("tier", tier, tiers.TIERS),
    )

    @entry_point
    def emulated(*args: Any, **kwargs: Any) -> Run:
        return launcher(args, kwargs)

    emulated.__name__, emulated.__doc__ = function.__wrapped__.__name__, function.__doc__
    vars(emulated)["__signature__"] = function.__signature__.replace(return_annotation=Run)
    vars(emulated)["_launcher"] = launcher
    return emulated


@dataclasses.dataclass(frozen=True, eq=False)
class Launcher:
    """`emulate`'s options, checked."""

    kernel: JitFunction
    cores: Int
    chip: Chip
    kernel_type: KernelType | None
    outputs: tuple[str, ...] | None
    eager: bool
    on_error: str | None
    batching: str
    max_trips: int | None
    max_steps: int
    sanitize: bool
    ignored: frozenset[str]
    timing: Timing | None
    events: int
    auto_sync: bool
    aliases: dict[str, str]
    tier: str
    spectator: Any = None
    """See `Setup.spectator`."""

    def setup(self, arguments: Arguments) -> Setup:
        setup = Setup(self.chip, tuple(arguments.arrays), self.kernel_type, self.max_steps)
        return dataclasses.replace(
            setup,
            sanitize=self.sanitize,
            auto_sync=self.auto_sync,
            insert_sync=self.kernel._options.get("insert_sync"),
            ignored=self.ignored,
            timing=self.timing,
            events=self.events,
        )

    def __call__(self, args: Any, kwargs: Any) -> Run:
        runs_source = self.eager and not isinstance(self.kernel, CppKernel)
        require_utf8_paths(*[self.kernel.__wrapped__.__code__.co_filename] if runs_source else ())
        arguments = Arguments(self.kernel, args, kwargs, self.aliases)
        wanted, setup = self._wanted(arguments), self.setup(arguments)
        staging = stage(self.kernel, arguments, setup, quiet=self.eager)
        if (programs := staging.programs).read_clock and not self.timing and self.chip in TIMINGS:
            return dataclasses.replace(self, timing=TIMINGS[self.chip])(args, kwargs)
        if absent := tuple(argument for argument in arguments.arrays if not argument.has_data):
            require_no_use(programs.each, absent, tuple(wanted))
        written = [argument for argument in wanted if argument.memory in programs.usage.flows or argument.within]

        numbers = staging.numbers(arguments)
        is_concrete = not is_traced((*arguments.arrays.values(), numbers, self.cores))
        if programs.usage.looks is Look.NEEDS_VALUES and not is_concrete:
            raise ContractError(
                "The kernel gives a tensor to NumPy, which takes an eager run, but this call is traced. "
                "Call it outside jit, vmap, grad and sweep, or take that line out.",
                programs.each[0].site,
            )
        if (self.eager or programs.usage.looks) and is_concrete:
            with jax.core.eval_context():
                state = run_eagerly(
                    self.kernel, arguments, staging, dataclasses.replace(setup, spectator=self.spectator), self.cores
                )
                with np.errstate(all="ignore"):
                    results, verdict = jax.device_put(([contents(state, own) for own in written], judge(state)))
        else:
            # The host can only loop over a batch, so to choose a way is to ask for compiled code.
            tier = "compiled" if self.tier == "auto" and self.batching != "auto" and not is_concrete else self.tier
            how: Any = {"batching": self.batching, "max_trips": self.max_trips, "direct": tiers.direct(tier)}
            results, verdict = launch(programs, setup, self.cores, numbers, arguments.arrays, written, **how)

        final = arguments.arrays | dict(zip(written, results, strict=True))
        run = make_run({argument.name: argument.as_given(_on_device(final[argument])) for argument in wanted}, verdict)
        if programs.may_refuse:
            raise_refusal(verdict.ledger)
        react(self.on_error, verdict.ledger)
        outputs = run.outputs | (_wide_ones(arguments, wanted, run) if is_concrete and not is_traced(run) else {})
        outputs |= {name: layout.split(outputs[name]) for name, layout in arguments.lists.items() if name in outputs}
        return run.replace(outputs=outputs)

    def _wanted(self, arguments: Arguments) -> list[Argument]:
        arrays = arguments.views
        for name in self.outputs or ():
            if name not in arrays:
                raise ContractError(f"outputs names {name!r}, which is not an array. Choose among {list(arrays)}.")
        return [argument for name, argument in arrays.items() if self.outputs is None or name in self.outputs]


def _wide_ones(arguments: Arguments, wanted: list[Argument], run: Run) -> dict[str, Any]:
    """No transformation can narrow a concrete result, so what came as a 64-bit NumPy array goes back as one."""
    given = {own.name: arguments.given[own.name] for own in wanted if own.paired}
    given = {name: unmarked(own.array if isinstance(own, Padded) else own) for name, own in given.items()}
    from_numpy = (name for name, own in given.items() if isinstance(own, np.ndarray | Part | Empty))
    return {name: np.asarray(run.outputs[name]) for name in from_numpy}


def _on_device(array: Any) -> Any:
    """An argument that the kernel only reads is its own output, but must not change when the caller's array does."""
    return jax.tree.map(lambda leaf: jax.device_put(leaf.copy()) if isinstance(leaf, np.ndarray) else leaf, array)
