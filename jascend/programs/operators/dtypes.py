"""The graph engine's numbers for types and formats."""

from typing import Any, NamedTuple

import jax.numpy as jnp
import numpy as np


class ElementType(NamedTuple):
    name: str
    """NumPy's, if an array can have it."""
    in_cpp: str


ELEMENT_TYPES = {
    **{0: ("float32", "float"), 1: ("float16", "half"), 11: ("float64", "double"), 27: ("bfloat16", "bfloat16_t")},
    **{number: (f"int{bits}", f"int{bits}_t") for number, bits in {2: 8, 6: 16, 3: 32, 9: 64}.items()},
    **{number: (f"uint{bits}", f"uint{bits}_t") for number, bits in {4: 8, 7: 16, 8: 32, 10: 64}.items()},
    **{12: ("bool", "bool"), 16: ("complex64", "AscendC::complex64"), 35: ("float8_e5m2", "fp8_e5m2_t")},
    **{36: ("float8_e4m3fn", "fp8_e4m3fn_t"), 37: ("float8_e8m0fnu", "fp8_e8m0_t")},
}
_WITHOUT_ARRAYS = {29: ("int4", "int4b_t"), 33: ("complex32", "AscendC::complex32"), 34: ("hifloat8", "hifloat8_t")}
ND = 2
PLAIN_FORMATS = (ND, 0, 1, 27, 30, 47)
"""Those in which an array lies as its shape says, the most general first."""


def element_type(number: int) -> ElementType:
    return ElementType(*(ELEMENT_TYPES | _WITHOUT_ARRAYS).get(number, (f"the type {number}", "void")))


def number_of(dtype: Any) -> int | None:
    return next((number for number, (name, _) in ELEMENT_TYPES.items() if name == dtype.name), None)


def numpy_type(number: int) -> np.dtype[Any]:
    return jnp.dtype(ELEMENT_TYPES[number][0])
