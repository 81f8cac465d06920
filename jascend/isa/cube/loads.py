"""LoadData and LoadDataWithTranspose, which move raw fractals and know nothing of the matrix that those make up."""

from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import BYTE, HALFWORD, Checks
from jascend.isa.cube import products
from jascend.isa.cube.moves import common_dtype, copy_matrices, operand_in, require_apart, transpose_packed
from jascend.isa.cube.multiply import beside
from jascend.isa.cube.params import (
    LoadData2DMxParams,
    LoadData2DParams,
    LoadData2DParamsV2,
    LoadData2dTransposeParams,
    LoadData2dTransposeParamsV2,
)
from jascend.isa.cube.patches import LoadData3DParamsV2, LoadData3DParamsV2Pro, load_patches
from jascend.isa.instruction import Instruction, instruction
from jascend.isa.operands import flag_operand, name_of, typed_operand
from jascend.machine.patterns.matrices import SIDE, Box, Matrices, Way
from jascend.machine.state import State
from jascend.machine.tensor import Tensor, plus, times
from jascend.support.errors import ContractError
from jascend.support.folding import Bool, Int, both, divide, either, negate, never, select, surely
from jascend.target.chips import BLOCK, L0A, L0A_MX, L0B, L0B_INDEX, L0B_MX, L1
from jascend.target.dtypes import PACKED, float8_e8m0fnu, uint8, uint16
from jascend.target.enums import PipeID

_FRACTALS_AT_ONCE = 8
_CANNOT_TRANSPOSE = Rule("out-of-range", "{op}: if_transpose is set, but {reason}. The call was dropped.")
_PIECES_MEET = Rule(
    "overlap",
    "{op}: with dst_gap {0} and dst_frac_gap {1}, fractals of different repeats land on one another. The call was "
    "dropped.",
)


def _c0(tensor: Tensor) -> int:
    return BLOCK // tensor.dtype.sizeof()


def _pipe(src: Tensor) -> PipeID:
    return PipeID.PIPE_MTE1 if src.is_local else PipeID.PIPE_MTE2


def _transposes(checks: Checks, flag: Any, src: Tensor, obstacle: str | None = None) -> Bool:
    state, obstacle = checks.state, obstacle if src.is_local else "only a load from L1 can transpose"
    transposes = flag_operand(state, "if_transpose", flag)
    if obstacle is None:
        return transposes
    # In an eager run, a flag that was a run-time value while staging is known too.
    if surely(transposes) and (state.setup.observer or state.setup.calls is None):
        raise ContractError(f"{name_of(state)}: if_transpose is set, but {obstacle}.")
    checks.refuse(_CANNOT_TRANSPOSE, transposes, reason=obstacle)
    return False


def _by_fractals(checks: Checks, dst: Tensor, src: Tensor, params: LoadData2DParams) -> None:
    from_gm_to_l0 = not src.is_local and dst.memory != L1
    (products.LOAD_FROM_GM if from_gm_to_l0 else products.LOAD).require(checks.state.setup.chip, dst.dtype)
    repeats, c0 = checks.field("repeat_times", params.repeat_times, BYTE), _c0(dst)
    start, stride, gap = (
        checks.field(name, vars(params)[name], HALFWORD) for name in ("start_index", "src_stride", "dst_gap")
    )
    descends = checks.field("addr_mode", params.addr_mode, int(dst.memory == L1)) == 1
    obstacle = None if c0 == SIDE else f"a fractal of {dst.dtype} is not square. Use load_data_with_transpose"
    transposes = _transposes(checks, params.if_transpose, src, obstacle)

    fractal, size, box = Matrices.nz(SIDE, c0, c0, SIDE), SIDE * c0, Box(_FRACTALS_AT_ONCE, SIDE, c0)
    target = fractal.repeated(repeats, (1 + gap) * size)
    source = fractal.repeated(repeats, select(descends, -stride, stride) * size)
    for layout, when in ((source, negate(transposes)), (source.transposed, transposes)):
        if not never(when):
            copy_matrices(checks, _pipe(src), dst, target, src[start * size], layout, box=box, when=when)


def _by_strips(checks: Checks, dst: Tensor, src: Tensor, params: LoadData2DParamsV2) -> None:
    products.LOAD_V2.require(checks.state.setup.chip, dst.dtype)
    if not src.is_local and dst.memory != L1:
        products.LOAD_FROM_GM.require(checks.state.setup.chip)
    fields, c0, is_packed = vars(params), _c0(dst), dst.dtype in PACKED
    m_step, k_step = (checks.field(name, fields[name], BYTE) for name in ("m_step", "k_step"))
    m_start, k_start, src_stride, dst_stride = (
        checks.field(name, fields[name], HALFWORD)
        for name in ("m_start_position", "k_start_position", "src_stride", "dst_stride")
    )
    transposes, rows, columns = _transposes(checks, params.if_transpose, src), SIDE * m_step, c0 * k_step
    checks.multiple("m_step", m_step, (1 + is_packed) * c0 // SIDE, both(transposes, k_step > 0))
    checks.multiple("k_step", k_step, SIDE // c0, both(transposes, m_step > 0))

    src = src[times(plus(times(k_start, src_stride), m_start), SIDE * c0)]
    source, height = Matrices.nz(rows, columns, c0, SIDE * src_stride), SIDE * dst_stride
    if not surely(transposes):
        target = Matrices.nz(select(transposes, 0, rows), columns, c0, height)
        require_apart(checks, dst, target)
        copy_matrices(checks, _pipe(src), dst, target, src, source, when=negate(transposes))
    if not never(transposes):
        sides = (2 * columns, rows // 2) if is_packed else (columns, rows)
        target = Matrices.nz(select(transposes, sides[0], 0), sides[1], c0, height)
        require_apart(checks, dst, target)
        _transpose(checks, dst, target, src, source)


def _transpose(
    checks: Checks, dst: Tensor, target: Matrices, src: Tensor, source: Matrices, box: Box | None = None
) -> None:
    if dst.dtype in PACKED:
        transpose_packed(checks, PipeID.PIPE_MTE1, dst, target, src, source)
    else:
        copy_matrices(checks, PipeID.PIPE_MTE1, dst, target, src, source.transposed, box=box)


def load_2d(state: State, dst: Tensor, src: Tensor, params: LoadData2DParams | LoadData2DParamsV2) -> State:
    src, checks = operand_in(state, "src", src, L1, "GM"), Checks(state)
    dst = operand_in(state, "dst", dst, *((L0A, L0B) if src.is_local else (L1, L0A, L0B)))
    common_dtype(state, dst, src)
    if isinstance(params, LoadData2DParamsV2):
        _by_strips(checks, dst, src, params)
    else:
        wanted = "an asc.LoadData2DParams, LoadData2DParamsV2, LoadData3DParamsV2 or LoadData3DParamsV2Pro"
        _by_fractals(checks, dst, src, typed_operand(state, "params", params, LoadData2DParams, wanted))
    return checks.state


def _patches(
    state: State, dst: Tensor, src: Tensor, params: LoadData3DParamsV2 | LoadData3DParamsV2Pro, config: Any = None
) -> State:
    return load_patches(state, dst, src, params, config)


def scale_pairs(state: State, role: str, scales: Tensor) -> Tensor:
    """The scales of two runs along k stay together in every layout, so they move as one element."""
    if scales.dtype != float8_e8m0fnu:
        raise ContractError(f"{name_of(state)}: {role} must be {float8_e8m0fnu}, not {scales.dtype}.")
    return scales.replace(dtype=uint16)


def scale_fields(checks: Checks, params: LoadData2DMxParams) -> list[Int]:
    fields = vars(typed_operand(checks.state, "mx_params", params, LoadData2DMxParams))
    return [checks.field(name, value, BYTE if name.endswith("step") else HALFWORD) for name, value in fields.items()]


def load_scales(checks: Checks, dst: Tensor, src: Tensor, fields: list[Int]) -> None:
    """Both tensors hold pairs of scales."""
    x, y, rows, pairs, src_stride, dst_stride = fields
    target, source = (Matrices.nz(pairs, SIDE * rows, SIDE, stride) for stride in (dst_stride, src_stride))
    require_apart(checks, dst, target)
    copy_matrices(checks, PipeID.PIPE_MTE1, dst, target, src[times(plus(times(x, src_stride), y), SIDE)], source)


def _with_scales(
    state: State, dst: Tensor, src: Tensor, src_mx: Tensor, params: LoadData2DParamsV2, mx_params: LoadData2DMxParams
) -> State:
    dst, src, checks = operand_in(state, "dst", dst, L0A, L0B), operand_in(state, "src", src, L1), Checks(state)
    products.LOAD_MX.require(state.setup.chip, common_dtype(state, dst, src))
    pairs = scale_pairs(state, "src_mx", operand_in(state, "src_mx", src_mx, L1))
    fields = scale_fields(checks, mx_params)
    _by_strips(checks, dst, src, typed_operand(state, "params", params, LoadData2DParamsV2))
    load_scales(checks, beside(state, dst, L0A_MX if dst.memory == L0A else L0B_MX, uint16), pairs, fields)
    return checks.state


load_data = Instruction(
    load_2d,
    _patches,
    _with_scales,
    name="load_data",
    doc="Ascend C `LoadData`: move fractals from L1 to L0A or L0B, transposed if need be, or from GM to any of them. "
    "The 3D structs lay out the patches of a feature map, and `src_mx` has the scales for `mmad_mx`.",
    support=[
        products.LOAD,
        products.LOAD_FROM_GM,
        products.LOAD_V2,
        products.PATCHES_A,
        products.PATCHES_B,
        products.LOAD_MX,
    ],
    on_owner=True,
)


@instruction(support=[products.LOAD_SPARSE], on_owner=True)
def load_data_with_sparse(
    state: State, dst: Tensor, src: Tensor, idx: Tensor, load_data_params: LoadData2DParams
) -> State:
    """Ascend C `LoadDataWithSparse`: move adjacent fractals of a 4:2 sparse B to L0B, with 128 bytes of index each."""
    dst, src, checks = operand_in(state, "dst", dst, L0B), operand_in(state, "src", src, L1), Checks(state)
    products.LOAD_SPARSE.require(state.setup.chip, common_dtype(state, dst, src))
    if operand_in(state, "idx", idx, L1).dtype != uint8:
        raise ContractError(f"{name_of(state)}: idx must be uint8, not {idx.dtype}.")
    params = typed_operand(state, "load_data_params", load_data_params, LoadData2DParams)
    start = checks.field("start_index", params.start_index, HALFWORD)
    repeats = checks.field("repeat_times", params.repeat_times, BYTE)
    for target, source, blocks in ((dst, src, SIDE), (beside(state, dst, L0B_INDEX, uint8), idx, SIDE // 4)):
        layout = Matrices.nz(repeats * blocks, BLOCK, BLOCK, 0)
        copy_matrices(checks, PipeID.PIPE_MTE1, target, layout, source[start * blocks * BLOCK], layout)
    return checks.state


@instruction(support=[products.TRANSPOSE_A, products.TRANSPOSE_B, products.TRANSPOSE_V2], on_owner=True)
def load_data_with_transpose(
    state: State, dst: Tensor, src: Tensor, params: LoadData2dTransposeParams | LoadData2dTransposeParamsV2
) -> State:
    """Ascend C `LoadDataWithTranspose`: transpose squares of one, two or four fractals from L1 into L0A or L0B."""
    dst, src, checks = operand_in(state, "dst", dst, L0A, L0B), operand_in(state, "src", src, L1), Checks(state)
    chip, dtype, c0 = state.setup.chip, common_dtype(state, dst, src), _c0(dst)
    (products.TRANSPOSE_A if dst.memory == L0A else products.TRANSPOSE_B).require(chip, dtype)
    if counts_fractals := isinstance(params, LoadData2dTransposeParamsV2):
        products.TRANSPOSE_V2.require(chip)
        if dtype.sizeof() == 4:
            raise ContractError(
                f"{name_of(state)}: {dtype} with LoadData2dTransposeParamsV2 is not emulated, as the vendor does not "
                "give the order of its fractals. Use load_data with LoadData2DParamsV2."
            )
    else:
        typed_operand(state, "params", params, LoadData2dTransposeParams)
    fields, repeats = {"src_frac_gap": 0} | vars(params), checks.field("repeat_times", params.repeat_times, BYTE)
    start, stride, gap, dst_frac_gap, src_frac_gap = (
        checks.field(name, fields[name], HALFWORD)
        for name in ("start_index", "src_stride", "dst_gap", "dst_frac_gap", "src_frac_gap")
    )
    descends = checks.field("addr_mode", params.addr_mode, 1) == 1

    rows, columns, size = max(SIDE, c0 * (1 + (dtype in PACKED))), max(SIDE, c0), SIDE * c0
    pieces = rows * columns // size
    unit = size if counts_fractals else pieces * size
    checks.refuse(_PIECES_MEET, _pieces_meet(pieces, repeats, 1 + gap, 1 + dst_frac_gap), gap, dst_frac_gap)

    def squares(frac_gap: Int, stride: Int) -> Matrices:
        leap = (1 + frac_gap) * size
        return Matrices(Way(rows, c0, SIDE, leap), Way(columns, 1, c0, leap), repeats, stride)

    target, source = (
        squares(dst_frac_gap, (1 + gap) * size),
        squares(src_frac_gap, select(descends, -unit, unit) * stride),
    )
    _transpose(checks, dst, target, src[start * unit], source, Box(_FRACTALS_AT_ONCE // 2, rows, c0))
    return checks.state


def _pieces_meet(pieces: int, repeats: Int, repeat_pitch: Int, piece_pitch: Int) -> Bool:
    """Whether a later piece of one repeat lies where an earlier piece of another does."""
    distances = [apart * piece_pitch for apart in range(1, pieces)]
    laters = [divide(distance, repeat_pitch) for distance in distances]
    return either(*(both(n * repeat_pitch == d, n < repeats) for n, d in zip(laters, distances, strict=True)))
