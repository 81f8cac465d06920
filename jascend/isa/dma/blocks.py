"""Copies of whole 32-byte blocks: by count, and in bursts with gaps between them."""

from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import Checks
from jascend.isa.dma import products
from jascend.isa.dma.routes import Route
from jascend.isa.instruction import Count
from jascend.machine.patterns.rows import Axis
from jascend.machine.state import State
from jascend.sanitizer.row_overlap import bursts_meet
from jascend.support.errors import is_misaligned
from jascend.support.folding import Int, both, either
from jascend.target.chips import BLOCK
from jascend.target.enums import PipeID

MOST_BURSTS, MOST_BLOCKS = 4095, 65535
_TRUNCATED = Rule(
    "truncated-copy",
    "{op} dropped the last {0} of {1} {things}: {2} bytes were asked for and {3} moved, because DataCopy moves whole "
    "32-byte blocks. Choose a count that is a multiple of {per_block}; on the chip, DataCopyPad (data_copy_pad) moves "
    "such a tail.",
    "warning",
    lambda count, *_, size, per_block, **__: (count % per_block, count, count * size, count * size // BLOCK * BLOCK),
)
_EMPTY = Rule(
    "out-of-range",
    "{op}: there are {0} bursts of length {1}, and this chip does not promise that an empty copy does nothing. "
    "Nothing was moved. Skip the call instead.",
    "warning",
)
_OPERANDS_MEET = Rule(
    "overlap",
    "{op}: dst, from byte {0} of UB, overlaps src, from byte {1}, which the hardware leaves undefined. The call was "
    "dropped. Copy through a third buffer.",
)


def by_count(state: State, route: Route, count: Count, name: str = "count", size: int | None = None) -> State:
    """`size` is the bytes that `count` counts in, if those are not the route's elements."""
    things, size = ("bytes", size) if size else (f"{route.dst.dtype} elements", route.size)
    checks, per_block = Checks(state), BLOCK // size
    asked = checks.field(name, count.quoted, (MOST_BLOCKS + 1) * per_block - 1)
    checks.warn(_TRUNCATED, is_misaligned(asked, per_block), asked, things=things, size=size, per_block=per_block)
    return _send(checks, route, 1, (asked & -per_block) * size, 0, 0, count.most and count.most * size)


def burst_fields(checks: Checks, fields: dict[str, Any]) -> list[Int]:
    limits = MOST_BURSTS, MOST_BLOCKS, MOST_BLOCKS, MOST_BLOCKS
    return [checks.field(*field, limit) for field, limit in zip(fields.items(), limits, strict=True)]


def in_bursts(state: State, route: Route, fields: dict[str, Any]) -> State:
    """`fields` names the number of bursts, their length, and the gaps in the source and in the destination."""
    checks = Checks(state)
    count, length, *gaps = burst_fields(checks, fields)
    note_empty(checks, count, length)
    return _send(checks, route, count, length * BLOCK, *((length + gap) * BLOCK for gap in gaps))


def note_empty(checks: Checks, count: Int, length: Int) -> None:
    if checks.state.setup.chip.product not in products.WITH_C_API:
        checks.warn(_EMPTY, either(count == 0, length == 0), count, length)


def _send(
    checks: Checks, route: Route, count: Int, length: Int, src_pitch: Int, dst_pitch: Int, most: int | None = None
) -> State:
    busy = both(count > 0, length > 0)
    route, dst, src = route.opened(checks, busy), Axis(count, dst_pitch), Axis(count, src_pitch)
    if route.pipe == PipeID.PIPE_V:
        starts = route.dst.address, route.src.address
        differ = either(starts[0] != starts[1], both(count > 1, dst_pitch != src_pitch))
        meet = bursts_meet(both(busy, differ), starts[0], dst, starts[1], src, length)
        checks.refuse(_OPERANDS_MEET, meet, *starts)
    elif route.loops[0]:
        route.check_apart(checks, length, (dst,))
    route.send(checks, length, (dst,), (src,), most)
    return checks.state
