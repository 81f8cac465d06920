"""Tracing what a graph's outputs need of it."""

import collections
import functools
import itertools
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import jax
from jax import lax

from jascend.lowering.loops import loop
from jascend.lowering.native import LIBRARY_CALLS, as_one_function, would_run_in_parallel
from jascend.lowering.simplifier.graph import Block, Carry, Graph, Loop, Node, Operation, Value
from jascend.lowering.varying import varies, vary_together

_MOST_REPEATED = 8
"""XLA repeats the arithmetic behind a scalar for each of its users. With more operations than this, it is pinned."""


def emit(graph: Graph, operands: Sequence[Any], *, is_native: bool) -> list[Any]:
    emitter = _Emitter(_count_uses(graph), operands if varies(operands) else None, is_native)
    emitter.traced.update(zip(graph.inputs, operands, strict=True))
    emitter.nodes(graph.body.nodes)
    return list(map(emitter.read, graph.outputs))


def _walk(nodes: Iterable[Node]) -> Iterable[Node]:
    for node in nodes:
        yield node
        if isinstance(node, Loop):
            yield from _walk(node.body.nodes)


def _loops(block: Block) -> Iterable[Loop]:
    return (node for node in _walk(block.nodes) if isinstance(node, Loop))


def _calls_library(node: Node) -> bool:
    return any(isinstance(own, Operation) and own.primitive.name in LIBRARY_CALLS for own in _walk([node]))


def _inputs(node: Node) -> Sequence[Value]:
    return node.inputs if isinstance(node, Operation) else [v for c in node.carries for v in (c.initial, c.following)]


def _outputs(node: Node) -> Sequence[Value]:
    return node.outputs if isinstance(node, Operation) else [carry.final for carry in node.carries]


@functools.lru_cache(maxsize=1024)
def _embedded(value: Value) -> Callable[[], Any]:
    """A native function would take a table as an argument, and XLA would then not see what is in it."""
    return jax.jit(lambda: value.constant)


def _count_uses(graph: Graph) -> collections.Counter[Value]:
    """For the values that are needed."""
    sources: dict[Value, Sequence[Value]] = {}
    for own in _loops(graph.body):
        for carry in own.carries:
            sources[carry.final] = carry.current, own.carries[0].current
            sources[carry.current] = carry.initial, carry.following
    uses: collections.Counter[Value] = collections.Counter()
    pending = list(graph.outputs)
    while pending:
        uses[value := pending.pop()] += 1
        if uses[value] == 1:
            pending += value.maker.inputs if value.maker else sources.get(value, ())
    return uses


class _Emitter:
    def __init__(self, uses: collections.Counter[Value], varying: Any, is_native: bool) -> None:
        """Under `shard_map`, everything that is computed varies as `varying` does."""
        self._uses, self._varying, self._is_native = uses, varying, is_native
        self._weights: dict[Value, int] = {}
        self.traced: dict[Value, Any] = {}

    def read(self, value: Value) -> Any:
        if value.constant is None:
            return self.traced[value]
        return _embedded(value)() if value.shape and self._is_native else value.constant

    def nodes(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            if isinstance(node, Loop):
                self._loop(node, [carry for carry in node.carries if carry.current in self._uses])
            elif any(output in self._uses for output in node.outputs):
                self._operation(node)

    def _in_native_parts(self, block: Block, results: Sequence[Value]) -> None:
        """Makes a function of each stretch between the calls of libraries."""
        for is_library, group in itertools.groupby(block.nodes, _calls_library):
            stretch = list(group)
            if is_library:
                self.nodes(stretch)
                continue
            own = set(map(id, stretch))
            wanted = {
                *results,
                *(v for node in _walk(n for n in block.nodes if id(n) not in own) for v in _inputs(node)),
            }
            handed = [v for node in stretch for v in _outputs(node) if v in wanted and v in self._uses]

            def part(stretch: list[Node] = stretch, handed: list[Value] = handed) -> list[Any]:
                self.nodes(stretch)
                return list(map(self.read, handed))

            self.traced.update(zip(handed, as_one_function(part)() if handed else (), strict=True))

    def _operation(self, operation: Operation) -> None:
        primitive, operands, first = operation.primitive, list(map(self.read, operation.inputs)), operation.outputs[0]
        if self._varying is not None:
            operands = vary_together(operands, self._varying)
        results = primitive.bind(*operands, **primitive.get_bind_params(operation.params))
        self.traced.update(zip(operation.outputs, results if primitive.multiple_results else [results], strict=True))
        if first.is_logical:
            weight = 1 + sum(self._weights.get(value, 0) for value in operation.inputs if value.block is first.block)
            if self._uses[first] > 1 and weight > _MOST_REPEATED:
                self.traced[first] = lax.optimization_barrier(self.traced[first])
            else:
                self._weights[first] = weight

    def _accessed(self, block: Block) -> Iterable[int]:
        """For each operation that is needed, the bytes of its largest operand."""
        for node in block.nodes:
            if isinstance(node, Operation) and any(output in self._uses for output in node.outputs):
                yield max((value.size * value.dtype.itemsize for value in node.inputs), default=0)

    def _loop(self, node: Loop, carries: list[Carry]) -> None:
        body, following = node.body, [carry.following for carry in carries]
        if any(map(_calls_library, body.nodes)):
            is_wrapped = any(_loops(body))
        else:
            # The filling of memories may be split among threads, which keeps the whole from being one function.
            is_wrapped = (body.depth == 1 and any(_loops(body))) or would_run_in_parallel(self._accessed(body))

        def trip(values: list[Any]) -> list[Any]:
            self.traced.update(zip((carry.current for carry in carries), values, strict=True))
            if self._is_native and is_wrapped:
                self._in_native_parts(body, following)
            else:
                self.nodes(body.nodes)
            return list(map(self.read, following))

        if carries:
            initial = [self.read(carry.initial) for carry in carries]
            with jax.named_scope(node.name):
                final = loop(lambda values: values[0], trip, initial, reading=self._varying)
            self.traced.update(zip((carry.final for carry in carries), final, strict=True))
