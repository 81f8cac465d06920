"""DataCopy, whose last arguments choose among its forms."""

from typing import Any

from jascend.isa.dma import blocks, nddma, products, slices
from jascend.isa.dma.params import DataCopyParams, NdDmaConfig, NdDmaParams
from jascend.isa.dma.routes import Route
from jascend.isa.instruction import Count, Instruction
from jascend.isa.operands import tensor_operand, typed_operand
from jascend.machine.enums import PipeID
from jascend.machine.state import State
from jascend.machine.tensor import Tensor

_IN, _OUT = PipeID.PIPE_MTE2, PipeID.PIPE_MTE3


def _route(state: State, dst: Any, src: Any) -> Route:
    within_ub = tensor_operand(state, "dst", dst).is_local and tensor_operand(state, "src", src).is_local
    return Route.between(
        state, dst, src, products.COPY_WITHIN_UB if within_ub else products.COPY, _IN, _OUT, PipeID.PIPE_V
    )


def _by_count(state: State, dst: Tensor, src: Tensor, count: Count) -> State:
    return blocks.by_count(state, _route(state, dst, src), count)


def _in_bursts(state: State, dst: Tensor, src: Tensor, repeat_params: DataCopyParams) -> State:
    fields = vars(typed_operand(state, "repeat_params", repeat_params, DataCopyParams))
    names = "block_count", "block_len", "src_stride", "dst_stride"
    return blocks.in_bursts(state, _route(state, dst, src), {name: fields[name] for name in names})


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
    name="data_copy",
    doc="Ascend C `DataCopy`: copy `count` elements rounded down to whole 32-byte blocks, or bursts of blocks, or "
    "slices (the first list describes `dst`), or gather by NDDMA.",
    support=[products.COPY, products.COPY_WITHIN_UB, products.SLICES, products.NDDMA],
    on_owner=True,
)
