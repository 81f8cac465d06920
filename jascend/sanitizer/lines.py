"""The small numbers by which stamps name the lines of a kernel."""

from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend.diagnostics.rules import read_site, site_number
from jascend.diagnostics.site_tables import TracedSite
from jascend.engine.windows import row_of
from jascend.machine.shadows import MOST_LINES, Column
from jascend.machine.state import State
from jascend.support.folding import Bool, Int


class Lines:
    """Each memory and pipe numbers its own lines, so few bits do. The functional core numbers them as they come."""

    _sites: Any

    def __init__(self, state: State) -> None:
        """Go on with `self.state`, which knows the line of the instruction under way."""
        assert state.issuing is not None
        self.state, self._site = state, site_number(state.issuing[1])
        self._starts, self._sites = state.setup.all_sites
        if state.setup.site_tables is not None:
            self._sites = state.setup.site_tables.stamped
        if state.setup.lines is not None:
            self._own = None
            return
        sites, places = state.core.clocks.lines, np.arange(MOST_LINES, dtype=np.int32)
        is_open = ((sites == self._site) | (sites == 0)) & (places > 0)
        self._own = jnp.where(is_open, places, MOST_LINES).min() % MOST_LINES
        self._sites = jnp.where((places == self._own) & is_open, np.int32(self._site), sites)
        self.state = state.replace(core=state.core.replace(clocks=state.core.clocks.replace(lines=self._sites)))

    def stamp(self, column: Column, flag: Bool = False) -> Int:
        """For the instruction under way."""
        return self.state.shadows[column].format.stamp(self.state.steps, self._line(column), flag)

    def _line(self, column: Column) -> Int:
        assert self.state.issuing is not None
        if isinstance(site := self.state.issuing[1], TracedSite):
            return site.stamped_as.get((column.memory, column.pipe), 0)
        sites = self.state.setup.sites.get((column.memory, column.pipe), ())
        return self._own if self._own is not None else sites.index(self._site) if self._site in sites else 0

    def start(self, column: Column) -> int:
        """What makes one of this column's numbers one for `site`."""
        return self._starts.get((column.memory, column.pipe), 0)

    def read(self, column: Column, stamp: Int) -> tuple[Int, Int]:
        """The time of a stamp, and a number for `site`."""
        format = self.state.shadows[column].format
        return format.time(stamp), self.start(column) + format.line(stamp)

    def site(self, number: Int) -> Int:
        return row_of(self._sites, number)


def earlier_site(number: int) -> Any:
    """For a message. A stamp from late in a very long run has no line."""
    return read_site(number) if number else "an earlier line"
