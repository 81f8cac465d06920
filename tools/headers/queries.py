"""The host's functions for temporary sizes and tilings. C++ takes through references what Python returns."""

import inspect
import re
from collections.abc import Iterator
from inspect import Parameter

from headers.structs import name_of
from jascend import asc
from jascend.asc.adv._matrix_queries import QUERIES
from jascend.frontend.cpp.words import camel_case

_SPELLINGS = {"SwiGlu": "SwiGLU", "GeGlu": "GeGLU", "NdTiling": "NDTiling"}
_AFTER_RESULTS = re.compile(
    r".*rms_norm.* is_basic_block|get_swi_glu_max_min_tmp_size is_reuse_source|soft_max_\w+_func is_.*"
)
_LEFT_OUT = "get_ascend_quant_max_min_tmp_size is_reuse_source"
_TAKES_PLATFORM = re.compile(r"get_(bitwise|logical|is|fma|rint|where|broad_cast|un_pad|concat)_")
_GIVES_ONE_SIZE = re.compile(r"(?<!_max)_min_tmp_size$|_max_tmp_size$|soft_max_min_tmp_size$|concat_tmp_size$")


def _declared(parameter: Parameter) -> str:
    kind = parameter.annotation
    if kind is asc.DataType:
        spelled = "TensorDataType"
    elif isinstance(kind, type) and kind.__name__ in asc.adv.__all__:
        spelled = name_of(kind)
    else:
        spelled = "const TensorShape&" if "shape" in parameter.name else "bool" if kind is bool else "uint32_t"
    return f"{spelled} {camel_case(parameter.name)}"


def _operand(parameter: Parameter) -> str:
    return ("jascend::named_type({})" if parameter.annotation is asc.DataType else "{}").format(
        camel_case(parameter.name)
    )


def queries() -> Iterator[str]:
    for name, query in QUERIES.items():
        if name != query.__name__:
            continue
        signature = inspect.signature(query)
        given = [
            own
            for own in signature.parameters.values()
            if own.kind is not own.KEYWORD_ONLY and f"{name} {own.name}" != _LEFT_OUT
        ]
        late = [own for own in given if _AFTER_RESULTS.fullmatch(f"{name} {own.name}")]
        returned, outputs = signature.return_annotation, []
        if isinstance(returned, type) and issubclass(returned, asc.Struct):
            result, outputs, body = "bool", [f"{name_of(returned)}& tiling"], "tiling.take(), true"
        elif _GIVES_ONE_SIZE.search(name):
            result, body, late = "uint32_t", "jascend::take<uint32_t>()", [own for own in given if own.default is False]
        else:
            result, outputs = "bool", ["uint32_t& first", "uint32_t& second"]
            body = "first = jascend::take<uint32_t>(0), second = jascend::take<uint32_t>(1), true"
        parameters = ["const platform_ascendc::PlatformAscendC&"] * bool(_TAKES_PLATFORM.match(name))
        parameters += [*(_declared(own) for own in given if own not in late), *outputs]
        parameters += [f"{_declared(own)} = false" for own in late]
        call = f'jascend::call("adv.{name}"{"".join(f", {_operand(own)}" for own in given)})'
        function = re.sub("|".join(_SPELLINGS), lambda own: _SPELLINGS[own[0]], camel_case(f"_{name}"))
        yield f"inline {result} {function}({', '.join(parameters)}) {{ return {call}, {body}; }}"
