"""Which arrays of an in-place launch share bytes on the host, as they would in GM."""

import itertools
import types
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.lib.array_utils import byte_bounds
from numpy.typing import NDArray

from jascend.machine.arrays import Remote, unmarked
from jascend.machine.tensor import LARGEST_ARGUMENT
from jascend.runtime.arguments import Part
from jascend.support.errors import ContractError

_WIDEST_ELEMENT = 8


def footprint(address: int, shape: Iterable[int], strides: Iterable[int], size: int) -> NDArray[Any]:
    """Stands for the places of a foreign array's elements, which have `size` bytes. It must never be read."""
    interface = {"shape": tuple(shape), "strides": tuple(size * stride for stride in strides), "typestr": f"V{size}"}
    return np.asarray(types.SimpleNamespace(__array_interface__=interface | {"data": (address, True), "version": 3}))


def _layout(place: NDArray[Any]) -> tuple[Any, ...]:
    return byte_bounds(place), place.shape, place.strides, place.itemsize


def _is_one_run(place: NDArray[Any]) -> bool:
    is_aligned = byte_bounds(place)[0] % min(place.itemsize, _WIDEST_ELEMENT) == 0
    return place.flags.c_contiguous and place.dtype.isnative and is_aligned


def _groups(places: Mapping[str, NDArray[Any]]) -> list[list[str]]:
    group_of = {name: {name} for name in places}
    for a, b in itertools.combinations(places, 2):
        if np.shares_memory(places[a], places[b]):
            group_of |= dict.fromkeys(joined := group_of[a] | group_of[b], joined)
    groups = dict.fromkeys(tuple(name for name in places if name in group) for group in group_of.values())
    return [list(group) for group in groups if len(group) > 1]


def _parts(given: Mapping[str, Any], starts: Mapping[str, int]) -> dict[str, Part]:
    arrays = {name: unmarked(given[name]) for name in starts}
    label, size = " and ".join(starts), max(starts[name] + array.nbytes for name, array in arrays.items())
    if size > LARGEST_ARGUMENT:
        raise ContractError(f"{label} overlap and span {size:,} bytes, and the limit is {LARGEST_ARGUMENT:,}.")
    cells = np.zeros(size + -size % _WIDEST_ELEMENT, np.uint8)
    for name, array in arrays.items():
        native = np.ascontiguousarray(array, array.dtype.newbyteorder("="))
        cells[starts[name] : starts[name] + array.nbytes] = native.ravel().view(np.uint8)
    marks = [given[name] for name in starts if isinstance(given[name], Remote)]
    whole = marks[0].replace(array=cells.view(np.uint32)) if marks else cells.view(np.uint32)
    return {name: Part(array, whole, label, starts[name]) for name, array in arrays.items()}


def share(given: Mapping[str, Any], places: Mapping[str, NDArray[Any]]) -> tuple[dict[str, Part], list[list[str]]]:
    """Gives arrays that overlap one memory. Also returns the groups that cannot have one, as their elements interleave.

    `places` says where each array that can be written lies.
    """
    parts: dict[str, Part] = {}
    tangled = []
    for group in _groups(places):
        if len({_layout(places[name]) for name in group}) == 1:
            parts |= _parts(given, dict.fromkeys(group, 0))
        elif all(_is_one_run(places[name]) for name in group):
            addresses = {name: byte_bounds(places[name])[0] for name in group}
            origin = min(addresses.values()) & -max(min(places[name].itemsize, _WIDEST_ELEMENT) for name in group)
            parts |= _parts(given, {name: address - origin for name, address in addresses.items()})
        else:
            tangled.append(group)
    return parts, tangled
