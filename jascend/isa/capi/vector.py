"""The C API's vector calls. Each is a classic instruction that obeys the mask register, under other names."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import chex

from jascend.isa.checks import Checks
from jascend.isa.dma.products import ARCH_2201
from jascend.isa.instruction import Count, Form, Instruction
from jascend.isa.operands import name_of, scalar_operand, tensor_operand
from jascend.isa.registers import assign
from jascend.isa.support import Conversion, Support
from jascend.isa.sync import drain
from jascend.isa.vector import arithmetic, cast, compare, fused, masks, moves, repeat_reductions
from jascend.isa.vector.params import CMPMODE, BinaryRepeatParams, ReduceOrder, UnaryRepeatParams
from jascend.machine.state import State
from jascend.numerics import alu
from jascend.support.errors import expect
from jascend.target import dtypes
from jascend.target.chips import A2
from jascend.target.enums import MaskMode, RoundMode

Call = Callable[..., State]
"""Takes the state, and then the operands in the C API's order."""
_OPTIONS: Any = {"support": [Support.of("the C API's vector calls", (ARCH_2201, ""))], "on_vector_core": True}
_BINARY = {
    **{name: getattr(arithmetic, name) for name in ("add", "sub", "mul", "div")},
    **{"max": arithmetic.max_, "min": arithmetic.min_, "and": arithmetic.bitwise_and, "or": arithmetic.bitwise_or},
    **{"fma": fused.mul_add_dst, "mul_add": fused.fused_mul_add, "mul_add_relu": fused.fused_mul_add_relu},
    **{"add_relu": fused.add_relu, "sub_relu": fused.sub_relu},
}
_NARROWING: dict[Instruction, Instruction] = {fused.add_relu: fused.add_relu_cast, fused.sub_relu: fused.sub_relu_cast}
_UNARY = {
    **{name: getattr(arithmetic, name) for name in ("exp", "sqrt", "rsqrt", "relu")},
    **{"log": arithmetic.ln, "abs": arithmetic.abs_, "rcp": arithmetic.reciprocal, "not": arithmetic.bitwise_not},
}
_WITH_SCALAR = {
    **{f"{name}_scalar": getattr(arithmetic, f"{name}s") for name in ("add", "mul", "max", "min")},
    **{"leakyrelu": arithmetic.leaky_relu, "axpy": fused.axpy},
    **{"shiftleft": arithmetic.shift_left, "shiftright": arithmetic.shift_right},
}
_TYPE_NAMES = {"float16": "half", "float32": "float", "int4x2": "int4"}
_SUFFIXES = {"NONE": "", "RINT": "_rn", "ROUND": "_rna", "FLOOR": "_rd", "CEIL": "_ru", "TRUNC": "_rz", "ODD": "_ro"}


def _form(names: Sequence[str], call: Call) -> Form:
    def form(state: State, **operands: Any) -> State:
        return call(state, *(operands[name] for name in names))

    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    parameters = (inspect.Parameter(n, kind, annotation=Count if n in ("count", "repeat") else Any) for n in names)
    vars(form)["__signature__"] = inspect.Signature([inspect.Parameter("state", kind), *parameters])
    return form


def _leaving_count(by_count: Call) -> Call:
    """The count stays in the mask register, where the next call with repeats takes it for a pattern of bits."""

    def call(state: State, *operands: Any) -> State:
        return assign(by_count(state, *operands), counting=False, mask=(operands[-1].value, 0, 0, 0))

    return call


def _twins(
    name: str, meaning: str, operands: str, strides: str, by_count: Call | None, repeated: Call
) -> Iterator[Instruction]:
    """A call, and its form by count with a barrier on all pipes after it."""
    names = operands.split()
    short = [_form([*names, "count"], _leaving_count(by_count))] if by_count else []
    long = _form([*names, "repeat", *(f"{own}_stride" for own in strides.split())], repeated)
    yield Instruction(*short, long, name=f"asc_{name}", doc=f"{meaning}.", **_OPTIONS)
    if short:
        doc = f"`asc_{name}`, which then waits for every pipe."
        yield Instruction(*short, name=f"asc_{name}_sync", doc=doc, afterwards=drain, **_OPTIONS)


def _elementwise(
    name: str, classic: Instruction, operands: str, adapt: Callable[..., Any] | None = None, *, by_count: bool = True
) -> Iterator[Instruction]:
    """`adapt` takes the state and the operands, and gives those of the classic instruction."""
    tensors = [own for own in operands.split() if own != "value"]
    kind, width = BinaryRepeatParams if len(tensors) == 3 else UnaryRepeatParams, len(operands.split())

    def issue(state: State, form: int, given: Sequence[Any], **tail: Any) -> State:
        narrows = classic in _NARROWING and getattr(given[0], "dtype", None) != getattr(given[1], "dtype", None)
        own = (_NARROWING[classic] if narrows else classic).forms[form]
        names = list(inspect.signature(own).parameters)[1:]
        return own(state, **dict(zip(names, adapt(state, *given) if adapt else given, strict=False)), **tail)

    def counted(state: State, *given: Any) -> State:
        return issue(state, 0, given[:width], count=given[width])

    def repeated(state: State, *given: Any) -> State:
        tail = {"repeat_times": given[width], "repeat_params": kind(*given[width + 1 :])}
        return issue(state, 1, given[:width], mask=0, is_set_mask=False, **tail)

    strides = " ".join(f"{own}_{unit}" for unit in ("block", "repeat") for own in tensors)
    meaning = f"`{classic.__name__}`"
    return _twins(name, meaning, operands, strides, counted if by_count else None, repeated)


def _negated(state: State, dst: Any, src: Any, value: Any) -> tuple[Any, ...]:
    dtype = tensor_operand(state, "src", src).dtype
    return dst, src, alu.binary("sub", dtype, alu.convert(0, dtype), scalar_operand(state, "value", value, dtype))


def _casts(conversion: Conversion, mode: RoundMode) -> Iterator[Instruction]:
    def typed(state: State, dst: Any, src: Any) -> tuple[Any, ...]:
        found = Conversion(tensor_operand(state, "src", src).dtype, tensor_operand(state, "dst", dst).dtype)
        expect(chex.assert_equal, found, conversion, otherwise=f"{name_of(state)} converts {conversion}, not {found}.")
        return dst, src, mode

    name = "2".join(_TYPE_NAMES.get(own.name, own.name) for own in conversion)
    return _elementwise(name + _SUFFIXES[mode.name.removeprefix("CAST_")], cast.cast, "dst src", typed)


def _comparisons(mode: CMPMODE) -> Iterator[Instruction]:
    def with_mode(_: State, *operands: Any) -> tuple[Any, ...]:
        return *operands, mode

    name = mode.name.lower()
    yield from _elementwise(name, compare.compare, "dst src0 src1", with_mode, by_count=False)
    yield from _elementwise(f"{name}_scalar", compare.compare_scalar, "dst src value", with_mode, by_count=False)


def _reductions(name: str, classic: Instruction, **options: Any) -> Iterator[Instruction]:
    def repeated(state: State, dst: Any, src: Any, repeat: Count, *strides: Any) -> State:
        form = classic.forms[0]
        given = dict(zip(("dst_rep_stride", "src_blk_stride", "src_rep_stride"), strides, strict=True))
        given["repeat" if "repeat" in inspect.signature(form).parameters else "repeat_time"] = repeat
        return form(state, dst, src, mask=0, is_set_mask=False, **given, **options)

    def counted(state: State, dst: Any, src: Any, count: Count) -> State:
        checks, core = Checks(state), state.core
        mask = checks.field("count", count.quoted, alu.INT32_MAX), 0, 0, 0
        state = checks.state.replace(core=core.replace(counting=True, mask=mask, inherits_mask=False))
        state = repeated(state, dst, src, Count(1, 1), 1, 1, 8)
        before = {name: vars(core)[name] for name in ("counting", "mask", "inherits_mask")}
        return state.replace(core=state.core.replace(**before))

    meaning = f"`{classic.__name__}`"
    return _twins(name, meaning, "dst src", "dst_repeat src_block src_repeat", counted, repeated)


def _fills() -> Iterator[Instruction]:
    def repeated(state: State, dst: Any, src: Any, *tail: Any) -> State:
        return moves.duplicate.forms[1](state, dst, src, 0, *tail, False)

    return _twins("duplicate", "`duplicate`", "dst src", "dst_block dst_repeat", moves.duplicate.forms[0], repeated)


def _mask_setters() -> Iterator[Instruction]:
    def load(state: State, mask1: Any, mask0: Any) -> State:
        return masks.set_vector_mask.forms[1](state, mask1, mask0, dtype=dtypes.float16, mode=MaskMode.NORMAL)

    yield Instruction(load, name="asc_set_vector_mask", doc="`set_vector_mask`, with the high word first.", **_OPTIONS)
    for own in (masks.set_mask_count, masks.set_mask_norm):
        yield Instruction(*own.forms, name=f"asc_{own.__name__}", doc=f"`{own.__name__}`.", **_OPTIONS)


def _all() -> Iterator[Instruction]:
    yield from _mask_setters()
    yield from _fills()
    for family, operands in ((_BINARY, "dst src0 src1"), (_UNARY, "dst src"), (_WITH_SCALAR, "dst src value")):
        for name, classic in family.items():
            yield from _elementwise(name, classic, operands)
    yield from _elementwise("sub_scalar", arithmetic.adds, "dst src value", _negated)
    for mode in CMPMODE:
        yield from _comparisons(mode)
    for conversion, modes in cast.MODES[A2].items():
        for rounding in modes if conversion != (dtypes.int32, dtypes.float16) else ():
            yield from _casts(conversion, rounding)
    yield from _reductions("pair_reduce_sum", repeat_reductions.pair_reduce_sum)
    yield from _reductions("repeat_reduce_sum", repeat_reductions.whole_reduce_sum)
    for kind in ("sum", "max", "min"):
        yield from _reductions(f"datablock_reduce_{kind}", getattr(repeat_reductions, f"block_reduce_{kind}"))
    for kind, order in ((kind, order) for kind in ("max", "min") for order in ReduceOrder):
        name = f"repeat_reduce_{kind}_{order.name.removeprefix('ORDER_').lower()}"
        yield from _reductions(name, getattr(repeat_reductions, f"whole_reduce_{kind}"), order=order)


FAMILIES = list(_all())
