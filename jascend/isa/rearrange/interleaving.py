"""Interleave and DeInterleave. A pair of operands holds the two halves of one sequence."""

from typing import Any

import jax.numpy as jnp

from jascend.isa.instruction import Count, Instruction, instruction
from jascend.isa.rearrange import tables
from jascend.isa.rearrange.maskless import dense, require_whole
from jascend.isa.support import Support
from jascend.isa.vector.calls import Call
from jascend.isa.vector.checks import Span, common_dtype
from jascend.isa.vector.forms import FirstN
from jascend.machine.access import Access, Description
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.machine.tensor import FAR, Tensor
from jascend.support.folding import clamp, floor_div
from jascend.target.enums import PipeID

_ZIP, _UNZIP = tables.INTERLEAVE.named("interleave"), tables.INTERLEAVE.named("de_interleave")


class _Pairing(Call):
    """Each of the `mixed` tensors has `count` elements, which alternate between the two `separate` tensors."""

    def __init__(
        self, state: State, support: Support, mixed: dict[str, Any], separate: dict[str, Any], name: str, count: Count
    ) -> None:
        support.require(state.setup.chip, dtype := common_dtype(state, **mixed, **separate))
        super().__init__(state, FirstN(count), dtype, by_repeats=True)
        self.multiple(name, count.value, 2)
        size = clamp(count.value, 0, FAR // 16) * dtype.sizeof()
        half = floor_div(size, 2)
        spans = [Span(*operand, size) for operand in mixed.items()]
        spans += [Span(*operand, len(mixed) * half) for operand in separate.items()]
        require_whole(self, *spans)
        # The two destinations come first.
        spans.sort(key=lambda span: not span.role.startswith("dst"))
        self.apart(*spans)
        self.apart(*spans[1:])
        self.mixed = tuple(self.access(*operand) for operand in mixed.items())
        self.separate = tuple(
            self._half(role, tensor.advanced(part * half))
            for part in range(len(mixed))
            for role, tensor in separate.items()
        )

    def _half(self, role: str, tensor: Tensor) -> Access:
        return dense(role, tensor, self.period // 2, tensor.dtype.sizeof())

    def carry_out(self, reads: tuple[Access, ...], writes: tuple[Access, ...], routine: Any) -> State:
        self.execute(Description(PipeID.PIPE_V, self.pattern, reads, writes, routine=routine, most=self.most))
        return self.end()


def _zip(step: Step, _: None) -> None:
    for part in range(2):
        even, odd = step.load(2 * part), step.load(2 * part + 1)
        step.store(even.rearranged(lambda *pair: jnp.stack(pair, axis=1), odd), part)


def _unzip_first(step: Step, _: None, part: int = 0) -> None:
    mixed = step.load(part)
    step.store(mixed.rearranged(lambda elements: elements[0::2]), 2 * part)
    step.store(mixed.rearranged(lambda elements: elements[1::2]), 2 * part + 1)


def _unzip_both(step: Step, _: None) -> None:
    for part in range(2):
        _unzip_first(step, None, part)


@instruction(support=[_ZIP], on_vector_core=True)
def interleave(state: State, dst0: Any, dst1: Any, src0: Any, src1: Any, count: Count) -> State:
    """Ascend C `Interleave`: take elements from the sources in turn. `dst0` gets the first `count` of the result."""
    call = _Pairing(state, _ZIP, {"dst0": dst0, "dst1": dst1}, {"src0": src0, "src1": src1}, "count", count)
    return call.carry_out(call.separate, call.mixed, _zip)


def _from_two(state: State, dst0: Any, dst1: Any, src0: Any, src1: Any, count: Count) -> State:
    call = _Pairing(state, _UNZIP, {"src0": src0, "src1": src1}, {"dst0": dst0, "dst1": dst1}, "count", count)
    return call.carry_out(call.mixed, call.separate, _unzip_both)


def _from_one(state: State, dst0: Any, dst1: Any, src: Any, src_count: Count) -> State:
    call = _Pairing(state, _UNZIP, {"src": src}, {"dst0": dst0, "dst1": dst1}, "src_count", src_count)
    return call.carry_out(call.mixed, call.separate, _unzip_first)


de_interleave = Instruction(
    _from_two,
    _from_one,
    name="de_interleave",
    doc="Ascend C `DeInterleave`: the even elements of the sources, one after the other, go to `dst0`, and the odd "
    "ones to `dst1`.",
    support=[_UNZIP],
    on_vector_core=True,
)
