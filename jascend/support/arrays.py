"""Array code that is written once, for JAX and for NumPy. The host tier runs it with no compilation."""

import functools
from collections.abc import Callable
from typing import Any, TypeVar, cast

import jax
import jax.numpy as jnp
import numpy as np

Function = TypeVar("Function", bound=Callable[..., Any])
_PLAIN = (np.ndarray, int, float, np.generic, type, np.dtype)


def on_host(*trees: Any) -> bool:
    """Whether no leaf is an array of JAX."""
    for tree in trees:
        if not isinstance(tree, _PLAIN) and not all(isinstance(leaf, _PLAIN) for leaf in jax.tree.leaves(tree)):
            return False
    return True


class _ByOperands:
    def __getattr__(self, name: str) -> Callable[..., Any]:
        plain, traced = getattr(np, name), getattr(jnp, name)

        def function(*operands: Any, **options: Any) -> Any:
            return (plain if on_host(*operands) else traced)(*operands, **options)

        setattr(self, name, function)
        return function


xp = _ByOperands()
"""The functions of `jax.numpy`, which are those of NumPy if every operand is on the host."""


def bounded_jit(most: int = 512, **options: Any) -> Callable[[Function], Function]:
    """`jax.jit`, which forgets its traces and compilations when it has `most`.

    JAX keeps a trace for every shape as long as the function lives, which for one of a module is for good.
    """

    def decorate(function: Function) -> Function:
        traces = 0

        def fresh() -> Any:
            @functools.wraps(function)
            def counted(*operands: Any, **named: Any) -> Any:
                nonlocal traces
                traces += 1
                return function(*operands, **named)

            return jax.jit(counted, **options)

        jitted = fresh()

        @functools.wraps(function)
        def call(*operands: Any, **named: Any) -> Any:
            nonlocal jitted, traces
            if traces >= most:
                jitted, traces = fresh(), 0
            return jitted(*operands, **named)

        return cast(Function, call)

    return decorate


def traced_once(*static: int) -> Callable[[Function], Function]:
    """An inlined `jax.jit`, which is skipped if every operand is on the host. `static` are its `static_argnums`."""

    def decorate(function: Function) -> Function:
        jitted = bounded_jit(static_argnums=static, inline=True)(function)

        @functools.wraps(function)
        def dispatch(*operands: Any) -> Any:
            is_direct = on_host(*(operand for place, operand in enumerate(operands) if place not in static))
            return (function if is_direct else jitted)(*operands)

        return cast(Function, dispatch)

    return decorate


def assigned(array: Any, index: Any, value: Any) -> Any:
    """`array.at[index].set(value)`. A NumPy array belongs to one run on the host, and changes in place."""
    if not isinstance(array, np.ndarray):
        return array.at[index].set(value)
    array[index] = value
    return array
