"""Carrying out a description: its checks, its analyses and its effect on memory."""

from typing import Any

from jascend.isa.inserted_sync import await_buffers, release_buffers
from jascend.isa.operands import name_of, site_of
from jascend.isa.registers import is_carried, use_arena
from jascend.isa.siblings import with_meant_arithmetic
from jascend.machine.access import Description, Job
from jascend.machine.settings import BorrowsUb
from jascend.machine.state import State
from jascend.machine.transfer import transfer
from jascend.sanitizer.bounds import as_carried_out, check_accesses, report_strays
from jascend.sanitizer.jobs import sanitize
from jascend.sanitizer.lifetimes import check_held
from jascend.sanitizer.reserves import check_placed
from jascend.sanitizer.unwritten import covered_by
from jascend.support.errors import ContractError
from jascend.support.folding import Bool, both, maximum, never, select
from jascend.target.chips import A2, A3, require_product
from jascend.target.enums import PipeID
from jascend.timing.pipelines import occupy, with_reads


def soil(state: State, description: Description) -> State:
    """Notes how far each local memory has to be made fresh for the next core."""
    # On the host each core has fresh memories, and registers that stay the same save recordings.
    if state.setup.host is not None and not is_carried(state, BorrowsUb):
        return state
    for tensor in (write.tensor for write in description.writes if write.tensor.is_local):
        arena = state.core.arena(tensor.memory)
        arena = arena.replace(dirty=maximum(arena.dirty, tensor.start + tensor.length))
        state = state.replace(core=state.core.replace(arenas={**state.core.arenas, tensor.memory: arena}))
    return state


def _require_reach(state: State, description: Description) -> None:
    for tensor in (access.tensor for access in description.accesses):
        if (link := state.setup.links.get(tensor.memory)) is not None:
            where = f"{name_of(state)}: {tensor.memory} is on another card"
            require_product(state.setup.chip, f"copies across cards, which {tensor.memory} needs", (A2, A3))
            if link.upper() != "HCCS":
                raise ContractError(f"{where}, over {link!r}, but copies cross cards only over HCCS.")
            if description.pipe == PipeID.PIPE_S:
                raise ContractError(f"{where}, which only copies can reach. Copy it into UB first.")


def make_room(state: State, description: Description) -> State:
    """For the registers that a description needs, before the state's structure must stay the same."""
    for memory in state.origins(write.tensor.memory for write in description.writes):
        state = use_arena(state, memory)
    return with_reads(state, description)


def execute(
    state: State, description: Description, legal: Bool = True, *, is_aligned: bool = False
) -> tuple[State, Any]:
    """Checks a description and carries it out. Bytes that break a rule are dropped, never moved elsewhere.

    Also returns the last carry. `is_aligned` says that the caller has checked where the operands start.
    """
    _require_reach(state, description)
    if state.setup.observer is not None:
        state.setup.observer(description, site_of(state))
        state = make_room(state, description)
    if (recorder := state.setup.recorder) is not None:
        description = recorder.placed(description)
    accesses, pattern = description.accesses, description.pattern
    busy, sizes = both(legal, pattern.busy), tuple(state.setup.sizes[access.tensor.memory] for access in accesses)
    state, aligned = check_accesses(state, description, busy, is_aligned)
    description = description.with_tensors(lambda own: own if own.exact is None else own.replace(exact=None))
    description = as_carried_out(state, description)
    first, last = pattern.work(list(zip(description.accesses, sizes, strict=True)))
    # One that lies wholly outside its tensors moves nothing, but takes its time.
    takes_time = both(state.active, busy, aligned)
    proceeds = both(takes_time, first < last)
    state = check_held(state, description, both(busy, aligned))
    state = check_placed(state, description, both(busy, aligned))
    if never(takes_time):
        return state, description.carry
    if never(proceeds):
        if recorder is not None:
            recorder.put_off()
        state = state if state.follower is None else state.follower(state, description, takes_time)
        return occupy(state, description, takes_time), description.carry
    names = [access.tensor.memory for access in accesses]
    job = Job(description, first, select(proceeds, last, 0), state.origins(names), sizes, state.setup.alone)
    if state.setup.spectator is not None:
        state.setup.spectator(state, job)
    state = soil(await_buffers(state, description, proceeds), description)
    if recorder is not None:
        state, carry = recorder.carry_out(state, job)
        return release_buffers(state, description, proceeds), carry
    state = occupy(state, description, takes_time)
    if state.follower is not None:
        state = state.follower(state, description, takes_time)
    elif state.setup.sanitize:
        state = sanitize(state, job)
    return move(release_buffers(state, description, proceeds), with_meant_arithmetic(state, job))


def move(state: State, job: Job) -> tuple[State, Any]:
    description, names = job.description, [access.tensor.memory for access in job.description.accesses]
    if not state.moves(description):
        for column, start, end in covered_by(state, job):
            state.shadows[column].add(start, end)
        return state, description.carry
    memories = {name: state.memories[name] for name in names}
    progress = (transfer if state.setup.host is None else state.setup.host.transfer)(job, memories, state.token)
    state = state.replace(memories=state.memories | progress.memories, token=progress.token)
    if not never(state.doubt.of_carry):
        state = state.replace(
            doubt=state.doubt._replace(carry=progress.carry if description.carry is not None else state.doubt.carry)
        )
    return report_strays(state, description, progress.strays), progress.carry
