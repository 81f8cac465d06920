"""Vector functions and thread functions on the host."""

import functools
import operator
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from jascend.backend.functions.engine import Engine, Progress
from jascend.backend.functions.launch import run_function
from jascend.backend.functions.runner import Runner
from jascend.backend.functions.unit import RunningUnit
from jascend.backend.functions.walker import Trip, Values
from jascend.backend.host.core import settled
from jascend.backend.host.lanes import OnBytes, lane_function
from jascend.engine import windows
from jascend.ir import operations
from jascend.ir import program as ir
from jascend.ir.operations import Operation
from jascend.isa.vector.unit import Unit
from jascend.machine.addresses import MOST_ELEMENTS
from jascend.machine.bits import Bits
from jascend.machine.held_step import held_job
from jascend.machine.memory import Window, cell_size, stretch
from jascend.machine.reporting import flush
from jascend.machine.state import State
from jascend.machine.tensor import FAR, FARTHEST
from jascend.numerics import alu
from jascend.support.folding import Int
from jascend.target.dtypes import DataType, int1

_TRIPS_BETWEEN_LOOKS = 16


def _quotient(a: Any, b: Any) -> Any:
    """As in C, and 0 for a divisor of 0."""
    return (a - np.fmod(a, b)) // b


_BINARY: dict[str, Callable[[Any, Any], Any]] = {
    **{name: getattr(operator, name) for name in ("add", "sub", "mul", "and_", "or_", "xor", *alu.COMPARISONS)},
    **{"min": np.minimum, "max": np.maximum, "lshift": np.left_shift, "rshift": np.right_shift},
    **{"div": _quotient, "mod": lambda a, b: a - b * _quotient(a, b)},
}


def _bounded(values: Any, limit: int) -> Any:
    if not isinstance(values, np.ndarray):
        return max(-limit, min(int(values), limit))
    values = np.minimum(values, np.uint64(limit)) if values.dtype == np.uint64 else values
    return np.maximum(np.minimum(values.astype(np.int64), limit), -limit)


@functools.lru_cache(maxsize=1024)
def _in_numpy(operation: Operation) -> Callable[..., Any] | None:
    """For the operations on integers that kernels are made of."""
    match operation:
        case operations.Binary(name=name, dtype=dtype) if name in _BINARY:
            return lambda *operands: _BINARY[name](*(np.asarray(own, dtype.numpy) for own in operands))
        case operations.Convert(dtype=dtype):
            return lambda values: values != 0 if dtype == int1 else values.astype(dtype.numpy)
        case operations.AnyOf():
            return lambda *flags: functools.reduce(operator.or_, flags)
        case operations.AndNot():
            return lambda a, b: a & ~np.asarray(b, bool)
        case operations.Saturate():
            return lambda values: _bounded(values, alu.INT32_MAX).astype(np.int32)
        case operations.ViewArithmetic(name="advance", size=size):
            return lambda at, by: _bounded(at + _bounded(by, FAR // size) * np.int64(size), FARTHEST).astype(np.int32)
        case operations.AddressArithmetic(name="advance", size=size):
            return lambda at, by: at + _bounded(by, MOST_ELEMENTS) * np.int64(size)
    return None


def _cells_of(memory: Any, window: Window) -> tuple[np.ndarray, Any, int]:
    """A memory in the cells of a window, where its runs start in those, and how many each has."""
    size = cell_size(window.dtype)
    cells = memory.bytes[: memory.bytes.size // size * size].view(f"u{size}")
    return cells, window.starts // size, window.run_size // size


class HostEngine(Engine):
    """It keeps buffers, so it serves one thread."""

    widest_loop = 256

    def __init__(self) -> None:
        self._functions: dict[Any, OnBytes] = {}
        self._on_host = functools.cache(lambda operation: operation.on_host())

    def lanewise(
        self, compute: Callable[..., Any], operands: Sequence[Bits], writes: tuple[DataType, ...], unit: Unit
    ) -> list[Bits]:
        reads, count = tuple(own.dtype for own in operands), operands[0].instances * operands[0].count
        if (function := self._functions.get(key := (compute, reads, writes, count, unit.fixed))) is None:
            description = held_job(reads, writes, 0, compute=compute, scalars=(unit,)).description
            function = self._functions[key] = lane_function(description, count)
        results = function([np.ascontiguousarray(own.cells).ravel().view(np.uint8) for own in operands], None)
        return [Bits(own.view(f"u{cell_size(dtype)}")[None], dtype) for own, dtype in zip(results, writes, strict=True)]

    def on_numbers(self, operation: Operation, operands: Sequence[Any], token: Int) -> Any:
        return settled(self._on_host(operation)(*operands))

    def on_integers(self, operation: Operation, operands: Sequence[Any]) -> Any:
        return function(*operands) if (function := _in_numpy(operation)) else None

    def load(self, progress: Progress, memory: Any, window: Window) -> Any:
        cells, starts, length = _cells_of(memory, window)
        if cells.size < length:
            return Bits.zeros(window.dtype, window.live.size).cells.ravel()
        return np.array(windows.gather(cells, starts, length))

    def store(self, progress: Progress, memory: Any, window: Window, cells: Any) -> Any:
        (target, starts, length), live = _cells_of(memory, window), stretch(window.live, cells.size)
        if np.ndim(starts):
            target[(starts[:, None] + np.arange(length)).ravel()[live]] = cells[live]
        else:
            np.copyto(target[starts : starts + length], cells, where=live)
        return memory


class _HostRunner(Runner):
    def __init__(self, look: Callable[[], None], unit: RunningUnit, values: Values) -> None:
        super().__init__(unit, values)
        self._look = look

    def repeat(self, node: ir.Loop, active: Any, trip: Trip) -> None:
        while active is not False:
            active = trip(active)
            if self.unit.trips[-1] % _TRIPS_BETWEEN_LOOKS == 0:
                self._look()


def run_on_host(
    state: State, node: ir.Function, read: Callable[[Any], Any], engine: HostEngine, look: Callable[[], None]
) -> tuple[State, Values]:
    """It calls `look` now and then, which may raise to end the launch."""
    state, results = run_function(state, node, read, engine, functools.partial(_HostRunner, look))
    return flush(state), results
