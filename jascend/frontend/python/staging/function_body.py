"""The body of a vector function or a thread function, while it is staged."""

import dataclasses
from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.frontend.python import scalars
from jascend.ir import program as ir
from jascend.ir.functions import CHECKS, model_of, try_call
from jascend.ir.operations import Binary, Saturate, Select
from jascend.isa import control, printing, system
from jascend.isa.instruction import Form, Instruction
from jascend.isa.lanes import MOST_THREADS, USUAL_LAUNCH_BOUND, LaneInstruction, Model
from jascend.support.errors import ContractError
from jascend.target.dtypes import int32

_ANYWHERE = (*CHECKS, control.end_trip, printing.print_text, printing.print_tensor, system.get_system_cycle)
_TOO_MANY = Rule(
    "out-of-range",
    "This starts {0} x {1} x {2} threads, but the function's launch bound is {3}, and each extent must be at least 1. "
    f"None was started. A launch bound can be raised to {MOST_THREADS}.",
)


@dataclasses.dataclass
class FunctionBody:
    node: ir.Function
    outside: ir.Block
    """The block that it goes into."""
    extents: tuple[Any, ...] | None
    """Of the threads, along x, y and z."""
    launch_bound: int = USUAL_LAUNCH_BOUND

    @property
    def model(self) -> Model:
        return model_of(self.node)

    def gives_value(self, instruction: Instruction, form: Form, operands: dict[str, Any]) -> bool:
        """Raises if the call breaks a contract."""
        if instruction in _ANYWHERE:
            return instruction is system.get_system_cycle
        if not isinstance(instruction, LaneInstruction) or self.model not in instruction.models:
            raise ContractError(f"{instruction.__name__} cannot be in a {self.model.value}. Call it before or after.")
        return try_call(self.model, instruction, form, operands).gives_value

    def count_threads(self) -> None:
        """Is called just before the node is emitted."""
        if self.extents is None:
            return
        if type(self.launch_bound) is not int or not 1 <= self.launch_bound <= MOST_THREADS:
            raise ContractError(f"A launch bound is a constant from 1 to {MOST_THREADS}, not {self.launch_bound!r}.")
        count, extents = scalars.number(1, int32), [scalars.apply(Saturate("A thread count"), x) for x in self.extents]
        for extent in extents:
            within = _on("max", _on("min", extent, MOST_THREADS + 1), 0)
            count = _on("min", _on("mul", count, within), MOST_THREADS + 1)
        is_legal = _on("eq", _on("min", _on("max", count, 1), self.launch_bound), count)
        scalars.complain(_TOO_MANY, is_legal ^ True, *extents, self.launch_bound)
        self.node.threads = scalars.value_of(scalars.apply(Select(int32), is_legal, count, 0))
        self.node.most_threads = self.launch_bound


def _on(name: str, a: Any, b: Any) -> scalars.Scalar:
    return scalars.apply(Binary(name, int32), a, b)
