"""Which results of a JAX function depend on undefined inputs, lane by lane and where it matters bit by bit.

The function's jaxpr is read once. Its values are computed only where the answer depends on them, as at a `where`, and
a chain of lane-wise arithmetic costs no code at all.
"""

import dataclasses
import functools
import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from jax.extend.core import Literal

from jascend.engine.simplifier.graph import CALLS
from jascend.engine.varying import vary_together
from jascend.support.records import flatten

_MOVED = {
    **dict.fromkeys(("reshape", "broadcast_in_dim", "squeeze", "slice", "transpose", "rev", "tile", "copy"), 1),
    **dict.fromkeys(("split", "unstack", "gather", "dynamic_slice"), 1),
    **dict.fromkeys(("pad", "dynamic_update_slice"), 2),
    **dict.fromkeys(("concatenate", "stack", "optimization_barrier", "pvary"), None),
}
"""Operations that only move lanes, and how many of their first operands hold those. The others hold indices."""
_FOLDS = ("reduce_sum", "reduce_prod", "reduce_max", "reduce_min", "reduce_and", "reduce_or", "argmax", "argmin")
_ACROSS_LANES = ("while", "scan", "cond", "sort", "scatter", "reduce", "top_k", "cum")


def lane_wise(function: Callable[..., Any], *operands: Any) -> Any:
    """Applies a function, and promises that each lane of its results depends on just that lane of its operands."""
    leaves, tree = flatten(operands)
    traced = {place: leaf for place, leaf in enumerate(leaves) if isinstance(leaf, jax.core.Tracer)}

    def _lane_wise(traced: dict[int, Any]) -> Any:
        return function(*tree.unflatten([traced.get(place, leaf) for place, leaf in enumerate(leaves)]))

    return jax.jit(_lane_wise)(traced)


@dataclasses.dataclass(eq=False)
class Node:
    """An array of the function. With neither `bits` nor `flags`, all of it is defined."""

    aval: Any
    source: "_Operation | None" = None
    known: Any = None
    bits: Any = None
    """Unsigned integers as wide as the lanes, with each undefined bit set."""
    flags: dict[int, Any] = dataclasses.field(default_factory=dict)
    """Boolean arrays by their identity. A lane is undefined where any of them is true."""
    is_used: bool = False

    @property
    def is_clean(self) -> bool:
        return self.bits is None and not self.flags

    def all_flags(self) -> dict[int, Any]:
        if self.bits is not None and not self.flags:
            self.flags = _only(self.bits != 0)
        return self.flags

    def lanes(self) -> Any:
        """Which are undefined."""
        each = [jnp.broadcast_to(flag, self.aval.shape) for flag in self.all_flags().values()]
        return functools.reduce(operator.or_, each) if each else np.zeros(self.aval.shape, bool)

    def exact_bits(self) -> Any:
        dtype = np.dtype(f"u{self.aval.dtype.itemsize}")
        return jnp.where(self.lanes(), ~dtype.type(0), dtype.type(0)) if self.bits is None else self.bits

    def value(self) -> Any:
        pending = [self]
        while pending:
            node = pending[-1]
            node.is_used, operation = True, node.source if node.known is None else None
            if operation is None:
                pending.pop()
            elif missing := [operand for operand in operation.operands if not operand.is_used or operand.known is None]:
                pending += missing
            else:
                values = operation.apply(*(operand.known for operand in operation.operands), as_traced=True)
                for result, value in zip(operation.results, values, strict=True):
                    result.known = value
        return self.known


@dataclasses.dataclass(eq=False)
class _Operation:
    equation: Any
    operands: list[Node]
    results: list[Node]

    def apply(self, *operands: Any, as_traced: bool = False, **changes: Any) -> Sequence[Any]:
        primitive = self.equation.primitive
        parameters = primitive.get_bind_params(self.equation.params | changes)
        results = primitive.bind(*(operands if as_traced else vary_together(operands)), **parameters)
        return results if primitive.multiple_results else [results]


def _only(flag: Any) -> dict[int, Any]:
    return {id(flag): flag}


class Graph:
    """The nodes of a jaxpr. Each of `origins` is called to say what is undefined in the variable that it is under."""

    def __init__(self, jaxpr: Any, inputs: Sequence[Node], origins: Mapping[Any, Callable[["Graph"], Any]]) -> None:
        self._nodes: dict[Any, Node] = {}
        self._origins = origins
        self.outputs = self._read(jaxpr, inputs, self._nodes)

    def __getitem__(self, variable: Any) -> Node:
        return _node(self._nodes, variable)

    def _read(self, closed: Any, inputs: Sequence[Node], nodes: dict[Any, Node]) -> list[Node]:
        jaxpr = closed.jaxpr
        nodes |= {var: Node(var.aval, known=value) for var, value in zip(jaxpr.constvars, closed.consts, strict=True)}
        nodes |= zip(jaxpr.invars, inputs, strict=True)
        for equation in jaxpr.eqns:
            operands, name = [_node(nodes, var) for var in equation.invars], equation.primitive.name
            if name in CALLS and equation.params.get("name") != "_lane_wise":
                results = self._read(equation.params[CALLS[name]], operands, {})
            else:
                results = [Node(var.aval) for var in equation.outvars]
                operation = _Operation(equation, operands, results)
                for result in results:
                    result.source = operation
                if not all(operand.is_clean for operand in operands):
                    _propagate(name, operation)
            nodes |= zip(equation.outvars, results, strict=True)
            for var in (var for var in equation.outvars if nodes is self._nodes and var in self._origins):
                nodes[var].bits, nodes[var].flags = self._origins[var](self), {}
        return [_node(nodes, var) for var in jaxpr.outvars]


def input_node(value: Any, undefined: Any = None) -> Node:
    return Node(jax.typeof(value), known=value, flags={} if undefined is None else _only(undefined))


def _node(nodes: dict[Any, Node], variable: Any) -> Node:
    return Node(variable.aval, known=variable.val) if isinstance(variable, Literal) else nodes[variable]


def _propagate(name: str, operation: _Operation) -> None:
    first = operation.results[0]
    if (bits := _bitwise(name, operation)) is not None:
        first.bits = bits
    elif name in _MOVED:
        _move(operation, _MOVED[name])
    elif name in _FOLDS:
        first.flags = _only(operation.operands[0].lanes().any(operation.equation.params["axes"]))
    elif name == "dot_general":
        first.flags = _of_product(operation)
    elif name == "select_n":
        _select(operation)
    elif name in ("and", "or") and first.aval.dtype == bool:
        first.flags = _of_logic(*operation.operands, decisive=name == "or")
    elif name.startswith("cum") and "axis" in operation.equation.params:
        along = {key: operation.equation.params[key] for key in ("axis", "reverse")}
        first.flags = _only(lax.cummax(operation.operands[0].lanes().astype(np.int32), **along) > 0)
    else:
        operands = operation.operands[:1] if name in ("jascend_attach", "jascend_mended") else operation.operands
        for result in operation.results:
            result.flags = _pooled(operands, result.aval.shape, in_step=not name.startswith(_ACROSS_LANES))


def _pooled(operands: Sequence[Node], shape: tuple[int, ...], *, in_step: bool = True) -> dict[int, Any]:
    """An operand whose lanes do not line up with the result's spoils them all."""
    flags: dict[int, Any] = {}
    for operand in (operand for operand in operands if not operand.is_clean):
        own = operand.aval.shape
        lines_up = in_step and len(own) == len(shape) and all(a in (1, b) for a, b in zip(own, shape, strict=True))
        flags |= operand.all_flags() if lines_up or not own else _only(operand.lanes().any())
    return flags


def _bitwise(name: str, operation: _Operation) -> Any:
    """The undefined bits, for operations on integers that keep bits apart. A sum is taken to be of disjoint bits."""
    (first, *others), result = operation.operands, operation.results[0].aval
    if name == "bitcast_convert_type" and first.aval.shape != result.shape:
        return lax.bitcast_convert_type(first.exact_bits(), f"u{result.dtype.itemsize}")
    if not all(jnp.issubdtype(aval.dtype, jnp.integer) for aval in (first.aval, result)):
        return None
    if name == "shift_left" and others[0].is_clean and _was_boolean(first):
        first = dataclasses.replace(first, bits=first.lanes().astype(f"u{result.dtype.itemsize}"))
    if all(operand.bits is None for operand in (first, *others)):
        return None
    unsigned = np.dtype(f"u{result.dtype.itemsize}")
    if name.startswith("shift_") and others[0].is_clean:
        shifted = operation.apply(first.exact_bits().astype(result.dtype), others[0].value())[0]
        return jnp.broadcast_to(shifted, result.shape).astype(unsigned)
    if name in ("convert_element_type", "bitcast_convert_type", "not"):
        return first.bits.astype(first.aval.dtype).astype(unsigned)
    if name == "reduce_sum":
        return lax.reduce(first.bits, unsigned.type(0), lax.bitwise_or, operation.equation.params["axes"])
    if name in ("and", "or", "xor"):
        a, b = (jnp.broadcast_to(operand.exact_bits(), result.shape) for operand in operation.operands)
        if name == "xor":
            return a | b

        def passed(undefined: Any, own: Node, other: Node) -> Any:
            """A defined 0 settles an `and`, and a defined 1 an `or`."""
            if own.is_clean:
                return undefined
            value = jnp.broadcast_to(jnp.asarray(other.value()).astype(unsigned), result.shape)
            return undefined & (value if name == "and" else ~value)

        return a & b | passed(a, first, others[0]) | passed(b, others[0], first)
    return None


def _was_boolean(node: Node) -> bool:
    source = node.source
    return source is not None and len(source.operands) == 1 and source.operands[0].aval.dtype == bool


def _move(operation: _Operation, count: int | None) -> None:
    data, indices = operation.operands[:count], operation.operands[len(operation.operands[:count]) :]
    exact = any(operand.bits is not None for operand in data) and all(operand.aval.dtype != bool for operand in data)
    if all(operand.is_clean for operand in data):
        moved: Sequence[Any] = [None] * len(operation.results)
    else:
        changes: Any = {"fill_value": 0} if "fill_value" in operation.equation.params else {}
        shadows = [operand.exact_bits() if exact else operand.lanes() for operand in data]
        moved = operation.apply(*shadows, *(index.value() for index in indices), **changes)
    for result, shadow in zip(operation.results, moved, strict=True):
        misled = _of_indices(operation, indices)
        if exact:
            result.bits = _spoilt(shadow, misled)
        else:
            result.flags = ({} if shadow is None else _only(shadow)) | misled


def _spoilt(bits: Any, flags: dict[int, Any]) -> Any:
    """With all the bits of each flagged lane undefined."""
    return bits | Node(jax.typeof(bits), flags=flags).exact_bits() if flags else bits


def _of_indices(operation: _Operation, indices: Sequence[Node]) -> dict[int, Any]:
    shape = operation.results[0].aval.shape
    if operation.equation.primitive.name != "gather" or indices[0].is_clean:
        return _pooled(indices, shape, in_step=False)
    own = [axis for axis in range(len(shape)) if axis not in operation.equation.params["dimension_numbers"].offset_dims]
    return _only(lax.broadcast_in_dim(indices[0].lanes().any(-1), shape, own))


def _of_product(operation: _Operation) -> dict[int, Any]:
    (contracted, batches), shape = operation.equation.params["dimension_numbers"], operation.results[0].aval.shape
    flags: dict[int, Any] = {}
    first_free = len(batches[0])
    for operand, summed, batch in zip(operation.operands, contracted, batches, strict=True):
        free = [axis for axis in range(operand.aval.ndim) if axis not in (*summed, *batch)]
        lanes = jnp.transpose(operand.lanes(), (*batch, *free, *summed)).any(tuple(range(-len(summed), 0)))
        axes = (*range(len(batch)), *range(first_free, first_free + len(free)))
        flags |= {} if operand.is_clean else _only(lax.broadcast_in_dim(lanes, shape, axes))
        first_free += len(free)
    return flags


def _select(operation: _Operation) -> None:
    (choice, *cases), result = operation.operands, operation.results[0]
    holds_cells = jnp.issubdtype(result.aval.dtype, jnp.unsignedinteger)
    if (choice.is_clean or holds_cells) and any(case.bits is not None for case in cases):
        bits = operation.apply(choice.value(), *(case.exact_bits() for case in cases))[0]
        result.bits = _spoilt(bits, choice.all_flags())
        return
    own = [case.all_flags().keys() - choice.all_flags().keys() for case in cases]
    if all(keys == own[0] for keys in own):
        result.flags = _pooled(operation.operands, result.aval.shape)
    else:
        chosen = operation.apply(choice.value(), *(case.lanes() for case in cases))[0]
        result.flags = choice.all_flags() | _only(chosen)


def _of_logic(a: Node, b: Node, *, decisive: bool) -> dict[int, Any]:
    """A defined operand with the decisive value settles the result."""
    if a.all_flags().keys() == b.all_flags().keys():
        return a.flags

    def leaves_open(node: Node, other: Node) -> Any:
        return False if node.is_clean else node.lanes() & (other.lanes() | (other.value() != decisive))

    return _only(leaves_open(a, b) | leaves_open(b, a))
