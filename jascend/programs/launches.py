"""A program's launches, each run in the way that ends soonest. Both ways give the same bits and findings."""

import collections
import dataclasses
import inspect
from typing import Any

from jascend.backend.xla.trip_bounds import Bounds, find_bounds
from jascend.frontend.python.functions import JitFunction
from jascend.ir import program as ir
from jascend.programs.report import Report
from jascend.runtime.arguments import Arguments
from jascend.runtime.emulate import Launcher, emulate
from jascend.runtime.run import Run
from jascend.runtime.staged import stage

_WORTH_COMPILING = 150
"""Compiling an instruction takes about as long as running it eagerly this many times."""
_LONGEST_DRY_RUN = 20_000
_UNKNOWN_TRIPS = 1000


def _instructions(block: ir.Block, bounds: Bounds | None) -> int:
    """How many are run at most, or with no bounds, how many there are."""
    total = 0
    for node in block:
        trips = bounds.trips_of(node) if bounds and isinstance(node, ir.Loop) else 1
        total += isinstance(node, ir.Call) + trips * sum(_instructions(inner, bounds) for inner in ir.blocks(node))
    return total


class Launches:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._spent: collections.Counter[Any] = collections.Counter()
        """For each staged kernel, the instructions of all its launches so far."""

    def __call__(self, kernel: JitFunction, cores: Any, chip: str, call: inspect.BoundArguments) -> Run:
        emulated = emulate(kernel, cores=cores, chip=chip, timed=False, on_error="ignore")
        launcher = vars(emulated)["_launcher"]
        eager = self._prefers_eager(launcher, Arguments(kernel, call.args, call.kwargs))

        run = dataclasses.replace(launcher, eager=eager)(call.args, call.kwargs)
        self._report.add_launch(run.findings())
        return run

    def _prefers_eager(self, launcher: Launcher, arguments: Arguments) -> bool:
        setup = launcher.setup(arguments)
        programs = stage(launcher.kernel, arguments, setup, quiet=True).programs
        if programs.usage.talks:
            return True
        brief, cores = dataclasses.replace(setup, max_steps=_LONGEST_DRY_RUN), int(launcher.cores)
        for program, own in zip(programs.each, programs.setups(brief), strict=True):
            bounds = find_bounds(program, tuple(arguments.numbers), cores, own, _UNKNOWN_TRIPS)
            if bounds.gave_up:
                return False
            self._spent[programs] += cores * own.per_block * _instructions(program.body, bounds)
        return self._spent[programs] <= _WORTH_COMPILING * sum(_instructions(p.body, None) for p in programs.each)
