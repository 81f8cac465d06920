"""The instructions that a kernel calls as functions. Each is its namesake of `jascend.isa`, on the running state."""

import functools
from collections.abc import Callable, Mapping
from typing import Any

from jascend import isa
from jascend.frontend.python.issuing import issue
from jascend.frontend.python.scalars import Scalar
from jascend.frontend.python.staging.driver import current
from jascend.isa.instruction import Instruction
from jascend.support.errors import ContractError
from jascend.target.dtypes import int1, int32


def documented(issuer: Callable[..., Any], name: str, instruction: Instruction) -> Callable[..., Any]:
    def function(*args: Any, **kwargs: Any) -> Any:
        return issuer(*args, **kwargs)

    function.__name__ = function.__qualname__ = name
    function.__doc__ = "\n".join([*instruction.calls(), "", instruction.__doc__ or ""])
    return function


def in_dialect(
    instructions: Mapping[str, Instruction], adapt: Callable[[Any], Any] = lambda argument: argument
) -> dict[str, Callable[..., Any]]:
    def issuer(instruction: Instruction, /, *args: Any, **kwargs: Any) -> Any:
        return issue(instruction, *map(adapt, args), **{key: adapt(value) for key, value in kwargs.items()})

    return {name: documented(functools.partial(issuer, own), name, own) for name, own in instructions.items()}


def get_block_idx() -> Scalar:
    """Which of the cores of its kind this is, from 0."""
    return Scalar(current().core_index, int32)


def get_block_num() -> Scalar:
    """How many blocks were launched."""
    return Scalar(current().core_count, int32)


def get_task_ratio() -> Scalar:
    """How many cores of this kind a block has: 2 on the vector cores of MIX_AIC_1_2, and otherwise 1."""
    return Scalar(current().setup.per_block, int32, constant=True)


get_sub_block_num = get_task_ratio


def get_sub_block_idx() -> Scalar:
    """Which of its block's cores of this kind this is."""
    return get_block_idx() & (get_task_ratio() - 1)


def ascend_is_aic() -> Scalar:
    """Whether this is a cube core."""
    current().asked_kind = True
    return Scalar(current().setup.on_cube_cores, int1, constant=True)


def ascend_is_aiv() -> Scalar:
    """Whether this is a vector core."""
    return ascend_is_aic() ^ True


def init_soc_state() -> None:
    """Puts back the modes that an earlier kernel may have left on. A TPipe does so too."""
    issue(isa.init_soc_state)


def static_assert(test: Any, message: str | None = None) -> None:
    """Refuses the kernel unless a compile-time condition holds."""
    if not test:
        raise ContractError(f"static_assert failed{f': {message}' if message else '.'}")
