"""Which bytes of an output have been written, where it is too large to be worth a stamp for each."""

import bisect


class Coverage:
    """Ranges that neither meet nor overlap. It is for the host, and changes in place."""

    def __init__(self) -> None:
        self._edges: list[int] = []
        """The start and the end of each, in order."""

    def add(self, start: int, end: int) -> None:
        first, last = bisect.bisect_left(self._edges, start), bisect.bisect_right(self._edges, end)
        self._edges[first:last] = [start] * (1 - first % 2) + [end] * (1 - last % 2)

    def gaps(self, start: int, end: int) -> list[tuple[int, int]]:
        edges = [start, *(min(max(own, start), end) for own in self._edges), end]
        return [(low, high) for low, high in zip(edges[::2], edges[1::2], strict=True) if low < high]
