"""One call of a function, from the state before it to the state after it."""

from collections.abc import Callable
from typing import Any

import numpy as np

from jascend.backend.functions.engine import Engine
from jascend.backend.functions.flags import all_of, anywhere, settled
from jascend.backend.functions.numbers import plain
from jascend.backend.functions.runner import Runner
from jascend.backend.functions.unit import RunningUnit
from jascend.backend.functions.verdict import Verdict
from jascend.backend.functions.walker import Values
from jascend.ir import program as ir
from jascend.ir.functions import facts_of
from jascend.isa.inserted_sync import await_buffers
from jascend.isa.lanes import WARP
from jascend.machine.state import State
from jascend.numerics import alu
from jascend.support.folding import known, select, untyped
from jascend.target.dtypes import int1


def run_function(
    state: State,
    node: ir.Function,
    read: Callable[[Any], Any],
    engine: Engine,
    start: Callable[[RunningUnit, Values], Runner],
) -> tuple[State, Values]:
    """`read` gives the value of an operand. Returns those of the function's results too."""
    facts = facts_of(node)
    if state.setup.on_cube_cores:
        return state, {var: alu.convert(0, var.dtype) for var in node.results}
    state = state.replace(steps=state.steps + select(state.active, 1, 0), issuing=("vf_call", node.site))
    views = [ir.substitute(own.view, read).narrowed().replace(exact=None) for own in facts.touches]
    for touch, view in zip(facts.touches, views, strict=True):
        state = await_buffers(state, touch.described(view), True)
    values = {var: engine.with_tangents(read(var), var.dtype) for var in facts.captured}
    instances, launched = 1, True
    if node.thread is not None:
        threads = read(node.threads)
        instances = max(-(-(threads if known(threads) else node.most_threads) // WARP), 1) * WARP
        values[node.thread] = np.arange(instances, dtype=np.int32)
        launched = settled(values[node.thread] < threads)
    runner = start(RunningUnit(state, facts, engine, instances, launched), values)
    runner.run(node.body, all_of(untyped(state.active), launched))
    runner.count_work()
    results = {var: plain(runner.read(var)) for var in node.results}
    results |= {var: anywhere(all_of(runner.flags(var), launched)) for var in results if var.dtype == int1}
    return Verdict(runner, views).applied(state), results
