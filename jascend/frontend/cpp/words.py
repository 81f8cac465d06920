"""How C++ spells the dialect's names."""

import dataclasses
import functools
import inspect
import re

from jascend.isa import catalogue, reg, simt
from jascend.isa.instruction import Instruction

_DOCUMENTED = re.compile(r"Ascend C `(?:\w+::)?(\w+)`")
_NAME = re.compile(r"\basc\.(?:adv\.|capi\.|te\.)?(\w+)((?:\.\w+)?)|(?<![\w./\\])[a-z]\w*")
_OF_TENSORS = "set_global_buffer get_value set_value get_size reinterpret_cast set_size set_shape_info get_phy_addr"
_OF_MATMUL = """
    end enable_bias get_tensor_c iterate iterate_all iterate_batch iterate_n_batch set_bias set_org_shape
    set_quant_scalar set_quant_vector set_sparse_index set_tail set_tensor_a set_tensor_b set_tensor_scale_a
    set_tensor_scale_b set_workspace wait_iterate_all wait_iterate_batch"""
_PHRASES = {
    "DataCopyPad (data_copy_pad)": "DataCopyPad",
    "`if asc.ascend_is_aiv()`": "`if ASCEND_IS_AIV`",
    "`if asc.ascend_is_aic()`": "`if ASCEND_IS_AIC`",
    "asc.get_tpipe_ptr": "GetTPipePtr",
    "register_matmul": "REGIST_MATMUL_OBJ",
    "vf_call": "asc_vf_call",
    "sync_threads": "asc_syncthreads",
    "MemType.": "MemType::",
    "RegLayout.": "RegLayout::",
    "asc.float16": "half",
    "asc.float32": "float",
    "asc.PipeID.": "",
    "PipeID.": "",
}


def camel_case(name: str) -> str:
    return re.sub(r"_(\w)", lambda match: match[1].upper(), name)


def function_name(name: str, instruction: Instruction | None = None) -> str:
    if name.startswith("asc_"):
        return name
    documented = instruction and instruction.__name__ == name and _DOCUMENTED.match(instruction.__doc__ or "")
    return documented[1] if documented else camel_case(f"_{name}")


@functools.cache
def _spellings() -> tuple[dict[str, str], dict[str, str]]:
    """Those of functions, and those of the parameters and fields of the classic API."""
    instructions = catalogue.HIGH_LEVEL | catalogue.IN_ISA
    functions = {name: function_name(name) for name in (_OF_TENSORS + _OF_MATMUL).split()}
    functions |= {name: function_name(name, own) for name, own in instructions.items()}
    functions = {name: function_name(name) for name in (*reg.INSTRUCTIONS, "load_un_align_pre")} | functions
    functions |= {name: f"asc_{name}" for name in simt.INSTRUCTIONS if "_" in name and name not in functions}
    forms = (form for name, own in instructions.items() if name not in catalogue.C_API for form in own.forms)
    names = [name for form in forms for name in inspect.signature(form).parameters]
    names += [
        own.name
        for kind in catalogue.TYPES.values()
        if dataclasses.is_dataclass(kind)
        for own in dataclasses.fields(kind)
    ]
    return functions, {name: camel_case(name) for name in names}


def in_cpp(message: str) -> str:
    functions, parameters = _spellings()
    parameters = {} if message.startswith("asc_") else parameters
    for phrase, own in _PHRASES.items():
        message = message.replace(phrase, own)

    def spelled(match: re.Match[str]) -> str:
        if match[1]:
            return functions.get(match[1], match[1]) + match[2].replace(".", "::")
        # A single word may be plain English, unless it begins the message or is called.
        is_name = "_" in match[0] or not match.start() or message[match.end() : match.end() + 1] == "("
        return (functions.get(match[0]) or parameters.get(match[0], match[0])) if is_name else match[0]

    return _NAME.sub(spelled, message)
