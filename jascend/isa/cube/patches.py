"""The convolution form of LoadData, which lays the patches of a feature map out as the rows of a matrix."""

import dataclasses
import enum
from typing import Any, NamedTuple

import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import BYTE, HALFWORD, Checks, words_of
from jascend.isa.cube import products
from jascend.isa.cube.moves import carry_out, common_dtype, copy_matrices, operand_in, require_apart, require_capacity
from jascend.isa.dma.padding import holding_element, holding_number, pad_element
from jascend.isa.instruction import Params, instruction
from jascend.isa.operands import constant_operand, flag_operand, name_of, typed_operand
from jascend.isa.registers import configure, setting
from jascend.machine.access import Access, Chosen, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.patterns.matrices import SIDE, Matrices, round_up
from jascend.machine.settings import FeatureMap, PatchBoundary, PatchPad, PatchRepeat
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.machine.tensor import Tensor, times
from jascend.support.errors import ContractError
from jascend.support.folding import (
    Bool,
    Int,
    both,
    ceil_div,
    divide,
    divide_with_remainder,
    either,
    floor_div,
    known,
    maximum,
    minimum,
    negate,
    never,
    select,
    surely,
    typed,
)
from jascend.support.records import Record
from jascend.target.chips import ALIGNMENTS, BLOCK, L0A, L0B, L1
from jascend.target.dtypes import PACKED, DataType
from jascend.target.enums import PipeID

_LANES, _LONGEST_SIDE, _LEAST_BOUNDARY = 2048, 32767, 1024
_NO_MAP = Rule("uninitialized", "{op} needs the feature map's size. The call was dropped. Call set_fmatrix first.")
_ODD_CHANNELS = Rule(
    "out-of-range",
    "{op}: channel_size is {0}. Multiples of {c0} are emulated, and {few} below that. The call was dropped.",
)


class FmatrixMode(enum.IntEnum):
    FMATRIX_LEFT, FMATRIX_RIGHT = range(2)


class LoadData3DParamsV2(Params):
    """`pad_list` is left, right, top and bottom. The m fields choose among the patches, and the k fields in each."""

    pad_list: Any = (0, 0, 0, 0)
    l1_h: Any = 1
    l1_w: Any = 1
    channel_size: Any = 1
    k_extension: Any = 1
    m_extension: Any = 1
    k_start_pt: Any = 0
    m_start_pt: Any = 0
    stride_w: Any = 1
    stride_h: Any = 1
    filter_w: Any = 1
    filter_h: Any = 1
    dilation_filter_w: Any = 1
    dilation_filter_h: Any = 1
    en_transpose: Any = False
    pad_value: Any = 0
    filter_size_w: Any = False
    filter_size_h: Any = False
    f_matrix_ctrl: Any = False
    en_small_k: Any = False


class LoadData3DParamsV2Pro(Params):
    """From their lowest bits on, the two words hold the fields of `LoadData3DParamsV2` from `k_extension` on."""

    channel_size: Any = 0
    en_transpose: Any = False
    en_small_k: Any = False
    filter_size_w: Any = False
    filter_size_h: Any = False
    f_matrix_ctrl: Any = False
    ext_config: Any = 0
    filter_config: Any = 0x0101_0101_0101


class IsResetLoad3dConfig(Params):
    """Whether a load writes the registers of `set_fmatrix` and `set_load_data_padding_value` from its own fields."""

    is_set_f_matrix: Any = True
    is_set_padding: Any = True


class LoadDataRepeatParam(Params):
    """Mode 0 repeats along m, with a stride of 16 rows to the unit, and mode 1 along k, with one of 32 bytes."""

    repeat_time: Any = 1
    repeat_stride: Any = 0
    repeat_mode: Any = 0


class LoadDataRepeatParamWithStride(Params):
    """For the 950. `dst_stride` counts the fractals from one strip of the destination to the next."""

    repeat_stride: Any = 0
    repeat_time: Any = 1
    repeat_mode: Any = 0
    dst_stride: Any = 0


_EXTENTS = ("k_extension", "m_extension", "k_start_pt", "m_start_pt")
_FILTER = ("stride_w", "stride_h", "filter_w", "filter_h", "dilation_filter_w", "dilation_filter_h")


def _set_map(checks: Checks, l1_h: Any, l1_w: Any, pad_list: Any) -> None:
    if not isinstance(pad_list, list | tuple) or len(pad_list) != 4:
        raise ContractError(f"{name_of(checks.state)}: pad_list must be four numbers: left, right, top and bottom.")
    sides = checks.field("l1_h", l1_h, _LONGEST_SIDE), checks.field("l1_w", l1_w, _LONGEST_SIDE)
    pads = tuple(checks.field(f"pad_list[{place}]", own, BYTE) for place, own in enumerate(pad_list))
    checks.state = configure(checks.state, FeatureMap(True, *sides, pads), checks.legal)


@instruction(support=[products.SETTINGS])
def set_fmatrix(state: State, l1_h: Any, l1_w: Any, pad_list: Any, fmatrix_mode: Any) -> State:
    """Ascend C `SetFmatrix`: the feature map of the loads that do not bring their own."""
    if constant_operand(state, "fmatrix_mode", fmatrix_mode):
        raise ContractError("set_fmatrix: the vendor supports only FmatrixMode.FMATRIX_LEFT, for both operands.")
    _set_map(checks := Checks(state), l1_h, l1_w, pad_list)
    return checks.state


@instruction(support=[products.SETTINGS])
def set_load_data_padding_value(state: State, pad_value: Any) -> State:
    """Ascend C `SetLoadDataPaddingValue`: what surrounds the feature map in those loads."""
    return configure(state, holding_number(state, PatchPad, "pad_value", pad_value))


@instruction(support=[products.BOUNDARY])
def set_load_data_boundary(state: State, boundary: Any) -> State:
    """Ascend C `SetLoadDataBoundary`: from this address on, a feature map goes on at the start of L1. 0 is none."""
    checks = Checks(state)
    boundary = checks.field("boundary", boundary, state.setup.sizes[L1])
    checks.field("a boundary other than 0", boundary, state.setup.sizes[L1], _LEAST_BOUNDARY, boundary != 0)
    checks.multiple("boundary", boundary, BLOCK)
    return configure(checks.state, PatchBoundary(boundary), checks.legal)


def _set_repeat(state: State, params: Any) -> State:
    checks, fields = Checks(state), {"dst_stride": 0} | vars(params)
    limits = {"repeat_time": BYTE, "repeat_stride": HALFWORD, "repeat_mode": 1, "dst_stride": HALFWORD}
    register = PatchRepeat(*(checks.field(name, fields[name], most) for name, most in limits.items()))
    return configure(checks.state, register, checks.legal)


@instruction(support=[products.SETTINGS])
def set_load_data_repeat(state: State, param: LoadDataRepeatParam) -> State:
    """Ascend C `SetLoadDataRepeat`: have each load of patches take several parts of their matrix, side by side."""
    return _set_repeat(state, typed_operand(state, "param", param, LoadDataRepeatParam))


@instruction(support=[products.PATCHES_WITH_STRIDE.named("set_load_data_repeat_with_stride")])
def set_load_data_repeat_with_stride(state: State, param: LoadDataRepeatParamWithStride) -> State:
    """Ascend C `SetLoadDataRepeatWithStride`: likewise, for `load_data_with_stride`, which needs it."""
    return _set_repeat(state, typed_operand(state, "param", param, LoadDataRepeatParamWithStride))


class _Slide(NamedTuple):
    """How the filter goes along one side of the map."""

    size: Int
    before: Int
    stride: Int
    taps: Int
    dilation: Int
    places: Int


class _Choice(NamedTuple):
    """Of the rows or the columns of the patches' matrix: `repeats` runs of `length`, each padded to `pitch`."""

    start: Int
    length: Int
    pitch: Int
    stride: Int
    repeats: Int

    @property
    def size(self) -> Int:
        return times(self.pitch, self.repeats)

    def source(self, index: Any) -> tuple[Any, Any]:
        """Also says whether there is one."""
        repeat, within = divide_with_remainder(index, self.pitch)
        return self.start + repeat * self.stride + within, (within < self.length) & (repeat < self.repeats)


class _Plan(Record):
    across: _Slide
    down: _Slide
    rows: _Choice
    columns: _Choice
    channels: Int
    target: Matrices
    transposes: Bool
    base: Int
    boundary: Int
    is_pad_arbitrary: Bool


@dataclasses.dataclass(frozen=True)
class _Lay:
    dtype: DataType

    def __call__(self, step: Step, _: None, plan: _Plan, pad: Any) -> None:
        size, target, across, down = self.dtype.sizeof(), plan.target, plan.across, plan.down
        row, column = _split(step.first + np.arange(_LANES, dtype=np.int32), target.columns.size)
        m, has_row = plan.rows.source(select(plan.transposes, column, row))
        k, has_column = plan.columns.source(select(plan.transposes, row, column))
        group = minimum(plan.channels, BLOCK // size)
        (top, left), (rest, channel) = _split(m, across.places), _split(k, group)
        plane, tap = _split(rest, across.taps * down.taps)
        y, x = (
            place * own.stride + offset * own.dilation - own.before
            for own, place, offset in zip((down, across), (top, left), _split(tap, across.taps), strict=True)
        )
        is_real = has_row & has_column & (top < down.places) & (across.places > 0) & (plane * group < plan.channels)
        is_inside = is_real & (y >= 0) & (y < down.size) & (x >= 0) & (x < across.size)
        address = plan.base + (((plane * down.size + y) * across.size + x) * group + channel) * size
        address = select(plan.boundary > 0, _split(address, plan.boundary)[1], address)
        padding = step.pack(pad, self.dtype, _LANES)
        padding = padding.where(is_real & negate(plan.is_pad_arbitrary), step.undefined(padding))
        data = step.load(0, address, step.live & is_inside).where(is_inside, padding)
        step.store(data, 0, (target.rows.offsets(row) + target.columns.offsets(column)) * size, step.live)


def _split(index: Any, period: Int) -> tuple[Any, Any]:
    return divide_with_remainder(index, maximum(period, 1))


def _unpacked(params: LoadData3DParamsV2Pro) -> dict[str, Any]:
    fields = dict(vars(params))
    for word, names, bits in ((params.ext_config, _EXTENTS, 16), (params.filter_config, _FILTER, 8)):
        halves = words_of(word)
        fields |= {name: halves[n * bits // 32] >> n * bits % 32 & (1 << bits) - 1 for n, name in enumerate(names)}
    return fields


def _slide(checks: Checks, fields: dict[str, Any], side: str, size: Int, pads: tuple[Int, ...]) -> _Slide:
    stride = checks.field(f"stride_{side}", fields[f"stride_{side}"], 63, 1)
    taps, dilation = (checks.field(name, fields[name], BYTE) for name in (f"filter_{side}", f"dilation_filter_{side}"))
    taps += select(flag_operand(checks.state, f"filter_size_{side}", fields[f"filter_size_{side}"]), BYTE + 1, 0)
    room = size + pads[0] + pads[1] - (taps - 1) * dilation - 1
    return _Slide(size, pads[0], stride, taps, dilation, select(room < 0, 0, divide(maximum(room, 0), stride) + 1))


def _choice(checks: Checks, fields: dict[str, Any], axis: str, unit: int, is_repeated: Bool, share: int = 1) -> _Choice:
    """The fields count numbers, of which an element holds `share`."""
    start, length = (checks.field(name, fields[name], HALFWORD) for name in (f"{axis}_start_pt", f"{axis}_extension"))
    if axis == "k":
        checks.multiple("k_start_pt", start, share * unit)
    repeat, start, length = setting(checks.state, PatchRepeat), floor_div(start, share), ceil_div(length, share)
    return _Choice(start, length, round_up(length, unit), repeat.stride * unit, select(is_repeated, repeat.times, 1))


def _target(state: State, dst: Tensor, rows: Int, columns: Int, strips_apart: Int) -> Matrices:
    c0 = BLOCK // dst.dtype.sizeof()
    rows, columns = round_up(rows, SIDE), round_up(columns, c0)
    if state.setup.chip.is_950:
        return Matrices.nz(rows, columns, c0, strips_apart * SIDE)
    return Matrices.zz(rows, columns, c0, columns) if dst.memory == L0A else Matrices.nz(rows, columns, c0, rows)


def _write_registers(checks: Checks, params: LoadData3DParamsV2, config: Any, dtype: DataType) -> None:
    state = checks.state
    config = typed_operand(state, "config", config or IsResetLoad3dConfig(), IsResetLoad3dConfig)
    if constant_operand(state, "is_set_padding", config.is_set_padding):
        checks.state = configure(state, holding_element(state, PatchPad, "pad_value", params.pad_value, dtype))
    if constant_operand(state, "is_set_f_matrix", config.is_set_f_matrix):
        _set_map(checks, params.l1_h, params.l1_w, params.pad_list)


def load_patches(
    state: State, dst: Tensor, src: Tensor, params: Any, config: Any = None, *, has_stride: bool = False
) -> State:
    """L0B gets the transpose. Without `has_stride`, the 950's library works out the strips' stride by itself."""
    dst, src, checks = operand_in(state, "dst", dst, L0A, L0B), operand_in(state, "src", src, L1), Checks(state)
    chip, dtype = state.setup.chip, common_dtype(state, dst, src)
    (products.PATCHES_A if dst.memory == L0A else products.PATCHES_B).require(chip, dtype)
    is_packed, c0 = isinstance(params, LoadData3DParamsV2Pro), BLOCK // dtype.sizeof()
    if not is_packed:
        typed_operand(state, "params", params, LoadData3DParamsV2)
        _write_registers(checks, params, config, dtype)
    fields, feature_map = _unpacked(params) if is_packed else vars(params), setting(checks.state, FeatureMap)
    checks.refuse(_NO_MAP, negate(feature_map.is_set))
    for name in ("f_matrix_ctrl", "en_small_k"):
        checks.field(name, select(flag_operand(state, name, fields[name]), 1, 0), 0)
    transposes = either(dst.memory == L0B, flag_operand(state, "en_transpose", fields["en_transpose"]))
    if c0 > SIDE and not chip.is_950:
        checks.field("en_transpose, for 8 bits,", select(transposes, 1, 0), 0)
    channels = checks.field("channel_size", fields["channel_size"], HALFWORD)
    share = 2 if dtype in PACKED else 1
    few = [share * elements for elements in (4, 8, 16)]
    is_odd = both(channels & share * c0 - 1 != 0, *(channels != own for own in few))
    checks.refuse(_ODD_CHANNELS, is_odd, channels, c0=share * c0, few="{}, {} or {}".format(*few))
    channels = floor_div(channels, share)
    across = _slide(checks, fields, "w", feature_map.width, feature_map.pads[:2])
    down = _slide(checks, fields, "h", feature_map.height, feature_map.pads[2:])
    repeat = setting(checks.state, PatchRepeat)
    rows, columns = (
        _choice(checks, fields, "m", SIDE, repeat.mode == 0),
        _choice(checks, fields, "k", c0, repeat.mode == 1, share),
    )
    if dst.memory == L0B and c0 < SIDE:
        rows = rows._replace(pitch=round_up(rows.length, c0))
    busy = both(*(own > 0 for own in (across.size, down.size, across.taps, down.taps, channels)))
    own_stride = ceil_div(select(transposes, columns.length, rows.length), SIDE)
    sides = select(transposes, columns.size, rows.size), select(transposes, rows.size, columns.size)
    target = _target(state, dst, *sides, repeat.dst_stride if has_stride or is_packed else own_stride)
    require_apart(checks, dst, target)
    require_capacity(checks, "dst", dst, target.volume, busy)

    pad, is_arbitrary = pad_element(setting(checks.state, PatchPad), dtype)
    boundary = setting(checks.state, PatchBoundary).address
    base = select(boundary > 0, src.address, 0)
    plan = _Plan(across, down, rows, columns, channels, target, transposes, base, boundary, is_arbitrary)
    is_plain = _is_plain(plan, c0)
    _copy_fractals(checks, dst, src, plan, both(busy, is_plain))
    if not surely(is_plain):
        _gather(checks, dst, src, plan, pad, both(busy, negate(is_plain)))
    return checks.state


def _is_plain(plan: _Plan, c0: int) -> Bool:
    """Whether the map is a matrix in fractals, of which whole ones are chosen. So matrix products use this call."""
    rows, columns, target = plan.rows, plan.columns, plan.target
    return both(
        *(both(own.taps == 1, own.stride == 1, own.places == own.size) for own in (plan.across, plan.down)),
        *(own.size == own.length for own in (rows, columns)),
        *(own.repeats == 1 for own in (rows, columns)),
        rows.start + rows.length <= times(plan.across.size, plan.down.size),
        columns.start + columns.length <= plan.channels,
        times(rows.length, columns.length) == target.volume,
        plan.channels & c0 - 1 == 0,
        plan.boundary == 0,
    )


def _copy_fractals(checks: Checks, dst: Tensor, src: Tensor, plan: _Plan, when: Bool) -> None:
    c0, height = BLOCK // dst.dtype.sizeof(), times(plan.across.size, plan.down.size)
    source = Matrices.nz(plan.rows.length, plan.columns.length, c0, height)
    src = src[times(plan.columns.start, height)][plan.rows.start * c0]
    for layout, is_chosen in ((source, negate(plan.transposes)), (source.transposed, plan.transposes)):
        if not never(both(when, is_chosen)):
            copy_matrices(checks, PipeID.PIPE_MTE1, dst, plan.target, src, layout, when=both(when, is_chosen))


def _gather(checks: Checks, dst: Tensor, src: Tensor, plan: _Plan, pad: Any, when: Bool) -> None:
    size, count, sizes = dst.dtype.sizeof(), plan.target.volume, checks.state.setup.sizes
    for role, tensor in (("dst", dst), ("src", src)):
        checks.multiple(f"the address of {role}", tensor.address, ALIGNMENTS[tensor.memory], both(when, count > 0))
    if not never(wraps := plan.boundary > 0):
        whole = {"start": 0, "offset": 0, "length": sizes[L1]}
        src = src.replace(**{name: select(wraps, own, vars(src)[name]) for name, own in whole.items()})
    description = Description(
        PipeID.PIPE_MTE1,
        Lanes(count, at_once=_LANES),
        (Access("src", src, size, Chosen()),),
        (Access("dst", dst, size, Chosen()),),
        scalars=(typed(plan), pad),
        routine=_Lay(dst.dtype),
        most=count if known(count) else sizes[dst.memory] // size,
    )
    carry_out(checks, description, when)


@instruction(support=[products.PATCHES_WITH_STRIDE], on_owner=True)
def load_data_with_stride(
    state: State, dst: Tensor, src: Tensor, params: LoadData3DParamsV2, config: Any = None
) -> State:
    """Ascend C `LoadDataWithStride`: `load_data` of patches, with the `dst_stride` that was set for it."""
    return load_patches(state, dst, src, params, config, has_stride=True)
