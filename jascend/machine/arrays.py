"""Arrays on their way into global memory."""

import dataclasses
import math
from typing import Any

import jax
import numpy as np

from jascend.machine import dtypes
from jascend.machine.contracts import ContractError
from jascend.machine.dtypes import DataType
from jascend.machine.tensor import FAR, Tensor, global_memory
from jascend.machine.wide import Wide, wide

LARGEST_ARGUMENT = FAR + 1 - 64


@dataclasses.dataclass(frozen=True)
class Argument:
    """The type of an array in global memory."""

    name: str
    dtype: DataType
    shape: tuple[int, ...]
    paired: bool
    """Whether it comes and goes as a `Wide`."""

    @property
    def memory(self) -> str:
        return global_memory(self.name)

    @property
    def size(self) -> int:
        return math.prod(self.shape) * self.dtype.sizeof()

    @property
    def tensor(self) -> Tensor:
        return Tensor(self.memory, self.dtype, 0, 0, self.size)


def is_array(value: Any) -> bool:
    return isinstance(value, jax.Array | np.ndarray | Wide)


def admit(name: str, array: Any) -> tuple[Argument, Any]:
    """Checks an array, and returns it in a form that JAX will not narrow."""
    if not is_array(array):
        raise ContractError(f"{name} is a {type(array).__name__}. Global memory must be a NumPy or JAX array.")
    if array.dtype.name not in [dtype.name for dtype in dtypes.NUMBERS]:
        choices = ", ".join(map(str, dtypes.NUMBERS))
        raise ContractError(f"{name} has dtype {array.dtype}, which is not emulated. Convert it to one of {choices}.")
    dtype = DataType(array.dtype.name)
    narrowed = jax.dtypes.canonicalize_dtype(dtype.numpy) != dtype.numpy
    argument = Argument(name, dtype, tuple(array.shape), narrowed or isinstance(array, Wide))
    if argument.size > LARGEST_ARGUMENT:
        raise ContractError(f"{name} has {argument.size} bytes, and the limit is {LARGEST_ARGUMENT}. Split it.")
    if isinstance(array, np.ndarray):
        array = np.asarray(array, dtype.numpy)
    return argument, wide(array) if narrowed else array
