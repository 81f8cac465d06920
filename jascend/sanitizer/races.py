"""Which uses of the same bytes need an order, and the findings where they have none."""

import enum
from typing import Any

from jascend.diagnostics.findings import CUBE_LABEL, name_of_core
from jascend.diagnostics.rules import Rule
from jascend.machine.access import Access, Description
from jascend.machine.reporting import report
from jascend.machine.settings import Atomic
from jascend.machine.shadows import FIX, MTE2, MTE3, PIPES, Column, M, S, Use, V
from jascend.machine.state import Setup, State
from jascend.sanitizer import nddma_cache, vector_clocks
from jascend.sanitizer.access_epochs import Met
from jascend.sanitizer.lines import Lines, earlier_site
from jascend.sanitizer.misplaced_queues import advice, kind_of_queue
from jascend.sanitizer.shadow_pass import Watch
from jascend.support.folding import Bool, Int, both, negate
from jascend.support.records import choose
from jascend.target import chips
from jascend.target.core_kinds import CUBE_PIPES, CoreKind, event_between, members, short_name
from jascend.target.enums import PipeID

_VECTOR_IN_ORDER = (chips.ASCEND_950, chips.KIRIN_X90, chips.KIRIN_9030)
_VERBS = {Use.READ: "reads", Use.WRITE: "writes", Use.ATOMIC: "combines atomically into", Use.CACHED: "writes"}
_VERBS[Use.DIRECT] = _VERBS[Use.WRITE]


class Need(enum.Enum):
    """What keeps two uses on one core in order."""

    NOTHING, COMPILER, ADVISED, SYNC = range(4)


def need_of(setup: Setup, earlier: Column, later: Column, *, is_ever_read: bool = True) -> Need:
    pipes = {earlier.pipe, later.pipe}
    if pipes == {V}:
        return Need.NOTHING if setup.auto_sync or setup.chip.product in _VECTOR_IN_ORDER else Need.SYNC
    are_stores = Use.READ not in (earlier.use, later.use)
    if pipes in ({MTE2}, {MTE3}) or (pipes == {FIX} and are_stores and later.memory != chips.FB):
        return Need.SYNC if is_ever_read or not later.is_local else Need.ADVISED
    if len(pipes) == 1:
        return Need.SYNC if pipes == {M} else Need.NOTHING
    if (earlier.pipe, earlier.use) == (S, Use.READ):
        return Need.NOTHING
    if S in pipes and setup.auto_sync and pipes <= {S, V, MTE2, MTE3} and not setup.on_cube_cores:
        scalar = earlier if earlier.pipe == S else later
        if scalar.use == Use.ATOMIC and scalar is later:
            return Need.SYNC
        # The vendor's pages disagree on whether the compiler covers a scalar store to GM.
        return Need.COMPILER if scalar.is_local or scalar.use == Use.READ else Need.ADVISED
    # They also disagree on whether what is issued after a scalar store comes after it.
    return Need.ADVISED if earlier.pipe == S else Need.SYNC


def takes_pointers(name: str) -> bool:
    """The compiler orders only calls on tensors, so not those of the C API. Their stamps are flagged."""
    return name.startswith("asc_")


def _may_take_pointers(setup: Setup) -> bool:
    return setup.calls is None or any(map(takes_pointers, setup.calls))


def is_always_implied(state: State, earlier: Column, later: Column) -> bool:
    """Whether the compiler orders two uses, whichever instructions make them."""
    return need_of(state.setup, earlier, later) == Need.COMPILER and not _may_take_pointers(state.setup)


def uses_of(description: Description) -> list[Column]:
    """For each access. To read and write GM in one go is an atomic update."""
    read, written = ({access.tensor.memory for access in group} for group in (description.reads, description.writes))
    write = Use.DIRECT if description.bypasses_cache else Use.WRITE
    uses = [Use.READ] * len(description.reads) + [write] * len(description.writes)
    return [
        Column(
            a.tensor.memory,
            Use.ATOMIC if a.tensor.memory in read & written and not a.tensor.is_local else use,
            description.pipe,
        )
        for a, use in zip(description.accesses, uses, strict=True)
    ]


def _is_shared(state: State, column: Column) -> bool:
    return state.shadows[column].owners is not None


def _can_conflict(earlier: Column, later: Column, bypasses_cache: bool) -> bool:
    if earlier.operation:
        return later.use == Use.ATOMIC
    uses = {earlier.use, later.use}
    # A word that one core polls is meant to be written by another meanwhile.
    if bypasses_cache and earlier.pipe == S and Use.READ in uses and Use.WRITE not in uses:
        return False
    return bool(uses & {Use.WRITE, Use.DIRECT}) or len(uses) > 1


def matters(state: State, earlier: Column, later: Column) -> bool:
    """Whether two uses of the same local bytes by pipes could need an order."""
    return _can_conflict(earlier, later, False) and need_of(state.setup, earlier, later) != Need.NOTHING


def is_of_present_operation(state: State, column: Column) -> Bool:
    mode: Any = state.core.settings.get(Atomic.__name__) or Atomic()
    return bool(column.operation) and mode.operation == column.operation


def plan(state: State, description: Description) -> tuple[Watch, ...]:
    def watch(use: Column, is_written: bool) -> Watch:
        if use.use == Use.ATOMIC and not is_written:
            return Watch((), ())
        others = [c for c in sorted(state.shadows) if c.memory == use.memory and c.use <= Use.DIRECT]
        needs = {c: need_of(state.setup, c, use) for c in others if _can_conflict(c, use, description.bypasses_cache)}
        meets = [(c, need != Need.NOTHING) for c, need in needs.items() if need != Need.NOTHING or _is_shared(state, c)]
        if description.cached_since is not None and use.use == Use.READ and use in state.shadows:
            meets += [(use, True)] * _is_shared(state, use)
        stores, lines = (Column(use.memory, own, S) for own in (Use.WRITE, Use.CACHED))
        stamps = tuple(c for c in others if (c.use, c.pipe) == (use.use, use.pipe))
        stamps += (lines,) * (use == stores and lines in state.shadows)
        is_scratch = use.memory in state.setup.scratch
        if lines not in state.shadows or (use.pipe == S and not _is_shared(state, lines)):
            return Watch(tuple(meets), stamps, None, is_scratch)
        return Watch((*meets, *[(lines, False)] * is_written), stamps, lines if is_written else stores, is_scratch)

    return tuple(watch(use, n >= len(description.reads)) for n, use in enumerate(uses_of(description)))


def _remedy(earlier: PipeID, later: PipeID, is_client: bool) -> str:
    if is_client and earlier in CUBE_PIPES:
        return "That is the cube's work for a Matmul object. Wait for it first, as with wait_iterate_all"
    if is_client and later in CUBE_PIPES:
        return "The cube does not wait for that pipe. Put pipe_barrier(PipeID.PIPE_ALL) between them"
    if earlier == later:
        return f"Put pipe_barrier(PipeID.{later.name}) between them"
    if (event := event_between(earlier, later)) is None:
        return "No event joins these pipes. Put pipe_barrier(PipeID.PIPE_ALL) between them"
    return f"The event {event.name} is missing. Put a set_flag and a wait_flag of it between them"


def name_of_owner(identity: int, *, cubes: int, vectors: int, **_: Any) -> str:
    block, member = divmod(identity, cubes + vectors)
    return name_of_core(CUBE_LABEL + block if member < cubes else block * vectors + member - cubes)


def block_layout(setup: Setup) -> dict[str, Any]:
    """The labels that `name_of_owner` needs."""
    counts = members(setup.kernel_type)
    return {"cubes": counts.get(CoreKind.CUBE, 0), "vectors": counts.get(CoreKind.VECTOR, 0)}


def _parties(
    start: int, low: int, extent: int, site: int, code: int, owner: int, *, unit: int, pipe: int, **layout: Any
) -> tuple[Any, ...]:
    use, other = Use(code >> 4 & 15), PipeID(code & 15)
    where = f"bytes {start + low} to {start + low + extent * unit}" if unit else "bytes"
    return (
        where,
        earlier_site(site),
        f"{_VERBS[use]} some of them on {short_name(other)}",
        advice(code >> 8, other, PipeID(pipe)) + _remedy(other, PipeID(pipe), layout["is_client"]),
        name_of_owner(owner, **layout),
    )


_MEETS = "{op} {verb} {0} of {memory}{buffer} on {own}, and {1} {2}"
_RACE = Rule("race", _MEETS + ". Nothing makes that finish first. {3}.", "error", _parties)
_DOUBTFUL_RACE = Rule(
    "race", _MEETS + ", with nothing between them that the vendor vouches for. {3}.", "warning", _parties
)
_CORE_RACE = Rule(
    "core-race",
    _MEETS + " of {4}, in no fixed order. Give each core bytes of its own, make both atomic with one operation, or put "
    "sync_all or a cross-core flag between them.",
    "error",
    _parties,
)
_SHARED_LINE = Rule(
    "core-race",
    "{op} writes {0} of {memory}, and {1} writes into the same 64-byte cache line on {4}. A core writes a whole line "
    "back, so one can undo the other. Keep the cores' elements 64 bytes apart, or copy them out of UB.",
    "error",
    _parties,
)
_STILL_CACHED = "{op} {verb} {0} of {memory}, but what {1} stores "
_CLEAN_IT = " Call data_cache_clean_and_invalid after that store, on that core."
_UNSEEN_STORE = Rule(
    "stale-cache",
    _STILL_CACHED + "there may still be in the data cache of {4}, so the old bytes can be read." + _CLEAN_IT,
    "error",
    _parties,
)
_LATE_WRITE_BACK = Rule(
    "stale-cache",
    _STILL_CACHED + "into the same 64-byte line may still be in the data cache of {4}. That whole line is written "
    "back later, which undoes this." + _CLEAN_IT,
    "error",
    _parties,
)


def judge(state: State, description: Description, met: list[dict[Column, Met]], lines: Lines) -> State:
    """Takes what the accesses have met."""
    uses = uses_of(description)
    if description.cached_since is not None and uses[0] in met[0]:
        state = nddma_cache.check(state, description.cached_since, uses[0], met[0], lines)
        met = [{column: own for column, own in met[0].items() if column != uses[0]}, *met[1:]]
    for use, seen in zip(uses, met, strict=True):
        for column in seen:
            stamp = seen[column].own
            state = _implied_order(state, description, column, use, lines.read(column, stamp)[0], stamp & 1 == 1)
    for access, use, seen in zip(description.accesses, uses, met, strict=True):
        if seen:
            state = _report_access(state, description, access, use, seen, lines)
    return state


def _is_pending(state: State, earlier: Column, later: Column, time: Int) -> Bool:
    return both(time > vector_clocks.clock_of(state, later.pipe)[PIPES.index(earlier.pipe)], time < state.steps)


def is_held_back(description: Description, earlier: Column, later: Column) -> tuple[Bool, bool]:
    """Whether the cube orders two uses by itself, and whether only if the earlier has the unit flag 3."""
    pipes = {earlier.pipe, later.pipe}
    if pipes == {M} and description.follows_pipe is not None:
        return description.follows_pipe, False
    if pipes == {M, FIX} and description.unit_flag is not None and later.memory == chips.L0C:
        return description.unit_flag >= 2, True
    return False, False


def _implied_order(
    state: State, description: Description, earlier: Column, later: Column, time: Int, flagged: Bool
) -> State:
    """Adds the order that the compiler or the hardware makes for this very dependence."""
    if earlier.use == Use.CACHED or earlier.pipe not in state.core.clocks.known:
        return state
    if need_of(state.setup, earlier, later) == Need.COMPILER:
        assert state.issuing is not None
        by_pointer = (
            takes_pointers(state.issuing[0]) if earlier.pipe == S else _may_take_pointers(state.setup) and flagged
        )
        needed = both(_is_pending(state, earlier, later, time), negate(by_pointer))
        return vector_clocks.order(state, earlier.pipe, later.pipe, needed)
    holds, needs_flag = is_held_back(description, earlier, later)
    if needs_flag:
        holds = both(holds, flagged)
        # What it waits for has itself waited for this pipe's last turn. A store has then left L0C, but not landed.
        state = vector_clocks.up_to(state, later.pipe, later.pipe, time, both(holds, later.pipe == M))
    return vector_clocks.up_to(state, earlier.pipe, later.pipe, time, holds)


def _report_access(
    state: State, description: Description, access: Access, use: Column, seen: Any, lines: Lines
) -> State:
    setup, tensor, nobody = state.setup, access.tensor, (0, 0, 0, 0)
    is_ever_read = setup.lines is None or use.memory in setup.read_memories
    culprits: dict[Rule, tuple[Int, ...]] = {}

    def suspect(rule: Rule, column: Column, broken: Bool, stamp: Int, owner: Int = 0) -> None:
        best, (time, line) = culprits.get(rule, nobody), lines.read(column, stamp)
        broken = both(broken, negate(is_of_present_operation(state, column)))
        culprits[rule] = choose(both(broken, time > best[0]), (time, line, column.use << 4 | column.pipe, owner), best)

    for column, met in seen.items():
        need = need_of(setup, column, use, is_ever_read=is_ever_read)
        if need == Need.COMPILER and _may_take_pointers(setup):
            # What the compiler covers is in order by now.
            need = Need.ADVISED if column.pipe == S else Need.SYNC
        if need in (Need.SYNC, Need.ADVISED) and column.use != Use.CACHED:
            rule = _RACE if need == Need.SYNC else _DOUBTFUL_RACE
            suspect(rule, column, _is_pending(state, column, use, lines.read(column, met.own)[0]), met.own)
        if _is_shared(state, column):
            suspect(_SHARED_LINE if column.use == Use.CACHED else _CORE_RACE, column, True, met.foreign, met.owner)
        if met.dirty is not None:
            suspect(
                _LATE_WRITE_BACK if column.use == Use.CACHED else _UNSEEN_STORE, column, True, met.dirty, met.holder
            )
    if _SHARED_LINE in culprits:
        culprits[_SHARED_LINE] = choose(culprits[_CORE_RACE][0] > 0, nobody, culprits[_SHARED_LINE])

    low, extent, unit = (
        (tensor.offset, 0, 0) if access.is_chosen else description.pattern.reach(access, setup.sizes[tensor.memory])[:3]
    )
    labels: dict[str, Any] = {"verb": _VERBS[use.use], "memory": use.memory, "own": short_name(use.pipe), "unit": unit}
    labels |= {"pipe": int(use.pipe), "is_client": setup.is_client, **block_layout(setup)}
    for rule, (time, line, code, owner) in culprits.items():
        values = tensor.start, low, extent, lines.site(line), code | kind_of_queue(state, tensor) << 8, owner
        state = report(state, rule, time > 0, *values, at=(use.memory, tensor.address), **labels)
    return state
