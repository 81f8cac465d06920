"""Turning quantised weights back into floats."""

import dataclasses
from typing import Any

import jax.numpy as jnp

from jascend.isa.adv import matrix_scratch
from jascend.isa.adv.calls import as_type, library_function
from jascend.isa.adv.lookups import Elements, Lookup, look_up
from jascend.isa.adv.params import AntiQuantShapeInfo
from jascend.isa.adv.rows import RowCall
from jascend.isa.operands import scalar_operand, typed_operand
from jascend.isa.support import Conversion
from jascend.isa.vector.checks import common_dtype
from jascend.isa.vector.forms import switch
from jascend.isa.vector.tables import ABSENT, table
from jascend.isa.vector.unit import Unit
from jascend.machine.state import State
from jascend.machine.tensor import Tensor
from jascend.numerics import gradual
from jascend.support.errors import ContractError
from jascend.support.folding import Int, divide, maximum, select, typed
from jascend.target import dtypes
from jascend.target.chips import BLOCK
from jascend.target.dtypes import DataType

_ANTI_QUANT = table("i8>f16 i8>bf16", edge=ABSENT, training=ABSENT, others="i8>f16").named("anti_quant")


@dataclasses.dataclass(frozen=True)
class _Expand(Lookup):
    dtype: DataType
    is_transposed: bool

    def fill(self, elements: Elements, *scalars: Any) -> None:
        (columns, group, pitch), unit, *factors = scalars
        row, column, step = elements.row, elements.column, elements.step
        place = row * pitch + divide(column, group) if self.is_transposed else divide(row, group) * pitch + column
        factors += [elements.read(number, place) for number in range(1, len(elements.sizes))]
        step.write(step.apply(self._lanes, unit, elements.read(0, row * columns + column), *factors))

    def _lanes(self, unit: Unit, x: Any, *factors: Any) -> Any:
        working = dtypes.float16 if self.dtype == dtypes.float16 else dtypes.float32
        x, (scale, *offset) = x.astype(working.numpy), (as_type(unit, jnp.asarray(own), working) for own in factors)
        x = unit.rounded(gradual.add(x, *offset)) if offset else x
        return unit.clamped(as_type(unit, unit.rounded(gradual.multiply(x, scale)), self.dtype))


def _groups(call: RowCall, factors: dict[str, Any], info: AntiQuantShapeInfo, axis: int) -> Int:
    """Along k. They come from `shape_info`, or else from the shape of a tensor."""
    name = "offset" if "offset" in factors else "scale"
    given, shape = call.extent("the groups", vars(info)[f"{name}_{('height', 'width')[axis]}"]), factors[name].shape
    return call.extent("the groups", select(given > 0, given, shape[axis] if len(shape) == 2 else 1), 1)


@library_function([_ANTI_QUANT])
def anti_quant(
    state: State,
    dst: Any,
    src: Any,
    offset: Any,
    scale: Any,
    k: Any,
    shape_info: AntiQuantShapeInfo | None = None,
    temp_buffer: Any = None,
    is_transpose: Any = False,
) -> State:
    """Ascend C `AscendAntiQuant`: `(src + offset) * scale` for all of src, which is [k, n], or transposed [n, k].

    The factors are numbers, or tensors with one for each n and each group along k. `offset` may be None.
    """
    call, info = RowCall(state), AntiQuantShapeInfo() if shape_info is None else shape_info
    factors = {"scale": scale} | ({} if offset is None else {"offset": offset})
    vectors = {role: factor for role, factor in factors.items() if isinstance(factor, Tensor)}
    dtype, is_transposed = common_dtype(state, dst=dst, **vectors), switch(state, "is_transpose", is_transpose)
    _ANTI_QUANT.require(state.setup.chip, Conversion(common_dtype(state, src=src), dtype))
    typed_operand(state, "shape_info", info, AntiQuantShapeInfo, "an asc.adv.AntiQuantShapeInfo")
    if vectors and len(vectors) < len(factors):
        raise ContractError("anti_quant: offset and scale must both be tensors, or both numbers.")
    count = maximum(call.bytes_in(src), 0)
    depth = call.extent("k", k, 1) if vectors else 1
    width, groups = divide(count, depth), _groups(call, vectors, info, int(is_transposed)) if vectors else 1
    rows, columns = (width, depth) if is_transposed and vectors else (depth, width)
    call.multiple("the length of a row of src", columns, BLOCK)
    target, source = (call.span(role, tensor, rows, columns) for role, tensor in (("dst", dst), ("src", src)))
    reads = [source, *(call.span(role, tensor, groups, width) for role, tensor in vectors.items())]
    call.apart(target, *reads)
    sizes = matrix_scratch.anti_quant(count, select(bool(vectors), width, 1), depth, is_transposed, dtype)
    used = call.take_scratch(temp_buffer, sizes, (target, *reads))
    extents = typed((columns, maximum(divide(depth, groups), 1), groups if is_transposed else width))
    numbers = () if vectors else (scalar_operand(state, *factor, dtype) for factor in factors.items())
    look_up(call, _Expand(dtype, is_transposed), target, (rows, columns), reads, extents, Unit.of(state), *numbers)
    return call.end(used, when=count > 0)
