"""Arrays on their way into global memory, and back."""

import dataclasses
import math
import operator
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.machine.memory import cell_size, from_cells
from jascend.machine.tensor import LARGEST_ARGUMENT, Tensor, global_memory
from jascend.numerics.wide import Wide, wide
from jascend.support.errors import ContractError
from jascend.support.locations import Site
from jascend.support.quoting import as_given
from jascend.support.records import Record, static
from jascend.target import dtypes
from jascend.target.dtypes import DataType

_LARGEST_SHAPE = 2**48
_TYPES = {
    "bool": dtypes.int8,
    **{dtype.name: dtype for dtype in (*dtypes.NUMBERS, *dtypes.SMALL_FLOATS, dtypes.complex64)},
}


class Remote(Record):
    """An array in the global memory of another card."""

    array: Any
    link: str = static()

    @property
    def shape(self) -> tuple[int, ...]:
        return self.array.shape


def remote(array: Any, link: str = "HCCS") -> Remote:
    """Marks a kernel's argument as living on another card, which is reached over `link`.

    Copies reach it over HCCS on Atlas A2 and A3. Any other access is refused. Its output is a plain array.
    """
    if not isinstance(array, jax.Array | np.ndarray | Wide | Empty) or not array.shape:
        raise ContractError(f"remote takes an array with at least one axis, not {type(array).__name__}.")
    if not isinstance(link, str):
        raise ContractError(f"link must be a name such as 'HCCS', not {link!r}.")
    return Remote(array, link)


class Empty(Record):
    """An array that holds whatever its memory did. It has no leaves, so it passes through any transformation."""

    shape: tuple[int, ...] = static()
    dtype: np.dtype[Any] = static()


class Scratch(Empty):
    """An operator's workspace. Nobody reads it afterwards, so undefined data is only followed through it."""


class Debt(NamedTuple):
    name: str
    site: Site
    is_main: bool
    """Many operators leave another output alone when an attribute says that it is not wanted."""
    spans: tuple[tuple[int, int], ...] = ()
    """In a list, the first byte and the length of each array."""


class Owed(Empty):
    """An operator's output. It starts undefined, and what is not written by the end of the launch is a finding."""

    debt: Debt = static()
    has_data: bool = static()


def empty(shape: int | Iterable[int], dtype: Any) -> Empty:
    """A kernel's argument whose bytes are undefined until the kernel writes them, as a framework's workspace is.

    `dtype` is NumPy's or asc's. Bytes that the kernel does not write come back as 0xFF.
    """
    try:
        sizes = tuple(map(operator.index, shape if isinstance(shape, Iterable) else [shape]))
        given = jnp.dtype(dtype.name if isinstance(dtype, DataType) else dtype)
    except TypeError:
        sizes = (-1,)
    if min(sizes, default=0) < 0 or dtype is None:
        raise ContractError(
            f"empty takes sizes that are not negative and a dtype, not {as_given(shape)} and {as_given(dtype)}."
        )
    return Empty(sizes, given)


class Patchy(Record):
    """An array of which only some bytes are defined. It comes back as one too, so the next launch can go on from it."""

    values: Any
    undefined: Any
    """Of the same unsigned type, with those bits set."""

    @property
    def shape(self) -> tuple[int, ...]:
        return self.values.shape

    @property
    def dtype(self) -> np.dtype[Any]:
        return self.values.dtype


def values_of(held: Any) -> Any:
    return held.values if isinstance(held, Patchy) else held


def unmarked(value: Any) -> Any:
    return value.array if isinstance(value, Remote) else value


@dataclasses.dataclass(frozen=True)
class Argument:
    """The type of an array in global memory. Booleans are held as int8, and complex numbers as pairs of floats."""

    name: str
    given: np.dtype[Any]
    """The caller's dtype."""
    shape: tuple[int, ...]
    """As it is held."""
    paired: bool
    """Whether it comes and goes as a `Wide`."""
    link: str | None = None
    is_empty: bool = False
    """Whether its bytes start undefined."""
    within: "Argument | None" = None
    """The argument whose memory it lies in, if it has none of its own."""
    start: int = 0
    """Its first byte there."""
    has_data: bool = True
    """If not, it is given as a `jax.ShapeDtypeStruct`."""
    is_patchy: bool = False
    owed: Debt | None = None
    is_scratch: bool = False

    @property
    def dtype(self) -> DataType:
        """As it is held."""
        return dtypes.COMPONENTS.get(_TYPES[self.given.name], _TYPES[self.given.name])

    @property
    def memory(self) -> str:
        return global_memory((self.within or self).name)

    @property
    def size(self) -> int:
        return math.prod(self.shape) * self.dtype.sizeof()

    @property
    def tensor(self) -> Tensor:
        return Tensor(self.memory, _TYPES[self.given.name], self.start, 0, self.size)

    def as_held(self, array: Any) -> Any:
        """In a form that JAX will not narrow."""
        array = unmarked(array)
        if not self.has_data:
            return None
        if self.is_empty and not isinstance(jax.device_put(0), jax.core.Tracer):
            # XLA would compile a fill for each shape.
            array = np.full(self.size, 0xFF, np.uint8).view(self.dtype.numpy).reshape(self.shape)
            return wide(array) if self.paired else array
        if self.is_empty:
            cell = dtypes.unsigned(cell_size(self.dtype)).numpy
            cells = jnp.full(self.size // cell.itemsize, np.iinfo(cell).max, cell)
            return jax.tree.map(lambda own: own.reshape(self.shape), from_cells(cells, self.dtype, paired=self.paired))
        if isinstance(array, np.ndarray):
            array = np.asarray(array, self.given)
        if self.given == np.complex64:
            return jnp.stack([array.real, array.imag], axis=-1)
        if self.given == np.bool_:
            return array.astype(np.int8)
        return wide(array) if self.paired else array

    def as_given(self, held: Any) -> Any:
        if self.given == np.complex64:
            return lax.complex(held[..., 0], held[..., 1])
        return held != 0 if self.given == np.bool_ else held


def is_array(value: Any) -> bool:
    return isinstance(value, jax.Array | np.ndarray | Wide | Remote | Empty | Patchy)


def describe(name: str, array: Any, *, may_be_shape: bool = True) -> Argument:
    """Checks an array by its type alone, so one that is too large is refused before anything is allocated."""
    owed = array.debt if isinstance(array, Owed) else None
    has_data = array.has_data if owed else not (may_be_shape and isinstance(array, jax.ShapeDtypeStruct))
    if has_data and not is_array(array):
        raise ContractError(f"{name} is a {type(array).__name__}. Global memory must be a NumPy or JAX array.")
    link, array = array.link if isinstance(array, Remote) else None, unmarked(array)
    if array.dtype.name not in _TYPES:
        choices = ", ".join(_TYPES)
        raise ContractError(f"{name} has dtype {array.dtype}, which is not emulated. Convert it to one of {choices}.")
    given = jnp.dtype(array.dtype.name)
    shape = (*array.shape, 2) if given == np.complex64 else tuple(array.shape)
    is_narrowed = jax.dtypes.canonicalize_dtype(given) != given
    paired = is_narrowed or isinstance(array, Wide)
    is_empty, is_patchy = isinstance(array, Empty) and has_data, isinstance(array, Patchy)
    kinds: dict[str, Any] = {"is_patchy": is_patchy, "owed": owed, "is_scratch": isinstance(array, Scratch)}
    argument = Argument(name, given, shape, paired, link, is_empty, has_data=has_data, **kinds)
    if argument.size > (limit := LARGEST_ARGUMENT if has_data else _LARGEST_SHAPE):
        advice = " To check a kernel at this size, pass a jax.ShapeDtypeStruct." * (has_data and may_be_shape)
        raise ContractError(f"{name} has {argument.size:,} bytes, and the limit is {limit:,}. Split it.{advice}")
    return argument


def admit(arrays: Mapping[str, Any]) -> dict[Argument, Any]:
    """Checks all the arrays, and then gives each as it is held."""
    arguments = [describe(name, array, may_be_shape=False) for name, array in arrays.items()]
    return {argument: argument.as_held(arrays[argument.name]) for argument in arguments}
