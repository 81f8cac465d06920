"""How the vector unit rounds: the same arithmetic differs by product, and by the saturation switches."""

from typing import Any

import jax
import jax.numpy as jnp

from jascend.engine import tangents
from jascend.isa.registers import setting
from jascend.machine.loaded_lanes import Complex
from jascend.machine.settings import Saturation
from jascend.machine.state import State
from jascend.numerics import alu, arithmetic, casts, gradual
from jascend.support.folding import Bool, Int, never, select, surely
from jascend.support.records import Record, static
from jascend.target import dtypes
from jascend.target.dtypes import DataType
from jascend.target.enums import RoundMode

_SWITCHES = ("floats", "integers", "casts", "by_instruction")


class Unit(Record):
    """An instruction's arithmetic gets this among its scalars."""

    is_950: bool = static()
    fixed: tuple[bool | None, ...] = static()
    """The switches that are known while tracing, so that the usual settings cost nothing."""
    switches: Saturation
    token: Int

    @staticmethod
    def of(state: State) -> "Unit":
        switches = setting(state, Saturation)
        fixed = tuple(value if isinstance(value := getattr(switches, name), bool) else None for name in _SWITCHES)
        return Unit(state.setup.chip.is_950, fixed, switches, state.token)

    def saturates(self, what: str) -> Bool:
        fixed = self.fixed[_SWITCHES.index(what)]
        return getattr(self.switches, what) if fixed is None else fixed

    def clamped(self, values: Any) -> Any:
        """A float result as the saturation switch leaves it."""
        if isinstance(values, Complex):
            return jax.tree.map(self.clamped, values)
        governed = (jnp.float16,) if self.is_950 else (jnp.float16, jnp.bfloat16)
        if not alu.is_float_array(values) or values.dtype not in governed or never(self.saturates("floats")):
            return values
        return casts.saturated(values, self.saturates("floats"))

    def rounded(self, values: Any) -> Any:
        """An intermediate result, which XLA can neither fuse with what follows nor keep in a wider type."""
        return tangents.hidden(self.clamped(values), self.token) if alu.is_float_array(values) else values

    def ring(self, name: str, a: Any, b: Any) -> Any:
        """`add`, `sub` or `mul`. Integers wrap, unless the switch has them saturate."""
        if isinstance(a, Complex):
            return self._complex_product(a, b) if name == "mul" else jax.tree.map(lambda *x: self.ring(name, *x), a, b)
        result, saturates = gradual.RING[name](a, b), self.saturates("integers")
        if alu.is_float_array(result) or never(saturates):
            return result
        clamped = arithmetic.saturating(name, a, b)
        return clamped if surely(saturates) else jax.tree.map(lambda *x: jnp.where(saturates, *x), clamped, result)

    def _complex_product(self, a: Complex, b: Complex) -> Complex:
        ac, ad, bc, bd = (self.rounded(gradual.multiply(x, y)) for x in (a.real, a.imag) for y in (b.real, b.imag))
        return Complex(gradual.subtract(ac, bd), gradual.add(ad, bc))

    def quotient(self, a: Any, b: Any) -> Any:
        if not isinstance(a, Complex):
            return arithmetic.divide(a, b)
        narrow = a.real.dtype
        a, b = jax.tree.map(lambda part: part.astype(jnp.float32), (a, b))
        conjugate = Complex(b.real, -b.imag)
        top, bottom = self._complex_product(a, conjugate), self._complex_product(b, conjugate).real
        return jax.tree.map(
            lambda part: arithmetic.divide(self.rounded(part), self.rounded(bottom)).astype(narrow), top
        )

    def multiply_add(self, a: Any, b: Any, c: Any) -> Any:
        """`a * b + c` in the type of `c`. Only the 950 rounds once; the others round the product too."""
        if not alu.is_float_array(c):
            return self.ring("add", self.ring("mul", a, b), c)
        if a.dtype != c.dtype:
            return gradual.add(a.astype(c.dtype) * b.astype(c.dtype), c)
        if self.is_950:
            return arithmetic.fused_multiply_add(a, b, c)
        return gradual.add(self.rounded(gradual.multiply(a, b)), c)

    def convert(
        self,
        values: Any,
        target: DataType,
        mode: RoundMode = RoundMode.CAST_RINT,
        source: Any = None,
        asks: bool = True,
    ) -> Any:
        """`source` is needed where the values do not tell their type. It `asks` to saturate, which may not count."""
        source, is_heeded = source or dtypes.from_numpy(values.dtype), self.saturates("by_instruction")
        floats, integers = (select(is_heeded, asks, self.saturates(own)) for own in ("floats", "casts"))
        return casts.convert(values, source, target, mode, saturate_floats=floats, saturate_integers=integers)
