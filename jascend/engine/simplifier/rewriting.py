"""Building a graph again with less in it, and with each scalar computed where that is done least often."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from jascend.engine.simplifier.decisions import Choice, Decision
from jascend.engine.simplifier.graph import Block, Carry, Constants, Graph, Loop, Operation, Value
from jascend.engine.simplifier.identities import shortcut, without_dead_store


def rewrite(graph: Graph, decision_of: Callable[[Value], Decision]) -> Graph:
    rewriter, body = _Rewriter(decision_of), Block()
    rewriter.block(graph.body, body)
    return Graph(graph.inputs, body, list(map(rewriter.renewed, graph.outputs)))


def _is_in_reach(value: Value) -> bool:
    return value.block is None or value.block.is_open


class _Rewriter:
    def __init__(self, decision_of: Callable[[Value], Decision]) -> None:
        self._decision_of, self._constants = decision_of, Constants()
        self._new: dict[Value, Value] = {}
        self._by_decision: dict[tuple[Choice, Any], Value] = {}
        self._by_operation: dict[Any, Sequence[Value]] = {}

    def renewed(self, old: Value) -> Value:
        if old not in self._new:
            self._new[old] = self._twin(old) or old
        return self._new[old]

    def _twin(self, old: Value) -> Value | None:
        """A value that is at hand and is always the same."""
        decision = self._decision_of(old)
        if not isinstance(decision, Choice):
            return None if decision is None else self._constants.of(decision, old)
        twin = self._by_decision.get((decision, old.dtype))
        return twin if twin is not None and _is_in_reach(twin) else None

    def _define(self, old: Value, new: Value) -> None:
        self._new[old] = new = self._twin(old) or new
        if isinstance(decision := self._decision_of(old), Choice):
            self._by_decision[decision, old.dtype] = new

    def block(self, old: Block, new: Block) -> None:
        for node in old.nodes:
            if isinstance(node, Loop):
                self._loop(node, new)
            elif len(node.outputs) == 1 and (twin := self._twin(node.outputs[0])):
                self._new[node.outputs[0]] = twin
            else:
                results = self._apply(node, list(map(self.renewed, node.inputs)), new)
                for output, result in zip(node.outputs, results, strict=True):
                    self._define(output, result)

    def _apply(self, operation: Operation, inputs: Sequence[Value], block: Block) -> Sequence[Value]:
        if (same := shortcut(operation, inputs)) is not None and _is_in_reach(same):
            return [same]
        inputs = without_dead_store(operation, inputs, block)
        # XLA fuses an array into its users only within one block.
        key = operation.primitive, *operation.params.items(), *inputs, operation.is_scalar or block
        outputs = self._by_operation.get(key)
        if outputs is None or not _is_in_reach(outputs[0]):
            home = _home(inputs, block) if operation.is_scalar else block
            outputs = self._by_operation[key] = home.add(
                operation.primitive, operation.params, inputs, operation.outputs
            )
        return outputs

    def _loop(self, loop: Loop, block: Block) -> None:
        initial = [self.renewed(carry.initial) for carry in loop.carries]
        entered = self._decision_of(loop.carries[0].initial)
        if entered == 0:
            for carry, value in zip(loop.carries, initial, strict=True):
                self._define(carry.final, value)
            return
        body = Block(outer=block, surely_runs=entered == 1)
        current = [Value(value, body) for value in initial]
        for carry, value in zip(loop.carries, current, strict=True):
            self._define(carry.current, value)
        self.block(loop.body, body)
        following = [self.renewed(carry.following) for carry in loop.carries]
        carries = list(map(Carry, initial, current, following, [Value(value, block) for value in initial]))
        body.is_open = False
        block.nodes.append(new := loop._replace(carries=carries, body=body))
        results = self._results(new, block) if body.surely_runs else [carry.final for carry in carries]
        for carry, result in zip(loop.carries, results, strict=True):
            self._define(carry.final, result)

    def _results(self, loop: Loop, block: Block) -> list[Value]:
        """What no later trip needs is computed once, after the loop, from what the last trip has left."""
        used = _sources(loop.body, [carry.following for carry in loop.carries])
        needed = _sources(loop.body, [c.following for c in loop.carries if c.current in used or c is loop.carries[0]])
        after = {carry.following: carry.final for carry in reversed(loop.carries) if carry.following in needed}

        def afterwards(value: Value) -> Value:
            if value.block is loop.body and value not in after:
                loop.carries.append(Carry(self._blank(value), Value(value, loop.body), value, Value(value, block)))
                after[value] = loop.carries[-1].final
            return after[value] if value.block is loop.body else value

        results, idle = list(loop.carries), used - needed
        for node in loop.body.nodes:
            if isinstance(node, Operation) and node.is_scalar and node.outputs[0] in idle:
                after[node.outputs[0]] = self._apply(node, list(map(afterwards, node.inputs)), block)[0]
        return [carry.final if carry.final.shape else afterwards(carry.following) for carry in results]

    def _blank(self, like: Value) -> Value:
        return self._constants.of(like.dtype.type(0), like)


def _home(inputs: Iterable[Value], block: Block) -> Block:
    """The outermost block that has these inputs, unless that would only leave loops that often take no trip."""
    depth, home, pays = max((value.block.depth for value in inputs if value.block), default=0), block, False
    while home.depth > depth and home.outer is not None:
        pays, home = pays or home.surely_runs, home.outer
    return home if pays else block


def _sources(block: Block, values: Iterable[Value]) -> set[Value]:
    """These values, and all that the block makes them from. All that its own loops read is taken to count."""
    found = set(values)
    for node in reversed(block.nodes):
        if isinstance(node, Loop):
            found.update(carry.initial for carry in node.carries)
            found |= _sources(node.body, [carry.following for carry in node.carries])
        elif not found.isdisjoint(node.outputs):
            found.update(node.inputs)
    return found
