"""The constants of Ascend C that pyasc gives as run-time values."""

from typing import Any, NamedTuple

from jascend.frontend.python.scalars import Scalar, number
from jascend.frontend.python.staging.driver import current
from jascend.support.errors import ContractError
from jascend.target.chips import ASCEND_950, BLOCK, KIRIN_9030, KIRIN_X90, L0C, L1
from jascend.target.dtypes import DataType, int16, int32, uint32


class Property(NamedTuple):
    dtype: DataType
    memory: str | None = None
    """The one whose size it is. Otherwise it is that of a block."""


DEFAULT_C0_SIZE, ONE_BLK_SIZE = Property(int32), Property(int16)
TOTAL_L0C_SIZE, TOTAL_L1_SIZE = Property(int32, L0C), Property(int32, L1)


def property(prop: Any) -> Scalar:
    """The value of a constant such as `asc.ONE_BLK_SIZE`, in bytes."""
    if not isinstance(prop, Property):
        raise ContractError(f"asc.property takes a constant such as asc.ONE_BLK_SIZE, not {prop!r}.")
    chip = current().setup.chip
    if prop.memory is not None and not chip.sizes.get(prop.memory):
        raise ContractError(f"The size of {prop.memory} is not emulated on {chip.name}.")
    return number(
        BLOCK if prop.memory is None else chip.usable_l1 if prop.memory == L1 else chip.sizes[prop.memory], prop.dtype
    )


def get_data_block_size_in_bytes() -> Scalar:
    return property(ONE_BLK_SIZE)


def get_ub_size_in_bytes() -> Scalar:
    """The UB that a kernel may use. The library of the products before the 950 and Kirin gives 0."""
    chip = current().setup.chip
    return number(
        (chip.ub_size - chip.product.reserved_ub) * (chip.product in (ASCEND_950, KIRIN_X90, KIRIN_9030)), uint32
    )


get_runtime_ub_size = get_ub_size_in_bytes
