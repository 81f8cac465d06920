"""Mmad as the classic API calls it, and the modes of the cube unit."""

import enum
from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import Checks
from jascend.isa.cube import products
from jascend.isa.cube.box_products import Encoding
from jascend.isa.cube.multiply import LONGEST_AXIS, multiply, require_operands, unit_flag_field
from jascend.isa.cube.params import MmadParams
from jascend.isa.instruction import Instruction, instruction
from jascend.isa.operands import constant_operand, flag_operand, name_of, typed_operand
from jascend.isa.registers import configure, setting, turned_on_here
from jascend.machine.settings import Hf32
from jascend.machine.state import State
from jascend.machine.tensor import Tensor
from jascend.support.errors import ContractError
from jascend.support.folding import both, negate
from jascend.target.chips import BT
from jascend.target.dtypes import int4x2

_ROLES, _TILE_BYTES = ("dst", "fm", "filter"), 1024
_LOST_BIAS = Rule(
    "out-of-range",
    "{op}: cmatrix_init_val is True, which starts from 0, so the bias is not added. Set it to False.",
    "warning",
)


class HF32Mode(enum.Enum):
    ENABLE, DISABLE = range(2)


class HF32TransMode(enum.Enum):
    """Where a tie goes when float32 is rounded to HF32."""

    NEAREST_ZERO, NEAREST_EVEN = range(2)


def _mmad(
    state: State,
    dst: Tensor,
    fm: Tensor,
    filter: Tensor,
    bias: Tensor | None,
    params: MmadParams,
    encoding: Encoding = Encoding.PLAIN,
) -> State:
    require_operands(state, dst, fm, filter, bias, _ROLES, encoding)
    fields, checks = vars(typed_operand(state, "params", params, MmadParams)), Checks(state)
    for name in ("fm_offset", "en_ssparse", "en_winograd_a", "en_winograd_b"):
        if constant_operand(state, name, fields[name]):
            raise ContractError(f"{name_of(state)}: {name} is not emulated. Leave it at 0.")
    m, n, k = (checks.field(name, fields[name].quoted, LONGEST_AXIS) for name in "mnk")
    from_table, from_zero, is_bias, aligns_k, disables_gemv = (
        flag_operand(state, name, fields[name])
        for name in ("cmatrix_source", "cmatrix_init_val", "is_bias", "k_direction_align", "disable_gemv")
    )
    is_950 = state.setup.chip.is_950
    if is_950 or bias is None:
        from_zero = both(from_zero, negate(is_bias))
    if bias is not None:
        checks.warn(_LOST_BIAS, both(from_zero, m > 0, n > 0, k > 0))
        from_table = True
    elif not (isinstance(params.cmatrix_source, int) and not params.cmatrix_source):
        bias = Tensor(BT, dst.dtype, 0, 0, state.setup.sizes[BT])
    if bias is not None and fm.dtype == int4x2:
        raise ContractError(f"{name_of(state)}: a product of {fm.dtype} takes no bias.")
    multiply(
        *(checks, dst, fm, filter, bias, m, n, k),
        accumulate=negate(from_zero),
        use_bias=both(from_table, negate(from_zero)),
        gemv=negate(disables_gemv) if is_950 else encoding is not Encoding.SPARSE,
        k_direction_align=aligns_k,
        unit_flag=unit_flag_field(checks, params.unit_flag),
        c_alignment=_TILE_BYTES,
        most=tuple(fields[name].most for name in "mnk"),
        roles=_ROLES,
        encoding=encoding,
    )
    return checks.state


def without_bias(state: State, dst: Tensor, fm: Tensor, filter: Tensor, params: MmadParams) -> State:
    return _mmad(state, dst, fm, filter, None, params)


def _with_bias(state: State, dst: Tensor, fm: Tensor, filter: Tensor, bias: Tensor, params: MmadParams) -> State:
    return _mmad(state, dst, fm, filter, bias, params)


mmad = Instruction(
    without_bias,
    _with_bias,
    name="mmad",
    doc="Ascend C `Mmad`: `dst = fm @ filter`, plus the bias or the old `dst` if `cmatrix_init_val` is False.",
    support=[products.MMAD],
    on_owner=True,
)


def scaled(state: State, dst: Tensor, fm: Tensor, filter: Tensor, params: MmadParams) -> State:
    return _mmad(state, dst, fm, filter, None, params, Encoding.MX)


def _scaled_with_bias(state: State, dst: Tensor, fm: Tensor, filter: Tensor, bias: Tensor, params: MmadParams) -> State:
    return _mmad(state, dst, fm, filter, bias, params, Encoding.MX)


mmad_mx = Instruction(
    scaled,
    _scaled_with_bias,
    name="mmad_mx",
    doc="Ascend C `MmadMx`: as `mmad`, with every 32 numbers along k times the scale that was loaded for them.",
    support=[products.MMAD_MX],
    on_owner=True,
)


@instruction(support=[products.MMAD_SPARSE], on_owner=True)
def mmad_with_sparse(state: State, dst: Tensor, fm: Tensor, filter: Tensor, mmad_params: MmadParams) -> State:
    """Ascend C `MmadWithSparse`: as `mmad`, with a `filter` from `load_data_with_sparse`, which has half of k."""
    return _mmad(state, dst, fm, filter, None, mmad_params, Encoding.SPARSE)


@instruction(support=[products.SETTINGS])
def set_hf32_mode(state: State, hf32_mode: Any) -> State:
    """Ascend C `SetHF32Mode`: while it is on, Mmad rounds float32 operands to a short fraction first."""
    is_on = (
        hf32_mode is HF32Mode.ENABLE if isinstance(hf32_mode, HF32Mode) else flag_operand(state, "hf32_mode", hf32_mode)
    )
    return configure(state, turned_on_here(state, setting(state, Hf32).replace(is_on=is_on)))


@instruction(support=[products.SETTINGS])
def set_hf32_trans_mode(state: State, trans_mode: Any) -> State:
    """Ascend C `SetHF32TransMode`: True rounds a tie toward zero, and False to even."""
    if isinstance(trans_mode, HF32TransMode):
        trans_mode = trans_mode is HF32TransMode.NEAREST_ZERO
    return configure(state, setting(state, Hf32).replace(ties_to_zero=flag_operand(state, "trans_mode", trans_mode)))


@instruction(support=[products.SETTINGS])
def set_mm_layout_transform(state: State, mm_layout_mode: Any) -> State:
    """Ascend C `SetMMLayoutTransform`: whether Mmad works along m or n first, which changes no result."""
    flag_operand(state, "mm_layout_mode", mm_layout_mode)
    return state
