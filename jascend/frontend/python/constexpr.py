"""Compile-time parameters."""

import inspect
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class ConstExpr(Generic[T]):
    """Annotates a parameter whose value is fixed at compile time, as in `tile: asc.ConstExpr[int]`.

    A traced value may be passed all the same. It keeps Python's rounding, and is refused where a constant is needed.
    """

    def __init__(self, value: T) -> None:
        self.value: T = ConstExpr.unwrap(value)

    @staticmethod
    def unwrap(value: Any) -> Any:
        return value.value if isinstance(value, ConstExpr) else value


def is_constexpr(parameter: inspect.Parameter) -> bool:
    annotation = parameter.annotation
    if isinstance(annotation, str):
        return annotation.partition("[")[0].rpartition(".")[2] == ConstExpr.__name__
    return getattr(annotation, "__origin__", annotation) is ConstExpr
