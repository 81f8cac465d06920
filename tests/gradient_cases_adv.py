"""For each function of `asc.adv`, a call and the same in jax.numpy, or the reason why it has no gradient."""

import jax
import jax.numpy as jnp
from jax.scipy import special

from jascend import asc

adv = asc.adv
A2 = "Ascend910B1"
SIZE, COUNT = 512, 500
ROWS, COLUMNS, COUNTED = 5, 72, 70
USED = ROWS * COLUMNS


def free(dtype=asc.float32):
    return asc.LocalTensor(dtype, asc.TPosition.VECCALC, 16384, SIZE)


def first(d, values):
    return d.at[: values.size].set(values.ravel())


def unary(name, function, scale=1.0, shift=0.0, **options):
    def body(d, a, b, w):
        asc.muls(w, a, scale, SIZE)
        asc.adds(w, w, shift, SIZE)
        getattr(adv, name)(d, w, COUNT, **options)

    return A2, body, lambda d, a, b: first(d, function(a * scale + shift)[:COUNT])


def binary(name, function, *scalars):
    def body(d, a, b, w):
        getattr(adv, name)(d, a, b, *scalars, COUNT, w.reinterpret_cast(asc.uint8))

    return A2, body, lambda d, a, b: first(d, function(a, b)[:COUNT])


def series_exp(x):
    rest = x - jnp.floor(x)
    return jnp.exp(jnp.floor(x)) * (1 + rest + rest**2 / 2 + rest**3 / 6)


def parabolic_gelu(x):
    return x * (jnp.sign(x) * (0.5 - 0.1444 * (jnp.clip(jnp.abs(0.7071 * x), max=1.769) - 1.769) ** 2) + 0.5)


def matrix(a):
    return a[:USED].reshape(ROWS, COLUMNS)


def softmax(name, tiling, finish):
    def body(d, a, b, w):
        info = adv.SoftMaxShapeInfo(ROWS, COLUMNS, ROWS, COUNTED)
        getattr(adv, name)(d, d[USED:], d[USED + 8 * ROWS :], a, tiling(), shape_info=info)

    def reference(d, a, b):
        top = matrix(a)[:, :COUNTED].max(1, keepdims=True)
        powers = jnp.exp(matrix(a) - top)
        total = powers[:, :COUNTED].sum(1, keepdims=True)
        return first(d, jnp.concatenate([finish(powers / total).ravel(), total.repeat(8), top.repeat(8)]))

    return A2, body, reference


def rmsnorm(d, a, b, w):
    adv.rmsnorm(d, a, b, 0.25, adv.get_rms_norm_tiling_info([1, ROWS, COLUMNS], [1, ROWS, COUNTED], 4096, 4))


def rmsnorm_reference(d, a, b):
    return first(
        d, matrix(a) / jnp.sqrt((matrix(a)[:, :COUNTED] ** 2).mean(1, keepdims=True) + 0.25) * b[None, :COLUMNS]
    )


def layernorm(d, a, b, w):
    tiling = adv.get_layer_norm_nd_tiling_info([1, ROWS, COLUMNS], 4096, 4)
    adv.layernorm(d, d[USED:], d[USED + 8 :], a, b, b[COLUMNS:], 0.25, tiling)


def layernorm_reference(d, a, b):
    x, gamma, beta = matrix(a), b[None, :COLUMNS], b[None, COLUMNS : 2 * COLUMNS]
    d = first(d, (x - x.mean(1, keepdims=True)) / jnp.sqrt(x.var(1, keepdims=True) + 0.25) * gamma + beta)
    return d.at[USED : USED + ROWS].set(x.mean(1)).at[USED + 8 : USED + 8 + ROWS].set(x.var(1))


def dequant(d, a, b, w):
    asc.cast(free(asc.int32), a, asc.RoundMode.CAST_CEIL, SIZE)
    adv.dequant(d, free(asc.int32), b, adv.DequantParams(ROWS, COLUMNS, COLUMNS))


def concat(d, a, b, w):
    view = free()
    adv.concat(view, a, w, SIZE // 16)
    asc.mul(d, view, b, SIZE)


CASES = {
    "sinh": unary("sinh", jnp.sinh),
    "cosh": unary("cosh", jnp.cosh, shift=-1.0),
    "tanh": unary("tanh", jnp.tanh),
    "asinh": unary("asinh", jnp.arcsinh),
    "acosh": unary("acosh", jnp.arccosh, shift=1.0),
    "atanh": unary("atanh", jnp.arctanh, 0.25),
    "sin": unary("sin", jnp.sin, is_reuse_source=True),
    "cos": unary("cos", jnp.cos),
    "tan": unary("tan", jnp.tan, 0.5),
    "asin": unary("asin", jnp.arcsin, 0.25),
    "acos": unary("acos", jnp.arccos, 0.25),
    "atan": unary("atan", jnp.arctan),
    "erf": unary("erf", special.erf),
    "erfc": unary("erfc", special.erfc),
    "lgamma": unary("lgamma", special.gammaln),
    "digamma": unary("digamma", special.digamma),
    "log": unary("log", jnp.log),
    "log2": unary("log2", jnp.log2),
    "log10": unary("log10", jnp.log10),
    "exp": unary("exp", series_exp, taylor_expand_level=3),
    "ceil": unary("ceil", jnp.ceil),
    "floor": unary("floor", jnp.floor),
    "round": unary("round", jnp.round),
    "trunc": unary("trunc", jnp.trunc),
    "frac": unary("frac", lambda x: x - jnp.trunc(x)),
    "sign": unary("sign", jnp.sign),
    "power": binary("power", jnp.power),
    "xor": "It takes only integers.",
    "axpy": (
        A2,
        lambda d, a, b, w: adv.axpy(d, a, b.get_value(3), COUNT),
        lambda d, a, b: first(d, (d + a * b[3])[:COUNT]),
    ),
    "sigmoid": unary("sigmoid", jax.nn.sigmoid),
    "silu": unary("silu", jax.nn.silu, shift=-1.0),
    "swish": unary("swish", lambda x: x * jax.nn.sigmoid(1.5 * x), scalar=1.5),
    "gelu": unary("gelu", jax.nn.gelu, 4.0, -5.0),
    "faster_gelu": unary("faster_gelu", lambda x: x * jax.nn.sigmoid(1.702 * x), 4.0, -5.0),
    "faster_gelu_v2": unary("faster_gelu_v2", parabolic_gelu, 4.0, -5.0),
    "swiglu": binary("swiglu", lambda a, b: a * b * jax.nn.sigmoid(1.5 * b), 1.5),
    "geglu": binary("geglu", lambda a, b: a * jax.nn.gelu(b)),
    "reglu": binary("reglu", lambda a, b: a * jax.nn.relu(b)),
    "softmax": softmax("softmax", adv.SoftmaxTiling, lambda x: x),
    "log_softmax": softmax("log_softmax", adv.LogSoftMaxTiling, jnp.log10),
    "rmsnorm": (A2, rmsnorm, rmsnorm_reference),
    "layernorm": (A2, layernorm, layernorm_reference),
    "quant": "Its results have 8 bits.",
    "dequant": (A2, dequant, lambda d, a, b: first(d, jnp.ceil(matrix(a)) * b[None, :COLUMNS])),
    "concat": (A2, concat, lambda d, a, b: a * b),
    "extract": (A2, lambda d, a, b, w: adv.extract(d, free(asc.uint32), a, 7), lambda d, a, b: first(d, a[:448:2])),
}
