"""Refusing an operator's arguments."""

import contextlib
import functools
import inspect
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ParamSpec, TypeVar

import jax
import jax.numpy as jnp
import numpy as np

import jascend

FLOATS = ("float32", "float16", "bfloat16")
_GO_BETWEENS = ("jascend_ops", "jax", "contextlib")
_P = ParamSpec("_P")
_T = TypeVar("_T")


class Refusal(Exception):
    """A reason, which `refusing` completes."""


@contextlib.contextmanager
def refusing(operator: str) -> Iterator[None]:
    """Turns a `Refusal` into a `ContractError` that names the operator, and the line that called it."""
    try:
        yield
    except Refusal as refusal:
        frames = (entry.frame for entry in inspect.stack(0))
        caller = next(f for f in frames if f.f_globals.get("__name__", "").partition(".")[0] not in _GO_BETWEENS)
        raise jascend.ContractError(f"{operator}: {refusal}", (caller.f_code.co_filename, caller.f_lineno)) from None


def entry_point(method: Callable[_P, _T]) -> Callable[_P, _T]:
    """The traceback of a refusal or a finding ends at the caller's line, unless `jax_traceback_filtering` is "off"."""

    @functools.wraps(method)
    def call(*args: _P.args, **kwargs: _P.kwargs) -> _T:
        try:
            return method(*args, **kwargs)
        except (jascend.ContractError, jascend.KernelError) as error:
            if jax.config.values["jax_traceback_filtering"] != "off":
                error.__traceback__ = None
            raise

    return call


def require_array(name: str, value: Any, dtypes: Sequence[str] = FLOATS, *, least_rank: int = 0) -> None:
    if not isinstance(value, np.ndarray | np.generic | jax.Array):
        raise Refusal(f"{name} must be a NumPy or JAX array, not {type(value).__name__}.")
    if value.dtype.name not in dtypes:
        raise Refusal(f"{name} is {value.dtype.name}, but must be {' or '.join(dtypes)}. Convert it with astype.")
    if value.ndim < least_rank:
        raise Refusal(f"{name} has the shape {value.shape}, but needs a rank of at least {least_rank}.")


def require_vector(name: str, value: Any, length: int, dtypes: Sequence[str]) -> None:
    require_array(name, value, dtypes)
    if value.shape != (length,):
        raise Refusal(f"{name} has the shape {value.shape}, but needs ({length},): one element for each column.")


def as_scalar(name: str, value: Any, dtype: Any = np.float32) -> jax.Array:
    is_number = isinstance(value, int | float | np.ndarray | np.generic | jax.Array) and not jnp.iscomplexobj(value)
    if not is_number or jnp.ndim(value):
        raise Refusal(f"{name} must be one real number, not {value!r}.")
    return jnp.asarray(value, dtype)


def as_axis(axis: Any, rank: int) -> int:
    if not isinstance(axis, int | np.integer):
        raise Refusal(f"an axis must be one Python int, not {axis!r}.")
    if not -rank <= axis < rank:
        raise Refusal(f"an array of rank {rank} has no axis {axis}.")
    return int(axis) % rank


def common_shape(what: str, **shapes: tuple[int, ...]) -> tuple[int, ...]:
    try:
        return np.broadcast_shapes(*shapes.values())
    except ValueError:
        listing = ", ".join(f"{name} has {shape}" for name, shape in shapes.items())
        raise Refusal(f"the {what} do not broadcast together: {listing}.") from None


def is_traced(tree: Any) -> bool:
    return any(isinstance(leaf, jax.core.Tracer) for leaf in jax.tree.leaves(tree))
