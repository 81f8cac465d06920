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


class SoftmaxMode(enum.Enum):
    SOFTMAX_NORMAL = 0
    SOFTMAX_OUTPUT_WITHOUT_BRC = 1
    """Each row has one sum and one maximum, and not a block of them."""


class SoftmaxConfig(Params):
    """Only `mode` changes a result. The other fields let the chip's library skip work."""

    is_check_tiling: Any = True
    ori_src_m: Any = 0
    ori_src_k: Any = 0
    mode: SoftmaxMode = SoftmaxMode.SOFTMAX_NORMAL


class ReducePattern(enum.Enum):
    """Which of two axes is reduced, R, and which is kept, A."""

    AR, RA = range(2)


class SumParams(Params):
    """`outter` rows of `inner` elements, of which the first `n` count."""

    outter: Any = 1
    inner: Any = 0
    n: Any = 0


class MeanParams(Params):
    """As `SumParams`."""

    outter: Any = 1
    inner: Any = 0
    n: Any = 0


class CumSumInfo(Params):
    outter: Any = 0
    inner: Any = 0


class CumSumAlgorithm(enum.Enum):
    CUMSUM_ALGORITHM_LINEBYLINE, CUMSUM_ALGORITHM_SKLANSKY = range(2)


class CumSumConfig(Params):
    is_last_axis: Any = True
    is_reuse_source: Any = False
    output_last_row: Any = False
    algorithm: CumSumAlgorithm = CumSumAlgorithm.CUMSUM_ALGORITHM_LINEBYLINE


class SortType(enum.Enum):
    RADIX_SORT, MERGE_SORT = range(2)


class SortConfig(Params):
    """For `get_sort_max_min_tmp_size`."""

    type: SortType = SortType.RADIX_SORT
    is_descend: Any = False
    has_src_index: Any = False
    has_dst_index: Any = False


class DropOutShapeInfo(Params):
    first_axis: Any = 0
    src_last_axis: Any = 0
    mask_last_axis: Any = 0


class SelectWithBytesMaskShapeInfo(Params):
    first_axis: Any = 0
    src_last_axis: Any = 0
    mask_last_axis: Any = 0


class PadParams(Params):
    left_pad: Any = 0
    right_pad: Any = 0
    pad_value: Any = 0


class UnPadParams(Params):
    left_pad: Any = 0
    right_pad: Any = 0


class PhiloxRandomParams(Params):
    """`row` rows of `column` numbers, which start `stride` apart in the sequence."""

    stride: Any = 0
    row: Any = 0
    column: Any = 0


class AntiQuantShapeInfo(Params):
    """Zero leaves an extent to the tensor's own shape."""

    offset_height: Any = 0
    offset_width: Any = 0
    scale_height: Any = 0
    scale_width: Any = 0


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
