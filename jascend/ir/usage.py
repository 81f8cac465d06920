"""What a program touches, which is gathered while it is staged."""

import dataclasses
import enum
import itertools
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from jascend.machine.access import Access, Description
from jascend.machine.shadows import Column, M
from jascend.machine.state import Setup
from jascend.sanitizer.races import uses_of
from jascend.support.locations import Site
from jascend.target.dtypes import DataType


class Look(enum.IntEnum):
    """How much a kernel's source wants the values of tensors, which only an eager run has."""

    NEVER, PRINTS, NEEDS_VALUES = range(3)


class Data(NamedTuple):
    """The floats, or the integers, in a memory."""

    memory: str
    is_float: bool

    @staticmethod
    def of(access: Access) -> "Data":
        return Data(access.tensor.memory, access.tensor.dtype.is_float())


@dataclasses.dataclass(eq=False)
class Usage:
    """What the instructions of a program touch."""

    types: dict[str, set[DataType]] = dataclasses.field(default_factory=dict)
    """For each memory, the types that it is accessed as."""
    lane_types: set[DataType] = dataclasses.field(default_factory=set)
    """Those that registers and threads compute with."""
    flows: dict[str | None, set[str]] = dataclasses.field(default_factory=dict)
    """For each memory that is written, those whose data reaches it directly. None stands for the scalar unit."""
    data_flows: set[tuple[Data, Data]] = dataclasses.field(default_factory=set)
    """The same in more detail, as pairs of a source and a target."""
    addressing: dict[Data, Site] = dataclasses.field(default_factory=dict)
    """The integers from which instructions may work out addresses, each with such a line."""
    touches: dict[Column, dict[Site, None]] = dataclasses.field(default_factory=dict)
    """The uses by instructions that the core does not skip, with their lines."""
    within_functions: set[Column] = dataclasses.field(default_factory=set)
    """The stamps with which the accesses of a vector function or a thread function are checked against each other."""
    steering_checks: set[str] = dataclasses.field(default_factory=set)
    """The memories whose values can decide where undefined data goes."""
    sites: dict[Site, None] = dataclasses.field(default_factory=dict)
    """The lines that touch memory, in order."""
    talks: bool = False
    """Whether the source prints, or calls `breakpoint`."""
    looks: Look = Look.NEVER

    def note(self, setup: Setup, description: Description, site: Site) -> None:
        self.sites[site] = None
        for tensor in (access.tensor for access in description.accesses):
            self.types.setdefault(tensor.memory, set()).add(tensor.dtype)
        if not any(setup.lacks(access.tensor.memory) for access in description.accesses):
            for use in uses_of(description):
                self.touches.setdefault(use, {})[site] = None
        if setup.sanitize and description.routine is not None:
            # A product reads its destination if it accumulates, which may be known only at run time.
            sources = description.accesses if description.pipe == M else description.reads
            self.steering_checks.update(access.tensor.memory for access in sources)
        chooses = any(access.is_chosen for access in description.accesses)
        for read in description.reads:
            if chooses and not read.is_chosen and not read.tensor.dtype.is_float():
                self.addressing.setdefault(Data.of(read), site)
        self.data_flows.update(itertools.product(map(Data.of, description.reads), map(Data.of, description.writes)))
        steers = description.yields or chooses
        for target in [*(write.tensor.memory for write in description.writes), *[None] * steers]:
            self.flows.setdefault(target, set()).update(read.tensor.memory for read in description.reads)

    def add_columns(self, chosen: Callable[[Column], bool], **changes: Any) -> None:
        """Gives some of the uses of GM a twin."""
        uses = [use for use in self.touches if not use.is_local and chosen(use)]
        self.touches |= {use._replace(**changes): self.touches[use] for use in uses}

    @staticmethod
    def of_all(usages: Iterable["Usage"]) -> "Usage":
        total = Usage()
        for usage in usages:
            total.talks |= usage.talks
            total.looks = max(total.looks, usage.looks)
            total.sites |= usage.sites
            for use, sites in usage.touches.items():
                total.touches.setdefault(use, {}).update(sites)
            total.lane_types |= usage.lane_types
            total.within_functions |= usage.within_functions
            total.steering_checks |= usage.steering_checks
            for memory, types in usage.types.items():
                total.types.setdefault(memory, set()).update(types)
            for target, sources in usage.flows.items():
                total.flows.setdefault(target, set()).update(sources)
        return total

    @property
    def dtypes(self) -> set[DataType]:
        return self.lane_types.union(*self.types.values())

    def feeding(self, memories: Iterable[str]) -> set[str]:
        """These memories, and all that their contents or any scalar depend on."""
        found = {*memories, *self.flows.get(None, ()), *self.steering_checks}
        while more := {source for memory in found for source in self.flows.get(memory, ())} - found:
            found |= more
        return found
