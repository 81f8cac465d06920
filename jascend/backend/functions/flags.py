"""Logic on a flag for each instance or lane. One that is known to be the same for all is a Python bool."""

import functools
import operator
from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.machine.step import NOWHERE
from jascend.support.arrays import xp
from jascend.support.folding import Bool, Int, known, minimum, untyped

_SHORT = 32


def _minimum(values: Any) -> Any:
    """XLA fuses and vectorizes a long fold only if it has several operands."""
    if known(values) or values.size <= _SHORT or values.size % 2:
        return values.min()
    halves, highest = tuple(jnp.split(values.ravel(), 2)), (np.int32(NOWHERE),) * 2
    return lax.min(*lax.reduce(halves, highest, lambda a, b: tuple(map(lax.min, a, b)), (0,)))


def settled(flags: Any) -> Any:
    if isinstance(flags, np.ndarray | np.generic):
        count = np.count_nonzero(flags)
        return flags if 0 < count < flags.size else bool(count)
    return flags


def _combined(combine: Any, decisive: bool, each: Any) -> Any:
    if any(own is decisive for own in each):
        return decisive
    undecided = [own for own in each if type(own) is not bool]
    return settled(functools.reduce(combine, undecided)) if undecided else not decisive


def all_of(*each: Any) -> Any:
    return _combined(operator.and_, False, each)


def any_of(*each: Any) -> Any:
    return _combined(operator.or_, True, each)


def opposite(flags: Any) -> Any:
    return not flags if type(flags) is bool else settled(~flags)


def anywhere(flags: Any) -> Bool:
    if type(flags) is bool or known(flags) or flags.size <= _SHORT:
        return flags if type(flags) is bool else untyped(flags.any())
    return _minimum(xp.where(flags, np.int32(0), np.int32(1))) == 0


def column(value: Any) -> Any:
    return value[:, None] if np.ndim(value) == 1 else value


def least(so_far: Int, flags: Any, values: Any) -> Int:
    """Among the values where the flags hold. It does not depend on how a loop is cut into wide trips."""
    if flags is False:
        return so_far
    return minimum(so_far, untyped(_minimum(xp.where(flags, values, np.int32(NOWHERE)).astype(np.int32))))
