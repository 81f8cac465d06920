"""The enumerations, and the structs whose fields are all numbers."""

import dataclasses
import enum
from collections.abc import Iterator, Mapping
from typing import Any

from jascend import asc
from jascend.asc.adv._matmul import settings, tiling
from jascend.frontend.cpp.words import camel_case
from jascend.isa import catalogue

_GLOBAL_NAMES = {"PipeID": "pipe_t", "QuantModes": "QuantMode_t", "QuantMode_post": "QuantMode_post"}
"""The compiler has these itself, with their members in the global namespace."""
_RENAMED = {"SoftmaxTiling": "SoftMaxTiling", "QuantConfig": "AscendQuantConfig", **_GLOBAL_NAMES}
_BY_HAND = [
    "DataCopyPadExtParams",
    "SliceInfo",
    "NdDmaConfig",
    "NdDmaLoopInfo",
    "NdDmaParams",
    "VdeqInfo",
    "MrgSortSrcList",
    "MrgSort4Info",
    "InitConstValueParams",
    "FixpipeConfig",
    "LoadData3DParamsV2",
    "FixpipeParamsArch3510",
]
_FIXPIPE = "n_size m_size src_stride dst_stride relu_en"
_QUANTIZING = f"{_FIXPIPE} quant_pre deq_scalar nd_num src_nd_stride dst_nd_stride unit_flag"
_CONSTRUCTORS = {
    "FixpipeParamsV220": [_FIXPIPE, _QUANTIZING, f"{_QUANTIZING} is_channel_split"],
    "MmadParams": [
        "m n k unit_flag cmatrix_source cmatrix_init_val",
        "m n k is_bias fm_offset en_ssparse en_winograd_a en_winograd_b",
    ],
    "LoadDataRepeatParam": ["repeat_stride repeat_time repeat_mode"],
    "DataCopyCO12DstParams": ["n_size m_size dst_stride src_stride quant_pre relu_pre channel_split nz2nd_en"],
}
"""Where those of C++ are not just all the fields in order."""
_WITH_OPTIONAL_LAST = ("LoadData2dTransposeParams", "LoadData2dTransposeParamsV2")
_DEFAULTS = {"LoadData2DParams.repeat_times": 0, "LoadData2dTransposeParams.repeat_times": 0}
_OTHER_FIELD_NAMES = {"DataCopyParams.src_stride": "srcGap", "DataCopyParams.dst_stride": "dstGap"}
_WORDS = ("deq_scalar", "padding_value", "ext_config", "filter_config")


def _public(*spaces: tuple[str, Any]) -> dict[str, Any]:
    return {prefix + name: getattr(space, name) for prefix, space in spaces for name in space.__all__}


_TYPES = {
    path: kind
    for path, kind in _public(("", asc), ("adv.", asc.adv), ("capi.", asc.capi)).items()
    if isinstance(kind, type) and kind.__module__ not in (settings.__name__, tiling.__name__)
}
"""Those of the Matmul object are in its own header."""


_ONLY_IN_CPP: dict[type, str] = {
    asc.TPosition: ", LCM = VECCALC",
    asc.RoundMode: ", CAST_EVEN = 8, CAST_ZERO = 9, UNKNOWN = 255",
}


def name_of(kind: type) -> str:
    return _RENAMED.get(kind.__name__, kind.__name__)


def _is_global(kind: type) -> bool:
    return kind.__name__ in _GLOBAL_NAMES or kind.__name__.startswith("asc_")


def _in_namespace(kind: type, text: str) -> str:
    return text if _is_global(kind) else f"namespace AscendC {{ {text} }}"


def enumerations() -> Iterator[str]:
    for path, kind in sorted(_TYPES.items()):
        if issubclass(kind, enum.Enum) and path not in ("KernelType", "QuePosition"):
            members = (f"{m.name} = {m.value if isinstance(m.value, int) else place}" for place, m in enumerate(kind))
            scoped, aliases = "class " * (kind.__name__ not in _GLOBAL_NAMES), _ONLY_IN_CPP.get(kind, "")
            yield _in_namespace(kind, f"enum {scoped}{name_of(kind)} : int32_t {{ {', '.join(members)}{aliases} }};")
            qualified = "AscendC::" * (not _is_global(kind)) + name_of(kind)
            yield f'namespace jascend {{ JASCEND_NAME({qualified}, "{path}") }}'


def register_enumerations() -> Iterator[str]:
    """`ReduceType` is AscendC's own, and `RegTrait` a struct."""
    for path, kind in sorted(_public(("reg.", asc.reg)).items()):
        if isinstance(kind, enum.EnumType) and kind is not asc.reg.ReduceType:
            name = "RegisterCount" if kind is asc.reg.RegTrait else kind.__name__
            values: Mapping[str, enum.Enum] = kind.__members__
            members = ", ".join(f"{word} = {own.value}" for word, own in values.items())
            yield f"namespace AscendC::Reg {{ enum class {name} : int32_t {{ {members} }}; }}"
            yield f'namespace jascend {{ JASCEND_NAME(AscendC::Reg::{name}, "{path}") }}'


def _fields(kind: Any) -> dict[str, tuple[str, str]]:
    """The type and the default of each. An integer is wide, so that one out of range is a finding and does not wrap."""
    if issubclass(kind, asc.Struct):
        members: dict[str, Any] = dict(kind.struct_fields)
        return {name: ("float" if own.dtype.is_float() else "uint32_t", "0") for name, own in members.items()}
    fields = {}
    for field in dataclasses.fields(kind):
        default = _DEFAULTS.get(f"{kind.__name__}.{field.name}", field.default)
        if field.name == "algo":
            algorithms: Any = catalogue.TYPES[kind.__name__.replace("Config", "Algo")]
            default = next(iter(algorithms))
        if isinstance(default, enum.Enum):
            fields[field.name] = name_of(type(default)), f"{name_of(type(default))}::{default.name}"
        elif isinstance(default, bool):
            fields[field.name] = "bool", str(default).lower()
        else:
            fields[field.name] = (
                "uint64_t" if field.name in _WORDS else "int64_t",
                str(default if type(default) is int else 0),
            )
    return fields


def constructors(kind: Any) -> list[list[str]]:
    fields = list(_fields(kind))
    usual = [fields, *[fields[:-1]] * (kind.__name__ in _WITH_OPTIONAL_LAST)]
    return [own.split() for own in _CONSTRUCTORS.get(kind.__name__, ())] or usual


def is_generated(kind: Any) -> bool:
    is_struct = isinstance(kind, type) and (dataclasses.is_dataclass(kind) or issubclass(kind, asc.Struct))
    is_left_out = is_struct and (kind.__name__ in (*_BY_HAND, "DataType", "Struct") or kind.__name__.startswith("Aipp"))
    return is_struct and not is_left_out and kind in _TYPES.values()


def _struct(path: str, kind: Any) -> Iterator[str]:
    name, fields, spelled = name_of(kind), _fields(kind), str if _is_global(kind) else camel_case
    yield f"struct {name} {{"
    for field, (own, default) in fields.items():
        member, other = f"{own} {spelled(field)} = {default};", _OTHER_FIELD_NAMES.get(f"{name}.{field}")
        yield f"    union {{ {member} {own} {other}; }};" if other else f"    {member}"
    is_aggregate = path.startswith(("adv.", "capi.")) or name.endswith("Config")
    for given in [[], *constructors(kind)] * (not is_aggregate):
        parameters = ", ".join(f"{fields[field][0]} {spelled(field)}" for field in given)
        copies = ", ".join(f"{spelled(field)}({spelled(field)})" for field in fields if field in given)
        yield f"    JASCEND_INLINE constexpr {name}({parameters}){' : ' * bool(given)}{copies} {{}}"
    operands = "".join(f', jascend::named("{field}", {spelled(field)})' for field in fields)
    yield f'    JASCEND_INLINE void push() const {{ jascend::make("{path}"{operands}); }}'
    if issubclass(kind, asc.Struct):
        takes = " ".join(
            f"{spelled(f)} = jascend::take<{own}>({place});" for place, (f, (own, _)) in enumerate(fields.items())
        )
        yield f"    JASCEND_INLINE void take() {{ {takes} }}"
    yield "};"


def cube_tiling_fields() -> Iterator[str]:
    """A macro that applies another to each field, by its names in C++ and in Python."""
    fields = asc.adv.TCubeTiling.struct_fields.items()
    yield f"#define JASCEND_CUBE_TILING_FIELDS(X) {' '.join(f'X({own.name}, {name})' for name, own in fields)}"


def structs() -> Iterator[str]:
    for path, kind in sorted(_TYPES.items()):
        if is_generated(kind):
            space = "AscendC::tiling" if issubclass(kind, asc.Struct) else "" if _is_global(kind) else "AscendC"
            yield from (*[f"namespace {space} {{"] * bool(space), *_struct(path, kind), *"}" * bool(space))
            yield from [f"using AscendC::tiling::{name_of(kind)};"] * issubclass(kind, asc.Struct)
