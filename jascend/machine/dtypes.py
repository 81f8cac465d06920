"""Element types, under pyasc's names."""

import dataclasses
import functools
from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend.machine.contracts import ContractError, suggestion

_NAMES = (
    *("int1", "int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64"),
    *("float16", "bfloat16", "float32", "float64"),
)


@dataclasses.dataclass(frozen=True)
class DataType:
    """The type of a tensor's elements or of a run-time scalar. `int1` is the result of a comparison."""

    name: str

    def __post_init__(self) -> None:
        if self.name not in _NAMES:
            raise ContractError(f"{self.name!r} is not an emulated dtype.{suggestion(str(self.name), _NAMES)}")

    def __repr__(self) -> str:
        return self.name

    @functools.cached_property
    def bitwidth(self) -> int:
        return int(self.name.lstrip("abfilnotu"))

    @functools.cached_property
    def numpy(self) -> np.dtype[Any]:
        return jnp.dtype("bool" if self.name == "int1" else self.name)

    def sizeof(self) -> int:
        """Bytes in one element."""
        return (self.bitwidth + 7) // 8

    def is_float(self) -> bool:
        return "float" in self.name

    def is_int(self) -> bool:
        return "int" in self.name

    def is_signed(self) -> bool:
        return self.name.startswith("int")

    def is_unsigned(self) -> bool:
        return self.name.startswith("uint")


int1, int8, int16, int32, int64, uint8, uint16, uint32, uint64, float16, bfloat16, float32, float64 = map(
    DataType, _NAMES
)
ELEMENT_TYPES = tuple(map(DataType, _NAMES[1:]))


def from_numpy(dtype: Any) -> DataType:
    name = np.dtype(dtype).name
    return int1 if name == "bool" else DataType(name)


def element_type(dtype: Any) -> DataType:
    """Checks a dtype that a kernel gives for a tensor."""
    if not isinstance(dtype, DataType) or dtype == int1:
        raise ContractError(f"{dtype!r} is not an element type. Pass one such as asc.float32, or an argument's .dtype.")
    return dtype


def unsigned(size: int) -> DataType:
    return DataType(f"uint{8 * size}")
