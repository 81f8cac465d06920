"""Local addresses that remember the type of their data, which `trans_data_to_5hd` has no other way to learn."""

import functools
from collections.abc import Callable
from typing import Any

from jascend.frontend.python.scalars import Scalar, number
from jascend.target.dtypes import DataType, uint64


class Address(Scalar):
    """What `get_phy_addr` gives. Arithmetic on it gives a plain scalar."""

    _points_at: DataType

    def __init__(self, address: Any, points_at: DataType) -> None:
        vars(self).update(vars(number(address, uint64)), _points_at=points_at)


def typing_addresses(function: Callable[..., Any]) -> Callable[..., Any]:
    """As in pyasc, the type of the data at an address is that of the tensor that gave the address."""

    @functools.wraps(function)
    def typed(*args: Any, **kwargs: Any) -> Any:
        entries = (x for a in (*args, *kwargs.values()) for x in (a if isinstance(a, list | tuple) else [a]))
        dtype = next((entry._points_at for entry in entries if hasattr(entry, "_points_at")), None)
        return function(*args, **{"dtype": dtype} | kwargs)

    return typed
