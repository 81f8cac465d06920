"""The points of a grid that are worth trying, and the smaller ones near a point that fails."""

import bisect
import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from jascend.runtime.sweep.grid import value_list
from jascend.support.errors import ContractError

Point = tuple[int, ...]
"""For each parameter, the place of a value in its list."""

_EDGES = sorted({*(factor << shift for factor in (1, 3) for shift in range(30)), 255 * 32, 255 * 64, 255 * 128})
"""Where blocks, repeats and fractals end, and where 255 repeats do."""
_FEW_VALUES, _DRAWS_PER_CASE, _SCANNED = 16, 20, 128


class Space:
    """A grid that is never spelled out, so it may be huge. Numbers ascend, and other values keep their order."""

    def __init__(self, grid: Any) -> None:
        if not isinstance(grid, Mapping) or not grid:
            raise ContractError(f"The grid must be a dict with a list of values for each parameter, not {grid!r}.")
        self.names = list(grid)
        self._axes = [_axis(name, given) for name, given in grid.items()]
        self._are_whole = [isinstance(own, range) or all(type(value) is int for value in own) for own in self._axes]

    def params(self, point: Point) -> dict[str, Any]:
        return {name: axis[place] for name, axis, place in zip(self.names, self._axes, point, strict=True)}

    def point(self, params: Mapping[str, Any]) -> Point:
        return tuple(axis.index(params[name]) for name, axis in zip(self.names, self._axes, strict=True))

    def sample(self, wanted: int, rng: np.random.Generator) -> Iterator[Point]:
        """Distinct points, the awkward ones first. Of a grid that is not much larger than `wanted`, all come."""
        lengths, draws = [len(axis) for axis in self._axes], _DRAWS_PER_CASE * wanted
        corners = [(0,) * len(lengths), tuple(length - 1 for length in lengths)]
        rest = itertools.product(*map(range, lengths)) if math.prod(lengths) <= draws else ()
        seen: set[Point] = set()
        for point in itertools.chain(corners, (self._draw(rng) for _ in range(draws)), rest):
            if point not in seen:
                seen.add(point)
                yield point

    def _draw(self, rng: np.random.Generator) -> Point:
        places, drawn = [0] * len(self._axes), list[int]()
        # Short lists tend to be tiles and core counts, whose multiples make awkward lengths.
        for number in sorted(range(len(places)), key=lambda number: len(self._axes[number])):
            axis, is_whole = self._axes[number], self._are_whole[number]
            places[number] = int(rng.integers(len(axis)))
            if is_whole and len(axis) > _FEW_VALUES:
                target = _awkward(axis, axis[places[number]], drawn, rng)
                places[number] = min(bisect.bisect_left(axis, target), len(axis) - 1)
            if is_whole and axis[places[number]] > 1:
                drawn.append(axis[places[number]])
        return tuple(places)

    def below(self, point: Point, number: int) -> Iterator[Point]:
        """Points with an earlier value of one parameter, the earliest first. The last is the point's neighbour."""
        axis, place = self._axes[number], point[number]
        places = {*range(min(place, _SCANNED)), *(place - (place >> shift) for shift in range(place.bit_length()))}
        if self._are_whole[number]:
            places |= {bisect.bisect_left(axis, edge + step) for edge in _EDGES for step in (0, 1)}
        return ((*point[:number], own, *point[number + 1 :]) for own in sorted(places) if own < place)


def _axis(name: str, given: Any) -> Sequence[Any]:
    if isinstance(given, range) and given:
        return given if given.step > 0 else given[::-1]
    values = [int(value) if isinstance(value, np.integer) else value for value in value_list(name, given)]
    return sorted(set(values)) if all(type(value) in (int, float) for value in values) else values


def _awkward(axis: Sequence[int], anywhere: int, others: list[int], rng: np.random.Generator) -> int:
    """A value at or beside an edge or a multiple of other parameters, or now and then the one from `anywhere`."""
    edges = [axis[0], *(edge for edge in _EDGES if axis[0] < edge < axis[-1]), axis[-1]]
    unit = math.prod(other for other in others if rng.random() < 0.7)
    unit = unit if 1 < unit <= axis[-1] else 8
    kinds = edges[rng.integers(len(edges))], max(anywhere // unit, 1) * unit, anywhere
    return kinds[rng.choice(3, p=[0.45, 0.35, 0.2])] + int(rng.integers(-1, 2))
