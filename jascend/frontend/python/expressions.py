"""Operators on whole tensors. As in C++ they compute nothing until they are assigned: `dst[:] = a + b`."""

import dataclasses
from collections.abc import Callable
from typing import Any

from jascend import isa
from jascend.frontend.python.issuing import issue
from jascend.isa.vector.params import CMPMODE
from jascend.support.errors import ContractError


@dataclasses.dataclass(frozen=True, eq=False)
class Expression:
    name: str
    left: Any
    right: Any

    def assign_to(self, dst: Any) -> None:
        """Arithmetic covers all of `dst`, and a comparison all of its first source."""
        if self.name in CMPMODE.__members__:
            issue(isa.compare, dst, self.left, self.right, CMPMODE[self.name], self.left.get_size())
        else:
            issue(getattr(isa, self.name), dst, self.left, self.right, dst.get_size())

    def _refuse(self, *_: Any) -> Any:
        raise ContractError(
            "An operator on tensors gives no value of its own, and tensor[i] is a view. Assign one at a time, "
            "as in dst[:] = a + b, or read an element with get_value(i)."
        )

    __bool__ = __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __rtruediv__ = _refuse
    __and__ = __rand__ = __or__ = __ror__ = __lt__ = __le__ = __gt__ = __ge__ = _refuse


def tensor_operator(name: str) -> Callable[[Any, Any], Any]:
    def method(left: Any, right: Any) -> Expression:
        if not all(getattr(operand, "_takes_operators", False) for operand in (left, right)):
            raise ContractError(
                "Operators take two local tensors, and tensor[i] is a view. Use an instruction such as asc.adds, "
                "or read an element with get_value(i)."
            )
        return Expression(name, left, right)

    return method
