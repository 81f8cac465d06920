"""A launch that runs its scalars first. If they prove that it is elementwise, its data is one array program."""

import dataclasses
import enum
import functools
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.backend.verdict import Verdict, contents, judge
from jascend.backend.xla.compile_time import announce
from jascend.backend.xla.launch import Facts, Launch
from jascend.backend.xla.scalar_bits import following_bits
from jascend.backend.xla.shortcuts import proof
from jascend.backend.xla.shortcuts.coverage import Combs
from jascend.backend.xla.shortcuts.formulas import Formula, applied
from jascend.backend.xla.shortcuts.scalar_run import fresh_state, run_scalars, runs_without_data
from jascend.backend.xla.shortcuts.survey import NotElementwise, Survey, survey
from jascend.backend.xla.tracer import Mode, Values
from jascend.engine import dual
from jascend.engine.loops import first_token, once
from jascend.engine.varying import vary_together
from jascend.ir import program as ir
from jascend.machine.memory import Memory
from jascend.machine.shadows import Use
from jascend.machine.state import State
from jascend.machine.tangent_memory import TangentLayout
from jascend.numerics import alu
from jascend.support.folding import Bool, Int, both, negate, typed, vector_of
from jascend.support.records import choose, flatten
from jascend.target.dtypes import DataType

SMALLEST_ARGUMENT = 1 << 18
"""In bytes. A CPU takes so few trips over less that they would not repay the longer compilation."""


class Way(enum.Enum):
    """`HOPEFUL` has no plain launch to fall back on. See `LongForms.attempts`."""

    EITHER, HOPEFUL, PLAIN = range(3)


@dataclasses.dataclass(frozen=True)
class QuickLaunch(Launch):
    """Its *spans* are two words for each memory that it writes: from and up to which element the formula holds."""

    way: Way = Way.EITHER

    @property
    def _written(self) -> list[str]:
        return sorted({use.memory for use in self.programs.usage.touches if use.use == Use.WRITE and not use.is_local})

    @property
    def _needs_proof(self) -> bool:
        return bool(self.returned) or self.setup.sanitize or self.way is Way.HOPEFUL

    @property
    def _takes_shortcut(self) -> bool:
        if self.way is not Way.EITHER:
            return self.way is Way.HOPEFUL
        if all(own.size < SMALLEST_ARGUMENT for own in self.setup.arguments) and jax.default_backend() == "cpu":
            return False
        return runs_without_data(self.programs, self.setup) and (not self._needs_proof or _read_types(self) is not None)

    def attempts(self) -> tuple["QuickLaunch", "QuickLaunch"] | None:
        if self.way is not Way.EITHER or not self._needs_proof or not self._takes_shortcut:
            return None
        return dataclasses.replace(self, way=Way.HOPEFUL), dataclasses.replace(self, way=Way.PLAIN)

    def generalized(self) -> tuple[Any, Sequence[Any]] | None:
        return None if self._takes_shortcut else super().generalized()

    def result_types(self) -> Sequence[Any]:
        extras = [jax.ShapeDtypeStruct((2 * len(self._written),), np.int32), np.True_]
        return [*super().result_types(), *extras * (self.way is Way.HOPEFUL)]

    def pruned(self, used: Sequence[bool]) -> tuple[Launch, Sequence[bool]]:
        if self.way is not Way.HOPEFUL:
            return super().pruned(used)
        forms, remaining = super().pruned(used[:-2])
        return forms, [*remaining, True, True]

    def primal(self, token: Int, *operands: Any, lockstep: bool) -> Sequence[Any]:
        if not self._takes_shortcut:
            return super().primal(token, *operands, lockstep=lockstep)
        announce(self.programs, self.setup, is_derivative=False)
        state, inputs = self.start(token, operands, lockstep=lockstep)
        found = survey(state, self.programs.each[0], inputs) if self.way is Way.HOPEFUL else None
        verdict, spans, holds = self._prove(
            run_scalars(state, self.programs.each[0], inputs, found, lockstep=lockstep), found
        )
        results: Any = [verdict]
        if found is not None:
            outputs = self.mapped(state, found.outputs, spans, operands, None)
            results = outputs, verdict, vector_of(*map(typed, spans)).astype(np.int32), typed(holds)
        return list(map(jnp.asarray, jax.tree.leaves(results)))

    def without_arrays(self) -> "QuickLaunch":
        return dataclasses.replace(self, returned=())

    def completion(self) -> "_Completion":
        return _Completion(self)

    def arrays_at(
        self, spans: Sequence[Int], operands: Sequence[Any], layout: TangentLayout | None = None
    ) -> list[Any]:
        """The first results of a launch whose proof has held, in plain JAX."""
        state, inputs = self.start(vary_together(first_token(), operands), operands)
        found = survey(state, self.programs.each[0], inputs)
        return jax.tree.leaves(self.mapped(state, found.outputs, spans, operands, layout))

    def start(self, token: Int, operands: Sequence[Any], *, lockstep: bool = False) -> tuple[State, Values]:
        (program,), (cores, (numbers,), _) = self.programs.each, self.operand_shape.unflatten(operands)
        state = fresh_state(self.programs, dataclasses.replace(self.setup, alone=not lockstep), token, cores)
        return state, dict(zip(program.inputs, numbers, strict=True)) | {program.core_count: cores}

    def _prove(self, state: State, found: Survey | None) -> tuple[Verdict, list[Int], Bool]:
        """Takes the state at the end."""
        # The proof looks at what the outputs are owed.
        verdict = judge(state.replace(setup=dataclasses.replace(state.setup, sanitize=False)))
        if found is None:
            return verdict, [], True
        combs = (state.notes.writes.get(name, Combs()) for name in self._written)
        spans = [end for own in combs for end in (own.low, own.high)]
        return verdict, spans, both(proof.has_held(state, found), negate(state.halted))

    def mapped(
        self,
        state: State,
        outputs: Mapping[str, Formula],
        spans: Sequence[Int],
        operands: Sequence[Any],
        layout: TangentLayout | None,
    ) -> list[Any]:
        arrays = zip(self.loaded, self.operand_shape.unflatten(operands)[2], strict=True)
        given, new = {argument.memory: Memory.holding(array, layout) for argument, array in arrays}, {}
        for name in sorted(outputs.keys() & {argument.memory for argument in self.returned}):
            place = 2 * self._written.index(name)
            new[name] = applied(outputs[name], name, spans[place], spans[place + 1], given, state.token)
        return [contents(state.replace(memories=given | new), argument) for argument in self.returned]

    def differentiable_at(
        self, facts: Facts, scalars: Sequence[Any] | None, rows: int
    ) -> tuple[Callable[..., Sequence[Any]], Callable[[int], None] | None]:
        """A derivative would have to keep room for both ways, so it takes the shortcut only if that is proven now."""
        # On a mesh, JAX lets nothing run while it traces.
        if jax.sharding.get_abstract_mesh().empty and _has_plain_derivative(self):
            each = [(facts.numbers[0], facts.cores)] if scalars is None else self.rows(0, scalars)
            distinct = {(_without_data(self.programs.each[0], numbers), cores) for numbers, cores in each}
            spans = {_proven_spans(self, *row) for row in distinct}
            if len(spans) == 1 and (own := spans.pop()) is not None:
                return _differentiable_form(self, own), None
        return super().differentiable_at(facts, scalars, rows)


@dataclasses.dataclass(frozen=True)
class _Completion:
    """A hopeful launch's arrays, or else the plain launch. The times stand, and without the sanitizer the findings."""

    launch: QuickLaunch

    def result_types(self) -> Sequence[Any]:
        return self.launch.result_types()[:-2]

    def primal(self, token: Int, *operands: Any, lockstep: bool) -> Sequence[Any]:
        launch, count = self.launch, self.launch.operand_shape.num_leaves
        operands, (*others, spans, holds) = operands[:count], operands[count:]
        verdict, (state, inputs) = flatten(launch.results()[1])[1].unflatten(others), launch.start(token, operands)
        formulas = survey(state, launch.programs.each[0], inputs).outputs
        arms = (functools.partial(launch.mapped, state, own, spans, operands, None) for own in (formulas, {}))
        untimed = dataclasses.replace(launch, setup=dataclasses.replace(launch.setup, timing=None))

        def in_doubt(outputs: list[Any], verdict: Verdict) -> Any:
            return outputs, {"ok": verdict.ok, "ledger": verdict.ledger} if launch.setup.sanitize else {}

        def plainly(hoped: Any) -> Any:
            cores, numbers, arrays = launch.operand_shape.unflatten(operands)
            # These are still as they were given, and taking them saves a copy.
            fresh = dict(zip(launch.returned, hoped[0], strict=True))
            arrays = [fresh.get(argument, array) for argument, array in zip(launch.loaded, arrays, strict=True)]
            # In lockstep, a row that needs nothing must not keep the others' loops going.
            given = jax.tree.leaves((choose(holds, 0, cores) if lockstep else cores, numbers, arrays))
            plain = in_doubt(*untimed.run_to_end(Mode(lockstep), token, *given))
            return choose(holds, hoped, plain) if lockstep else plain

        outputs, findings = once(~holds, token, plainly, in_doubt(lax.cond(holds, *arms), verdict), operands)[0]
        return jax.tree.leaves((outputs, verdict._replace(**findings)))


def _blank_operands(launch: QuickLaunch) -> list[Any]:
    """Of the right types, where those are scalars."""
    numbers = [[alu.materialize(0, var.dtype) for var in launch.programs.each[0].inputs]]
    scalars = jax.tree.leaves((np.int32(0), numbers))
    return scalars + [np.int32(0)] * (launch.operand_shape.num_leaves - len(scalars))


@functools.lru_cache(maxsize=64)
def _read_types(launch: QuickLaunch) -> set[DataType] | None:
    """Those that the arithmetic of its formulas takes. None if it has no formulas that are worth a proof."""
    surveys: list[Survey] = []

    def look(token: Int, operands: list[Any]) -> None:
        state, inputs = launch.start(token, operands)
        surveys.append(survey(state, launch.programs.each[0], inputs))

    try:
        jax.eval_shape(look, np.int32(0), _blank_operands(launch))
    except NotElementwise:
        return None
    outputs, arguments = surveys[0].outputs, {own.memory: own for own in launch.setup.arguments if not own.within}
    parts = [part for formula in outputs.values() for part in formula.parts()]
    sources = [(arguments[part.memory], part) for part in parts if part.memory]
    targets = [(arguments[name], formula) for name, formula in outputs.items()]
    owed = [own for own in launch.setup.arguments if own.owed and launch.setup.sanitize]
    if (
        any(own.is_patchy for own in launch.setup.arguments)
        or any(use.use == Use.ATOMIC for use in launch.programs.usage.touches)
        or any(own.is_empty for own, _ in sources)
        or any(own.tensor.dtype.sizeof() != part.dtype.sizeof() or not own.size for own, part in (*sources, *targets))
        or any(own.within or own.memory not in outputs or own.owed.spans for own in owed if own.owed)
    ):
        return None
    return {dtype for part in parts for _, dtype in part.sources}


def _has_plain_derivative(launch: QuickLaunch) -> bool:
    """Whether all its arithmetic is on floats. Tangents that pass through bits take the general form."""
    program, layout = launch.programs.each[0], launch.layout()
    if (
        layout is None
        or not launch.returned
        or launch.attempts() is None
        or following_bits(program, layout) is not program
    ):
        return False
    return set(layout.floats).issuperset(_read_types(launch) or ())


def _without_data(program: ir.Program, numbers: Sequence[Any]) -> tuple[Any, ...]:
    """The inputs, with 0 for the floats that only instructions take, and which so decide nothing."""
    deciding = ir.needed_for(program.body, lambda call: [v for v in ir.variables(call.operands) if v.dtype.is_int()])
    pairs = zip(program.inputs, numbers, strict=True)
    return tuple(0 if var.dtype.is_float() and var not in deciding else own for var, own in pairs)


@functools.lru_cache(maxsize=4096)
def _proven_spans(launch: QuickLaunch, numbers: tuple[Any, ...], cores: int | None) -> tuple[int, ...] | None:
    if cores is None or any(own is None for own in numbers):
        return None
    setup = dataclasses.replace(launch.setup, sanitize=False, timing=None)
    forms = dataclasses.replace(launch, setup=setup, returned=(), way=Way.HOPEFUL)
    values = [alu.materialize(own, var.dtype) for own, var in zip(numbers, launch.programs.each[0].inputs, strict=True)]
    scalars = jax.tree.leaves((np.int32(cores), values))
    with jax.core.eval_context():
        *_, spans, holds = dual.run(forms, [*scalars, *_blank_operands(launch)[len(scalars) :]], batching="loop")
        return tuple(spans.tolist()) if holds else None


@functools.lru_cache(maxsize=64)
def _differentiable_form(launch: QuickLaunch, spans: tuple[int, ...]) -> Callable[..., Sequence[Any]]:
    def form(_: Int, *operands: Any) -> Sequence[Any]:
        verdict = dual.run(launch.without_arrays(), lax.stop_gradient(operands), batching="auto")
        return [*launch.arrays_at(spans, operands, launch.layout()), *verdict]

    return form
