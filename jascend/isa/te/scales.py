"""The copies of MX scales. Those of A lie in ZZ, and those of B in NN, which is ZZ of their transpose."""

from jascend.isa.checks import BYTE, Checks
from jascend.isa.cube.loads import scale_pairs
from jascend.isa.cube.moves import copy_matrices, require_apart
from jascend.isa.te.operands import LaidOut, Matrix, checked, matrix_of
from jascend.machine.layouts import PAIR
from jascend.machine.patterns.matrices import SIDE, Matrices, round_up
from jascend.support.folding import Int, floor_div
from jascend.target.chips import BLOCK, L0A_MX
from jascend.target.enums import PipeID

_SOURCES = {"ZZ": "ScaleAND ScaleADN ZZ", "NN": "ScaleBND ScaleBDN NN"}


def _in_pairs(checks: Checks, role: str, tensor: LaidOut, patterns: str) -> Matrix:
    matrix = checked(checks, role, matrix_of(checks.state, role, tensor, patterns))
    return matrix._replace(view=scale_pairs(checks.state, role, matrix.view))


def _laid(matrix: Matrix, lines: Int, pairs: Int, batch: Int) -> Matrices:
    """With a row for each pair along k, fractals of scales are NZ of 16-bit elements."""
    pitch = floor_div(matrix.pitch, PAIR)
    if matrix.pattern.is_fractal:
        layout = Matrices.nz(pairs, round_up(lines, SIDE), SIDE, floor_div(matrix.pitch, BLOCK))
    elif matrix.pattern.is_in_pairs:
        layout = Matrices.nd(pairs, lines, pitch)
    else:
        layout = Matrices.nd(lines, pairs, pitch).transposed
    return layout.repeated(batch, floor_div(matrix.batch_pitch, PAIR))


def into_l1(checks: Checks, dst: LaidOut, src: LaidOut) -> None:
    """The source's shape says how much moves."""
    target = _in_pairs(checks, "dst", dst, " ".join(_SOURCES))
    source = _in_pairs(checks, "src", src, _SOURCES[target.pattern.name])
    checks.multiple("the stride of src", source.pitch, PAIR)
    write, read = (_laid(own, source.lines, floor_div(source.length, PAIR), source.batch) for own in (target, source))
    require_apart(checks, target.view, write)
    copy_matrices(checks, PipeID.PIPE_MTE2, target.view, write, source.view, read, zero_fill=True)


def into_l0(checks: Checks, dst: LaidOut, src: LaidOut) -> None:
    """The destination's shape says how many fractals move. They adjoin there, whatever its stride."""
    pattern, axis = ("ZZ", "m") if dst.memory == L0A_MX else ("NN", "n")
    target, source = _in_pairs(checks, "dst", dst, pattern), _in_pairs(checks, "src", src, pattern)
    lines = SIDE * checks.field(f"the number of fractals along {axis}", floor_div(target.lines, SIDE), BYTE)
    pairs = checks.field("the number of fractals along k", target.groups, BYTE)
    write, read = (_laid(own, lines, pairs, target.batch) for own in (target._replace(pitch=pairs * BLOCK), source))
    require_apart(checks, target.view, write)
    copy_matrices(checks, PipeID.PIPE_MTE1, target.view, write, source.view, read)
