"""The host's functions for temporary sizes and tilings. C++ takes through references what Python returns."""

import inspect
import re
from collections.abc import Iterator

from headers.structs import name_of
from jascend import asc
from jascend.asc.adv._queries import QUERIES
from jascend.frontend.cpp.words import camel_case

_SPELLINGS = {"SwiGlu": "SwiGLU", "GeGlu": "GeGLU", "NdTiling": "NDTiling"}
_AFTER_RESULTS = ("is_basic_block", "get_swi_glu_max_min_tmp_size is_reuse_source")
_BY_HAND = ("get_concat_tmp_size",)


def queries() -> Iterator[str]:
    for name, query in QUERIES.items():
        if name != query.__name__ or name in _BY_HAND:
            continue
        signature = inspect.signature(query)
        given = [own for own in signature.parameters.values() if own.kind is not own.KEYWORD_ONLY]
        early: list[str] = []
        late: list[str] = []
        for own in given:
            kind = "const TensorShape&" if "shape" in own.name else "bool" if own.annotation is bool else "uint32_t"
            is_late = own.name in _AFTER_RESULTS or f"{name} {own.name}" in _AFTER_RESULTS
            (late if is_late else early).append(f"{kind} {camel_case(own.name)}" + " = false" * is_late)
        call = f'jascend::call("adv.{name}"{"".join(f", {camel_case(own.name)}" for own in given)})'
        returned = signature.return_annotation
        if isinstance(returned, type) and issubclass(returned, asc.Struct):
            result, outputs, body = "bool", [f"{name_of(returned)}& tiling"], "tiling.take(), true"
        elif (re.search(r"(?<!max)_min_tmp_size$|_max_tmp_size$", name) and "max_min" not in name) or name.endswith(
            "soft_max_min_tmp_size"
        ):
            result, outputs, body = "uint32_t", [], "jascend::take<uint32_t>()"
            early[-1] += " = false"
        else:
            result, outputs = "bool", ["uint32_t& first", "uint32_t& second"]
            body = "first = jascend::take<uint32_t>(0), second = jascend::take<uint32_t>(1), true"
        function = re.sub("|".join(_SPELLINGS), lambda own: _SPELLINGS[own[0]], camel_case(f"_{name}"))
        yield f"inline {result} {function}({', '.join([*early, *outputs, *late])}) {{ return {call}, {body}; }}"
