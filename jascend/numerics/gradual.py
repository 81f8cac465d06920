"""Float operations that keep subnormals on every platform. They have the derivatives of the plain operations."""

import dataclasses
import functools
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from jax.extend.core import Primitive
from jax.interpreters import ad

from jascend.engine import native, primitives
from jascend.engine.varying import vary_together
from jascend.numerics import underflow
from jascend.numerics.formats import BFLOAT16, FLOAT32, format_of, widen
from jascend.numerics.rounding import narrow

Function = Callable[..., Any]
_FLUSHED = FLOAT32.dtype.numpy, BFLOAT16.dtype.numpy
_WINDOW_SIZES = (64, 128)


def is_flushed(values: Any) -> bool:
    """Whether XLA on a CPU takes the subnormals of this type for zero."""
    return values.dtype in _FLUSHED


@dataclasses.dataclass(frozen=True, eq=False)
class LaneWise:
    """An operation on lanes of any type. Its other two functions take float32."""

    plain: Function
    careful: Function
    """Stands in for `plain` on a CPU."""
    is_needed: Function | None = None
    """Whether `careful` could differ in any lane, if asking is cheaper than computing it."""

    def __call__(self, *operands: Any) -> Any:
        return _bind(self, *operands) if is_flushed(operands[0]) else self.plain(*operands)

    def on_cpu(self, *operands: Any) -> Any:
        # Only in a native function does a branch cost less than the arithmetic of one window.
        if not (self.is_needed and native.IS_AVAILABLE and operands[0].size in _WINDOW_SIZES):
            return self.careful(*operands)
        # A loop of zero or one trips puts the result in place of the first operand. `lax.cond` would copy each.
        first, *others = (lax.bitcast_convert_type(operand, np.uint32) for operand in operands)

        def redo(carry: tuple[Any, Any]) -> tuple[Any, Any]:
            result = self.careful(*map(_floats, (carry[1], *others)))
            return jnp.zeros_like(carry[0]), ~lax.bitcast_convert_type(result, np.uint32)

        is_needed = self.is_needed(*operands)
        first = lax.while_loop(lambda carry: carry[0], redo, (is_needed, first))[1]
        # The result is held inverted, since LLVM turns a choice between x and x + y into a sum, which flushes x.
        return lax.select(is_needed, _floats(~first), self.plain(_floats(first), *operands[1:]))


def _floats(bits: Any) -> Any:
    return lax.bitcast_convert_type(bits, np.float32)


@functools.partial(jax.jit, static_argnums=0, inline=True)
def _bind(operation: LaneWise, *operands: Any) -> Any:
    dtype = jnp.result_type(*operands)
    lanes = jnp.broadcast_arrays(*(jnp.asarray(operand, dtype) for operand in operands))
    return _lane_wise.bind(*vary_together(lanes), operation=operation)[0]


def _lower_on_cpu(*operands: Any, operation: LaneWise) -> list[Any]:
    # Float32 has enough digits for a second rounding to be safe.
    layout = format_of(*operands)
    result = operation.on_cpu(*(widen(operand, layout) for operand in operands))
    return [result if layout == FLOAT32 else narrow(result, layout)]


def _jvp(primals: Any, tangents: Any, *, operation: LaneWise) -> Any:
    moving = {index: tangent for index, tangent in enumerate(tangents) if type(tangent) is not ad.Zero}

    def of_moving(values: dict[int, Any]) -> Any:
        return operation.plain(*(values.get(index, primal) for index, primal in enumerate(primals)))

    slope = jax.jvp(of_moving, ({index: primals[index] for index in moving},), (moving,))[1]
    return _lane_wise.bind(*primals, operation=operation), [slope]


# As one primitive, an operation is as quick to trace and to follow as the plain one, and a GPU gets the plain one.
_lane_wise: Primitive = primitives.define(
    "gradual",
    types=lambda first, *_, operation: [first.update(weak_type=False)],
    lower=lambda *operands, operation: [operation.plain(*operands)],
    batch=lambda operands, axes, **params: (_lane_wise.bind(*primitives.batch_first(operands, axes), **params), [0]),
)
primitives.register_lowering(_lane_wise, _lower_on_cpu, "cpu")
ad.primitive_jvps[_lane_wise] = _jvp

add = LaneWise(lambda a, b: a + b, underflow.total, underflow.threatens_total)
subtract = LaneWise(lambda a, b: a - b, lambda a, b: underflow.total(a, -b), underflow.threatens_total)
multiply = LaneWise(lambda a, b: a * b, underflow.product, underflow.threatens_product)
exp = LaneWise(jnp.exp, underflow.exponential, underflow.threatens_exponential)
log = LaneWise(jnp.log, underflow.logarithm)
rsqrt = LaneWise(lax.rsqrt, underflow.reciprocal_root)
RING = {"add": add, "sub": subtract, "mul": multiply}


def is_zero(values: Any) -> Any:
    """Either zero, and no subnormal."""
    return format_of(values).split(values)[1] == 0


def mended(result: Any, repair: Function, *operands: Any) -> Any:
    """`result`, or on a CPU what `repair` makes of it and the operands. Derivatives and definedness stay its own."""
    return _mended.bind(*vary_together((result, *operands)), repair=repair, depth=0)[0]


def _mend_on_cpu(*operands: Any, repair: Function, depth: int) -> list[Any]:
    def row_by_row(depth: int, operands: Any) -> Any:
        # Under `vmap`, a repair would take both arms of its branch.
        return lax.map(functools.partial(row_by_row, depth - 1), operands) if depth else repair(*operands)

    return [row_by_row(depth, operands)]


def _mend_batch(operands: Any, axes: Any, *, repair: Function, depth: int) -> Any:
    return _mended.bind(*primitives.batch_first(operands, axes), repair=repair, depth=depth + 1), [0]


_mended = primitives.define(
    "mended", types=lambda result, *_, **__: [result], lower=lambda result, *_, **__: [result], batch=_mend_batch
)
primitives.register_lowering(_mended, _mend_on_cpu, "cpu")
ad.primitive_jvps[_mended] = lambda primals, tangents, **params: (_mended.bind(*primals, **params), tangents[:1])
