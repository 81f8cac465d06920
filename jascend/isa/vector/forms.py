"""The two ways in which a call can end: with a count, or with a mask, repeats and strides."""

import dataclasses
import inspect
from collections.abc import Sequence
from typing import Any, NamedTuple

from jascend.isa.checks import BYTE, HALFWORD
from jascend.isa.instruction import Count, Form, Params
from jascend.isa.operands import constant_operand, name_of, typed_operand
from jascend.isa.vector.params import BinaryRepeatParams, CopyRepeatParams, UnaryRepeatParams
from jascend.machine.state import State
from jascend.support.errors import ContractError
from jascend.target import dtypes
from jascend.target.dtypes import DataType

WIDEST_STRIDES = {
    UnaryRepeatParams: (HALFWORD, BYTE),
    BinaryRepeatParams: (BYTE, BYTE),
    CopyRepeatParams: (HALFWORD, 4095),
}


class Stride(NamedTuple):
    """A field that counts 32-byte blocks, start to start."""

    name: str
    value: Any
    widest: int = HALFWORD


ADJACENT = Stride("the block stride", 1)


@dataclasses.dataclass(frozen=True)
class FirstN:
    count: Count
    is_set_mask: bool = True


@dataclasses.dataclass(frozen=True)
class Repeated:
    mask: Any
    repeats: Count
    strides: Sequence[tuple[Stride, Stride]] = ()
    """Between blocks and between repeats: for the destination, and then for each source."""
    is_set_mask: bool = True
    most_repeats: int = BYTE
    loads_mask: bool | None = None
    """Whether a mask that is set stays in the register, for a call that departs from its chip's habit."""


Tail = FirstN | Repeated


def switch(state: State, name: str, value: Any) -> bool:
    return bool(constant_operand(state, name, value))


def require_mask_form(state: State, tail: Tail, widest: DataType, *, masks_64_bits: bool = False) -> None:
    sizes = (2, 4, 8) if masks_64_bits else (2, 4)
    if isinstance(tail, Repeated) and (widest.sizeof() not in sizes or widest in (*dtypes.COMPONENTS, dtypes.float64)):
        raise ContractError(f"{name_of(state)} has no form with a mask for {widest}. Pass a count instead.")


def strides_of(state: State, params: Any, kind: type[Params]) -> list[tuple[Stride, Stride]]:
    """The struct's fields are each operand's block stride, and then each one's repeat stride."""
    values = vars(typed_operand(state, "repeat_params", params, kind))
    names = [field.name for field in dataclasses.fields(kind)]
    halves = names[: len(names) // 2], names[len(names) // 2 :]
    blocks, repeats = (
        [Stride(n, values[n], w) for n in half] for half, w in zip(halves, WIDEST_STRIDES[kind], strict=True)
    )
    return list(zip(blocks, repeats, strict=True))


def _parameter(name: str, annotation: Any = Any, default: Any = inspect.Parameter.empty) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD, annotation=annotation, default=default)


def both_forms(body: Form, kind: type[Params] = UnaryRepeatParams) -> tuple[Form, Form]:
    """Makes the form by count and the form with a mask from a function that has a parameter named `tail`."""

    def first_n(state: State, count: Count, is_set_mask: Any = True, **others: Any) -> Any:
        return body(state, tail=FirstN(count, switch(state, "is_set_mask", is_set_mask)), **others)

    def repeated(
        state: State, mask: Any, repeat_times: Count, repeat_params: Any, is_set_mask: Any = True, **others: Any
    ) -> Any:
        strides, sets = strides_of(state, repeat_params, kind), switch(state, "is_set_mask", is_set_mask)
        return body(state, tail=Repeated(mask, repeat_times, strides, sets), **others)

    parameters = list(inspect.signature(body).parameters.values())
    place = [parameter.name for parameter in parameters].index("tail")
    before, after, flag = parameters[:place], parameters[place + 1 :], _parameter("is_set_mask", bool, True)
    # pyasc's forms by count take the switch too, unless other options come by position.
    flags = [flag] if all(parameter.kind == parameter.KEYWORD_ONLY for parameter in after) else []
    masked = _parameter("mask"), _parameter("repeat_times", Count), _parameter("repeat_params", kind), flag
    vars(first_n)["__signature__"] = inspect.Signature([*before, _parameter("count", Count), *flags, *after])
    vars(repeated)["__signature__"] = inspect.Signature([*before, *masked, *after])
    return first_n, repeated
