"""Each generated header, by its path."""

import functools
import posixpath
from collections.abc import Callable, Iterable

from headers.functions import functions
from headers.queries import queries
from headers.structs import cube_tiling_fields, enumerations, register_enumerations, structs
from jascend.isa import catalogue
from jascend.target.chips import A2, PRODUCTS

_UTILITIES = "op_common/op_host/util op_host/util util"


def _in_each(folders: str, names: str) -> str:
    return "".join(f" {posixpath.normpath(f'{folder}/{name}')}" for folder in folders.split() for name in names.split())


_OTHER_NAMES = {
    "kernel_operator.h": """
        basic_api/kernel_basic_intf.h basic_api/kernel_operator_block_sync_intf.h basic_api/kernel_operator_intf.h
        basic_api/kernel_operator_data_copy_intf.h basic_api/kernel_vec_intf.h basic_api/kernel_cube_intf.h
        basic_api/kernel_tensor.h basic_api/kernel_tpipe.h adv_api/kernel_api.h kernel_basic_intf.h kernel_vec_intf.h
        kernel_cube_intf.h kernel_operator_intf.h kernel_operator_list_tensor_intf.h
        basic_api/kernel_operator_list_tensor_intf.h kernel_tensor.h kernel_tpipe.h kernel_type.h kernel_utils.h
        kernel_common.h kernel_macros.h kernel_event.h impl/dav_c220/kernel_operator_reg_others_impl.h""",
    "jascend/matmul.h": """
        lib/matmul_intf.h lib/matrix/matmul/tiling.h adv_api/matmul_intf.h matmul_intf.h
        lib/matrix/matmul/matmul.h"""
    + _in_each("lib/matmul adv_api/matmul", "matmul.h matmul_client.h matmul_intf.h matmul_config.h tiling.h"),
    "jascend/structs.h": "kernel_tiling/kernel_tiling.h",
    "c_api/asc_simd.h": "c_api/vector_datamove/vector_datamove.h",
    "jascend/language.h": "utils/debug/asc_printf.h utils/debug/asc_assert.h utils/debug/asc_dump.h",
    "jascend/reg.h": "basic_api/reg_compute/kernel_reg_compute_intf.h reg_compute/kernel_reg_compute_intf.h",
    "jascend/threads.h": "utils/debug/asc_time.h"
    + _in_each(
        "simt_api",
        """asc_simt.h asc_fp16.h asc_bf16.h common_functions.h device_functions.h device_types.h math_functions.h
        device_atomic_functions.h device_sync_functions.h device_warp_functions.h math_constants.h vector_functions.h
        cpp/kernel_simt_intf.h cpp/kernel_simt_math_intf.h""",
    ),
    "tiling/tiling_api.h": "register/tilingdata_base.h adv_api/tiling_api.h"
    + _in_each("tiling/matmul lib/matmul adv_api/matmul", "matmul_tiling.h matmul_tiling_base.h bmm_tiling.h"),
    "acl/acl.h": "acl/acl_rt.h",
    "tiling/platform/platform_ascendc.h": """
        platform/platform_ascendc.h platform/platform_info.h platform/platform_infos_def.h
        platform/platform_info_def.h platform/soc_spec.h""",
    "jascend/operator/types.h": "graph/types.h graph/utils/type_utils.h graph/ge_error_codes.h graph/ascend_string.h",
    "jascend/operator/host.h": """
        register/op_def_registry.h register/op_def.h register/op_impl_registry.h graph/tensor.h graph/operator.h"""
    + _in_each(
        "exe_graph/runtime runtime",
        """tiling_context.h tiling_parse_context.h infer_shape_context.h infer_datatype_context.h shape.h tensor.h
        storage_shape.h infer_shape_range_context.h continuous_vector.h runtime_attrs.h""",
    ),
    "jascend/operator/templates.h": "ascendc/host_api/tiling/template_argument.h tiling/template_argument.h",
    "jascend/operator/prototypes.h": "graph/operator_reg.h",
    "jascend/operator/logs.h": "log/log.h log/error_code.h op_common/log/log.h base/err_msg.h",
    "jascend/operator/system_log.h": "slog.h toolchain/slog.h dlog_pub.h alog_pub.h base/alog_pub.h base/dlog_pub.h",
    "jascend/operator/halves.h": _in_each(_UTILITIES, "fp16.h bfloat16.h"),
    "jascend/operator/arithmetic.h": _in_each(_UTILITIES, "math_util.h"),
    "jascend/operator/utilities.h": _in_each(_UTILITIES, "platform_util.h shape_util.h const_util.h")
    + _in_each(
        "op_common/op_host op_host .",
        "infershape_elewise_util.h infershape_broadcast_util.h infershape_reduce_util.h tiling_base_util.h",
    ),
    "jascend/operator/stages.h": "op_host/tiling_base_class.h op_common/op_host/tiling_base_class.h",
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


def _reserved_workspace() -> Iterable[str]:
    """Host code has no architecture, and gets the size that most have."""
    others = {own.architecture: own.system_workspace for own in PRODUCTS if own.system_workspace != A2.system_workspace}
    for place, (architecture, size) in enumerate(others.items()):
        yield f"#{'elif' if place else 'if'} __NPU_ARCH__ == {architecture}"
        yield f"constexpr size_t RESERVED_WORKSPACE = {size};"
    yield from ("#else", f"constexpr size_t RESERVED_WORKSPACE = {A2.system_workspace};", "#endif")


FILES: dict[str, Callable[[], str]] = {
    "jascend/enumerations.h": lambda: _header("", enumerations),
    "jascend/register_enumerations.h": lambda: _header("", register_enumerations),
    "jascend/reserved_workspace.h": lambda: _header("language.h", _reserved_workspace, space="AscendC"),
    "jascend/structs.h": lambda: _header("language.h cube_tiling.h", structs),
    "jascend/cube_tiling_fields.h": lambda: _header("", cube_tiling_fields),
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
