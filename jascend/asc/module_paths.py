"""pyasc's module paths. It spreads its names over many modules, and here each of those offers them all."""

import functools
import importlib.machinery
import sys
from types import ModuleType
from typing import Any

from jascend.frontend.python.left_out import missing

_SUBMODULES = {
    "": "_C codegen common language lib runtime",
    "codegen": "dependencies_finder errors function function_visitor name_scope specialization",
    "common": "compat",
    "language": "adv basic core fwk",
    "language.adv": "activation math matmul normalization quantization sort tiling types utils",
    "language.basic": """block_sync cache common data_copy determine_compute_sync dump_tensor fixpipe list_tensor mm
        proposal scalar set_atomic sys_var utils vec_binary vec_binary_scalar vec_brcb vec_cmpsel vec_duplicate
        vec_gather vec_gather_mask vec_reduce vec_scatter vec_ternary_scalar vec_transpose vec_unary vec_vconv""",
    "language.core": """aipp_types array constexpr dtype enums ir_value memory_allocator ops properties range struct
        tensor types utils""",
    "language.fwk": "tpipe utils",
    "lib": "host runtime utils",
    "lib.host": "loader wrappers",
    "lib.runtime": "build_utils interface print_utils state support",
    "runtime": "cache compiler config jit launcher memory_handle utils",
}
_HIDDEN_BY_A_FUNCTION = ("array", "data_copy", "dump_tensor", "fixpipe", "range", "sort")
"""In pyasc too, the package's attribute is not the module of this name."""


def _offered(asc: ModuleType, path: str) -> dict[str, Any]:
    if path == "runtime.jit":
        return {"jit": asc.jit}
    if not path.startswith("language"):
        return {}
    source = asc.adv if path.startswith("language.adv") else asc
    return {name: getattr(source, name) for name in source.__all__}


def _refuse(module: ModuleType, name: str) -> Any:
    raise missing(module.__name__.removeprefix("jascend."), name, getattr(module, "__all__", ()))


def _module(asc: ModuleType, path: str) -> ModuleType:
    name = f"{asc.__name__}.{path}"
    module = sys.modules.setdefault(name, ModuleType(name, "One of pyasc's module paths."))
    module.__spec__ = module.__spec__ or importlib.machinery.ModuleSpec(name, None)
    offered = _offered(asc, path)
    extras = {"__all__": list(offered), "__getattr__": functools.partial(_refuse, module)}
    vars(module).update(offered | extras | vars(module))
    return module


def complete(asc: ModuleType) -> dict[str, ModuleType]:
    """Adds the modules that have no file. Returns those that `asc` itself has as attributes."""
    modules: dict[str, ModuleType] = {}
    for package, names in _SUBMODULES.items():
        for name in names.split():
            path = f"{package}.{name}".lstrip(".")
            modules[path] = _module(asc, path)
            if package and name not in _HIDDEN_BY_A_FUNCTION:
                setattr(modules[package], name, modules[path])
    paths = *_SUBMODULES[""].split(), "language.basic", "language.core", "language.fwk"
    return {path.rpartition(".")[2]: modules[path] for path in paths}
