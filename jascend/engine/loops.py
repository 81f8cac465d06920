"""The one loop, and the one branch that is made of it.

Under `vmap`, a loop whose condition differs by row makes JAX select over every carried memory at each trip. These
loops run while any row needs them instead, so a body must leave the memories of finished rows as they are.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import jax
import numpy as np
from jax import lax

from jascend.engine import primitives
from jascend.engine.varying import on_mesh, vary_together
from jascend.support.arrays import on_host
from jascend.support.folding import Bool, Int, known, select, typed
from jascend.support.records import flatten

Carry = TypeVar("Carry")


def _any_row(operands: Any, axes: Any, **params: Any) -> Any:
    return anywhere.bind(operands[0].any(axes[0]), **params), [None]


anywhere = primitives.define("anywhere", types=lambda flag, **_: [flag], lower=lambda flag, **_: [flag], batch=_any_row)


def loop(
    proceed: Callable[[Carry], Bool],
    body: Callable[[Carry], Carry],
    carry: Carry,
    *,
    trips: int | None = None,
    reading: Any = None,
    is_long: bool = False,
) -> Carry:
    """Runs `body` while `proceed` holds in any row of a batch.

    With `trips` it runs exactly that often instead, which is the form that JAX can differentiate in reverse.
    `reading` is whatever the body closes over that may vary under `shard_map` when the carry does not.
    One that `is_long` may go on for seconds, so the simplifier has it read a `stop_flag`.
    """
    if trips is not None and trips <= 1:
        return body(carry) if trips else carry
    entry, shape = flatten(carry)
    start = vary_together([on_mesh(typed(leaf)) for leaf in entry], reading)
    untouched: list[bool] = []

    def step(leaves: list[Any]) -> list[Any]:
        results = shape.flatten_up_to(body(shape.unflatten(leaves)))
        untouched[:] = [result is leaf for result, leaf in zip(results, leaves, strict=True)]
        return vary_together([on_mesh(typed(result)) for result in results], leaves)

    if trips is None:
        final = lax.while_loop(
            lambda leaves: anywhere.bind(proceed(shape.unflatten(leaves)), is_long=is_long)[0], step, start
        )
    else:
        final = lax.scan(lambda leaves, _: (step(leaves), None), start, length=trips)[0]
    # What was known before the loop, and not changed by it, stays known.
    return shape.unflatten([old if same else new for old, new, same in zip(entry, final, untouched, strict=True)])


def iterate(proceed: Callable[[Carry], Bool], body: Callable[[Carry], Carry], carry: Carry, *, reading: Any) -> Carry:
    """A `loop` that Python runs if the carry is on the host, and so is `reading`: all that the body closes over."""
    if not on_host(carry, reading):
        return loop(proceed, body, carry, reading=reading)
    while proceed(carry):
        carry = body(carry)
    return carry


def do_while(body: Callable[[Carry], tuple[Carry, Bool, Any]], carry: Carry) -> tuple[Carry, Any]:
    """`body` also returns whether to go on, and something that only its last trip hands over. It is not for `vmap`."""
    entry, shape = flatten(carry)
    handed: list[Any] = []

    # The body is traced once, both to learn the shape of what it hands over and for the loop.
    @jax.jit
    def trip(leaves: list[Any]) -> tuple[list[Any], Bool, Any]:
        carry, goes_on, last = body(shape.unflatten(leaves))
        results, handed[:] = shape.flatten_up_to(carry), flatten(last)
        changed = [None if result is leaf else typed(result) for result, leaf in zip(results, leaves, strict=True)]
        return changed, typed(goes_on), [None if known(leaf) else leaf for leaf in handed[0]]

    def step(now: tuple[list[Any], Bool, Any]) -> tuple[list[Any], Bool, Any]:
        results, goes_on, last = trip(now[0])
        return _filled(results, now[0]), goes_on, last

    last = trip.eval_shape(vary_together([typed(leaf) for leaf in entry]))[2]
    blank = jax.tree.map(lambda like: np.zeros(like.shape, like.dtype), last)
    leaves, _, last = loop(lambda now: now[1], step, (entry, True, blank), is_long=True)
    return shape.unflatten(leaves), handed[1].unflatten(_filled(last, handed[0]))


def _filled(leaves: list[Any], fallbacks: list[Any]) -> list[Any]:
    return [fallback if leaf is None else leaf for leaf, fallback in zip(leaves, fallbacks, strict=True)]


def once(
    needed: Bool, token: Int, body: Callable[[Carry], Carry], carry: Carry, reading: Any = None
) -> tuple[Carry, Int]:
    """Runs `body` if any row needs it, after the work that made `token`. Returns the next token too.

    `lax.cond` would copy the memories; a loop of zero or one trips updates them in place.
    """
    start = select(needed, token, token + np.int32(1))
    trips, carry = loop(lambda c: c[0] < 1, lambda c: (c[0] + 1, body(c[1])), (start, carry), reading=reading)
    return carry, next_token(token, trips)


def first_token() -> Int:
    """A token is a zero that XLA cannot see through.

    Reading a memory and later overwriting it, with no dependence between the two, makes XLA copy the whole memory.
    So each access adds the token to its loop's counter and makes the next token from that counter.
    """
    return lax.optimization_barrier(np.int32(0))


def next_token(token: Int, counter: Int) -> Int:
    return token | (counter >> 31)
