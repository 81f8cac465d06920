"""Immutable records that JAX can carry through its transformations."""

import dataclasses
from typing import Any, Self, dataclass_transform

import jax

from jascend.support.folding import Bool, known, select, typed, untyped


def static(**options: Any) -> Any:
    """Declares a field that is part of a record's type and is never traced."""
    return dataclasses.field(metadata={"static": True}, **options)


@dataclass_transform(frozen_default=True, field_specifiers=(static, dataclasses.field))
class Record:
    """A frozen dataclass and a pytree. Its Python ints and bools reach JAX as int32 and bool."""

    def __init_subclass__(cls) -> None:
        dataclasses.dataclass(frozen=True, eq=False)(cls)
        fields = dataclasses.fields(cls)  # type: ignore[arg-type]
        fixed = [field.name for field in fields if field.metadata.get("static")]
        traced = [field.name for field in fields if field.name not in fixed]

        def flatten(record: Record) -> tuple[list[Any], tuple[Any, ...]]:
            values = vars(record)
            return [typed(values[name]) for name in traced], tuple(values[name] for name in fixed)

        def unflatten(statics: tuple[Any, ...], leaves: list[Any]) -> Record:
            record = object.__new__(cls)
            vars(record).update(zip(fixed + traced, (*statics, *map(untyped, leaves)), strict=True))
            return record

        jax.tree_util.register_pytree_node(cls, flatten, unflatten)

    def replace(self, **changes: Any) -> Self:
        # Several times faster than dataclasses.replace, which eager runs would spend most of their time in.
        record = object.__new__(type(self))
        vars(record).update(vars(self), **changes)
        return record


def flatten(tree: Any) -> tuple[list[Any], Any]:
    """`jax.tree.flatten`, whose second result mypy cannot type."""
    return jax.tree.flatten(tree)


def choose(predicate: Bool, on_true: Any, on_false: Any) -> Any:
    """Selects between two trees of one shape. Leaves that they share cost nothing."""
    if known(predicate):
        return on_true if predicate else on_false
    return jax.tree.map(lambda a, b: select(predicate, a, b), on_true, on_false)
