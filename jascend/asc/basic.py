"""The instructions that a kernel calls as functions. Each is its namesake of `jascend.isa`, on the running state."""

from collections.abc import Callable
from typing import Any

from jascend import isa
from jascend.asc.scalars import Scalar, issue
from jascend.asc.staging.driver import current
from jascend.isa.instruction import Instruction
from jascend.machine.contracts import ContractError
from jascend.machine.dtypes import int32


def _in_dialect(instruction: Instruction) -> Callable[..., None]:
    def function(*args: Any, **kwargs: Any) -> None:
        issue(instruction, *args, **kwargs)

    function.__name__ = function.__qualname__ = instruction.__name__
    function.__doc__ = f"{instruction.usage()}\n\n{instruction.__doc__}"
    return function


data_copy = _in_dialect(isa.data_copy)
add = _in_dialect(isa.add)
sub = _in_dialect(isa.sub)
mul = _in_dialect(isa.mul)
div = _in_dialect(isa.div)
adds = _in_dialect(isa.adds)
muls = _in_dialect(isa.muls)
duplicate = _in_dialect(isa.duplicate)
set_mask_count = _in_dialect(isa.set_mask_count)
set_mask_norm = _in_dialect(isa.set_mask_norm)
set_vector_mask = _in_dialect(isa.set_vector_mask)
reset_mask = _in_dialect(isa.reset_mask)
set_flag = _in_dialect(isa.set_flag)
wait_flag = _in_dialect(isa.wait_flag)
pipe_barrier = _in_dialect(isa.pipe_barrier)
sync_all = _in_dialect(isa.sync_all)


def get_block_idx() -> Scalar:
    """Which core this is, from 0."""
    return Scalar(current().core_index, int32)


def get_block_num() -> Scalar:
    """How many cores were launched."""
    return Scalar(current().core_count, int32)


def static_assert(test: Any, message: str | None = None) -> None:
    """Refuses the kernel unless a compile-time condition holds."""
    if not test:
        raise ContractError(f"static_assert failed{f': {message}' if message else '.'}")
