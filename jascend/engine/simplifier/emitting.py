"""Tracing what a graph's outputs need of it."""

import collections
import functools
import itertools
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import jax
from jax import lax

from jascend.engine import stop_flag
from jascend.engine.loops import loop
from jascend.engine.native import IS_AVAILABLE, as_one_function
from jascend.engine.simplifier.bundles import Bundled, bundle, fits, unbundle
from jascend.engine.simplifier.graph import Carry, Graph, Loop, Node, Operation, Value, walk
from jascend.engine.simplifier.parts import Part, is_broken_up, parts_of
from jascend.engine.varying import varies, vary_together

_MOST_REPEATED = 8
"""XLA repeats the arithmetic behind a scalar for each of its users. With more operations than this, it is pinned."""


def emit(graph: Graph, operands: Sequence[Any], *, is_native: bool, flag: Any = None) -> list[Any]:
    emitter = _Emitter(_count_uses(graph), operands if varies(operands) else None, is_native, flag)
    emitter.traced.update(zip(graph.inputs, operands, strict=True))
    emitter.nodes(graph.body.nodes)
    return list(map(emitter.read, graph.outputs))


@functools.lru_cache(maxsize=1024)
def _embedded(value: Value) -> Callable[[], Any]:
    """A native function would take a table as an argument, and XLA would then not see what is in it."""
    return jax.jit(lambda: value.constant)


def _count_uses(graph: Graph) -> collections.Counter[Value]:
    """For the values that are needed."""
    sources: dict[Value, Sequence[Value]] = {}
    for own in (node for node in walk(graph.body.nodes) if isinstance(node, Loop)):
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
    def __init__(self, uses: collections.Counter[Value], varying: Any, is_native: bool, flag: Any) -> None:
        """Under `shard_map`, everything that is computed varies as `varying` does."""
        self._uses, self._varying, self._is_native, self._flag = uses, varying, is_native, flag
        self._weights: dict[Value, int] = {}
        self.traced: dict[Value, Any] = {}

    def read(self, value: Value) -> Any:
        if value.constant is None:
            held = self.traced[value]
            return held.taken_out(value) if isinstance(held, Bundled) else held
        return _embedded(value)() if value.shape and self._is_native else value.constant

    def nodes(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            if isinstance(node, Loop):
                self._loop(node, [carry for carry in node.carries if carry.current in self._uses])
            elif any(output in self._uses for output in node.outputs):
                self._operation(node)

    def _native(self, nodes: Sequence[Node], results: Sequence[Value], *, bundles: bool) -> list[Any]:
        made = {value for node in nodes for value in node.outputs}

        def function() -> list[Any]:
            outside = self.traced
            self.traced = outside.copy()
            for value in dict.fromkeys(value for node in walk(nodes) for value in node.inputs):
                if value in self._uses and isinstance(outside.get(value), Bundled):
                    self.traced[value] = self.read(value)
            self.nodes(nodes)
            arrays = [self.read(value) if value in made or fits(value) else None for value in results]
            self.traced = outside
            return bundle(results, arrays) if bundles else arrays

        # A memory that only went in and out again would be copied.
        apart = [value for place, value in enumerate(results) if not (bundles and place and fits(value))]
        pairs = itertools.zip_longest(as_one_function(function)(), apart)
        return [self.read(value) if array is None else array for array, value in pairs]

    def _hold(self, values: Sequence[Value], arrays: Sequence[Any], *, bundles: bool) -> None:
        self.traced.update(zip(values, unbundle(values, arrays) if bundles else arrays, strict=True))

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

    def _loop(self, node: Loop, carries: list[Carry]) -> None:
        if not carries:
            return
        initial, current, following, final = zip(*carries, strict=True)
        bundles = self._is_native and IS_AVAILABLE and is_broken_up(node.body)

        def handed(values: Sequence[Value]) -> list[Any]:
            return self._native((), values, bundles=True) if bundles else list(map(self.read, values))

        def trip(arrays: list[Any]) -> list[Any]:
            self._hold(current, arrays, bundles=bundles)
            parts = list(parts_of(node.body, following, self._uses)) if self._is_native else [Part(node.body.nodes)]
            for part in parts:
                if bundles and part.results and part is parts[-1]:
                    return self._native(part.nodes, following, bundles=True)
                if part.results:
                    self._hold(part.results, self._native(part.nodes, part.results, bundles=bundles), bundles=bundles)
                else:
                    self.nodes(part.nodes)
            return handed(following)

        is_stoppable = node.is_long and self._flag is not None
        repeat: Any = functools.partial(stop_flag.loop, self._flag) if is_stoppable else loop
        with jax.named_scope(node.name):
            arrays = repeat(lambda arrays: arrays[0], trip, handed(initial), reading=self._varying)
        self._hold(final, arrays, bundles=bundles)
