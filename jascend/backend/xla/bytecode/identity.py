"""Comparing operands by value, across programs."""

import dataclasses
import enum
import struct
from collections.abc import Hashable
from typing import Any

import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.ir.program import Var
from jascend.support.records import Record
from jascend.target.dtypes import DataType

_PLAIN = (int, str, type(None), DataType, enum.Enum, Rule)


def identity(value: Any, *, is_shared: bool = False) -> Hashable:
    """Equal only for values that no instruction can tell apart. A variable counts only by its type.

    What `is_shared` has not been copied for the program, so it equals nothing if it could still be changed.
    """
    kind: Any = type(value)
    if isinstance(value, _PLAIN):
        return kind, value
    if kind is Var:
        return kind, value.dtype
    if isinstance(value, np.generic) or (kind is np.ndarray and not is_shared):
        return kind, value.dtype, value.shape, value.tobytes()
    if kind in (float, complex):
        return kind, struct.pack("dd", value.real, value.imag)
    if isinstance(value, tuple) or (kind is list and not is_shared):
        return kind, *(identity(item, is_shared=is_shared or kind not in (list, tuple)) for item in value)
    if kind is dict and not is_shared:
        return kind, *((identity(key), identity(item)) for key, item in value.items())
    if isinstance(value, Record):
        return object() if is_shared else (kind, identity(vars(value)))
    if getattr(vars(kind).get("__dataclass_params__"), "frozen", False):
        return kind, *(identity(getattr(value, field.name), is_shared=True) for field in dataclasses.fields(value))
    return object()
