"""For each instruction, a call and what it leaves in `d` according to jax.numpy, or the reason why it has no gradient.

A call takes `d`, `a` and `b`, which hold 512 random float32 from 0.5 to 2, and `w`, which nothing has written.
"""

import jax
import jax.numpy as jnp
from image import A2, NEWEST

from jascend import asc

N = 100
MODE = asc.RoundMode
STRIDES = asc.BinaryRepeatParams()


def first(d, values, count=N):
    return d.at[:count].set(values[:count])


def unary(name, function, chip=A2):
    def body(d, a, b, w):
        asc.adds(a, a, -1.25, N) if name in ("abs", "relu") else None
        getattr(asc, name)(d, a, N)

    return chip, body, lambda d, a, b: first(d, function(a - 1.25 if name in ("abs", "relu") else a))


def binary(name, function, chip=A2):
    return chip, lambda d, a, b, w: getattr(asc, name)(d, a, b, N), lambda d, a, b: first(d, function(d, a, b))


def with_scalar(name, function, chip=A2):
    def body(d, a, b, w):
        getattr(asc, name)(d, a, b.get_value(0), N)

    return chip, body, lambda d, a, b: first(d, function(d, a, b[0]))


def through_half(call, function, chip=A2):
    def body(d, a, b, w):
        call(w.reinterpret_cast(asc.float16), a, b)
        asc.cast(d, w.reinterpret_cast(asc.float16), MODE.CAST_NONE, N)

    return chip, body, lambda d, a, b: first(d, function(a, b).astype(jnp.float16).astype(jnp.float32))


def from_integers(call, factor):
    def into(halves, a, b):
        asc.set_deq_scale(b.get_value(0))
        asc.duplicate(a.reinterpret_cast(asc.int32), 2, N)
        call(halves, a.reinterpret_cast(asc.int32))

    return through_half(into, lambda a, b: jnp.full(N, factor * b[0].astype(jnp.float16).astype(jnp.float32)))


def by_groups(name, function, width, call, step=1):
    def reference(d, a, b):
        results = function(a[:128].reshape(-1, width), axis=1)
        return d.at[: step * results.size].set(
            jnp.zeros((results.size, step), jnp.float32).at[:, 0].set(results).ravel()
        )

    return A2, lambda d, a, b, w: call(getattr(asc, name), d, a), reference


def of_blocks(name, function):
    return by_groups(name, function, 8, lambda call, d, a: call(d, a, 2, 64, 1, 1, 8))


def of_repeats(name, function, step):
    return by_groups(name, function, 64, lambda call, d, a: call(d, a, 64, 2, 1, 1, 8), step)


def of_all(name, function):
    return A2, lambda d, a, b, w: getattr(asc, name)(d, a, w, N), lambda d, a, b: d.at[0].set(function(a[:N]))


def select(d, a, b, w):
    asc.compare(w.reinterpret_cast(asc.uint8), a, b, asc.CMPMODE.LT, 128)
    asc.select(d, w.reinterpret_cast(asc.uint8), a, b, asc.SelMode.VSEL_TENSOR_TENSOR_MODE, N)


def select_from_register(d, a, b, w):
    asc.compare_scalar(w.reinterpret_cast(asc.uint8), a, 1, asc.CMPMODE.LT, 64)
    asc.set_cmp_mask(b)
    asc.select(d, w.reinterpret_cast(asc.uint8), a, 1, STRIDES)


def leaky_relu(d, a, b, w):
    asc.adds(a, a, -1.25, N)
    asc.leaky_relu(d, a, b.get_value(0), N)


def prelu(d, a, b, w):
    asc.adds(a, a, -1.25, N)
    asc.prelu(d, a, b, N)


def last_sum(d, a, b, w):
    asc.reduce_sum(w, a, w, N)
    d.set_value(0, asc.get_reduce_repeat_sum_spr(a.dtype))


def last_extreme(d, a, b, w):
    asc.whole_reduce_min(w, a, 64, 2, 1, 1, 8)
    d.set_value(0, asc.get_reduce_repeat_max_min_spr(a.dtype)[0])


INTEGERS, BITS, REGISTER = "It takes only integers.", "Its result is bits.", "It touches no float."
CASES = {
    "exp": unary("exp", jnp.exp),
    "ln": unary("ln", jnp.log),
    "sqrt": unary("sqrt", jnp.sqrt),
    "rsqrt": unary("rsqrt", jax.lax.rsqrt),
    "reciprocal": unary("reciprocal", jnp.reciprocal),
    "abs": unary("abs", jnp.abs),
    "relu": unary("relu", jax.nn.relu),
    "neg": unary("neg", jnp.negative, NEWEST),
    "add": binary("add", lambda d, a, b: a + b),
    "sub": binary("sub", lambda d, a, b: a - b),
    "mul": binary("mul", lambda d, a, b: a * b),
    "div": binary("div", lambda d, a, b: a / b),
    "max": binary("max", lambda d, a, b: jnp.maximum(a, b)),
    "min": binary("min", lambda d, a, b: jnp.minimum(a, b)),
    "prelu": (NEWEST, prelu, lambda d, a, b: first(d, jnp.where(a >= 1.25, a - 1.25, (a - 1.25) * b))),
    "abs_sub": binary("abs_sub", lambda d, a, b: jnp.abs(a - b), NEWEST),
    "exp_sub": binary("exp_sub", lambda d, a, b: jnp.exp(a - b), NEWEST),
    "adds": with_scalar("adds", lambda d, a, k: a + k),
    "subs": with_scalar("subs", lambda d, a, k: a - k, NEWEST),
    "muls": with_scalar("muls", lambda d, a, k: a * k),
    "divs": (NEWEST, lambda d, a, b, w: asc.divs(d, a, b, N), lambda d, a, b: first(d, a / b[0])),
    "maxs": with_scalar("maxs", lambda d, a, k: jnp.maximum(a, k)),
    "mins": with_scalar("mins", lambda d, a, k: jnp.minimum(a, k)),
    "leaky_relu": (A2, leaky_relu, lambda d, a, b: first(d, jax.nn.leaky_relu(a - 1.25, b[0]))),
    "axpy": with_scalar("axpy", lambda d, a, k: a * k + d),
    "mul_add_dst": binary("mul_add_dst", lambda d, a, b: a * b + d, NEWEST),
    "fused_mul_add": binary("fused_mul_add", lambda d, a, b: a * d + b),
    "fused_mul_add_relu": binary("fused_mul_add_relu", lambda d, a, b: jax.nn.relu(a * d + b)),
    "add_relu": binary("add_relu", lambda d, a, b: jax.nn.relu(a + b)),
    "sub_relu": binary("sub_relu", lambda d, a, b: jax.nn.relu(a - b)),
    "add_relu_cast": through_half(lambda h, a, b: asc.add_relu_cast(h, a, b, N), lambda a, b: jax.nn.relu(a + b)),
    "sub_relu_cast": through_half(lambda h, a, b: asc.sub_relu_cast(h, a, b, N), lambda a, b: jax.nn.relu(a - b)),
    "muls_cast": through_half(lambda h, a, b: asc.muls_cast(h, a, 2, N), lambda a, b: 2 * a, NEWEST),
    "cast": through_half(lambda h, a, b: asc.cast(h, a, MODE.CAST_FLOOR, N), lambda a, b: a),
    "add_deq_relu": from_integers(lambda h, i: asc.add_deq_relu(h, i, i, N), 4),
    "cast_deq": from_integers(lambda h, i: asc.cast_deq(h, i, N), 2),
    "set_deq_scale": from_integers(lambda h, i: asc.cast(h, i, MODE.CAST_NONE, N), 2),
    "truncate": (
        NEWEST,
        lambda d, a, b, w: asc.truncate(d, a, N, MODE.CAST_CEIL),
        lambda d, a, b: first(d, jnp.ceil(a)),
    ),
    "duplicate": (A2, lambda d, a, b, w: asc.duplicate(d, b.get_value(0), N), lambda d, a, b: d.at[:N].set(b[0])),
    "copy": (
        A2,
        lambda d, a, b, w: asc.copy(d, a, 64, 2, asc.CopyRepeatParams(1, 0, 8, 1)),
        lambda d, a, b: first(d, jnp.tile(a[:16].reshape(2, 8), (1, 8)).ravel(), 128),
    ),
    "select": (A2, select, lambda d, a, b: first(d, jnp.minimum(a, b))),
    "set_cmp_mask": (A2, select_from_register, lambda d, a, b: first(d, jnp.where(a < 1, a, b[0]), 64)),
    "block_reduce_sum": of_blocks("block_reduce_sum", jnp.sum),
    "block_reduce_max": of_blocks("block_reduce_max", jnp.max),
    "block_reduce_min": of_blocks("block_reduce_min", jnp.min),
    "pair_reduce_sum": by_groups("pair_reduce_sum", jnp.sum, 2, lambda call, d, a: call(d, a, 2, 64, 1, 1, 8)),
    "repeat_reduce_sum": by_groups("repeat_reduce_sum", jnp.sum, 64, lambda call, d, a: call(d, a, 2, 64, 0, 1, 1, 8)),
    "whole_reduce_sum": of_repeats("whole_reduce_sum", jnp.sum, 1),
    "whole_reduce_max": of_repeats("whole_reduce_max", jnp.max, 2),
    "whole_reduce_min": of_repeats("whole_reduce_min", jnp.min, 2),
    "reduce_sum": (NEWEST, *of_all("reduce_sum", jnp.sum)[1:]),
    "reduce_max": of_all("reduce_max", jnp.max),
    "reduce_min": of_all("reduce_min", jnp.min),
    "get_reduce_repeat_sum_spr": (A2, last_sum, lambda d, a, b: d.at[0].set(a[:N].sum())),
    "get_reduce_repeat_max_min_spr": (A2, last_extreme, lambda d, a, b: d.at[0].set(a[:128].min())),
    **dict.fromkeys(("bitwise_and", "bitwise_or", "ands", "ors", "shift_left", "shift_right", "mull"), INTEGERS),
    **dict.fromkeys(("bitwise_not", "compare", "compare_scalar", "get_cmp_mask"), BITS),
    "mul_cast": "Floats become integers.",
    **dict.fromkeys(("set_mask_count", "set_mask_norm", "reset_mask", "set_vector_mask"), REGISTER),
    **dict.fromkeys(("set_saturation_flag", "get_saturation_flag"), REGISTER),
    **dict.fromkeys(("set_ctrl_spr", "get_ctrl_spr", "reset_ctrl_spr"), REGISTER),
}
