"""Running an operator's cases for `jascend.testing`."""

import contextlib
import math
from collections.abc import Iterator, Mapping
from typing import Any

import jax
import numpy as np

from jascend.diagnostics.findings import Finding
from jascend.programs.operators.calls import Call, bind
from jascend.programs.operators.host import Fault, Refusal
from jascend.programs.operators.targets import Target
from jascend.runtime.run import flat
from jascend.testing._trials import Case, Trial


class OperatorBench:
    """A case that the operator's own host code turns down is left out. One at which that breaks has a finding."""

    varying: list[str] = []  # noqa: RUF012

    def __init__(self, target: Target, options: Mapping[str, Any]) -> None:
        self._target, self.name = target, target.definition.name
        # Each shape would need a compilation of its own.
        self.options = {"tier": "host", **options, "timed": False, "on_error": "ignore"}
        self.refusal: Refusal | None = None
        """The first."""

    def _call(self, case: Case) -> Call:
        keywords = dict(case.keywords)
        return bind(self._target.definition, case.args, keywords, keywords.pop("out", None))

    @contextlib.contextmanager
    def _noting_refusal(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.refusal = self.refusal or refusal

    def prepare_for(self, case: Case) -> int | None:
        call = self._call(case)
        with self._noting_refusal():
            with contextlib.suppress(Fault):
                self._target.planner.plan(call)
            return sum(math.prod(own.shape) * own.dtype.itemsize for each in call.tensors.values() for own in each)
        return None

    def run(self, case: Case) -> Trial | None:
        with self._noting_refusal():
            try:
                run = self._target.launch(self._call(case)).run(None, None, self.options)
            except Fault as fault:
                return Trial(
                    {}, None, [Finding("host-fault", "error", fault.reason, fault.file, fault.line, -1, 1, ())], 0
                )
            after = jax.tree.map(np.asarray, flat(run.outputs))
            blank = {name: np.full(own.nbytes, 0xFF, np.uint8).view(own.dtype) for name, own in after.items()}
            return Trial(blank, after, run.findings(), int(run._steps))
        return None
