"""Running a program as `python` would, with the emulator in place of the toolkit."""

import contextlib
import functools
import gc
import importlib.util
import itertools
import os
import runpy
import sys
import traceback
from collections.abc import Iterator, Sequence
from pathlib import Path

import jax

import jascend
from jascend.asc.runtime import config
from jascend.programs import patching, torch_hook
from jascend.programs.launches import launch
from jascend.programs.report import Report
from jascend.runtime import inplace
from jascend.runtime.tracebacks import hide_own_frames
from jascend.target.chips import Chip

_OWN_CODE = (f"{Path(jascend.__file__).parent}{os.sep}", "<frozen runpy", runpy.__file__)
_SMALL_LOOPS = "--xla_backend_extra_options=xla_cpu_small_while_loop_byte_threshold=1000000000"
_CANNOT_START = 2
"""Python's status for a file that it cannot open."""


class _Unusable(Exception):
    """Says why the program cannot be started."""


@contextlib.contextmanager
def _fast_loops() -> Iterator[None]:
    """Before JAX 0.12 this makes a launch compile in two thirds of the time, and run several times as fast."""
    flags = os.environ.get("XLA_FLAGS", "")
    is_wanted = jax.__version_info__ < (0, 12) and "xla_backend_extra_options" not in flags
    with patching.environment(**{"XLA_FLAGS": f"{flags} {_SMALL_LOOPS}".strip()} if is_wanted else {}):
        yield


def _run_file(name: str) -> None:
    # Kernels are read from their file later, when the program may have changed its directory.
    path = Path(name).absolute()
    try:
        importlib.util.decode_source(path.read_bytes())
    except OSError as error:
        raise _Unusable(f"cannot open {name}: {error.strerror}") from None
    except (SyntaxError, UnicodeDecodeError) as error:
        advice = "Save it as UTF-8, or begin it with a line such as # coding: gbk"
        raise _Unusable(f"cannot decode {name}: {error}. {advice}") from None
    sys.path.insert(0, str(path.resolve().parent))
    runpy.run_path(str(path), run_name="__main__")


def _run_module(name: str) -> None:
    sys.path.insert(0, os.getcwd())
    if name.startswith(".") or importlib.util.find_spec(name.partition(".")[0]) is None:
        raise _Unusable(f"there is no module named {name}")
    runpy.run_module(name, run_name="__main__", alter_sys=True)


def _print_failure(error: Exception) -> None:
    """Always leaves out the frames that only start the program."""
    hide_own_frames(error)
    failure = traceback.TracebackException.from_exception(error)
    failure.stack[:] = itertools.dropwhile(lambda frame: frame.filename.startswith(_OWN_CODE), list(failure.stack))
    sys.stderr.writelines(failure.format())


def _status_of(words: Sequence[str], is_module: bool) -> int:
    try:
        (_run_module if is_module else _run_file)(words[0])
    except _Unusable as reason:
        print(f"jascend run: {reason}", file=sys.stderr)
        return _CANNOT_START
    except SystemExit as end:
        if isinstance(end.code, int | None):
            return int(end.code or 0)
        print(end.code, file=sys.stderr)
        return 1
    except Exception as error:
        _print_failure(error)
        return 1
    return 0


def run_program(words: Sequence[str], *, is_module: bool, chip: Chip | None, report: Report) -> int:
    """`words` are the file or the module, and its arguments. Returns the exit status."""
    jascend.alias_asc()
    with contextlib.ExitStack() as stack:
        stack.enter_context(patching.attribute(sys, "argv", list(words)))
        stack.enter_context(patching.attribute(sys, "path", list(sys.path)))
        stack.enter_context(patching.attribute(config, "_forced_chip", chip))
        stack.enter_context(patching.attribute(inplace, "launcher", functools.partial(launch, report)))
        stack.enter_context(_fast_loops())
        stack.enter_context(torch_hook.standing_in())
        stack.callback(gc.set_threshold, *gc.get_threshold())
        # Tracing makes many objects and little garbage.
        gc.set_threshold(100_000, 50, 100)
        return _status_of(words, is_module)
