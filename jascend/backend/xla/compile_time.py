"""How long a launch will take to compile, by site or by kind, and saying so when that is long."""

import functools
import logging
import sys

from jascend.backend.programs import Programs
from jascend.ir import program as ir
from jascend.machine.state import Setup
from jascend.machine.tensor import Tensor

_QUIET_SECONDS = 6
_SECONDS_FOR_ANY, _SECONDS_A_SITE = 1.0, 0.45
_SHARE_OF_SANITIZER, _SHARE_OF_TIMING, _SHARE_OF_DERIVATIVE = 0.8, 0.3, 0.7
"""What each adds to the time of a site."""
_SITES_FOR_DISPATCH, _SITES_A_KIND = 6, 1.2
"""What takes as long to compile as the dispatch loop, and as one kind in it."""


def data_calls(programs: Programs) -> list[ir.Call]:
    return [call for call in programs.calls if call.site in programs.usage.sites]


@functools.lru_cache(maxsize=256)
def count_sites(programs: Programs) -> int:
    """The instructions that touch memory, with each copy that unrolling has made."""
    return len(data_calls(programs))


@functools.lru_cache(maxsize=256)
def count_kinds(programs: Programs) -> int:
    """How many of those differ in their form or in the types and memories of their tensors. It is a lower bound.

    One in a vector function or a thread function is always compiled by site.
    """
    functions = (node for program in programs.each for node in ir.walk(program.body) if isinstance(node, ir.Function))
    by_site = set(ir.walk(functions))

    def kind(call: ir.Call) -> tuple[object, ...]:
        tensors = ((own.memory, own.dtype) for own in call.operands.values() if isinstance(own, Tensor))
        return call.instruction, call.form, *tensors

    return len({call if call in by_site else kind(call) for call in data_calls(programs)})


def pays_by_kind(programs: Programs, kinds: int | None = None) -> bool:
    """A dispatch loop runs more slowly, so it must save much. Unless it is given, the number of kinds is guessed."""
    return count_sites(programs) > 2 * ((count_kinds(programs) if kinds is None else kinds) + _SITES_FOR_DISPATCH)


def _seconds(programs: Programs, setup: Setup, kinds: int | None, is_derivative: bool) -> float:
    extras = (
        _SHARE_OF_SANITIZER * setup.sanitize
        + _SHARE_OF_TIMING * (setup.timing is not None)
        + _SHARE_OF_DERIVATIVE * is_derivative
    )
    sites = count_sites(programs) if kinds is None else _SITES_FOR_DISPATCH + _SITES_A_KIND * kinds
    return _SECONDS_FOR_ANY + _SECONDS_A_SITE * (1 + extras) * sites * len(programs.each)


def seconds_to_compile(programs: Programs, setup: Setup, *, is_derivative: bool = False) -> float:
    """With tracing, on two CPU cores. A site of a mixed kernel takes twice as long. It can be far off."""
    is_by_kind = pays_by_kind(programs) and not is_derivative
    return _seconds(programs, setup, count_kinds(programs) if is_by_kind else None, is_derivative)


def announce(programs: Programs, setup: Setup, *, kinds: int | None = None, is_derivative: bool = False) -> None:
    """It is no warning, so neither filters nor handlers see it. The level of the logger `jascend` turns it off.

    `kinds` is given if it is compiled by kind.
    """
    if setup.site_tables is not None:
        return
    seconds = _seconds(programs, setup, kinds, is_derivative)
    if seconds < _QUIET_SECONDS or sys.stderr is None or not logging.getLogger("jascend").isEnabledFor(logging.WARNING):
        return
    what = f"{'a derivative of ' * is_derivative}the kernel at {programs.each[0].site.briefly}"
    wait = f"{seconds / 60:.0f} minutes" if seconds >= 100 else f"{max(round(seconds / 5), 2) * 5} seconds"
    sites = f"{count_sites(programs):,} instructions that touch memory" + (f", of {kinds} kinds" if kinds else "")
    print(f"jascend: compiling {what}, with {sites}. That takes about {wait}.", file=sys.stderr, flush=True)
