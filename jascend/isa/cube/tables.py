"""Filling the two tables from L1: biases go to BT, and quantisation words to FB."""

from typing import Any

from jascend.isa.checks import Checks
from jascend.isa.cube import products
from jascend.isa.cube.moves import access_to, carry_out, require_capacity
from jascend.isa.support import Conversion
from jascend.isa.sync_effects import order
from jascend.machine.access import Description
from jascend.machine.patterns.rows import Axis, Rows, nested
from jascend.machine.state import State
from jascend.machine.tensor import Tensor, times
from jascend.numerics import casts
from jascend.support.folding import Bool, Int, both, known, maximum, minimum, never, select
from jascend.target import dtypes
from jascend.target.chips import BLOCK, BT, FB, Chip
from jascend.target.enums import PipeID, RoundMode


def require_table_types(chip: Chip, dst: Tensor, src: Tensor) -> None:
    (products.INTO_BT if dst.memory == BT else products.INTO_FB).require(chip, Conversion(src.dtype, dst.dtype))


def load_table(
    checks: Checks,
    dst: Tensor,
    src: Tensor,
    length: Int,
    rows: Int = 1,
    dst_stride: Int = 0,
    src_stride: Int = 0,
    *,
    follows_pipe: Bool = None,
) -> None:
    """Copies `rows` runs of `length` elements from L1 to BT on MTE1, or to FB on FIX. Strides count elements too.

    It checks the pair of types, both addresses and the table's size, and widens 16-bit floats exactly. The caller
    sees to it that `length` is whole blocks of the source.
    """
    require_table_types(checks.state.setup.chip, dst, src)
    require_capacity(checks, "dst", dst, times(rows, length))

    def axes(tensor: Tensor, stride: Int) -> tuple[Axis, ...]:
        size = tensor.dtype.sizeof()
        return nested(Axis(length, size, is_dense=True), Axis(rows, times(stride, size)))

    write, read = access_to("dst", dst, axes(dst, dst_stride)), access_to("src", src, axes(src, src_stride))
    pipe, pattern = PipeID.PIPE_MTE1 if dst.memory == BT else PipeID.PIPE_FIX, Rows.of(write.layout, is_short=True)
    description = Description(pipe, pattern, (read,), (write,), follows_pipe=follows_pipe)
    if src.dtype != dst.dtype:
        work, limit = pattern.work([])[1], checks.state.setup.sizes[BT] // BLOCK
        description = description.replace(compute=_widen, most=minimum(work, limit) if known(work) else limit)
    carry_out(checks, description)


def _widen(values: Any) -> Any:
    return casts.convert(values, dtypes.from_numpy(values.dtype), dtypes.float32, RoundMode.CAST_NONE)


def words_in_fb(state: State) -> Tensor:
    return Tensor(FB, dtypes.uint64, 0, 0, state.setup.sizes[FB])


def stage_words(checks: Checks, words: Tensor, count: Int, part: Int) -> None:
    """The library takes words through FB from its start on, `part` at a time, with a barrier on FIX after each load.

    Only what stays in FB is loaded here: the last part, and the one before, which a short last part leaves in place.
    """
    table, last = words_in_fb(checks.state), maximum(count - 1, 0) & -part
    if not never(last > 0):
        load_table(checks, table, words[last - part], select(last > 0, part, 0), follows_pipe=True)
    load_table(checks, table, words[last], count - last, follows_pipe=True)
    checks.state = order(checks.state, PipeID.PIPE_FIX, PipeID.PIPE_FIX, both(checks.legal, count > 0))
