"""What the statements and expressions of a rewritten kernel call in place of Python's own control flow."""

import builtins
import functools
import operator
import types
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.frontend.python import assertions, portability, ranges, scalars
from jascend.frontend.python.issuing import check_defined, issue
from jascend.frontend.python.portability import Copies
from jascend.frontend.python.scalars import Scalar, Typing, truth
from jascend.frontend.python.staging.driver import Body, Counter, Holder, Roots, Target, current
from jascend.frontend.python.staging.snapshot import is_foreign
from jascend.ir.operations import Saturate
from jascend.isa.control import end_trip
from jascend.support.locations import stands_in_for_python
from jascend.target.dtypes import int32

_NEVER_ENDS = Rule(
    "budget",
    "This loop from {0} to {1} has the step {2}, so it would never end, and it was skipped. Make the step positive.",
)
_BOUND_TOO_WIDE = Rule(
    "out-of-range", "A bound of this range does not fit its int32 index. The nearest that does was used."
)


class _Box(Holder):
    """Lets the value of an expression be carried like a name."""

    _result: Any


def _nothing() -> None:
    pass


def _branch(condition: Any, roots: Roots, then: Body, otherwise: Body) -> None:
    if isinstance(condition, bool):
        (then if condition else otherwise)()
    else:
        check_defined(condition, "this branch")
        on_constexpr = scalars.typing_of(condition) is Typing.CONSTEXPR
        current().branch(scalars.value_of(condition), roots, then, otherwise, on_constexpr=on_constexpr)


def if_(test: Any, then: Body, otherwise: Body = _nothing) -> None:
    _branch(truth(test), (then, otherwise), then, otherwise)


def if_else(test: Any, then: Body, otherwise: Body) -> Any:
    box = _Box()
    arms = (lambda arm=arm: setattr(box, "_result", arm()) for arm in (then, otherwise))
    _branch(truth(test), (then, otherwise, box), *arms)
    return box._result


def not_(value: Any) -> Any:
    value = truth(value)
    return not value if isinstance(value, bool) else value ^ True


def _itself(value: Any) -> Any:
    return value


def _logical(word: str, left: Any, *others: Body, is_value: bool = False) -> Any:
    """A compile-time operand short-circuits, as in Python. After a run-time one all are evaluated, as in pyasc.

    The result `is_value` unless only its truth is used.
    """
    decisive = word == "or"
    for other in others:
        known = truth(left)
        if known is decisive:
            break
        if isinstance(known, bool):
            left = other()
        elif scalars.typing_of(known) is Typing.CONSTEXPR:
            arms = functools.partial(_itself, left), other
            left = if_else(known, *(arms if decisive else reversed(arms)))
        else:
            is_needed = known ^ True if decisive else known
            operand = portability.evaluate_regardless(word, other, is_needed)
            if is_value and decisive:
                portability.check_logical_value(word, left, known)
            if is_value and (decisive or other is others[-1]):
                portability.check_logical_value(word, operand, is_needed)
            right = truth(operand)
            left = scalars.operate(f"{word}_", known, right)
            if scalars.doubt_of(right) is not None:
                matters = scalars.with_doubt(known, None) != decisive
                doubt = matters & scalars.doubted(right) | scalars.doubted(known)
                left = scalars.with_doubt(left, scalars.value_of(doubt))
    return left


and_, or_ = (functools.partial(_logical, word) for word in ("and", "or"))
and_value, or_value = (functools.partial(_logical, word, is_value=True) for word in ("and", "or"))
assert_ = assertions.assert_


@stands_in_for_python
def _roughly(name: str, plainly: Callable[[Any, Any], Any], a: Any, b: Any) -> Any:
    """A division whose result is used in a way that Python's rounding and C's agree on."""
    if all(map(scalars.is_number, (a, b))) and any(isinstance(operand, Scalar) for operand in (a, b)):
        return scalars.operate(name, a, b, rounding_matters=False)
    return plainly(a, b)


quotient_to_cut = functools.partial(_roughly, "div", operator.truediv)
remainder_to_test = functools.partial(_roughly, "mod", operator.mod)


@stands_in_for_python
def contains(item: Any, container: Any) -> Any:
    if scalars.is_constant(item) or not isinstance(container, tuple | list | set | frozenset):
        return item in container
    return functools.reduce(operator.or_, (item == candidate for candidate in container), False)


@stands_in_for_python
def chain(left: Any, *links: tuple[Callable[[Any, Any], Any], Body]) -> Any:
    """`a < b <= c`."""
    (compare, operand), *others = links
    right = operand()
    outcome = compare(left, right)
    return and_(outcome, lambda: chain(right, *others)) if others else outcome


def _maybe_region(wanted: bool, target: Target, roots: Roots, body: Body) -> None:
    if wanted:
        current().region(target, roots, body)
    else:
        body()


def _break_unless(test: Any) -> None:
    if (test := truth(test)) is not True:
        check_defined(test, "whether this loop goes on")
        current().leave("break", None if test is False else scalars.value_of(test))


def _loop(roots: Roots, test: Body, body: Body, *, counted: bool, tested: tuple[str, ...] = ()) -> None:
    def trip() -> None:
        body()
        goes_on = test()
        if tested:
            portability.check_condition(tested, not_(goes_on))
        _break_unless(goes_on)
        issue(end_trip)

    def whole_loop() -> None:
        _break_unless(test())
        current().repeat(roots, trip, counted=counted)

    current().region("break", roots, whole_loop)


def while_(test: Body, body: Body, jumps: tuple[Target, ...], copies: Copies, tested: tuple[str, ...]) -> None:
    """`tested` has the names of the condition that the body assigns."""
    roots, check_copies = (test, body), portability.watch_copies(body, copies)

    def trip() -> None:
        check_copies()
        _maybe_region("continue" in jumps, "continue", roots, body)

    _loop(roots, test, trip, counted=False, tested=tested if current().in_jit else ())


@stands_in_for_python
def for_(items: Iterable[Any], body: Callable[[Any], None], jumps: tuple[Target, ...], copies: Copies) -> None:
    def trip(item: Any) -> None:
        _maybe_region("continue" in jumps, "continue", (body,), lambda: body(item))

    def unrolled() -> None:
        for item in items:
            current().count_unrolled_trip()
            trip(item)

    if isinstance(items, ranges.range):
        _count(items, body, trip, portability.watch_copies(body, copies))
    elif isinstance(items, ranges.Iterations):
        _iterate(items, body, trip)
    else:
        if isinstance(items, Iterator):
            current().check_run_time("Using up an iterator", "Make it a list first.", of=items)
        _maybe_region("break" in jumps, "break", (body,), unrolled)


def _iterate(iterations: ranges.Iterations, body: Any, trip: Callable[[Any], None]) -> None:
    counter = Counter(scalars.number(0, int32), may_repeat=True)

    def count_one() -> None:
        _break_unless(iterations.advance())
        trip(counter.index)
        counter.index = scalars.operate("add", counter.index, 1, checked=False)

    _loop((body, iterations, counter), lambda: True, count_one, counted=False)


def entered(manager: Any) -> Any:
    """What `with` goes over, where it may be a loop."""

    def once() -> Iterator[Any]:
        with manager as value:
            yield value

    return manager if isinstance(manager, ranges.Iterations) else once()


def _count(bounds: ranges.range, body: Any, trip: Callable[[Any], None], check_copies: Body) -> None:
    start, stop, step = map(_as_index, (bounds.start, bounds.stop, bounds.step))
    has_trips = truth(start < stop)
    scalars.complain(_NEVER_ENDS, and_(step <= 0, lambda: has_trips), start, stop, step)
    portability.check_countdown(start, stop, step)
    more, (first, end, stride) = and_(step > 0, lambda: has_trips), map(scalars.value_of, (start, stop, step))
    has_one_trip = all(map(scalars.is_constant, (start, stop, step))) and first + stride >= end
    counter = Counter(start, may_repeat=not has_one_trip)

    def count_one() -> None:
        nonlocal more
        index = counter.index
        check_copies()
        trip(index)
        counter.index = scalars.operate("add", index, step, checked=False)
        # The second test ends a loop whose index would wrap.
        more = (counter.index < stop) & (counter.index > index)

    _loop((body, counter), lambda: more, count_one, counted=True)


def _as_index(bound: Any) -> scalars.Scalar:
    index = scalars.apply(Saturate("Each bound of a range"), bound)
    if not isinstance(bound, scalars.Scalar):
        scalars.complain(_BOUND_TOO_WIDE, isinstance(bound, int) and not scalars.fits(bound, int32))
    elif not np.can_cast(bound.dtype.numpy, np.int32):
        scalars.complain(_BOUND_TOO_WIDE, scalars.operate("ne", bound, index, checked=False))
    return index


def loop_range(function: Any) -> Any:
    """The callee of `range(...)` in the header of a for statement."""
    return ranges.range if function is builtins.range else function


def leave(target: Target) -> None:
    current().leave(target)


def function(body: Callable[[Callable[..., None]], None]) -> Any:
    """Runs the body of a function that may return from within control flow."""
    box = _Box()

    def return_(value: Any = None) -> None:
        box._result = value
        leave("return")

    def whole_body() -> None:
        body(return_)
        box._result = None

    current().region("return", (body, box), whole_body)
    return box._result


def own(owner: Any, name: str) -> Any:
    """Notes that a method assigns to this attribute of `self`."""
    current().owned[id(owner), name] = owner
    return owner


def assigned_into(container: Any) -> Any:
    """Catches at its own line an assignment that a snapshot would see late, or in a library's object not at all."""
    if isinstance(container, np.ndarray):
        current().check_run_time("Changing a NumPy array", "Pass it as an argument, and use set_value.", of=container)
    elif is_foreign(container) or isinstance(container, types.ModuleType):
        remedy = "It would happen just once. Assign to a name of the kernel, or to an attribute of self."
        of = None if isinstance(container, types.ModuleType) else container
        current().check_run_time(f"Changing a Python {type(container).__name__}", remedy, of=of)
    return container


def after_statement() -> None:
    current().check_mutations()


def before_raise() -> None:
    current().check_run_time("raise", "Write a status to a tensor and return, or test the arguments on the host.")
