"""The arithmetic of views in GM, whose offsets and lengths have 64 bits. Operands may be integers of any type."""

from typing import Any

import numpy as np

from jascend.numerics import alu
from jascend.numerics.wide import Wide
from jascend.support.errors import ContractError
from jascend.support.folding import known
from jascend.target.dtypes import int64, uint64

MOST_ELEMENTS = 2**52
"""A move stops here, so that no sum of moves wraps back into a buffer."""


def require_integer(value: Any, name: str) -> None:
    if not alu.is_integer(value):
        found = f"a {value.dtype} of shape {value.shape}" if hasattr(value, "shape") else repr(value)
        raise ContractError(f"{name} must be one integer, not {found}. Divide with // to keep integers whole.")


def _apply(name: str, a: Any, b: Any) -> Any:
    return alu.binary(name, int64, alu.convert(a, int64), alu.convert(b, int64))


def _bounded(elements: Any, name: str) -> Any:
    require_integer(elements, name)
    if known(elements):
        return max(-MOST_ELEMENTS, min(int(elements), MOST_ELEMENTS))
    if elements.dtype.itemsize < 8:
        return elements
    if elements.dtype.kind == "u":
        return alu.convert(alu.binary("min", uint64, alu.convert(elements, uint64), MOST_ELEMENTS), int64)
    return _apply("max", _apply("min", elements, MOST_ELEMENTS), -MOST_ELEMENTS)


def _in_bytes(size: int, elements: Any) -> Any:
    shift = size.bit_length() - 1
    if known(elements) or elements.dtype != np.int32:
        return _apply("lshift", elements, shift) if shift else alu.convert(elements, int64)
    # The usual case, in two operations.
    high = elements >> (32 - shift if shift else 31)
    return Wide((elements << shift).astype(np.uint32), high.astype(np.uint32), int64.numpy)


def advance(size: int, offset: Any, elements: Any) -> Any:
    if type(offset) is type(elements) is int and -MOST_ELEMENTS < elements < MOST_ELEMENTS:
        return offset + elements * size
    distance = _in_bytes(size, _bounded(elements, "An offset"))
    return distance if known(offset) and offset == 0 else _apply("add", offset, distance)


def retreat(size: int, offset: Any, elements: Any) -> Any:
    return _apply("sub", offset, _in_bytes(size, _bounded(elements, "An offset")))


def shorten(size: int, offset: Any, length: Any, elements: Any) -> Any:
    """The length of a buffer that ends this many elements after `offset`, if it does not end sooner."""
    return _apply("min", length, advance(size, offset, _apply("max", _bounded(elements, "A size"), 0)))


def aligned_start(size: int, offset: Any, length: Any) -> Any:
    """How far the start of a buffer can move toward `offset`, in steps of `size` bytes."""
    return _apply("and_", _apply("min", _apply("max", offset, 0), length), -size)


def elements_left(size: int, offset: Any, length: Any) -> Any:
    return _apply("rshift", _apply("max", _apply("sub", length, offset), 0), size.bit_length() - 1)
