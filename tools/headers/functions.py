"""The overloads of each instruction. C++ only gathers the operands; Python chooses the form and checks them."""

import inspect
import itertools
import typing
from collections.abc import Iterator, Mapping, Sequence
from inspect import Parameter

from headers.structs import constructors, is_generated, name_of
from jascend import asc
from jascend.frontend.cpp.words import camel_case, function_name
from jascend.isa.instruction import Form, Instruction

_OPTIONS = [
    "is_set_mask",
    "config",
    "mode",
    "pos",
    "is_vec_deq",
    "half_block",
    "is_full_sort",
    "is_exhausted_suspension",
    "is_aiv_only",
    "mode_id",
    "pipe",
    "event",
    "entire_type",
    "dcci_dst",
    "arg0",
    "start_bit",
    "end_bit",
    "is_reuse_source",
    "reuse_source",
    "basic_block",
    "data_format_nz",
    "high_precision",
    "high_performance",
    *("algo", "is_update", "is_init_bit_mode", "drop_out_mode", "step_size_mode"),
]
"""The parameters that are a template's in C++."""
_ALSO_OPTIONS = {"truncate": "round_mode"}
_NO_OPTIONS = ("set_fix_pipe_pre_quant_flag",)
_BY_HAND = [
    "set_vector_mask",
    "gather_mask",
    "get_reduce_repeat_max_min_spr",
    "get_reduce_repeat_sum_spr",
    "get_mrg_sort_result",
    "trans_data_to_5hd",
    "init_const_value",
    "asc_fill_l1",
    "adv.exp",
    "adv.axpy",
    "adv.concat",
    "set_aipp_functions",
    *("mutex_lock", "mutex_unlock", "read_gm_by_pass_dcache", "write_gm_by_pass_dcache"),
    *(f"atomic_{name}" for name in ("add", "max", "min", "exch", "cas")),
    *(f"adv.{name}" for name in ("broadcast", "select", "fill", "philox_random", "anti_quant", "sum", "mean")),
    *(f"adv.reduce_{name}" for name in ("sum", "mean", "prod", "max", "min", "any", "all")),
]
_FORMS_BY_HAND = ({"slice_list1"}, {"src0", "src1", "repeat_times", "sel_mode"})
_ARRAYS = {"element_count_list": 4, "sorted_num": 4, "pad_list": 4}
_AFTER_TEMPORARY = ("count", "epsilon", "tiling", "params", "scale")
"""In C++ the temporary buffer comes before the first of these, but for the functions that follow."""
_AFTER_TEMPORARY_OF = {
    "clamp_min": "scalar",
    "clamp_max": "scalar",
    "deep_norm": "alpha",
    "drop_out": "keep_prob",
    "cum_sum": "info",
    "pad": "tiling",
    "unpad": "tiling",
}
_RESULTS = {"get_saturation_flag": "bool", "get_ctrl_spr": "int64_t", "get_gather_mask_remain_count": "int64_t"}
_RESULTS |= {
    "adjust_soft_max_res": "bool",
    "get_system_cycle": "int64_t",
    "get_icache_preload_status": "int64_t",
    "alloc_mutex_id": "uint8_t",
}
_RESULTS |= dict.fromkeys(("get_sort_len", "get_sort_offset"), "uint32_t")
_STRUCTS = {"shape_info": asc.adv.SoftMaxShapeInfo, "dequant params": asc.adv.DequantParams}


def _parameters(form: Form) -> list[Parameter]:
    return list(inspect.signature(form).parameters.values())[1:]


def _is_option(name: str, parameter: Parameter) -> bool:
    is_usual = parameter.name in _OPTIONS and name not in _NO_OPTIONS and not name.startswith("asc_")
    return is_usual or _ALSO_OPTIONS.get(name) == parameter.name


def _types(name: str, parameter: Parameter) -> list[str]:
    """Any type will do. Braces need a struct, and their length must tell which."""
    if parameter.name == "temp_buffer":
        return ["LocalTensor<uint8_t>"]
    named = _STRUCTS.get(parameter.name) or _STRUCTS.get(f"{name} {parameter.name}")
    structs = filter(
        is_generated, [named] if named else typing.get_args(parameter.annotation) or [parameter.annotation]
    )
    by_length = {len(constructors(own)[0]): name_of(own) for own in reversed(list(structs))}
    return ["auto", *sorted(by_length.values())]


def _operand(parameter: Parameter, spelled: str, *, by_name: bool) -> str:
    if parameter.name == "mask":
        spelled = f"jascend::mask_of({spelled})"
    elif parameter.name in _ARRAYS:
        spelled = f"jascend::items<{_ARRAYS[parameter.name]}>({spelled})"
    return f'jascend::named("{parameter.name}", {spelled})' if by_name else spelled


def _lists(name: str, given: list[Parameter]) -> Iterator[list[Parameter]]:
    """Each way to leave out what has a default."""
    temporary = [own for own in given if own.name == "temp_buffer"]
    given = [own for own in given if own not in temporary]
    later = [_AFTER_TEMPORARY_OF[name]] if name in _AFTER_TEMPORARY_OF else _AFTER_TEMPORARY
    for length in range(sum(own.default is own.empty for own in given), len(given) + 1):
        place = next((n for n, own in enumerate(given[:length]) if own.name in later), length)
        yield from ([*given[:place], *own, *given[place:length]] for own in [[], temporary][: 1 + len(temporary)])


def _overloads(
    path: str, function: str, name: str, parameters: Sequence[Parameter]
) -> Iterator[tuple[tuple[object, bool], str]]:
    """Each with a key that is equal for those that C++ cannot tell apart."""
    options = [own for own in parameters if _is_option(name, own)]
    takes_dtype = any(own.name == "dtype" for own in parameters)
    names = " ".join(own.name + "?" * isinstance(own.default, bool) for own in options)
    extras = [f'Options{{"{names}"}}'] * bool(options) + [
        'jascend::named("dtype", jascend::dtype<Types...[0]>)'
    ] * takes_dtype
    spelled, result = str if name.startswith("asc_") else camel_case, _RESULTS.get(name, "void")
    # By value, an array becomes the pointer that the C API takes.
    passing = "{}" if name.startswith("asc_") else "const {}&"
    # Kernels take the addresses of these functions, so they must pass a number as the vendor's do.
    by_value = ("mask", "repeat_times", *["count"] * path.startswith("adv."))
    macro = "JASCEND_FORM_WITH_OPTIONS" if options else "JASCEND_FORM"
    for given in _lists(name, [own for own in parameters if own not in options and own.name != "dtype"]):
        in_order = next((n for n, own in enumerate(given) if own is not parameters[n]), len(given))
        operands = [
            _operand(own, spelled(own.name), by_name=n >= in_order or own.kind is own.KEYWORD_ONLY)
            for n, own in enumerate(given)
        ]
        call = f"(jascend::call<{result}>({', '.join([f'{chr(34)}{path}{chr(34)}', *operands, *extras])}))"
        for types in itertools.product(*(_types(name, own) for own in given)):
            if "DataCopyPadParams" in types and "DataCopyParams" not in types:
                continue
            # Else Ceil(a, b) of two numbers would be taken for the instruction. The C API takes addresses as numbers.
            target = "auto" if name.startswith("asc_") else "jascend::NoNumber auto"
            kinds = [target if own.name == "dst" else kind for kind, own in zip(types, given, strict=True)]
            declared = ", ".join(
                f"{kind if own.name in by_value else passing.format(kind)} {spelled(own.name)}"
                for kind, own in zip(kinds, given, strict=True)
            )
            yield (types, bool(options)), f"{macro}({result}, {function}, ({declared}), {call})"


def functions(prefix: str, instructions: Mapping[str, Instruction]) -> Iterator[str]:
    for name, instruction in instructions.items():
        if prefix + instruction.__name__ in _BY_HAND:
            continue
        forms = [_parameters(form) for form in instruction.forms]
        forms = [own for own in forms if not any(_is_by_hand(names, own) for names in _FORMS_BY_HAND)]
        overloads = [
            pair
            for own in forms
            for pair in _overloads(prefix + name, function_name(name, instruction), instruction.__name__, own)
        ]
        with_options = {types for (types, has_options), _ in overloads if has_options}
        kept: dict[object, str] = {}
        for (types, has_options), line in overloads:
            if has_options or types not in with_options:
                kept.setdefault(types, line)
        yield f"// {' '.join((instruction.__doc__ or '').split(chr(10) * 2)[0].split())}"
        yield from kept.values()


def _is_by_hand(names: set[str], parameters: Sequence[Parameter]) -> bool:
    own = [parameter.name for parameter in parameters]
    return names <= set(own) and ("sel_mode" not in names or own[-1] == "sel_mode")
