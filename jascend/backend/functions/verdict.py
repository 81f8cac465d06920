"""The end of a function: its findings, its time, and what it leaves in the state."""

from typing import Any

from jascend.backend.functions.engine import Seen
from jascend.backend.functions.runner import Runner
from jascend.backend.functions.watching import SEVERAL, THREAD_BITS
from jascend.diagnostics.rules import Rule, read_site, site_number
from jascend.engine.windows import row_of
from jascend.ir import program as ir
from jascend.ir.functions import STALLED, Touch
from jascend.isa import control
from jascend.isa.execution import soil
from jascend.isa.inserted_sync import release_buffers
from jascend.isa.lanes import Model, Traffic
from jascend.isa.reg.params import MemType
from jascend.isa.reg.transfers import ADDRESS_REGISTER, HELD_BACK, NEVER_FLUSHED
from jascend.isa.registers import configure, is_carried
from jascend.machine.bits import Flaw
from jascend.machine.reporting import IN_SCALAR, note_carried, place_of, report
from jascend.machine.settings import SqueezedBytes
from jascend.machine.state import State
from jascend.machine.step import NOWHERE
from jascend.machine.tensor import Tensor, times
from jascend.sanitizer import origins, races
from jascend.sanitizer.bounds import OUT_OF_BOUNDS, report_overrun
from jascend.sanitizer.lifetimes import check_held
from jascend.sanitizer.lines import Lines
from jascend.support.folding import Bool, Int, both, either, minimum, negate, never, select, typed, untyped, vector_of
from jascend.target.chips import BLOCK
from jascend.timing import function_costs

_MISALIGNED = Rule(
    "misaligned",
    "{op} reaches byte {0} of {memory}, which is not a multiple of {alignment}, so those elements were dropped."
    "{advice}",
)
_UNALIGNED_FORMS = " The unaligned loads and stores can begin at any element."
_PAST_ITS_TENSOR = Rule(
    "out-of-bounds",
    "{op} reads a register from byte {1} of UB, but its tensor has only bytes {0} to {2}, and lanes from outside it "
    "are stored later. Leave them out with a mask.{neighbour}",
    "warning",
)
_WRITTEN_TWICE = {
    Model.REGISTERS: Rule(
        "overlap", "{op}: two lanes store different values at byte {0} of UB{buffer}, and the hardware keeps either."
    ),
    Model.THREADS: Rule(
        "thread-race",
        "Two threads store different values at byte {0} of {memory}{buffer} here, and the hardware keeps either. "
        "Give each thread elements of its own, or use an atomic.",
    ),
}


def _parties(address: int, site: int, kind: int, thread: int, *_: int, **__: Any) -> tuple[Any, ...]:
    who = "other threads" if thread == SEVERAL else f"thread {thread}"
    return address, read_site(site), "writes" if Traffic(kind).is_store else "reads", MemType(kind).name, who


_MEETS = "{op} {verb} byte {0} of {memory}{buffer}, and {1} {2} it"
_HAZARDS = {
    Model.REGISTERS: Rule(
        "race",
        _MEETS + " through another register. Nothing makes that finish first. "
        "Put local_mem_bar(MemType.{3}, MemType.{traffic}) between them.",
        figures=_parties,
    ),
    Model.THREADS: Rule(
        "thread-race",
        _MEETS + " on {4}, in no fixed order. Put sync_threads between them, or make both atomic.",
        figures=_parties,
    ),
}
_WAITS_FOR_EVER = Rule(
    "budget",
    "This loop waits for memory to change, but a whole trip changed nothing, so the run was stopped. The threads of a "
    "block run in step and blocks one after another, so waiting for a later branch or block is not emulated.",
)
OUT_OF_TRIPS = Rule(
    "budget",
    "This loop needs more trips than the derivative has room for. The run was stopped, and its derivatives are NaN. "
    "Give emulate a larger max_trips.",
)


def _issuing(state: State, node: ir.Node) -> State:
    assert node.site is not None
    return state.replace(issuing=(node.instruction.__name__ if isinstance(node, ir.Call) else "", node.site))


class Verdict:
    def __init__(self, runner: Runner, views: list[Tensor]) -> None:
        """`views` has the tensor of each touch."""
        self._runner, self._unit, self._views = runner, runner.unit, views
        self._facts, self._seen = runner.unit.facts, runner.unit.progress.seen

    def applied(self, state: State) -> State:
        progress, numbers = self._unit.progress, {own.call: place for place, own in enumerate(self._facts.touches)}
        changes: Any = {"memories": state.memories | progress.memories, "shadows": state.shadows | progress.shadows}
        state = self._timed(state.replace(token=progress.token, **changes))
        for number, call in enumerate(self._facts.calls):
            if call in numbers:
                state = self._of_touch(_issuing(state, call), numbers[call])
            elif number in self._runner.checks and call.instruction is not control.check_progress:
                state = self._of_check(state, call, *self._runner.checks[number])
        for (node, rule), value in zip(self._facts.complaints, progress.complaints, strict=True):
            rule, labels = self._reason(state, node) if rule is STALLED else (rule, {})
            state = report(_issuing(state, node), rule, value != NOWHERE, value, **labels)
        state = self._of_registers(state)
        # Its trips count against the budget, but are no time of the scalar unit's.
        trips, timer = select(state.active, progress.steps - state.steps, 0), state.core.timer
        core = state.core.replace(timer=timer and timer.replace(counted=timer.counted + trips))
        return control.halt(state.replace(issuing=None, steps=state.steps + trips, core=core), progress.halted)

    def _reason(self, state: State, node: ir.Node) -> tuple[Rule, dict[str, Any]]:
        """Why a node stops the launch."""
        if isinstance(node, ir.Call):
            is_spent = node.instruction is control.end_trip
            return (
                (control.OVER_BUDGET, {"limit": state.setup.max_steps, "caveat": ""})
                if is_spent
                else (control.STALLED, {})
            )
        return _WAITS_FOR_EVER if isinstance(node, ir.Loop) else OUT_OF_TRIPS, {}

    @staticmethod
    def _of_check(state: State, call: ir.Call, has_failed: Bool, values: list[Any]) -> State:
        if never(has_failed):
            return state
        given = dict(zip(ir.variables(call.operands), map(untyped, values), strict=True))
        operands = ir.substitute(call.operands, lambda leaf: given[leaf] if type(leaf) is ir.Var else leaf)
        failed = state.replace(active=both(state.active, has_failed))
        return call.instruction.issue(failed, call.site, call.form, operands)[0].replace(active=state.active)

    def _of_registers(self, state: State) -> State:
        for name, value in zip(self._facts.kept, self._unit.progress.kept, strict=True):
            if name is ADDRESS_REGISTER and is_carried(state, SqueezedBytes):
                state = configure(state, SqueezedBytes(value))
            elif name[0] is HELD_BACK:
                calls = [call for call, own in self._facts.outlines.items() if name in own.kept and own.writes]
                broken = both(value & (BLOCK - 1) != 0, negate(self._unit.progress.halted))
                state = report(_issuing(state, calls[-1]), NEVER_FLUSHED, broken, value) if calls else state
        return state

    def _timed(self, state: State) -> State:
        if state.core.timer is None:
            return state
        traffic = [
            (touch.described(view.replace(offset=seen.low - view.start), 0), times(seen.amount, view.dtype.sizeof()))
            for touch, view, seen in zip(self._facts.touches, self._views, self._seen, strict=True)
            if not view.is_local and self._facts.model is Model.THREADS
        ]
        state = state.replace(issuing=(self._facts.model.value.replace(" ", "_"), self._facts.function.site))
        is_threads = self._facts.model is Model.THREADS
        return function_costs.occupy_with_function(state, self._unit.progress.work, traffic, of_threads=is_threads)

    def _of_touch(self, state: State, number: int) -> State:
        touch, view, seen = self._facts.touches[number], self._views[number], self._seen[number]
        description, size = touch.described(view), state.setup.sizes[view.memory]
        labels: dict[str, Any] = {"memory": view.memory}
        advice = _UNALIGNED_FORMS * (touch.outline.alignment == BLOCK)
        broken, alignment = seen.misaligned != NOWHERE, touch.outline.alignment
        state = report(state, _MISALIGNED, broken, seen.misaligned, alignment=alignment, advice=advice, **labels)
        room, broken = minimum(view.length, size - view.start), both(seen.escaping != NOWHERE, view.ticket != 0)
        if not never(broken):
            role = "the element" if touch.outline.tensor == "tensor" else touch.outline.tensor
            labels |= {"role": role, "local_size": size * view.is_local, "unit": touch.outline.accessed_as.sizeof()}
            figures, at = (view.start, seen.escaping - view.start, 1, room), (view.memory, seen.escaping)
            state = report_overrun(state, OUT_OF_BOUNDS, view, broken, *figures, at=at, **labels)
        state = release_buffers(soil(check_held(state, description, True), description), description, True)
        return self._sanitized(state, number, touch, view, seen) if self._unit.is_checked else state

    def _is_stored(self, number: int, flaw: Flaw) -> Bool:
        """Whether lanes with this flaw, which may come from a load, have reached memory."""
        users = (seen for seen, feeds in zip(self._seen, self._facts.feeds, strict=True) if number in feeds)
        return either(*(seen.flaws & int(flaw) != 0 for seen in users))

    def _sanitized(self, state: State, number: int, touch: Touch, view: Tensor, seen: Seen) -> State:
        model, memory, met = self._facts.model, view.memory, seen.met
        if touch.call in self._facts.guarded:
            met = {column: own.replace(foreign=0) for column, own in met.items()}
        spanned = touch.described(view.replace(offset=seen.low - view.start), -seen.end - seen.low)
        state = races.judge(state, spanned, [{}] * touch.is_atomic + [untyped_tree(met)], Lines(state))
        counts = not touch.outline.may_overrun or self._is_stored(number, Flaw.STALE)
        if not never(broken := both(seen.hazard != NOWHERE, counts)):
            other = minimum(seen.other >> THREAD_BITS, len(self._seen) - 1)
            pairs = ((site_number(own.call.site), int(own.traffic)) for own in self._facts.touches)
            site, kind = (row_of(vector_of(*typed(own)), other) for own in zip(*pairs, strict=True))
            labels: Any = {
                "verb": "writes" if touch.outline.writes else "reads",
                "traffic": MemType(touch.traffic).name,
            }
            figures = seen.hazard, site, kind, seen.other & SEVERAL
            state = report(state, _HAZARDS[model], broken, *figures, at=(memory, seen.hazard), memory=memory, **labels)
        twice = seen.written_twice
        state = report(state, _WRITTEN_TWICE[model], twice != NOWHERE, twice, at=(memory, twice), memory=memory)
        first, end = seen.past_its_tensor, view.start + minimum(view.length, state.setup.sizes[memory] - view.start)
        broken = both(first != NOWHERE, seen.escaping == NOWHERE, self._is_stored(number, Flaw.PAST_ITS_TENSOR))
        misses = either(first < view.start, first >= end)
        state = report(state, _PAST_ITS_TENSOR, broken, view.start, first, end, at=(memory, end), is_error=misses)
        return self._followed(state, number, touch, seen)

    def _followed(self, state: State, number: int, touch: Touch, seen: Seen) -> State:
        """Adds to the trail of undefined data, or reports that it has reached GM."""
        memory, is_undefined = touch.view.memory, seen.undefined != NOWHERE
        if never(is_undefined):
            return state
        if not touch.outline.writes:
            is_scalar = touch.call.instruction.yields_data
            place = place_of(memory, seen.undefined)
            return note_carried(state, both(is_scalar, is_undefined), place, IN_SCALAR, IN_SCALAR + 1, False)
        source: Int = place_of(memory, seen.undefined) if touch.is_atomic else IN_SCALAR
        for other in (own for own in reversed(self._facts.feeds[number]) if own != number):
            first = self._seen[other].undefined
            source = select(first != NOWHERE, place_of(self._views[other].memory, first), source)
        end = select(seen.undefined_end == NOWHERE, seen.undefined + 1, -seen.undefined_end)
        if touch.view.is_local:
            return note_carried(
                state, is_undefined, source, place_of(memory, seen.undefined), place_of(memory, end), False
            )
        labels: Any = {"memory": memory, "size": touch.outline.accessed_as.sizeof(), "read_at": source}
        broken = both(is_undefined, memory not in state.setup.scratch)
        return report(state, origins.REACHES_GM, broken, seen.undefined, end - 1 - seen.undefined, **labels)


def untyped_tree(met: Any) -> Any:
    return {column: own.replace(**untyped(vars(own))) for column, own in met.items()}
