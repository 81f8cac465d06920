"""What turns a kernel and its host tiling into a JAX function."""

import dataclasses
import functools
import inspect
import math
import warnings
from collections.abc import Callable, Mapping
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

import jascend

from ._checks import Refusal, entry_point, is_traced, refusing

A2, ASCEND_950 = "Ascend910B1", "Ascend950PR"
VECTOR_CORES, CUBE_CORES = 48, 24
"""Of an Ascend910B1."""

_CALL_OPTIONS = ("chip", "sanitize", "eager", "batching", "max_trips", "max_steps", "tier")
_RUN_OPTIONS = (*_CALL_OPTIONS, "timed", "trace", "ignore", "on_error", "outputs")
_MOST_STEPS = 2**30
_LEAST_ROOM, _MOST_ROOM = 2**16, 2**26


@dataclasses.dataclass(frozen=True)
class Plan:
    """What the host works out for one call."""

    arguments: dict[str, Any]
    """The kernel's, but for its result `z`, its tiling and those of `for_launch`."""
    shape: tuple[int, ...]
    dtype: Any
    tiling: dict[str, int]
    """The default of each parameter that a sweep may vary, `cores` included."""
    for_launch: Callable[[Mapping[str, Any], bool], dict[str, Any]] = lambda tiling, is_950: {}
    """The arguments that depend on the tiling or the chip that the caller chose. A shape and type stand for zeros."""
    attach_derivative: Callable[[jax.Array], jax.Array] | None = None
    """Gives a call's result a derivative of its own, in place of the kernel's."""


class Operator:
    """A kernel with its host tiling. Call it like a JAX function, or use `kernel`, `tiling` and `run` to tune it."""

    def __init__(self, plan: Callable[..., Plan], kernel: Any, chip: str = A2):
        functools.update_wrapper(self, plan)
        self.kernel = kernel
        self._plan, self._chip = plan, chip
        self._name, self._signature = plan.__name__, inspect.signature(plan)
        self.__signature__ = self._signature.replace(
            parameters=[
                *self._signature.parameters.values(),
                inspect.Parameter("options", inspect.Parameter.VAR_KEYWORD),
            ],
            return_annotation=jax.Array,
        )

    def __repr__(self) -> str:
        return f"<operator {self._name}>"

    @entry_point
    def __call__(self, *args: Any, **kwargs: Any) -> jax.Array:
        plan, arguments, options = self._prepare(args, kwargs, _CALL_OPTIONS)
        # Under grad alone, the arguments are concrete again once their derivatives are stopped.
        attach_derivative = plan.attach_derivative if is_traced(arguments) else None
        if not is_traced((arguments, options)):
            arguments = {name: _with_room(value) for name, value in arguments.items()}
        elif attach_derivative:
            arguments |= jax.lax.stop_gradient({name: value for name, value in arguments.items() if is_traced(value)})
        run = jascend.emulate(self.kernel, **options, timed=False, on_error="ignore")(**arguments)
        result = run.checked()["z"]
        if not is_traced(run) and (findings := run.findings()):
            warnings.warn("\n".join(map(str, findings)), jascend.KernelWarning, stacklevel=3)
        result = result.ravel()[: math.prod(plan.shape)].reshape(plan.shape)
        return attach_derivative(result) if attach_derivative else result

    @entry_point
    def run(self, *args: Any, **kwargs: Any) -> jascend.Run:
        """The launch, unchecked, with its result in `outputs["z"]`. It also takes a tiling, and `emulate`'s options."""
        _, arguments, options = self._prepare(args, kwargs, _RUN_OPTIONS)
        return jascend.emulate(self.kernel, **options)(**arguments)

    @entry_point
    def tiling(self, *args: Any, **kwargs: Any) -> dict[str, int]:
        """The tiling that a call with these arguments gets. A `jax.ShapeDtypeStruct` may stand for an array."""
        args, kwargs = jax.tree.map(_stand_in, (args, kwargs))
        with refusing(self._name):
            return self._planned(args, kwargs).tiling

    def _planned(self, args: Any, kwargs: Any) -> Plan:
        try:
            self._signature.bind(*args, **kwargs)
        except TypeError as error:
            raise Refusal(f"{error}. It takes {', '.join(self._signature.parameters)}.") from None
        return self._plan(*args, **kwargs)

    def _prepare(self, args: Any, kwargs: Any, allowed: tuple[str, ...]) -> tuple[Plan, dict[str, Any], dict[str, Any]]:
        """Returns the plan, the kernel's arguments and `emulate`'s options."""
        own = {name: value for name, value in kwargs.items() if name in self._signature.parameters}
        with refusing(self._name):
            plan = self._planned(args, own)
            choices = [*self._signature.parameters, *plan.tiling, *allowed]
            if unknown := [name for name in kwargs if name not in choices]:
                raise Refusal(f"there is no parameter {unknown[0]!r}. It takes {', '.join(choices)}.")
            tiling = {name: _positive(name, kwargs.get(name, default)) for name, default in plan.tiling.items()}
            options = {"chip": self._chip, "outputs": ["z"], "max_steps": _MOST_STEPS}
            options |= {name: value for name, value in kwargs.items() if name in allowed}
        is_950 = "ascend950" in str(options["chip"]).lower()
        # A value of rank 0 would be passed as a scalar.
        z = jax.ShapeDtypeStruct(plan.shape or (1,), plan.dtype)
        # JAX would compile a fill for each new shape, which takes longer than many a kernel.
        zeros = jnp.zeros if is_traced((plan.arguments, tiling, options)) else _concrete_zeros
        added = {
            name: zeros(own.shape, own.dtype) if isinstance(own, jax.ShapeDtypeStruct) else own
            for name, own in (plan.for_launch(tiling, is_950) | {"z": z}).items()
        }
        arguments = plan.arguments | added | tiling
        return plan, arguments, options | {"cores": arguments.pop("cores")}


def operator(kernel: Any, chip: str = A2) -> Callable[[Callable[..., Plan]], Operator]:
    """Decorates the host side of an operator, which checks the arguments and returns a `Plan`."""
    return lambda plan: Operator(plan, kernel, chip)


def _positive(name: str, value: Any) -> Any:
    is_integer = isinstance(value, int | np.integer | jax.Array) and jnp.issubdtype(jnp.result_type(value), np.integer)
    if not is_integer or jnp.ndim(value) or (not is_traced(value) and value < 1):
        raise Refusal(f"{name} must be a positive integer, not {value!r}.")
    # A 0 is sure to be a finding, while two negative sides could pass for a tile.
    return jnp.maximum(value.astype(np.int32), 0) if is_traced(value) else int(value)


def _concrete_zeros(shape: tuple[int, ...], dtype: Any) -> jax.Array:
    return jax.device_put(np.zeros(shape, dtype))


def _stand_in(value: Any) -> Any:
    is_outline = isinstance(value, jax.ShapeDtypeStruct)
    return np.broadcast_to(np.zeros((), value.dtype), value.shape) if is_outline else value


def _with_room(value: Any) -> Any:
    """A launch is compiled for the sizes of its arrays, so those are rounded up, as a device's allocator would.

    Each kernel binds its tensors with their true sizes, so an access to the spare room is still a finding.
    """
    if not isinstance(value, np.ndarray | jax.Array) or not value.ndim:
        return value
    room = max(1 << max(value.size - 1, 0).bit_length(), _LEAST_ROOM)
    return value.ravel() if room == value.size or room > _MOST_ROOM else jnp.pad(value.ravel(), (0, room - value.size))
