"""The C API's way through the cube. Each call is one of the classic API, with its fields in another order or unit."""

import enum
from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import HALFWORD, Checks, words_of
from jascend.isa.cube import fixpipe, l1_copies, loads, mmad, params, products
from jascend.isa.cube.moves import operand_in
from jascend.isa.cube.quantization import QuantModes
from jascend.isa.dma.products import ARCH_2201
from jascend.isa.instruction import Count, Form, Instruction, instruction, only_on
from jascend.isa.operands import constant_operand, name_of
from jascend.isa.registers import configure, setting
from jascend.isa.support import Support
from jascend.machine.settings import NzBatch, QuantWords
from jascend.machine.state import State
from jascend.machine.tensor import Tensor, whole
from jascend.numerics import alu
from jascend.support.errors import ContractError
from jascend.support.folding import both, floor_div, negate
from jascend.target import dtypes
from jascend.target.chips import ALIGNMENTS, ASCEND_950, BLOCK, BT, FB, L0A, L0A_MX, L0B, L0B_MX, L1

_on_2201, _on_950 = only_on(*ARCH_2201), only_on(ASCEND_950)
_NZ_BATCH = Support.of("asc_set_gm2l1_nz_para", (ASCEND_950, ""))
_SCALES = Support.of("scales", (ASCEND_950, "e8m0"))
_FILL_FIELD = 0x7FFF
_NO_BATCH = Rule("uninitialized", "{op} needs asc_set_gm2l1_nz_para first. The call was dropped.")


class QuantMode_post(enum.IntEnum):
    """No second conversion is emulated."""

    NoConv = 0


def _require_zero(state: State, **fields: Any) -> None:
    for name, value in fields.items():
        if constant_operand(state, name, value):
            raise ContractError(f"{name_of(state)}: {name} is not emulated. Leave it at 0.")


def _unless_refused(checks: Checks, form: Form, *operands: Any) -> State:
    state = checks.state
    return form(state.replace(active=both(state.active, checks.legal)), *operands).replace(active=state.active)


def _words(state: State, dst: Any, src: Any, places: tuple[str, str], dtype: Any = dtypes.uint16) -> list[Tensor]:
    """These calls take pointers to void."""
    pairs = zip(("dst", "src"), (dst, src), places, strict=True)
    return [operand_in(state, role, tensor, place).replace(dtype=dtype) for role, tensor, place in pairs]


def _in_bytes(state: State, dst: Tensor, src: Tensor, size: Count) -> State:
    (checks := Checks(state)).multiple("size", size.value, BLOCK)
    unit = src.dtype.sizeof()
    count = Count(floor_div(size.value, unit), size.most and size.most // unit)
    return _unless_refused(checks, l1_copies.by_count, dst, src, count)


def _gm2l1(state: State, dst: Any, src: Any, size: Count) -> State:
    dst, src = _words(state, dst, src, (L1, "GM"))
    return _in_bytes(state, dst, src, size)


@_on_950
def _gm2l1_padding(
    state: State, dst: Any, src: Any, n_burst: Any, len_burst: Any, pad_func_mode: Any, src_stride: Any, dst_stride: Any
) -> State:
    _require_zero(state, pad_func_mode=pad_func_mode)
    if constant_operand(state, "n_burst", n_burst) > 1:
        raise ContractError("asc_copy_gm2l1: several bursts are not emulated, as the vendor gives the strides no unit.")
    dst, src = _words(state, dst, src, (L1, "GM"))
    return l1_copies.in_bursts(state, dst, src, {"n_burst": n_burst, "len_burst": len_burst, "src": 0, "dst": 0})


asc_copy_gm2l1 = Instruction(
    _gm2l1,
    _gm2l1_padding,
    name="asc_copy_gm2l1",
    doc="Copy `size` bytes, or `len_burst` blocks of 32, from GM to L1.",
    support=[products.INTO_L1],
    on_owner=True,
)


@instruction(support=[_NZ_BATCH])
def asc_set_gm2l1_nz_para(state: State, config: Any) -> State:
    """From the lowest 16 bits on: the number of matrices, and the blocks between rows, strips and matrices in L1."""
    whole(config, "asc_set_gm2l1_nz_para: config")
    return configure(state, NzBatch(True, *(half >> at & HALFWORD for half in words_of(config) for at in (0, 16))))


def _to_nz(kind: Any) -> Form:
    @_on_950
    def form(
        state: State,
        dst: Tensor,
        src: Tensor,
        loop1_src_stride: Any,
        l2_cache_ctl: Any,
        n_value: Any,
        d_value: Any,
        loop4_src_stride: Any,
        smallc0_en: Any,
    ) -> State:
        _require_zero(state, smallc0_en=smallc0_en)
        checks, batch, size = Checks(state), setting(state, NzBatch), operand_in(state, "dst", dst, L1).dtype.sizeof()
        checks.refuse(_NO_BATCH, negate(batch.is_set))
        strides = []
        for name, stride in (("loop4_src_stride", loop4_src_stride), ("loop1_src_stride", loop1_src_stride)):
            checks.multiple(name, stride := checks.field(name, stride, 2**40 - 1), size)
            strides.append(floor_div(stride, size))
        in_l1 = batch.strip_stride, batch.row_stride, batch.matrix_stride * (BLOCK // size)
        return _unless_refused(checks, l1_copies.to_nz, dst, src, kind(batch.count, n_value, d_value, *strides, *in_l1))

    return form


@_on_2201
def _nd_to_nz(
    state: State,
    dst: Tensor,
    src: Tensor,
    nd_num: Any,
    n_value: Any,
    d_value: Any,
    src_nd_matrix_stride: Any,
    src_d_value: Any,
    dst_nz_c0_stride: Any,
    dst_nz_n_stride: Any,
    dst_nz_matrix_stride: Any,
) -> State:
    strides = src_nd_matrix_stride, src_d_value, dst_nz_c0_stride, dst_nz_n_stride, dst_nz_matrix_stride
    return l1_copies.to_nz(state, dst, src, params.Nd2NzParams(nd_num, n_value, d_value, *strides))


asc_copy_gm2l1_nd2nz = Instruction(
    _nd_to_nz,
    _to_nz(params.Nd2NzParams),
    name="asc_copy_gm2l1_nd2nz",
    doc="As `data_copy` with `Nd2NzParams`. On the 950 the strides count bytes, and a register has those in L1.",
    support=[products.ND_TO_NZ],
    on_owner=True,
)
asc_copy_gm2l1_dn2nz = Instruction(
    _to_nz(params.Dn2NzParams),
    name="asc_copy_gm2l1_dn2nz",
    doc="Likewise for a column-major source.",
    support=[products.DN_TO_NZ],
    on_owner=True,
)


def _load(memory: str, *, transposes: bool) -> Instruction:
    @_on_2201
    def fractals(
        state: State, dst: Tensor, src: Tensor, start_index: Any, repeat: Any, src_stride: Any, dst_gap: Any
    ) -> State:
        fields = params.LoadData2DParams(start_index, repeat, src_stride, 0, dst_gap, transposes)
        return loads.load_2d(state, operand_in(state, "dst", dst, memory), operand_in(state, "src", src, L1), fields)

    @_on_950
    def strips(
        state: State,
        dst: Tensor,
        src: Tensor,
        m_start_position: Any,
        k_start_position: Any,
        m_step: Any,
        k_step: Any,
        src_stride: Any,
        dst_stride: Any,
    ) -> State:
        steps = m_start_position, k_start_position, m_step, k_step, src_stride, dst_stride
        fields = params.LoadData2DParamsV2(*steps, transposes)
        return loads.load_2d(state, operand_in(state, "dst", dst, memory), operand_in(state, "src", src, L1), fields)

    return Instruction(
        *(strips,) if transposes else (fractals, strips),
        name=f"asc_copy_l12{memory.lower()}{'_transpose' * transposes}",
        doc=f"As `load_data` from L1 to {memory}{', with `if_transpose`' * transposes}.",
        support=[products.LOAD_V2] if transposes else [products.LOAD, products.LOAD_V2],
        on_owner=True,
    )


def _load_scales(memory: str) -> Instruction:
    def form(
        state: State,
        dst: Any,
        src: Tensor,
        x_start_pos: Any,
        y_start_pos: Any,
        x_step: Any,
        y_step: Any,
        src_stride: Any,
        dst_stride: Any,
    ) -> State:
        checks, pairs = Checks(state), loads.scale_pairs(state, "src", operand_in(state, "src", src, L1))
        fields = params.LoadData2DMxParams(x_start_pos, y_start_pos, x_step, y_step, src_stride, dst_stride)
        loads.load_scales(checks, _at(state, memory, dst, pairs.dtype), pairs, loads.scale_fields(checks, fields))
        return checks.state

    name = f"asc_copy_l12{memory.lower()}"
    doc = f"Move scales from L1 to {memory}. `dst` is a sixteenth of the address of the operand that they belong to."
    return Instruction(form, name=name, doc=doc, support=[_SCALES.named(name)], on_owner=True)


FAMILIES = [_load(memory, transposes=transposes) for memory in (L0A, L0B) for transposes in (False, True)]
FAMILIES += map(_load_scales, (L0A_MX, L0B_MX))


@instruction(support=[products.LOAD_SPARSE], on_owner=True)
def asc_copy_l12l0b_sparse(
    state: State, dst: Tensor, src: Tensor, index: Tensor, start_index: Any, repeat: Any
) -> State:
    """As `load_data_with_sparse`."""
    index = operand_in(state, "index", index, L1).replace(dtype=dtypes.uint8)
    return loads.load_data_with_sparse.forms[0](state, dst, src, index, params.LoadData2DParams(start_index, repeat))


@instruction(support=[products.FILL_L1], on_owner=True)
def asc_fill_l1(state: State, dst: Tensor, value: Any, config: Any) -> State:
    """As `fill`, with the repeats, blocks and gap from the lowest 16 bits of `config` on. An integer fills 32 bits."""
    products.FILL_L1.require(state.setup.chip, operand_in(state, "dst", dst, L1).dtype)
    whole(config, "asc_fill_l1: config")
    low, high = words_of(config)
    dtype = dtypes.uint32 if alu.is_integer(value) else dst.dtype if dst.dtype == dtypes.bfloat16 else dtypes.float16
    fields = params.InitConstValueParams(low & _FILL_FIELD, low >> 16 & _FILL_FIELD, high & _FILL_FIELD, value)
    return l1_copies.init_const_value.forms[0](state, dst.replace(dtype=dtype), fields)


@instruction(support=[products.TRANSPOSE_V2], on_owner=True)
def asc_copy_l12l0b_trans(
    state: State,
    dst: Tensor,
    src: Tensor,
    index_id: Any,
    repeat: Any,
    src_stride: Any,
    dst_gap: Any,
    dst_frac_gap: Any,
    src_frac_gap: Any,
) -> State:
    """As `load_data_with_transpose` with `LoadData2dTransposeParamsV2`."""
    fields = params.LoadData2dTransposeParamsV2(index_id, repeat, src_stride, dst_gap, dst_frac_gap, src_frac_gap)
    return loads.load_data_with_transpose.forms[0](state, operand_in(state, "dst", dst, L0B), src, fields)


def _at(state: State, memory: str, address: Any, dtype: Any) -> Tensor:
    return Tensor(memory, dtype, 0, 0, state.setup.sizes[memory]).advanced(whole(address, f"{name_of(state)}: dst"))


def _l12bt(state: State, dst: Any, src: Tensor, size: Count) -> State:
    return _in_bytes(state, _at(state, BT, dst, operand_in(state, "src", src, L1).dtype), src, size)


def _l12bt_bursts(
    state: State, dst: Any, src: Tensor, conv_control: Any, n_burst: Any, len_burst: Any, source_gap: Any, dst_gap: Any
) -> State:
    dtype = operand_in(state, "src", src, L1).dtype
    table = _at(state, BT, dst, dtypes.float32 if constant_operand(state, "conv_control", conv_control) else dtype)
    fields = {"n_burst": n_burst, "len_burst": len_burst, "source_gap": source_gap, "dst_gap": dst_gap}
    return l1_copies.in_bursts(state, table, src, fields)


asc_copy_l12bt = Instruction(
    _l12bt,
    _l12bt_bursts,
    name="asc_copy_l12bt",
    doc="As `data_copy` from L1 to BT. `dst` is an address there, and `conv_control` widens to float32.",
    support=[products.INTO_BT],
    on_owner=True,
)


def _l12fb(state: State, dst: Any, src: Any, size: Count) -> State:
    dst, src = _words(state, dst, src, (FB, L1), dtypes.uint64)
    return _in_bytes(state, dst, src, size)


def _l12fb_bursts(
    state: State, dst: Any, src: Any, n_burst: Any, len_burst: Any, src_gap_size: Any, dst_gap_size: Any
) -> State:
    fields = {"n_burst": n_burst, "len_burst": len_burst, "src_gap_size": src_gap_size, "dst_gap_size": dst_gap_size}
    dst, src = _words(state, dst, src, (FB, L1), dtypes.uint64)
    return l1_copies.in_bursts(state, dst, src, fields)


asc_copy_l12fb = Instruction(
    _l12fb,
    _l12fb_bursts,
    name="asc_copy_l12fb",
    doc="As `data_copy` from L1 to FB.",
    support=[products.INTO_FB],
    on_owner=True,
)


def _product(m: Count, k: Count, n: Count, flag: Any, source: Any, init_val: Any, **named: Any) -> params.MmadParams:
    return params.MmadParams(m, n, k, unit_flag=flag, cmatrix_source=source, cmatrix_init_val=init_val, **named)


@instruction(support=[products.MMAD], on_owner=True)
def asc_mmad(
    state: State,
    c_matrix: Tensor,
    a_matrix: Tensor,
    b_matrix: Tensor,
    left_height: Count,
    n_dim: Count,
    right_width: Count,
    unit_flag: Any,
    gemv_or_align: Any,
    c_matrix_source: Any,
    c_matrix_init_val: Any,
) -> State:
    """As `mmad`, by m, k and n. `gemv_or_align` is `disable_gemv` on the 950, and else `k_direction_align`."""
    named = {"disable_gemv" if state.setup.chip.is_950 else "k_direction_align": gemv_or_align}
    fields = _product(left_height, n_dim, right_width, unit_flag, c_matrix_source, c_matrix_init_val, **named)
    return mmad.without_bias(state, c_matrix, a_matrix, b_matrix, fields)


@instruction(support=[products.MMAD_MX], on_owner=True)
def asc_mmad_mx(
    state: State,
    c_matrix: Tensor,
    a_matrix: Tensor,
    b_matrix: Tensor,
    left_height: Count,
    n_dim: Count,
    right_width: Count,
    unit_flag: Any,
    disable_gemv: Any,
    c_matrix_source: Any,
    c_matrix_init_val: Any,
) -> State:
    """As `mmad_mx`, by m, k and n."""
    start = c_matrix_source, c_matrix_init_val
    fields = _product(left_height, n_dim, right_width, unit_flag, *start, disable_gemv=disable_gemv)
    return mmad.scaled(state, c_matrix, a_matrix, b_matrix, fields)


@instruction(support=[products.MMAD_SPARSE], on_owner=True)
def asc_mmad_sparse(
    state: State,
    c: Tensor,
    a: Tensor,
    b: Tensor,
    m: Count,
    k: Count,
    n: Count,
    unit_flag: Any,
    c_matrix_source: Any,
    c_matrix_init_val: Any,
) -> State:
    """As `mmad_with_sparse`, by m, k and n."""
    fields = _product(m, k, n, unit_flag, c_matrix_source, c_matrix_init_val)
    return mmad.mmad_with_sparse.forms[0](state, c, a, b, fields)


@instruction(support=[products.SETTINGS])
def asc_set_l0c2gm_nz2nd(state: State, nd_num: Any, src_nd_stride: Any, dst_nd_stride: Any) -> State:
    """As `set_fixpipe_nz2nd_flag`."""
    return fixpipe.set_fixpipe_nz2nd_flag.forms[0](state, nd_num, src_nd_stride, dst_nd_stride)


@instruction(support=[products.SETTINGS])
def asc_set_l0c_copy_prequant(state: State, config: Any) -> State:
    """As `set_fix_pipe_pre_quant_flag`."""
    return fixpipe.set_fix_pipe_pre_quant_flag.forms[0](state, config)


@instruction(support=[products.SETTINGS])
def asc_set_l0c2gm_config(state: State, relu_pre: Any, quant_pre: Any, enable_unit_flag: Any) -> State:
    """As `set_fix_pipe_config`. `quant_pre` is the words' address in FB, in units of 128 bytes."""
    checks = Checks(state)
    place = checks.field("quant_pre", quant_pre, state.setup.sizes[FB] // ALIGNMENTS[FB] - 1)
    return configure(checks.state, QuantWords(True, place * ALIGNMENTS[FB]), checks.legal)


@_on_2201
def _l0c2gm(
    state: State,
    dst: Tensor,
    src: Tensor,
    n_size: Count,
    m_size: Count,
    dst_stride: Any,
    src_stride: Any,
    unit_flag_mode: Any,
    quant_pre: Any,
    relu_pre: Any,
    channel_split: Any,
    nz2nd_en: Any,
) -> State:
    operand_in(state, "dst", dst, "GM")
    if (mode := constant_operand(state, "quant_pre", quant_pre)) not in list(QuantModes):
        raise ContractError(f"{name_of(state)}: quant_pre is {mode}, which is none of the modes that are emulated.")
    how = QuantModes(mode), relu_pre, channel_split, nz2nd_en, unit_flag_mode
    return fixpipe.by_registers(
        state, dst, src, params.DataCopyCO12DstParams(n_size, m_size, dst_stride, src_stride, *how)
    )


@_on_950
def _l0c2gm_in_stages(
    state: State,
    dst: Tensor,
    src: Tensor,
    n_size: Count,
    m_size: Count,
    loop_dst_stride: Any,
    loop_src_stride: Any,
    l2_cache_ctl: Any,
    clip_relu_pre: Any,
    unit_flag_ctl: Any,
    quant_pre: Any,
    relu_pre: Any,
    split_en: Any,
    nz2nd_en: Any,
    quant_post: Any,
    relu_post: Any,
    clip_relu_post: Any,
    eltwise_op: Any,
    eltwise_antq_en: Any,
    c0_pad_en: Any,
    broadcast_en: Any,
    nz2dn_en: Any,
) -> State:
    _require_zero(state, clip_relu_pre=clip_relu_pre, quant_post=quant_post, relu_post=relu_post, nz2dn_en=nz2dn_en)
    _require_zero(state, clip_relu_post=clip_relu_post, eltwise_op=eltwise_op, eltwise_antq_en=eltwise_antq_en)
    _require_zero(state, c0_pad_en=c0_pad_en, broadcast_en=broadcast_en)
    how = unit_flag_ctl, quant_pre, relu_pre, split_en, nz2nd_en
    return _l0c2gm(state, dst, src, n_size, m_size, loop_dst_stride, loop_src_stride, *how)


asc_copy_l0c2gm = Instruction(
    _l0c2gm,
    _l0c2gm_in_stages,
    name="asc_copy_l0c2gm",
    doc="As `data_copy` with `DataCopyCO12DstParams`.",
    support=[products.COPY_OUT],
    on_owner=True,
)
