"""int32 and boolean logic that stays in Python while its operands are known.

A check on constants then costs no compiled code, and the host tier never waits for a device.
"""

import functools
import operator
from typing import Any, TypeAlias

import jax.numpy as jnp
import numpy as np
from jax import lax

Int: TypeAlias = Any
"""A Python int, or an int32 scalar of JAX."""
Bool: TypeAlias = Any
"""A Python bool, or a boolean scalar of JAX."""
_KNOWN = (int, float, np.generic, np.ndarray)


def known(*values: Any) -> bool:
    # Staging and the host tier call this more than anything else, and a generator takes four times as long.
    for value in values:  # noqa: SIM110
        if not isinstance(value, _KNOWN):
            return False
    return True


def never(predicate: Bool) -> bool:
    return isinstance(predicate, _KNOWN) and not predicate


def surely(predicate: Bool) -> bool:
    return isinstance(predicate, _KNOWN) and bool(predicate)


def typed(value: Any) -> Any:
    """Gives a Python int or bool its machine type, so that JAX's x64 mode cannot choose another."""
    if type(value) is tuple:
        return tuple(map(typed, value))
    if type(value) is dict:
        return {key: typed(item) for key, item in value.items()}
    if type(value) is bool:
        return np.bool_(value)
    return np.int32(value) if isinstance(value, int) else value


def untyped(value: Any) -> Any:
    if type(value) is tuple:
        return tuple(map(untyped, value))
    if type(value) is dict:
        return {key: untyped(item) for key, item in value.items()}
    return value.item() if isinstance(value, np.int32 | np.bool_) else value


def arrays_of(*values: Any) -> Any:
    """The array module that can compute with these values."""
    return np if known(*values) else jnp


def select(predicate: Bool, on_true: Any, on_false: Any) -> Any:
    if isinstance(predicate, _KNOWN):
        return on_true if predicate else on_false
    if on_true is on_false or (known(on_true, on_false) and type(on_true) in (int, np.int32) and on_true == on_false):
        return on_true
    return lax.select(predicate, typed(on_true), typed(on_false))


def where(predicate: Any, on_true: Any, on_false: Any) -> Any:
    """`select` for arrays, which broadcast."""
    if type(predicate) is bool or (known(predicate) and not np.ndim(predicate)):
        return on_true if predicate else on_false
    return arrays_of(predicate, on_true, on_false).where(predicate, typed(on_true), typed(on_false))


def vector_of(*scalars: Any) -> Any:
    """For scalars of one type. XLA compiles a stack as a function for each item, and this as one for all."""
    if known(*scalars):
        return np.array(scalars)
    lanes = np.arange(len(scalars), dtype=np.int32)
    vector: Any = np.array([scalar if known(scalar) else 0 for scalar in scalars], scalars[0].dtype)
    for lane, scalar in enumerate(scalars):
        vector = vector if known(scalar) else jnp.where(lanes == lane, scalar, vector)
    return vector


def pinned(value: Any) -> Any:
    """Has a scalar computed once. XLA would repeat all the arithmetic behind it for each of its users."""
    if type(value) is tuple:
        return tuple(map(pinned, value))
    return value if known(value) else lax.optimization_barrier(value)


def both(*predicates: Bool) -> Bool:
    undecided = []
    for predicate in predicates:
        if not isinstance(predicate, _KNOWN):
            undecided.append(predicate)
        elif not predicate:
            return False
    return functools.reduce(operator.and_, undecided) if undecided else True


def either(*predicates: Bool) -> Bool:
    undecided = []
    for predicate in predicates:
        if not isinstance(predicate, _KNOWN):
            undecided.append(predicate)
        elif predicate:
            return True
    return functools.reduce(operator.or_, undecided) if undecided else False


def negate(predicate: Bool) -> Bool:
    return not predicate if isinstance(predicate, int | np.generic) else ~predicate


def minimum(a: Int, b: Int) -> Int:
    return min(a, b) if known(a, b) else lax.min(typed(a), typed(b))


def maximum(a: Int, b: Int) -> Int:
    return max(a, b) if known(a, b) else lax.max(typed(a), typed(b))


def clamp(value: Int, low: Int, high: Int) -> Int:
    return min(max(value, low), high) if known(value, low, high) else minimum(maximum(value, low), high)


def outside(value: Int, low: Int, high: Int) -> Bool:
    return either(value < low, value > high)


def floor_div(value: Int, power_of_two: int) -> Int:
    return value >> (power_of_two.bit_length() - 1) if power_of_two > 1 else value


def divide(value: Int, divisor: Int) -> Int:
    """The value must not be negative, and the divisor must be positive."""
    return value // divisor if known(value, divisor) else lax.div(typed(value), typed(divisor))


def divide_with_remainder(value: Int, divisor: Int) -> tuple[Int, Int]:
    """Neither may be negative. A divisor of 0, as in work that is empty, gives the value twice."""
    quotient = divide(value, maximum(divisor, 1))
    return quotient, value - quotient * divisor


def ceil_div(value: Int, power_of_two: int) -> Int:
    return floor_div(value + (power_of_two - 1), power_of_two)


def count_bits(bits: Int) -> Int:
    return int(bits).bit_count() if known(bits) else lax.population_count(bits)


def lowest_bit(bits: Int) -> Int:
    """The position of the lowest bit that is set. At least one must be."""
    return int(bits & -bits).bit_length() - 1 if known(bits) else 31 - lax.clz(bits & -bits)
