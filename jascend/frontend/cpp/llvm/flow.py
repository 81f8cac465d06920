"""The shape of a function's control flow: its loops, and the places where its paths meet."""

import collections
from collections.abc import Mapping, Sequence


class Irreducible(Exception):
    """Its argument is a block that jumps into a loop, other than through the loop's head."""


class Flow:
    def __init__(self, successors: Mapping[str, Sequence[str]]) -> None:
        """The first block is the entry."""
        self._rank = {block: rank for rank, block in enumerate(_reverse_postorder(successors))}
        self._sources: dict[str, list[str]] = {block: [] for block in self._rank}
        for block in self._rank:
            for target in successors[block]:
                self._sources[target].append(block)
        self._dominator: dict[str, str] = {}
        for block in list(self._rank)[1:]:
            self._dominator[block] = self._common_dominator(self._forward_sources(block))
        self.loops = {head: body for head in self._rank if (body := self._loop_at(head))}
        """The blocks of each, by its head. Outer loops come first."""
        self.after_loop: dict[str, list[str]] = collections.defaultdict(list)
        """For a loop's head, the blocks that follow the loop, in order."""
        self.after_block: dict[str, list[str]] = collections.defaultdict(list)
        """For a block, those at which the paths that part there meet again."""
        for block, dominator in self._dominator.items():
            if left := [head for head, body in self.loops.items() if dominator in body and block not in body]:
                self.after_loop[left[0]].append(block)
            elif len(self._forward_sources(block)) > 1:
                self.after_block[dominator].append(block)

    def _forward_sources(self, block: str) -> list[str]:
        return [source for source in self._sources[block] if self._rank[source] < self._rank[block]]

    def latches(self, head: str) -> list[str]:
        """The blocks that jump back to it."""
        return [source for source in self._sources[head] if self._rank[source] >= self._rank[head]]

    def _common_dominator(self, blocks: list[str]) -> str:
        candidates = set(blocks)
        while len(candidates) > 1:
            candidates.remove(latest := max(candidates, key=self._rank.__getitem__))
            candidates.add(self._dominator[latest])
        return candidates.pop()

    def _loop_at(self, head: str) -> set[str]:
        pending = self.latches(head)
        body = {head} if pending else set()
        while pending:
            if (block := pending.pop()) not in body:
                if self._common_dominator([head, block]) != head:
                    raise Irreducible(block)
                body.add(block)
                pending += self._sources[block]
        return body


def _reverse_postorder(successors: Mapping[str, Sequence[str]]) -> list[str]:
    entry = next(iter(successors))
    order, seen, path = [], {entry}, [(entry, reversed(successors[entry]))]
    while path:
        if (block := next((own for own in path[-1][1] if own not in seen), None)) is None:
            order.append(path.pop()[0])
        else:
            seen.add(block)
            path.append((block, reversed(successors[block])))
    return order[::-1]
