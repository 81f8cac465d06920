"""Whether the installed JAX can compile native functions. One that is not known is tried once, in a child process."""

import contextlib
import enum
import os
import platform
import signal
import subprocess
import sys
import zlib
from pathlib import Path

import jax
import jaxlib

from jascend.support.cache_folder import cache_folder, write_whole

TESTED_VERSIONS = ("0.12.1", "0.12.2")
_EARLIEST = (0, 12, 1)
"""Those before it fail on a native function, and some abort the process."""
_PROBE = Path(__file__).with_name("native_probe.py")
_MOST_SECONDS = 120
_STOPPED_FROM_OUTSIDE = (-signal.SIGINT, -signal.SIGTERM, -9)
# XLA makes the probe's small loop native by itself, which it does not do for a launch.
_NO_HOISTING = (
    "--xla_disable_hlo_passes=small-while-loop-hoisting "
    "--xla_backend_extra_options=xla_cpu_small_while_loop_byte_threshold=0"
)


class Support(enum.Enum):
    """Each value is what the probe prints, or what stands for its silence."""

    WORKS = "works"
    TOO_OLD = "is too old"
    NO_FASTER = "ran no faster"
    WRONG = "gave a wrong result"
    FAILED = "failed"
    UNTRIED = "could not be run"


def find_support() -> Support:
    if jax.__version__ in TESTED_VERSIONS:
        return Support.WORKS
    if jax.__version_info__ < _EARLIEST:
        return Support.TOO_OLD
    with contextlib.suppress(OSError, ValueError):
        return Support(answer_file().read_text())
    if (support := _probe()) is not Support.UNTRIED:
        with contextlib.suppress(OSError):
            write_whole(answer_file(), support.value.encode())
    return support


def answer_file() -> Path:
    versions = f"jax-{jax.__version__}-jaxlib-{jaxlib.__version__}"
    return cache_folder() / "native" / f"{versions}-{platform.machine()}-{zlib.crc32(_PROBE.read_bytes()):08x}"


def _probe() -> Support:
    """The answer is kept, so this process's settings must not sway it. Nor may the child take a GPU's memory."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("JAX_")}
    paths = os.pathsep.join(map(str, sys.path))
    environment |= {"JAX_PLATFORMS": "cpu", "XLA_FLAGS": _NO_HOISTING, "PYTHONPATH": paths}
    try:
        child = subprocess.run(
            [sys.executable or "", "-P", str(_PROBE)],
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_MOST_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired):
        return Support.UNTRIED
    if child.returncode in _STOPPED_FROM_OUTSIDE:
        return Support.UNTRIED
    said = (own for own in Support if child.stdout.rstrip().endswith(own.value.encode()))
    return Support.FAILED if child.returncode else next(said, Support.FAILED)
