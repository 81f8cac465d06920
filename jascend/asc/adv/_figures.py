"""The arguments of a host query, and working one out on the host or on a kernel's run-time scalars."""

import operator
from collections.abc import Collection
from typing import Any

import chex
import jax
import numpy as np

from jascend.frontend.python import scalars
from jascend.frontend.python.shapes import Array, ShapeInfo
from jascend.frontend.python.staging.driver import in_kernel, running_chip
from jascend.ir.size_queries import QueryFigure, evaluate
from jascend.isa.adv.scratch import Use
from jascend.machine.tensor import whole
from jascend.support.errors import ContractError, expect, expect_length
from jascend.target.chips import DEFAULT_CHIP, find_chip
from jascend.target.dtypes import int32


def extents_of(shape: Any, ranks: Collection[int] = range(1, 9)) -> tuple[Any, ...]:
    """A shape is a sequence, a `ShapeInfo`, or one number."""
    shape = shape._shape if isinstance(shape, ShapeInfo) else shape
    is_sequence = isinstance(shape, list | tuple | Array) or (isinstance(shape, np.ndarray | jax.Array) and shape.ndim)
    extents = tuple(shape) if is_sequence else (shape,)
    wanted = f"{min(ranks)} to {max(ranks)}" if len(ranks) > 1 else min(ranks)
    expect_length(extents, ranks, otherwise=f"This shape has {len(extents)} axes, but must have {wanted}.")
    return extents


def use_of(chip: Any, type_size: Any, is_reuse_source: Any = False, sizes: Collection[int] = (2, 4)) -> Use:
    product = ((running_chip() or find_chip(DEFAULT_CHIP)) if chip is None else find_chip(chip)).product
    if not hasattr(type_size, "__index__") or operator.index(type_size) not in sizes:
        choices = " or ".join(map(str, sorted(sizes)))
        raise ContractError(f"type_size is {type_size!r}, but must be {choices}. Pass the dtype's sizeof().")
    return Use(product, operator.index(type_size), bool(is_reuse_source))


def _size(value: Any) -> Any:
    if isinstance(value, scalars.Scalar) and not scalars.is_constant(value):
        if value.dtype.is_float():
            raise ContractError(f"A size must be an integer, not a {value.dtype}.")
        return scalars.number(value, int32)
    size = whole(scalars.value_of(value), "A size")
    if isinstance(size, int):
        expect(chex.assert_scalar_non_negative, size, otherwise=f"A size is {size}, which is negative.")
    return size


def worked_out(formula: str, settings: tuple[Any, ...], *arguments: Any) -> Any:
    """`arguments` are sizes and tuples of them. In a kernel, run-time ones make each figure a run-time scalar."""
    ranks = tuple(len(own) if isinstance(own, tuple) else None for own in arguments)
    leaves = (leaf for own in arguments for leaf in (own if isinstance(own, tuple) else [own]))
    sizes = [_size(scalars.as_operand(leaf) if in_kernel() else leaf) for leaf in leaves]
    if not any(isinstance(size, scalars.Scalar) for size in sizes):
        return evaluate(formula, settings, ranks, sizes)

    def figure(key: str | int | None, example: Any) -> scalars.Scalar:
        return scalars.apply(QueryFigure(formula, settings, ranks, key, scalars.literal_type(example)), *sizes)

    examples = evaluate(formula, settings, ranks, [1] * len(sizes))
    if isinstance(examples, dict):
        return {key: figure(key, example) for key, example in examples.items()}
    if isinstance(examples, tuple):
        return tuple(figure(key, example) for key, example in enumerate(examples))
    return figure(None, examples)
