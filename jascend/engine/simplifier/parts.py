"""Which parts of a loop's body become native functions of their own, where XLA would not take the launch whole."""

import itertools
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from jascend.engine.native import LIBRARY_CALLS, would_run_in_parallel
from jascend.engine.simplifier.graph import Block, Loop, Node, Operation, Value, walk


class Part(NamedTuple):
    nodes: Sequence[Node]
    results: list[Value] | None = None
    """What it hands on, if it is a native function."""


def parts_of(body: Block, results: Sequence[Value], needed: Container[Value]) -> Iterator[Part]:
    """Each stretch between the calls of libraries is one."""
    if not _needs_parts(body, needed):
        yield Part(body.nodes)
        return
    for is_library, group in itertools.groupby(body.nodes, _calls_library):
        stretch = list(group)
        own = set(map(id, stretch))
        others = walk(node for node in body.nodes if id(node) not in own)
        wanted = {*results, *(value for node in others for value in node.inputs)}
        handed = [value for node in stretch for value in node.outputs if value in wanted and value in needed]
        yield Part(stretch, None if is_library or not handed else handed)


def _calls_library(node: Node) -> bool:
    return any(isinstance(own, Operation) and own.primitive.name in LIBRARY_CALLS for own in walk([node]))


def _has_loops(body: Block) -> bool:
    return any(isinstance(node, Loop) for node in body.nodes)


def is_broken_up(body: Block) -> bool:
    """Whether each trip goes in and out of native functions, to call a library between them."""
    return _has_loops(body) and any(map(_calls_library, body.nodes))


def _needs_parts(body: Block, needed: Container[Value]) -> bool:
    if any(map(_calls_library, body.nodes)):
        return _has_loops(body)
    operations = (node for node in body.nodes if isinstance(node, Operation) and any(v in needed for v in node.outputs))
    sizes = (max((value.size * value.dtype.itemsize for value in node.inputs), default=0) for node in operations)
    # The filling of memories may be split among threads, which keeps what surrounds the main loop from being one.
    return (body.depth == 1 and _has_loops(body)) or would_run_in_parallel(sizes)
