"""What a run does to tangents. They lie in planes: one for each memory, scalar, input and output."""

import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

Slope = Callable[[list[np.ndarray], bool], Sequence[np.ndarray]]
"""A linear map from the sources' slots to the targets', or with True its transpose."""


class Place(NamedTuple):
    plane: int
    slots: Any = slice(None)
    """A slice, or indices, which may repeat."""


class _Entry(NamedTuple):
    sources: Sequence[Place]
    targets: Sequence[Place]
    slope: Slope | None


class _Planes(dict[int, np.ndarray]):
    def __init__(self, blank: Callable[[int], np.ndarray]) -> None:
        self._blank = blank

    def __missing__(self, plane: int) -> np.ndarray:
        return self.setdefault(plane, self._blank(plane))


class Tape:
    def __init__(self, dtype: Any) -> None:
        self.dtype = np.dtype(dtype)
        self._sizes: list[int] = []
        self._entries: list[_Entry] = []

    def new_plane(self, size: int) -> int:
        self._sizes.append(size)
        return len(self._sizes) - 1

    def note(self, sources: Sequence[Place], targets: Sequence[Place], slope: Slope | None = None) -> None:
        """With no slope each source goes to its target. With no sources the targets become zero."""
        self._entries.append(_Entry(sources, targets, slope))

    @np.errstate(all="ignore")
    def play(self, given: Mapping[int, np.ndarray], wanted: Iterable[int], *, backwards: bool) -> list[np.ndarray]:
        """Takes the contents of some planes, and gives those of others."""
        planes = _Planes(lambda plane: np.zeros(self._sizes[plane], self.dtype))
        planes.update({plane: own.astype(self.dtype).ravel() for plane, own in given.items()})
        step = functools.partial(_back if backwards else _forth, planes)
        for entry in reversed(self._entries) if backwards else self._entries:
            step(*entry)
        return [planes[plane] for plane in wanted]


def _forth(planes: _Planes, sources: Sequence[Place], targets: Sequence[Place], slope: Slope | None) -> None:
    values: Any = [planes[plane][slots] for plane, slots in sources] or [0] * len(targets)
    for (plane, slots), own in zip(targets, slope(values, False) if slope else values, strict=True):
        planes[plane][slots] = own


def _back(planes: _Planes, sources: Sequence[Place], targets: Sequence[Place], slope: Slope | None) -> None:
    values = [_taken(planes[plane], slots) for plane, slots in reversed(targets)][::-1]
    if not sources or not any(own.any() for own in values):
        return
    for (plane, slots), own in zip(sources, slope(values, True) if slope else values, strict=True):
        if isinstance(slots, slice):
            planes[plane][slots] += own
        else:
            np.add.at(planes[plane], slots, own)


def _taken(plane: np.ndarray, slots: Any) -> np.ndarray:
    """The cotangents of what was stored there. What the store replaced has none."""
    values = plane[slots].copy()
    if not isinstance(slots, slice):
        # Of several lanes that write one slot, the last one stays.
        plane[slots] = order = np.arange(slots.size).astype(plane.dtype)
        values[plane[slots] != order] = 0
    plane[slots] = 0
    return values
