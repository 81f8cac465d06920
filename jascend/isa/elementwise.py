"""The call forms of elementwise vector instructions. An instruction supplies only its arithmetic and its dtypes."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import chex

from jascend.analysis.reporting import report
from jascend.analysis.rules import Rule
from jascend.isa import support as tables
from jascend.isa.execution import assign, execute
from jascend.isa.instruction import Count, Instruction
from jascend.isa.masks import repeated_lanes
from jascend.isa.operands import check_range, name_of, scalar_operand, tensor_operand, typed_operand
from jascend.lowering.folding import Int, both, clamp, either, negate
from jascend.lowering.trees import Record
from jascend.machine import alu, chips
from jascend.machine.access import Access, Description, Pattern
from jascend.machine.chips import BLOCK, Product
from jascend.machine.contracts import ContractError, expect
from jascend.machine.dtypes import DataType
from jascend.machine.enums import PipeID
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.patterns.repeats import Blocks
from jascend.machine.registers import FULL_MASK
from jascend.machine.state import State
from jascend.machine.tensor import Tensor, whole

Support = Mapping[Product, tuple[DataType, ...]]
Arithmetic = Callable[..., Any]

_BYTE, _HALFWORD = 255, 65535
_BLOCKS_COLLIDE = Rule(
    "out-of-range",
    "{op}: {name} is 0, so the blocks of a repeat land on one another, which the hardware leaves undefined. "
    "The call was dropped. Use 1 for adjacent blocks.",
)


class UnaryRepeatParams(Record):
    """Strides in 32-byte blocks, start to start: between the blocks of a repeat, and between repeats."""

    dst_blk_stride: Int = 1
    src_blk_stride: Int = 1
    dst_rep_stride: Int = 8
    src_rep_stride: Int = 8


class BinaryRepeatParams(Record):
    """Strides in 32-byte blocks, start to start: between the blocks of a repeat, and between repeats."""

    dst_blk_stride: Int = 1
    src0_blk_stride: Int = 1
    src1_blk_stride: Int = 1
    dst_rep_stride: Int = 8
    src0_rep_stride: Int = 8
    src1_rep_stride: Int = 8


@dataclasses.dataclass(frozen=True)
class _Call:
    """One call's operands, with the destination first."""

    compute: Arithmetic
    support: Support
    tensors: dict[str, Tensor]
    scalars: tuple[Any, ...] = ()

    def dtype(self, state: State) -> DataType:
        name = name_of(state)
        for role, tensor in self.tensors.items():
            if not tensor_operand(state, role, tensor).is_local:
                raise ContractError(f"{name}: {role} is in GM, but the vector unit works on UB. Copy it in first.")
            dtype = self.tensors["dst"].dtype
            mismatch = f"{name}: dst is {dtype} but {role} is {tensor.dtype}. Give all operands one dtype."
            expect(chex.assert_equal, tensor.dtype, dtype, otherwise=mismatch)
        tables.Support(name, self.support).require(state.setup.chip, dtype)
        return dtype

    def describe(self, state: State, lanes: Pattern, most: int | None, strides: Sequence[Any]) -> Description:
        write, *reads = (Access(*named, BLOCK, own) for named, own in zip(self.tensors.items(), strides, strict=True))
        scalars = tuple(scalar_operand(state, "scalar", scalar, write.tensor.dtype) for scalar in self.scalars)
        return Description(
            PipeID.PIPE_V, lanes, tuple(reads), (write,), self.compute if reads else None, scalars, most=most
        )

    def first_n(self, state: State, count: Count) -> State:
        self.dtype(state)
        state, illegal = check_range(state, "count", count.value, 0, alu.INT32_MAX)
        description = self.describe(state, Lanes(count.value), count.most, [None] * len(self.tensors))
        return assign(execute(state, description, negate(illegal))[0], mask=FULL_MASK, counting=False)

    def repeated(
        self, state: State, mask: Any, repeats: Count, strides: dict[str, Any], widest_block: int, is_set_mask: Any
    ) -> State:
        """`strides` names each operand's block stride, and then each one's repeat stride."""
        dtype, operands = self.dtype(state), len(self.tensors)
        if dtype.sizeof() not in (2, 4):
            raise ContractError(f"{name_of(state)} has no form with a mask for {dtype}. Pass a count instead.")
        state, lanes, most, illegal = repeated_lanes(
            state, dtype, mask, repeats, is_set_mask=_switch(state, is_set_mask)
        )
        steps = []
        for (name, stride), widest in zip(strides.items(), [widest_block] * operands + [_BYTE] * operands, strict=True):
            stride = whole(stride, name)
            state, too_wide = check_range(state, name, stride, 0, widest)
            illegal = either(illegal, too_wide)
            steps.append(clamp(stride, 0, widest) * BLOCK)
        past_first_block = lanes.lanes_on(lanes.count)[BLOCK // dtype.sizeof() :].any()
        collides = both(steps[0] == 0, past_first_block)
        state = report(state, _BLOCKS_COLLIDE, both(negate(illegal), collides), name=next(iter(strides)))
        description = self.describe(
            state,
            lanes,
            most,
            [Blocks((8, lanes.period // 8), *s) for s in zip(steps[operands:], steps[:operands], strict=True)],
        )
        return execute(state, description, negate(either(illegal, collides)))[0]


def _switch(state: State, is_set_mask: Any) -> bool:
    return bool(typed_operand(state, "is_set_mask", is_set_mask, int, "True or False, known at compile time"))


def _strides(state: State, params: Any, kind: type) -> dict[str, Any]:
    given = typed_operand(state, "repeat_params", params, kind)
    return {field.name: getattr(given, field.name) for field in dataclasses.fields(kind)}


def binary(support: Support) -> Callable[[Arithmetic], Instruction]:
    """`name(dst, src0, src1, ...)`."""

    def define(compute: Arithmetic) -> Instruction:
        def first_n(state: State, dst: Any, src0: Any, src1: Any, count: Count, is_set_mask: bool = True) -> State:
            # pyasc accepts the switch here and drops it.
            _switch(state, is_set_mask)
            return _Call(compute, support, {"dst": dst, "src0": src0, "src1": src1}).first_n(state, count)

        def repeated(
            state: State,
            dst: Any,
            src0: Any,
            src1: Any,
            mask: Any,
            repeat_times: Count,
            repeat_params: BinaryRepeatParams,
            is_set_mask: bool = True,
        ) -> State:
            call = _Call(compute, support, {"dst": dst, "src0": src0, "src1": src1})
            strides = _strides(state, repeat_params, BinaryRepeatParams)
            return call.repeated(state, mask, repeat_times, strides, _BYTE, is_set_mask)

        return Instruction(first_n, repeated, name=compute.__name__, doc=compute.__doc__)

    return define


def with_scalar(support: Support) -> Callable[[Arithmetic], Instruction]:
    """`name(dst, src, scalar, ...)`. The scalar is converted to the tensors' dtype first."""

    def define(compute: Arithmetic) -> Instruction:
        def first_n(state: State, dst: Any, src: Any, scalar: Any, count: Count, is_set_mask: bool = True) -> State:
            if _switch(state, is_set_mask) or state.setup.chip.product is chips.ASCEND_950:
                return _Call(compute, support, {"dst": dst, "src": src}, (scalar,)).first_n(state, count)
            # The count is then ignored, and the register and its mode decide.
            return repeated(state, dst, src, scalar, 0, Count(1, 1), UnaryRepeatParams(), is_set_mask=False)

        def repeated(
            state: State,
            dst: Any,
            src: Any,
            scalar: Any,
            mask: Any,
            repeat_times: Count,
            repeat_params: UnaryRepeatParams,
            is_set_mask: bool = True,
        ) -> State:
            call = _Call(compute, support, {"dst": dst, "src": src}, (scalar,))
            strides = _strides(state, repeat_params, UnaryRepeatParams)
            return call.repeated(state, mask, repeat_times, strides, _HALFWORD, is_set_mask)

        return Instruction(first_n, repeated, name=compute.__name__, doc=compute.__doc__)

    return define


def fill(support: Support) -> Callable[[Arithmetic], Instruction]:
    """`name(dst, scalar, ...)`."""

    def define(compute: Arithmetic) -> Instruction:
        def first_n(state: State, dst: Any, scalar: Any, count: Count) -> State:
            return _Call(compute, support, {"dst": dst}, (scalar,)).first_n(state, count)

        def repeated(
            state: State,
            dst: Any,
            scalar: Any,
            mask: Any,
            repeat_times: Count,
            dst_block_stride: Any,
            dst_repeat_stride: Any,
            is_set_mask: bool = True,
        ) -> State:
            call = _Call(compute, support, {"dst": dst}, (scalar,))
            strides = {"dst_block_stride": dst_block_stride, "dst_repeat_stride": dst_repeat_stride}
            return call.repeated(state, mask, repeat_times, strides, _HALFWORD, is_set_mask)

        return Instruction(first_n, repeated, name=compute.__name__, doc=compute.__doc__)

    return define
