"""The two kinds of loop range."""

import abc
import builtins
import operator
from collections.abc import Iterator
from typing import Any, NoReturn

from jascend.frontend.python.staging.driver import Holder, in_kernel
from jascend.frontend.python.staging.limits import MOST_UNROLLED_TRIPS, UNROLL_LESS
from jascend.support.errors import ContractError


class range:
    """A run-time loop with an int32 index, which runs while the index is below `stop`.

    The builtin `range` means the same in the header of a `for`.
    """

    def __init__(self, *bounds: Any) -> None:
        if not 1 <= len(bounds) <= 3:
            raise ContractError(f"range takes a stop, or a start, a stop and a step, not {len(bounds)} arguments.")
        self.start, self.stop, self.step = (0, *bounds, 1) if len(bounds) == 1 else (*bounds, 1)[:3]

    def __iter__(self) -> Iterator[Any]:
        raise ContractError(
            "A run-time range works only as the whole header of a for statement, in a function that has @asc.jit. "
            "Compute what else you need from the index, or use asc.static_range."
        )

    __reversed__ = __iter__


class Iterations(Holder):
    """A run-time loop that `with` or `for` can head, and that counts its trips from 0."""

    @abc.abstractmethod
    def advance(self) -> Any:
        """Begins a trip. Returns whether there is one."""

    def __enter__(self) -> NoReturn:
        raise ContractError("Write this loop in one statement, as in `with matmul.iterate() as count:`.")

    def __exit__(self, *_: object) -> None:
        pass


def static_range(*bounds: Any) -> builtins.range:
    """A loop that is unrolled at compile time, with Python ints as its indices."""
    indices = builtins.range(*map(operator.index, bounds))
    if in_kernel() and indices[MOST_UNROLLED_TRIPS:]:
        raise ContractError(f"static_range would unroll over {MOST_UNROLLED_TRIPS:,} trips, the limit. {UNROLL_LESS}")
    return indices
