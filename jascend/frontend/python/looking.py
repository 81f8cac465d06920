"""Showing a tensor's values, which an eager run has."""

from typing import Any

import numpy as np

from jascend.frontend.python import scalars
from jascend.frontend.python.shapes import ShapeInfo
from jascend.frontend.python.staging.driver import current, in_kernel
from jascend.ir.usage import Look
from jascend.machine import looking
from jascend.machine.state import State
from jascend.machine.tensor import LARGEST_ARGUMENT, Tensor
from jascend.support.errors import ContractError


def _settled(view: Tensor) -> Tensor:
    """In an eager run, or where it is known."""
    return view.replace(**{name: int(scalars.value_of(vars(view)[name])) for name in ("start", "offset", "length")})


def _seen(state: State, view: Tensor, count: Any = None) -> tuple[np.ndarray, np.ndarray]:
    """The values, and which of them are undefined."""
    view = _settled(view)
    return state.read(view, count), state.undefined_in(view, count)


def described(view: Tensor, heading: str) -> str:
    if not in_kernel() or view.memory in current().setup.absent:
        return heading
    if (state := current().looked_at(Look.NEVER)) is None:
        return f"{heading} (with eager=True this shows its values)"
    values, undefined = _seen(state, view)
    end = int(np.flatnonzero(~undefined).max(initial=-1)) + 1
    lines = [heading, *[looking.as_text(values[:end], undefined[:end], view.dtype)] * (end > 0 or not undefined.size)]
    if rest := undefined.size - end:
        lines.append(f"{'and ' * (end > 0)}{rest:,} undefined element{'s' * (rest > 1)}")
    return "\n".join(lines)


def as_array(view: Tensor) -> np.ndarray:
    """While a kernel is staged, zeros stand for the values."""
    if (state := current().looked_at(Look.NEEDS_VALUES)) is not None:
        return _seen(state, view)[0]
    size = min(current().setup.sizes[view.memory], LARGEST_ARGUMENT)
    is_known = all(map(scalars.is_constant, (view.start, view.offset, view.length)))
    count = looking.element_count(_settled(view), size, None) if is_known else size // view.dtype.sizeof()
    return np.zeros(count, view.dtype.numpy)


def dump_tensor(tensor: Any, desc: Any, dump_size: Any, shape_info: ShapeInfo | None = None) -> None:
    """Ascend C `DumpTensor`: print the first `dump_size` elements under the number `desc`, with ? for undefined ones.

    A kernel that calls it is run eagerly. Under `jit`, `vmap` and `grad` it prints nothing.
    """
    if not isinstance(view := getattr(tensor, "_view", None), Tensor):
        raise ContractError(f"dump_tensor takes a tensor that has memory, not {tensor!r}.")
    for name, value in (("desc", desc), ("dump_size", dump_size)):
        if not scalars.is_number(value) or scalars.dtype_of(value).is_float():
            raise ContractError(f"dump_tensor: {name} must be one integer, not {value!r}.")
    if not isinstance(shape_info, ShapeInfo | None):
        raise ContractError(f"dump_tensor: shape_info must be an asc.ShapeInfo, not a {type(shape_info).__name__}.")
    if (state := current().looked_at(Look.PRINTS)) is None:
        return
    shape = tuple(map(int, shape_info._shape if shape_info else ()))
    print(looking.as_dump(_settled(view), *_seen(state, view, int(dump_size)), desc, shape))
