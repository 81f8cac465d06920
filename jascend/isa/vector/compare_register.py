"""The compare register: 128 bits of a comparison, or the scalar or the address that a select takes."""

from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.diagnostics.rules import Rule
from jascend.engine import tangents
from jascend.isa.checks import Checks
from jascend.isa.instruction import instruction
from jascend.isa.registers import configure, setting
from jascend.isa.sync_effects import finish_all
from jascend.isa.vector.checks import VectorChecks, common_dtype
from jascend.isa.vector.tables import ABSENT, FLOATS, IN_REGISTERS, table
from jascend.machine.access import Access, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.settings import CompareMask
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.machine.tensor import Tensor
from jascend.support.folding import Bool, Int, both, negate, select, typed
from jascend.support.records import Record
from jascend.target import dtypes
from jascend.target.chips import BLOCK
from jascend.target.dtypes import DataType
from jascend.target.enums import PipeID

_WORDS, _BITS = 4, 128
_GET = table(FLOATS, edge=ABSENT, training=ABSENT).named("get_cmp_mask")
_SET = table(FLOATS, edge=ABSENT).named("set_cmp_mask")
_NEVER_SET = Rule(
    "uninitialized",
    "{op} reads the compare register, which this kernel has not written, so it holds what an earlier one left. "
    "Call set_cmp_mask, or compare without dst, first.",
)


def packed(bits: Any, dtype: Any) -> Any:
    """Lane `k` is bit `k % 8` of byte `k // 8`."""
    width = 8 * np.dtype(dtype).itemsize
    return (bits.reshape(-1, width).astype(dtype) << np.arange(width, dtype=dtype)[None, :]).sum(1, dtype=dtype)


def unpacked(words: Any) -> Any:
    return (words[:, None] >> np.arange(8 * words.itemsize, dtype=words.dtype)[None, :] & 1).ravel() == 1


def _words(bits: Any, rest: bool = False) -> tuple[Int, ...]:
    return tuple(packed(jnp.pad(bits, (0, _BITS - bits.size), constant_values=rest), np.uint32).astype(np.int32))


class Incoming(Record):
    """The carry of a routine that fills the register. It has a lane for each bit, so the sanitizer follows each."""

    bits: Any
    is_open: Any
    """Which bits the hardware leaves open."""
    real: Any = np.float32(0)

    @staticmethod
    def blank(lanes: int, *, is_open: bool) -> "Incoming":
        return Incoming(np.zeros(lanes, bool), np.full(lanes, is_open))

    def taking(self, bits: Any, live: Any) -> "Incoming":
        return self.replace(bits=jnp.where(live, bits, self.bits), is_open=self.is_open & ~live)


def fill(checks: Checks, incoming: Incoming, *, rest_is_open: bool = False) -> None:
    """Takes the last carry of the description that has just run. The bits past its lanes become 0."""
    followed = checks.state.doubt.in_carry
    undefined = incoming.is_open if followed is None else incoming.is_open | followed.bits
    register = CompareMask(_words(incoming.bits), incoming.real, _words(undefined, rest_is_open), is_set=True)
    checks.state = configure(checks.state, register, checks.legal)


def fill_with_word(checks: Checks, word: Int, is_undefined: Bool = False, real: Any = Incoming.real) -> None:
    register = CompareMask((word,) * _WORDS, real, (select(is_undefined, -1, 0),) * _WORDS, is_set=True)
    checks.state = configure(checks.state, register, checks.legal)


def consult(checks: Checks, when: Bool = True) -> CompareMask:
    """For a call that needs the register. One that was never written is reported here, and not again as data."""
    register = setting(checks.state, CompareMask)
    checks.warn(_NEVER_SET, both(when, negate(register.is_set)))
    # A compiled kernel carries only the settings that it writes.
    checks.state = configure(checks.state, register)
    return register.replace(undefined=tuple(select(register.is_set, word, 0) for word in register.undefined))


def scalar_in(register: CompareMask, dtype: DataType) -> tuple[Any, Bool]:
    """The first element, and whether it is undefined."""
    scalar = lax.bitcast_convert_type(jnp.asarray(typed(register.words[0])).astype(f"i{dtype.sizeof()}"), dtype.numpy)
    scalar = tangents.attach(scalar, jnp.asarray(register.real).astype(dtype.numpy)) if dtype.is_float() else scalar
    return scalar, register.undefined[0] & (-1 if dtype.bitwidth == 32 else 0xFFFF) != 0


def as_operand(register: CompareMask) -> tuple[tuple[Int, ...], tuple[Int, ...]]:
    return typed(register.words), typed(register.undefined)


def words_in(step: Step, operand: tuple[Any, Any]) -> Any:
    """The words of `as_operand` within a routine, where the sanitizer knows which of their bits are undefined."""
    words, undefined = map(jnp.stack, operand)
    ones = step.undefined(step.pack(words, dtypes.int32)).values
    return words ^ (ones & undefined) ^ undefined


def _write_words(step: Step, _: None, operand: Any) -> None:
    step.write(words_in(step, operand))


def _read_words(step: Step, carry: Incoming) -> Incoming:
    loaded = step.load()
    first = loaded.values[0].astype(np.float32) if loaded.dtype in (dtypes.float16, dtypes.float32) else carry.real
    return carry.replace(bits=unpacked(loaded.viewed(dtypes.uint32).values), real=first)


def _register_sized(role: str, tensor: Tensor) -> tuple[Lanes, tuple[Access]]:
    count = 4 * _WORDS // tensor.dtype.sizeof()
    return Lanes(count, at_once=count), (Access(role, tensor, BLOCK // 2),)


def _fenced(state: State) -> State:
    """Where the register is a variable of the library's, that waits for every pipe before and after it moves."""
    return finish_all(state) if state.setup.chip.product in IN_REGISTERS else state


@instruction(support=[_GET], on_vector_core=True)
def get_cmp_mask(state: State, dst: Any) -> State:
    """Ascend C `GetCmpMask`: store the 128 bits of the compare register."""
    common_dtype(state, dst=dst)
    pattern, writes = _register_sized("dst", dst.reinterpret_cast(dtypes.int32))
    # Saving and restoring a register that nothing has written is harmless, so its bits are just undefined data.
    register = setting(state, CompareMask)
    checks, scalars = VectorChecks(_fenced(configure(state, register))), (as_operand(register),)
    checks.execute(Description(PipeID.PIPE_V, pattern, (), writes, scalars=scalars, routine=_write_words, most=_WORDS))
    return _fenced(checks.state)


@instruction(support=[_SET], on_vector_core=True)
def set_cmp_mask(state: State, src: Any) -> State:
    """Ascend C `SetCmpMask`: load the compare register with 128 bits."""
    common_dtype(state, src=src)
    checks, (pattern, reads) = VectorChecks(_fenced(state)), _register_sized("src", src)
    blank = Incoming.blank(_BITS, is_open=False)
    # It yields, as the register may hold an address.
    description = Description(
        PipeID.PIPE_V, pattern, reads, routine=_read_words, carry=blank, yields=True, most=pattern.count
    )
    fill(checks, checks.execute(description))
    return _fenced(checks.state)
