"""Issuing an instruction from a kernel, and following undefined scalars into it and out of it."""

from typing import Any

import numpy as np

from jascend.frontend.python.scalars import Scalar, any_doubt, as_operand, complain, doubt_of, doubted, value_of
from jascend.frontend.python.staging.driver import current
from jascend.ir.program import leaves, substitute
from jascend.isa.automatic import ERASED
from jascend.isa.instruction import DATA_PARAMETERS, DOUBT, Instruction
from jascend.machine.tensor import Tensor
from jascend.sanitizer.origins import steered
from jascend.target.dtypes import DataType, int1, int32


def _vet(instruction: Instruction, operands: dict[str, Any]) -> Any:
    """Reports undefined addresses and counts. Returns the doubt of the operands that are data, which may be so."""
    data: list[Any] = []
    steering: list[Any] = []
    for name, operand in operands.items():
        for leaf in [leaf for leaf in leaves(operand) if isinstance(leaf, Scalar) and doubt_of(leaf) is not None]:
            (data if leaf.dtype.is_float() or (leaf is operand and name in DATA_PARAMETERS) else steering).append(leaf)
    if steering:
        check_defined(
            Scalar(0, int1, doubt=any_doubt(steering)), f"an address or a parameter of {instruction.__name__}"
        )
    doubt = any_doubt(data)
    return False if doubt is None and instruction.yields_data else doubt


def _as_value(leaf: Any) -> Any:
    """The program must not share an array that its owner can change."""
    if type(leaf) is int:
        return leaf
    return leaf.copy() if isinstance(leaf, np.ndarray) and leaf.shape else value_of(as_operand(leaf))


def check_defined(value: Any, what: str) -> None:
    if doubt_of(value) is not None:
        complain(steered(what), doubted(value))


def issue(instruction: Instruction, *args: Any, yields: Any = None, **kwargs: Any) -> Any:
    """Issues an instruction from a kernel. Returns None, scalars, or a view whose fields are scalars."""
    driver = current()
    form, operands = instruction.bind(args, kwargs, driver.setup.chip)
    if driver.setup.insert_sync and instruction in ERASED:
        return None
    doubt = _vet(instruction, operands) if driver.setup.sanitize else None
    operands = substitute(operands, _as_value)
    if instruction.polls:
        return driver.poll(instruction, form, operands, driver.site())
    types = instruction.yields if yields is None else yields
    types = types(**operands) if callable(types) else types
    if doubt is not None and instruction.yields_data:
        each = types if isinstance(types, tuple) else (types,)
        *values, doubt = driver.issue(instruction, form, operands | {DOUBT: doubt}, (*each, int1), driver.site())
        numbers = tuple(Scalar(value, dtype, doubt=doubt) for value, dtype in zip(values, each, strict=True))
        return numbers if isinstance(types, tuple) else numbers[0]
    result = driver.issue(
        instruction, form, operands if doubt is None else operands | {DOUBT: doubt}, types, driver.site()
    )
    if isinstance(result, Tensor):
        return substitute(result, lambda leaf: leaf if isinstance(leaf, str | DataType | None) else Scalar(leaf, int32))
    if isinstance(result, tuple):
        return tuple(map(Scalar, result, types))
    return None if result is None else Scalar(result, types)
