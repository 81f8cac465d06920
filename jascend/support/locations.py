"""Finding the user's line behind a call, and the calls that led to it."""

import functools
import inspect
import os
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NamedTuple, TypeVar

_PACKAGE = Path(__file__).parent.parent
_OWN_PACKAGES = [init.parent for init in _PACKAGE.glob("*/__init__.py") if init.parent.name != "programs"]
_OWN_CODE = tuple(f"{folder}{os.sep}" for folder in (*_OWN_PACKAGES, _PACKAGE / "programs" / "operators"))
_GO_BETWEENS = ("jax", "chex", "contextlib", "functools")
_PART_OF_A_FUNCTION = re.compile(r"(_asc_body\d+|comp>|<genexpr>)$")
_Function = TypeVar("_Function", bound=Callable[..., Any])
STAND_INS: set[CodeType] = set()


class Site(NamedTuple):
    file: str
    line: int
    calls: tuple[tuple[str, int], ...] = ()
    """The file and line of each call that led here, outermost first."""

    @property
    def place(self) -> tuple[str, int]:
        return self.file, self.line

    def __str__(self) -> str:
        return f"{_cell_name(self.file) or printable(self.file)}:{self.line}"

    @property
    def briefly(self) -> str:
        return f"{_cell_name(self.file) or printable(Path(self.file).name)}:{self.line}"


def printable(path: str) -> str:
    """Python keeps the bytes of a name that is not UTF-8 as characters that it cannot print."""
    return os.fsencode(path).decode(errors="backslashreplace")


def _cell_name(file: str) -> str | None:
    """A notebook's cell has a made-up file name. IPython's tracebacks call it In[3]."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    names = shell and hasattr(shell.compile, "format_code_name") and shell.compile.format_code_name(file)
    return names[1] if names else None


def is_emulator(file: str) -> bool:
    return file.startswith(_OWN_CODE)


def is_users(frame: FrameType) -> bool:
    # Not the code's own file name, which methods that dataclasses generate do not have.
    module = frame.f_globals
    return _is_users_module(str(module.get("__name__")), module.get("__file__") or "")


@functools.lru_cache(maxsize=4096)
def _is_users_module(name: str, file: str) -> bool:
    return name.partition(".")[0] not in _GO_BETWEENS and not is_emulator(file)


def stands_in_for_python(function: _Function) -> _Function:
    """Marks one that does a statement's or a builtin's work for a kernel, so what fails in it is the user's mistake."""
    code = function.__code__
    STAND_INS.update([code], (inner for inner in code.co_consts if isinstance(inner, CodeType)))
    return function


def user_frame() -> FrameType:
    """The innermost on the stack that belongs to neither the emulator nor JAX."""
    frame = sys._getframe(1)
    while frame.f_back is not None and not is_users(frame):
        frame = frame.f_back
    return frame


def files_on_stack() -> Iterator[str]:
    frame: FrameType | None = sys._getframe(1)
    while frame is not None:
        yield frame.f_code.co_filename
        frame = frame.f_back


def user_site(handed_on: type | None = None) -> Site:
    """Its calls go back to the kernel, or outside one as far as functions take an argument of the type `handed_on`."""
    frames = [user_frame()]
    while (caller := frames[-1].f_back) is not None:
        frames.append(caller)
    entries = [n for n, frame in enumerate(frames) if frame.f_code.co_name == "run_body" and not is_users(frame)]
    callee, calls = frames[0], []
    for frame in filter(is_users, frames[1 : entries[-1]] if entries else frames[1:]):
        if not _is_part_of_caller(callee):
            if not entries and not _takes(callee, handed_on):
                break
            calls.append((frame.f_code.co_filename, frame.f_lineno))
        callee = frame
    return Site(frames[0].f_code.co_filename, frames[0].f_lineno, tuple(reversed(calls)))


def _is_part_of_caller(frame: FrameType) -> bool:
    """Staging makes functions of the bodies of branches and loops, and lambdas of operands that may be skipped."""
    if frame.f_code.co_name == "<lambda>" and frame.f_back is not None:
        return frame.f_back.f_globals.get("__name__") == "jascend.frontend.python.staging.control"
    return _PART_OF_A_FUNCTION.search(frame.f_code.co_qualname) is not None


def _takes(frame: FrameType, kind: type | None) -> bool:
    if kind is None:
        return False
    arguments = inspect.getargvalues(frame)
    return any(isinstance(arguments.locals.get(name), kind) for name in arguments.args)
