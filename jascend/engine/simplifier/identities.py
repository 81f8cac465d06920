"""Operations whose result is already at hand."""

from collections.abc import Sequence

import numpy as np

from jascend.engine.simplifier.graph import Block, Operation, Value

_NEUTRAL = {"add": 0, "or": 0, "xor": 0, "mul": 1, "and": -1}
_NEUTRAL_ON_THE_RIGHT = {"sub": 0, "shift_left": 0, "shift_right_arithmetic": 0, "div": 1}
_SMALL_TABLE = 128
"""The accesses to anything larger are in an order that keeps XLA from copying it."""


def _number(value: Value) -> int | None:
    if value.maker is not None and value.maker.primitive.name == "broadcast_in_dim":
        value = value.maker.inputs[0]
    return int(value.constant) if value.is_logical and isinstance(value.constant, np.generic) else None


def shortcut(operation: Operation, inputs: Sequence[Value]) -> Value | None:
    like = operation.outputs[0]
    same = _shortcut(operation.primitive.name, inputs, like)
    return same if same is not None and (same.shape, same.dtype) == (like.shape, like.dtype) else None


def _shortcut(name: str, inputs: Sequence[Value], like: Value) -> Value | None:
    if name == "select_n":
        which = 0 if len(set(inputs[1:])) == 1 else _number(inputs[0])
        return None if which is None else inputs[1 + which]
    if name == "dynamic_slice":
        return _stored_at(inputs[0], inputs[1:])
    if name in ("convert_element_type", "broadcast_in_dim", "reshape") and not like.shape:
        return inputs[0]
    if name == "squeeze" and inputs[0].maker is not None and inputs[0].maker.primitive.name == "broadcast_in_dim":
        return inputs[0].maker.inputs[0]
    if name == "optimization_barrier" and inputs[0].maker is not None and len(inputs) == 1:
        return inputs[0] if inputs[0].maker.primitive.name == name else None
    if len(inputs) != 2 or like.dtype != np.int32:
        return None
    left, right = inputs
    if name in ("min", "max", "and", "or") and left is right:
        return left
    if name in _NEUTRAL and _number(left) == _NEUTRAL[name]:
        return right
    neutral = _NEUTRAL.get(name, _NEUTRAL_ON_THE_RIGHT.get(name))
    return left if neutral is not None and _number(right) == neutral else None


def _stored_at(table: Value, starts: Sequence[Value]) -> Value | None:
    """What a small table has just been given at this place."""
    store = table.maker
    if store is None or store.primitive.name != "dynamic_update_slice" or table.size > _SMALL_TABLE:
        return None
    return store.inputs[1] if list(store.inputs[2:]) == list(starts) else None


def without_dead_store(operation: Operation, inputs: Sequence[Value], block: Block) -> Sequence[Value]:
    """A store need not wait for one that it overwrites."""
    if operation.primitive.name == "dynamic_update_slice" and inputs[0].block is block and inputs[0].maker:
        earlier = _stored_at(inputs[0], inputs[2:])
        if earlier is not None and earlier.shape == inputs[1].shape:
            return [inputs[0].maker.inputs[0], *inputs[1:]]
    return inputs
