"""Running clang and LLVM, each in a child process."""

import functools
import hashlib
import importlib.metadata
import importlib.util
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from jascend.frontend.cpp import functions
from jascend.frontend.cpp.compile_errors import refusal
from jascend.frontend.cpp.sources import Sources, without_launches
from jascend.support.errors import ContractError
from jascend.support.locations import Site

HEADERS = Path(__file__).parent / "include"
MOST_SECONDS = 120
"""For one run of clang or of LLVM's passes."""
_PASSES = Path(__file__).with_name("passes.py")
_PACKAGES = ("ziglang", "llvmlite")
COMMON = (
    *("-x", "c++", "-std=c++20", "-S", "-emit-llvm", "-O1", "-w", "-ferror-limit=8", "-Wno-c++11-narrowing"),
    *("-Wno-missing-template-arg-list-after-template-kw", "-Wno-reserved-user-defined-literal", "-fdeclspec"),
    *("-fno-color-diagnostics", "-fno-discard-value-names", "-fwrapv", "-fno-strict-aliasing", "-ffp-contract=off"),
    *("-Xclang", "-disable-llvm-passes", "-isystem", str(HEADERS), "-include", "jascend/language.h"),
)
_CHECKED = "shift-exponent,integer-divide-by-zero,float-cast-overflow,return"
# nvptx64 keeps the fields of small structs apart, has both 16-bit floats, and is the same on every host.
_FOR_DEVICE = (
    *("--target=nvptx64", "-nostdinc", "-g", "-fstandalone-debug", "-D__linux__", "-D_GNU_SOURCE", "-fwrapv-pointer"),
    *("-fno-finite-loops", "-fno-delete-null-pointer-checks", "-fno-math-errno", "-fno-builtin-printf"),
    *("-ftrivial-auto-var-init=pattern", "-fno-threadsafe-statics", "-fdebug-compilation-dir=/"),
    *(f"-fno-builtin-{name}" for name in functions.DEFINED_BY_HEADERS),
    *(
        word
        for option in (
            *("-disable-lifetime-markers", "-no-enable-noundef-analysis", "-fignore-exceptions"),
            *("-ffloat16-excess-precision=none", "-fbfloat16-excess-precision=none"),
            *(f"-fsanitize={_CHECKED}", f"-fsanitize-trap={_CHECKED}"),
        )
        for word in ("-Xclang", option)
    ),
)
_LIBRARY_FOLDERS = (
    *("libcxx/include", "libcxxabi/include", "include"),
    *(f"libc/include/{name}" for name in ("aarch64-linux-musl", "generic-musl", "aarch64-linux-any", "any-linux-any")),
)
_LIBRARY_SETTINGS = """
    ABI_VERSION=1 ABI_NAMESPACE=__1 HAS_THREADS=1 HAS_MONOTONIC_CLOCK HAS_TERMINAL HAS_MUSL_LIBC=1 HAS_FILESYSTEM=1
    HAS_RANDOM_DEVICE HAS_LOCALIZATION HAS_UNICODE HAS_WIDE_CHARACTERS HAS_VENDOR_AVAILABILITY_ANNOTATIONS=0
    PSTL_BACKEND_SERIAL HARDENING_MODE=_LIBCPP_HARDENING_MODE_NONE DISABLE_VISIBILITY_ANNOTATIONS
    ASSERTION_SEMANTIC_DEFAULT=_LIBCPP_ASSERTION_SEMANTIC_IGNORE"""


def is_installed() -> bool:
    return all(map(importlib.util.find_spec, _PACKAGES))


def zig() -> Path:
    if not is_installed():
        raise ContractError("C++ needs a compiler. Install it with: pip install 'jascend[cpp]'")
    return Path(importlib.import_module("ziglang").__file__ or "").with_name("zig.exe" if os.name == "nt" else "zig")


@functools.lru_cache(maxsize=1024)
def is_own(file: str) -> bool:
    """Whether a file is one of the emulator's headers, or of the standard library's."""
    return any(Path(os.path.abspath(file)).is_relative_to(folder) for folder in (HEADERS, zig().parent))


@functools.cache
def version() -> str:
    """Changes with anything that the toolchain's results depend on."""
    files = [*sorted(HEADERS.rglob("*.h")), *sorted(Path(__file__).parent.glob("*.py"))]
    digest = hashlib.sha256(b"\0".join(file.read_bytes() for file in files)).hexdigest()
    return repr((digest, str(HEADERS), str(zig()), *map(importlib.metadata.version, _PACKAGES)))


def run(command: Sequence[object], sources: Sources, given: str = "", seconds: float | None = None) -> str:
    """Returns its output."""
    environment = {name: value for name, value in os.environ.items() if not name.endswith(("CPATH", "INCLUDE_PATH"))}
    seconds = seconds or MOST_SECONDS
    try:
        # zig would keep each of the user's files for ever. Its own libraries are in another cache.
        with tempfile.TemporaryDirectory() as environment["ZIG_LOCAL_CACHE_DIR"]:
            done = subprocess.run(
                list(map(str, command)), input=given.encode(), capture_output=True, timeout=seconds, env=environment
            )
    except subprocess.TimeoutExpired:
        reason = f"Compiling this took more than {seconds} seconds, and was stopped. Look for an endless expansion."
        raise ContractError(reason, Site(sources.main, 1)) from None
    if done.returncode:
        raise refusal(done.stderr.decode(errors="replace").strip(), sources)
    return done.stdout.decode(errors="replace")


def output_of_clang(driver: str, flags: Sequence[str], sources: Sources) -> bytes:
    """For the sources as they were read, whatever the files hold now."""
    with tempfile.TemporaryDirectory() as name:
        folder, roots = Path(name), []
        for number, (path, text) in enumerate(sources.texts):
            (copy := folder / str(number)).write_bytes(without_launches(text).encode())
            roots.append({"type": "file", "name": path, "external-contents": str(copy)})
        overlay = {"version": 0, "use-external-names": False, "roots": roots}
        (folder / "overlay").write_bytes(json.dumps(overlay, ensure_ascii=False).encode())
        given = [*(f"-I{own}" for own in sources.includes), *(f"-D{own}" for own in sources.defines)]
        # The driver looks for its input on the disk alone, so that is empty and the source is included.
        (folder / "prelude.h").write_bytes(sources.prelude.encode())
        firsts = [folder / "prelude.h"] * bool(sources.prelude)
        firsts += [HEADERS / "jascend" / "threads.h"] * sources.mentions(functions.SPOKEN_OF)
        included = (word for own in (*firsts, sources.main) for word in ("-Xclang", "-include", "-Xclang", own))
        files = ["-ivfsoverlay", folder / "overlay", *included, os.devnull, "-o", folder / "result.ll"]
        run([zig(), driver, *COMMON, *flags, *given, *files], sources)
        return (folder / "result.ll").read_bytes()


def clang(driver: str, flags: Sequence[str], sources: Sources) -> str:
    """Their LLVM IR."""
    return output_of_clang(driver, flags, sources).decode(errors="replace")


def for_device(sources: Sources, defines: Sequence[str]) -> str:
    flags = [*_FOR_DEVICE, *(f"-D_LIBCPP_{own}" for own in _LIBRARY_SETTINGS.split()), *(f"-D{own}" for own in defines)]
    flags += [word for folder in _LIBRARY_FOLDERS for word in ("-isystem", str(zig().parent / "lib" / folder))]
    return clang("clang", flags, sources)


def optimized(texts: Sequence[str], kernels: Sequence[str], sources: Sources) -> str:
    return run([sys.executable, "-P", _PASSES, *kernels], sources, "\0".join(texts))
