"""Which names and attributes run-time control flow carries, and what happens to them where paths meet."""

import contextlib
import dataclasses
import functools
import types
from collections.abc import Iterator
from typing import Any, NamedTuple

from jascend.frontend.python.scalars import Scalar, value_of
from jascend.frontend.python.staging.driver import Counter, Driver, Holder
from jascend.frontend.python.staging.merging import (
    Merger,
    Unmergeable,
    cuts,
    outlives_its_loop,
    put_together,
    take_apart,
)
from jascend.frontend.python.staging.snapshot import MISSING, Path, Seen, Snapshot, checksum, put, same
from jascend.ir.program import Moves, Scope, Var
from jascend.support.errors import ContractError
from jascend.support.locations import Site
from jascend.target.dtypes import int32

_IMMUTABLE = (tuple, types.MethodType, types.BuiltinMethodType, functools.partial)


class Carried(NamedTuple):
    """A slot that was merged, as an eager run can find it again."""

    path: Path
    key: Any
    merged: Any
    existed: bool
    """Whether the path holds where the construct begins, or only where it ends."""


@dataclasses.dataclass
class Plan:
    """What staging decided at one construct, for eager runs to follow."""

    carried: list[Carried] = dataclasses.field(default_factory=list)
    bodies: list[list["Plan"]] = dataclasses.field(default_factory=list)
    """The constructs in each of its bodies, in order."""
    steering: Moves | None = None
    """For a loop that is checked for progress, the variables that must change."""
    made: Any = None
    """See `Driver.here`."""


class Edge(NamedTuple):
    """One path into a meeting: the objects as it leaves them, and the moves that it will make."""

    snapshot: Snapshot
    moves: Moves
    cuts: list[Any]
    """See `merging.cuts`."""


def _value(snapshot: Snapshot, owner: Any, key: Any) -> Any:
    return take_apart(snapshot.slots(owner).get(key, MISSING), snapshot.slots)


class Places:
    def __init__(self, driver: Driver, host: Snapshot) -> None:
        """`host` covers what existed before the kernel began."""
        self._driver, self._host = driver, host
        self._watched: tuple[Snapshot | None, list[Seen]] = None, []
        """The last that was checked, with those of its objects that can change and must not."""
        self.has_refused = False

    def is_carried(self, owner: Any, key: Any) -> bool:
        if isinstance(owner, types.CellType):
            return owner not in self._host
        return isinstance(owner, Holder) or (id(owner), key) in self._driver.owned

    def check(self, before: Snapshot) -> None:
        """Refuses any change since `before` that is not to a carried slot."""
        if self._watched[0] is not before:
            self._watched = before, [seen for seen in before if self._needs_watching(seen.owner)]
        for seen in self._watched[1]:
            for key in seen.changed():
                if not self.is_carried(seen.owner, key):
                    self._refuse(seen)

    def _needs_watching(self, owner: Any) -> bool:
        return type(owner) not in _IMMUTABLE and not self.is_carried(owner, None)

    @contextlib.contextmanager
    def guarding_large_arrays(self, before: Snapshot, outer: Snapshot | None) -> Iterator[None]:
        """Compares them around a whole construct, unless one around it, which began with `outer`, does."""
        sums = [(seen, checksum(seen.owner)) for seen in before.large_arrays() if seen.owner not in (outer or ())]
        yield
        for seen, earlier in sums:
            if checksum(seen.owner) != earlier:
                self._refuse(seen)

    def _refuse(self, seen: Seen) -> None:
        is_variable = isinstance(seen.owner, types.FunctionType | types.CellType)
        what = "a variable outside the kernel" if is_variable else f"a Python {type(seen.owner).__name__}"
        seen.undo()
        self.has_refused = True
        raise ContractError(
            f"This changes {what} under run-time control flow, where it would happen just once. Assign to a name of "
            "the kernel or to an attribute of self, write to a tensor, or unroll the loop with asc.static_range."
        )

    def restore(self, before: Snapshot) -> None:
        for seen in before:
            for key in seen.changed():
                if self.is_carried(seen.owner, key):
                    put(seen.owner, key, seen.slots.get(key, MISSING))

    def lose(self, seen: Seen, key: Any, reason: Unmergeable, site: Site) -> None:
        name = seen.name(key)
        subject = "The result" if name == "_result" else "This tensor" if name == "_view" else repr(name)
        self._driver.lost[name] = (
            f"{subject} cannot be used after the run-time control flow of line {site.line}: it {reason}."
        )

    def _shared_slots(self, edges: list[Edge]) -> Iterator[tuple[Seen, Any]]:
        """Leaves out what cannot change, and the functions that are the same on all edges."""
        first, *others = (edge.snapshot for edge in edges)
        for seen in first:
            if type(seen.owner) in _IMMUTABLE or not all(seen.owner in other for other in others):
                continue
            slots = [other.slots(seen.owner) for other in others]
            if type(seen.owner) is types.FunctionType and not any(map(seen.differences, slots)):
                continue
            keys = {key: None for own in (seen.slots, *slots, seen.changed()) for key in own}
            yield from ((seen, key) for key in keys)

    def meet(self, before: Snapshot, edges: list[Edge], merger: Merger, site: Site) -> list[Carried]:
        """Leaves each slot with a value that stands for those on all edges, and fills in their moves."""
        carried = []
        for seen, key in list(self._shared_slots(edges)):
            owner = seen.owner
            raw = [edge.snapshot.slots(owner).get(key, MISSING) for edge in edges]
            agreed = all(same(raw[0], value) for value in raw)
            if not self.is_carried(owner, key):
                if not agreed and owner in before:
                    self._refuse(before.objects[id(owner)])
                continue
            # A holder that all edges share has its own slots merged.
            if agreed and (isinstance(raw[0], Holder) or not outlives_its_loop(_value(edges[0].snapshot, owner, key))):
                put(owner, key, raw[0])
                continue
            values = [_value(edge.snapshot, owner, key) for edge in edges]
            try:
                merged = merger.merge(values)
            except Unmergeable as reason:
                self.lose(seen, key, reason, site)
                put(owner, key, MISSING)
                continue
            for edge, value in zip(edges, values, strict=True):
                edge.moves.extend(merger.moves(merged, value))
                edge.cuts.extend(cuts(merged, value))
            put(owner, key, put_together(merged))
            carried.append(Carried(before.objects.get(id(owner), seen).path, key, merged, owner in before))
        return carried


class LoopHead:
    """The values at the top of a loop. They widen until a trip leaves nothing that they cannot stand for."""

    def __init__(self, places: Places, entry: Snapshot, merger: Merger, site: Site) -> None:
        self._places, self._entry, self._merger, self._site = places, entry, merger, site
        self._merged: dict[tuple[int, Any], Any] = {}

    def _slots(self) -> Iterator[tuple[Seen, Any, Any]]:
        return ((self._entry.objects[owner], key, merged) for (owner, key), merged in self._merged.items())

    def enter(self) -> None:
        self._places.restore(self._entry)
        for seen, key, merged in self._slots():
            put(seen.owner, key, put_together(merged))

    def widen(self, back: Snapshot) -> bool:
        """Returns whether the trip must be staged again."""
        widened = False
        assigned = [(id(seen.owner), key) for seen in self._entry for key in seen.differences(back.slots(seen.owner))]
        for place in dict.fromkeys([*self._merged, *assigned]):
            seen, key = self._entry.objects[place[0]], place[1]
            current = self._merged[place] if place in self._merged else _value(self._entry, seen.owner, key)
            if place in self._merged and current is MISSING:
                continue
            try:
                merged = self._merger.merge([current, _value(back, seen.owner, key)])
            except Unmergeable as reason:
                self._places.lose(seen, key, reason, self._site)
                merged = MISSING
            if merged is not current:
                self._merged[place], widened = merged, True
        return widened

    def widen_index(self, counter: Counter) -> Var:
        """Makes a loop's index a variable, as its first trip would."""
        stepped = Scalar(Var(int32, Scope()), int32)
        merged = self._merged[id(counter), "index"] = self._merger.merge([counter.index, stepped])
        return value_of(merged)

    def widen_zeros(self) -> bool:
        """For a trip that divided by zero, which a later one may not. Returns whether any name could be the cause."""
        zeros = {
            (id(seen.owner), key): self._merger.merge([value, value + 1])
            for seen in self._entry
            for key, value in seen.slots.items()
            if type(value) in (int, float) and value == 0 and self._places.is_carried(seen.owner, key)
        }
        known, self._merged = len(self._merged), zeros | self._merged
        return len(self._merged) > known

    def edge(self, snapshot: Snapshot) -> Edge:
        values = [(merged, _value(snapshot, seen.owner, key)) for seen, key, merged in self._slots()]
        moves = [move for pair in values for move in self._merger.moves(*pair)]
        return Edge(snapshot, moves, [cut for pair in values for cut in cuts(*pair)])

    def carried(self) -> list[Carried]:
        return [Carried(seen.path, key, merged, True) for seen, key, merged in self._slots() if merged is not MISSING]
