"""A program as a list of steps with jumps, so that a core can stop at a barrier and go on from there."""

import contextlib
from collections.abc import Callable, Sequence
from typing import Any

from jascend.backend.host import jobs
from jascend.backend.host.calls import CallSite, Halted, Recordings
from jascend.backend.host.core import RunningCore, settled
from jascend.backend.host.functions import HostEngine, run_on_host
from jascend.backend.lifecycle import end_core
from jascend.ir import program as ir
from jascend.ir.functions import facts_of
from jascend.ir.program import Program, Var
from jascend.isa import control, quoting
from jascend.machine.reporting import flush
from jascend.machine.state import Setup, State
from jascend.numerics import alu
from jascend.timing import pipelines

Step = Callable[[Any, list[Any]], int | None]
"""Takes the core and its values. Returns the place of the next step if it jumps, or that inverted if the core stops."""
_STEPS_BETWEEN_LOOKS = 200


class _InterpretedCore(RunningCore):
    def __init__(self, state: State, look: Callable[[], None]) -> None:
        super().__init__(state)
        self._look = look
        self.look()

    def look(self) -> None:
        self.next_look = self.steps + _STEPS_BETWEEN_LOOKS
        self._look()


class Code:
    """The steps of one program. Its cores share them, and so do later launches on the same thread."""

    host: Any = jobs
    """See `Setup.host`."""
    engine = HostEngine

    def __init__(self, program: Program, setup: Setup) -> None:
        self.program, self._setup, self._recordings = program, setup, Recordings(setup)
        self.steps: list[Any] = []
        self._engine = self.engine()
        self._blank: list[Any] = []
        self._places: dict[Var, int] = {}
        self._ends: dict[ir.Label, list[int]] = {}
        self._inputs = list(map(self._place_of, (program.core_index, program.core_count, *program.inputs)))
        self._block(program.body)
        self.steps.append(lambda core, values: ~len(self.steps))

    def fresh_values(self, index: int, cores: int, numbers: Sequence[Any]) -> list[Any]:
        values = self._blank.copy()
        for place, number in zip(self._inputs, (index, cores, *numbers), strict=True):
            values[place] = number
        return values

    def _place_of(self, operand: Any) -> int:
        is_variable = isinstance(operand, Var)
        if is_variable and operand in self._places:
            return self._places[operand]
        self._blank.append(alu.convert(0, operand.dtype) if is_variable else operand)
        if is_variable:
            self._places[operand] = len(self._blank) - 1
        return len(self._blank) - 1

    def _block(self, block: ir.Block) -> None:
        for node in block:
            match node:
                case ir.Compute():
                    self.steps.append(self._compute(node))
                case ir.Call():
                    self.steps.append(self._call(node))
                case ir.Move():
                    self.steps += [self._move(node.moves)] if node.moves else []
                case ir.Exit():
                    self.steps.append(self._exit(node))
                case ir.If():
                    self._branch(node)
                case ir.Region():
                    self._ends[node.label] = end = []
                    self._block(node.body)
                    end.append(len(self.steps))
                case ir.Loop():
                    head = len(self.steps)
                    self._block(node.body)
                    self.steps.append(self._back_edge(head))
                case ir.Function():
                    self.steps.append(self._function(node))

    def _function(self, node: ir.Function) -> Step:
        places = {var: self._place_of(var) for var in (*facts_of(node).captured, *node.results)}

        def function(core: _InterpretedCore, values: list[Any]) -> None:
            def read(operand: Any) -> Any:
                return values[places[operand]] if type(operand) is Var else operand

            state, results = run_on_host(core.state, node, read, self._engine, core.look)
            core.adopt(state)
            if state.halted:
                raise Halted
            for var, value in results.items():
                values[places[var]] = settled(value)

        return function

    def _compute(self, node: ir.Compute) -> Step:
        function, result, places = (
            node.operation.on_host(),
            self._place_of(node.result),
            list(map(self._place_of, node.operands)),
        )
        if len(places) == 2 and not node.result.dtype.is_float():
            first, second = places

            def of_two(core: Any, values: list[Any]) -> None:
                value = function(values[first], values[second])
                values[result] = value if isinstance(value, int) else settled(value)

            return of_two

        def of_any(core: Any, values: list[Any]) -> None:
            values[result] = settled(function(*[values[place] for place in places]))

        return of_any

    def _call(self, node: ir.Call) -> Step:
        site, after = CallSite(node, self._recordings, self._place_of), len(self.steps) + 1
        if node.instruction.is_barrier:

            def request(core: Any, values: list[Any]) -> int:
                site.issue(core, values)
                return ~after

            return request
        if node.instruction in (*quoting.REPORTS, control.check_progress):
            broken = self._place_of(node.operands.get("broken", node.operands.get("stalled")))
            return lambda core, values: site.issue(core, values) if values[broken] else None
        if node.instruction is control.end_trip:
            limit = self._setup.max_steps

            def end_trip(core: Any, values: list[Any]) -> None:
                if core.steps < limit:
                    core.steps += 1
                else:
                    site.issue(core, values)

            return end_trip
        return site.run

    def _move(self, moves: ir.Moves) -> Step:
        def source(var: Var, operand: Any) -> tuple[int, Any]:
            if not isinstance(operand, Var):
                return self._place_of(settled(alu.convert(operand, var.dtype))), None
            return self._place_of(operand), None if operand.dtype == var.dtype else var.dtype

        targets, sources = [self._place_of(var) for var, _ in moves], [source(*move) for move in moves]

        def move(core: Any, values: list[Any]) -> None:
            moved = [values[place] if dtype is None else alu.convert(values[place], dtype) for place, dtype in sources]
            for place, value in zip(targets, moved, strict=False):
                values[place] = value

        return move

    def _exit(self, node: ir.Exit) -> Step:
        move, end = self._move(node.moves), self._ends[node.label]
        stays = self._place_of(False if node.unless is None else node.unless)
        return lambda core, values: None if values[stays] else move(core, values) or end[0]

    def _branch(self, node: ir.If) -> None:
        condition, test = self._place_of(node.condition), len(self.steps)
        self.steps.append(None)
        self._block(node.then)
        self.steps.append(None)
        otherwise = len(self.steps)
        self._block(node.otherwise)
        end = len(self.steps)
        self.steps[test] = lambda core, values: None if values[condition] else otherwise
        self.steps[otherwise - 1] = lambda core, values: end

    def _back_edge(self, head: int) -> Step:
        timing = self._setup.timing

        def go_back(core: _InterpretedCore, values: list[Any]) -> int:
            if timing is not None and pipelines.may_be_far(core.timer, core.steps, timing.issue):
                core.apply(pipelines.keep_in_range)
            if core.steps >= core.next_look:
                core.look()
            return head

        return go_back


class Interpreter:
    """The `Runner` of one core. It calls `look` now and then, which may raise to end the launch."""

    def __init__(self, code: Code, values: list[Any], look: Callable[[], None]) -> None:
        self._code, self._values, self._look, self._place = code, values, look, 0

    def run(self, state: State) -> State:
        state = self.advance(state)
        return flush(end_core(state, self._code.program)) if self._place == len(self._code.steps) else state

    def advance(self, state: State) -> State:
        """Up to the next barrier, or to the end."""
        core, steps, values, place = _InterpretedCore(state, self._look), self._code.steps, self._values, self._place
        with contextlib.suppress(Halted):
            while place >= 0:
                jump = steps[place](core, values)
                place = place + 1 if jump is None else jump
            self._place = ~place
        return core.state

    def cancel(self) -> None:
        """It holds nothing that would need that."""
