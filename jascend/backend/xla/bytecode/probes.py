"""Asking an instruction's form what it makes of its operands, by tracing it with no sanitizer."""

import dataclasses
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

import jax
import numpy as np

from jascend.backend.initial_state import fresh_registers, local_memories
from jascend.backend.waves import Residents
from jascend.backend.xla.bytecode.identity import identity
from jascend.backend.xla.tracer import Interpreter, Mode, Values, zero
from jascend.diagnostics.ledger import Ledger
from jascend.diagnostics.site_tables import Siblings, TracedSite
from jascend.ir import program as ir
from jascend.ir.usage import Usage
from jascend.machine.access import Job
from jascend.machine.memory import Memory
from jascend.machine.reporting import take_entries
from jascend.machine.state import Setup, State
from jascend.support.folding import known
from jascend.support.records import flatten
from jascend.support.unknown import Deferred
from jascend.target import dtypes
from jascend.target.dtypes import DataType


class _Watched(Deferred):
    """A number that can only be converted, and notes to what."""

    def __init__(self, number: Any) -> None:
        super().__init__(0, None)
        self._number, self.types = number, set[Any]()

    def converted(self, dtype: Any, convert: Callable[[Any], Any]) -> Any:
        self.types.add(dtype)
        return convert(self._number)


class _Outcome(NamedTuple):
    known_results: dict[int, Any]
    """By their places among the results."""
    adds_registers: bool


class Probes:
    """Every register and every variable is traced, so an answer holds wherever the call stands."""

    def __init__(self, program: ir.Program, setup: Setup, residents: Residents | None) -> None:
        self._program, self._setup, self._residents = program, setup, residents
        self._timed = dataclasses.replace(setup, sanitize=False, events=0, silenced=frozenset())
        self._bare = dataclasses.replace(self._timed, timing=None)
        self._known_results: dict[Hashable, dict[int, Any]] = {}

    def _jaxpr(
        self, call: ir.Call, setup: Setup, then: Callable[[State, Interpreter], Any], *, moves_data: bool = False
    ) -> Any:
        """It returns what `then` makes of the state before the call and the core after it."""
        registers, variables = fresh_registers(self._program, setup, self._residents), ir.variables(call.operands)

        def issue(state: State, values: list[Any]) -> Any:
            if moves_data:
                arguments = {own.memory: Memory.local(own.size + 3 & -4, 4, None) for own in setup.arguments}
                state = state.replace(memories=arguments | local_memories(self._program, setup, 1, None))
            core = Interpreter(Mode(lockstep=False), state, dict(zip(variables, values, strict=True)))
            core.run([call], True)
            return then(state, core)

        state = State(setup, {}, registers, Ledger.empty(), tally=setup.fresh_tally())
        return jax.make_jaxpr(issue)(state, [jax.tree.map(np.asarray, zero(var)) for var in variables])

    def _traced(self, call: ir.Call, setup: Setup | None = None, *, moves_data: bool = False) -> _Outcome:
        found = []

        def note(before: State, core: Interpreter) -> None:
            results = enumerate(core.values[var] for var in ir.variables(call.result))
            has_grown = flatten(core.state.core)[1] != flatten(before.core)[1]
            found.append(_Outcome({place: own for place, own in results if known(own)}, has_grown))

        self._jaxpr(call, setup or self._bare, note, moves_data=moves_data)
        return found[0]

    def apart_from_arithmetic(self, call: ir.Call) -> tuple[Hashable, Any] | None:
        """For a call that is one lane-wise job: all that it does but for its name and its `compute`, and that."""
        jobs: list[Job] = []
        structures = []

        def effects(_: State, core: Interpreter) -> list[Any]:
            bare = [job.replace(description=job.description.replace(compute=None)) for job in jobs]
            state, entries = take_entries(core.state)
            leaves, structure = flatten((bare, entries, state.core, state.steps, state.halted))
            structures.append(structure)
            return leaves

        nameless = dataclasses.replace(call, site=TracedSite(1, {}, siblings=Siblings(("",), (), 0)))
        setup = dataclasses.replace(self._bare, spectator=lambda _, job: jobs.append(job))
        jaxpr = self._jaxpr(nameless, setup, effects)
        if len(jobs) != 1 or jobs[0].description.compute is None or jobs[0].description.routine is not None:
            return None
        constants = identity([call.operands, *map(np.asarray, jaxpr.consts)])
        return (str(jaxpr), constants, *structures), jobs[0].description.compute

    def known_results(self, call: ir.Call) -> Values:
        """Such as the offset of a queue's tensor, which is always 0."""
        results = ir.variables(call.result)
        unnamed = ir.substitute(call.operands, lambda x: ir.Var(x.dtype, x.scope) if type(x) is ir.Var else x)
        if (key := (call.instruction, call.form, identity(unnamed))) not in self._known_results:
            self._known_results[key] = self._traced(dataclasses.replace(call, operands=unnamed)).known_results
        return {results[place]: value for place, value in self._known_results[key].items()}

    def declares_buffer(self, call: ir.Call) -> bool:
        """Each line that does has a register of its own."""
        may = any(key.line == call.site.line for key in self._program.registers.plots)
        return may and self._traced(dataclasses.replace(call, site=call.site._replace(line=-1))).adds_registers

    def type_of_data(self, number: Any, with_operand: Callable[[Any], ir.Call]) -> DataType | None:
        """The type that a form converts a number to, if that is all it does with it."""
        try:
            self._traced(with_operand(watched := _Watched(number)))
        except Exception:
            return None
        return dtypes.from_numpy(*watched.types) if len(watched.types) == 1 else None

    def _usage(self, call: ir.Call) -> Usage | None:
        """None if it cannot be traced, or needs a register that the core lacks."""
        usage = Usage()
        setup = dataclasses.replace(
            self._timed, spectator=lambda _, job: usage.note(self._setup, job.description, call.site)
        )
        try:
            return None if self._traced(call, setup, moves_data=True).adds_registers else usage
        except Exception:
            return None

    def accepts(self, general: ir.Call, special: ir.Call) -> bool:
        """Whether a call may have variables where a special one has numbers. The launch must have all that it needs."""
        if (usage := self._usage(general)) is None:
            return False
        whole = self._program.usage
        return _covers(whole, usage) or _covers(Usage.of_all([whole, self._usage(special) or Usage()]), usage)


def _covers(whole: Usage, part: Usage) -> bool:
    return (
        part.touches.keys() <= whole.touches.keys()
        and part.steering_checks <= whole.steering_checks
        and all(own <= whole.types.get(memory, set()) for memory, own in part.types.items())
        and all(own <= whole.flows.get(memory, set()) for memory, own in part.flows.items())
    )
