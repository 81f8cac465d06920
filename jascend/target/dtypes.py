"""Element types, under pyasc's names."""

import dataclasses
import functools
from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend.support.errors import ContractError, suggestion

_NUMBERS = (
    *("int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64"),
    *("float16", "bfloat16", "float32", "float64"),
)
_SMALL_FLOATS = ("float8_e4m3fn", "float8_e5m2", "float8_e8m0fnu")
_OPAQUE = {
    **dict.fromkeys(("hifloat8", "fp4x2_e2m1", "fp4x2_e1m2", "int4x2"), "uint8"),
    "complex32": "uint32",
    "complex64": "uint64",
}
"""Types that the scalar unit cannot compute with, and the integers that hold their bits."""
_NAMES = ("int1", *_NUMBERS, *_SMALL_FLOATS, *_OPAQUE)
_REGISTERS = {"vreg": 2048, "vreg_pair": 4096, "mask_register": 256}
"""The 950's registers, and their bits. They are types of variables, and never of elements."""


@dataclasses.dataclass(frozen=True)
class DataType:
    """The type of a tensor's elements or of a run-time scalar. `int1` is the result of a comparison."""

    name: str

    def __post_init__(self) -> None:
        if self.name not in _NAMES and self.name not in _REGISTERS:
            raise ContractError(f"{self.name!r} is not an emulated dtype.{suggestion(str(self.name), _NAMES)}")

    def __repr__(self) -> str:
        return self.name

    @functools.cached_property
    def bitwidth(self) -> int:
        return 1 if self.name == "int1" else _REGISTERS.get(self.name) or 8 * self.numpy.itemsize

    @functools.cached_property
    def numpy(self) -> np.dtype[Any]:
        return jnp.dtype("bool" if self.name == "int1" else _OPAQUE.get(self.name, self.name))

    @property
    def dtype(self) -> np.dtype[Any]:
        """Lets NumPy, and so chex, take it for a dtype."""
        return self.numpy

    def sizeof(self) -> int:
        """Bytes in one element."""
        return (self.bitwidth + 7) // 8

    def is_float(self) -> bool:
        return self.name.startswith(("float", "bfloat"))

    def is_int(self) -> bool:
        return self.is_signed() or self.is_unsigned()

    def is_numeric(self) -> bool:
        return self.is_int() or self.is_float()

    def is_void(self) -> bool:
        return False

    def is_signed(self) -> bool:
        return self.name.startswith("int") and self.name not in _OPAQUE

    def is_unsigned(self) -> bool:
        return self.name.startswith("uint")


int1 = DataType("int1")
NUMBERS, SMALL_FLOATS, OPAQUE = (tuple(map(DataType, names)) for names in (_NUMBERS, _SMALL_FLOATS, _OPAQUE))
ELEMENT_TYPES = (*NUMBERS, *SMALL_FLOATS, *OPAQUE)
int8, int16, int32, int64, uint8, uint16, uint32, uint64, float16, bfloat16, float32, float64 = NUMBERS
float8_e4m3fn, float8_e5m2, float8_e8m0fnu = SMALL_FLOATS
hifloat8, fp4x2_e2m1, fp4x2_e1m2, int4x2, complex32, complex64 = OPAQUE
REGISTERS = vreg, vreg_pair, mask_register = tuple(map(DataType, _REGISTERS))
COMPONENTS = {complex32: float16, complex64: float32}
PACKED = (fp4x2_e2m1, fp4x2_e1m2, int4x2)
"""An element of these is a byte with two numbers in it."""
_SPELLINGS = {f"{t.name[: 2 if t == bfloat16 else 1]}{t.bitwidth}": t for t in NUMBERS} | {
    **dict(zip(("e4m3", "e5m2", "e8m0"), SMALL_FLOATS, strict=True)),
    **dict(zip(("hif8", "e2m1", "e1m2", "i4", "c32", "c64"), OPAQUE, strict=True)),
}


def spelled(words: str) -> tuple[DataType, ...]:
    """The types of a list such as "f16 bf16 i32"."""
    return tuple(_SPELLINGS[word] for word in words.split())


def spelling(dtype: DataType) -> str:
    return next(word for word, other in _SPELLINGS.items() if other == dtype)


def from_numpy(dtype: Any) -> DataType:
    name = np.dtype(dtype).name
    return int1 if name == "bool" else DataType(name)


def element_type(dtype: Any) -> DataType:
    """Checks a dtype that a kernel gives for a tensor."""
    if not isinstance(dtype, DataType) or dtype == int1 or dtype in REGISTERS:
        raise ContractError(f"{dtype!r} is not an element type. Pass one such as asc.float32, or an argument's .dtype.")
    return dtype


def unsigned(size: int) -> DataType:
    return DataType(f"uint{8 * size}")
