"""A launch as one JAX operation, with a fast form and a differentiable one."""

import dataclasses
import functools
import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from jascend.backend.initial_state import (
    absent_memories,
    fresh_registers,
    given_shadows,
    global_shadows,
    local_memories,
    local_shadows,
)
from jascend.backend.lifecycle import MOST_BLOCKS, begin_launch
from jascend.backend.programs import Programs
from jascend.backend.verdict import Verdict, blank_verdict, contents, judge
from jascend.backend.xla.barriers import Side, run_together
from jascend.backend.xla.bytecode.launch import by_kind
from jascend.backend.xla.compile_time import announce
from jascend.backend.xla.cores import run_in_turn
from jascend.backend.xla.memory_limit import check_memory
from jascend.backend.xla.scalar_bits import following_bits
from jascend.backend.xla.tracer import Mode
from jascend.backend.xla.trip_bounds import Bounds, find_bounds, find_bounds_of_rows, is_steered_by_unknown
from jascend.diagnostics.ledger import Ledger
from jascend.engine import dual, tangents
from jascend.machine.arrays import Argument, Patchy, values_of
from jascend.machine.memory import Memory
from jascend.machine.registers import Core
from jascend.machine.reporting import flush
from jascend.machine.state import Setup, State
from jascend.machine.tangent_memory import Form, TangentLayout
from jascend.machine.tensor import LARGEST_ARGUMENT
from jascend.numerics import alu
from jascend.numerics.wide import Wide
from jascend.support.errors import ContractError
from jascend.support.folding import Bool, Int
from jascend.support.records import flatten


class Facts(NamedTuple):
    """What is known when the launch is called, which is before any transformation hides it. None is traced."""

    numbers: tuple[tuple[Any, ...], ...]
    """For each program."""
    cores: int | None
    max_trips: int | None


def moved_memories(programs: Programs, returned: Sequence[Argument]) -> set[str]:
    """Data that reaches no output and steers nothing is not moved."""
    return programs.usage.feeding(argument.memory for argument in returned)


def _forms(programs: Programs) -> list[Form]:
    """Those that a float can take on the way to a change of its sign. Only a kernel that may use one pays for it."""
    calls = {name for program in programs.each for name in program.calls}
    makers = {Form.INVERTED: {"bitwise_not"} <= calls, Form.DOUBLED: {"shift_left", "shift_right"} <= calls}
    return [form for form, is_made in makers.items() if is_made]


def _legal(cores: int | None) -> int | None:
    return cores if cores is None or 0 <= cores <= MOST_BLOCKS else 0


def _any(flags: Any) -> bool:
    return any(jax.tree.leaves(flags))


@dataclasses.dataclass(frozen=True)
class Launch(dual.LongForms):
    programs: Programs
    setup: Setup
    loaded: tuple[Argument, ...]
    returned: tuple[Argument, ...]
    operand_shape: Any

    def results(self) -> tuple[list[Any], Verdict]:
        def like(argument: Argument) -> Any:
            array = jax.ShapeDtypeStruct(argument.shape, np.uint32 if argument.paired else argument.dtype.numpy)
            if argument.is_patchy:
                return Patchy(array, array)
            return Wide(array, array, argument.dtype.numpy) if argument.paired else array

        return list(map(like, self.returned)), blank_verdict(self.setup)

    def result_types(self) -> Sequence[Any]:
        return jax.tree.leaves(self.results())

    def primal(self, token: Int, *operands: Any, lockstep: bool) -> Sequence[Any]:
        if (general := self.generalized()) is not None:
            return general[0].primal(token, *operands, *general[1], lockstep=lockstep)
        return self.run(Mode(lockstep), token, *operands)

    def generalized(self) -> tuple[Any, Sequence[Any]] | None:
        return by_kind(self)

    def differentiable(self, facts: Facts) -> Callable[..., Sequence[Any]]:
        return self.differentiable_at(facts, None, 1)[0]

    def differentiable_at(
        self, facts: Facts, scalars: Sequence[Any] | None, rows: int
    ) -> tuple[Callable[..., Sequence[Any]], Callable[[int], None] | None]:
        programs, layout = self.programs, self.layout()
        if layout is not None:
            programs = dataclasses.replace(programs, each=tuple(following_bits(own, layout) for own in programs.each))
        each, cores = [], _legal(facts.cores)
        pairs = list(zip(programs.each, facts.numbers, strict=True))
        is_exact = cores is not None and not any(itertools.starmap(is_steered_by_unknown, pairs))
        for side, ((program, numbers), setup) in enumerate(zip(pairs, programs.setups(self.setup), strict=True)):
            if is_exact or scalars is None:
                each.append(find_bounds(program, numbers, cores, setup, facts.max_trips))
            else:
                own = self.rows(side, scalars)
                each.append(find_bounds_of_rows(program, (numbers, cores), own, setup, facts.max_trips))
        bounds = Bounds.of_all(each)
        form = _differentiable_form(dataclasses.replace(self, programs=programs), bounds)
        is_checked = bounds.guessed or not is_exact
        return form, functools.partial(check_memory, bounds, rows, programs.each[0].site) if is_checked else None

    def differentiable_results(self) -> list[int]:
        outputs = jax.tree.leaves(self.results()[0])
        return [number for number, like in enumerate(outputs) if jnp.issubdtype(like.dtype, jnp.floating)]

    def rows(self, side: int, scalars: Sequence[Any]) -> Iterator[tuple[tuple[Any, ...], int | None]]:
        """The inputs of one program, and the number of blocks, in each row of the batch."""
        cores, numbers, _ = self.operand_shape.unflatten(scalars)
        columns, inputs = list(map(np.asarray, numbers[side])), self.programs.each[side].inputs
        for row, blocks in enumerate(cores.tolist()):
            own = (alu.convert(column[row], var.dtype) for column, var in zip(columns, inputs, strict=True))
            yield tuple(own), _legal(blocks)

    def layout(self) -> TangentLayout | None:
        types = [*self.programs.usage.dtypes, *(argument.dtype for argument in (*self.loaded, *self.returned))]
        return TangentLayout.of(types, _forms(self.programs))

    def pruned(self, used: Sequence[bool]) -> tuple["Launch", Sequence[bool]]:
        outputs, verdict = flatten(self.results())[1].unflatten(used)
        is_timed = verdict.times is not None and (_any(verdict.times) or self.programs.read_clock)
        changes: Any = {} if is_timed else {"timing": None, "events": 0}
        sanitize = self.setup.sanitize and _any((verdict.ok, verdict.ledger))
        setup = dataclasses.replace(self.setup, sanitize=sanitize, **changes)
        returned = tuple(itertools.compress(self.returned, map(_any, outputs)))
        remaining = [_any(part) for part in outputs for _ in jax.tree.leaves(part)]
        remaining += [True] * len(jax.tree.leaves(verdict._replace(times=None)))
        remaining += [is_timed] * len(jax.tree.leaves(verdict.times))
        return dataclasses.replace(self, setup=setup, returned=returned), remaining

    def run(self, mode: Mode, token: Int, *operands: Any) -> Sequence[Any]:
        for argument in self.setup.vast:
            raise ContractError(
                f"{argument.name} has {argument.size:,} bytes, and only the host tier takes more than "
                f'{LARGEST_ARGUMENT:,}. Call the kernel outside jit, and without tier="compiled".'
            )
        announce(self.programs, self.setup, is_derivative=mode.bounds is not None)
        return [jnp.asarray(leaf) for leaf in jax.tree.leaves(self.run_to_end(mode, token, *operands))]

    def run_to_end(self, mode: Mode, token: Int, *operands: Any) -> tuple[list[Any], Verdict]:
        programs, (cores, numbers, arrays) = self.programs, self.operand_shape.unflatten(operands)
        layout = self.layout() if mode.bounds else None
        moved, given = moved_memories(programs, self.returned), dict(zip(self.loaded, arrays, strict=True))
        memories = {a.memory: Memory.holding(values_of(held), layout) for a, held in given.items() if a.memory in moved}
        memories |= {name: own for name, own in absent_memories(self.setup, layout).items() if name in moved}
        residents = programs.residents(self.setup, mode.bounds.cores if mode.bounds else None)
        setups = programs.setups(dataclasses.replace(self.setup, alone=not mode.lockstep))
        sides, shadows = [], global_shadows(programs, setups[0], residents)
        shadows |= {column: Memory.holding(array, None) for column, array in given_shadows(given).items()}
        for program, setup, own in zip(programs.each, setups, numbers, strict=True):
            inputs = dict(zip(program.inputs, own, strict=True)) | {program.core_count: cores}
            sides.append(Side(program, setup, inputs, fresh_registers(program, setup, residents)))
            slots = residents.blocks * setup.per_block if residents else 1
            memories |= {
                name: own for name, own in local_memories(program, setup, slots, layout).items() if name in moved
            }
            shadows |= local_shadows(program, setup, slots)

        first = sides[0]
        state = begin_launch(
            State(
                first.setup,
                memories,
                Core(),
                Ledger.empty(),
                token,
                cores,
                shadows=shadows,
                tally=first.setup.fresh_tally(),
            ),
            first.program,
        )
        if residents:
            state = run_together(mode, state, sides, residents)
        else:
            state = run_in_turn(mode, state, first.program, first.inputs, first.registers)
        outputs = [contents(state, argument) for argument in self.returned]
        if mode.bounds:
            outputs = _void_derivatives(outputs, state.halted, operands)
        return outputs, judge(flush(state))


@functools.lru_cache(maxsize=256)
def _differentiable_form(launch: Launch, bounds: Bounds) -> Callable[..., Sequence[Any]]:
    return functools.partial(launch.run, Mode(lockstep=True, bounds=bounds))


def _void_derivatives(outputs: Any, stopped: Bool, operands: Sequence[Any]) -> Any:
    """A run that was stopped computes another function, so all its derivatives, of every order, become NaN."""
    total = sum(jnp.sum(operand, dtype=np.float32) for operand in operands if alu.is_float_array(operand))
    poison = jnp.exp(jnp.where(stopped, np.float32(np.nan), np.float32(0)) * jnp.where(stopped, total, 0))

    def void(output: Any) -> Any:
        if not alu.is_float_array(output):
            return output
        return tangents.attach(output, output + jnp.where(stopped, poison.astype(output.dtype), jnp.zeros_like(output)))

    return jax.tree.map(void, outputs)
