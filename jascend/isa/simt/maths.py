"""The threads' functions of floats. Each is computed in float32, to within a few units in the last place."""

import functools
import inspect
import math
from collections.abc import Callable
from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax
from jax.scipy import special

from jascend.engine.tangents import attach
from jascend.isa.adv import maths as on_tensors
from jascend.numerics import arithmetic, casts, gradual, underflow
from jascend.target.enums import RoundMode

_PI = np.float32(np.pi)


def _whole(mode: RoundMode) -> Callable[[Any], Any]:
    return lambda x: casts.to_integral(x, mode)


def _sinpi(x: Any) -> Any:
    """The whole turns are taken off first, which is exact."""
    turns = lax.stop_gradient(jnp.rint(x))
    return jnp.sin(_PI * (x - turns)) * jnp.where((turns % 2 == 0) | (x == turns), 1, -1)


def _cospi(x: Any) -> Any:
    turns = lax.stop_gradient(jnp.rint(x))
    return attach(jnp.sin(_PI * (0.5 - jnp.abs(x - turns))) * jnp.where(turns % 2 == 0, 1, -1), jnp.cos(_PI * x))


def _ldexp(x: Any, n: Any) -> Any:
    """In three steps, each by a normal power of two. Only the last can round."""
    n = jnp.clip(lax.stop_gradient(n), -300, 300).astype(np.int32)
    last = jnp.clip(n, -126, 127)
    steps = (n - last) // 2, n - last - (n - last) // 2, last
    return functools.reduce(gradual.multiply, (((own + 127) << 23).view(np.float32) for own in steps), x)


def _logb(x: Any) -> Any:
    size = lax.stop_gradient(x).view(np.int32) & 0x7FFFFFFF
    exponent = jnp.where(size >> 23 > 0, (size >> 23) - 127, -118 - lax.clz(size)).astype(np.float32)
    return jnp.where(size == 0, -np.inf, jnp.where(jnp.isfinite(x), exponent, lax.stop_gradient(jnp.abs(x))))


def _fmod(x: Any, y: Any) -> Any:
    return jnp.where(arithmetic.compare("lt", jnp.abs(x), jnp.abs(y)), x, lax.rem(x, y))


def _remainder(x: Any, y: Any) -> Any:
    size = jnp.abs(y)
    twice = _fmod(jnp.abs(x), 2 * size)
    rest = twice - size * jnp.where(twice - size >= size / 2, 2, jnp.where(twice > size / 2, 1, 0))
    return jnp.where(jnp.signbit(x), -1, 1) * jnp.where(jnp.isinf(y), twice, rest)


def _erfcx(x: Any) -> Any:
    """From 4 on, `erfc` has too few digits left, and a continued fraction has enough."""
    near, far = jnp.minimum(x, 4), jnp.maximum(x, 4)
    fraction = functools.reduce(lambda rest, term: far + term / 2 / rest, range(8, 0, -1), far)
    return jnp.where(x < 4, jnp.exp(near * near) * lax.erfc(near), 1 / (fraction * math.sqrt(math.pi)))


def _from_zero(function: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return lambda x: on_tensors.through_origin(x, function)


_SHARED = "tanh asinh acosh atanh sin cos tan asin acos atan erf erfc lgamma log log2 log10 hypot"
FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: getattr(on_tensors, name).arithmetic for name in _SHARED.split()},
    "pow": on_tensors.power.arithmetic,
    "exp": lambda x: gradual.exp(x),
    "exp2": lambda x: on_tensors.power.arithmetic(jnp.full_like(x, 2), x),
    "exp10": lambda x: on_tensors.power.arithmetic(jnp.full_like(x, 10), x),
    "expm1": _from_zero(jnp.expm1),
    "log1p": _from_zero(jnp.log1p),
    "sqrt": lambda x: arithmetic.sqrt(x),
    "rsqrt": lambda x: gradual.rsqrt(x),
    "cbrt": lambda x: (
        jnp.where(is_tiny := underflow.is_below(-100, x), 2**-20, 1)
        * jnp.cbrt(gradual.multiply(x, jnp.where(is_tiny, np.float32(2**60), np.float32(1))))
    ),
    "sinh": _from_zero(jnp.sinh),
    "cosh": lambda x: jnp.cosh(x),
    "sinpi": _sinpi,
    "cospi": _cospi,
    "tanpi": lambda x: _sinpi(x) / _cospi(x),
    "atan2": lambda y, x: jnp.arctan2(y, x),
    "erfinv": lambda x: lax.erf_inv(x),
    "erfcinv": lambda x: special.ndtri(x / 2) * -math.sqrt(0.5),
    "erfcx": _erfcx,
    "normcdf": lambda x: lax.erfc(x * -math.sqrt(0.5)) / 2,
    "normcdfinv": lambda x: special.ndtri(x),
    "tgamma": lambda x: special.gamma(x),
    "cyl_bessel_i0": lambda x: special.i0(x),
    "cyl_bessel_i1": lambda x: special.i1(x),
    "floor": _whole(RoundMode.CAST_FLOOR),
    "ceil": _whole(RoundMode.CAST_CEIL),
    "trunc": _whole(RoundMode.CAST_TRUNC),
    "rint": _whole(RoundMode.CAST_RINT),
    "round": _whole(RoundMode.CAST_ROUND),
    "fmod": _fmod,
    "remainder": _remainder,
    "fma": lambda x, y, z: arithmetic.fused_multiply_add(x, y, z),
    "copysign": lambda x, y: jnp.copysign(x, lax.stop_gradient(y)),
    "nextafter": lambda x, y: attach(jnp.nextafter(*lax.stop_gradient((x, y))), x),
    "ldexp": _ldexp,
    "logb": _logb,
}
OPERANDS = {name: len(inspect.signature(function).parameters) for name, function in FUNCTIONS.items()}
