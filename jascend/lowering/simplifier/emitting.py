"""Tracing what a graph's outputs need of it."""

import collections
from collections.abc import Iterable, Sequence
from typing import Any

import jax
from jax import lax

from jascend.lowering.loops import loop
from jascend.lowering.native import as_one_function, would_run_in_parallel
from jascend.lowering.simplifier.graph import Block, Carry, Graph, Loop, Operation, Value
from jascend.lowering.varying import varies, vary_together

_MOST_REPEATED = 8
"""XLA repeats the arithmetic behind a scalar for each of its users. With more operations than this, it is pinned."""


def emit(graph: Graph, operands: Sequence[Any], *, is_native: bool) -> list[Any]:
    emitter = _Emitter(_count_uses(graph), operands if varies(operands) else None, is_native)
    emitter.traced.update(zip(graph.inputs, operands, strict=True))
    emitter.block(graph.body)
    return list(map(emitter.read, graph.outputs))


def _loops(block: Block) -> Iterable[Loop]:
    for node in block.nodes:
        if isinstance(node, Loop):
            yield node
            yield from _loops(node.body)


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
        return self.traced[value] if value.constant is None else value.constant

    def block(self, block: Block) -> None:
        for node in block.nodes:
            if isinstance(node, Loop):
                self._loop(node, [carry for carry in node.carries if carry.current in self._uses])
            elif any(output in self._uses for output in node.outputs):
                self._operation(node, block)

    def _operation(self, operation: Operation, block: Block) -> None:
        primitive, operands, first = operation.primitive, list(map(self.read, operation.inputs)), operation.outputs[0]
        if self._varying is not None:
            operands = vary_together(operands, self._varying)
        results = primitive.bind(*operands, **primitive.get_bind_params(operation.params))
        self.traced.update(zip(operation.outputs, results if primitive.multiple_results else [results], strict=True))
        if first.is_logical:
            weight = 1 + sum(self._weights.get(value, 0) for value in operation.inputs if value.block is block)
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
        def trip(values: list[Any]) -> list[Any]:
            self.traced.update(zip((carry.current for carry in carries), values, strict=True))
            self.block(node.body)
            return [self.read(carry.following) for carry in carries]

        if carries:
            # The filling of memories may be split among threads, which keeps the whole from being one function.
            is_main = node.body.depth == 1 and any(_loops(node.body))
            is_wrapped = self._is_native and (is_main or would_run_in_parallel(self._accessed(node.body)))
            body, initial = as_one_function(trip) if is_wrapped else trip, [self.read(c.initial) for c in carries]
            with jax.named_scope(node.name):
                final = loop(lambda values: values[0], body, initial, reading=self._varying)
            self.traced.update(zip((carry.final for carry in carries), final, strict=True))
