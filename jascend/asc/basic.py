"""The instructions that a kernel calls as functions. Each is its namesake of `jascend.isa`, on the running state."""

from collections.abc import Callable, Mapping
from typing import Any

from jascend.asc.scalars import Scalar, issue
from jascend.asc.staging.driver import current
from jascend.isa.instruction import Instruction
from jascend.machine.contracts import ContractError
from jascend.machine.dtypes import int1, int32


def in_dialect(
    instructions: Mapping[str, Instruction], adapt: Callable[[Any], Any] = lambda argument: argument
) -> dict[str, Callable[..., Any]]:
    def wrapped(name: str, instruction: Instruction) -> Callable[..., Any]:
        def function(*args: Any, **kwargs: Any) -> Any:
            return issue(instruction, *map(adapt, args), **{key: adapt(value) for key, value in kwargs.items()})

        function.__name__ = function.__qualname__ = name
        function.__doc__ = "\n".join([*instruction.calls(), "", instruction.__doc__ or ""])
        return function

    return {name: wrapped(name, instruction) for name, instruction in instructions.items()}


def get_block_idx() -> Scalar:
    """Which core this is, from 0."""
    return Scalar(current().core_index, int32)


def get_block_num() -> Scalar:
    """How many cores were launched."""
    return Scalar(current().core_count, int32)


def ascend_is_aic() -> Scalar:
    """Whether this is a cube core."""
    return Scalar(current().setup.on_cube_cores, int1, constant=True)


def ascend_is_aiv() -> Scalar:
    """Whether this is a vector core."""
    return Scalar(not current().setup.on_cube_cores, int1, constant=True)


def static_assert(test: Any, message: str | None = None) -> None:
    """Refuses the kernel unless a compile-time condition holds."""
    if not test:
        raise ContractError(f"static_assert failed{f': {message}' if message else '.'}")
