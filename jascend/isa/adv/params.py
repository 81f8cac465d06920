"""The structs that functions of the library take."""

import enum
from typing import Any

from jascend.isa.instruction import Params
from jascend.isa.operands import name_of
from jascend.machine.state import State
from jascend.support.errors import ContractError
from jascend.support.records import Record, static


class SoftMaxShapeInfo(Params):
    """The rows and columns of a softmax, and how many of them are not padding."""

    src_m: Any = 0
    src_k: Any = 0
    ori_src_m: Any = 0
    ori_src_k: Any = 0


class QuantConfig(Params):
    """Compile-time figures that replace the arguments of `quant`. Zero leaves one to them."""

    calc_count: Any = 0
    offset_count: Any = 0
    scale_count: Any = 0
    work_local_size: Any = 0


class DequantParams(Params):
    """`m` rows of `n` elements, of which the first `cal_count` are converted."""

    m: Any
    n: Any
    cal_count: Any


class DeQuantMode(enum.Enum):
    DEQUANT_WITH_SINGLE_ROW = 0
    """A single row is cut into rows of `cal_count`, if those are whole blocks of dst and fill it exactly."""
    DEQUANT_WITH_MULTI_ROW = 1


class Tiling(Record):
    """One of the dialect's tiling structs, as an instruction sees it."""

    kind: str = static()
    fields: dict[str, Any]


def fields_of(tiling: Any, *names: str) -> tuple[Any, ...]:
    """Gives zeros for an operand of the wrong kind, which `tiling_operand` goes on to refuse."""
    return tuple(tiling.fields.get(name, 0) if isinstance(tiling, Tiling) else 0 for name in names)


def tiling_operand(state: State, tiling: Any, kind: str) -> dict[str, Any]:
    found = tiling.kind if isinstance(tiling, Tiling) else type(tiling).__name__
    if not isinstance(tiling, Tiling) or found != kind:
        raise ContractError(f"{name_of(state)}: tiling must be an asc.adv.{kind}, not {found}.")
    return tiling.fields
