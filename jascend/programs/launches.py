"""The launches of a program."""

import dataclasses
import inspect
from typing import Any

from jascend.frontend.python.functions import JitFunction
from jascend.programs.report import Report
from jascend.runtime.arguments import Arguments
from jascend.runtime.emulate import emulate
from jascend.runtime.run import Run
from jascend.runtime.staged import stage


def launch(report: Report, kernel: JitFunction, cores: Any, chip: str, call: inspect.BoundArguments) -> Run:
    """A kernel that prints is run eagerly, so that it shows values."""
    launcher = vars(emulate(kernel, cores=cores, chip=chip, timed=False, on_error="ignore"))["_launcher"]
    arguments = Arguments(kernel, call.args, call.kwargs)
    talks = stage(launcher.kernel, arguments, launcher.setup(arguments), quiet=True).programs.usage.talks
    run = dataclasses.replace(launcher, eager=talks)(call.args, call.kwargs)
    report.add_launch(run.findings())
    return run
