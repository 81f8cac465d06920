"""`load_operator`: an operator project as a JAX function."""

import math
import os
import threading
import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import jax
import numpy as np

from jascend.diagnostics.findings import KernelWarning, summarize
from jascend.programs.operators.bench import OperatorBench
from jascend.programs.operators.calls import Call, bind
from jascend.programs.operators.project import Project
from jascend.programs.operators.targets import NotForThisChip, Target
from jascend.programs.operators.tuning import Tuning, tune
from jascend.runtime.load import checked_build_options
from jascend.runtime.run import Run, is_traced
from jascend.runtime.tracebacks import entry_point
from jascend.support.errors import ContractError
from jascend.support.locations import user_site
from jascend.target.chips import DEFAULT_CHIP, Chip, find_chip

_OF_ANY_CALL = ("chip", "out")
_OF_A_LAUNCH = ("sanitize", "eager", "batching", "max_trips", "max_steps", "tier", "ignore", "auto_sync")
_OF_A_CALL = (*_OF_A_LAUNCH, "tiling", "cores")
_OF_A_RUN = (*_OF_A_CALL, "timed", "trace", "on_error", "outputs")
_OF_A_SWEEP = (*_OF_A_LAUNCH, "expect", "rtol", "atol", "batch_size", "devices", "progress")


@entry_point
def load_operator(
    folder: str | os.PathLike[str],
    *,
    name: str | None = None,
    chip: str | None = None,
    defines: Mapping[str, Any] | None = None,
    includes: Iterable[str | os.PathLike[str]] = (),
) -> "Operator":
    """Builds the host code of a folder with op_host and op_kernel, and returns a function from inputs to outputs.

    Args:
        folder: It is read now, and nothing is written into it.
        name: Which operator, if it defines several.
        chip: By default an Ascend910B1 if the operator lists that, and else the first that it lists.
        defines: Macros for all its files, beside those that the vendor's build would give.
        includes: More folders to search for headers. Those of a library around the folder are found.
    """
    folders = checked_build_options("load_operator", folder, defines, includes)
    project = Project(Path(os.path.abspath(folder)), tuple(map(os.fspath, folders)), dict(defines or {}))
    try:
        return Operator(project, Target(project, name, find_chip(DEFAULT_CHIP if chip is None else chip)))
    except NotForThisChip as error:
        if chip is not None or not error.chips:
            raise
        return Operator(project, Target(project, name, error.chips[0]))


class Operator:
    """Call it with its inputs, and its attributes by name. It composes with `jit`, `vmap` and `grad`.

    A call gives an array, or a tuple if there are several outputs, and raises `KernelError` if a finding is an error.
    It also takes these keywords, unless an input or an attribute has the name:

    - `tiling`, a dict of fields that replace the host's, and `cores`. Both may be traced.
    - `out`, a dict with a dtype or a `jax.ShapeDtypeStruct` for outputs, in place of what would be inferred.
    - `emulate`'s `chip`, `sanitize`, `eager`, `batching`, `max_trips`, `max_steps`, `tier`, `ignore` and `auto_sync`.
    """

    def __init__(self, project: Project, target: Target) -> None:
        self._project, self._default, self._targets = project, target, {target.chip: target}
        self._lock, self.__name__ = threading.Lock(), target.definition.name

    def __repr__(self) -> str:
        return f"<operator {self._default.definition}>"

    def _target(self, chip: Chip) -> Target:
        with self._lock:
            if chip not in self._targets:
                self._targets[chip] = Target(self._project, self.__name__, chip)
            return self._targets[chip]

    def _bind(self, args: Any, kwargs: dict[str, Any], allowed: Iterable[str]) -> tuple[Target, Call, dict[str, Any]]:
        definition = self._default.definition
        taken = [port.name for port in definition.inputs] + [own.name for own in definition.attributes]
        options = {name: kwargs.pop(name) for name in (*_OF_ANY_CALL, *allowed) if name in kwargs and name not in taken}
        target = self._target(find_chip(options.pop("chip", self._default.chip.name)))
        return target, bind(target.definition, args, kwargs, options.pop("out", None)), options

    def _bench(self, options: Mapping[str, Any]) -> OperatorBench:
        """For `testing.check`."""
        others = {name: value for name, value in options.items() if name != "chip"}
        return OperatorBench(self._target(find_chip(options.get("chip", self._default.chip.name))), others)

    @entry_point
    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        target, call, options = self._bind(args, kwargs, _OF_A_CALL)
        for port in target.definition.inputs:
            if any(isinstance(own, jax.ShapeDtypeStruct) for own in call.tensors[port]):
                raise ContractError(
                    f"{port.name} is only a shape, so there is no result. Call run to get the findings."
                )
        likes = target.planner.outputs(call)[1]
        if likes and not any(math.prod(own.shape) for each in likes.values() for own in each):
            # The framework launches nothing for these.
            arrays = {port: [np.zeros(own.shape, own.dtype) for own in each] for port, each in likes.items()}
            results = [each if port.is_list else each[0] for port, each in arrays.items()]
        else:
            tiling, cores = options.pop("tiling", None), options.pop("cores", None)
            run = target.launch(call).run(tiling, cores, options | {"timed": False, "on_error": "ignore"})
            results = list(map(run.checked().__getitem__, run.outputs))
            if not is_traced(run.ok) and (findings := run.findings()):
                warnings.warn_explicit(summarize(findings), KernelWarning, *user_site().place)
        return results[0] if len(results) == 1 else tuple(results)

    @entry_point
    def run(self, /, *args: Any, **kwargs: Any) -> Run:
        """The launch, with its outputs by name. It also takes `timed`, `trace`, `on_error` and `outputs`.

        If an input is a `jax.ShapeDtypeStruct`, it runs on shapes alone, at any size.
        """
        target, call, options = self._bind(args, kwargs, _OF_A_RUN)
        return target.launch(call).run(options.pop("tiling", None), options.pop("cores", None), options)

    @entry_point
    def tiling(self, /, *args: Any, **kwargs: Any) -> dict[str, Any]:
        """What the host chooses for a call: `cores`, and each field by its path. Inputs may be only shapes."""
        target, call, _ = self._bind(args, kwargs, ())
        launch = target.launch(call)
        return {"cores": launch.plan.blocks} | launch.fields()

    @entry_point
    def tune(self, grid: Any, /, *args: Any, **kwargs: Any) -> Tuning:
        """Sweeps `cores` and fields of the tiling for one call, and compares the best with what the host chose.

        `grid` is as for `sweep`, whose `expect`, `rtol`, `atol`, `batch_size`, `devices` and `progress` it also takes.
        By default each row must give the outputs of the host's choice.
        """
        target, call, options = self._bind(args, kwargs, _OF_A_SWEEP)
        of_launch = {name: options.pop(name) for name in _OF_A_LAUNCH if name in options}
        return tune(target.launch(call), grid, of_launch, options)
