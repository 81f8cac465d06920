"""Building a program's host code, with a stub in the place of each kernel."""

import platform
import re
import sys
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path

from jascend.frontend.cpp import cache, toolchain
from jascend.frontend.cpp.kernels import KERNEL
from jascend.frontend.cpp.llvm.module import DEFINITION, Module
from jascend.frontend.cpp.llvm.types import Type
from jascend.frontend.cpp.sources import Sources
from jascend.support.errors import ContractError

_QUIET_SECONDS, _MOST_SECONDS = 10, 1200
TARGET = ("-target", f"{platform.machine()}-linux-gnu.2.28") if sys.platform == "linux" else ()
_FIRST_LINK = "jascend: building the C++ library for host programs. That takes a minute or two, and is done only once."


def _spelled(kind: Type) -> str:
    return f"[{kind.count} x {_spelled(kind.members[0])}]" if kind.name == "array" else kind.name


def _with_stubs(text: str, source: int) -> str:
    module = Module(text)
    constants: list[str] = []
    kernels = {name for name, own in module.annotations() if own == KERNEL}

    def text_constant(own: str) -> str:
        data = "".join(f"\\{byte:02X}" for byte in f"{own}\0".encode())
        constants.append(f'@jascend.{len(constants)} = private constant [{len(data) // 3} x i8] c"{data}"')
        return f"ptr @jascend.{len(constants) - 1}"

    def stub(definition: re.Match[str]) -> str:
        if definition[1] not in kernels:
            return definition[0]
        parameters = module.parameters(definition[1])
        lines = [
            definition[0].partition("\n")[0],
            "stub.entry:",
            f"%stub.slots = alloca ptr, i32 {len(parameters) + 1}",
        ]
        for place, (kind, name) in enumerate(parameters):
            lines += [f"%stub.{place} = alloca {_spelled(kind)}", f"store {_spelled(kind)} {name}, ptr %stub.{place}"]
            lines += [f"%stub.at.{place} = getelementptr ptr, ptr %stub.slots, i32 {place}"]
            lines += [f"store ptr %stub.{place}, ptr %stub.at.{place}"]
        symbol, kinds = map(text_constant, (definition[1], "".join(kind.name[0] for kind, _ in parameters)))
        call = f"call void @jascend_kernel(i32 {source}, {symbol}, i32 {len(parameters)}, ptr %stub.slots, {kinds})"
        return "\n".join([*lines, call, "ret void", "}"])

    return "\n".join([DEFINITION.sub(stub, text), *constants, ""])


def _for_host(sources: Sources, architecture: int) -> str:
    flags = [*TARGET, "-g0", "-fno-sanitize=all", "-UNDEBUG"]
    try:
        return toolchain.clang("c++", flags, sources)
    except ContractError:
        # The vendor's compiler skips device functions here, so theirs need not compile without the macro.
        if not sources.mentions("__NPU_ARCH__"):
            raise
        return toolchain.clang("c++", [*flags, f"-D__NPU_ARCH__={architecture}"], sources)


def linked(modules: Sequence[str | bytes], sources: Sources, *flags: str) -> bytes:
    """The program that these make. Each is the text of LLVM IR, or an object file."""
    with tempfile.TemporaryDirectory() as name:
        files = [Path(name, f"{number}.{'ll' if type(own) is str else 'o'}") for number, own in enumerate(modules)]
        for file, module in zip(files, modules, strict=True):
            file.write_bytes(module.encode() if isinstance(module, str) else module)
        notice = threading.Timer(_QUIET_SECONDS, print, [_FIRST_LINK], {"file": sys.stderr})
        notice.start()
        try:
            command = [toolchain.zig(), "c++", *TARGET, "-O1", *flags, "-w", "-s", *files, "-o", Path(name, "program")]
            toolchain.run(command, sources, seconds=_MOST_SECONDS)
        finally:
            notice.cancel()
        return Path(name, "program").read_bytes()


def _built(each: Sequence[Sources], architecture: int) -> bytes:
    return linked([_with_stubs(_for_host(own, architecture), number) for number, own in enumerate(each)], each[0])


def build(each: Sequence[Sources], architecture: int, path: Path) -> None:
    path.write_bytes(
        cache.cached(lambda: _built(each, architecture), each, architecture, TARGET, Path(__file__).read_bytes())
    )
    path.chmod(0o700)
