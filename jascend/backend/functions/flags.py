"""Logic on a flag for each instance or lane. One that is known to be the same for all is a Python bool."""

import functools
import operator
from typing import Any

import numpy as np

from jascend.machine.step import NOWHERE
from jascend.support.arrays import xp
from jascend.support.folding import Bool, Int, minimum, untyped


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
    return flags if type(flags) is bool else untyped(flags.any())


def column(value: Any) -> Any:
    return value[:, None] if np.ndim(value) == 1 else value


def least(so_far: Int, flags: Any, values: Any) -> Int:
    """Among the values where the flags hold. It does not depend on how a loop is cut into wide trips."""
    if flags is False:
        return so_far
    return minimum(so_far, untyped(xp.where(flags, values, np.int32(NOWHERE)).min().astype(np.int32)))
