"""A jaxpr with its calls inlined, and with loops that see the values around them."""

import dataclasses
import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import jax
import numpy as np
from jax.extend.core import Literal, Primitive

from jascend.engine.loops import anywhere

CALLS = {"jit": "jaxpr", "closed_call": "call_jaxpr", "custom_jvp_call": "call_jaxpr"}
"""The primitives that only call a jaxpr, and the parameter that holds it."""
_LOGICAL = np.dtype(np.int32), np.dtype(bool)
_serials = itertools.count()


class Value:
    __slots__ = ("block", "constant", "dtype", "is_logical", "maker", "serial", "shape")

    def __init__(self, like: Any, block: "Block | None" = None, constant: Any = None) -> None:
        """A constant, and an input of the whole graph, belong to no block."""
        self.shape, self.dtype, self.block, self.constant = like.shape, like.dtype, block, constant
        self.is_logical = not self.shape and self.dtype in _LOGICAL
        self.maker: Operation | None = None
        self.serial = next(_serials)

    @property
    def size(self) -> int:
        return int(np.prod(self.shape))


class Operation(NamedTuple):
    primitive: Primitive
    params: dict[str, Any]
    inputs: Sequence[Value]
    outputs: Sequence[Value]

    @property
    def is_scalar(self) -> bool:
        return len(self.outputs) == 1 and not any(value.shape for value in (*self.inputs, *self.outputs))


class Carry(NamedTuple):
    """One value of a loop: as it enters, as a trip begins, as that ends, and as it leaves."""

    initial: Value
    current: Value
    following: Value
    final: Value


@dataclasses.dataclass(eq=False)
class Block:
    nodes: list["Node"] = dataclasses.field(default_factory=list)
    outer: "Block | None" = None
    surely_runs: bool = False
    is_open: bool = True

    def __post_init__(self) -> None:
        self.depth: int = self.outer.depth + 1 if self.outer else 0

    def add(self, primitive: Primitive, params: Any, inputs: Sequence[Value], likes: Sequence[Any]) -> Sequence[Value]:
        operation = Operation(primitive, params, inputs, [Value(like, self) for like in likes])
        for output in operation.outputs:
            output.maker = operation
        self.nodes.append(operation)
        return operation.outputs


class Loop(NamedTuple):
    """Repeats its body while its first carry holds."""

    carries: list[Carry]
    body: Block
    name: str
    is_long: bool

    @property
    def inputs(self) -> list[Value]:
        return [value for carry in self.carries for value in (carry.initial, carry.following)]

    @property
    def outputs(self) -> list[Value]:
        return [carry.final for carry in self.carries]


Node = Operation | Loop


def walk(nodes: Iterable[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        if isinstance(node, Loop):
            yield from walk(node.body.nodes)


class Graph(NamedTuple):
    inputs: Sequence[Value]
    body: Block
    outputs: Sequence[Value]


class Constants:
    """Gives equal scalars one value."""

    def __init__(self) -> None:
        self._known: dict[Any, Value] = {}

    def of(self, constant: Any, like: Any) -> Value:
        is_number = not like.shape and not isinstance(constant, jax.Array)
        if is_number and like.dtype in _LOGICAL:
            constant = like.dtype.type(constant)
        key = (like.dtype, np.asarray(constant).tobytes()) if is_number else id(constant)
        return self._known.get(key) or self._known.setdefault(key, Value(like, constant=constant))


def read(closed: Any) -> Graph:
    inputs, body = [Value(var.aval) for var in closed.jaxpr.invars], Block()
    return Graph(inputs, body, _Reader().call(closed, inputs, body))


class _Reader:
    def __init__(self) -> None:
        self._constants = Constants()

    def call(self, closed: Any, inputs: Sequence[Value], block: Block) -> list[Value]:
        jaxpr = closed.jaxpr
        values = {var: self._constants.of(c, var.aval) for var, c in zip(jaxpr.constvars, closed.consts, strict=True)}
        values.update(zip(jaxpr.invars, inputs, strict=True))

        def value_of(var: Any) -> Value:
            return self._constants.of(var.val, var.aval) if isinstance(var, Literal) else values[var]

        for equation in jaxpr.eqns:
            results = self._equation(equation, list(map(value_of, equation.invars)), block)
            values.update(zip(equation.outvars, results, strict=True))
        return list(map(value_of, jaxpr.outvars))

    def _equation(self, equation: Any, inputs: list[Value], block: Block) -> Sequence[Value]:
        name, params = equation.primitive.name, equation.params
        if name in CALLS:
            return self.call(params[CALLS[name]], inputs, block)
        if name == "while" and any(own.primitive is anywhere for own in params["cond_jaxpr"].jaxpr.eqns):
            return self._loop(params, inputs, block, str(equation.source_info.name_stack))
        # These are put in again where they are needed.
        if name == "optimization_barrier" and all(value.is_logical for value in inputs):
            return inputs
        if name in (anywhere.name, "pvary"):
            return inputs
        return block.add(equation.primitive, params, inputs, [var.aval for var in equation.outvars])

    def _loop(self, params: Any, inputs: list[Value], block: Block, name: str) -> list[Value]:
        first, second = params["cond_nconsts"], params["cond_nconsts"] + params["body_nconsts"]
        tested, closed_over, initial = inputs[:first], inputs[first:second], inputs[second:]
        initial = self.call(params["cond_jaxpr"], tested + initial, block) + initial
        body = Block(outer=block)
        current = [Value(value, body) for value in initial]
        following = self.call(params["body_jaxpr"], closed_over + current[1:], body)
        following = self.call(params["cond_jaxpr"], tested + following, body) + following
        final = [Value(value, block) for value in initial]
        is_long = any(own.primitive is anywhere and own.params["is_long"] for own in params["cond_jaxpr"].jaxpr.eqns)
        block.nodes.append(Loop(list(map(Carry, initial, current, following, final)), body, name, is_long))
        return final[1:]
