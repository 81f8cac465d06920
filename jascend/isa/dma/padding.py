"""The values that copies pad with, and the registers that hold them."""

from typing import Any, TypeVar

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.diagnostics.rules import Rule
from jascend.engine import tangents
from jascend.isa.checks import Checks
from jascend.isa.operands import name_of
from jascend.machine.settings import PadValue
from jascend.machine.state import State
from jascend.numerics import alu
from jascend.support.errors import ContractError
from jascend.support.folding import Bool, Int, both, either, known, negate, never, select
from jascend.target import dtypes
from jascend.target.dtypes import DataType

Register = TypeVar("Register", bound=PadValue)
_INTEGER, _REAL, _BITS = 1, 2, 3
_COMPUTED = (dtypes.float16, dtypes.bfloat16, dtypes.float32)
_FROM_REAL = {dtype: dtype for dtype in (*_COMPUTED, *dtypes.SMALL_FLOATS)} | {dtypes.complex32: dtypes.float16}
"""What a float is converted to for a copy of each type."""
_LONG_PAD = Rule("out-of-range", "{op}: {name} must be 0 for a 64-bit type such as {dtype}. The call was dropped.")


def _number(state: State, name: str, value: Any) -> Any:
    if not alu.is_number(value):
        raise ContractError(f"{name_of(state)}: {name} must be one number, not a {type(value).__name__}.")
    return value


def holding_number(state: State, kind: type[Register], name: str, value: Any) -> Register:
    """A number takes the type of the copy that uses it. Types with no arithmetic read an integer as their bits."""
    value = _number(state, name, value)
    real, is_undefined = alu.convert(value, dtypes.float32), state.doubt.of_scalars
    if alu.is_float_array(value) and value.dtype.itemsize < 4:
        # It has a type already, and a NaN would lose its payload on the way through float32.
        return kind(_BITS, _bits(value, dtypes.from_numpy(value.dtype)), real, is_undefined)
    word = alu.convert(value, dtypes.int32)
    if not alu.is_integer(value):
        word = select(real >= 2.0**31, alu.convert(alu.convert(value, dtypes.uint32), dtypes.int32), word)
    return kind(_INTEGER if alu.is_integer(value) else _REAL, word, real, is_undefined)


def holding_bits(state: State, kind: type[Register], name: str, value: Any) -> Register:
    if not alu.is_integer(_number(state, name, value)) and not (known(value) and value == 0):
        raise ContractError(f"{name_of(state)}: {name} is a pattern of bits here. For a float, use the Ext structs.")
    return kind(_BITS, alu.convert(value, dtypes.int32), np.float32(0))


def holding_element(state: State, kind: type[Register], name: str, value: Any, dtype: DataType) -> Register:
    register = holding_number(state, kind, name, value)
    if dtype in _COMPUTED or (dtype in _FROM_REAL and not alu.is_integer(value)):
        register = register.replace(word=_bits(alu.convert(value, _FROM_REAL[dtype]), _FROM_REAL[dtype]))
    elif dtype.sizeof() < 4:
        register = register.replace(word=register.word & (1 << dtype.bitwidth) - 1)
    return register.replace(holds=_BITS)


def check_long_pad(checks: Checks, name: str, value: Any, dtype: DataType, when: Bool = True) -> None:
    if dtype.sizeof() == 8:
        checks.refuse(_LONG_PAD, both(when, alu.truth(value)), name=name, dtype=dtype.name)


def _bits(value: Any, dtype: DataType) -> Int:
    unsigned = dtypes.unsigned(dtype.sizeof()).numpy
    bits = int(np.asarray(value).view(unsigned)) if known(value) else lax.bitcast_convert_type(value, unsigned)
    return alu.convert(bits, dtypes.int32)


def pad_element(register: PadValue, dtype: DataType, defined: Bool = True) -> tuple[Any, Bool]:
    """What the register pads a copy of `dtype` with, and whether the hardware's is arbitrary. Then it is 0xFF bytes."""
    defined, word = both(defined, register.holds != 0), register.word
    if dtype in _FROM_REAL:
        real = alu.convert(register.real, _FROM_REAL[dtype])
        converts = register.holds != _BITS if dtype in _COMPUTED else register.holds == _REAL
        word = select(converts, _bits(real, _FROM_REAL[dtype]), word)
    elif dtype.sizeof() == 8:
        # These copies run on the 32-bit instruction, so only zeros arrive whole.
        defined = both(defined, word == 0, negate(alu.truth(register.real)))
    elif not dtype.is_int():
        defined = both(defined, either(register.holds != _REAL, negate(alu.truth(register.real))))
    word, is_arbitrary = select(defined, word, -1), either(negate(defined), register.is_undefined)
    if alu.is_paired(dtype):
        return alu.materialize(alu.convert(word, dtypes.int64), dtypes.int64).replace(dtype=dtype.numpy), is_arbitrary
    if known(word):
        element: Any = np.array(word, np.int64).astype(f"i{dtype.sizeof()}").view(dtype.numpy)[()]
    else:
        element = lax.bitcast_convert_type(word.astype(f"i{dtype.sizeof()}"), dtype.numpy)
    if _FROM_REAL.get(dtype) != dtype or not isinstance(real, jax.Array) or never(defined):
        return element, is_arbitrary
    return tangents.attach(element, jnp.where(defined, real, jnp.zeros_like(real))), is_arbitrary
