"""`load`: the kernels of a C++ file."""

import os
from collections.abc import Iterable, Mapping
from typing import Any

from jascend import asc
from jascend.asc.adv._matmul import matmul
from jascend.frontend.cpp import helpers, sources, toolchain
from jascend.frontend.cpp.kernels import Kernels
from jascend.runtime.tracebacks import entry_point
from jascend.support.errors import ContractError
from jascend.support.quoting import as_given

NAMES = {name: vars(asc)[name] for name in asc.__all__} | {"cpp": helpers, "matmul": matmul}
"""What the headers may call."""


@entry_point
def load(
    path: str | os.PathLike[str],
    *,
    defines: Mapping[str, Any] | None = None,
    includes: Iterable[str | os.PathLike[str]] = (),
    tiling_key: int | None = None,
) -> Kernels:
    """Reads an Ascend C file, and returns a mapping of its kernels. Each goes wherever one with `asc.jit` goes.

    A pointer takes an array of any dtype. A struct, or a pointer that a tiling macro reads, takes a dict. A template is
    named with its arguments, as in `kernels["add<half>"]`. A kernel is compiled for the chip that it is run on.

    Args:
        path: The file. It and the headers that it includes are read now, and later changes to them are not seen.
        defines: Macros, as the compiler's -D gives them.
        includes: Folders to search for headers.
        tiling_key: The key for which `TILING_KEY_IS` holds.
    """
    return kernels_in(path, None, defines, includes, tiling_key)


def checked_build_options(function: str, path: Any, defines: Any, includes: Any) -> list[Any]:
    """Returns the folders to search."""
    toolchain.zig()
    folders = list(includes) if isinstance(includes, Iterable) and not isinstance(includes, str) else [includes]
    for own in (own for own in (path, *folders) if not isinstance(own, str | os.PathLike)):
        raise ContractError(f"{function} takes paths for the source and for includes, not {as_given(own)}.")
    if not isinstance(defines, Mapping | None):
        raise ContractError(f"defines must be a dict such as {{'DTYPE_X': 'half'}}, not {as_given(defines)}.")
    return folders


def kernels_in(path: Any, text: str | None, defines: Any, includes: Any, tiling_key: Any) -> Kernels:
    folders = checked_build_options("load", path, defines, includes)
    if tiling_key is not None and not (hasattr(tiling_key, "__index__") and 0 <= tiling_key < 2**64):
        raise ContractError(f"tiling_key must be an integer from 0 to 2**64 - 1, not {as_given(tiling_key)}.")
    key = {} if tiling_key is None else {"TILING_KEY_VAR": f"{int(tiling_key)}UL"}
    kernels = Kernels(sources.read(path, folders, {**(defines or {}), **key}, text), NAMES)
    # Compile errors are raised here, and not at the first look.
    len(kernels)
    return kernels
