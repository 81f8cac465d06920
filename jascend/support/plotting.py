"""How a result's `plot` method reaches its picture, though results do not know `viz`, which is built on them."""

import functools
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@functools.singledispatch
def plot(result: Any, *args: Any, ax: "Axes | None" = None) -> "Axes":
    """`jascend.viz` registers a picture for each type of result."""
    raise TypeError(f"There is no picture of a {type(result).__name__}.")
