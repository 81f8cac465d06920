"""Merging the values that a name has on several paths into one, whose differing numbers are variables."""

import dataclasses
import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from jascend.frontend.python import scalars
from jascend.frontend.python.scalars import Scalar, Typing
from jascend.frontend.python.staging.driver import Holder
from jascend.frontend.python.staging.snapshot import MISSING, Slots, same, slots_of
from jascend.ir.program import Moves, Scope, Var
from jascend.machine.tensor import Tensor
from jascend.numerics import alu
from jascend.support.records import Record
from jascend.target.dtypes import DataType, int1, int64

UNBOUND: Any = object()
"""The view of a tensor that has none yet. Merged with a real view, it becomes an empty one."""


@dataclasses.dataclass(frozen=True, eq=False)
class Parts:
    """A container, a record or a holder, taken apart so that later mutation cannot change it."""

    kind: type
    parts: Slots

    def build(self, parts: Slots) -> Any:
        if issubclass(self.kind, list | tuple):
            return getattr(self.kind, "_make", self.kind)(parts.values())
        if self.kind is dict:
            return parts
        whole: Any = object.__new__(self.kind)
        vars(whole).update(parts)
        return whole


class Unmergeable(Exception):
    """Says why a name cannot be carried."""


def take_apart(value: Any, slots: Callable[[Any], Slots | None]) -> Any:
    if isinstance(value, Holder | tuple) or type(value) in (list, dict):
        inside = slots(value) or {}
    elif isinstance(value, Record):
        # No snapshot looks inside a record, which cannot change.
        inside, slots = vars(value), slots_of
    else:
        return value
    return Parts(type(value), {key: take_apart(part, slots) for key, part in inside.items()})


def put_together(value: Any) -> Any:
    if not isinstance(value, Parts):
        return value
    return value.build({key: put_together(part) for key, part in value.parts.items()})


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, Parts):
        for part in value.parts.values():
            yield from _leaves(part)
    else:
        yield value


def outlives_its_loop(value: Any) -> bool:
    variables = map(scalars.value_of, _leaves(value))
    return any(isinstance(var, Var) and not var.scope.open for var in variables)


def _bound_like(value: Any, other: Any) -> Any:
    if value is UNBOUND and isinstance(other, Parts) and other.kind is Tensor:
        empty = Tensor(other.parts["memory"], other.parts["dtype"], 0, 0, 0)
        return take_apart(empty, slots_of)
    return value


def _describe(value: Any) -> str:
    if isinstance(value, Parts):
        return f"a {value.kind.__name__} of {len(value.parts)}" if value.kind in (list, tuple) else value.kind.__name__
    return f"a run-time {value.dtype}" if isinstance(value, Scalar) else repr(value)


class Merger:
    """Makes the variables of one meeting of paths."""

    def __init__(self, scope: Scope, *, on_constexpr: bool = False) -> None:
        self._scope, self._on_constexpr = scope, on_constexpr
        self._made: set[Var] = set()

    def merge(self, values: Sequence[Any]) -> Any:
        """Returns the first value itself if it can stand for all."""
        if any(value is MISSING for value in values):
            raise Unmergeable("is not assigned on every path through it. Give it a value beforehand")
        example = next((value for value in values if value is not UNBOUND), UNBOUND)
        values = [_bound_like(value, example) for value in values]
        first = values[0]
        if all(same(first, value) for value in values) and not outlives_its_loop(first):
            return first
        if all(map(scalars.is_number, values)):
            return self._merge_numbers([scalars.as_operand(value) for value in values])
        for value in values:
            if isinstance(first, Parts) and isinstance(value, Parts):
                if value.kind is first.kind and value.parts.keys() == first.parts.keys():
                    continue
            elif type(value) is type(first) and getattr(first, "__hash__", None) and value == first:
                continue
            raise Unmergeable(
                f"differs by path ({_describe(first)} or {_describe(value)}), and only numbers can. "
                "Move its use into each branch, or give each kind of value its own name"
            )
        if not isinstance(first, Parts):
            return first
        parts = {key: self.merge([value.parts[key] for value in values]) for key in first.parts}
        return first if all(parts[key] is first.parts[key] for key in parts) else Parts(first.kind, parts)

    def _merge_numbers(self, values: list[Any]) -> Scalar:
        typings = set(map(scalars.typing_of, values))
        fixed = [value.dtype for value in values if scalars.typing_of(value) is Typing.FIXED]
        if len({dtype.is_float() for dtype in fixed}) > 1:
            kinds = " or ".join(dict.fromkeys(map(str, fixed)))
            raise Unmergeable(f"changes its type ({kinds}). Keep it to one with .cast(), or use two names")
        types = fixed or [scalars.dtype_of(value) for value in values]
        literals = [value for value in values if isinstance(value, int)]
        dtype = scalars.widest(types)
        if dtype.bitwidth == 1:
            dtype = scalars.widest([scalars.dtype_of(value) for value in values])
        if dtype.is_int() and not all(scalars.fits(literal, dtype) for literal in literals):
            if fixed:
                raise Unmergeable(f"is a run-time {dtype}, which cannot hold {max(literals, key=abs)}. Widen it")
            dtype = int64
        stays_constexpr = self._on_constexpr and typings == {Typing.CONSTEXPR}
        typing = Typing.FIXED if fixed else Typing.CONSTEXPR if stays_constexpr else Typing.WEAK
        first = values[0]
        is_doubtful = any(scalars.doubt_of(value) is not None for value in values)
        kind = dtype, typing, is_doubtful
        if self._is_own(first) and (first.dtype, scalars.typing_of(first), scalars.doubt_of(first) is not None) == kind:
            return first
        var = Var(dtype, self._scope)
        self._made.add(var)
        return Scalar(var, dtype, typing, doubt=Var(int1, self._scope) if is_doubtful else None)

    def _is_own(self, value: Any) -> bool:
        return isinstance(var := scalars.value_of(value), Var) and var in self._made

    def moves(self, merged: Any, value: Any) -> Moves:
        """What one path must assign so that `merged` stands for its `value`."""
        value = _bound_like(value, merged)
        if isinstance(merged, Parts):
            return [move for key, part in merged.parts.items() for move in self.moves(part, value.parts[key])]
        if not self._is_own(merged):
            return []
        moves = [(scalars.value_of(merged), scalars.value_of(scalars.as_operand(value)))]
        doubt = scalars.doubt_of(merged)
        return moves if doubt is None else [*moves, (doubt, scalars.value_of(scalars.doubted(value)))]


def cuts(merged: Any, value: Any) -> Iterator[tuple[Any, DataType]]:
    """The numbers in a value that the integers which carry them may not hold, with the types of those."""
    value = _bound_like(value, merged)
    if isinstance(merged, Parts):
        for key, part in merged.parts.items():
            yield from cuts(part, value.parts[key])
    elif not scalars.is_constant(merged) and merged.dtype.is_int():
        number = scalars.as_operand(value)
        # An infinity becomes the largest integer, which starts a search for the least just as well.
        if scalars.may_lose(number, merged.dtype) and not (isinstance(number, float) and math.isinf(number)):
            yield number, merged.dtype


def values_by_variable(merged: Any, value: Any) -> dict[Var, Any]:
    """What each variable of a merged value holds in an eager run."""
    pairs = zip(map(scalars.value_of, _leaves(merged)), map(scalars.value_of, _leaves(value)), strict=True)
    return {var: number for var, number in pairs if isinstance(var, Var)}


def conform(merged: Any, value: Any) -> Any:
    """Gives a value of an eager run the types that merging gave it in the staged one."""
    value = _bound_like(value, merged)
    if isinstance(merged, Parts):
        return Parts(merged.kind, {key: conform(part, value.parts[key]) for key, part in merged.parts.items()})
    if scalars.is_constant(merged):
        return value
    number = alu.convert(scalars.value_of(scalars.as_operand(value)), merged.dtype)
    return Scalar(number, merged.dtype, scalars.typing_of(merged), doubt=scalars.doubt_of(value))
