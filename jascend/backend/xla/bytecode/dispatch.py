"""The loop that runs bytecode on one core. Each kind is traced once."""

import dataclasses
import functools
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.backend.xla.bytecode import code
from jascend.backend.xla.bytecode.code import Bytecode, ScalarKind
from jascend.backend.xla.bytecode.families import Family
from jascend.backend.xla.bytecode.handover import Handover
from jascend.backend.xla.bytecode.words import packed, unpacked, words_of
from jascend.backend.xla.tracer import Interpreter, Mode, Values
from jascend.diagnostics.site_tables import Siblings, TracedSite
from jascend.engine import loops, native
from jascend.engine.varying import on_mesh
from jascend.engine.windows import row_of, with_row
from jascend.ir import program as ir
from jascend.machine.reporting import flush
from jascend.machine.state import State
from jascend.numerics import alu
from jascend.support.folding import Bool, Int, both, negate, select
from jascend.target.dtypes import DataType
from jascend.timing.pipelines import keep_in_range

ENDED = -1
"""The address of a core that has come to the end."""


class Frame(NamedTuple):
    address: Int
    registers: Any


def _computed(kind: ScalarKind, words: Any) -> Any:
    operands = (unpacked(words[n], own) if isinstance(own, DataType) else own for n, own in enumerate(kind.operands))
    dtype = kind.operation.result_type
    return jnp.asarray(packed(alu.convert(kind.operation(*operands), dtype), dtype))


def _stored(registers: Any, first: Int, words: Any) -> Any:
    return lax.dynamic_update_slice_in_dim(on_mesh(registers), on_mesh(words), first, 0, allow_negative_indices=False)


class _Dispatcher:
    def __init__(self, mode: Mode, program: Bytecode) -> None:
        self._mode, self._set, self._steps = mode, program.instruction_set, program.tables.steps

    def _if_in_step(self, runs: Bool, value: Any, otherwise: Any) -> Any:
        """In lockstep a loop takes trips for the sake of other rows."""
        return select(runs, value, otherwise) if self._mode.lockstep else value

    def _operands(self, step: Any, registers: Any, count: int) -> Any:
        return jax.vmap(functools.partial(row_of, registers))(step[code.OPERANDS : code.OPERANDS + count])

    def _scalar_steps(self, active: Bool, frame: Frame) -> tuple[Frame, Bool]:
        """Up to the next call. Also returns whether a loop has gone round."""
        operations: list[Any] = [
            lambda words: words[0],
            *(functools.partial(_computed, own) for own in self._set.scalars),
        ]

        def is_scalar(address: Int) -> Bool:
            return both(active, row_of(self._steps, address)[code.OPCODE] >= code.COPY)

        def take(carry: tuple[Bool, Frame, Bool]) -> tuple[Bool, Frame, Bool]:
            runs, (address, registers), has_looped = carry
            step = row_of(self._steps, address)
            words = self._operands(step, registers, self._set.most_scalar_operands)
            result = lax.switch(step[code.OPCODE], operations, words)
            registers = with_row(registers, self._if_in_step(runs, step[code.RESULT], code.UNUSED), result)
            target = select(result[0] != 0, step[code.IF_TRUE], step[code.IF_FALSE])
            has_looped |= self._if_in_step(runs, target <= address, False)
            address = self._if_in_step(runs, target, address)
            return is_scalar(address), Frame(address, registers), has_looped

        return loops.loop(lambda carry: carry[0], take, (is_scalar(frame.address), frame, False))[1:]

    def _issue(self, state: State, family: Family, which: Int, step: Any, words: Any) -> tuple[State, list[Int]]:
        kind, stamped = family.kinds[0], self._set.stamped
        if isinstance(node := kind.node, ir.Call):
            stamped_as = {own: step[place] for place, own in enumerate(stamped, len(step) - len(stamped))}
            names = tuple(own.name for own in family.kinds)
            siblings = Siblings(names, family.computes, which) if len(names) > 1 else None
            node = dataclasses.replace(node, site=TracedSite(step[code.SITE], stamped_as, node.site.line, siblings))
        operands = {var: unpacked(words[place], var.dtype) for place, var in enumerate(kind.operands)}
        core = Interpreter(self._mode, state, kind.known | operands)
        core.run([node], state.active)
        results = (words_of(alu.convert(core.values[var], var.dtype), var.dtype) for var in kind.results)
        return core.state, [word for result in results for word in result]

    def _families_in_a_group(self) -> int:
        """Where each operation is a task, even a loop with no trips takes time, so a group is chosen first."""
        is_native = native.is_used() and not self._mode.lockstep
        return 1 if is_native else max(math.isqrt(len(self._set.families)), 1)

    def _call(self, state: State, step: Any, registers: Any) -> tuple[State, Any]:
        active, words = state.active, self._operands(step, registers, self._set.most_operands)
        handover, meant = Handover(len(self._set.kinds), self._set.most_results), code.opcode_of_kind(step[code.OPCODE])

        def issue(families: Sequence[Family], first: int, carry: tuple[State, Any]) -> tuple[State, Any]:
            state, vector = carry
            runs = self._if_in_step(state.active, True, False)
            if len(families) > 1:
                return choose(families, first, runs, carry, 1)
            state, results = self._issue(state.replace(active=runs), families[0], meant - first, step, words)
            kinds = slice(first, first + len(families[0].kinds))
            return handover.filled(vector, state.replace(active=False), kinds, results, runs)

        def choose(families: Sequence[Family], first: int, runs: Bool, carry: Any, at_once: int) -> tuple[State, Any]:
            """A `switch` would copy the memories, so each choice is a loop that takes no trip unless it is meant."""
            for start in range(0, len(families), at_once):
                group = families[start : start + at_once]
                end = first + sum(len(family.kinds) for family in group)
                carry = carry[0].replace(active=both(runs, meant >= first, meant < end)), carry[1]
                carry, first = loops.loop(lambda own: own[0].active, functools.partial(issue, group, first), carry), end
            return carry

        # Writing the registers must depend on having read them, or XLA would copy them.
        carry, families = (state, handover.blank(words[0, 0])), self._set.families
        state, vector = choose(families, 0, active, carry, self._families_in_a_group())
        first = self._if_in_step(active, step[code.RESULT], code.UNUSED)
        return handover.entered(state, vector, meant, step[code.SITE]), _stored(
            registers, first, handover.results(vector)
        )

    def trip(self, carry: tuple[State, Frame]) -> tuple[State, Frame]:
        state, before = carry
        active = self._if_in_step(state.active, True, False)
        frame, has_looped = self._scalar_steps(active, before)
        state, step = keep_in_range(state.replace(active=has_looped)), row_of(self._steps, frame.address)
        state, registers = self._call(state.replace(active=active), step, frame.registers)
        ends = step[code.OPCODE] == code.END
        address = self._if_in_step(active, select(ends, ENDED, frame.address + 1), before.address)
        goes_on = both(active, ~ends, negate(state.halted), state.core.is_running)
        return state.replace(active=goes_on), Frame(address, registers)


def run(mode: Mode, state: State, program: Bytecode, inputs: Values, frame: Frame) -> tuple[State, Frame]:
    """Where the state is active, until the core ends or waits for others. It stays active unless the launch halts."""
    variables, instruction_set = (program.core_index, program.core_count, *program.inputs), program.instruction_set
    given = jnp.stack([packed(inputs[var], var.dtype) for var in variables])
    frame = frame._replace(registers=_stored(frame.registers, np.int32(instruction_set.most_results), given))
    start = flush(state).replace(active=both(state.active, frame.address != ENDED, state.core.is_running))
    after, frame = loops.loop(lambda own: own[0].active, _Dispatcher(mode, program).trip, (start, frame), is_long=True)
    return after.replace(active=both(state.active, negate(after.halted))), frame


def first_frame(program: Bytecode) -> Frame:
    return Frame(0, program.tables.registers)
