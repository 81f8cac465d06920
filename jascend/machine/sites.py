"""Finding the user's line behind a call."""

import os
import sys
from pathlib import Path
from types import FrameType
from typing import NamedTuple

_PACKAGE = Path(__file__).parent.parent
_OWN_CODE = tuple(
    f"{_PACKAGE / part}{os.sep}"
    for part in ("lowering", "machine", "analysis", "isa", "asc", "runtime", "viz", "testing")
)
_GO_BETWEENS = ("jax", "chex", "contextlib", "functools")


class Site(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{_cell_name(self.file) or self.file}:{self.line}"

    @property
    def briefly(self) -> str:
        return f"{_cell_name(self.file) or Path(self.file).name}:{self.line}"


def _cell_name(file: str) -> str | None:
    """A notebook's cell has a made-up file name. IPython's tracebacks call it In[3]."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    names = shell and hasattr(shell.compile, "format_code_name") and shell.compile.format_code_name(file)
    return names[1] if names else None


def is_emulator(file: str) -> bool:
    return file.startswith(_OWN_CODE)


def is_users(frame: FrameType) -> bool:
    # Not the code's own file name, which methods that dataclasses generate do not have.
    module_file = frame.f_globals.get("__file__") or ""
    package = str(frame.f_globals.get("__name__")).partition(".")[0]
    return package not in _GO_BETWEENS and not is_emulator(module_file)


def user_frame() -> FrameType:
    """The innermost on the stack that belongs to neither the emulator nor JAX."""
    frame = sys._getframe(1)
    while frame.f_back is not None and not is_users(frame):
        frame = frame.f_back
    return frame


def user_site() -> Site:
    frame = user_frame()
    return Site(frame.f_code.co_filename, frame.f_lineno)
