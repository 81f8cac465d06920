"""What threads do to memory: loads, stores, atomic updates and barriers."""

import dataclasses
from collections.abc import Callable
from typing import Any

import jax
import numpy as np
from jax import lax

from jascend.diagnostics.rules import Rule
from jascend.isa.lanes import LaneInstruction, LaneUnit, Model, Place, Traffic, lane_instruction
from jascend.isa.support import Support
from jascend.machine.bits import Bits
from jascend.machine.tensor import Tensor
from jascend.numerics import alu, arithmetic, gradual, integers
from jascend.support.arrays import xp
from jascend.target import dtypes
from jascend.target.chips import ASCEND_950

THREADS = (Model.THREADS,)
_PARTED = Rule(
    "deadlock",
    "Thread {0} does not reach this barrier, but others of its block do, and they would wait for ever. "
    "Keep a barrier out of branches and loops on which threads differ, and return only after it.",
)


def _element(unit: LaneUnit, tensor: Any) -> Place:
    if not isinstance(tensor, Tensor) or (tensor.is_local and not tensor.in_ub):
        raise unit.refuse("it takes a tensor or a pointer in GM or UB")
    return Place(tensor)


@lane_instruction(models=tuple(Model), yields_data=True)
def load(unit: LaneUnit, tensor: Tensor) -> Bits:
    """One element."""
    return unit.load(_element(unit, tensor))


@lane_instruction(models=tuple(Model))
def store(unit: LaneUnit, tensor: Tensor, value: Any) -> None:
    """One element."""
    unit.store(_element(unit, tensor), unit.number(value, tensor.dtype))


@lane_instruction(models=THREADS)
def sync_threads(unit: LaneUnit) -> None:
    """`asc_syncthreads`: waits for all threads of the block, and then sees what they have stored."""
    unit.complain(_PARTED, xp.reshape(unit.elsewhere.any(), (1, 1)), xp.argmax(unit.elsewhere).astype(np.int32))
    unit.order(tuple(Traffic), tuple(Traffic))


@lane_instruction(models=THREADS)
def thread_fence(unit: LaneUnit) -> None:
    """`asc_threadfence`: others see this thread's earlier stores before its later ones."""


def _one(like: Any) -> Any:
    return alu.materialize(1, dtypes.from_numpy(like.dtype))


def _counted_up(old: Any, limit: Any) -> Any:
    return integers.select(integers.less(old, limit), old + _one(old), integers.zeros_like(old))


def _counted_down(old: Any, limit: Any) -> Any:
    wraps = integers.equal(old, integers.zeros_like(old)) | integers.less(limit, old)
    return integers.select(wraps, limit, old - _one(old))


def _swapped(old: Any, compare: Any, value: Any) -> Any:
    is_float = alu.is_float_array(old)
    bits = (lax.bitcast_convert_type(own, f"u{own.dtype.itemsize}") if is_float else own for own in (old, compare))
    return integers.select(integers.equal(*bits), value, old)


@dataclasses.dataclass(frozen=True)
class _InTurn:
    """Takes lanes that are sorted by address. Returns what each finds there, and what it leaves."""

    update: Callable[..., Any]

    def __call__(self, is_first: Any, *operands: Any) -> tuple[Any, Any]:
        def turn(left: Any, lane: Any) -> tuple[Any, Any]:
            starts, stored, *values = lane
            found = integers.select(starts, stored, left)
            return (left := self.update(found, *values)), (found, left)

        *lanes, _ = operands
        return lax.scan(turn, jax.tree.map(lambda own: own[0], lanes[0]), (is_first != 0, *lanes))[1]


def _atomically(unit: LaneUnit, support: Support, update: Callable[..., Any], tensor: Any, *values: Any) -> Bits:
    """The hardware leaves the order of the threads open. Here it is that of their indices."""
    place, count = _element(unit, tensor), unit.instances
    unit.require(support, dtype := tensor.dtype)
    if tensor.in_ub and dtype.sizeof() == 8:
        raise unit.refuse("it takes 64 bits only in GM")
    addresses = xp.where(unit.running, xp.broadcast_to(unit.address(tensor)[:, 0], count), alu.INT32_MAX)
    order = xp.argsort(addresses, stable=True)
    back, edges = xp.argsort(order), xp.diff(addresses[order]) != 0
    is_first, is_last = xp.append(np.ones(1, bool), edges), xp.append(edges, np.ones(1, bool))
    operands = (own.stretched(count) for own in (unit.load(place), *(unit.number(v, dtype) for v in values)))
    starts = Bits(is_first.astype(np.uint32)[:, None], dtypes.uint32)
    results = unit.map(_InTurn(update), (dtype, dtype), starts, *(own.of_instances(order) for own in operands))
    found, left = (own.of_instances(back) for own in results)
    unit.store(place, left, Bits.of(is_last[back][:, None], dtypes.int1).with_flaws(left.flaws))
    return found


def _atomic(name: str, update: Callable[..., Any], listed: str, doc: str) -> LaneInstruction:
    support = Support.of(f"atomic_{name}", (ASCEND_950, listed))

    def form(unit: LaneUnit, tensor: Tensor, value: Any) -> Bits:
        return _atomically(unit, support, update, tensor, value)

    def comparing(unit: LaneUnit, tensor: Tensor, first_value: Any, value: Any) -> Bits:
        return _atomically(unit, support, update, tensor, first_value, value)

    return LaneInstruction(
        comparing if update is _swapped else form,
        name=support.feature,
        doc=f"`asc_atomic_{name}`: {doc} Returns what was there.",
        support=[support],
        models=THREADS,
        yields_data=True,
    )


def _on_words(name: str) -> Callable[[Any, Any], Any]:
    return lambda a, b: jax.tree.map(getattr(lax, f"bitwise_{name}"), a, b)


_INTEGERS = "i32 u32 i64 u64"
_WORDS, _ALL = f"{_INTEGERS} f32", f"{_INTEGERS} f32 f16 bf16"
FAMILIES = (
    _atomic("add", gradual.add, _ALL, "adds to an element."),
    _atomic("sub", gradual.subtract, _WORDS, "subtracts from it."),
    _atomic("max", arithmetic.maximum, _ALL, "keeps the greater."),
    _atomic("min", arithmetic.minimum, _ALL, "keeps the lesser."),
    _atomic("exch", lambda _, value: value, _WORDS, "replaces it."),
    _atomic("cas", _swapped, _WORDS, "replaces it if it has the bits of `first_value`."),
    _atomic("inc", _counted_up, "u32 u64", "counts up to `value`, and then from 0."),
    _atomic("dec", _counted_down, "u32 u64", "counts down to 0, and then from `value`."),
    *(_atomic(name, _on_words(name), _INTEGERS, "combines the bits.") for name in ("and", "or", "xor")),
)
