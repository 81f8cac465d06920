"""The call forms of elementwise instructions. An instruction supplies only its arithmetic and its table of types.

The arithmetic takes its sources in order, and then the scalars that `Traits.prepare` makes. Anywhere among those it may
name `unit`, `dst` (the old contents) and `target` (the destination's type).
"""

import dataclasses
import enum
import functools
import inspect
from collections.abc import Callable
from typing import Any

import jax

from jascend.isa.instruction import Count, Form, Instruction
from jascend.isa.operands import constant_operand, name_of, scalar_operand, typed_operand
from jascend.isa.scalar import fetch
from jascend.isa.support import Conversion, Support
from jascend.isa.vector.calls import Call
from jascend.isa.vector.checks import common_dtype, local_operands
from jascend.isa.vector.forms import FirstN, Repeated, Tail, both_forms, require_mask_form, strides_of, switch
from jascend.isa.vector.params import BinaryConfig, BinaryRepeatParams, PrecisionConfig, UnaryRepeatParams
from jascend.isa.vector.unit import Unit
from jascend.machine.access import Access
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.machine.tensor import Tensor, times
from jascend.numerics import alu
from jascend.numerics.arithmetic import flush_subnormals
from jascend.support.errors import ContractError
from jascend.support.folding import Bool, either
from jascend.target import chips, dtypes
from jascend.target.chips import BLOCK, require_product
from jascend.target.dtypes import DataType
from jascend.target.enums import PipeID

Arithmetic = Callable[..., Any]
Definer = Callable[[Arithmetic], "Elementwise"]
_ACCUMULATED = dtypes.spelled("f16 f32 i32")


@dataclasses.dataclass(frozen=True)
class Traits:
    """What sets an instruction apart from the others of its form."""

    accumulates: bool = False
    """Whether dst may overlap src1 from one repeat to the next, when the repeat stride of either is 0."""
    flushes: bool = False
    """Whether the 950 treats subnormals as zero, unless its `config` says otherwise."""
    apart_if_widening: bool = False
    """Whether a wider dst may not meet the source at all."""
    by_count_only: bool = False
    on_bits: bool = False
    """Whether the arithmetic sees every type as unsigned integers, so that no NaN is rewritten."""
    masks: bool = False
    """Whether a defined bit of one source can hide an undefined one of the other."""
    either_side: bool = False
    """Whether the 950 takes the scalar as either source, or from a tensor."""
    scalar: Callable[[Call, Any, DataType], Any] | None = None
    """Checks a scalar that is not simply converted to the source's type."""
    prepare: Callable[[Call], tuple[Any, ...]] | None = None
    """Returns further scalars, which registers hold."""


@dataclasses.dataclass(frozen=True)
class Lanewise:
    """An instruction's arithmetic as a description calls it. Equal ones share their compiled code."""

    function: Arithmetic
    target: DataType
    names: tuple[str, ...]
    """The function's parameter for each read and each scalar."""
    flushes: bool

    def __call__(self, *operands: Any) -> Any:
        *values, unit = operands
        given = {"unit": unit, "target": self.target, **dict(zip(self.names, self._flushed(values), strict=True))}
        return unit.clamped(self._flushed(self.function(*(given[name] for name in parameter_names(self.function)))))

    def _flushed(self, values: Any) -> Any:
        return jax.tree.map(lambda x: flush_subnormals(x) if self.flushes and alu.is_float_array(x) else x, values)


@dataclasses.dataclass(frozen=True)
class Masking:
    """The same arithmetic as a routine, which the sanitizer follows bit by bit and with the values."""

    compute: Arithmetic
    reads: int

    def __call__(self, step: Step, _: None, *scalars: Any) -> None:
        step.write(self.compute(*map(step.read, range(self.reads)), *scalars))


@functools.cache
def parameter_names(function: Arithmetic) -> tuple[str, ...]:
    return tuple(inspect.signature(function).parameters)


class Elementwise(Instruction):
    arithmetic: Arithmetic
    """Its namesake on registers has the same."""


def keeps_subnormals(name: str, config: Any) -> bool:
    """Whether the `config` of an instruction that flushes them on the 950 says not to."""
    if config is not None and not isinstance(config, PrecisionConfig):
        raise ContractError(f"{name}: config must be an asc.{name.title()}Config, not {config!r}.")
    algo = config and config.algo
    if algo is not None and not (isinstance(algo, enum.Enum) and type(algo).__name__ == f"{name.title()}Algo"):
        raise ContractError(f"{name}: config.algo must be a member of asc.{name.title()}Algo, not {algo!r}.")
    return algo is not None and (algo.name.endswith("FTZ_FALSE") or algo.name == "FAST_INVERSE")


@dataclasses.dataclass(frozen=True)
class _Definition:
    function: Arithmetic
    support: Support
    traits: Traits

    def instruction(self, body: Form, kind: Any) -> Elementwise:
        forms = both_forms(body, kind)[: 1 if self.traits.by_count_only else 2]
        name, doc = self.support.feature, self.function.__doc__
        made = Elementwise(*forms, name=name, doc=doc, support=[self.support], on_vector_core=True)
        made.arithmetic = self.function
        return made

    def run(
        self, state: State, dst: Any, sources: dict[str, Any], tail: Tail, *extras: Any, config: Any = None
    ) -> State:
        """The source named `scalar` is one. `extras` are further scalars."""
        tensors = {role: source for role, source in sources.items() if role != "scalar"}
        conversion = self._checked_types(state, dst, tensors, tail)
        if self.traits.on_bits:
            bits = dtypes.unsigned(dst.dtype.sizeof())
            dst, tensors = dst.reinterpret_cast(bits), {role: t.reinterpret_cast(bits) for role, t in tensors.items()}
        call = Call(state, tail, max(conversion, key=DataType.sizeof))
        write = call.access("dst", dst, 0, written=True)
        reads = {role: call.access(role, tensors[role], number) for number, role in enumerate(tensors, 1)}
        if self.traits.apart_if_widening and conversion.changes and isinstance(call.pattern, Lanes):
            count = call.pattern.count
            call.apart(*((a.role, a.tensor, times(count, a.element_size)) for a in (write, *reads.values())))
        accumulating = {1: self._accumulates(write, reads["src1"])} if self.traits.accumulates else {}

        own = [name for name in parameter_names(self.function) if name not in ("unit", "target", "dst")]
        parameter_of = dict(zip(sources, own, strict=False))
        accesses = {parameter_of[role]: access for role, access in reads.items()}
        if "dst" in parameter_names(self.function):
            accesses["dst"] = write
        extras += self.traits.prepare(call) if self.traits.prepare else ()
        scalars = dict(zip(own[len(sources) :], extras, strict=True))
        if "scalar" in sources:
            scalars[parameter_of["scalar"]] = self._scalar(call, sources["scalar"], conversion.source)
        compute = Lanewise(self.function, dst.dtype, (*accesses, *scalars), self._flushes(state, config))
        operands = (*scalars.values(), Unit.of(state))
        routine = Masking(compute, len(accesses)) if self.traits.masks else None
        work = {"compute": compute, "routine": routine, "scalars": operands}
        call.run(tuple(accesses.values()), (write,), accumulating=accumulating, **work)
        return call.end()

    def _checked_types(self, state: State, dst: Any, tensors: dict[str, Any], tail: Tail) -> Conversion:
        local_operands(state, dst=dst)
        conversion = Conversion(common_dtype(state, **tensors), dst.dtype)
        if not self.support.converts:
            common_dtype(state, dst=dst, **tensors)
        self.support.require(state.setup.chip, conversion.as_listed)
        widest = max(conversion, key=DataType.sizeof)
        require_mask_form(state, tail, widest)
        return conversion

    def _scalar(self, call: Call, value: Any, dtype: DataType) -> Any:
        if self.traits.scalar is not None:
            return self.traits.scalar(call, value, dtype)
        return scalar_operand(call.state, "scalar", value, dtype)

    def _flushes(self, state: State, config: Any) -> bool:
        name, chip = name_of(state), state.setup.chip
        if config is None:
            return self.traits.flushes and chip.is_950
        if not self.traits.flushes:
            raise ContractError(f"{name} takes no config.")
        require_product(chip, f"{name} with a config", [chips.ASCEND_950])
        return not keeps_subnormals(name, config)

    @staticmethod
    def _accumulates(write: Access, src1: Access) -> Bool:
        if write.layout is None or write.tensor.dtype not in _ACCUMULATED:
            return False
        return either(write.layout.repeat_stride == 0, src1.layout.repeat_stride == 0)


def _definition(function: Arithmetic, support: Support, traits: dict[str, Any]) -> _Definition:
    return _Definition(function, support.named(function.__name__.rstrip("_")), Traits(**traits))


def unary(support: Support, **traits: Any) -> Definer:
    """`name(dst, src, ...)`."""

    def define(function: Arithmetic) -> Elementwise:
        definition = _definition(function, support, traits)

        def plain(state: State, dst: Any, src: Any, tail: Tail) -> State:
            return definition.run(state, dst, {"src": src}, tail)

        def configured(state: State, dst: Any, src: Any, tail: Tail, *, config: Any = None) -> State:
            return definition.run(state, dst, {"src": src}, tail, config=config)

        return definition.instruction(configured if definition.traits.flushes else plain, UnaryRepeatParams)

    return define


def binary(support: Support, **traits: Any) -> Definer:
    """`name(dst, src0, src1, ...)`."""

    def define(function: Arithmetic) -> Elementwise:
        definition = _definition(function, support, traits)

        def plain(state: State, dst: Any, src0: Any, src1: Any, tail: Tail) -> State:
            return definition.run(state, dst, {"src0": src0, "src1": src1}, tail)

        def configured(state: State, dst: Any, src0: Any, src1: Any, tail: Tail, *, config: Any = None) -> State:
            return definition.run(state, dst, {"src0": src0, "src1": src1}, tail, config=config)

        return definition.instruction(configured if definition.traits.flushes else plain, BinaryRepeatParams)

    return define


def place_scalar(state: State, first: Any, second: Any, config: Any) -> tuple[State, Any, Any, bool]:
    """On the 950 either source may be the scalar, or a tensor that holds it. Returns the vector and the scalar, and
    whether the scalar came first."""
    if not isinstance(second, Tensor):
        return state, first, second, False
    require_product(
        state.setup.chip, f"{name_of(state)} with a scalar that is first, or in a tensor", [chips.ASCEND_950]
    )
    if not isinstance(first, Tensor):
        return state, second, first, True
    common_dtype(state, src0=first, src1=second)
    config = typed_operand(state, "config", config or BinaryConfig(), BinaryConfig)
    swapped = constant_operand(state, "scalar_tensor_index", config.scalar_tensor_index) == 0
    vector, holder = (second, first) if swapped else (first, second)
    state, scalar = fetch(state, PipeID.PIPE_V, Access("scalar", holder, min(BLOCK, holder.dtype.sizeof())))
    return state, vector, scalar, swapped


def obeying_register(state: State, tail: Tail) -> Tail:
    """With `is_set_mask=False`, all but the 950 ignore the count of these calls. The register and its mode decide."""
    if isinstance(tail, Repeated) or tail.is_set_mask or state.setup.chip.is_950:
        return tail
    return Repeated(0, Count(1, 1), strides_of(state, UnaryRepeatParams(), UnaryRepeatParams), is_set_mask=False)


def with_scalar(support: Support, *, honours_switch: bool = True, **traits: Any) -> Definer:
    """`name(dst, src, scalar, ...)`. The scalar is converted to the source's type first."""

    def define(function: Arithmetic) -> Elementwise:
        definition = _definition(function, support, traits)

        def plain(state: State, dst: Any, src: Any, scalar: Any, tail: Tail) -> State:
            tail = obeying_register(state, tail) if honours_switch else tail
            return definition.run(state, dst, {"src": src, "scalar": scalar}, tail)

        def flexible(state: State, dst: Any, src: Any, scalar: Any, tail: Tail, *, config: Any = None) -> State:
            state, src, scalar, swapped = place_scalar(state, src, scalar, config)
            sources = {"scalar": scalar, "src": src} if swapped else {"src": src, "scalar": scalar}
            return definition.run(state, dst, sources, obeying_register(state, tail))

        return definition.instruction(flexible if definition.traits.either_side else plain, UnaryRepeatParams)

    return define


def shift(support: Support, **traits: Any) -> Definer:
    """`name(dst, src, scalar, ...)`, where the 950 also takes a tensor of amounts."""

    def define(function: Arithmetic) -> Elementwise:
        definition = _definition(function, support, traits)

        def run(state: State, dst: Any, src: Any, amount: Any, tail: Tail, *extras: Any) -> State:
            if not isinstance(amount, Tensor):
                return definition.run(
                    state, dst, {"src": src, "scalar": amount}, obeying_register(state, tail), *extras
                )
            require_product(state.setup.chip, f"{name_of(state)} by a tensor", [chips.ASCEND_950])
            dtype, amounts = common_dtype(state, dst=dst, src=src), common_dtype(state, src1=amount)
            if not isinstance(tail, FirstN) or not amounts.is_signed() or amounts.sizeof() != dtype.sizeof():
                raise ContractError(f"{name_of(state)} by a tensor takes a count, and signed amounts as wide as src.")
            return definition.run(state, dst, {"src0": src, "src1": amount.reinterpret_cast(dtype)}, tail, *extras)

        def plain(state: State, dst: Any, src: Any, scalar: Any, tail: Tail) -> State:
            return run(state, dst, src, scalar, tail)

        def rounding(state: State, dst: Any, src: Any, scalar: Any, tail: Tail, *, round_en: Any = False) -> State:
            if rounds := switch(state, "round_en", round_en):
                require_product(state.setup.chip, "round_en", (chips.A2, chips.A3, chips.A2_EDGE))
                if not common_dtype(state, dst=dst).is_signed():
                    raise ContractError(f"{name_of(state)} takes round_en only for a signed type.")
            return run(state, dst, src, scalar, tail, rounds)

        return definition.instruction(rounding if "round_up" in parameter_names(function) else plain, UnaryRepeatParams)

    return define
