"""Each generated header, by its path."""

import functools
import posixpath
from collections.abc import Callable, Iterable

from headers.functions import functions
from headers.queries import queries
from headers.structs import enumerations, structs
from jascend.isa import catalogue

_OTHER_NAMES = {
    "kernel_operator.h": """
        basic_api/kernel_basic_intf.h basic_api/kernel_operator_block_sync_intf.h basic_api/kernel_operator_intf.h
        basic_api/kernel_operator_data_copy_intf.h basic_api/kernel_vec_intf.h basic_api/kernel_cube_intf.h
        basic_api/kernel_tensor.h basic_api/kernel_tpipe.h adv_api/kernel_api.h kernel_basic_intf.h kernel_vec_intf.h
        kernel_cube_intf.h kernel_tiling/kernel_tiling.h""",
    "c_api/asc_simd.h": "c_api/vector_datamove/vector_datamove.h",
    "jascend/language.h": "utils/debug/asc_printf.h utils/debug/asc_assert.h utils/debug/asc_dump.h",
    "tiling/tiling_api.h": "register/tilingdata_base.h adv_api/tiling_api.h",
    "acl/acl.h": "acl/acl_rt.h",
}
"""Under which programs include the same declarations."""


def _header(includes: str, *parts: Callable[[], Iterable[str]], space: str = "") -> str:
    lines = [
        "// Written by ./dev api. Do not edit it.",
        "#pragma once",
        *(f'#include "{own}"' for own in includes.split()),
    ]
    lines += [f"namespace {space} {{"] * bool(space)
    return "\n".join([*lines, *(line for part in parts for line in part()), *"}" * bool(space), ""])


FILES: dict[str, Callable[[], str]] = {
    "jascend/enumerations.h": lambda: _header("", enumerations),
    "jascend/structs.h": lambda: _header("language.h", structs),
    "jascend/instructions.h": lambda: _header(
        "special_structs.h",
        lambda: functions("", catalogue.IN_ASC),
        lambda: functions("adv.", catalogue.HIGH_LEVEL),
        space="AscendC",
    ),
    "jascend/c_instructions.h": lambda: _header("structs.h", lambda: functions("capi.", catalogue.C_API)),
    "jascend/queries.h": lambda: _header(
        "shapes.h structs.h ../tiling/platform/platform_ascendc.h", queries, space="AscendC"
    ),
    **{
        name: functools.partial(_header, posixpath.relpath(target, posixpath.dirname(name) or "."))
        for target, names in _OTHER_NAMES.items()
        for name in names.split()
    },
}
