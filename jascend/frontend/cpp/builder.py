"""Building a program from control flow that is already explicit."""

import contextlib
import dataclasses
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from jascend.frontend.cpp.values import Choice, Held, Kinds, Place, Unusable, is_same
from jascend.frontend.python import scalars
from jascend.frontend.python.scalars import Scalar
from jascend.frontend.python.staging.snapshot import Snapshot
from jascend.frontend.python.staging.stager import Position, Stager, Unreachable
from jascend.ir import program as ir
from jascend.ir.operations import Binary, Convert, Operation, Select
from jascend.ir.program import Var
from jascend.isa.instruction import Form, Instruction
from jascend.machine.state import Setup
from jascend.numerics import alu
from jascend.support.locations import Site
from jascend.target.dtypes import REGISTERS, DataType, float64, int1, int32

_MOST_CANDIDATES = 16


class Edge(NamedTuple):
    """One way to the end of a region."""

    exit: ir.Exit
    block: ir.Block
    carried: Any


@dataclasses.dataclass(eq=False)
class Meeting:
    """The end of a region."""

    label: ir.Label = dataclasses.field(default_factory=ir.Label)
    edges: list[Edge] = dataclasses.field(default_factory=list)
    scope: ir.Scope | None = None
    """That of the region."""


class Builder(Stager):
    def __init__(self, setup: Setup, site: Site) -> None:
        super().__init__(setup, Snapshot(()), quiet=True)
        self.current_site, self.kinds = site, Kinds()
        self.candidates: dict[Var, frozenset[int]] = {}
        """The values of the variables that only ever get one of a few constants."""
        self._ages = {self._at.scope: 0}

    def site(self) -> Site:
        return self.current_site

    def here(self, make: Callable[[], Any]) -> Any:
        return make()

    def is_conditional(self) -> bool:
        """So a failed assertion is always a finding, as it is for a program on the chip."""
        return True

    def compute(self, operation: Operation, *operands: Any) -> Var:
        if operation != Convert(float64):
            return super().compute(operation, *operands)
        # C widens a float to hand it to printf. Unless something computes with the double, it is never needed.
        self.emit(ir.Compute(result := self.variable(float64), operation, operands, self.site()))
        return result

    def issue(self, instruction: Instruction, form: Form, operands: dict[str, Any], dtype: Any, site: Site) -> Any:
        if "rule" in operands and operands["rule"].kind == "portability":
            return None
        return super().issue(instruction, form, operands, dtype, site)

    @property
    def scope(self) -> ir.Scope:
        return self._at.scope

    @property
    def sites(self) -> int:
        return self._size.sites

    def variable(self, dtype: DataType) -> Var:
        return Var(dtype, self.scope)

    def is_within(self, inner: ir.Scope, scope: ir.Scope | None) -> bool:
        """For scopes that began before the outer one ended."""
        return scope is not None and self._ages[inner] >= self._ages[scope]

    def _new_scope(self) -> ir.Scope:
        self._ages[scope := ir.Scope()] = len(self._ages)
        return scope

    def _end_scope(self, scope: ir.Scope) -> None:
        """LLVM has seen to it that no value is used where it has none."""

    @contextlib.contextmanager
    def inside(self) -> Iterator[ir.Block]:
        """A new block. All its paths must end in exits."""
        outside, self._at = self._at, Position(self._new_scope())
        try:
            with contextlib.suppress(Unreachable):
                yield self._at.block
        finally:
            self._at = outside

    @contextlib.contextmanager
    def before(self, edge: Edge) -> Iterator[None]:
        """What is computed in here goes just before an exit."""
        with self.inside() as nodes:
            yield
        place = len(edge.block) - 1 - edge.block[::-1].index(edge.exit) if nodes else 0
        edge.block[place:place] = nodes

    def take_back(self, instruction: Instruction) -> None:
        """Removes the last node if it is a call of this."""
        if (block := self._at.block) and isinstance(block[-1], ir.Call) and block[-1].instruction is instruction:
            block.pop()

    def attempt(self) -> Callable[[], None]:
        """Returns a function that forgets the instructions that have been tried since."""
        checkpoint, serials = self._checkpoint(), self.serials.copy()

        def forget() -> None:
            self._return_to(checkpoint)
            self.serials = serials.copy()

        return forget

    def jump(self, meeting: Meeting, carried: Any, unless: Scalar | None = None) -> None:
        self.emit(node := ir.Exit(meeting.label, [], scalars.value_of(unless), self.site()))
        meeting.edges.append(Edge(node, self._at.block, carried))

    def enclose(self, meeting: Meeting, body: Callable[[], Any]) -> None:
        """After it, `merged` tells what the edges bring, and then `close` ends the region."""
        with self.inside() as block:
            meeting.scope = self.scope
            body()
        self.emit(ir.Region(meeting.label, block, self.site()))
        if len(meeting.edges) == 1 and block[-1] is meeting.edges[0].exit:
            meeting.scope = None

    def close(self, meeting: Meeting) -> None:
        """Paths that end where the region does need no exit, and then it may not be needed either."""
        region = self._at.block[-1]
        assert isinstance(region, ir.Region)
        if _fall_through(region.body, meeting.label) == len(meeting.edges):
            self._at.block[-1:] = region.body
        if not meeting.edges:
            raise Unreachable

    def merged(self, meeting: Meeting, values: Sequence[Any]) -> Any:
        """Takes a value for each edge."""
        if meeting.scope is None:
            return values[0]

        def join(_: Place, operands: Sequence[Any], dtype: DataType) -> Any:
            given = [own for own in operands if own is not None]
            is_older = not isinstance(given[0], Var) or not self.is_within(given[0].scope, meeting.scope)
            if is_older and all(is_same(own, given[0]) for own in given):
                return given[0]
            target = self.note_candidates(self.variable(dtype), given)
            for edge, own in zip(meeting.edges, operands, strict=True):
                edge.exit.moves.append((target, 0 if own is None else own))
            return target

        made_here = (v for v in values if isinstance(v, Held) and self.is_within(v.scope, meeting.scope))
        if not all(own.is_constant for own in made_here):
            return Unusable("An object of the Tensor API that is assigned in a branch or a loop, and used after it,")
        return self.kinds.combined(values, join)

    def selected(self, condition: Scalar, a: Any, b: Any) -> Any:
        if scalars.is_constant(condition):
            return a if condition else b

        def join(_: Place, operands: Sequence[Any], dtype: DataType) -> Any:
            if operands[0] is None or operands[1] is None or is_same(*operands):
                return operands[operands[0] is None]
            typed = (self._converted(own, dtype) for own in operands)
            return self.note_candidates(self.compute(Select(dtype), scalars.value_of(condition), *typed), operands)

        return a if a is b else self.kinds.combined([a, b], join)

    def _converted(self, operand: Any, dtype: DataType) -> Any:
        if not isinstance(operand, Var) and dtype not in REGISTERS:
            return alu.convert(operand, dtype)
        return operand if dtype in REGISTERS or operand.dtype == dtype else self.compute(Convert(dtype), operand)

    def note_candidates(self, target: Var, operands: Sequence[Any]) -> Var:
        each = [self.candidates.get(own) if isinstance(own, Var) else {own} for own in operands]
        if target.dtype.is_int() and all(each) and len(total := frozenset().union(*each)) <= _MOST_CANDIDATES:  # type: ignore[arg-type]
            self.candidates[target] = total
        return target

    def is_option(self, choice: Choice, number: Hashable) -> Scalar:
        return scalars.apply(Binary("eq", int32), scalars.converted(choice.selector, int32), number)

    def either(self, condition: Scalar, then: Callable[[], Any], otherwise: Callable[[], Any]) -> None:
        """Both arms must end in exits."""
        arms = []
        for arm in (then, otherwise):
            with self.inside() as block:
                arm()
            arms.append(block)
        self.emit(ir.If(scalars.value_of(condition), arms[0], arms[1], self.site()))
        raise Unreachable

    def negated(self, condition: Scalar) -> Scalar:
        return scalars.apply(Binary("xor", int1), condition, True)

    def require_progress(self, body: ir.Block) -> None:
        if steering := ir.steering_moves(body):
            self._check_progress(body, steering, self.scope, self.site())


def _fall_through(block: ir.Block, label: ir.Label) -> int:
    """Turns into moves the exits that come last on their paths, and counts them."""
    last = block[-1] if block else None
    if isinstance(last, ir.Exit) and last.label is label and last.unless is None:
        block[-1] = ir.Move(last.moves, last.site)
        return 1
    return sum(_fall_through(own, label) for own in ir.blocks(last)) if isinstance(last, ir.If | ir.Region) else 0
