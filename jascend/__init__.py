"""An emulator of Ascend C kernels, built on JAX.

The public API is the names in `__all__` here and in `asc`, `isa`, `testing` and `viz`. Other modules are private.
"""

from jascend import asc, isa, testing, viz
from jascend.alias import alias_asc
from jascend.diagnostics.findings import Finding, KernelError, KernelWarning
from jascend.frontend.python.assertions import assert_aligned
from jascend.machine.arrays import empty, remote
from jascend.machine.state import State
from jascend.numerics.wide import wide
from jascend.programs.operators.operator import Operator, load_operator
from jascend.runtime import inplace as _inplace  # noqa: F401  It gives kernel[cores](...) its launch.
from jascend.runtime import magic as _magic  # noqa: F401  It gives notebooks %%ascendc.
from jascend.runtime.emulate import emulate
from jascend.runtime.load import load
from jascend.runtime.make_ir import make_ir
from jascend.runtime.run import Run, assert_ok, finish
from jascend.runtime.sweep.driver import sweep
from jascend.runtime.sweep.table import SweepTable
from jascend.support.errors import ContractError

__version__ = "0.1.0"
__all__ = [
    "ContractError",
    "Finding",
    "KernelError",
    "KernelWarning",
    "Operator",
    "Run",
    "State",
    "SweepTable",
    "alias_asc",
    "asc",
    "assert_aligned",
    "assert_ok",
    "empty",
    "emulate",
    "finish",
    "isa",
    "load",
    "load_operator",
    "make_ir",
    "remote",
    "sweep",
    "testing",
    "viz",
    "wide",
]
