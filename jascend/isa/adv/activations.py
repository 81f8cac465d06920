"""Elementwise activations."""

from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
from jax import lax

from jascend.engine.tangents import attach
from jascend.isa.adv import scratch
from jascend.isa.adv.calls import NOT_ON_KIRIN, USUAL, as_type
from jascend.isa.adv.elementwise import Elementwise, elementwise
from jascend.isa.adv.scratch import factors
from jascend.isa.operands import name_of
from jascend.isa.support import Support
from jascend.isa.vector.tables import ABSENT, FLOATS, table
from jascend.isa.vector.unit import Unit
from jascend.machine.state import State
from jascend.numerics import arithmetic, gradual
from jascend.support.errors import ContractError
from jascend.target import dtypes

_CUBIC, _STEEPNESS = 0.044715, 1.5957691216057308
"""In the tanh form of GELU, written as `x * sigmoid(_STEEPNESS * (x + _CUBIC * x**3))`."""
_FASTER_STEEPNESS = 1.702
_STRETCH, _KNEE, _CURVE, _NUDGE = 0.7071, 1.769, -0.1444, 1e-12
"""Of the parabola that stands for erf in FasterGeluV2."""


def _gated(x: Any, gate: Any) -> Any:
    """`x * sigmoid(gate)`. Far below zero the sigmoid is an exponential, whose square root is not yet subnormal."""
    is_shut, open_by = gate < -80, jax.nn.sigmoid(gate)
    root = jnp.exp(lax.stop_gradient(gate) / 2)
    result = gradual.multiply(gradual.multiply(x, jnp.where(is_shut, root, open_by)), jnp.where(is_shut, root, 1))
    return attach(result, x * open_by)


@elementwise(table(FLOATS, edge=ABSENT), factors(1, 1), survives_in_place=True)
def sigmoid(src: Any) -> Any:
    """Ascend C `Sigmoid`."""
    return _gated(jnp.ones_like(src), src)


@elementwise(USUAL, scratch.NONE)
def silu(src: Any) -> Any:
    """Ascend C `Silu`: `src * sigmoid(src)`."""
    return _gated(src, src)


@elementwise(NOT_ON_KIRIN, scratch.NONE)
def swish(src: Any, *, scalar: Any) -> Any:
    """Ascend C `Swish`: `src * sigmoid(scalar * src)`."""
    return _gated(src, scalar * src)


@elementwise(USUAL, factors(6, 0), scalar_type=dtypes.float32)
def swiglu(src0: Any, src1: Any, scalar: Any) -> Any:
    """Ascend C `SwiGLU`: `src0 * swish(src1)`."""
    return gradual.multiply(src0, _gated(src1, scalar * src1))


def _tanh_gelu(x: Any) -> Any:
    # The gate is shut or open long before this, and the derivative of an overflowed cube would be NaN.
    near = jnp.clip(x, -64, 64)
    return _gated(x, _STEEPNESS * (near + _CUBIC * near**3))


@elementwise(USUAL, factors(4, 0))
def geglu(src0: Any, src1: Any) -> Any:
    """Ascend C `GeGLU`: `src0 * gelu(src1)`."""
    return gradual.multiply(src0, _tanh_gelu(src1))


@elementwise(table("f16 bf16 f32", edge=ABSENT, training=ABSENT, others=FLOATS), scratch.REGLU)
def reglu(src0: Any, src1: Any) -> Any:
    """Ascend C `ReGlu`: `src0 * relu(src1)`."""
    return gradual.multiply(src0, arithmetic.relu(src1))


def _check_mode(state: State, high_performance: int = False, **_: int) -> None:
    if high_performance and not state.setup.chip.is_950:
        raise ContractError(
            f"{name_of(state)}: high_performance is not emulated on {state.setup.chip.name}. "
            "It divides by way of Reciprocal, whose coarse results the vendor does not define."
        )


def _in_steps(support: Support, smooth: Callable[[Any], Any]) -> Callable[[Callable[..., Any]], Elementwise]:
    """A GELU rounds each step to the source's type, or to float32 if asked. `smooth` gives its derivatives."""

    def define(steps: Callable[..., Any]) -> Elementwise:
        def function(unit: Unit, src: Any, *, high_precision: bool = False, high_performance: bool = False) -> Any:
            wide = as_type(unit, src, dtypes.float32)
            result = steps(unit.rounded, lax.stop_gradient(wide if high_precision else src))
            return attach(result, smooth(wide).astype(result.dtype))

        function.__name__, function.__doc__ = steps.__name__, steps.__doc__
        return elementwise(support, scratch.GELU, widens=False, in_place=True, check_options=_check_mode)(function)

    return define


def _exp(x: Any) -> Any:
    return gradual.exp(x.astype(jnp.float32)).astype(x.dtype)


@_in_steps(USUAL, _tanh_gelu)
def gelu(rounded: Callable[[Any], Any], x: Any) -> Any:
    """Ascend C `Gelu`, in its tanh form."""
    cube = rounded(x * rounded(x * x))
    gate = rounded(rounded(x + rounded(cube * _CUBIC)) * _STEEPNESS)
    quotient = rounded(arithmetic.divide(x, rounded(rounded(_exp(-jnp.abs(gate))) + 1)))
    return gradual.multiply(quotient, rounded(_exp(jnp.minimum(gate, 0))))


@_in_steps(USUAL, lambda x: x * jax.nn.sigmoid(_FASTER_STEEPNESS * x))
def faster_gelu(rounded: Callable[[Any], Any], x: Any) -> Any:
    """Ascend C `FasterGelu`: `src * sigmoid(1.702 * src)`."""
    return arithmetic.divide(x, rounded(rounded(_exp(rounded(x * -_FASTER_STEEPNESS))) + 1))


def _parabolic_gelu(x: Any) -> Any:
    return x * (jnp.sign(x) * (_CURVE * (jnp.minimum(jnp.abs(_STRETCH * x), _KNEE) - _KNEE) ** 2 + 0.5) + 0.5)


@_in_steps(NOT_ON_KIRIN, _parabolic_gelu)
def faster_gelu_v2(rounded: Callable[[Any], Any], x: Any) -> Any:
    """Ascend C `FasterGeluV2`: GELU with a clipped parabola for erf. In float16 steps, 0 gives NaN."""
    distance = rounded(jnp.minimum(jnp.abs(rounded(x * _STRETCH)), _KNEE) - _KNEE)
    half_erf = rounded(rounded(rounded(distance * distance) * _CURVE) + 0.5)
    nudged = rounded(x + _NUDGE)
    side = rounded(arithmetic.divide(nudged, jnp.abs(nudged)))
    return gradual.multiply(x, rounded(rounded(half_erf * side) + 0.5))
