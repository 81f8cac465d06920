"""A running function's scalars: one number for all instances, an array with one for each, or `Bits` with tangents."""

import dataclasses
import functools
import operator
from collections.abc import Callable, Sequence
from typing import Any

import jax
import numpy as np

from jascend.backend.functions.engine import Engine
from jascend.backend.functions.flags import column
from jascend.ir.operations import Bitcast, Convert, Operation, Saturate, Select
from jascend.isa.vector.unit import Unit
from jascend.machine.bits import Bits
from jascend.machine.tensor import FAR
from jascend.numerics import alu
from jascend.numerics.wide import wide
from jascend.support.arrays import xp
from jascend.support.folding import clamp, known
from jascend.target import dtypes
from jascend.target.dtypes import DataType, int1

_SATURATE = Saturate("An index")


def is_shared(value: Any) -> bool:
    return not isinstance(value, Bits) and not getattr(value, "shape", ())


def type_of(value: Any) -> DataType:
    if isinstance(value, Bits):
        return value.dtype
    if hasattr(value, "dtype"):
        return dtypes.from_numpy(value.dtype)
    return dtypes.float32 if isinstance(value, float) else dtypes.uint64 if value >= 2**63 else dtypes.int64


def plain(value: Any) -> Any:
    """Without its tangents."""
    if not isinstance(value, Bits):
        return value
    numbers = jax.tree.map(lambda own: own[:, 0] if len(own) > 1 else own[0, 0], value.values)
    return alu.settle(numbers) if isinstance(numbers, np.generic) else numbers


def as_bits(value: Any, dtype: DataType) -> Bits:
    """It has that type already, or is known."""
    if isinstance(value, Bits):
        return value
    if known(value) and is_shared(value):
        return Bits.of(np.full((1, 1), alu.convert(value, dtype), dtype.numpy), dtype)
    return Bits.of(jax.tree.map(lambda own: own.reshape(-1, 1), value), dtype)


def _stored_as(dtype: DataType) -> DataType:
    return dtypes.uint8 if dtype == int1 else dtype


@dataclasses.dataclass(frozen=True)
class _WithFlagsAsBytes:
    function: Callable[..., Any]
    flags: tuple[bool, ...]

    def __call__(self, *operands: Any) -> Any:
        lanes = (own != 0 if is_flag else own for own, is_flag in zip(operands, self.flags, strict=False))
        results = self.function(*lanes, operands[-1])
        return jax.tree.map(lambda own: own.astype(np.uint8) if own.dtype == bool else own, results)


@dataclasses.dataclass(frozen=True)
class _ForEachThread:
    operation: Operation

    def __call__(self, *operands: Any) -> Any:
        return jax.vmap(self.operation)(*operands[:-1])


class Numbers:
    def __init__(self, engine: Engine, unit: Unit) -> None:
        self._engine, self._unit = engine, unit

    def map(self, function: Callable[..., Any], writes: tuple[DataType, ...], operands: Sequence[Bits]) -> list[Bits]:
        instances, count = max(own.instances for own in operands), max(own.count for own in operands)
        flaws, reads = [own.lane_flaws for own in operands], [own.dtype for own in operands]
        if int1 in reads or int1 in writes:
            function = _WithFlagsAsBytes(function, tuple(own == int1 for own in reads))
        moves = any(own != int1 for own in writes)
        bare = (Bits(own.cells, _stored_as(own.dtype), None, own.slots if moves else None) for own in operands)
        stretched = [own.stretched(instances, count) for own in bare]
        results = self._engine.lanewise(function, stretched, tuple(map(_stored_as, writes)), self._unit)
        given = [own for own in flaws if own is not None]
        pooled = functools.reduce(operator.or_, given) if given else None
        return [
            Bits(own.cells.reshape(instances, -1), dtype, None, rows_of(own.slots, instances)).with_flaws(pooled)
            for own, dtype in zip(results, writes, strict=True)
        ]

    def compute(self, operation: Operation, operands: Sequence[Any]) -> Any:
        if all(map(is_shared, operands)):
            return self._engine.on_numbers(operation, operands, self._unit.token)
        if isinstance(operation, Select):
            return self.choose(plain(operands[0]), operands[1], operands[2], operation.dtype)
        target = operation.result_type
        types = [dtype or type_of(own) for dtype, own in zip(operation.operand_types, operands, strict=True)]
        is_integer = all(own.is_int() for own in (target, *types))
        is_same = isinstance(operation, Convert) and is_integer and types[0].bitwidth == target.bitwidth
        if isinstance(operation, Bitcast) or (is_same and isinstance(operands[0], Bits)):
            return self.shed(as_bits(operands[0], types[0]).viewed(target))
        if is_integer and (target == int1 or not any(isinstance(own, Bits) for own in operands)):
            operands = list(map(plain, operands))
            if all(map(is_shared, operands)):
                return self.compute(operation, operands)
            if (result := self._engine.on_integers(operation, operands)) is not None:
                return result
        return self.shed(self.map(_ForEachThread(operation), (target,), list(map(as_bits, operands, types)))[0])

    @staticmethod
    def shed(bits: Bits) -> Any:
        """A number is `Bits` only for the sake of its tangents."""
        return plain(bits) if bits.slots is None else bits.replace(flaws=None)

    def converted(self, value: Any, dtype: DataType) -> Any:
        if known(value) and is_shared(value):
            return alu.convert(value, dtype)
        return value if type_of(value) == dtype else self.compute(Convert(dtype), [value])

    def choose(self, condition: Any, a: Any, b: Any, dtype: DataType) -> Any:
        if is_shared(condition) and known(condition):
            return a if condition else b
        if isinstance(a, Bits) or isinstance(b, Bits):
            return as_bits(a, dtype).where(xp.reshape(condition, (-1, 1)), as_bits(b, dtype))
        if known(condition, a, b):
            return np.where(condition, *(np.asarray(own, dtype.numpy) for own in (a, b)))
        return jax.tree.map(lambda *own: xp.where(condition, *own), traceable(a, dtype), traceable(b, dtype))

    def index(self, value: Any) -> Any:
        """As an int32 or a column of them, which stop at `FAR`."""
        if is_shared(value := plain(value)):
            return clamp(alu.saturate(value), -FAR, FAR)
        narrow = value if value.dtype == np.int32 else self.compute(_SATURATE, [value])
        return column(xp.maximum(xp.minimum(narrow, FAR), -FAR))


def rows_of(slots: Any, instances: int) -> Any:
    return None if slots is None else slots.reshape(instances, -1)


def traceable(value: Any, dtype: DataType) -> Any:
    """`alu.materialize`, for arrays too."""
    if isinstance(value, np.ndarray) and value.ndim:
        return wide(value) if alu.is_paired(dtype) else value
    return alu.materialize(value, dtype)
