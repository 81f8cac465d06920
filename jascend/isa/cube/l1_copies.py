"""The forms of DataCopy that write or read L1, and filling with a constant."""

from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import HALFWORD, Checks
from jascend.isa.cube import products
from jascend.isa.cube.moves import (
    access_to,
    carry_out,
    common_dtype,
    copy_matrices,
    operand_in,
    require_apart,
    tiled,
)
from jascend.isa.cube.params import Dn2NzParams, InitConstValueParams, Nd2NzParams
from jascend.isa.cube.tables import load_table, require_table_types
from jascend.isa.dma import blocks
from jascend.isa.dma.routes import ROWS_COLLIDE, Route, refuse_far_too_much
from jascend.isa.instruction import Count, instruction
from jascend.isa.operands import name_of, scalar_operand, typed_operand
from jascend.machine.patterns.matrices import SIDE, Matrices, Way, round_up
from jascend.machine.state import State
from jascend.machine.tensor import Tensor, plus, times
from jascend.support.errors import ContractError
from jascend.support.folding import both
from jascend.target.chips import ALIGNMENTS, BLOCK, BT, FB, L0A, L0B, L0C, L1, UB
from jascend.target.enums import PipeID

_LONGEST_NZ, _MOST_FILLS = 16384, 32767
_LEFT_OUT = {(UB, L1), (L1, UB), (L0C, UB)}
_TRUNCATED = Rule(
    "truncated-copy",
    "{op} dropped the last {0} of {1} {dtype} elements, because a copy to {memory} moves whole units of {unit} bytes. "
    "Round the count up.",
    "warning",
)


def refuse_path(state: State, dst: Tensor, src: Tensor) -> ContractError:
    path = f"from {src.place} to {dst.place}"
    if (src.place, dst.place) in _LEFT_OUT:
        return ContractError(f"{name_of(state)}: a copy {path} is not emulated. Go through GM.")
    return ContractError(f"{name_of(state)} with these arguments has no path {path}.")


def _route(state: State, dst: Tensor, src: Tensor) -> Route:
    support = {("GM", L1): products.INTO_L1, (L1, "GM"): products.OUT_OF_L1}.get((src.place, dst.place))
    if state.setup.is_client and (src.place, dst.place) == (UB, L1):
        support = products.INTO_L1
    if support is None:
        raise refuse_path(state, dst, src)
    support.require(state.setup.chip, common_dtype(state, dst, src))
    return Route(dst, src, dst.dtype.sizeof(), dst.dtype)


def _is_for_a_table(state: State, dst: Tensor, src: Tensor) -> bool:
    if is_for_a_table := src.memory == L1 and dst.memory in (BT, FB):
        require_table_types(state.setup.chip, dst, src)
    return is_for_a_table


def _table_unit(state: State, dst: Tensor) -> int:
    """The bytes that `block_len` counts in."""
    return (BLOCK if dst.memory == BT else 2 * BLOCK) * (1 if state.setup.chip.is_950 else 2)


def by_count(state: State, dst: Tensor, src: Tensor, count: Count) -> State:
    if not _is_for_a_table(state, dst, src):
        return blocks.by_count(state, _route(state, dst, src), count)
    checks, unit = Checks(state), ALIGNMENTS[FB] if dst.memory == FB else _table_unit(state, dst)
    per_unit = unit // src.dtype.sizeof()
    asked = checks.field("count", count.quoted, (blocks.MOST_BLOCKS + 1) * per_unit - 1)
    length = asked & -per_unit
    checks.warn(_TRUNCATED, length < asked, asked - length, asked, dtype=src.dtype.name, memory=dst.memory, unit=unit)
    checks.multiple("count", length, ALIGNMENTS[BT] // dst.dtype.sizeof())
    load_table(checks, dst, src, length)
    return checks.state


def in_bursts(state: State, dst: Tensor, src: Tensor, fields: dict[str, Any]) -> State:
    if not _is_for_a_table(state, dst, src):
        return blocks.in_bursts(state, _route(state, dst, src), fields)
    checks, unit, sizes = Checks(state), _table_unit(state, dst), (dst.dtype.sizeof(), src.dtype.sizeof())
    rows, units, src_step, dst_step = blocks.burst_fields(checks, fields)
    checks.multiple("block_len", units, ALIGNMENTS[BT] * sizes[1] // (unit * sizes[0]))
    length = units * (unit // sizes[1])
    dst_stride, src_stride = dst_step * (unit // sizes[0]), src_step * (BLOCK // sizes[1])
    if dst.memory == BT:
        dst_stride, src_stride = length + dst_stride, length + src_stride
    total, span = times(rows, length * sizes[0]), plus(times(rows - 1, dst_stride * sizes[0]), length * sizes[0])
    checks.refuse(ROWS_COLLIDE, both(rows > 1, dst_stride < length), total, span)
    load_table(checks, dst, src, length, rows, dst_stride, src_stride)
    return checks.state


def to_nz(state: State, dst: Tensor, src: Tensor, params: Nd2NzParams | Dn2NzParams) -> State:
    if dst.in_ub or (src.in_ub and not state.setup.is_client):
        raise ContractError(f"{name_of(state)} with {type(params).__name__} is not emulated into or out of UB.")
    dst, src, checks = operand_in(state, "dst", dst, L1), operand_in(state, "src", src, "GM", UB), Checks(state)
    is_nd = isinstance(params, Nd2NzParams)
    (products.ND_TO_NZ if is_nd else products.DN_TO_NZ).require(state.setup.chip, common_dtype(state, dst, src))
    fields, order, c0 = vars(params), "nd" if is_nd else "dn", BLOCK // dst.dtype.sizeof()
    widest, farthest = (HALFWORD, HALFWORD) if is_nd else (2**21 - 1, 2**40 - 1)

    def field(name: str, *limits: Any) -> Any:
        return checks.field(name, fields[name], *limits)

    count, rows = field(f"{order}_num", blocks.MOST_BURSTS), field("n_value", _LONGEST_NZ)
    columns = field("d_value", widest)
    busy = both(count > 0, rows > 0, columns > 0)
    several = both(busy, count > 1)
    src_stride, pitch = (
        field(f"src_{order}_matrix_stride", farthest, 0, several),
        field("src_d_value", farthest, 1, busy),
    )
    height, step = (field(f"dst_nz_{name}_stride", _LONGEST_NZ, 1, busy) for name in ("c0", "n"))
    dst_stride = field("dst_nz_matrix_stride", _LONGEST_NZ, 0, several)
    checks.multiple("dst_nz_matrix_stride", dst_stride, c0, several)

    source = Matrices.nd(rows, columns, pitch) if is_nd else Matrices.nd(columns, rows, pitch).transposed
    target = Matrices(Way(rows, step * c0), Way(round_up(columns, c0), 1, c0, height * c0), count, dst_stride)
    require_apart(checks, dst, target)
    pipe = PipeID.PIPE_MTE3 if src.in_ub else PipeID.PIPE_MTE2
    copy_matrices(checks, pipe, dst, target, src, source.repeated(count, src_stride), zero_fill=True)
    return checks.state


@instruction(support=[products.FILL_L1, products.FILL_L0], on_owner=True)
def init_const_value(state: State, dst: Tensor, init_const_value_params: InitConstValueParams) -> State:
    """Ascend C `InitConstValue`, now called `Fill`: write one value to runs of blocks in L1, L0A or L0B."""
    dst, checks = operand_in(state, "dst", dst, L1, L0A, L0B), Checks(state)
    params = typed_operand(state, "init_const_value_params", init_const_value_params, InitConstValueParams)
    in_l1 = dst.memory == L1
    (products.FILL_L1 if in_l1 else products.FILL_L0).require(state.setup.chip, dst.dtype)
    repeats, length, gap = (
        checks.field(name, vars(params)[name], _MOST_FILLS) for name in ("repeat_times", "block_num", "dst_gap")
    )
    c0, rows = BLOCK // dst.dtype.sizeof(), 1 if in_l1 else SIDE
    layout = Matrices.nz(length * rows, c0, c0, 0).repeated(repeats, (length + gap) * rows * c0)
    refuse_far_too_much(checks, dst, layout.volume)
    fill = tiled(PipeID.PIPE_MTE2 if in_l1 else PipeID.PIPE_MTE1, access_to("dst", dst, layout), [])
    carry_out(checks, fill.replace(scalars=(scalar_operand(state, "init_value", params.init_value, dst.dtype),)))
    return checks.state
