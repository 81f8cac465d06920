"""The driver that executes a kernel's source one instruction at a time, so that `print` and `breakpoint()` work."""

import contextlib
import dataclasses
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

from jascend.backend.host import core as host
from jascend.backend.host.calls import Halted
from jascend.backend.host.interpreter import Code, Interpreter
from jascend.frontend.python import readings, scalars
from jascend.frontend.python.issuing import issue
from jascend.frontend.python.staging.driver import Body, Driver, Roots, Target
from jascend.frontend.python.staging.merging import conform, cuts, put_together, take_apart, values_by_variable
from jascend.frontend.python.staging.places import Plan
from jascend.frontend.python.staging.snapshot import Snapshot, follow, put, slots_of
from jascend.frontend.python.staging.stager import Stager
from jascend.ir.operations import Operation
from jascend.ir.program import Scope, Var
from jascend.ir.readings import Loses
from jascend.ir.usage import Look
from jascend.isa.control import all_equal, check_progress
from jascend.isa.instruction import Form, Instruction
from jascend.isa.lanes import USUAL_LAUNCH_BOUND
from jascend.machine.state import State
from jascend.runtime.staged import Staged
from jascend.support.locations import Site, user_site
from jascend.target.dtypes import int32
from jascend.timing.pipelines import keep_in_range


class _Stopped(BaseException):
    """An assertion has ended this core."""


class _Jump(BaseException):
    def __init__(self, target: Target) -> None:
        self.target = target


class Executor(Driver):
    """Runs one core. The plans from staging tell it which names become run-time values where, and of which type."""

    def __init__(self, state: State, staged: Staged, wait: Callable[[], None]) -> None:
        """`wait` is called at each barrier, and returns once it has opened."""
        super().__init__(state.setup)
        self.state, self.cancelled, self._wait = state, False, wait
        self.core_index, self.core_count = state.core.index, state.cores
        self._plans: Iterator[Plan] = iter(staged.plans)
        self._counting_lines = staged.program.counting_lines
        self.owned |= staged.owned

    def execute(self, kernel: Body) -> None:
        with contextlib.suppress(_Stopped):
            kernel()

    def looked_at(self, look: Look) -> State:
        return self.state

    def stop(self) -> NoReturn:
        raise _Stopped

    def if_it_counts(self, value: Any, check: Body) -> None:
        if user_site() in self._counting_lines:
            check()

    def compute(self, operation: Operation, *operands: Any) -> Any:
        return operation(*operands)

    def issue(self, instruction: Instruction, form: Form, operands: dict[str, Any], dtype: Any, site: Site) -> Any:
        self.state, result = host.issue(self.state, instruction, form, operands, site)
        if instruction.is_barrier and not self.state.halted:
            self._wait()
        if self.state.halted or self.cancelled:
            raise Halted
        return result

    def function(self, body: Body, extents: Any = None, launch_bound: int = USUAL_LAUNCH_BOUND) -> None:
        """Its instances run in step, so it is staged, with the values that it closes over as they are now."""
        next(self._plans)
        stager, setup = Stager(self.setup, Snapshot(()), quiet=False), self.state.setup
        stager.core_index, stager.core_count, stager.grid = self.core_index, self.core_count, self.grid
        stager.record(lambda: stager.function(body, extents, launch_bound))
        stager.core_index, stager.core_count = (Var(int32, Scope()) for _ in range(2))
        printing = dataclasses.replace(setup, prints=True)
        code = Code(stager.finish(self.site(), is_part=True)[0], printing)
        runner = Interpreter(code, code.fresh_values(0, 0, ()), lambda: None)
        self.state = runner.advance(self.state.replace(setup=printing)).replace(setup=setup)
        if self.state.halted or self.cancelled:
            raise Halted
        if self.state.core.request.trapped:
            self.stop()

    def here(self, make: Callable[[], Any]) -> Any:
        return next(self._plans).made

    def _run(self, plans: list[Plan], body: Body, *, scoped: bool) -> None:
        """A TPipe that is made in a `scoped` body ends with it."""
        outside, pipe, self._plans = self._plans, self.pipe, iter(plans)
        try:
            body()
        finally:
            self._plans, self.pipe = outside, pipe if scoped else self.pipe

    @staticmethod
    def _conformer(plan: Plan, roots: Roots) -> Callable[[], dict[Var, Any]]:
        """Call this where a construct begins, and its result where paths meet."""
        owners = [follow(roots, slot.path) if slot.existed else None for slot in plan.carried]

        def conform_all() -> dict[Var, Any]:
            values: dict[Var, Any] = {}
            for slot, owner in zip(plan.carried, owners, strict=True):
                owner = owner if slot.existed else follow(roots, slot.path)
                value = take_apart((slots_of(owner) or {})[slot.key], slots_of)
                for number, dtype in cuts(slot.merged, value):
                    is_cut = Loses(scalars.exact_type(number), dtype)
                    scalars.warn(readings.VALUE_CUT, scalars.apply(is_cut, number), str(dtype), number)
                value = conform(slot.merged, value)
                put(owner, slot.key, put_together(value))
                values |= values_by_variable(slot.merged, value)
            return values

        return conform_all

    def branch(self, condition: Any, roots: Roots, then: Body, otherwise: Body, *, on_constexpr: bool) -> None:
        plan = next(self._plans)
        conform_all = self._conformer(plan, roots)
        self._run(plan.bodies[not condition], then if condition else otherwise, scoped=True)
        conform_all()

    def region(self, target: Target, roots: Roots, body: Body) -> None:
        plan = next(self._plans)
        conform_all = self._conformer(plan, roots)
        try:
            self._run(plan.bodies[0], body, scoped=False)
        except _Jump as jump:
            if jump.target != target:
                raise
        conform_all()

    def repeat(self, roots: Roots, body: Body, *, counted: bool) -> None:
        plan = next(self._plans)
        conform_all = self._conformer(plan, roots)
        now = conform_all()
        while True:
            self._run(plan.bodies[0], body, scoped=True)
            before, now, self.state = now, conform_all(), keep_in_range(self.state)
            if plan.steering is not None:
                pairs = (values[var] for var, _ in plan.steering for values in (before, now))
                issue(check_progress, all_equal([var.dtype for var, _ in plan.steering], *pairs))

    def leave(self, target: Target, unless: Any = None) -> None:
        if not unless:
            raise _Jump(target)
