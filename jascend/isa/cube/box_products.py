"""The arithmetic of the cube unit, on one box of each operand."""

import dataclasses
import enum
import functools
from collections.abc import Callable
from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.engine import tangents
from jascend.machine.patterns.matrices import SIDE, within
from jascend.machine.patterns.products import Product, in_strips, to_rows, to_strips
from jascend.machine.settings import Hf32
from jascend.machine.step import Step
from jascend.numerics import arithmetic, casts, gradual, hifloat8, underflow
from jascend.support.folding import Bool
from jascend.target import dtypes
from jascend.target.chips import BLOCK
from jascend.target.dtypes import DataType
from jascend.target.enums import RoundMode

BOX, BOX_BYTES = 64, 256
"""A box along m and n, and along k. It is fixed, so that sums are taken in one order however a kernel is run."""
SCALED_RUN, INDEX_STRIP = 32, 8
"""The numbers along k that share a scale, and the bytes of index in a row of a fractal."""
_SCALE_BIAS, _SCALE_NAN = 127, 255


class Encoding(enum.Enum):
    """MX operands have scales beside them. A SPARSE B has two of every four numbers, and an index of their places."""

    PLAIN, MX, SPARSE = range(3)


@dataclasses.dataclass(frozen=True)
class BoxProduct:
    """Sums a box of products over k in its carry, and adds C's first value when it stores the sum."""

    dtype: DataType
    hf32_bits: int
    """Of the fraction."""
    underflows: bool
    """Whether products of this type can be subnormal."""
    encoding: Encoding

    def __call__(self, step: Step, before: Any, pattern: Product, starts: tuple[Bool, ...], hf32: Hf32 | None) -> Any:
        corner = pattern.corner(step.first)
        rows, columns, depths = within(pattern.sizes, corner, pattern.box)
        a, tame_a, read_a = self._factor(step, 0, _outer(rows, depths), hf32)
        # Either number of a sparse pair may belong to the first of its four places.
        in_b = _outer(columns, depths[::4].repeat(2) if self.encoding is Encoding.SPARSE else depths)
        b, tame_b, read_b = self._factor(step, 1, in_b, hf32)
        dot: Callable[[Any, Any], Any] = _dot
        add: Callable[[Any, Any], Any] = jnp.add
        if self.encoding is Encoding.SPARSE:
            b = _spread(b, _indexes(step, in_b))
        elif self.encoding is Encoding.MX:
            pairs = depths[:: pattern.factors[2][1]]
            exponents = (
                _exponents(step.load(2 + n).values, _outer(real, pairs)) for n, real in enumerate((rows, columns))
            )
            dot, add = functools.partial(_scaled_dot, *exponents), gradual.add
        product = dot(a, b)
        product = product.astype(np.int32) if self.dtype.is_int() else tangents.attach(product, dot(tame_a, tame_b))
        total = step.apply(add, before, product)
        if self.underflows:
            total = gradual.mended(total, underflow.mend_dot, before, a, b, read_a, read_b)

        real, start = in_strips(rows, columns, SIDE), jnp.zeros_like(total)
        for number, is_chosen in enumerate(starts, len(pattern.factors)):
            start = jnp.where(is_chosen & real, step.load(number).values, start)
        result = step.pack(step.apply(_sum, start, to_strips(total, BOX, SIDE)), self.dtype)
        step.store(result.where(real, step.undefined(result)))
        return jnp.where(corner[2] + pattern.box[2] < pattern.sizes[2], total, jnp.zeros_like(total))

    def _factor(self, step: Step, number: int, real: Any, hf32: Hf32 | None) -> tuple[Any, Any, Any]:
        """A box as float32, which is exact for every type and for the sums of integers in one box.

        Also returns what stands for it in derivatives. There fresh memory counts as 0: a kernel may well multiply rows
        of padding whose results it never uses, and their NaN would reach the gradient of the other operand.
        Last come the lanes as they were read.
        """
        loaded = step.load(number)
        dtype, strip = loaded.dtype, BLOCK // loaded.dtype.sizeof()
        in_rows = loaded.rearranged(lambda lanes: to_rows(lanes, BOX, strip))
        values = in_rows.values
        if dtype == dtypes.int4x2:
            values = jnp.where(real, values, np.uint8(0)).astype(np.int8)
            halves = [step.apply(_nibble, values, np.int8(shift)).reshape(BOX, -1) for shift in (4, 0)]
            return jnp.concatenate(halves, axis=1), None, None
        if dtype in dtypes.PACKED:
            codes = _fields(jnp.where(real, values, np.uint8(0)), 4)
            values = casts.convert(codes, dtype, dtypes.bfloat16, RoundMode.CAST_NONE)
            return (values := _to_float(values).reshape(BOX, -1)), values, None
        values = step.apply(hifloat8.decode if dtype == dtypes.hifloat8 else _to_float, values)
        if hf32 is not None:
            values = step.apply(functools.partial(_shortened, 23 - self.hf32_bits), values, hf32)
        values = jnp.where(real, values, np.float32(0))
        tame = jnp.where(in_rows.cells == in_rows.unread().cells, np.float32(0), values)
        return values.reshape(BOX, -1), tame.reshape(BOX, -1), loaded.values


def _outer(rows: Any, columns: Any) -> Any:
    return (rows[:, None] & columns[None, :]).ravel()


def _dot(a: Any, b: Any) -> Any:
    dimensions = ((1,), (1,)), ((), ())
    return lax.dot_general(a, b, dimensions, lax.Precision.HIGHEST, preferred_element_type=np.float32).ravel()


def _fields(words: Any, bits: int) -> Any:
    """The parts of each word, from its lowest bits on."""
    shifts = np.arange(0, 8 * words.dtype.itemsize, bits, dtype=words.dtype)
    return (words[:, None] >> shifts[None] & (1 << bits) - 1).ravel()


def _indexes(step: Step, real: Any) -> Any:
    """The vendor gives 3 no meaning, so what it chooses is undefined."""
    loaded = step.load(2)
    fields, arbitrary = (_fields(to_rows(own.values, BOX, INDEX_STRIP), 2) for own in (loaded, step.undefined(loaded)))
    return jnp.where(real, jnp.where(fields == 3, arbitrary, fields), np.uint8(0))


def _spread(kept: Any, indexes: Any) -> Any:
    """Of each two indexes, the first counts from the first of four places, and the other from the second."""
    places = indexes.reshape(-1, 2) + np.array([[0, 1]], np.uint8)
    spread = jnp.where(places[:, :, None] == np.array([[range(4)]], np.uint8), kept.reshape(-1, 2, 1), np.float32(0))
    return (spread[:, 0] + spread[:, 1]).reshape(BOX, -1)


def _exponents(lanes: Any, real: Any) -> Any:
    """The scales of a box as they are stored, by their place along k and then by row. A lane has two."""
    pairs = jnp.where(real, to_rows(lanes, BOX, 1), np.uint16(_SCALE_BIAS * 257))
    return _fields(pairs, 8).astype(np.int32).reshape(BOX, -1).T


def _scaled_dot(left: Any, right: Any, a: Any, b: Any) -> Any:
    """Each run is summed before it is scaled, so that a large scale and a small one cancel."""
    a, b = (own.reshape(BOX, -1, SCALED_RUN) for own in (a, b))
    sums = lax.dot_general(a, b, (((2,), (2,)), ((1,), (1,))), lax.Precision.HIGHEST, np.float32)
    exponent = left[:, :, None] + right[:, None, :] - 2 * _SCALE_BIAS
    is_nan = (left == _SCALE_NAN)[:, :, None] | (right == _SCALE_NAN)[:, None, :]
    sums = jnp.where(is_nan, np.float32(np.nan), sums * _power_of_two(exponent >> 1))
    terms = gradual.multiply(sums.ravel(), _power_of_two(exponent - (exponent >> 1)).ravel()).reshape(len(left), -1)
    while len(terms) > 1:
        terms = gradual.add(*(half.ravel() for half in jnp.split(terms, 2))).reshape(-1, BOX * BOX)
    return terms[0]


def _power_of_two(exponent: Any) -> Any:
    return lax.bitcast_convert_type(jnp.clip(exponent + _SCALE_BIAS, 1, 2 * _SCALE_BIAS) << 23, np.float32)


def _to_float(values: Any) -> Any:
    return values.astype(np.float32)


def _nibble(pairs: Any, shift: Any) -> Any:
    return _to_float(pairs << shift >> 4)


def _shortened(dropped: int, values: Any, hf32: Hf32) -> Any:
    """Rounds the last bits of the fraction away, to the nearest."""
    bits = lax.bitcast_convert_type(values, np.uint32)
    tie = jnp.where(hf32.ties_to_zero, np.uint32(0), bits >> dropped & 1)
    rounded = lax.bitcast_convert_type(bits + ((1 << dropped - 1) - 1) + tie >> dropped << dropped, np.float32)
    return tangents.attach(jnp.where(hf32.is_on & ~jnp.isnan(values), rounded, values), values)


def _sum(start: Any, total: Any) -> Any:
    if total.dtype == np.int32:
        return arithmetic.saturating("add", start, total)
    # Which payload a NaN keeps would depend on the order in which the compiler put the operands.
    result = gradual.add(start, total)
    return tangents.attach(jnp.where(jnp.isnan(result), np.float32(np.nan), result), result)
