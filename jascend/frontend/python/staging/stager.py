"""The driver that records a program."""

import contextlib
import dataclasses
import inspect
import io
import types
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, NoReturn

from jascend.frontend.python.scalars import is_constant, value_of
from jascend.frontend.python.staging.driver import Body, Counter, Driver, Roots, Target
from jascend.frontend.python.staging.function_body import FunctionBody
from jascend.frontend.python.staging.guesses import Guesses
from jascend.frontend.python.staging.late_checks import LateChecks
from jascend.frontend.python.staging.limits import ProgramSize
from jascend.frontend.python.staging.merging import Merger
from jascend.frontend.python.staging.places import Edge, LoopHead, Places, Plan
from jascend.frontend.python.staging.snapshot import Snapshot
from jascend.frontend.python.staging.trials import Checkpoint, Trials, require_in_scope, try_operation
from jascend.ir import checker, functions
from jascend.ir import program as ir
from jascend.ir.operations import AllEqual, Operation
from jascend.ir.program import Var
from jascend.ir.usage import Look, Usage
from jascend.isa.allocation import static_array
from jascend.isa.control import check_progress, end_trip, trap
from jascend.isa.instruction import Form, Instruction
from jascend.isa.lanes import USUAL_LAUNCH_BOUND, Model
from jascend.isa.quoting import REPORTS
from jascend.machine.state import Setup
from jascend.machine.tensor import Tensor
from jascend.support.errors import ContractError
from jascend.support.locations import Site, stands_in_for_python, user_frame, user_site
from jascend.target.chips import ASCEND_950, require_product
from jascend.target.dtypes import DataType, int1, int32

_CHECKS = (*REPORTS, end_trip, trap)


class Unreachable(BaseException):
    """No path gets to the next statement."""


@dataclasses.dataclass
class _OpenRegion:
    target: Target
    roots: Roots
    before: Snapshot
    depth: int
    """How many run-time branches and loops are around it."""
    on_constexpr: bool = True
    """Whether only traced ConstExpr values decide which way its end is reached."""
    label: ir.Label = dataclasses.field(default_factory=ir.Label)
    edges: list[Edge] = dataclasses.field(default_factory=list)

    def arrive(self) -> ir.Moves:
        self.edges.append(Edge(Snapshot(self.roots, self.before), [], []))
        return self.edges[-1].moves


@dataclasses.dataclass(frozen=True)
class Position:
    """Where the next node goes."""

    scope: ir.Scope
    watched: Snapshot | None = None
    """The objects as the innermost run-time branch or loop found them."""
    on_constexpr: tuple[bool, ...] = ()
    """For each run-time branch and loop around here, whether a traced ConstExpr decides it."""
    block: ir.Block = dataclasses.field(default_factory=list)
    plans: list[Plan] = dataclasses.field(default_factory=list)


class _Checkpoint(NamedTuple):
    exits: list[int]
    """How many each open region has."""
    refusals: int
    size: ProgramSize
    trials: Checkpoint


class Stager(Driver):
    """Both arms of a branch are staged, and the body of a loop until the types of what it carries stop changing."""

    def __init__(self, setup: Setup, host: Snapshot, *, quiet: bool) -> None:
        """`host` covers what exists before the kernel begins. `quiet` turns off `print` and `breakpoint`."""
        super().__init__(setup)
        self._at = self._top = Position(ir.Scope())
        self._regions: list[_OpenRegion] = []
        self._loopless = {self._top.scope}
        self._on_stop: ir.Moves = []
        self._places, self.usage, self._quiet = Places(self, host), Usage(), quiet
        self._inputs: list[Var] = []
        self.captured: list[Any] = []
        """The tracers behind the last inputs."""
        self._printed: dict[Site, str] = {}
        self._calls_to: dict[types.FrameType, tuple[tuple[str, int], ...]] = {}
        """The callers of a frame stay where they are for as long as it runs."""
        self._size = ProgramSize()
        self._late, self._end = LateChecks(), ir.Label(ends_core=True)
        self._refusals: list[Exception] = []
        self.core_index, self.core_count = (Var(int32, self._at.scope, name) for name in ("block_idx", "block_num"))
        self._trials = Trials(setup, self.usage)
        self._guesses = Guesses()

    def input(self, dtype: DataType, name: str = "") -> Var:
        self._inputs.append(Var(dtype, self._top.scope, name))
        return self._inputs[-1]

    def capture(self, tracer: Any, dtype: DataType) -> Var:
        self.captured.append(tracer)
        return self.input(dtype)

    def site(self) -> Site:
        frame = user_frame()
        if frame.f_code.co_flags & inspect.CO_GENERATOR:
            return user_site()
        if frame not in self._calls_to:
            self._calls_to[frame] = user_site().calls
        return Site(frame.f_code.co_filename, frame.f_lineno, self._calls_to[frame])

    def record(self, kernel: Body) -> Any:
        """Returns what the kernel does, which is nothing if it never ends."""
        result = None
        with self.running(), contextlib.suppress(Unreachable):
            result = kernel()
        if self._refusals:
            raise self._refusals[0]
        return result

    def finish(self, site: Site, *, is_part: bool = False) -> tuple[ir.Program, list[Plan]]:
        """One that `is_part` of an eager run has numbers where a whole program has variables."""
        print(end="".join(self._printed.values()))
        body, self._top.scope.open = self._top.block, False
        if any(isinstance(node, ir.Exit) and node.label is self._end for node in ir.walk(body)):
            body = [ir.Region(self._end, body, site)]
        counting_lines = self._late.settle(body)
        ir.prune(body)
        functions.note_results(body)
        for node in (own for own in ir.walk(body) if isinstance(own, ir.Function) and not self.setup.on_cube_cores):
            self._trials.note_function(node)
        variables = self.core_index, self.core_count, self._inputs
        program = ir.Program(body, site, *variables, self.usage, self._trials.registers, counting_lines)
        if not is_part:
            checker.check(program)
        return program, self._top.plans

    def emit(self, node: ir.Node) -> None:
        self._size.nodes += 1
        self._size.check()
        self._at.block.append(node)

    def count_unrolled_trip(self) -> None:
        self._size.unrolled_trips += 1
        self._size.check()

    def compute(self, operation: Operation, *operands: Any) -> Var:
        try_operation(operation, operands)
        result = Var(operation.result_type, self._at.scope)
        self._guesses.follow(result, operands)
        self.emit(ir.Compute(result, operation, operands, self.site()))
        return result

    def issue(self, instruction: Instruction, form: Form, operands: dict[str, Any], dtype: Any, site: Site) -> Any:
        # pyasc has no such functions, so nothing in them can mean something else to it.
        if self.function_body is not None and "rule" in operands and operands["rule"].kind == "portability":
            return None
        if instruction in _CHECKS:
            for leaf in ir.leaves(operands):
                require_in_scope(leaf)
            return self.emit(ir.Call(instruction, form, operands, None, site))
        block, within = self._at.block, self.function_body
        if within is None or instruction is static_array:
            block, result = (
                block if within is None else within.outside,
                self._trials.issue(instruction, form, operands, site),
            )
        else:
            for leaf in ir.leaves(operands):
                require_in_scope(leaf)
            gives_value = within.gives_value(instruction, form, operands)
            result = (dtype if isinstance(dtype, tuple) else 0) if gives_value else None
        self.effects += result is None
        self._size.sites += 1
        if isinstance(result, Tensor):
            fields = [
                name for name, leaf in vars(result).items() if not isinstance(leaf, str | DataType | tuple | None)
            ]
            result = result.replace(**{name: Var(int32, self._at.scope) for name in fields})
        elif isinstance(result, tuple):
            result = tuple(Var(own, self._at.scope) for own in dtype)
        elif result is not None:
            result = Var(dtype, self._at.scope)
        self.emit(ir.Call(instruction, form, operands, result, site))
        block.append(self._at.block.pop())
        return result

    def poll(self, instruction: Instruction, form: Form, operands: dict[str, Any], site: Site) -> None:
        has_failed, done = self.issue(instruction, form, operands, int1, site), ir.Label()
        self.effects += 1
        attempt = [self._at.block.pop(), ir.Exit(done, [], has_failed, site)]
        self.emit(ir.Region(done, [ir.Loop(attempt, site, None)], site))

    @contextlib.contextmanager
    def _inside(self, plan: Plan, scope: ir.Scope, watched: Snapshot | None, *on_constexpr: bool) -> Iterator[ir.Block]:
        outside, pipe = self._at, self.pipe
        self._at = Position(scope, watched, outside.on_constexpr + on_constexpr)
        plan.bodies.append(self._at.plans)
        try:
            with contextlib.ExitStack() as guards, contextlib.suppress(Unreachable):
                if watched is not None and watched is not outside.watched:
                    guards.enter_context(self._places.guarding_large_arrays(watched, outside.watched))
                yield self._at.block
        finally:
            if watched is not outside.watched:
                self.pipe = pipe
            self._at = outside

    def function(self, body: Body, extents: Any = None, launch_bound: int = USUAL_LAUNCH_BOUND) -> None:
        model = Model.REGISTERS if extents is None else Model.THREADS
        require_product(self.setup.chip, f"{model.value}s", [ASCEND_950])
        if self.function_body is not None:
            if extents is not None or self.function_body.model is Model.THREADS:
                raise ContractError(f"A {model.value} cannot be started from a {self.function_body.model.value}.")
            return body()
        site, scope, stopped, outside = self.site(), self._new_scope(), Var(int1, self._at.scope), self._end
        node = ir.Function([], site, None if extents is None else Var(int32, scope))
        within = self.function_body = FunctionBody(node, self._at.block, extents, launch_bound)
        self._loopless |= {scope} if self._at.scope in self._loopless else set()
        self._end, self._on_stop, ends = ir.Label(ends_core=True), [(stopped, True)], False
        try:
            with self._inside(self._plan(), scope, self._at.watched) as node.body:
                body()
                ends = True
        finally:
            end, self._end, self._on_stop, self.function_body = self._end, outside, [], None
        self._end_scope(scope)
        within.count_threads()
        self.emit(node)
        if any(isinstance(own, ir.Exit) and own.label is end for own in ir.walk(node.body)):
            node.body = [ir.Move([(stopped, False)], site), ir.Region(end, node.body, site)]
            self.emit(ir.If(stopped, [ir.Exit(outside, [], None, site)], [], site))
        if not ends and extents is None:
            self.stop()
        return None

    def _new_scope(self) -> ir.Scope:
        return ir.Scope()

    def _end_scope(self, scope: ir.Scope) -> None:
        scope.open = False

    def _plan(self) -> Plan:
        self._at.plans.append(Plan())
        return self._at.plans[-1]

    def here(self, make: Callable[[], Any]) -> Any:
        plan = self._plan()
        plan.made = make()
        return plan.made

    def _meet(self, plan: Plan, before: Snapshot, edges: list[Edge], *, on_constexpr: bool) -> None:
        if not edges:
            raise Unreachable
        site = self.site()
        plan.carried = self._places.meet(before, edges, Merger(self._at.scope, on_constexpr=on_constexpr), site)
        for edge in edges:
            self._late.note_edge(edge, site)

    def branch(self, condition: Var, roots: Roots, then: Body, otherwise: Body, *, on_constexpr: bool) -> None:
        require_in_scope(condition)
        self._guesses.note_branch(condition)
        plan, before, edges, blocks = self._plan(), Snapshot(roots), [], []
        for arm in (then, otherwise):
            with self._inside(plan, self._at.scope, before, on_constexpr) as block:
                arm()
                self.check_mutations()
                edges.append(Edge(Snapshot(roots, before), [], []))
                self.emit(ir.Move(edges[-1].moves, self.site()))
            blocks.append(block)
            self._places.restore(before)
        self.emit(ir.If(condition, blocks[0], blocks[1], self.site()))
        self._meet(plan, before, edges, on_constexpr=on_constexpr)

    def region(self, target: Target, roots: Roots, body: Body) -> None:
        plan, region = self._plan(), _OpenRegion(target, roots, Snapshot(roots), len(self._at.on_constexpr))
        self._regions.append(region)
        with self._inside(plan, self._at.scope, self._at.watched) as block:
            body()
            self.emit(ir.Move(region.arrive(), self.site()))
        self._regions.pop()
        self.emit(ir.Region(region.label, block, self.site()))
        self._meet(plan, region.before, region.edges, on_constexpr=region.on_constexpr)

    def leave(self, target: Target, unless: Var | None = None) -> None:
        require_in_scope(unless)
        self.check_mutations()
        region = next(region for region in reversed(self._regions) if region.target == target)
        region.on_constexpr &= unless is None and all(self._at.on_constexpr[region.depth :])
        self.emit(ir.Exit(region.label, region.arrive(), unless, self.site()))
        if unless is None:
            raise Unreachable

    def stop(self) -> NoReturn:
        self.emit(ir.Exit(self._end, [*self._on_stop], None, self.site()))
        raise Unreachable

    def refuse(self, error: Exception) -> None:
        if self._at.scope in self._loopless:
            raise error
        # The answer may rest on a literal that the loop turns out to carry. Then its body is staged again.
        self._refusals.append(error)
        raise Unreachable

    def is_conditional(self) -> bool:
        return self._at.watched is not None or any(region.edges for region in self._regions)

    def if_it_counts(self, value: Var, check: Body) -> None:
        block, start = self._at.block, len(self._at.block)
        check()
        self._late.note_tentative(block[start:], value)

    def repeat(self, roots: Roots, body: Body, *, counted: bool) -> None:
        plan, entry, scope, site = self._plan(), Snapshot(roots), ir.Scope(), self.site()
        head, start = LoopHead(self._places, entry, Merger(scope), site), self._checkpoint()
        guess = self._widen_index(head, roots[-1]) if counted else None
        while True:
            head.enter()
            back, watched = None, Snapshot(roots, entry)
            try:
                with self._inside(plan, scope, watched, False) as block:
                    body()
                    self.check_mutations()
                    back = Snapshot(roots, entry)
                if guess is None if back is None else not head.widen(back):
                    break
                is_wrong = guess is not None and (back is None or self._guesses.is_tested(guess))
            except Exception as error:
                if is_wrong := guess is not None and not self._places.has_refused and not self._size.excess:
                    self._places.check(watched)
                # A sum that starts as 0 is still that literal the first time that the body is staged.
                elif not isinstance(error, ZeroDivisionError) or not head.widen_zeros():
                    raise
            head, guess = LoopHead(self._places, entry, Merger(scope), site) if is_wrong else head, None
            plan.bodies.clear()
            self._return_to(start)
        if back is not None:
            block.append(self._move_along(head.edge(back), site))
            plan.steering = None if counted else ir.steering_moves(block)
            if plan.steering is not None:
                self._check_progress(block, plan.steering, scope, site)
        scope.open, plan.carried = False, head.carried()
        self.emit(self._move_along(head.edge(entry), site))
        self.emit(ir.Loop(block, site, self._regions[-1].label if counted else None))
        raise Unreachable

    def _widen_index(self, head: LoopHead, counter: Counter) -> Var | None:
        """Returns the index if that is a guess."""
        if not counter.may_repeat:
            return None
        index = head.widen_index(counter)
        if not is_constant(counter.index):
            self._guesses.follow(index, [value_of(counter.index)])
            return None
        self._guesses.add(index)
        return index

    def _checkpoint(self) -> _Checkpoint:
        exits = [len(region.edges) for region in self._regions]
        return _Checkpoint(exits, len(self._refusals), dataclasses.replace(self._size), self._trials.checkpoint())

    def _return_to(self, checkpoint: _Checkpoint) -> None:
        """Forgets a pass over a loop. The next makes its own buffers, and the run would carry these for nothing."""
        del self._regions[len(checkpoint.exits) :], self._refusals[checkpoint.refusals :]
        for region, count in zip(self._regions, checkpoint.exits, strict=True):
            del region.edges[count:]
        self._size = dataclasses.replace(checkpoint.size)
        self._trials.return_to(checkpoint.trials)

    def _move_along(self, edge: Edge, site: Site) -> ir.Move:
        self._late.note_edge(edge, site)
        return ir.Move(edge.moves, site)

    def _check_progress(self, block: ir.Block, steering: ir.Moves, scope: ir.Scope, site: Site) -> None:
        """Finds at once the endless loop that a step of zero makes, which the budget would take long to."""
        stalled = Var(int1, scope)
        compare = ir.Compute(stalled, AllEqual(tuple(var.dtype for var, _ in steering)), sum(steering, ()), site)
        block[-1:-1] = compare, ir.Call(check_progress, *check_progress.bind((stalled,), {}), None, site)

    def check_mutations(self) -> None:
        if self._at.watched is not None:
            self._places.check(self._at.watched)

    def check_run_time(self, what: str, remedy: str, of: Any = None) -> None:
        if self._at.watched is not None and (of is None or of in self._at.watched):
            raise ContractError(f"{what} cannot depend on a run-time branch or loop. {remedy}")

    def check_outside_loops(self, what: str, remedy: str) -> None:
        if self._at.scope not in self._loopless:
            raise ContractError(f"{what} cannot be in a run-time loop. {remedy}")

    def looked_at(self, look: Look) -> None:
        self.usage.looks = max(self.usage.looks, look)

    def builtin(self, function: Any) -> Any:
        self.usage.talks = True
        if self._quiet:
            return lambda *args, **kwargs: None
        return self._print if function is print else function

    @stands_in_for_python
    def _print(self, *args: Any, **kwargs: Any) -> None:
        """Within run-time control flow a line may be staged several times, so only its last text is printed."""
        if self._at.watched is None or "file" in kwargs:
            print(*args, **kwargs)
        else:
            print(*args, **kwargs, file=(text := io.StringIO()))
            self._printed[self.site()] = text.getvalue()
