"""What a stub's docstring says of units, ranges, types and products. The figures are those that calls are held to."""

import dataclasses
import inspect
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from jascend.isa.checks import BYTE
from jascend.isa.cube import params as cube
from jascend.isa.cube.multiply import LONGEST_AXIS
from jascend.isa.dma import params as dma
from jascend.isa.dma.blocks import MOST_BLOCKS, MOST_BURSTS
from jascend.isa.instruction import Form, Instruction, products_of
from jascend.isa.support import Conversion, Support, Types
from jascend.isa.vector.forms import WIDEST_STRIDES
from jascend.isa.vector.params import BinaryRepeatParams, UnaryRepeatParams
from jascend.target import dtypes
from jascend.target.chips import BLOCK, PRODUCTS, REPEAT, Product

_MASKED = {
    "mask": f"how many lanes of each {REPEAT}-byte repeat are on, or `[low, high]` as two 64-bit words.",
    "repeat_times": f"0 to {BYTE}.",
}
_FIELDS: dict[type, dict[str, tuple[int, int]]] = {
    dma.DataCopyParams: {"block_count": (0, MOST_BURSTS)}
    | dict.fromkeys(("block_len", "src_stride", "dst_stride"), (0, MOST_BLOCKS)),
    dma.DataCopyExtParams: {"block_count": (0, MOST_BURSTS)},
    cube.MmadParams: dict.fromkeys("mnk", (0, LONGEST_AXIS)),
}


def _listed(products: Iterable[Product]) -> str:
    present = set(products)
    if len(present) == len(PRODUCTS):
        return "Every product"
    return ", ".join(product.name for product in PRODUCTS if product in present)


def _short(types: Types) -> str:
    return "→".join(map(dtypes.spelling, types)) if isinstance(types, Conversion) else dtypes.spelling(types)


def _of_table(table: Support) -> Iterator[str]:
    alike: dict[str, list[Product]] = defaultdict(list)
    for product in (product for product in PRODUCTS if product in table.types):
        alike[" ".join(map(_short, table.types[product]))].append(product)
    for types, products in alike.items():
        yield f"- {_listed(products)}: {types}" if types else f"- {_listed(products)}"


def _of_parameters(instruction: Instruction, form: Form) -> Iterator[str]:
    parameters = inspect.signature(form).parameters
    has_repeats = any(own.annotation in (UnaryRepeatParams, BinaryRepeatParams) for own in parameters.values())
    if has_repeats:
        yield from (f"- `{name}`: {words}" for name, words in _MASKED.items() if name in parameters)
    if "count" in parameters and instruction.__name__ == "data_copy":
        yield f"- `count`: elements, rounded down to whole {BLOCK}-byte blocks, of which it moves up to {MOST_BLOCKS}."
    elif "count" in parameters:
        yield "- `count`: elements."


def of_instruction(instruction: Instruction) -> list[str]:
    """Paragraphs, with an item of a list on each line."""
    parameters = dict.fromkeys(line for form in instruction.forms for line in _of_parameters(instruction, form))
    paragraphs = ["\n".join(parameters)]
    for form in (form for form in instruction.forms if products_of(form) != PRODUCTS):
        paragraphs.append(f"`{instruction.call_of(form)}` is only for: {_listed(products_of(form))}.")
    for table in instruction.support:
        feature = "" if table.feature == instruction.__name__ else f" ({table.feature})"
        paragraphs.append("\n".join([f"Supported{feature}:", *_of_table(table)]))
    return [paragraph for paragraph in dict.fromkeys(paragraphs) if paragraph]


def of_struct(kind: Any) -> list[str]:
    ranges = _FIELDS.get(kind, {})
    if kind in WIDEST_STRIDES:
        names = [field.name for field in dataclasses.fields(kind)]
        ranges = {name: (0, WIDEST_STRIDES[kind][2 * place // len(names)]) for place, name in enumerate(names)}
    return ["\n".join(f"- `{name}`: {low} to {high}." for name, (low, high) in ranges.items())] if ranges else []
