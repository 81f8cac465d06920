"""What a launch gives back: its outputs, its findings and its time."""

from typing import Any, NamedTuple

import numpy as np

from jascend.diagnostics.ledger import Ledger
from jascend.engine.rounding import as_written
from jascend.machine.arrays import Argument, Patchy
from jascend.machine.clock_state import Tally
from jascend.machine.shadows import PIPES, Column, Use
from jascend.machine.state import Setup, State
from jascend.sanitizer.unwritten import check_outputs
from jascend.support.arrays import traced_once, xp
from jascend.support.folding import typed
from jascend.target.chips import Chip
from jascend.target.core_kinds import short_name
from jascend.target.cost_constants import TIMINGS
from jascend.timing.estimates import estimate
from jascend.timing.traces import Recording

PIPE_NAMES = [short_name(pipe) for pipe in PIPES]


class Times(NamedTuple):
    """The fields of a `Run` that come from the cycle model."""

    cycles: Any
    time_us: Any
    busy_us: dict[str, Any]
    recording: Recording | None


class Verdict(NamedTuple):
    ok: Any
    ledger: Ledger
    steps: Any
    times: Times | None


def judge(state: State) -> Verdict:
    """Of a launch that has ended."""
    state = check_outputs(state)
    sizes = tuple((argument.memory, argument.size) for argument in state.setup.arguments)
    ending = typed((state.steps, state.halted, state.token))
    return _judge(state.setup.chip, sizes, state.ledger, state.tally, *ending)


@traced_once(0, 1)
def _judge(
    chip: Chip,
    sizes: tuple[tuple[str, int], ...],
    ledger: Ledger,
    tally: Tally | None,
    steps: Any,
    halted: Any,
    token: Any,
) -> Verdict:
    def times(tally: Tally, halted: Any) -> Times:
        (cycles, busy, spans), megahertz = estimate(TIMINGS[chip], tally, dict(sizes)), TIMINGS[chip].megahertz
        cycles, busy = (xp.where(halted, np.float32(np.nan), time) for time in (cycles, busy))
        recording = None if spans is None else Recording(chip.name, tally.events, tally.labels[:-1], spans / megahertz)
        return Times(cycles, cycles / megahertz, dict(zip(PIPE_NAMES, busy / megahertz, strict=True)), recording)

    return Verdict(ledger.ok, ledger, steps, None if tally is None else as_written(times, token, tally, halted))


def blank_verdict(setup: Setup) -> Verdict:
    """Has the shapes and types of a real one."""
    time, recording = np.float32(0), None
    if setup.events:
        labels, spans = np.zeros((setup.events, 4), np.int32), np.zeros((setup.events, 2), np.float32)
        recording = Recording(setup.chip.name, 0, labels, spans)
    times = Times(time, time, dict.fromkeys(PIPE_NAMES, time), recording)
    return Verdict(np.True_, Ledger.empty(), np.int32(0), times if setup.timing else None)


def contents(state: State, argument: Argument) -> Any:
    def read(memory: Any) -> Any:
        return memory.contents(argument.dtype, argument.shape, paired=argument.paired, start=argument.start)

    values = read(state.memories[argument.memory])
    return Patchy(values, read(state.shadows[Column(argument.memory, Use.UNDEFINED)])) if argument.is_patchy else values
