"""Lane-wise JAX functions evaluated by NumPy, where that is sure to give the same bits.

That holds for integers, for bits, and for the float operations that IEEE 754 rounds exactly. XLA keeps the rest: its
`exp` is not NumPy's, it flushes subnormals, and it fuses a multiply with an add.
"""

import functools
import operator
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from jax.extend.core import Literal

from jascend.numerics import gradual, precise

Rule = Callable[..., Any]
_RING = {"add": operator.add, "sub": operator.sub, "mul": operator.mul}
_RELATIONS = {name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}
_ON_INTEGERS: dict[str, Rule] = {
    **_RING,
    **_RELATIONS,
    **{"and": operator.and_, "or": operator.or_, "xor": operator.xor, "not": np.invert},
    **{"max": np.maximum, "min": np.minimum, "neg": np.negative, "abs": np.abs, "shift_left": np.left_shift},
}
_PASSING_ON = ("jascend_attach", "stop_gradient", "copy", "copy_p", "broadcast_in_dim")
"""Their result is their first operand. NumPy broadcasts a scalar by itself."""
_CALLS = ("jit", "pjit", "closed_call", "custom_jvp_call")
_HALF, _SINGLE = np.dtype(np.float16), np.dtype(np.float32)


class NotExact(Exception):
    """NumPy could give other bits."""


class _Step(NamedTuple):
    rule: Rule
    operands: tuple[int, ...]
    result: int


def _extremum(pick: Rule, sign_of: Rule, a: Any, b: Any) -> Any:
    """NumPy leaves open which of two zeros it picks, and which NaN."""
    bits = np.dtype(f"u{a.itemsize}")
    result = np.where(a == b, sign_of(a.view(bits), b.view(bits)).view(a.dtype), pick(a, b))
    return np.where(result != result, a.dtype.type(np.nan), result)


_BY_NAME: dict[str, Rule] = {
    **precise.IEEE,
    "greater_float": functools.partial(_extremum, np.maximum, operator.and_),
    "lesser_float": functools.partial(_extremum, np.minimum, operator.or_),
}
"""For these functions of `numerics`, NumPy gives the same bits in far fewer steps."""


def _shift_right(kind: str, dtype: np.dtype) -> Rule:
    like = np.dtype(f"{kind}{dtype.itemsize}")
    return lambda values, amounts: (values.view(like) >> amounts.view(like)).view(dtype)


def _conversion(source: np.dtype, target: np.dtype) -> Rule | None:
    is_exact = source.kind in "biu" and (target.kind in "biu" or target == _SINGLE)
    return (lambda values: values.astype(target)) if is_exact or {source, target} <= {_HALF, _SINGLE} else None


def _rule(equation: Any) -> Rule | None:
    name, operands = equation.primitive.name, equation.invars
    source, target = operands[-1].aval.dtype, equation.outvars[0].aval.dtype
    if name == "jascend_gradual":
        return equation.params["operation"].plain if equation.params["operation"] in gradual.RING.values() else None
    if name in _CALLS:
        return _BY_NAME.get(equation.params.get("name")) if target in (_HALF, _SINGLE) else None
    if name == "select_n" and operands[0].aval.dtype == bool:
        return lambda condition, otherwise, then: np.where(condition, then, otherwise)
    if name == "bitcast_convert_type":
        return lambda values: values.view(target)
    if name == "convert_element_type":
        return _conversion(source, target)
    if name.startswith("shift_right"):
        return _shift_right("u" if name.endswith("logical") else "i", target)
    if source.kind in "biu":
        return _ON_INTEGERS.get(name)
    if source == _HALF:
        return (_RING | _RELATIONS).get(name)
    return _RELATIONS[name] if name == "ne" and operands[0] is operands[1] else None


class LaneProgram:
    """A traced function of `count` arrays of one length, and then of scalars."""

    def __init__(self, traced: Any, count: int) -> None:
        """Raises `NotExact`."""
        self._count, self._inputs = count, len(traced.jaxpr.invars)
        self._shapes = (), *(var.aval.shape for var in traced.jaxpr.invars[:count])
        self._values: list[Any] = [None] * self._inputs
        self._varying, self._unrounded = set(range(count)), set[int]()
        self._on_scalars: list[_Step] = []
        self._on_lanes: list[_Step] = []
        self._results = self._call(traced, [lambda place=place: place for place in range(self._inputs)])

    def _constant(self, value: Any, aval: Any) -> int:
        if aval.shape:
            raise NotExact
        self._values.append(np.asarray(value, aval.dtype)[()])
        return len(self._values) - 1

    def _call(self, traced: Any, operands: Sequence[Callable[[], int]], only: int | None = None) -> list[int]:
        """Follows the results back, so that what only a derivative needs is left out."""
        jaxpr, places = traced.jaxpr, dict[Any, int]()
        given = dict(zip(jaxpr.invars, operands, strict=True))
        constants = dict(zip(jaxpr.constvars, traced.consts, strict=True))
        makers = {var: (equation, n) for equation in jaxpr.eqns for n, var in enumerate(equation.outvars)}

        def place_of(atom: Any) -> int:
            if isinstance(atom, Literal):
                return self._constant(atom.val, atom.aval)
            if atom.aval.shape not in self._shapes:
                raise NotExact
            if atom not in places:
                if atom in makers:
                    places[atom] = self._equation(*makers[atom], place_of)
                else:
                    places[atom] = given[atom]() if atom in given else self._constant(constants[atom], atom.aval)
            return places[atom]

        return list(map(place_of, jaxpr.outvars if only is None else [jaxpr.outvars[only]]))

    def _equation(self, equation: Any, number: int, place_of: Callable[[Any], int]) -> int:
        name = equation.primitive.name
        rule = _rule(equation) if equation.invars else None
        if name in _CALLS and rule is None:
            callee = equation.params.get("jaxpr") or equation.params["call_jaxpr"]
            return self._call(callee, [lambda atom=atom: place_of(atom) for atom in equation.invars], number)[0]
        if name in _PASSING_ON:
            return place_of(equation.invars[0])
        if rule is None:
            raise NotExact
        step = _Step(rule, tuple(map(place_of, equation.invars)), len(self._values))
        self._values.append(None)
        if equation.outvars[0].aval.dtype == _HALF and name in (*_RING, "convert_element_type"):
            self._unrounded.add(step.result)
        if name in (*_RING, "convert_element_type") and self._unrounded.intersection(step.operands):
            # XLA may keep such a float16 in a wider type.
            raise NotExact
        if self._varying.isdisjoint(step.operands):
            self._on_scalars.append(step)
        else:
            self._on_lanes.append(step)
            self._varying.add(step.result)
        return step.result

    def with_scalars(self, scalars: Sequence[Any]) -> Callable[[list[Any]], list[Any]]:
        """The function of the arrays. A result may be a scalar."""
        known = [*scalars, *self._values[self._inputs :]]
        known = _run(self._on_scalars, [None] * self._count + known)[self._count :]
        steps, results = self._on_lanes, self._results
        if len(steps) == 1 and results == [steps[0].result] and steps[0].operands == tuple(range(self._count)):
            rule = steps[0].rule
            return lambda arrays: [rule(*arrays)]
        return functools.partial(_results_of, steps, results, known)


def _results_of(steps: list[_Step], results: list[int], known: list[Any], arrays: list[Any]) -> list[Any]:
    values = _run(steps, arrays + known)
    return [values[place] for place in results]


def _run(steps: list[_Step], values: list[Any]) -> list[Any]:
    for rule, operands, result in steps:
        values[result] = rule(*[values[place] for place in operands])
    return values
