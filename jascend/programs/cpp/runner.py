"""Running a C++ program as its compiler and then the shell would."""

import dataclasses
import signal
import sys
import tempfile
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from jascend.frontend.cpp import sources, toolchain
from jascend.frontend.cpp.kernels import Kernels
from jascend.programs.cpp.channel import connected
from jascend.programs.cpp.executable import build
from jascend.programs.cpp.session import Session
from jascend.programs.options import REFUSED
from jascend.programs.report import Report
from jascend.runtime.load import NAMES
from jascend.support.errors import ContractError
from jascend.target.chips import Chip

SUFFIXES = (".asc", ".cpp", ".cc", ".cxx", ".cce")
_MOST_STEPS = 200_000_000
"""A program's sizes are those of the device, and it has no option to raise the budget with."""


def _among(each: Sequence[sources.Sources], own: sources.Sources) -> sources.Sources:
    others = (other for other in each if other is not own and other.mentions("__aicore__"))
    return dataclasses.replace(own, companions=tuple(others))


@dataclasses.dataclass(frozen=True)
class CppProgram:
    files: Sequence[str]
    includes: Sequence[str]
    defines: Mapping[str, Any]
    chip: Chip
    auto_sync: bool

    def run(self, arguments: Sequence[str], report: Report) -> int:
        """Returns the exit status."""
        try:
            toolchain.zig()
            each = [sources.read(file, self.includes, self.defines) for file in self.files]
            kernels = [Kernels(_among(each, own), NAMES, (self.chip.product.architecture,)) for own in each]
            with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(1) as pool:
                with_kernels = [own for own in kernels if own.sources.mentions("__global__")]
                device_code = pool.submit(list, map(len, with_kernels))
                build(each, self.chip.product.architecture, path := Path(folder, Path(self.files[0]).stem))
                device_code.result()
                return self._status_of([str(path), *arguments], kernels, report)
        except ContractError as error:
            sys.stdout.flush()
            print(error, file=sys.stderr)
            return REFUSED

    def _status_of(self, command: list[str], kernels: list[Kernels], report: Report) -> int:
        options = {"auto_sync": self.auto_sync, "timed": False, "max_steps": _MOST_STEPS}
        with connected(command) as (child, stream):
            Session(stream, kernels, self.chip, report, **options).serve()
        if child.returncode >= 0:
            return child.returncode
        advice = " Host code can reach device memory only with aclrtMemcpy." * (child.returncode == -signal.SIGSEGV)
        print(f"jascend: the program was ended by {signal.Signals(-child.returncode).name}.{advice}", file=sys.stderr)
        return 128 - child.returncode
