"""Stand-ins for what the host tier's recording of an instruction must not depend on. To look at one ends it."""

from collections.abc import Callable
from typing import Any, NoReturn


class NotReplayable(Exception):
    """What the instruction does could be different the next time."""


class Unknown:
    """An integer of which only the remainder modulo `period`, a power of two, is known."""

    __array_ufunc__ = None

    def __init__(self, remainder: int = 0, period: int = 1, added: int = 0) -> None:
        self._remainder, self._period, self.added = remainder, period, added

    def __add__(self, other: Any) -> "Unknown":
        if type(other) is not int:
            raise NotReplayable
        return Unknown(self._remainder, self._period, self.added + other)

    __radd__ = __add__

    def __and__(self, mask: Any) -> int:
        if type(mask) is not int or not 0 <= mask < self._period:
            raise NotReplayable
        return self._remainder + self.added & mask

    def _refuse(self, *_: Any) -> NoReturn:
        raise NotReplayable

    __bool__: Any = _refuse
    __eq__: Any = _refuse
    __ne__: Any = _refuse
    __hash__: Any = _refuse


class Deferred(Unknown):
    """Data that a replay has in one of its slots: a scalar operand, or a leaf of what an earlier job has carried."""

    def __init__(self, slot: int, dtype: Any, shape: tuple[int, ...] = (), convert: Any = None) -> None:
        super().__init__()
        self.slot, self.dtype, self.shape, self._convert = slot, dtype, shape, convert

    def converted(self, dtype: Any, convert: Callable[[Any], Any]) -> "Deferred":
        if self._convert is not None:
            raise NotReplayable
        return Deferred(self.slot, dtype, self.shape, convert)

    def value(self, slots: Any) -> Any:
        value = slots[self.slot]
        if self._convert is None:
            return value
        return value.converted(self.dtype, self._convert) if isinstance(value, Moving) else self._convert(value)

    __add__: Any = Unknown._refuse
    __radd__: Any = Unknown._refuse
    __and__: Any = Unknown._refuse


class Moving(Unknown):
    """A float that has a tangent on a tape. Nothing else can be made of it, so the tangent is never lost unseen."""

    def __init__(self, value: Any, plane: int) -> None:
        super().__init__()
        self.value, self.plane, self.dtype, self.shape = value, plane, value.dtype, value.shape

    def converted(self, dtype: Any, convert: Callable[[Any], Any]) -> Any:
        value = convert(self.value)
        return value if value.dtype.kind in "biu" else Moving(value, self.plane)

    __add__: Any = Unknown._refuse
    __radd__: Any = Unknown._refuse
    __and__: Any = Unknown._refuse
