"""The `vmap`s around a primitive that sees its whole batch."""

from collections.abc import Sequence
from typing import Any

Batches = tuple[tuple[bool, ...], ...]
"""For each enclosing `vmap`, innermost first, which operands it maps. Their axes lead, with the outermost first."""


def batch_shape(shapes: Sequence[Sequence[int]], batches: Batches) -> list[int]:
    sizes: list[int] = []
    depths = [0] * len(shapes)
    for mapped in reversed(batches):
        first = mapped.index(True)
        sizes.append(shapes[first][depths[first]])
        depths = [depth + flag for depth, flag in zip(depths, mapped, strict=True)]
    return sizes


def index_in(operand: int, row: Sequence[int], batches: Batches) -> tuple[int, ...]:
    """Where the operand with this number has its part of a row."""
    return tuple(at for at, mapped in zip(row, reversed(batches), strict=True) if mapped[operand])


def row_of(arrays: Sequence[Any], row: Sequence[int], batches: Batches) -> list[Any]:
    return [array[index_in(number, row, batches)] for number, array in enumerate(arrays)]
