"""The Tensor API's operations, their compile-time traits and run-time parameters, and the atoms that join them."""

import dataclasses
import enum
from typing import Any, Self

from jascend.isa.instruction import Count, Params
from jascend.support.errors import ContractError
from jascend.support.records import Record, static
from jascend.target.chips import BT, FB, L0A, L0A_MX, L0B, L0B_MX, L0C, L1


class _Tag:
    def __call__(self) -> Self:
        """C++ writes `Tag{}`, so it may be called."""
        return self


class Operation(_Tag, enum.Enum):
    CopyGM2L1, CopyL12L0, CopyL12L0A, CopyL12L0B, CopyL12BT, CopyL12FB, CopyL0C2GM, MmadOperation = range(8)
    CopyL12L0ScaleA, CopyL12L0ScaleB = range(8, 10)


DATA_COPY_PATHS = (("GM", L1), (L1, BT), (L1, FB))
PATHS = {
    # The earlier API had these three as one operation, which went by its tensors.
    **dict.fromkeys((Operation.CopyGM2L1, Operation.CopyL12BT, Operation.CopyL12FB), DATA_COPY_PATHS),
    Operation.CopyL12L0: ((L1, L0A), (L1, L0B)),
    Operation.CopyL12L0A: ((L1, L0A),),
    Operation.CopyL12L0B: ((L1, L0B),),
    Operation.CopyL12L0ScaleA: ((L1, L0A_MX),),
    Operation.CopyL12L0ScaleB: ((L1, L0B_MX),),
    Operation.CopyL0C2GM: ((L0C, "GM"),),
}


class RoundMode(enum.Enum):
    """How a copy out of L0C rounds to hifloat8."""

    DEFAULT, HYBRID = range(2)


class MmadType(enum.Enum):
    NORMAL, MX = range(2)


class _Trait(_Tag):
    def __post_init__(self) -> None:
        for field in dataclasses.fields(self):  # type: ignore[arg-type]
            kind = int if isinstance(field.default, int) else type(field.default)
            if not isinstance(value := getattr(self, field.name), kind):
                wanted = f"{type(field.default).__name__} that is known at compile time"
                raise ContractError(f"{type(self).__name__}: {field.name} must be a {wanted}, not {value!r}.")


@dataclasses.dataclass(frozen=True)
class CopyL0C2GMTrait(_Trait):
    """No other copy has anything to choose, so the default of this serves them all."""

    round_mode: RoundMode = RoundMode.DEFAULT
    enable_relu: bool = False
    enable_channel_split: bool = False


@dataclasses.dataclass(frozen=True)
class MmadTrait(_Trait):
    """`fm_offset` and `k_direction_align` have no effect on the 950."""

    fm_offset: int = 0
    k_direction_align: bool = False
    cmatrix_source: bool = False
    disable_gemv: bool = True
    mmad_type: MmadType = MmadType.NORMAL


DEFAULT_COPY_TRAIT, DEFAULT_MMAD_TRAIT = CopyL0C2GMTrait(), MmadTrait()


class FixpipeParams(Params):
    """`sub_block_id` matters only for a copy into UB."""

    unit_flag: Any = 0
    sub_block_id: Any = False


class Img2ColParams(Params):
    """For the copy of an image from L1 to L0A. `pad_list` is left, right, top and bottom."""

    m_extension: Any = 0
    k_extension: Any = 0
    pad_list: Any = (0, 0, 0, 0)
    stride_w: Any = 1
    stride_h: Any = 1
    filter_w: Any = 1
    filter_h: Any = 1
    dilation_filter_w: Any = 1
    dilation_filter_h: Any = 1
    filter_size_w: Any = False
    filter_size_h: Any = False
    transpose: Any = False
    f_matrix_ctrl: Any = False
    pad_value: Any = 0


class MmadParams(Params):
    """Unlike the classic struct, it accumulates unless `cmatrix_init_val` is set."""

    m: Count | Any = 0
    n: Count | Any = 0
    k: Count | Any = 0
    unit_flag: Any = 0
    cmatrix_init_val: Any = False


@dataclasses.dataclass(frozen=True)
class CopyTraits:
    operation: Operation
    trait: CopyL0C2GMTrait = DEFAULT_COPY_TRAIT

    def __post_init__(self) -> None:
        if not isinstance(self.operation, Operation) or self.operation not in PATHS:
            raise ContractError(f"{self.operation!r} is not a copy operation. Pass one such as te.CopyGM2L1.")
        if not isinstance(self.trait, CopyL0C2GMTrait):
            raise ContractError(f"{self.trait!r} is not the trait of a copy. Pass one such as te.DataCopyTraitDefault.")
        if self.trait != DEFAULT_COPY_TRAIT and self.operation is not Operation.CopyL0C2GM:
            raise ContractError(f"{self.operation.name} takes only a default trait.")


@dataclasses.dataclass(frozen=True)
class MmadTraits:
    operation: Operation = Operation.MmadOperation
    trait: MmadTrait = DEFAULT_MMAD_TRAIT

    def __post_init__(self) -> None:
        if self.operation is not Operation.MmadOperation or not isinstance(self.trait, MmadTrait):
            raise ContractError("An Mmad atom is made of te.MmadOperation and a te.MmadTrait.")


class Atom(Record):
    """An operation with its trait, and perhaps with parameters."""

    traits: Any = static()
    params: Any = None

    def with_(self, params: Any) -> Self:
        """The same atom with these parameters, as they are now."""
        if not isinstance(params, FixpipeParams | MmadParams | Img2ColParams):
            found = type(params).__name__
            raise ContractError(f"with_ takes te.MmadParams, te.FixpipeParams or te.Img2ColParams, not {found}.")
        return self.replace(params=params.replace())
