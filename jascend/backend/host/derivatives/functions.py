"""Vector functions and thread functions in a run that writes a tape.

A slot of `Bits` is here a number that says where its tangent is: the plane, above the place in it. 0 is no tangent. So
rearranging lanes puts nothing on the tape.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from jascend.backend.functions.engine import Progress
from jascend.backend.functions.numbers import as_bits
from jascend.backend.host.derivatives import slopes, taping
from jascend.backend.host.derivatives.tape import Place
from jascend.backend.host.functions import HostEngine
from jascend.isa.vector.unit import Unit
from jascend.machine.bits import Bits
from jascend.machine.held_step import held_job
from jascend.machine.memory import Window, stretch
from jascend.support.unknown import Moving
from jascend.target.dtypes import DataType

_PLACE_BITS = 32


def _fresh(size: int) -> tuple[int, np.ndarray]:
    """A new plane, and its slots."""
    plane = taping.under_way.get().tape.new_plane(size)
    return plane, np.arange(size, dtype=np.int64) + ((plane + 1) << _PLACE_BITS)


def _gathered(slots: Any, size: int) -> Place:
    """Brings their tangents into one plane."""
    tape = taping.under_way.get().tape
    target, slots = tape.new_plane(size), np.zeros(0, np.int64) if slots is None else slots.ravel()
    planes = slots >> _PLACE_BITS
    for plane in np.unique(planes[planes > 0]).tolist():
        places = np.flatnonzero(planes == plane)
        tape.note([Place(plane - 1, slots[places] & (1 << _PLACE_BITS) - 1)], [Place(target, places)])
    return Place(target)


def _in_plane(window: Window) -> tuple[np.ndarray, np.ndarray]:
    """The places of the live slots in a memory's plane, and which of the window's they are."""
    layout = taping.under_way.get().layout
    places = np.reshape(layout.slots(window.starts), (-1, 1)) + np.arange(layout.slots(window.run_size))
    live = stretch(window.live, places.size)
    return places.ravel()[live], live


class TapedEngine(HostEngine):
    def lanewise(
        self, compute: Callable[..., Any], operands: Sequence[Bits], writes: tuple[DataType, ...], unit: Unit
    ) -> list[Bits]:
        results, run = super().lanewise(compute, operands, writes, unit), taping.under_way.get()
        reads, layout = tuple(own.dtype for own in operands), run.layout
        description = held_job(reads, writes, 0, compute=compute, scalars=(unit,)).description
        if all(own.slots is None or not own.slots.any() for own in operands) or run.is_stepped(description):
            return results
        count, cells = operands[0].instances * operands[0].count, [own.cells.flatten() for own in operands]
        sources = [_gathered(own.slots, layout.slots(bits.nbytes)) for own, bits in zip(operands, cells, strict=True)]
        targets = [_fresh(layout.slots(own.cells.nbytes)) for own in results]
        slope = slopes.of_arithmetic(layout, description, [own.view(np.uint8) for own in cells], count)
        run.tape.note(sources, [Place(plane) for plane, _ in targets], slope)
        return [own.replace(slots=slots[None]) for own, (_, slots) in zip(results, targets, strict=True)]

    def load_slots(self, progress: Progress, name: str, window: Window) -> Any:
        run, (places, live) = taping.under_way.get(), _in_plane(window)
        plane, slots = run.plane(name, progress.memories), np.zeros(live.size, np.int64)
        if not plane.may_move[places].any():
            return None
        target, slots[live] = _fresh(places.size)
        run.tape.note([Place(plane.number, places)], [Place(target)])
        return slots

    def store_slots(self, progress: Progress, name: str, window: Window, slots: Any) -> None:
        run, (places, live) = taping.under_way.get(), _in_plane(window)
        plane, moves = run.plane(name, progress.memories), slots is not None and slots[live].any()
        if moves or plane.may_move[places].any():
            run.tape.note([_gathered(slots[live], places.size)] if moves else [], [Place(plane.number, places)])
            plane.may_move[places] = moves

    def with_tangents(self, number: Any, dtype: DataType) -> Any:
        if not isinstance(number, Moving):
            return number
        run = taping.under_way.get()
        plane, slots = _fresh(run.layout.slots(dtype.sizeof()))
        run.tape.note([Place(number.plane)], [Place(plane)], slopes.spreading(run.layout, dtype, 1))
        return as_bits(number.value, dtype).replace(slots=slots[None])
