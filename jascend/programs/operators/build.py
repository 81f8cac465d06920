"""Building an operator's host code into a program."""

import contextlib
import functools
import re
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from jascend.frontend.cpp import cache, sources, toolchain
from jascend.frontend.cpp.llvm.module import NAME
from jascend.frontend.cpp.sources import Sources
from jascend.programs.cpp.executable import TARGET, linked
from jascend.support.errors import ContractError

_FLAGS = (
    *(*TARGET, "-g0", "-fno-sanitize=all", "-DJASCEND_OPERATOR_HOST", "-Wno-non-pod-varargs", "-Xclang", "-O0"),
    *("-Xclang", "-fsanitize=integer-divide-by-zero,null,return"),
    *("-Xclang", "-fsanitize-recover=integer-divide-by-zero,null"),
)
_AT_ONCE = 4
_REGISTRATIONS = r"\.(Set)?Tiling\(", r"\.(Set)?InferShape\("
_DECLARED = re.compile(rf"^declare [^@\n]*(@{NAME})\(|^(@{NAME}) = external ", re.M)
_DEFINED = re.compile(rf"^define (?!available_externally)[^@\n]*(@{NAME})\(|^(@{NAME}) = (?!external )", re.M)
_OF_THE_PROJECT = re.compile(r"@_Z(?!(?:T[VISTC]|Th\w+?_)?(?:N?K?S[tabsiod]|N10__cxxabiv|P?K?[a-z]$)|[nd][wal])")
"""A name in C++ that is not the standard library's."""


def _own(header: str) -> Sources:
    return Sources((((path := str(toolchain.HEADERS / header)), sources.text_of(path)),), (), (), is_complete=True)


def _cached(make: Callable[[], bytes], each: Sequence[Sources], what: str) -> bytes:
    return cache.cached(make, each, what, TARGET, Path(__file__).read_bytes())


def _precompiled() -> bytes:
    make = functools.partial(
        toolchain.output_of_clang,
        "c++",
        [*_FLAGS, "-Xclang", "-emit-pch", "-fpch-instantiate-templates"],
        _own("register/op_def.h"),
    )
    return _cached(make, [], "precompiled header")


def _undefined(modules: Sequence[str]) -> dict[str, bool]:
    """Each name, with whether it is a function's."""
    declared = {function or data: bool(function) for own in modules for function, data in _DECLARED.findall(own)}
    defined = {function or data for own in modules for function, data in _DEFINED.findall(own)}
    return {name: kind for name, kind in declared.items() if name not in defined and _OF_THE_PROJECT.match(name)}


def _stand_ins(modules: Sequence[str]) -> str:
    """Host code names much that only other chips need. So what is missing is an error only if it is called."""
    lines = [*re.findall("^target .*", modules[0], re.M), "declare void @jascend_undefined(ptr)"]
    for name, is_function in _undefined(modules).items():
        if is_function:
            lines += [f'{name}.name = private constant [{len(name) + 1} x i8] c"{name}\\00"']
            lines += [f"define void {name}() {{ call void @jascend_undefined(ptr {name}.name) unreachable }}"]
        elif name.startswith("@_ZT"):
            lines += [f"{name} = constant [256 x ptr] zeroinitializer"]
    return "\n".join(lines)


def _built(own: list[Sources], shared: list[Sources]) -> bytes:
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(_AT_ONCE) as pool:
        (header := Path(folder, "host.pch")).write_bytes(_precompiled())
        flags = [*_FLAGS, "-Xclang", "-include-pch", "-Xclang", str(header), "-Xclang", "-fno-validate-pch"]
        compiled = functools.partial(toolchain.output_of_clang, "c++", flags)
        main = pool.submit(
            _cached, lambda: linked([compiled(_own("jascend/operator/main.h")).decode()], own[0], "-c"), [], "main"
        )
        modules = [module.decode() for module in pool.map(compiled, own)]
        is_whole = not _undefined(modules) and all(any(each.mentions(name) for each in own) for name in _REGISTRATIONS)
        for module in [pool.submit(compiled, each) for each in shared if not is_whole]:
            # It may be for another chip. If the operator does need it, the call of a stand-in says so.
            with contextlib.suppress(ContractError):
                modules.append(module.result().decode())
    return linked([*modules, _stand_ins(modules), main.result()], own[0], "-Xclang", "-O0")


def build(own: list[Sources], shared: list[Sources]) -> bytes:
    """The `shared` files are compiled only if the operator's own lack something."""
    return _cached(lambda: _built(own, shared), [*own, *shared], "operator")
