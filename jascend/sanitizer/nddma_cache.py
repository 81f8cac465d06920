"""NDDMA reads GM through a cache of its own, which does not notice what other cores write."""

from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.machine.reporting import report
from jascend.machine.shadows import Column
from jascend.machine.state import State
from jascend.sanitizer.access_epochs import Met
from jascend.sanitizer.lines import Lines, earlier_site
from jascend.support.folding import Int, both


def _sites(read: int, write: int, *_: int, **__: Any) -> tuple[Any, Any]:
    return earlier_site(read), earlier_site(write)


# The cache may have evicted those bytes, and the stamp of a read does not say that it was NDDMA's.
_STALE = Rule(
    "stale-cache",
    "{op} reads bytes of {memory} that this core read at {0}, and that another core then wrote at {1}. NDDMA's cache "
    "may still hold the old ones. Call nd_dma_dci() before this copy.",
    "warning",
    _sites,
)


def check(state: State, filled_at: Int, read: Column, seen: dict[Column, Met], lines: Lines) -> State:
    """`seen` is what a read through the cache has met, which includes its own column."""
    read_at, read_line = lines.read(read, seen[read].own)
    for column, met in seen.items():
        if column != read and met.elsewhere is not None:
            written_at, write_line = lines.read(column, met.elsewhere)
            is_stale = both(filled_at > 0, read_at >= filled_at, written_at > read_at)
            state = report(state, _STALE, is_stale, lines.site(read_line), lines.site(write_line), memory=read.memory)
    return state
