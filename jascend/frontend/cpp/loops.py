"""What a loop carries from one trip to the next, which is found by translating its body until that is settled."""

import dataclasses
from collections.abc import Hashable, Sequence
from typing import Any

from jascend.frontend.cpp.builder import Builder
from jascend.frontend.cpp.values import SELECTOR, UNDEFINED, Held, Place, Slot, Unusable, is_same, parts_of
from jascend.frontend.cpp.variables import reach_of
from jascend.frontend.python.scalars import Scalar
from jascend.ir import program as ir
from jascend.ir.program import Var
from jascend.machine.tensor import Tensor
from jascend.target.dtypes import DataType

_MOST_PLACES = 4
"""In one variable, that a pointer is followed to before it is taken to be anywhere in its array."""


@dataclasses.dataclass
class _Carried:
    others: list[Any] = dataclasses.field(default_factory=list)
    """A value of each further kind that comes round."""
    varying: set[Place] = dataclasses.field(default_factory=set)
    wanders: bool = False
    """Whether it is a pointer that goes through an array."""
    at_head: Any = UNDEFINED
    variables: dict[Place, Var] = dataclasses.field(default_factory=dict)


class LoopHead:
    def __init__(self, builder: Builder) -> None:
        self._builder, self._kinds = builder, builder.kinds
        self.carried: dict[Hashable, _Carried] = {}

    def expect_change(self, name: Hashable, value: Any, earlier: "LoopHead") -> None:
        """Saves a pass for a number, for the offset of a pointer, and for what changed in an `earlier` translation."""
        kinds = self._kinds.options_of(value).items()
        varying = {(kind, 2 * isinstance(own, Tensor)) for kind, own in kinds if isinstance(own, Scalar | Tensor)}
        self.carried[name] = _Carried(varying=varying | earlier.carried.get(name, _Carried()).varying)

    def _shaped(self, carried: _Carried, value: Any) -> Any:
        if carried.wanders and isinstance(value, Slot):
            return Slot(value.storage, value.offset, reach_of(value, 1))
        return value

    def enter(self, name: Hashable, value: Any, moves: ir.Moves) -> Any:
        """Returns what stands for a value in the body, and adds the moves that start it."""
        carried = self.carried[name]
        carried.variables = {}

        def join(place: Place, operands: Sequence[Any], dtype: DataType) -> Any:
            if place != SELECTOR and place not in carried.varying and operands[0] is not None:
                return operands[0]
            carried.variables[place] = self._builder.variable(dtype)
            moves.append((carried.variables[place], 0 if operands[0] is None else operands[0]))
            return carried.variables[place]

        carried.at_head = self._kinds.combined([self._shaped(carried, value), *carried.others], join)
        return carried.at_head

    def widen(self, name: Hashable, value: Any, scope: ir.Scope) -> bool:
        """Takes what a trip ends with. Returns whether the body has to be translated again."""
        carried = self.carried[name]
        value, known = self._shaped(carried, value), self._kinds.options_of(carried.at_head)
        if isinstance(carried.at_head, Unusable):
            return False
        has_grown = False
        for kind, own in self._kinds.options_of(value).items():
            if isinstance(own, Held) and self._builder.is_within(own.scope, scope):
                own = Unusable("A queue or an object of the Tensor API that one trip of a loop leaves for the next")
            if kind not in known:
                carried.others.append(own)
                carried.varying |= {(kind, index) for index in range(len(parts_of(own)))}
                has_grown = True
                continue
            pairs = enumerate(zip(parts_of(own), parts_of(known[kind]), strict=True))
            changed = {(kind, index) for index, (new, old) in pairs if not is_same(new[0], old[0])}
            has_grown |= not changed <= carried.variables.keys()
            carried.varying |= changed
        if value is UNDEFINED:
            doubts = {(kind, 1) for kind, own in known.items() if isinstance(own, Scalar)}
            has_grown |= not doubts <= carried.variables.keys()
            carried.varying |= doubts
        if not carried.wanders and sum(isinstance(own, Slot) for own in carried.others) > _MOST_PLACES:
            carried.wanders, carried.others = True, [own for own in carried.others if not isinstance(own, Slot)]
        return has_grown

    def moves_back(self, name: Hashable, value: Any) -> ir.Moves:
        carried = self.carried[name]
        pairs = (
            (
                var,
                (place[1] == 1 or None)
                if value is UNDEFINED
                else self._kinds.operands_at(self._shaped(carried, value), place),
            )
            for place, var in carried.variables.items()
        )
        return [(var, own) for var, own in pairs if own is not None and own is not var]
