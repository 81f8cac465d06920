"""How long a launch will take to compile, and saying so when that is long."""

import functools
import logging
import sys

from jascend.backend.programs import Programs
from jascend.machine.state import Setup

_QUIET_SECONDS = 6
_SECONDS_FOR_ANY, _SECONDS_A_SITE = 1.0, 0.45
_SHARE_OF_SANITIZER, _SHARE_OF_TIMING, _SHARE_OF_DERIVATIVE = 0.8, 0.3, 0.7
"""What each adds to the time of a site."""


@functools.lru_cache(maxsize=256)
def count_sites(programs: Programs) -> int:
    """The instructions that touch memory, with each copy that unrolling has made."""
    return sum(call.site in programs.usage.sites for call in programs.calls)


def seconds_to_compile(programs: Programs, setup: Setup, *, is_derivative: bool = False) -> float:
    """With tracing, on two CPU cores. A site of a mixed kernel takes twice as long. It can be far off."""
    extras = (
        _SHARE_OF_SANITIZER * setup.sanitize
        + _SHARE_OF_TIMING * (setup.timing is not None)
        + _SHARE_OF_DERIVATIVE * is_derivative
    )
    return _SECONDS_FOR_ANY + _SECONDS_A_SITE * (1 + extras) * count_sites(programs) * len(programs.each)


def announce(programs: Programs, setup: Setup, *, is_derivative: bool) -> None:
    """It is no warning, so neither filters nor handlers see it. The level of the logger `jascend` turns it off."""
    seconds = seconds_to_compile(programs, setup, is_derivative=is_derivative)
    if seconds < _QUIET_SECONDS or sys.stderr is None or not logging.getLogger("jascend").isEnabledFor(logging.WARNING):
        return
    what = f"{'a derivative of ' * is_derivative}the kernel at {programs.each[0].site.briefly}"
    wait = f"{seconds / 60:.0f} minutes" if seconds >= 100 else f"{max(round(seconds / 5), 2) * 5} seconds"
    sites = f"{count_sites(programs):,} instructions that touch memory"
    print(f"jascend: compiling {what}, with {sites}. That takes about {wait}.", file=sys.stderr, flush=True)
