"""The functions that need more of a tensor object than its view."""

import functools
import math
from collections.abc import Callable, Mapping
from typing import Any

from jascend.frontend.python.tensors import LocalTensor
from jascend.isa.adv.params import SoftMaxShapeInfo

Function = Callable[..., Any]


def _argument(args: tuple[Any, ...], kwargs: dict[str, Any], place: int, name: str) -> Any:
    return args[place] if place < len(args) else kwargs.get(name)


def _is_left_out(info: Any) -> bool:
    """C++ writes the default as an empty struct."""
    return info is None or (isinstance(info, SoftMaxShapeInfo) and isinstance(info.src_k, int) and info.src_k == 0)


def _with_original_shape(function: Function, place: int = 3) -> Function:
    """A view has its shape, but only the tensor knows how much of that is padding. src is at `place`."""

    @functools.wraps(function)
    def adapted(*args: Any, **kwargs: Any) -> None:
        src = _argument(args, kwargs, place, "src")
        if _is_left_out(kwargs.get("shape_info")) and isinstance(src, LocalTensor):
            info, kwargs["shape_info"] = src.get_shape_info(), None
            if (shape := list(info._shape)) and (original := list(info._original)):
                extents = math.prod(shape[:-1]), shape[-1], math.prod(original[:-1]), original[-1]
                kwargs["shape_info"] = SoftMaxShapeInfo(*extents)
        function(*args, **kwargs)

    return adapted


def _rebinding(function: Function) -> Function:
    """As `dst = src` does through a reference in C++."""

    @functools.wraps(function)
    def adapted(*args: Any, **kwargs: Any) -> None:
        function(*args, **kwargs)
        _argument(args, kwargs, 0, "dst")._view = _argument(args, kwargs, 1, "src")._view

    return adapted


def adapted(functions: Mapping[str, Function]) -> dict[str, Function]:
    adapters: dict[str, Function] = {"concat": _rebinding}
    adapters |= dict.fromkeys(("softmax", "log_softmax", "softmax_flash_v2", "simple_soft_max"), _with_original_shape)
    adapters |= dict.fromkeys(("softmax_grad", "softmax_grad_front"), functools.partial(_with_original_shape, place=2))
    return {name: adapt(functions[name]) for name, adapt in adapters.items()}
