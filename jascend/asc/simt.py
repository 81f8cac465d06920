"""The 950's SIMT code: functions that many threads run, each on numbers of its own."""

from collections.abc import Callable
from typing import Any

from jascend.frontend.python import left_out as _left_out
from jascend.frontend.python import threads as _threads
from jascend.frontend.python.issuing import issue as _issue
from jascend.frontend.python.scalars import Scalar as _Scalar
from jascend.frontend.python.threads import (
    Dim3,
    Pointer,
    active_mask,
    all_sync,
    any_sync,
    ballot,
    bit_cast,
    block_dim,
    block_idx,
    cast,
    grid_dim,
    lane_id,
    shared,
    thread_idx,
    thread_rank,
    vf_call,
)
from jascend.isa import simt as _isa
from jascend.isa.lanes import WARP as _WARP
from jascend.isa.lanes import LaneInstruction as _LaneInstruction
from jascend.isa.simt import maths as _maths

__all__ = [
    "Dim3",
    "Pointer",
    "active_mask",
    "all_sync",
    "any_sync",
    "ballot",
    "bit_cast",
    "block_dim",
    "block_idx",
    "cast",
    "grid_dim",
    "lane_id",
    "shared",
    "thread_idx",
    "thread_rank",
    "vf_call",
]


def _named(function: Any, name: str, doc: str | None) -> Any:
    function.__name__, function.__qualname__, function.__doc__ = name, name, doc
    return function


def _for_threads(instruction: _LaneInstruction) -> Callable[..., Any]:
    def atomic(pointer: Pointer, value: Any) -> _Scalar:
        return _threads.atomically(instruction, pointer, value)

    def comparing(pointer: Pointer, first_value: Any, value: Any) -> _Scalar:
        return _threads.atomically(instruction, pointer, first_value, value)

    def shuffle(value: Any, lane: Any, width: Any = _WARP) -> _Scalar:
        return _threads.in_warp(instruction, value, lane, width)

    def reduction(value: Any) -> _Scalar:
        return _threads.in_warp(instruction, value)

    def barrier() -> None:
        _issue(instruction)

    kinds: dict[str, Any] = {"atomic_cas": comparing, "atomic": atomic, "shfl": shuffle, "reduce": reduction}
    name = instruction.__name__
    return _named(kinds.get(name) or kinds.get(name.partition("_")[0], barrier), name, instruction.__doc__)


def _of_floats(name: str) -> Callable[..., Any]:
    def of_one(x: Any) -> _Scalar:
        return _threads.calculate(name, x)

    def of_two(x: Any, y: Any) -> _Scalar:
        return _threads.calculate(name, x, y)

    def of_three(x: Any, y: Any, z: Any) -> _Scalar:
        return _threads.calculate(name, x, y, z)

    return _named((of_one, of_two, of_three)[_maths.OPERANDS[name] - 1], name, f"`{name}f`, for any type of float.")


_DERIVED: dict[str, Any] = {
    **{name: _for_threads(own) for name, own in _isa.INSTRUCTIONS.items() if name not in ("load", "store", "ballot")},
    **{name: _of_floats(name) for name in _maths.FUNCTIONS},
}
globals().update(_DERIVED)
__all__ += _DERIVED


def __getattr__(name: str) -> Any:
    raise _left_out.missing("asc.simt", name, __all__)


def __dir__() -> list[str]:
    return __all__
