"""Shadows for an argument that is only a shape, which may be far larger than the machine's memory."""

import collections
from collections.abc import Iterator
from typing import Any

import numpy as np

_PAGE, _MOST_OPEN = 2**14, 512


class PagedArray(np.ndarray):
    """A flat array of zeros on the host, that takes room only for the runs of equal items which are written to it.

    It takes slices and arrays of indices, and gives copies.
    """

    __array_ufunc__: Any = None
    _open: collections.OrderedDict[int, np.ndarray]
    _runs: dict[int, tuple[np.ndarray, np.ndarray]]
    """For each other page that has been written, the value and the length of each run."""

    def __new__(cls, size: int, dtype: Any) -> "PagedArray":
        self = super().__new__(cls, (size,), dtype, np.zeros(1, dtype), strides=(0,))
        self._open, self._runs = collections.OrderedDict(), {}
        return self

    def _page(self, number: int) -> np.ndarray:
        if number not in self._open:
            if len(self._open) >= _MOST_OPEN:
                self._close(*self._open.popitem(last=False))
            runs = self._runs.pop(number, None)
            self._open[number] = np.repeat(*runs) if runs else np.zeros(_PAGE, self.dtype)
        return self._open[number]

    def _close(self, number: int, page: np.ndarray) -> None:
        ends = np.append(np.flatnonzero(page[1:] != page[:-1]), _PAGE - 1)
        if ends.size > 1 or page[0]:
            self._runs[number] = page[ends], np.diff(ends, prepend=-1).astype(np.int16)

    def _parts(self, key: Any) -> Iterator[tuple[np.ndarray, Any, Any]]:
        """Each page that a key touches, with its items there and their places among all those of the key."""
        if isinstance(key, slice):
            low, high, _ = key.indices(self.size)
            for first in range(low - low % _PAGE, high, _PAGE):
                start, end = max(low, first), min(high, first + _PAGE)
                yield self._page(first // _PAGE), slice(start - first, end - first), slice(start - low, end - low)
        elif key.size:
            order = np.argsort(key // _PAGE, kind="stable")
            for places in np.split(order, np.flatnonzero(np.diff(key[order] // _PAGE)) + 1):
                yield self._page(int(key[places[0]]) // _PAGE), key[places] % _PAGE, places

    def __getitem__(self, key: Any) -> Any:
        values = np.empty(len(range(*key.indices(self.size))) if isinstance(key, slice) else key.size, self.dtype)
        for page, items, places in self._parts(key):
            values[places] = page[items]
        return values

    def __setitem__(self, key: Any, values: Any) -> None:
        for page, items, places in self._parts(key):
            page[items] = values[places] if np.ndim(values) else values
