"""The manual's generated pages, as Markdown. All that they say comes from the instructions themselves."""

import dataclasses
import enum
import inspect
import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from jascend import asc, isa
from jascend.asc import reg, simt, te
from jascend.frontend.cpp import coverage
from jascend.isa import catalogue
from jascend.isa import reg as on_registers
from jascend.isa import simt as of_threads
from jascend.isa.instruction import Instruction, Params, products_of, spell_default, spell_parameters
from jascend.isa.simt.maths import FUNCTIONS
from jascend.isa.support import Conversion, Types
from jascend.isa.vector.cast import MODES
from jascend.target import chips, dtypes
from jascend.target.chips import PRODUCTS, Product

_COLUMNS = {
    "A2, A3": (chips.A2, chips.A3),
    "950": (chips.ASCEND_950,),
    "200I/500 A2": (chips.A2_EDGE,),
    "Inference AI Core": (chips.INFERENCE,),
    "Inference Vector Core": (chips.INFERENCE_VECTOR,),
    "Training": (chips.TRAINING,),
    "Kirin X90": (chips.KIRIN_X90,),
    "Kirin 9030": (chips.KIRIN_9030,),
}
_FAMILIES = {
    **catalogue.FUNCTIONS,
    "High-level API (`asc.adv`)": catalogue.HIGH_LEVEL,
    "C API (`asc.capi`)": catalogue.C_API,
}
_DIALECT = ("TPipe", "TQue", "TQueBind", "TBuf", "static_array", "pop_stack_buffer", "ceildiv", "number")


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in (head, *rows)]
    return [lines[0], "|---" * len(head) + "|", *lines[1:], ""]


def _short(types: Types) -> str:
    return "→".join(map(dtypes.spelling, types)) if isinstance(types, Conversion) else dtypes.spelling(types)


def _cells(words: Mapping[Product, Sequence[str]]) -> Iterator[str]:
    """Later columns say how they differ from the first."""
    usual = words.get(chips.A2)
    for number, products in enumerate(_COLUMNS.values()):
        own = words.get(products[0])
        if any(words.get(product) != own for product in products):
            raise ValueError(f"{[product.name for product in products]} differ, and need a column each")
        if own is None or not own:
            yield "" if own is None else "yes"
        elif number and usual and set(usual) <= set(own):
            yield " ".join(["+", *(word for word in own if word not in usual)]) if len(own) > len(usual) else "="
        else:
            yield " ".join(own)


def _support_of_functions() -> list[str]:
    def covered(api: coverage.Api) -> list[str]:
        names = api.left_out.split()
        return [api.name, f"{api.functions - len(names)} of {api.functions}", " ".join(f"`{own}`" for own in names)]

    lines = [
        "## Register code and SIMT",
        "",
        "Only the 950 has [registers](registers.md) and [threads](simt.md). What is left out is refused by name.",
        "",
        *_table(["C++ API", "The vendor's functions", "Left out"], map(covered, coverage.APIS)),
        *_table(["Also left out", ""], coverage.OTHERS.items()),
    ]
    for module, instructions in {"asc.reg": on_registers.INSTRUCTIONS, "asc.simt": of_threads.INSTRUCTIONS}.items():
        tables = {table.feature: table for instruction in instructions.values() for table in instruction.support}
        rows = ([name, " ".join(map(_short, own.types[chips.ASCEND_950])) or "yes"] for name, own in tables.items())
        lines += _table([f"`{module}`", "950"], rows)
    return lines


def support_page() -> str:
    legend = ", ".join(
        f"{dtypes.spelling(t)} is `{t}`" for t in (dtypes.bfloat16, *dtypes.SMALL_FLOATS, *dtypes.OPAQUE)
    )
    lines = [
        "# Support by product",
        "",
        "`jascend support` prints this page. A product lacks what its cell leaves empty. `=` stands for the",
        "types of the A2, `+` adds to them, and an arrow goes from the sources' type to the destination's.",
        f"Integers and floats are named by their bits; {legend}.",
        "",
    ]
    for family, instructions in _FAMILIES.items():
        tables = {table.feature: table for instruction in instructions.values() for table in instruction.support}
        rows = [
            [name, *_cells({product: list(map(_short, types)) for product, types in table.types.items()})]
            for name, table in tables.items()
            if name != "cast"
        ]
        if rows:
            lines += [f"## {family}", "", *_table(["", *_COLUMNS], rows)]
    lines += _support_of_functions()
    pairs: Any = {pair for modes in MODES.values() for pair in modes}
    rows = [
        [
            _short(pair),
            *_cells(
                {p: [m.name.removeprefix("CAST_") for m in modes[pair]] for p, modes in MODES.items() if pair in modes}
            ),
        ]
        for pair in sorted(pairs, key=lambda pair: list(map(dtypes.ELEMENT_TYPES.index, pair)))
    ]
    return "\n".join([*lines, "## The rounding modes of `cast`", "", *_table(["", *_COLUMNS], rows)])


def _signature(instruction: Instruction, form: Any) -> str:
    only = [name for name, products in _COLUMNS.items() if products[0] in products_of(form)]
    note = "" if products_of(form) == PRODUCTS else f" ({', '.join(only)})"
    return f"`{instruction.call_of(form)}`{note}"


def _prose(doc: str | None) -> str:
    return " ".join((doc or "").split())


def _type_row(name: str, kind: Any) -> list[str]:
    if issubclass(kind, enum.Enum):
        return [f"`{name}`: {', '.join(kind.__members__)}", _prose(vars(kind).get("__doc__"))]
    fields = (field.name + spell_default(field.default, dataclasses.MISSING) for field in dataclasses.fields(kind))
    doc = _prose(kind.__doc__)
    return [f"`{name}({', '.join(fields)})`", "" if doc.startswith(f"{kind.__name__}(") else doc]


def _instruction_row(one: Instruction) -> list[str]:
    return ["<br>".join(dict.fromkeys(_signature(one, form) for form in one.forms)), _prose(one.__doc__)]


def _function_row(name: str, function: Any) -> list[str]:
    parameters = (p.replace(annotation=p.empty) for p in inspect.signature(function).parameters.values())
    words = (str(p.replace(default=p.empty)) + spell_default(p.default) for p in parameters)
    return [f"`{name}({', '.join(words)})`", _prose(function.__doc__)]


def _dialect_row(name: str) -> list[str]:
    member = getattr(asc, name)
    return [f"`{name}{spell_parameters(inspect.signature(member))}`", _prose(member.__doc__)]


def _tensor_api() -> list[str]:
    members = {name: getattr(te, name) for name in te.__all__}
    functions = {name: one for name, one in members.items() if inspect.isfunction(one) and name != "mad"}
    types = {
        name: one for name, one in members.items() if isinstance(one, type) and issubclass(one, Params | enum.Enum)
    }
    rest = ", ".join(f"`{name}`" for name in members if name not in functions and name not in types)
    calls = (
        _instruction_row(getattr(isa.te, name)) if name in isa.te.__all__ else _function_row(name, one)
        for name, one in functions.items()
    )
    return [
        "## Tensor API (`asc.te`)",
        "",
        *_table(["Call", "Meaning"], calls),
        *_table(["Type", "Notes"], itertools.starmap(_type_row, types.items())),
        f"[The Tensor API](tensor-api.md) explains these. The other names are {rest}.",
        "",
    ]


def _registers() -> list[str]:
    members = {name: getattr(reg, name) for name in reg.__all__}
    types = {name: one for name, one in members.items() if isinstance(one, enum.EnumType) or one is reg.CastTrait}
    by_hand = {name: one for name, one in members.items() if one.__module__ == reg.vf_call.__module__}
    lines = ["## Register code (`asc.reg`)", "", "[Register code](registers.md) explains these.", ""]
    lines += _table(["Call", "Meaning"], itertools.starmap(_function_row, by_hand.items()))
    for family, instructions in on_registers.FAMILIES.items():
        lines += _table([family, "Meaning"], (_instruction_row(v) for k, v in instructions.items() if k not in by_hand))
    return [*lines, *_table(["Type", "Notes"], itertools.starmap(_type_row, types.items()))]


def _threads() -> list[str]:
    maths = {name: getattr(simt, name) for name in FUNCTIONS}
    others = {name: one for name in simt.__all__ if inspect.isfunction(one := getattr(simt, name))}
    return [
        "## SIMT (`asc.simt`)",
        "",
        *_table(["Call", "Meaning"], (_function_row(name, one) for name, one in others.items() if name not in maths)),
        f"[SIMT](simt.md) explains these. Its maths is {', '.join(_function_row(*own)[0] for own in maths.items())}.",
        "",
    ]


def reference_page() -> str:
    renamed = ", ".join(f"`{other}` is `{name}`" for other, name in catalogue.RENAMED.items())
    lines = [
        "# Reference",
        "",
        "`jascend reference` prints this page. [Support by product](support.md) has the types of each instruction, and",
        "[Memory, queues and flags](instructions.md) the methods of tensors and queues.",
        f"Where the vendor has two names, both work: {renamed}.",
        "",
    ]
    lines += ["## Queues, buffers and scalars", "", *_table(["Call", "Meaning"], map(_dialect_row, _DIALECT))]
    for family, instructions in _FAMILIES.items():
        lines += [f"## {family}", "", *_table(["Call", "Meaning"], map(_instruction_row, instructions.values()))]
    lines += [*_tensor_api(), *_registers(), *_threads()]
    enumerations = {name: kind for name in asc.__all__ if isinstance(kind := getattr(asc, name), enum.EnumType)}
    rows = [_type_row(name, kind) for name, kind in (enumerations | catalogue.TYPES).items()]
    return "\n".join([*lines, "## Structs and enumerations", "", *_table(["Type", "Notes"], rows)])
