"""Running cases so that they share a compilation, whatever their shapes."""

import dataclasses
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from jascend.diagnostics.findings import Finding
from jascend.frontend.python.constexpr import is_constexpr
from jascend.machine.arrays import Empty, Remote, describe, is_array, unmarked
from jascend.machine.tensor import LARGEST_ARGUMENT
from jascend.runtime.arguments import Padded, Varying
from jascend.runtime.emulate import emulate
from jascend.runtime.run import is_traced
from jascend.runtime.sweep.grid import hint
from jascend.support.errors import ContractError, bind

_SHORTEST = 16384
"""Bytes."""
_OPTIONS = ("chip", "kernel_type", "sanitize", "eager", "max_steps", "ignore", "auto_sync", "aliases", "tier")
_INSTEAD = {"cores": " Give it in each Case."}


@dataclasses.dataclass(frozen=True)
class Case:
    """One launch, and what it should give."""

    args: Sequence[Any]
    """The kernel's arguments."""
    expect: Mapping[str, Any]
    """What arrays should be afterwards, by the names of the kernel's parameters."""
    cores: int = 1
    """An operator's tiling chooses its own."""
    keywords: Mapping[str, Any] = dataclasses.field(default_factory=dict)
    """Arguments by name, such as the attributes of an operator."""

    def __post_init__(self) -> None:
        if not isinstance(self.args, tuple | list):
            raise ContractError(f"args is a {type(self.args).__name__}. Pass a tuple of the kernel's arguments.")
        if not isinstance(self.expect, Mapping):
            raise ContractError(f"expect is a {type(self.expect).__name__}. Pass a dict of arrays, by their names.")
        if is_traced((self.args, self.expect, self.cores)):
            raise ContractError("A Case has a traced value. Call check outside jit, vmap and grad.")


class Trial(NamedTuple):
    before: dict[str, NDArray[Any]]
    after: dict[str, NDArray[Any]] | None
    """None if nothing could be launched."""
    findings: list[Finding]
    steps: int


class Runs(Protocol):
    """Runs cases. It gives None for one that is turned down."""

    name: str
    refusal: Any

    @property
    def varying(self) -> list[str]: ...

    def prepare_for(self, case: Case) -> int | None: ...

    def run(self, case: Case) -> Trial | None: ...


def bench_for(kernel: Any, static: str | Iterable[str], options: Mapping[str, Any]) -> Runs:
    """An operator brings its own."""
    for name in options:
        if name not in _OPTIONS:
            raise ContractError(f"check has no option {name!r}.{_INSTEAD.get(name) or hint(name, _OPTIONS)}")
    return kernel._bench(options) if hasattr(type(kernel), "_bench") else Bench(kernel, static, options)


class Bench:
    """Pads each array to the longest that it has been, and tells the kernel's checks where it really ends."""

    refusal = None

    def __init__(self, kernel: Callable[..., Any], static: str | Iterable[str], options: Mapping[str, Any]) -> None:
        self._kernel, self._options = kernel, {**options, "timed": False, "on_error": "ignore"}
        emulated: Any = emulate(kernel, **self._options)
        self.name, self._signature = emulated.__name__, emulated.__signature__
        constants = [name for name, parameter in self._signature.parameters.items() if is_constexpr(parameter)]
        static = [static] if isinstance(static, str) else list(static)
        for name in static:
            if name not in constants:
                raise ContractError(f"static names {name!r}, which is no ConstExpr parameter.{hint(name, constants)}")
        self._numbers: dict[str, set[float]] = {name: set() for name in constants if name not in static}
        self._constants, self._longest = constants, dict[str, int]()

    @property
    def varying(self) -> list[str]:
        """The `ConstExpr` parameters that have had several numbers, and so are traced."""
        return [name for name, numbers in self._numbers.items() if len(numbers) > 1]

    def prepare_for(self, case: Case) -> int:
        """Returns the bytes in the case's arrays."""
        given, total = self._given(case), 0
        for name, numbers in self._numbers.items():
            if _is_number(given[name]):
                numbers.add(given[name])
        for name, array in self._arrays(given).items():
            total += (size := describe(name, array).size)
            self._longest[name] = max(self._longest.get(name, _SHORTEST), size)
        return total

    def run(self, case: Case) -> Trial:
        self.prepare_for(case)
        given = self._given(case)
        before = {name: _contents(array) for name, array in self._arrays(given).items()}
        # Those that may share a memory get the same room, so that each fits in the other.
        shared = max(self._longest.values(), default=0) if self._options.get("aliases") else 0
        for name, array in before.items():
            room = min(1 << (max(self._longest[name], shared) - 1).bit_length(), LARGEST_ARGUMENT) // array.itemsize
            held: Any = unmarked(given[name])
            held = (
                held.replace(shape=(room,))
                if isinstance(held, Empty)
                else np.pad(array.ravel(), (0, room - array.size))
            )
            held = given[name].replace(array=held) if isinstance(given[name], Remote) else held
            given[name] = Padded(held, array.nbytes, array.shape)
        given |= {name: Varying(given[name]) for name in self.varying if _is_number(given[name])}
        run = emulate(self._kernel, cores=case.cores, **self._options)(*given.values())
        after = {name: np.asarray(run.outputs[name])[: own.size].reshape(own.shape) for name, own in before.items()}
        return Trial(before, after, run.findings(), int(run._steps))

    def _given(self, case: Case) -> dict[str, Any]:
        return bind(self.name, self._signature, case.args, case.keywords)

    def _arrays(self, given: dict[str, Any]) -> dict[str, Any]:
        arrays = {name: unmarked(value) for name, value in given.items() if is_array(value) and value.shape}
        return {name: array for name, array in arrays.items() if name not in self._constants}


def _contents(array: Any) -> NDArray[Any]:
    if isinstance(array, Empty):
        return (
            np.full(math.prod(array.shape) * array.dtype.itemsize, 0xFF, np.uint8)
            .view(array.dtype)
            .reshape(array.shape)
        )
    return np.asarray(array)


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) or isinstance(value, np.integer | np.floating)
