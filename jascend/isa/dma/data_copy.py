"""DataCopy, whose last arguments choose among its forms."""

from typing import Any

from jascend.isa.cube import fixpipe, l1_copies
from jascend.isa.cube.params import DataCopyCO12DstParams, Dn2NzParams, Nd2NzParams
from jascend.isa.cube.products import CUBE_COPIES
from jascend.isa.dma import blocks, nddma, products, slices
from jascend.isa.dma.params import DataCopyParams, NdDmaConfig, NdDmaParams
from jascend.isa.dma.routes import Route
from jascend.isa.instruction import Count, Instruction
from jascend.isa.operands import tensor_operand, typed_operand
from jascend.machine.state import State
from jascend.machine.tensor import Tensor
from jascend.target.chips import CUBE_MEMORIES
from jascend.target.enums import PipeID

_IN, _OUT = PipeID.PIPE_MTE2, PipeID.PIPE_MTE3


def _is_for_the_cube(state: State, dst: Any, src: Any) -> bool:
    tensors = tensor_operand(state, "dst", dst), tensor_operand(state, "src", src)
    return any(tensor.memory in CUBE_MEMORIES for tensor in tensors)


def _route(state: State, dst: Tensor, src: Tensor) -> Route:
    within_ub = dst.is_local and src.is_local
    return Route.between(
        state, dst, src, products.COPY_WITHIN_UB if within_ub else products.COPY, _IN, _OUT, PipeID.PIPE_V
    )


def _by_count(state: State, dst: Tensor, src: Tensor, count: Count) -> State:
    if _is_for_the_cube(state, dst, src):
        return l1_copies.by_count(state, dst, src, count)
    return blocks.by_count(state, _route(state, dst, src), count)


def _in_bursts(state: State, dst: Tensor, src: Tensor, repeat_params: DataCopyParams) -> State:
    fields = vars(typed_operand(state, "repeat_params", repeat_params, DataCopyParams))
    names = "block_count", "block_len", "src_stride", "dst_stride"
    fields = {name: fields[name] for name in names}
    if _is_for_the_cube(state, dst, src):
        return l1_copies.in_bursts(state, dst, src, fields)
    return blocks.in_bursts(state, _route(state, dst, src), fields)


def _of_matrices(
    state: State, dst: Tensor, src: Tensor, intri_params: Nd2NzParams | Dn2NzParams | DataCopyCO12DstParams
) -> State:
    dst, src = tensor_operand(state, "dst", dst), tensor_operand(state, "src", src)
    if isinstance(intri_params, DataCopyCO12DstParams):
        return fixpipe.by_registers(state, dst, src, intri_params)
    if not isinstance(intri_params, Dn2NzParams):
        typed_operand(state, "intri_params", intri_params, Nd2NzParams)
    return l1_copies.to_nz(state, dst, src, intri_params)


def _of_slices(state: State, dst: Tensor, src: Tensor, slice_list1: Any, slice_list2: Any, dim_value: Any) -> State:
    route = Route.between(state, dst, src, products.SLICES, _IN, _OUT, any_byte=True)
    return slices.copy_slices(state, route, slice_list1, slice_list2, dim_value)


def _by_nddma(
    state: State, dst: Tensor, src: Tensor, params: NdDmaParams, *, config: NdDmaConfig | None = None
) -> State:
    route = Route.between(state, dst, src, products.NDDMA, _IN)
    return nddma.copy_with_params(state, route, typed_operand(state, "params", params, NdDmaParams), config)


data_copy = Instruction(
    _by_count,
    _in_bursts,
    _of_slices,
    _by_nddma,
    _of_matrices,
    name="data_copy",
    doc="Ascend C `DataCopy`: copy `count` elements rounded down to whole 32-byte blocks, or bursts of blocks, or "
    "slices (the first list describes `dst`), or gather by NDDMA, or turn matrices into NZ on their way to L1, or "
    "copy them out of L0C.",
    support=[products.COPY, products.COPY_WITHIN_UB, products.SLICES, products.NDDMA, *CUBE_COPIES],
    on_owner=True,
)
