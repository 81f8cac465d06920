"""The host's `transfer` for a run that writes a tape."""

import contextvars
import weakref
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import jax
import numpy as np

from jascend.backend.host import jobs
from jascend.backend.host.cuts import cut_down, hull
from jascend.backend.host.derivatives import slopes
from jascend.backend.host.derivatives.slopes import Excerpt, is_float, moving_in, plain
from jascend.backend.host.derivatives.tape import Place, Slope, Tape
from jascend.backend.host.memory import Footprint, HostMemory
from jascend.backend.host.routines import regular_windows
from jascend.backend.host.transfers import Operand, Part, Transfer
from jascend.ir.operations import Operation
from jascend.machine.access import Description, Job
from jascend.machine.arrays import Argument
from jascend.machine.step import Progress
from jascend.machine.tangent_memory import TangentLayout
from jascend.support.unknown import Moving
from jascend.target.chips import LOCAL_MEMORIES

Memories = Mapping[str, HostMemory]


class _Plane(NamedTuple):
    number: int
    may_move: np.ndarray
    """For each slot. Work on data that no tangent has reached stays off the tape."""


class _Region(NamedTuple):
    plane: _Plane
    slots: Any

    @property
    def place(self) -> Place:
        return Place(self.plane.number, self.slots)

    @property
    def may_move(self) -> bool:
        return bool(self.plane.may_move[self.slots].any())


class Taping:
    def __init__(self, layout: TangentLayout, arguments: Sequence[Argument]) -> None:
        self.tape, self.layout = Tape(layout.dtype), layout
        self._global = {argument.memory: self._new_plane(argument.size) for argument in arguments}
        self._local = weakref.WeakKeyDictionary[HostMemory, _Plane]()

    def _new_plane(self, size: int) -> _Plane:
        return _Plane(self.tape.new_plane(self.layout.slots(size)), np.zeros(self.layout.slots(size), bool))

    def plane(self, name: str, memories: Memories) -> _Plane:
        if name not in LOCAL_MEMORIES:
            return self._global[name]
        if (memory := memories[name]) not in self._local:
            self._local[memory] = self._new_plane(memory.bytes.size)
        return self._local[memory]

    def _between(self, plane: _Plane, low: int, high: int) -> _Region:
        return _Region(plane, slice(self.layout.slots(low), self.layout.slots(high)))

    def _region(self, operand: Operand, memories: Memories) -> _Region:
        plane, footprint = self.plane(operand.memory, memories), operand.footprint
        if footprint.pieces is None:
            return self._between(plane, footprint.low, footprint.high)
        first, width = self.layout.slots(footprint.low), self.layout.slots(footprint.piece)
        return _Region(plane, (first + footprint.pieces[:, None] * width + np.arange(width)).ravel())

    def _note(self, sources: Sequence[Place], targets: Sequence[_Region], slope: Slope | None = None) -> None:
        if sources or any(target.may_move for target in targets):
            self.tape.note(sources, [target.place for target in targets], slope)
            for plane, slots in targets:
                plane.may_move[slots] = bool(sources)

    def moving(self, value: Any) -> Moving:
        return Moving(value, self.tape.new_plane(value.size))

    def enter(self, argument: Argument) -> int:
        """Returns the plane that takes the tangents of an argument."""
        plane = self.tape.new_plane(count := argument.size // argument.dtype.sizeof())
        if count and argument.dtype in self.layout.floats:
            region = self._between(self._global[argument.memory], 0, argument.size)
            self._note([Place(plane)], [region], slopes.spreading(self.layout, argument.dtype, count))
        return plane

    def leave(self, argument: Argument) -> int:
        """Returns the plane that gets the tangents of an output."""
        plane = self.tape.new_plane(count := argument.size // argument.dtype.sizeof())
        region = self._between(self._global[argument.memory], argument.start, argument.start + argument.size)
        if region.may_move and argument.dtype in self.layout.floats:
            self.tape.note([region.place], [Place(plane)], slopes.picking(self.layout, argument.dtype, count))
        return plane

    def compute(self, operation: Operation, operands: Sequence[Any], result: Any) -> Moving:
        moving = self.moving(result)
        self.tape.note(_places(operands), [Place(moving.plane)], slopes.of_operation(operation, operands))
        return moving

    def transfer(self, job: Job, memories: Memories, token: int) -> Progress:
        description = job.description
        bare = job.replace(description=plain(description)) if _places(description) else job
        whole = Transfer.of(bare)
        if whole is not None and all(self._takes(description, part) for part in whole.parts):
            for part in whole.parts:
                self._note_part(description, part, memories)
                part(memories)
            return Progress({}, token, description.carry, {})
        if jobs.is_fetch(job):
            return self._fetch(job, memories, token)
        if self._ends_tangents(job, bare, memories):
            return jobs.transfer(bare, memories, token)
        return self._any_job(job, bare, memories, token)

    def _takes(self, description: Description, part: Part) -> bool:
        """Arithmetic on integers alone may work on the bits of floats, for which it needs its lanes in their words."""
        is_on_floats = description.is_move or any(access.tensor.dtype.is_float() for access in description.accesses)
        return is_on_floats and all(own.footprint.suits(self.layout.grain) for own in (*part.reads, *part.writes))

    def _note_part(self, description: Description, part: Part, memories: Memories) -> None:
        reads, writes = ([self._region(own, memories) for own in group] for group in (part.reads, part.writes))
        scalars = [] if description.is_move and reads else _places(description.scalars)
        sources = [*scalars, *(read.place for read in reads)]
        if not (scalars or any(read.may_move for read in reads)) or self.is_stepped(description):
            self._note([], writes)
        elif not description.is_move:
            operands = [own.footprint.read(memories[own.memory].bytes).copy() for own in part.reads]
            self._note(sources, writes, slopes.of_arithmetic(self.layout, description, operands, part.count))
        elif reads:
            self._note(sources, writes)
        else:
            dtype = description.writes[0].tensor.dtype
            one = Place(self.tape.new_plane(self.layout.slots(dtype.sizeof())))
            self.tape.note(scalars, [one], slopes.spreading(self.layout, dtype, 1))
            self._note([one], writes, slopes.repeating(part.count))

    def is_stepped(self, description: Description) -> bool:
        """Whether it makes integers of floats' values, so that its derivative is zero."""
        reads_floats = all(read.tensor.dtype in self.layout.floats for read in description.reads)
        writes_integers = all(write.tensor.dtype.is_int() for write in description.writes)
        return description.compute is not None and reads_floats and writes_integers

    def _fetch(self, job: Job, memories: Memories, token: int) -> Progress:
        progress, (access,) = jobs.transfer(job, memories, token), job.description.reads
        dtype, low = access.tensor.dtype, job.absolute(access, access.tensor.offset)
        region = self._between(self.plane(access.tensor.memory, memories), low, low + dtype.sizeof())
        if dtype not in self.layout.floats or not region.may_move:
            return progress
        value = self.moving(progress.carry)
        self.tape.note([region.place], [Place(value.plane)], slopes.picking(self.layout, dtype, 1))
        return progress.replace(carry=value)

    def _ends_tangents(self, job: Job, bare: Job, memories: Memories) -> bool:
        """Notes a job whose results have no tangents, if it is known where those go."""
        description = job.description
        if job is not bare or (windows := regular_windows(job)) is None:
            return False
        pairs = [pair for pair in zip(description.accesses, windows, strict=True) if pair[1].live.any()]
        operands = [Operand(a.tensor.memory, Footprint.of(w, w.live), False) for a, w in pairs]
        if len(pairs) < len(windows) or not all(own.footprint.suits(self.layout.grain) for own in operands):
            return False
        regions, first = [self._region(own, memories) for own in operands], len(description.reads)
        if any(read.may_move for read in regions[:first]) and not self.is_stepped(description):
            return False
        self._note([], regions[first:])
        return True

    def _any_job(self, job: Job, bare: Job, memories: Memories, token: int) -> Progress:
        description, (smaller, cuts), grain = job.description, cut_down(job), self.layout.grain
        excerpts, regions = {}, {}
        for name, cut in sorted(cuts.items()):
            (low, high), array = hull(job, description.accesses, name), memories[name].bytes
            low, high = low - low % grain, high + -high % grain
            excerpts[name] = Excerpt(cut.size or array.size, low - cut.low, array[low:high].copy())
            regions[name] = self._between(self.plane(name, memories), low, high)
        progress = jobs.transfer(bare, memories, token)
        if job is bare and not any(region.may_move for region in regions.values()):
            return progress
        written = sorted({write.tensor.memory for write in description.writes})
        carry = jax.tree.map(lambda leaf: self.moving(leaf) if is_float(leaf) else leaf, progress.carry)
        slope = slopes.of_job(self.layout, smaller, description.most, excerpts, written)
        sources = [*_places(smaller), *(region.place for region in regions.values())]
        self.tape.note(sources, [*(regions[name].place for name in written), *_places(carry)], slope)
        for write in description.writes:
            low, high = hull(job, [write], write.tensor.memory)
            plane, slots = self._between(regions[write.tensor.memory].plane, low, high + -high % grain)
            plane.may_move[slots] = True
        return progress.replace(carry=carry)


def _places(tree: Any) -> list[Place]:
    return [Place(scalar.plane) for scalar in moving_in(tree)]


under_way = contextvars.ContextVar[Taping]("jascend_taping")


def transfer(job: Job, memories: Memories, token: int) -> Progress:
    return under_way.get().transfer(job, memories, token)
