"""The parts of pyasc that are not emulated, by the names that a program would reach them through."""

import dis
import sys
from collections.abc import Iterable

from jascend.support.errors import ContractError, NotEmulated, not_emulated

_COMPILER = ("pyasc's compiler", "No C++ is written here.")
_PARTS = {
    ("the older chips' loads of images and their patches", "Use LoadData3DParamsV2."): """
        LoadData3DParamsV1 LoadImageToLocalParams load_image_to_local pad_t""",
    ("the copies that convert their data or its layout in UB", "Use cast, or transpose."): """
        BlockMode DataCopyEnhancedParams DeqScale Nz2NdParamsFull""",
    ("the pools that a kernel writes itself", "Use a TBufPool."): """
        TBufHandle get_base_addr init_buf_handle init_start_buf_handle""",
    ("the calls between cards", "Pass their arrays with jascend.remote."): "get_hccl_context set_hccl_context",
    ("the atomic stores of the scalar unit", "Use set_atomic_add and a copy."): """
        AtomicDtype AtomicOp get_store_atomic_config set_store_atomic_config""",
    ("the vendor's other dumps and its profiling", "Use printf, dump_tensor, the findings, and Run.cycles."): """
        CheckLocalMemoryIAParam check_local_memory_ia dump_acc_chk_point get_program_counter
        metrics_prof_start metrics_prof_stop print print_time_stamp to_file""",
    _COMPILER: """
        CodegenOptions CompileOptions LaunchOptions addressof from_ir get_arch_version get_field get_ir_type inline
        pack to_ir void""",
}
_BY_NAME = {name: part for part, names in _PARTS.items() for name in names.split()}
_BY_MODULE = {
    "asc.lib.runtime": ("the device's driver", "Launch with kernel[cores](...), on NumPy arrays or torch tensors."),
    **dict.fromkeys(("asc._C", "asc.codegen", "asc.common", "asc.lib.utils"), _COMPILER),
    **{f"asc.runtime.{name}": _COMPILER for name in ("cache", "compiler", "jit", "launcher", "memory_handle", "utils")},
}


class NotImportable(ContractError, ImportError):
    """`from asc import name` would put a message of its own in place of an AttributeError's."""


def _is_importing() -> bool:
    frame = sys._getframe(2)
    while frame.f_back is not None and frame.f_globals.get("__name__", "").startswith("jascend.asc"):
        frame = frame.f_back
    return dis.opname[frame.f_code.co_code[frame.f_lasti]] == "IMPORT_FROM"


def missing(owner: str, name: str, choices: Iterable[str]) -> ContractError:
    """The error for a name that a namespace or an object lacks."""
    if name.startswith("__"):
        # `inspect` asks every module for such names, so no time is spent on a suggestion.
        return NotEmulated(f"{owner} has no {name}.")
    whole = next((part for module, part in _BY_MODULE.items() if f"{owner}.".startswith(f"{module}.")), None)
    if (part := whole or _BY_NAME.get(name)) is None:
        reason = not_emulated(owner, name, choices).reason
    else:
        reason = f"{owner}.{name} is not emulated, nor is any of {part[0]}. {part[1]}"
    return NotImportable(reason) if _is_importing() else NotEmulated(reason)
