"""The scalar unit: C arithmetic on one value of a given type.

A known integer is a Python int and a known float a NumPy scalar. Anything else is a JAX scalar, or `Wide`.
"""

import functools
import math
import operator
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.engine.tangents import attach, hidden
from jascend.numerics import arithmetic, gradual, rounding, underflow, wide
from jascend.numerics.formats import FORMATS
from jascend.numerics.wide import Wide
from jascend.support.errors import ContractError
from jascend.support.folding import Int, known
from jascend.support.records import choose
from jascend.target import dtypes
from jascend.target.dtypes import DataType

INT32_MAX = 2**31 - 1
COMPARISONS = ("lt", "le", "gt", "ge", "eq", "ne")


def is_paired(dtype: DataType) -> bool:
    """Whether a traced value of this type is a `Wide`. float64 is one only where JAX has no such type."""
    return dtype.bitwidth == 64 and (not dtype.is_float() or jax.dtypes.canonicalize_dtype(np.float64) != np.float64)


def wrap(value: int, dtype: DataType) -> int:
    if dtype == dtypes.int1:
        return bool(value)
    half = 1 << dtype.bitwidth - 1 if dtype.is_signed() else 0
    return (value + half) % (1 << dtype.bitwidth) - half


def materialize(value: Any, dtype: DataType) -> Any:
    """The same value in the form that JAX can carry."""
    if not known(value):
        return value
    value = dtype.numpy.type(value)
    return wide.wide(value) if is_paired(dtype) else value


def is_integer(value: Any) -> bool:
    if isinstance(value, int):
        return True
    if isinstance(value, jax.Array | np.ndarray | np.generic | Wide):
        return value.shape == () and np.dtype(value.dtype).kind in "iub"
    return False


def is_number(value: Any) -> bool:
    if isinstance(value, jax.Array | np.ndarray | np.generic | Wide) and value.shape == ():
        return jnp.issubdtype(value.dtype, jnp.floating) or is_integer(value)
    return isinstance(value, int | float)


def is_float_array(value: Any) -> bool:
    return isinstance(value, jax.Array | np.generic) and jnp.issubdtype(value.dtype, jnp.floating)


def hiding_floats(scalars: Any, token: Int) -> Any:
    """The same tree of scalars. XLA cannot merge a rounding that made one of its floats with a later one."""
    return jax.tree.map(lambda own: hidden(own, token) if is_float_array(own) else own, scalars)


def settle(value: Any) -> Any:
    """Brings a scalar that is not traced to the host."""
    value = np.asarray(value)[()]
    return value.item() if value.dtype.kind in "iub" else value


def _on_host(function: Callable[..., Any], *operands: Any) -> Any:
    """Through XLA, so that both tiers give the same NaNs."""
    with jax.core.eval_context():
        return settle(function(*operands))


def convert(value: Any, dtype: DataType) -> Any:
    """C's conversion: integers wrap, and floats truncate toward zero. One out of range saturates, as in XLA."""
    if dtype == dtypes.int1:
        return truth(value)
    if not known(value):
        return _convert(value, dtype)
    if is_integer(value):
        if dtype.is_int():
            return wrap(int(value), dtype)
        value = float(value) if dtype.bitwidth == 64 else float(np.float32(value))
    if dtype.is_float():
        with np.errstate(over="ignore"):
            return dtype.numpy.type(value)
    limits = np.iinfo(dtype.numpy)
    return 0 if math.isnan(value) else int(max(limits.min, min(float(value), limits.max)))


@functools.partial(jax.jit, static_argnums=1, inline=True)
def _convert(value: Any, dtype: DataType) -> Any:
    if value.dtype == np.float64 and dtype in (dtypes.float32, dtypes.bfloat16):
        exact = rounding.pack(rounding.unpack_double(wide.wide(value)), FORMATS[dtype])
        return exact if isinstance(value, Wide) else attach(exact, value.astype(dtype.numpy))
    if not isinstance(value, Wide):
        if gradual.is_flushed(value) and dtype == dtypes.float64 and not is_paired(dtype):
            return attach(underflow.as_double(value.astype(np.float32)), value.astype(np.float64))
        if not is_paired(dtype):
            narrow_float = dtype.is_float() and dtype.bitwidth < 32 and is_integer(value)
            return (value.astype(np.float32) if narrow_float else value).astype(dtype.numpy)
        if value.dtype.itemsize == 8:
            return wide.wide(value.astype(dtype.numpy))
        if dtype.is_int():
            return wide.from_narrow(value, dtype.numpy)
    elif value.dtype == dtype.numpy and is_paired(dtype):
        return value
    elif not is_paired(dtypes.float64) and dtypes.float64.numpy in (value.dtype, dtype.numpy):
        return _convert(lax.bitcast_convert_type(jnp.stack([value.low, value.high]), value.dtype), dtype)
    elif dtype.is_int() and is_integer(value):
        return value.replace(dtype=dtype.numpy) if is_paired(dtype) else value.low.astype(dtype.numpy)
    elif dtype.is_float() and not is_paired(dtype):
        return wide.to_float32(value).astype(dtype.numpy)
    raise _needs_x64(f"converting {value.dtype} to {dtype}")


def reinterpret(value: Any, source: DataType, dtype: DataType) -> Any:
    if known(value):
        return settle(np.asarray(value, source.numpy).view(dtype.numpy))
    if source.bitwidth == 64:
        raise ContractError("Taking a run-time double for its bits, or bits for a double, is not emulated.")
    return lax.bitcast_convert_type(value, dtype.numpy)


def square_root(value: Any, dtype: DataType) -> Any:
    if is_paired(dtype) and not known(value):
        raise _needs_x64("scalar arithmetic on float64")
    if dtype == dtypes.float64:
        return np.sqrt(np.float64(value)) if known(value) else jnp.sqrt(value)
    return _on_host(arithmetic.sqrt, materialize(value, dtype)) if known(value) else arithmetic.sqrt(value)


def _needs_x64(action: str) -> ContractError:
    return ContractError(f"With JAX's x64 mode off, {action} is not emulated. Use float32, or turn x64 on.")


def saturate(value: Any) -> Int:
    """An integer as int32. One that does not fit becomes the nearest that does, so that range checks still see it."""
    if known(value):
        return max(-INT32_MAX, min(int(value), INT32_MAX))
    if value.dtype.itemsize < 4 or value.dtype == np.int32:
        return value.astype(np.int32)
    pair = convert(value, dtypes.uint64 if value.dtype.kind == "u" else dtypes.int64)
    narrow = pair.low.astype(np.int32)
    fits = wide.equal(pair, wide.from_narrow(narrow, pair.dtype)) & ((narrow < 0) == wide.is_negative(pair))
    return jnp.where(fits, narrow, jnp.where(wide.is_negative(pair), np.int32(-INT32_MAX), np.int32(INT32_MAX)))


def truth(value: Any) -> Any:
    if isinstance(value, Wide):
        return (value.low | (value.high << 1 if value.dtype == np.float64 else value.high)) != 0
    if known(value):
        return bool(value)
    if gradual.is_flushed(value):
        return ~gradual.is_zero(value)
    return value if value.dtype == bool else value != 0


def _truncated(a: int, b: int) -> int:
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1) if b else 0


def _traced_divide(a: Any, b: Any) -> Any:
    if not jnp.issubdtype(a.dtype, jnp.floating):
        return jnp.where(b == 0, b, lax.div(a, b))
    # Only a CPU's own division is correctly rounded.
    return lax.div(a, b) if jax.default_backend() == "cpu" or a.dtype.itemsize == 1 else arithmetic.divide(a, b)


def _paired_divide(a: Wide, b: Wide) -> Wide:
    return choose(truth(b), wide.divide(a, b), b)


def _distance(b: int) -> int:
    return b if 0 <= b < 64 else 64


_Operators = dict[str, Callable[[Any, Any], Any]]
_COMMON: _Operators = {
    name: getattr(operator, name) for name in ("add", "sub", "mul", "and_", "or_", "xor", *COMPARISONS)
}
# Division by zero is reported by the caller, and gives zero.
_KNOWN: _Operators = {
    **_COMMON,
    "min": min,
    "max": max,
    "div": _truncated,
    "mod": lambda a, b: a - b * _truncated(a, b),
    "floordiv": lambda a, b: a // b if b else 0,
    "floormod": lambda a, b: a % b if b else 0,
    "pow": lambda a, b: pow(a, b % 64, 1 << 64),
    "lshift": lambda a, b: a << _distance(b),
    "rshift": lambda a, b: a >> _distance(b),
}
_TRACED: _Operators = {
    **_COMMON,
    "min": lambda a, b: jnp.where(b < a, b, a),
    "max": lambda a, b: jnp.where(b > a, b, a),
    "div": _traced_divide,
    "mod": lax.rem,
    "floordiv": lambda a, b: jnp.where(b == 0, b, a // b),
    "floormod": operator.mod,
    "pow": jnp.power,
    "lshift": operator.lshift,
    "rshift": operator.rshift,
}
_GRADUAL: _Operators = {
    **_TRACED,
    **gradual.RING,
    **{name: functools.partial(arithmetic.compare, name) for name in COMPARISONS},
    "ne": lambda a, b: ~arithmetic.compare("eq", a, b),
    "min": lambda a, b: jnp.where(arithmetic.compare("lt", b, a), b, a),
    "max": lambda a, b: jnp.where(arithmetic.compare("gt", b, a), b, a),
    "div": arithmetic.divide,
}
"""For the floats whose subnormals a CPU would take for zero."""
_PAIRED: _Operators = {
    **_COMMON,
    **{name: functools.partial(jax.tree.map, _COMMON[name]) for name in ("and_", "or_", "xor")},
    "min": lambda a, b: choose(wide.less(b, a), b, a),
    "max": lambda a, b: choose(wide.less(a, b), b, a),
    "div": _paired_divide,
    "mod": lambda a, b: a - b * _paired_divide(a, b),
    "lshift": wide.shift_left,
    "rshift": wide.shift_right,
    "lt": wide.less,
    "le": lambda a, b: ~wide.less(b, a),
    "gt": lambda a, b: wide.less(b, a),
    "ge": lambda a, b: ~wide.less(a, b),
    "eq": wide.equal,
    "ne": lambda a, b: ~wide.equal(a, b),
}


_EXACT: _Operators = {name: _KNOWN[name] for name in ("add", "sub", "mul", "min", "max", *COMPARISONS)}
"""NumPy gives the same floats, as long as none is a NaN."""
_EXACT["div"] = operator.truediv


def on_integers(name: str, dtype: DataType) -> Callable[[int, int], int]:
    """`binary` for Python's own integers, at a fraction of the cost."""
    function, low, high = (
        _KNOWN[name],
        wrap(1 << dtype.bitwidth - 1, dtype) * dtype.is_signed(),
        1 << dtype.bitwidth - 1,
    )
    if name in COMPARISONS:
        return function
    return lambda a, b: result if low <= (result := function(a, b)) < high else wrap(result, dtype)


def binary(name: str, dtype: DataType, a: Any, b: Any) -> Any:
    """Applies an operator to two values of `dtype`. Only `floordiv` and `floormod` round as Python does."""
    if dtype.is_float() and is_paired(dtype):
        raise _needs_x64("scalar arithmetic on float64")
    if known(a, b) and dtype.is_int():
        result = _KNOWN[name](int(a), int(b))
        return result if name in COMPARISONS else wrap(result, dtype)
    if known(a, b) and name in _EXACT and dtype in (dtypes.float16, dtypes.float32) and a == a and b == b:
        with np.errstate(all="ignore"):
            result = _EXACT[name](dtype.numpy.type(a), dtype.numpy.type(b))
        if result == result:
            return bool(result) if name in COMPARISONS else result
    operands = name, materialize(a, dtype), materialize(b, dtype)
    return _on_host(_binary, *operands) if known(a, b) else _binary(*operands)


@functools.partial(jax.jit, static_argnums=0, inline=True)
def _binary(name: str, a: Any, b: Any) -> Any:
    return (_PAIRED if isinstance(a, Wide) else _GRADUAL if gradual.is_flushed(a) else _TRACED)[name](a, b)


def select(dtype: DataType, condition: Any, a: Any, b: Any) -> Any:
    if known(condition):
        return a if condition else b
    return choose(condition, materialize(a, dtype), materialize(b, dtype))
