"""Derivatives of integer scalars that hold the bits of floats.

An integer has no tangent. So in the program that is differentiated, each one on a way from `get_value` back into
memory gets a float variable for each slot that it had in the tangent plane.
"""

import dataclasses
import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.engine import tangents
from jascend.ir import program as ir
from jascend.ir.functions import facts_of
from jascend.ir.operations import Bitcast, Convert, Operation
from jascend.ir.program import Var
from jascend.isa.instruction import DATA_PARAMETERS, Instruction
from jascend.isa.scalar import get_value, set_value
from jascend.machine.bit_tangents import WORD, IntegerLanes
from jascend.machine.loaded_lanes import LoadedLanes
from jascend.machine.state import State
from jascend.machine.tangent_memory import TangentLayout
from jascend.machine.tensor import Tensor
from jascend.numerics import alu
from jascend.support.folding import Bool, Int, both, typed
from jascend.target import dtypes
from jascend.target.dtypes import DataType


@functools.lru_cache(maxsize=256)
def following_bits(program: ir.Program, layout: TangentLayout) -> ir.Program:
    followed = _followed(program, layout)
    if not followed:
        return program
    return dataclasses.replace(program, body=_Rewriter(followed, layout, program).block(program.body))


def _is_number(var: Any) -> bool:
    """A truth value is a step function of its operands, so its derivative is truly zero."""
    return isinstance(var, Var) and var.dtype.is_int() and var.dtype != dtypes.int1


def _data(call: ir.Call) -> dict[str, Any]:
    return {name: operand for name, operand in call.operands.items() if name in DATA_PARAMETERS}


def _followed(program: ir.Program, layout: TangentLayout) -> set[Var]:
    """The integers that may hold bits of floats, and that an instruction may take as data."""
    usage, nodes = program.usage, list(ir.walk(program.body))
    within = {own for node in nodes if isinstance(node, ir.Function) for own in ir.walk(node.body)}

    def may_hold_floats(tensor: Tensor) -> bool:
        types = {*usage.types.get(tensor.memory, ())}
        return tensor.is_local or tensor.memory in usage.flows or not types.isdisjoint(layout.floats)

    reads = (node for node in nodes if isinstance(node, ir.Call) and node.instruction is get_value)
    seeds = [ir.variables(call.result)[0] for call in reads if may_hold_floats(call.operands["tensor"])]
    casts = (node for node in nodes if isinstance(node, ir.Compute) and isinstance(node.operation, Bitcast))
    seeds += [node.result for node in casts if node not in within]
    edges = [(source, var) for node in nodes for var, own in ir.assignments(node) for source in ir.variables(own)]
    sinks = [var for node in nodes if isinstance(node, ir.Call) for var in _data(node).values() if isinstance(var, Var)]
    after = _reached(filter(_is_number, seeds), [edge for edge in edges if _is_number(edge[1])])
    return after & _reached(sinks, [(var, source) for source, var in edges if var.dtype != dtypes.int1])


def _reached(starts: Iterable[Var], edges: Sequence[tuple[Var, Var]]) -> set[Var]:
    found = set(starts)
    while more := {end for start, end in edges if start in found} - found:
        found |= more
    return found


class _Rewriter:
    def __init__(self, followed: set[Var], layout: TangentLayout, program: ir.Program) -> None:
        self._layout, self._site = layout, program.site
        self._slots = {var: self._fresh_slots(var) for var in followed}

    def _fresh_slots(self, var: Var) -> tuple[Var, ...]:
        return tuple(Var(dtypes.float32, var.scope) for _ in range(self._layout.slots(var.dtype.sizeof())))

    def _has_slots(self, operand: Any) -> bool:
        return isinstance(operand, Var) and operand in self._slots

    def _call(self, form: Callable[..., Any], result: Any = None, **operands: Any) -> ir.Call:
        return ir.Call(Instruction(form, steps=0), form, operands | {"layout": self._layout}, result, self._site)

    def block(self, block: ir.Block) -> ir.Block:
        return [new for node in block for new in self._node(node)]

    def _node(self, node: ir.Node) -> Iterator[ir.Node]:
        match node:
            case ir.Compute():
                yield from self._compute(node)
            case ir.Call():
                yield from self._around(node)
            case ir.Move() | ir.Exit():
                moves: ir.Moves = []
                for var, source in node.moves:
                    if self._has_slots(source) and source.dtype != var.dtype:
                        yield from self._converting(source, source := Var(var.dtype, var.scope))
                    moves.append((var, source))
                    if var in self._slots:
                        zeros = [np.float32(0)] * len(self._slots[var])
                        moves += zip(
                            self._slots[var], self._slots[source] if self._has_slots(source) else zeros, strict=True
                        )
                yield dataclasses.replace(node, moves=moves)
            case ir.If():
                yield ir.If(node.condition, self.block(node.then), self.block(node.otherwise))
            case ir.Region() | ir.Loop():
                yield dataclasses.replace(node, body=self.block(node.body))
            case ir.Function():
                yield node
                facts = facts_of(node)
                slots = [own for var in facts.captured if var in facts.data for own in self._slots.get(var, ())]
                for touch in (own for own in facts.touches if slots and own.outline.writes):
                    yield self._call(_poison_buffer, dst=touch.view, slots=slots)

    def _converting(self, source: Var, result: Var) -> Iterator[ir.Node]:
        if _is_number(result):
            self._slots[result] = self._fresh_slots(result)
        return self._compute(ir.Compute(result, Convert(result.dtype), (source,)))

    def _compute(self, node: ir.Compute) -> Iterator[ir.Node]:
        sources = list(dict.fromkeys(filter(self._has_slots, node.operands)))
        slots = [self._slots[source] for source in sources]
        if sources and node.result.dtype.is_float():
            yield dataclasses.replace(node, result=(plain := Var(node.result.dtype, node.result.scope)))
            flat = [slot for own in slots for slot in own]
            yield ir.Compute(node.result, _Poisoned(plain.dtype, len(flat)), (plain, *flat))
            return
        yield node
        if not sources and isinstance(node.operation, Bitcast) and node.result in self._slots:
            yield ir.Compute(source := Var(dtypes.float32, node.result.scope), Convert(source.dtype), node.operands)
            for slot in self._slots[node.result]:
                yield ir.Compute(slot, _Poisoned(slot.dtype, 1), (np.float32(0), source))
        elif sources and node.result in self._slots:
            numbers = [sources.index(operand) if self._has_slots(operand) else None for operand in node.operands]
            types = [source.dtype for source in sources]
            yield self._call(
                _compute_slots,
                self._slots[node.result],
                arithmetic=_Arithmetic(node.operation, numbers, types, node.result.dtype),
                operands=node.operands,
                slots=slots,
            )

    def _around(self, call: ir.Call) -> Iterator[ir.Node]:
        place = {name: call.operands.get(name) for name in ("tensor", "index")}
        sources = list(filter(self._has_slots, _data(call).values()))
        if call.instruction is set_value and sources:
            (value,), dtype = sources, call.operands["tensor"].dtype
            if value.dtype != dtype:
                yield from self._converting(value, value := Var(dtype, value.scope))
            yield dataclasses.replace(call, operands=call.operands | {"value": value})
            if value in self._slots:
                yield self._call(_store_slots, slots=self._slots[value], **place)
            return
        yield call
        if call.instruction is get_value and (value := ir.variables(call.result)[0]) in self._slots:
            yield self._call(_load_slots, self._slots[value], **place)
        elif sources and isinstance(dst := call.operands.get("dst"), Tensor):
            yield self._call(_poison_buffer, dst=dst, slots=[slot for var in sources for slot in self._slots[var]])


@dataclasses.dataclass(frozen=True)
class _Arithmetic:
    function: Callable[..., Any]
    numbers: Sequence[int | None]
    """For each operand, which of the sources with slots it is."""
    types: Sequence[DataType]
    target: DataType


def _compute_slots(
    state: State, arithmetic: _Arithmetic, operands: Any, slots: Any, layout: TangentLayout
) -> tuple[State, tuple[Any, ...]]:
    """Copies of a scalar fill a word, in whose last lane the sign of any float lies."""

    def lanes(value: Any) -> Any:
        return jax.tree.map(lambda part: jnp.broadcast_to(part, WORD), value)

    def source(number: int, dtype: DataType) -> LoadedLanes:
        loaded = LoadedLanes.of(lanes(alu.materialize(operands[arithmetic.numbers.index(number)], dtype)), dtype, None)
        return loaded.replace(slots=jnp.tile(jnp.stack(slots[number]), WORD).astype(layout.dtype))

    def function(*values: Any) -> Any:
        pairs = zip(operands, arithmetic.numbers, strict=True)
        return arithmetic.function(*(operand if number is None else values[number] for operand, number in pairs))

    sources = [source(*pair) for pair in enumerate(arithmetic.types)]
    result = IntegerLanes(jax.vmap(function), sources, lambda *_: False, arithmetic.target, np.ones(WORD, bool), layout)
    return state, tuple(result.slots().reshape(WORD, -1)[-1].astype(np.float32))


def _residue(slots: Sequence[Any]) -> Any:
    return tangents.poison(jnp.stack(slots)).sum()


class _Poisoned(Operation, mnemonic="poisoned"):
    """The first operand, whose tangent is NaN unless those of the slots behind it are zero."""

    dtype: DataType
    slots: int

    def __call__(self, *values: Any) -> Any:
        value, *slots = values
        if not alu.is_float_array(value):
            return value
        return tangents.attach(value, value + _residue(slots).astype(value.dtype))

    @property
    def result_type(self) -> DataType:
        return self.dtype

    @property
    def operand_types(self) -> tuple[DataType | None, ...]:
        return self.dtype, *(dtypes.float32,) * self.slots


def _in_plane(state: State, element: Tensor, layout: TangentLayout) -> tuple[Int, Any]:
    """Where the slots of an element begin, and which of them are live."""
    size = element.dtype.sizeof()
    inside: Bool = both(state.active, element.offset >= 0, element.offset <= element.length - size)
    address = element.address + state.origins([element.memory]).get(element.memory, 0)
    return typed(layout.slots(address)), jnp.broadcast_to(inside, layout.slots(size))


def _with_plane(state: State, name: str, plane: Any) -> State:
    return state.replace(memories=state.memories | {name: state.memories[name].replace(plane=plane)})


def _load_slots(state: State, tensor: Tensor, index: Any, layout: TangentLayout) -> tuple[State, tuple[Any, ...]]:
    start, live = _in_plane(state, tensor[index], layout)
    if tensor.memory not in state.memories:
        return state, (np.float32(0),) * live.size
    plane, slots = tangents.load_shadow(state.memories[tensor.memory].plane, start, live)
    return _with_plane(state, tensor.memory, plane), tuple(slots.astype(np.float32))


def _store_slots(state: State, tensor: Tensor, index: Any, slots: Any, layout: TangentLayout) -> State:
    if tensor.memory not in state.memories:
        return state
    place, plane = _in_plane(state, tensor[index], layout), state.memories[tensor.memory].plane
    return _with_plane(state, tensor.memory, tangents.store_shadow(plane, *place, jnp.stack(slots).astype(plane.dtype)))


def _poison_buffer(state: State, dst: Tensor, slots: Any, layout: TangentLayout) -> State:
    """For an instruction that took such bits as its scalar. It may have written anywhere from `dst` to its end."""
    if dst.memory not in state.memories:
        return state
    plane, (first, _) = state.memories[dst.memory].plane, _in_plane(state, dst, layout)
    place = jnp.arange(plane.size, dtype=np.int32) - first
    inside = (place >= 0) & (place // len(layout.kinds) < (dst.length - dst.offset) // layout.grain) & state.active
    return _with_plane(state, dst.memory, plane + jnp.where(inside, _residue(slots), 0))
