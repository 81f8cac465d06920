"""Running one task of an operator's host code. include/jascend/operator/main.h is the other side."""

import functools
import json
import os
import shutil
import signal
import struct
import tempfile
import threading
import weakref
from collections.abc import Iterator
from pathlib import Path
from subprocess import DEVNULL
from typing import Any, BinaryIO

from jascend.frontend.cpp import toolchain
from jascend.frontend.cpp.library import plain_name
from jascend.programs.cpp.channel import Channel, connected
from jascend.support.errors import ContractError
from jascend.support.locations import Site
from jascend.target.chips import Chip

MOST_SECONDS = 20
_LOG_LINES, _LOG_BYTES = 20, 4000
_DEVICE_DATA = " It took the data of an input, which is on the host only if the definition has ValueDepend for it."


class Refusal(ContractError):
    """The operator's own host code has turned a call down."""


class Fault(ContractError):
    """The operator's own host code has crashed, has not ended, or has chosen what cannot be launched."""


def _encoded(items: Any) -> Iterator[bytes]:
    """A list and bytes come after their length. A tuple is just its items."""
    if isinstance(items, list | bytes):
        yield struct.pack("=q", len(items))
    if isinstance(items, list | tuple):
        yield from (part for item in items for part in _encoded(item))
    else:
        yield items if isinstance(items, bytes) else struct.pack("=q", items)


class _Task(Channel):
    def __init__(self, stream: BinaryIO, chip: Chip, file: str, request: bytes) -> None:
        super().__init__(stream, chip, file)
        self._request = request
        self.answer: dict[str, Any] | None = None
        self.site: Site | None = None
        self.cause = self.advice = ""

    def _note(self, cause: str, file: bytes, line: int) -> None:
        if not toolchain.is_own(path := os.path.normpath(os.fsdecode(file))):
            self.cause, self.site = cause, Site(path, line)

    def _on_request(self) -> None:
        self._stream.write(self._request)
        self._stream.flush()

    def _on_answer(self, text: bytes) -> None:
        self.answer = json.loads(text.decode(errors="replace"))

    def _on_division(self, file: bytes, line: int) -> None:
        self._note("divides an integer by zero", file, line)

    def _on_no_return(self, file: bytes, line: int) -> None:
        self._note("reaches the end of this function without returning a value", file, line)

    def _on_null(self, file: bytes, line: int) -> None:
        self._note("crashes after it has used a null pointer here", file, line)

    def _on_device_data(self) -> None:
        self.advice = _DEVICE_DATA

    def _on_undefined(self, symbol: bytes) -> None:
        raise ContractError(
            f"The host code calls {plain_name(symbol.decode())}, which none of its files for this chip defines. "
            "If that is the vendor's, it is not emulated.",
            Site(self._file, 1),
        )


def _log(file: Path) -> str:
    lines = file.read_bytes()[-_LOG_BYTES:].decode(errors="replace").strip().splitlines()[-_LOG_LINES:]
    return "".join([" Its log ends with:"] * bool(lines) + [f"\n  {line}" for line in lines])


class Host:
    """Each task has a process of its own, so neither a crash nor a static variable reaches the next."""

    def __init__(self, program: bytes, chip: Chip, file: str) -> None:
        """`file` is the one to name for a fault that has no line."""
        path = Path(tempfile.mkdtemp(prefix="jascend"), "op_host")
        weakref.finalize(self, shutil.rmtree, path.parent, ignore_errors=True)
        path.write_bytes(program)
        path.chmod(0o700)
        self._answer = functools.lru_cache(maxsize=1024)(functools.partial(_answer, path, chip, file))

    def ask(self, task: str, operator: str = "", call: Any = (), subject: str = "") -> dict[str, Any]:
        """`subject` tells for which call, if it fails."""
        request = b"".join(_encoded((task.encode(), operator.encode(), call)))
        return self._answer(request, f"The {task} of {operator or 'the operator'}", subject)


def _answer(program: Path, chip: Chip, file: str, request: bytes, who: str, subject: str) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("wb") as output:
        with connected([str(program)], stdin=DEVNULL, stdout=output, stderr=output, cwd=folder) as (child, stream):
            timer = threading.Timer(MOST_SECONDS, child.kill)
            timer.start()
            try:
                (session := _Task(stream, chip, file, request)).serve()
                child.wait()
            finally:
                timer.cancel()
        if session.answer is not None and not session.answer.get("status"):
            return session.answer
        log = _log(Path(folder, "log"))
    if session.answer is not None:
        raise Refusal(f"{who} fails{subject}.{log}")
    site = session.site or Site(file, 1)
    raise Fault(f"{who} {session.cause or _ending(child.returncode)}{subject}.{session.advice}{log}", site)


def _ending(status: int) -> str:
    if status == -signal.SIGKILL:
        return f"takes more than {MOST_SECONDS} seconds, and was stopped"
    return f"crashes with {signal.Signals(-status).name}" if status < 0 else f"exits with the status {status}"
