"""The way of a block from GM through L1 and L0 to the cube, and out again. Sizes and strides count elements."""

import enum
from typing import Any

from jascend.isa.checks import Checks
from jascend.isa.cube.box_products import Encoding
from jascend.isa.cube.copy_out import copy_out
from jascend.isa.cube.moves import copy_matrices, transpose_packed
from jascend.isa.cube.multiply import TILES_IN_ORDER, multiply
from jascend.isa.cube.params import CO2Layout
from jascend.isa.cube.quantization import QuantModes
from jascend.isa.cube.tables import load_table, stage_words, words_in_fb
from jascend.isa.instruction import Count, Instruction
from jascend.isa.matmul import flags
from jascend.isa.sync_effects import order, receive, send
from jascend.machine.patterns.matrices import SIDE, Matrices
from jascend.machine.settings import Atomic
from jascend.machine.shadows import FIX, MTE1, MTE2, MTE3, M, V
from jascend.machine.state import State
from jascend.machine.tensor import Tensor
from jascend.support.folding import Bool, Int, floor_div, negate, select
from jascend.target.chips import BLOCK, BT, L0A
from jascend.target.dtypes import PACKED


class Storage(enum.Enum):
    """How a matrix lies: row by row, column by column, or in strips."""

    ND, DN, NZ = range(3)


def _fetch(state: State, dst: Tensor, src: Tensor, source: Matrices, height: Int, width: Int) -> State:
    checks, target = Checks(state), Matrices.nz(height, width, BLOCK // dst.dtype.sizeof(), height)
    copy_matrices(checks, flags.fetch_pipe(state), dst, target, src, source, zero_fill=True)
    return checks.state


@Instruction
def matmul_fetch(
    state: State,
    dst: Tensor,
    src: Tensor,
    storage: Storage,
    size: tuple[Int, Int],
    pitch: Int,
    padded: tuple[Int, Int],
    side: int,
    slot: Int,
) -> State:
    """Brings a panel to L1 as NZ, once its slot is free. Zeros fill it up to its `padded` rows and columns."""
    rows, columns = size
    if storage is Storage.NZ:
        source = Matrices.nz(rows, columns, BLOCK // src.dtype.sizeof(), pitch)
    else:
        source = Matrices.nd(*size, pitch) if storage is Storage.ND else Matrices.nd(columns, rows, pitch).transposed
    state = receive(state, flags.FREE_IN_L1[side], slot, flags.fetch_clock(state))
    return _fetch(state, dst, src, source, *padded)


@Instruction
def matmul_load(
    state: State,
    dst: Tensor,
    src: Tensor,
    size: tuple[Int, Int] | None,
    height: Int,
    padded: tuple[Int, Int],
    transposes: bool,
    side: int,
    slot: Int,
    half: Int,
) -> State:
    """Moves a block to its half of L0. `padded` is its shape there, and `size` that in L1 if zeros must fill it up."""
    checks = Checks(flags.after_fetches(receive(state, flags.FREE, flags.L0_HALF + half, MTE1), MTE1))
    (rows, columns), c0 = padded, BLOCK // dst.dtype.sizeof()
    is_zz = dst.memory == L0A and not state.setup.chip.is_950
    target = Matrices.zz(rows, columns, c0, columns) if is_zz else Matrices.nz(rows, columns, c0, rows)
    if transposes and dst.dtype in PACKED:
        transpose_packed(checks, MTE1, dst, target, src, Matrices.nz(2 * columns, floor_div(rows, 2), c0, height))
    else:
        in_l1 = size or ((columns, rows) if transposes else padded)
        source = Matrices.nz(*in_l1, c0, height)
        source = source.transposed if transposes else source
        copy_matrices(checks, MTE1, dst, target, src, source, zero_fill=size is not None)
    return send(checks.state, flags.FREE_IN_L1[side], slot, MTE1)


@Instruction
def matmul_fetch_row(state: State, dst: Tensor, src: Tensor, count: Int, padded: Int, is_bias: bool) -> State:
    """Brings the biases or the quantisation words of a tile's columns to L1."""
    if is_bias:
        state = receive(state, flags.FREE, flags.BIAS_SLOT, flags.fetch_clock(state))
    else:
        state = flags.before_fetches(state, FIX)
    return _fetch(state, dst, src, Matrices.nd(1, count, count), 1, padded)


@Instruction
def matmul_load_bias(state: State, dst: Tensor, src: Tensor, count: Int) -> State:
    checks = Checks(flags.after_fetches(receive(state, flags.FREE, flags.BIAS_TABLE, MTE1), MTE1))
    load_table(checks, dst, src, count)
    return send(checks.state, flags.FREE, flags.BIAS_SLOT, MTE1)


@Instruction
def matmul_mmad(
    state: State,
    dst: Tensor,
    a: Tensor,
    b: Tensor,
    m: Count,
    n: Count,
    k: Count,
    encoding: Encoding,
    accumulates: Bool,
    adds_bias: Bool | None,
    is_last: Bool | None,
    half: Int,
    dst_half: Int,
) -> State:
    """`adds_bias` is None if there never is one, and `is_last` if flags order the pipes, and not the unit flag."""
    is_small = floor_div(m.value, SIDE) * floor_div(n.value, SIDE) < TILES_IN_ORDER
    state = order(order(state, MTE1, M), M, M, is_small)
    if is_last is None:
        state = receive(state, flags.FREE, flags.L0C_HALF + dst_half, M, negate(accumulates))
    checks, bias = Checks(state), None if adds_bias is None else Tensor(BT, dst.dtype, 0, 0, state.setup.sizes[BT])
    multiply(
        *(checks, dst, a, b, bias, m.value, n.value, k.value),
        accumulate=accumulates,
        use_bias=adds_bias is not None and adds_bias,
        gemv=False,
        unit_flag=0 if is_last is None else select(is_last, 3, 2),
        most=(m.most, n.most, k.most),
        encoding=encoding,
    )
    state = send(checks.state, flags.FREE, flags.L0_HALF + half, M)
    return state if adds_bias is None else send(state, flags.FREE, flags.BIAS_TABLE, M, adds_bias)


@Instruction
def matmul_fixpipe(
    state: State,
    dst: Tensor,
    src: Tensor,
    m: Count,
    n: Count,
    height: Int,
    stride: Int,
    layout: CO2Layout,
    mode: QuantModes,
    quant: Any,
    relu: bool,
    channel_split: bool,
    has_unit_flag: bool,
    may_be_atomic: bool,
    half: Int,
) -> State:
    """Writes a tile of `height` rows out of L0C. `quant` is a word, or a tensor in L1 with one for each column."""
    state, settings = order(state, M, FIX), state.core.settings
    if is_client := state.setup.is_client:
        for source in (MTE3, *[MTE2] * dst.is_local, *[V] * dst.in_ub):
            state = order(state, source, FIX)
    if is_client and not may_be_atomic:
        # The mode of the vector core is not that of the cube.
        state = _with_settings(state, {name: own for name, own in settings.items() if name != Atomic.__name__})
    checks = Checks(flags.after_fetches(state, FIX) if isinstance(quant, Tensor) else state)
    if isinstance(quant, Tensor):
        stage_words(checks, quant, n.value, words_in_fb(state).get_size())
    copy_out(
        *(checks, dst, src, m.value, n.value),
        src_stride=height * SIDE,
        dst_stride=stride,
        layout=layout,
        mode=mode,
        quant=quant,
        relu=relu,
        channel_split=channel_split,
        unit_flag=3 * has_unit_flag,
        most=(1, m.most, n.most),
    )
    return send(_with_settings(checks.state, settings), flags.FREE, flags.L0C_HALF + half, FIX)


def _with_settings(state: State, settings: dict[str, Any]) -> State:
    return state.replace(core=state.core.replace(settings=settings))
