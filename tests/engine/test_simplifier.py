"""The simplifier must change no result, and must settle what queues make certain."""

import functools
import random

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from support import gm, kinds, launch, ramp

from jascend import asc
from jascend.engine.loops import do_while, loop
from jascend.engine.simplifier import simplified
from jascend.engine.windows import row_of, with_row

pytestmark = pytest.mark.usefixtures("quick_compiles")
CONSTANTS = np.int32([0, 0, 1, 1, 2, 3, 4, 7, -1, -2, 31, 32, 2**31 - 1, -(2**31)])
BINARY = [lax.add, lax.sub, lax.mul, lax.min, lax.max, lax.shift_left, lax.shift_right_arithmetic]
BINARY += [lax.bitwise_and, lax.bitwise_and, lax.bitwise_or, lax.bitwise_or, lax.bitwise_xor]
UNARY = [lax.neg, lax.bitwise_not, lax.clz, lax.population_count, lax.optimization_barrier, lambda x: x & 3]
COMPARISONS = [lax.eq, lax.ne, lax.lt, lax.le, lax.gt, lax.ge]


def random_block(seed, numbers, table, depth):
    """Some arithmetic, stores to a small table and loops. Returns all numbers, and the table."""
    rng, numbers = random.Random(seed), list(numbers)

    def number():
        return rng.choice(CONSTANTS) if rng.random() < 0.4 else rng.choice(numbers[-rng.choice([3, 99]) :])

    def condition():
        test = rng.choice(COMPARISONS)(number(), number())
        return rng.choice([lambda: test, lambda: test, lambda: ~test & condition(), lambda: test | condition()])()

    for _ in range(14):
        kind = rng.randrange(12)
        if kind < 4:
            numbers.append(rng.choice(BINARY)(number(), number()))
        elif kind < 5:
            numbers.append(rng.choice(UNARY)(number()))
        elif kind < 8:
            numbers.append(lax.select(condition(), number(), number()))
        elif kind < 10:
            place = rng.choice(numbers[-2:])
            table = with_row(table, place, row_of(table, rng.choice([place, numbers[0]])) + number())
            numbers.append(row_of(table, rng.choice([place, numbers[-1]]))[0])
        elif depth:
            start = (number() & 3, [number() for _ in range(3)], table)
            trip = functools.partial(random_trip, rng.random(), numbers[:], depth)
            if kind == 10:
                (_, carried, table), last = do_while(trip, start)
            else:
                (_, carried, table), last = loop(lambda c: c[0] > 0, lambda c, trip=trip: trip(c)[0], start), []
            numbers += [*last, *carried]
    return numbers, table


def random_trip(seed, outside, depth, carry):
    left, carried, table = carry
    numbers, table = random_block(seed, [*outside, *carried], table, depth - 1)
    goes_on = (left > 1) & (numbers[-1] != numbers[-2])
    # A trip that ends the loop leaves values that no later trip sees.
    following = [lax.select(goes_on, carried[1], numbers[-1]), numbers[-2], numbers[-3] & 3]
    return (lax.select(goes_on, left - 1, np.int32(0)), following, table), goes_on, numbers[-6:-3]


def random_program(seed, x, y):
    numbers, table = random_block(seed, [x, y], jnp.zeros((3, 2), np.int32), 2)
    return [jnp.stack(numbers), table]


@pytest.mark.parametrize("lockstep", [False, True], ids=["alone", "lockstep"])
@pytest.mark.parametrize("seed", [0, 1, 3])
def test_random_programs_keep_their_results(seed, lockstep):
    program, inputs = functools.partial(random_program, seed), np.random.default_rng(seed).choice(CONSTANTS, (2, 200))

    def results(function):
        return jax.jit(jax.vmap(function) if lockstep else lambda *rows: lax.map(lambda r: function(*r), rows))(*inputs)

    for got, expected in zip(results(simplified(program, lockstep=lockstep)), results(program), strict=True):
        np.testing.assert_array_equal(got, expected)


@asc.jit
def passing(x, z, rows, skipped, leaks: asc.ConstExpr[bool], buffers: asc.ConstExpr[int]):
    """Holds one buffer across an inner loop, and if it `leaks` does not free it in the row `skipped`."""
    pipe, que = asc.TPipe(), asc.TQueBind(asc.TPosition.VECIN, asc.TPosition.VECOUT, 1)
    pipe.init_buffer(que, buffers, 64)
    for row in range(rows):
        local = que.alloc_tensor(x.dtype)
        for half in range(0, 16, 8):
            asc.data_copy(local[half:], gm(x)[16 * row + half :], 8)
        que.enque(local)
        local = que.deque(x.dtype)
        asc.data_copy(gm(z)[16 * row :], local, 16)
        if row != skipped if leaks else True:
            que.free_tensor(local)


@pytest.mark.parametrize("buffers", [1, 2, 5])
def test_a_balanced_queue_leaves_no_arithmetic_on_its_order(buffers):
    def shifts(leaks):
        function = jax.jit(lambda rows: launch(passing, ramp(96), ramp(96), rows, 3, leaks, buffers).ok)
        return function.lower(6).as_text().count("shift_left")

    # enque shifts left to keep the order of the buffers, and deque to make a buffer's bit. So do the two offsets.
    assert shifts(False) - 2 <= (buffers > 1) < shifts(True) - 2


def test_a_queue_that_is_unbalanced_in_one_trip_keeps_its_checks():
    runs = jax.vmap(lambda skipped: launch(passing, ramp(96), ramp(96), 6, skipped, True, 1))(np.int32([9, 5, 2]))
    assert runs.ok.tolist() == [True, False, False] and kinds(runs) == ["queue"]
    assert {f.index for f in runs.findings() if "none of the queue's" in f.message} == {(2,)}
