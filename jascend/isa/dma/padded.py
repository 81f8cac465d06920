"""DataCopyPad: bursts of any length, which in UB are padded to whole blocks."""

import dataclasses
from typing import Any

import chex

from jascend.isa.checks import HALFWORD, Checks
from jascend.isa.dma import padding, products
from jascend.isa.dma.blocks import MOST_BLOCKS, MOST_BURSTS, note_empty
from jascend.isa.dma.params import (
    DataCopyExtParams,
    DataCopyPadExtParams,
    DataCopyPadParams,
    DataCopyParams,
    PaddingMode,
)
from jascend.isa.dma.routes import Route
from jascend.isa.instruction import Instruction, instruction
from jascend.isa.operands import flag_operand, tensor_operand, typed_operand
from jascend.isa.registers import configure, setting
from jascend.machine.access import Description
from jascend.machine.patterns.rows import Axis, Rows
from jascend.machine.settings import CopyPad
from jascend.machine.state import State
from jascend.machine.tensor import FAR, Tensor, plus, times
from jascend.support.errors import ContractError, expect
from jascend.support.folding import Bool, Int, both, either, floor_div, negate, never, select, surely
from jascend.target.chips import ASCEND_950, BLOCK, KIRIN_9030
from jascend.target.enums import PipeID, TPosition

LONGEST_BURST = 2**21 - 1


@dataclasses.dataclass(frozen=True)
class Bursts:
    """All in bytes. Pitches are start to start."""

    count: Int
    length: Int
    gm_pitch: Int
    ub_pitch: Int
    compact: Bool = False
    left: Int = 0
    right: Int = 0

    @property
    def busy(self) -> Bool:
        return both(self.count > 0, self.length > 0)


def whole_blocks(size: Int) -> Int:
    return (size + (BLOCK - 1)) & -BLOCK


def check_burst(checks: Checks, route: Route, count: tuple[str, Any], length: tuple[str, Any], longest: int) -> Bursts:
    """The number and the length of the bursts, each with its name. The pitches are left at 0."""
    bursts = Bursts(checks.field(*count, MOST_BURSTS), checks.field(*length, longest), 0, 0)
    checks.multiple(length[0], bursts.length, route.size)
    note_empty(checks, bursts.count, bursts.length)
    return bursts


def with_paddings(checks: Checks, route: Route, bursts: Bursts, paddings: dict[str, Any]) -> Bursts:
    left, right = (checks.field(*field, BLOCK // route.size) * route.size for field in paddings.items())
    return dataclasses.replace(bursts, left=left, right=right)


def with_gaps(
    checks: Checks, route: Route, bursts: Bursts, src: tuple[str, Any], dst: tuple[str, Any], widest: int | None = None
) -> Bursts:
    """Works out the pitches from gaps, which count bytes in GM and blocks in UB."""
    inward, on_950 = route.dst.is_local, checks.state.setup.chip.is_950
    gm, ub = (src, dst) if inward else (dst, src)
    least = -bursts.length if on_950 and inward and not widest else 0
    gm_pitch = plus(bursts.length, checks.field(*gm, widest or (2**40 - 1 if on_950 else 2**32 - 1), least))
    if bursts.compact:
        return dataclasses.replace(bursts, gm_pitch=gm_pitch, ub_pitch=bursts.length)
    ub_gap = times(checks.field(*ub, widest or (MOST_BLOCKS if on_950 else 2**32 - 1)), BLOCK)
    slot = whole_blocks(bursts.left + bursts.length + bursts.right)
    return dataclasses.replace(bursts, gm_pitch=gm_pitch, ub_pitch=plus(slot, ub_gap))


def send_out(checks: Checks, route: Route, bursts: Bursts, *, may_collide: bool = False) -> State:
    route, dst = route.opened(checks, bursts.busy), (Axis(bursts.count, bursts.gm_pitch),)
    if may_collide or route.loops[0]:
        route.check_apart(checks, bursts.length, dst)
    route.send(checks, bursts.length, dst, (Axis(bursts.count, bursts.ub_pitch),))
    return checks.state


def send_in(checks: Checks, route: Route, bursts: Bursts, constant: Bool, *, may_collide: bool = False) -> State:
    """With no padding on either side, `constant` says whether the newest chips take the dummy from the register."""
    route, register = route.opened(checks, bursts.busy), setting(checks.state, CopyPad)
    filled = select(bursts.compact, times(bursts.count, bursts.length, FAR - BLOCK), bursts.left + bursts.length)
    slot, slots = whole_blocks(filled + bursts.right), select(bursts.compact, 1, bursts.count)
    if may_collide or route.loops[0]:
        route.check_apart(checks, select(bursts.busy, slot, 0), (Axis(slots, bursts.ub_pitch),))
    dst, src = Axis(bursts.count, bursts.ub_pitch), Axis(bursts.count, bursts.gm_pitch)
    route.advanced(bursts.left).send(checks, bursts.length, (dst,), (src,))

    padded = bursts.left + bursts.right > 0
    if checks.state.setup.chip.product in (ASCEND_950, KIRIN_9030):
        from_register, from_burst = either(padded, constant), negate(either(padded, constant))
    else:
        # With no padding but a register that was set, the vendor's pages disagree, so the dummy is undefined.
        from_register, from_burst = padded, both(negate(padded), register.holds == 0)
    from_burst = both(from_burst, route.size < 8, slots == bursts.count)
    value, is_arbitrary = padding.pad_element(register, route.dst.dtype, from_register)

    def fill(start: Int, end: Int, repeats_first: Bool) -> None:
        lanes = floor_div(end - start, route.size)
        real = select(repeats_first, lanes, 0)
        row, outer = Axis(real, 0, 0, lanes - real), src.replace(size=slots)
        source, target = route.advanced(start).accesses(
            (Axis(lanes, route.size, is_dense=True), dst.replace(size=slots)), (row, outer)
        )
        reads, scalars = () if never(repeats_first) else (source,), () if surely(repeats_first) else (value,)
        pattern = Rows.of(target.layout, is_short=True)
        route.carry_out(
            checks,
            Description(
                route.pipe, pattern, reads, (target,), scalars=scalars, is_arbitrary=is_arbitrary, is_free=True
            ),
            bursts.busy,
        )

    fill(0, bursts.left, False)
    fill(filled, slot, from_burst)
    return checks.state


def _require_direction(state: State, dst: Any, src: Any, params: Any, pipe: PipeID) -> None:
    """`pad_params` chooses the form, so it is the likely fault when the tensors go the other way."""
    dst, src = tensor_operand(state, "dst", dst), tensor_operand(state, "src", src)
    if pipe == PipeID.PIPE_MTE3 and dst.in_ub and not src.is_local:
        example = "DataCopyPadParams()" if _widest(params) else f"DataCopyPadExtParams(asc.{dst.dtype})"
        raise ContractError(f"data_copy_pad: a copy into UB also takes pad_params. Add asc.{example}.")
    if pipe == PipeID.PIPE_MTE2 and src.in_ub and not dst.is_local:
        raise ContractError("data_copy_pad: a copy into GM pads nothing, and takes no pad_params. Leave them out.")


def _begin(state: State, dst: Any, src: Any, params: Any, mode: Any, pipe: PipeID) -> tuple[Checks, Route, Bursts]:
    compact = typed_operand(state, "mode", mode, PaddingMode) == PaddingMode.Compact
    _require_direction(state, dst, src, params, pipe)
    route = Route.between(state, dst, src, products.COMPACT if compact else products.PADDED, pipe, any_byte=True)
    if not isinstance(params, DataCopyParams):
        typed_operand(state, "data_copy_params", params, DataCopyExtParams)
    checks, longest = Checks(state), _widest(params) or LONGEST_BURST
    bursts = check_burst(checks, route, ("block_count", params.block_count), ("block_len", params.block_len), longest)
    return checks, route, dataclasses.replace(bursts, compact=compact)


def _widest(params: Any) -> int | None:
    return HALFWORD if isinstance(params, DataCopyParams) else None


def _strided(checks: Checks, route: Route, bursts: Bursts, params: Any) -> Bursts:
    gaps = ("src_stride", params.src_stride), ("dst_stride", params.dst_stride)
    return with_gaps(checks, route, bursts, *gaps, _widest(params))


def _into_ub(
    state: State,
    dst: Tensor,
    src: Tensor,
    data_copy_params: DataCopyExtParams | DataCopyParams,
    pad_params: DataCopyPadExtParams | DataCopyPadParams,
    *,
    mode: PaddingMode = PaddingMode.Normal,
) -> State:
    checks, route, bursts = _begin(state, dst, src, data_copy_params, mode, PipeID.PIPE_MTE2)
    kind, dtype = DataCopyPadParams if _widest(data_copy_params) else DataCopyPadExtParams, route.dst.dtype
    pads = typed_operand(state, f"beside a {type(data_copy_params).__name__}, pad_params", pad_params, kind)
    if kind is DataCopyPadParams:
        register = padding.holding_bits(state, CopyPad, "padding_value", pads.padding_value)
    else:
        mismatch = (
            f"data_copy_pad: pad_params is for {pads.dtype!r}, but the tensors are {dtype}. Its dtype comes first."
        )
        expect(chex.assert_equal, pads.dtype, dtype, otherwise=mismatch)
        register = padding.holding_element(state, CopyPad, "padding_value", pads.padding_value, dtype)
    is_pad = flag_operand(state, "is_pad", pads.is_pad)
    padding.check_long_pad(checks, "padding_value", pads.padding_value, dtype)
    if not bursts.compact:
        paddings = {"left_padding": pads.left_padding, "right_padding": pads.right_padding}
        bursts = with_paddings(checks, route, bursts, paddings)
    bursts = _strided(checks, route, bursts, data_copy_params)
    checks.state = configure(checks.state, register, both(is_pad, checks.legal))
    return send_in(checks, route, bursts, is_pad)


def _into_gm(
    state: State,
    dst: Tensor,
    src: Tensor,
    data_copy_params: DataCopyExtParams | DataCopyParams,
    *,
    mode: PaddingMode = PaddingMode.Normal,
) -> State:
    checks, route, bursts = _begin(state, dst, src, data_copy_params, mode, PipeID.PIPE_MTE3)
    return send_out(checks, route, _strided(checks, route, bursts, data_copy_params))


data_copy_pad = Instruction(
    _into_ub,
    _into_gm,
    name="data_copy_pad",
    doc="Ascend C `DataCopyPad`: copy bursts of any length. Into UB it takes `pad_params`, and into GM it does not.",
    support=[products.PADDED, products.COMPACT],
    on_vector_core=True,
)


@instruction(support=[products.PAD_VALUE], on_vector_core=True)
def set_pad_value(state: State, padding_value: Any, pos: TPosition | None = TPosition.MAX) -> State:
    """Ascend C `SetPadValue`: what `data_copy_pad` pads with while `is_pad` is False."""
    if pos is not None and not any(pos is ok for ok in (TPosition.MAX, TPosition.VECIN, TPosition.VECOUT)):
        raise ContractError(f"set_pad_value: pos must be TPosition.MAX, VECIN or VECOUT, not {pos!r}.")
    return configure(state, padding.holding_number(state, CopyPad, "padding_value", padding_value))
