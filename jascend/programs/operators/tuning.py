"""Sweeping the tiling that an operator's host code chose."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from jascend.programs.operators.launches import Launch
from jascend.runtime.run import Run, flat
from jascend.runtime.sweep.driver import sweep
from jascend.runtime.sweep.table import SweepTable, label


class Tuning(SweepTable):
    """The table of a sweep, which also says how the host's own choice compares."""

    chosen: dict[str, Any]
    """The host's value for each parameter of the grid."""
    chosen_run: Run

    def __init__(self, table: SweepTable, chosen: dict[str, Any], run: Run) -> None:
        vars(self).update(vars(table))
        self.chosen, self.chosen_run = chosen, run

    @property
    def speedup(self) -> float:
        """The cycles of the host's choice over those of the best row, or NaN if there is none."""
        place = self._best_place()
        return np.nan if place is None else float(self.chosen_run.cycles) / float(self["cycles"][place])

    def _summary(self) -> str:
        chosen = ", ".join(f"{name}={label(value)}" for name, value in self.chosen.items())
        verdict = f"takes {float(self.chosen_run.cycles):,.0f} cycles" + " and is not ok" * (not self.chosen_run.ok)
        against = "" if np.isnan(self.speedup) else f", {self.speedup:.2f} times as many as the best row"
        return f"{super()._summary()} The host chose {chosen}, which {verdict}{against}."


def tune(launch: Launch, grid: Any, of_launch: Mapping[str, Any], of_sweep: Mapping[str, Any]) -> Tuning:
    def row(cores: Any = None, **fields: Any) -> Run:
        return launch.run(fields, cores, {**of_launch, "on_error": "ignore"})

    own = row()
    if "expect" not in of_sweep:
        # Without a reference, outputs that came with an error would be taken for the right ones.
        own.check()
    expect = of_sweep.get("expect", own.outputs)
    expect = flat(expect, flat(own.outputs)) if isinstance(expect, Mapping) else expect
    table = sweep(row, grid, **{**of_sweep, "expect": expect})
    fields = {"cores": launch.plan.blocks} | launch.fields()
    return Tuning(table, {name: fields[name] for name in table if name in fields}, own)
