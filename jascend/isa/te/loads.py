"""The copies that feed the cube unit. As on the chip, c0 comes from the dtype, whatever a layout was made for."""

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import Checks
from jascend.isa.cube.moves import copy_matrices, copy_rows, require_apart, transpose_packed
from jascend.isa.cube.tables import load_table, require_table_types
from jascend.isa.operands import name_of
from jascend.isa.support import Support
from jascend.isa.te.operands import LaidOut, Matrix, checked, matrix_of
from jascend.machine.layouts import c0_of
from jascend.machine.patterns.matrices import SIDE, Matrices, round_up
from jascend.machine.patterns.rows import Axis
from jascend.machine.tensor import times
from jascend.support.errors import ContractError, is_misaligned
from jascend.support.folding import Int, both, floor_div
from jascend.target import dtypes
from jascend.target.chips import ALIGNMENTS, ASCEND_950, BLOCK, KB, L0A
from jascend.target.enums import PipeID

_NARROW = "i8 u8 i16 u16 f16 bf16 i32 u32 f32 e4m3 e5m2 hif8"
_AS_IT_IS = Support.of("te's copy from GM to L1", (ASCEND_950, f"{_NARROW} e2m1 e1m2 i64 u64"))
_INTO_FRACTALS = Support.of("te's copy from ND to NZ or from DN to ZN", (ASCEND_950, f"{_NARROW} e2m1 e1m2"))
ACROSS = Support.of("te's copy from DN to NZ or from ND to ZN", (ASCEND_950, _NARROW))
_INTO_L0 = _INTO_FRACTALS.named("te's copy from L1 to L0A and L0B")
_SOURCES = {"ND": "ND", "NZ": "ND DN NZ", "ZN": "ND DN ZN"}
_MOST_IN_BATCH, _MOST_STEPS, _MOST_TABLE_BYTES = 4095, 255, 4 * KB

_RAGGED_TRANSPOSE = Rule(
    "misaligned", "{op}: {axis} is {0} in dst, but to transpose {dtype} it must be a multiple of {step}.", "warning"
)
_ODD_SIZE = Rule(
    "misaligned",
    "{op}: a row has {0} bytes in {memory}, which is not a multiple of {step}. It was rounded up to {1}.",
    "warning",
)
_TOO_LARGE = Rule(
    "out-of-range",
    "{op} would put {0} bytes into {memory}, but one call moves at most {limit}. The call was dropped. Split it.",
)


def require_dtype(checks: Checks, support: Support, dst: LaidOut, src: LaidOut) -> None:
    if dst.dtype != src.dtype:
        raise ContractError(f"{name_of(checks.state)}: dst is {dst.dtype} but src is {src.dtype}. Give both one dtype.")
    support.require(checks.state.setup.chip, src.dtype)


def _elements(matrix: Matrix, numbers: Int) -> Int:
    """An element of a 4-bit type is a byte."""
    return floor_div(numbers, 2 if matrix.view.dtype in dtypes.PACKED else 1)


def _bytes(matrix: Matrix, numbers: Int) -> Int:
    return times(_elements(matrix, numbers), matrix.view.dtype.sizeof())


def _strips(matrix: Matrix, lines: Int, length: Int, batch: Int, unit: int = 1) -> Matrices:
    """So many lines and numbers of a fractal operand, whose pitch the hardware takes in units of so many lines."""
    c0 = BLOCK // matrix.view.dtype.sizeof()
    height = floor_div(_elements(matrix, matrix.pitch), c0) & -unit
    strips = Matrices.nz(lines, _elements(matrix, length), c0, height)
    return strips.repeated(batch, _elements(matrix, matrix.batch_pitch) & -c0)


def into_l1(checks: Checks, dst: LaidOut, src: LaidOut) -> None:
    """The source's shape says how much moves."""
    target = matrix_of(checks.state, "dst", dst, " ".join(_SOURCES))
    source = matrix_of(checks.state, "src", src, _SOURCES[target.pattern.name])
    is_across = source.pattern.is_by_columns != target.pattern.is_by_columns
    support = _AS_IT_IS if source.pattern is target.pattern else ACROSS if is_across else _INTO_FRACTALS
    require_dtype(checks, support, dst, src)
    target, source = checked(checks, "dst", target), checked(checks, "src", source)
    batch, c0 = checks.field("the batch of src", source.batch, _MOST_IN_BATCH), c0_of(dst.dtype)
    if source.pattern is target.pattern:
        _as_it_is(checks, target, source, batch)
        return
    read = Matrices.nd(source.lines, _elements(source, source.length), _elements(source, source.pitch))
    read = (read.transposed if is_across else read).repeated(batch, _elements(source, source.batch_pitch))
    length = source.lines if is_across else source.length
    write = _strips(target, read.rows.size, round_up(length, c0), batch)
    require_apart(checks, target.view, write)
    copy_matrices(checks, PipeID.PIPE_MTE2, target.view, write, source.view, read, zero_fill=True)


def _as_it_is(checks: Checks, target: Matrix, source: Matrix, batch: Int) -> None:
    """A burst is a row, or a whole strip of fractals."""
    bursts, length, size = source.lines, source.length, source.view.dtype.sizeof()
    if source.pattern.is_fractal:
        bursts, length = source.groups, times(source.lines, c0_of(source.view.dtype))
    whole = times(bursts, length)
    for name, count, pitch, dense in (("", bursts, target.pitch, length), ("batch ", batch, target.batch_pitch, whole)):
        has_gaps = both(count > 1, pitch != dense, whole > 0)
        checks.multiple(f"the {name}stride of dst in bytes", _bytes(target, pitch), BLOCK, has_gaps)
    run = _elements(source, length)
    written = Matrices.nd(bursts, run, _elements(target, target.pitch))
    require_apart(checks, target.view, written.repeated(batch, _elements(target, target.batch_pitch)))

    def axes(matrix: Matrix) -> tuple[Axis, ...]:
        outer = Axis(bursts, _bytes(matrix, matrix.pitch)), Axis(batch, _bytes(matrix, matrix.batch_pitch))
        return Axis(run, size, is_dense=True), *outer

    copy_rows(checks, PipeID.PIPE_MTE2, target.view, axes(target), source.view, axes(source))


def into_l0(checks: Checks, dst: LaidOut, src: LaidOut) -> None:
    """The destination's shape says how many fractals move. A line runs along k in both L0A and L0B."""
    target = matrix_of(checks.state, "dst", dst, "NZ" if dst.memory == L0A else "ZN")
    source = matrix_of(checks.state, "src", src, "NZ ZN")
    require_dtype(checks, _INTO_L0, dst, src)
    target, source = checked(checks, "dst", target), checked(checks, "src", source)
    axis, c0, lines = "m" if dst.memory == L0A else "n", c0_of(dst.dtype), target.lines
    checks.field(f"the number of fractals along {axis}", floor_div(lines, SIDE), _MOST_STEPS)
    checks.field("the number of fractals along k", target.groups, _MOST_STEPS)
    if source.pattern is target.pattern:
        write, read = (
            _strips(matrix, lines, times(target.groups, c0), target.batch, SIDE) for matrix in (target, source)
        )
        require_apart(checks, target.view, write)
        copy_matrices(checks, PipeID.PIPE_MTE1, target.view, write, source.view, read)
        return

    # The hardware transposes squares, whose side is 16 or c0, whichever is longer.
    depth, ragged = (source.lines, target.length) if c0 <= SIDE else (target.length, lines)
    side, is_busy = max(c0, SIDE), both(lines > 0, depth > 0)
    if c0 != SIDE:
        labels = {"axis": "k" if c0 < SIDE else axis, "dtype": str(dst.dtype), "step": side}
        checks.warn(_RAGGED_TRANSPOSE, both(is_busy, is_misaligned(ragged, side)), ragged, **labels)
    write, read = _strips(target, lines, depth, target.batch, SIDE), _strips(source, depth, lines, target.batch, SIDE)
    require_apart(checks, target.view, write)
    if dst.dtype in dtypes.PACKED:
        transpose_packed(checks, PipeID.PIPE_MTE1, target.view, write, source.view, read)
    else:
        copy_matrices(checks, PipeID.PIPE_MTE1, target.view, write, source.view, read.transposed)


def into_table(checks: Checks, dst: LaidOut, src: LaidOut) -> None:
    """The source's shape says how much moves to BT or FB. In a batch, each matrix is taken as one row."""
    target, source = (matrix_of(checks.state, role, tensor, "ND") for role, tensor in (("dst", dst), ("src", src)))
    require_table_types(checks.state.setup.chip, dst, src)
    target, source = checked(checks, "dst", target), checked(checks, "src", source)
    rows, length, pitches = source.lines, source.length, (target.pitch, source.pitch)
    if src.layout._is_batched:
        rows, length, pitches = source.batch, times(rows, length), (target.batch_pitch, source.batch_pitch)
    size, step = dst.dtype.sizeof(), ALIGNMENTS[dst.memory]
    rounded = round_up(length, step // size)
    total = times(times(rows, rounded), size)
    checks.refuse(_TOO_LARGE, total > _MOST_TABLE_BYTES, total, memory=dst.memory, limit=_MOST_TABLE_BYTES)
    for role, tensor, pitch in zip(("dst", "src"), (dst, src), pitches, strict=True):
        stride = times(pitch, tensor.dtype.sizeof())
        checks.multiple(f"the stride of {role} in bytes", stride, ALIGNMENTS[tensor.memory], both(rows > 1, length > 0))
    require_apart(checks, target.view, Matrices.nd(rows, rounded, pitches[0]))
    is_odd, sizes = both(rows > 0, rounded != length), (times(length, size), times(rounded, size))
    checks.warn(_ODD_SIZE, is_odd, *sizes, memory=dst.memory, step=step)
    load_table(checks, target.view, source.view, rounded, rows, *pitches)
