"""For each function of `asc.adv`, a call and the same in jax.numpy, or the reason why it has no gradient."""

import jax
import jax.numpy as jnp
from jax.scipy import special

from jascend import asc

adv = asc.adv
A2, NEWEST = "Ascend910B1", "Ascend950PR"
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


def on_950(case):
    return NEWEST, *case[1:]


def of_three(name, function):
    def body(d, a, b, w):
        asc.adds(w, b, 0.5, SIZE)
        getattr(adv, name)(d, a, b, w, COUNT)

    return NEWEST, body, lambda d, a, b: first(d, function(a, b, b + 0.5)[:COUNT])


def where(d, a, b, w):
    asc.duplicate(w.reinterpret_cast(asc.uint16), 1, SIZE)
    adv.where(d, a, b, w.reinterpret_cast(asc.uint8), COUNT)


def with_bound(name, function):
    def body(d, a, b, w):
        getattr(adv, name)(d, a, b.get_value(0), COUNT)

    return A2, body, lambda d, a, b: first(d, function(a, b[0])[:COUNT])


def reduction(name, function, pattern):
    def body(d, a, b, w):
        getattr(adv, f"reduce_{name}")(d, a, [ROWS, COUNTED], pattern)

    return A2, body, lambda d, a, b: first(d, function(matrix(a)[:, :COUNTED], int(pattern is AR)))


def of_rows(name, kind, function):
    def body(d, a, b, w):
        getattr(adv, name)(d, a, kind(ROWS, COLUMNS, COUNTED))

    return A2, body, lambda d, a, b: first(d, function(matrix(a)[:, :COUNTED], 1))


def masked(call):
    """Every other byte of the mask is 1."""

    def body(d, a, b, w):
        asc.duplicate(w.reinterpret_cast(asc.uint16), 1, SIZE)
        call(d, a, b.get_value(0), w.reinterpret_cast(asc.uint8))

    return body


def flash(d, a, b, w):
    tiling = adv.SoftmaxTiling()
    adv.softmax_flash_v2(
        d, d[USED:], d[USED + 40 :], a, d[USED + 80 :], b, b[40:], tiling, None, True, shape_info=WHOLE
    )


def flash_reference(d, a, b):
    total, before = b[:40:8, None], b[40:80:8, None]
    top = jnp.maximum(matrix(a).max(1, keepdims=True), before)
    powers, factor = jnp.exp(matrix(a) - top), jnp.exp(before - top)
    blocks = (own.repeat(8) for own in (factor * total + powers.sum(1, keepdims=True), top, factor))
    return first(d, jnp.concatenate([powers.ravel(), *blocks]))


def weighted(a, b):
    return (matrix(a) * matrix(b)).sum(1, keepdims=True)


def deep_norm(d, a, b, w):
    tiling = adv.get_deep_norm_tiling_info([1, ROWS, COLUMNS], [1, ROWS, COLUMNS], 4096, 4, False, False)
    adv.deep_norm(d, d[USED:], d[USED + 8 :], a, b, b[COLUMNS:], b, 1.5, 0.25, tiling)


def adjust(d, a, b, w):
    asc.duplicate(w, 0.0, SIZE)
    asc.duplicate(w, 1.0, 8)
    adv.adjust_soft_max_res(d, w, 0x3F800000, b.get_value(0), WHOLE)


def padded(d, a, b, w):
    adv.pad(d, a, adv.PadParams(1, 1, b.get_value(0)), adv.pad_tiling_func([ROWS, 70], [ROWS, 70], 4096, 4))


AR, RA = adv.ReducePattern
WHOLE = adv.SoftMaxShapeInfo(ROWS, COLUMNS, ROWS, COLUMNS)
IS_EVEN = jnp.arange(SIZE) % 2 == 0
CASES = {
    "rint": on_950(unary("rint", jnp.round)),
    "hypot": (NEWEST, lambda d, a, b, w: adv.hypot(d, a, b, COUNT), binary("hypot", jnp.hypot)[2]),
    "fmod": binary("fmod", lambda a, b: a - jnp.trunc(a / b) * b),
    "fma": of_three("fma", lambda a, b, c: a * b + c),
    "clamp": of_three("clamp", lambda a, low, high: jnp.minimum(jnp.maximum(a, low), high)),
    "clamp_min": with_bound("clamp_min", jnp.maximum),
    "clamp_max": with_bound("clamp_max", jnp.minimum),
    "where": (NEWEST, where, lambda d, a, b: first(d, jnp.where(IS_EVEN, a, b)[:COUNT])),
    "select": (
        A2,
        masked(lambda d, a, number, mask: adv.select(d, a, number, mask, adv.SelectWithBytesMaskShapeInfo(4, 64, 64))),
        lambda d, a, b: first(d, jnp.where(IS_EVEN, b[0], a)[:256]),
    ),
    "drop_out": (
        A2,
        masked(lambda d, a, number, mask: adv.drop_out(d, a, mask, number, adv.DropOutShapeInfo(4, 64, 64))),
        lambda d, a, b: first(d, jnp.where(IS_EVEN, a / b[0], 0)[:256]),
    ),
    "sum": of_rows("sum", adv.SumParams, jnp.sum),
    "mean": of_rows("mean", adv.MeanParams, jnp.mean),
    "reduce_sum": reduction("sum", jnp.sum, RA),
    "reduce_mean": reduction("mean", jnp.mean, AR),
    "reduce_prod": reduction("prod", jnp.prod, RA),
    "reduce_max": reduction("max", jnp.max, AR),
    "reduce_min": reduction("min", jnp.min, RA),
    "cum_sum": (
        A2,
        lambda d, a, b, w: adv.cum_sum(d, w, a, adv.CumSumInfo(ROWS, COLUMNS)),
        lambda d, a, b: first(d, matrix(a).cumsum(1)),
    ),
    "arange": (
        A2,
        lambda d, a, b, w: adv.arange(d, a.get_value(0), b.get_value(0), 104),
        lambda d, a, b: first(d, a[0] + b[0] * jnp.arange(104.0)),
    ),
    "broadcast": (
        A2,
        lambda d, a, b, w: adv.broadcast(d, a, [ROWS, COLUMNS], [ROWS, 1]),
        lambda d, a, b: first(d, a[:ROWS].repeat(COLUMNS)),
    ),
    "pad": (
        A2,
        padded,
        lambda d, a, b: first(d, jnp.pad(a[:350].reshape(ROWS, 70), ((0, 0), (1, 1)), constant_values=b[0])),
    ),
    "unpad": (
        A2,
        lambda d, a, b, w: adv.unpad(d, a, adv.UnPadParams(0, 2), adv.un_pad_tiling_func([ROWS, COLUMNS], 4096, 4)),
        lambda d, a, b: first(d, matrix(a)[:, :COUNTED]),
    ),
    "softmax_flash_v2": (A2, flash, flash_reference),
    "simple_soft_max": (
        A2,
        lambda d, a, b, w: adv.simple_soft_max(d, b, b[40:], a, adv.SoftmaxTiling(), shape_info=WHOLE),
        lambda d, a, b: first(d, jnp.exp(matrix(a) - b[40:80:8, None]) / b[:40:8, None]),
    ),
    "softmax_grad": (
        A2,
        lambda d, a, b, w: adv.softmax_grad(d, a, b, adv.SoftmaxTiling(), shape_info=WHOLE),
        lambda d, a, b: first(d, (matrix(a) - weighted(a, b)) * matrix(b)),
    ),
    "softmax_grad_front": (
        A2,
        lambda d, a, b, w: adv.softmax_grad_front(d, a, b, adv.SoftmaxTiling(), shape_info=WHOLE),
        lambda d, a, b: first(d, weighted(a, b).repeat(8)),
    ),
    "adjust_soft_max_res": (A2, adjust, lambda d, a, b: d.at[:COLUMNS].set(b[0])),
    "deep_norm": (A2, deep_norm, lambda d, a, b: layernorm_reference(d, 1.5 * a + b, b)),
    **dict.fromkeys((f"bitwise_{name}" for name in ("and", "or", "xor", "not")), "It takes only integers."),
    **dict.fromkeys((f"logical_{name}" for name in ("and", "or", "xor", "not")), "Its results are 0 or 1."),
    **dict.fromkeys(("is_nan", "is_inf", "is_finite", "reduce_any", "reduce_all"), "Its results are 0 or 1."),
    "philox_random": "It reads only integers.",
    **dict.fromkeys(("fill", "anti_quant"), "It does not write float32 to UB, so it has a test of its own."),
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
