"""Answering host code that runs in a process of its own. include/jascend/host.h is the other side."""

import contextlib
import os
import socket
import struct
import subprocess
from collections.abc import Callable, Iterator, Sequence
from typing import Any, BinaryIO

from jascend import asc
from jascend.asc.lib import host
from jascend.frontend.cpp.calls import Calls, Operand
from jascend.frontend.cpp.words import in_cpp
from jascend.programs.cpp.platform import Platform
from jascend.programs.cpp.tilers import Tilers
from jascend.runtime.load import NAMES
from jascend.support.errors import ContractError
from jascend.support.locations import Site
from jascend.target.chips import Chip

_DECODERS: dict[str, Callable[[str], Any]] = {"x": bytes.fromhex, "i": int, "f": float.fromhex}


@contextlib.contextmanager
def connected(command: Sequence[str], **options: Any) -> Iterator[tuple[subprocess.Popen[bytes], Any]]:
    """Starts a program, and gives it with its stream. `options` are those of `Popen`."""
    ours, theirs = socket.socketpair()
    environment = os.environ | {"JASCEND_SOCKET": str(theirs.fileno())}
    with ours, theirs, subprocess.Popen(command, pass_fds=[theirs.fileno()], env=environment, **options) as child:
        theirs.close()
        try:
            with contextlib.suppress(ConnectionError), ours.makefile("rwb") as stream:
                yield child, stream
        except BaseException:
            child.kill()
            raise


class _Queries:
    """Those of `asc.adv`, for the program's chip."""

    def __init__(self, chip: Chip) -> None:
        self._chip = chip

    def __getattr__(self, name: str) -> Callable[..., Any]:
        query = getattr(asc.adv, name)
        if isinstance(query, type):
            return query
        options = {"chip": self._chip.name} if "chip" in (query.__kwdefaults__ or ()) else {}
        return lambda *operands: query(*operands, **options)


class Channel:
    """Answers for the platform, the high-level API and the tilers. A subclass has a method for each other verb."""

    def __init__(self, stream: BinaryIO, chip: Chip, file: str) -> None:
        self._stream, self._file = stream, file
        self._calls = Calls(
            NAMES | {"platform": Platform(chip), "adv": _Queries(chip), "host": host, "tilers": Tilers(chip)}
        )
        self._objects: dict[int, Any] = {}
        """Those that the program holds, by their ids."""
        self._results: Sequence[Any] = ()

    def serve(self) -> None:
        """Until the program ends."""
        while (line := self._stream.readline()).endswith(b"\n"):
            verb, *operands = (_DECODERS[word[0]](word[1:]) for word in line.decode().split())
            if (answer := getattr(self, f"_on_{verb.decode().replace(' ', '_')}", None)) is None:
                self._calls.push(verb.decode(), operands[0].decode(errors="replace"), *operands[1:])
            elif (reply := answer(*operands)) is not None:
                self._reply(reply)

    def _reply(self, number: Any, data: Any = b"") -> None:
        whole = 0 if isinstance(number, float) else int(number)
        self._stream.write(struct.pack("=Qd", whole % 2**64, float(number)))
        self._stream.write(data)
        self._stream.flush()

    def _on_run(self) -> None:
        call = self._calls.pop()
        try:
            result = self._calls.evaluate(call, self._in_python)
        except ContractError as error:
            reason = f"In host code, {in_cpp(call.text.rpartition('.')[2])}: {in_cpp(error.reason)}"
            raise ContractError(reason, Site(self._file, 1)) from None
        if isinstance(result, host.MatmulApiTilingBase):
            self._objects[id(result)] = result
            result = id(result)
        is_struct = isinstance(result, asc.Struct)
        self._results = result._flatten()[0] if is_struct else result if isinstance(result, tuple) else [result]

    def _in_python(self, operand: Operand) -> Any:
        return self._objects[operand.value] if operand.verb == "object" else operand.value

    def _on_release(self, handle: int) -> None:
        del self._objects[handle]

    def _on_take(self, _: bytes, index: int) -> Any:
        return self._results[index]
