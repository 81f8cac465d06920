"""The lines of a kernel as run-time data, for compiled code that serves many of them."""

import dataclasses
from collections.abc import Callable, Hashable, Mapping
from typing import Any, NamedTuple

import numpy as np

from jascend.engine.windows import row_of
from jascend.support.folding import Bool, Int
from jascend.support.locations import Site


class Siblings(NamedTuple):
    """Instructions that differ only in their arithmetic, and are traced as one."""

    names: tuple[str, ...]
    computes: tuple[Any, ...]
    """For each, its `Description.compute`."""
    which: Int


class TracedSite(Site):
    """Whichever site an instruction is issued from. Its `line` only tells apart the lines that declare buffers."""

    number: Int
    stamped_as: Mapping[Hashable, Int]
    """For each memory and pipe, the number that their stamps have for it."""
    siblings: Siblings | None

    def __new__(
        cls, number: Int, stamped_as: Mapping[Any, Int], line: int = 0, siblings: Siblings | None = None
    ) -> "TracedSite":
        site = super().__new__(cls, "<kernel>", line)
        site.number, site.stamped_as, site.siblings = number, stamped_as, siblings
        return site

    def __eq__(self, other: object) -> bool:
        return self is other

    def __ne__(self, other: object) -> bool:
        return self is not other

    def __hash__(self) -> int:
        return id(self)


def siblings_at(site: Site | None) -> Siblings | None:
    return site.siblings if type(site) is TracedSite else None


def by_name(issuing: tuple[str, Any], number_of: Callable[[str], int]) -> Int:
    """A number that depends on the name of the instruction under way."""
    if (siblings := siblings_at(issuing[1])) is None:
        return number_of(issuing[0])
    numbers = list(map(number_of, siblings.names))
    return numbers[0] if len(set(numbers)) == 1 else row_of(np.array(numbers, np.int32), siblings.which)


@dataclasses.dataclass(frozen=True, eq=False)
class SiteTables:
    """Arrays that stand in for all else that a launch knows of its lines."""

    stamped: Any
    """For the numbers in `Setup.all_sites`."""
    silenced: Mapping[str, Any]
    """For each kind of finding that a comment names, the numbers of the sites where one does."""
    plot_names: Mapping[Any, Int]
    """The number of each plot's name."""

    def silences(self, kind: str, site: Int) -> Bool:
        return kind in self.silenced and (self.silenced[kind] == site).any()
