"""Telling from clang's messages whether the code is at fault, or the emulator lacks something."""

import functools
import os
import re
from collections.abc import Iterator
from pathlib import Path

from jascend.frontend.cpp.coverage import APIS
from jascend.frontend.cpp.sources import Sources
from jascend.support.errors import ContractError
from jascend.support.locations import Site

_DIAGNOSTIC = re.compile(r"^(.+?):(\d+):\d+: (?:fatal )?(?:error|note): ", re.M)
_IN_VENDORS_SCOPE = re.compile(
    r"named '(\w+)' in (namespace )?"
    r"'((?:AscendC|platform_ascendc|(?:jascend::)?[Mm]atmul\w*|gert|ge|fe|ops|Ops::Base)\b[\w:]*)"
)
_UNDECLARED = re.compile(r"(?:undeclared identifier|unknown type name|no template named) '(\w+)'(?! in)")
_NO_FILE = re.compile(r"'(\S+)' file not")
_OWN_FAULT = "so the fault is likely to be the code's own"


@functools.cache
def _left_out() -> dict[str, set[str]]:
    """By their class, or else under ""."""
    rows = re.findall(r"^(\w*):((?:.|\n )*)", Path(__file__).with_name("left_out.txt").read_text("utf-8"), re.M)
    names = {owner: set(words.split()) for owner, words in rows}
    names[""].update(*(api.left_out.split() for api in APIS))
    return names


def _notes(messages: str) -> Iterator[str]:
    for name, is_namespace, scope in _IN_VENDORS_SCOPE.findall(messages):
        known = _left_out().get("" if is_namespace else scope.rpartition("::")[2])
        is_vendors = known is None or name in known or scope.startswith(("matmul_tiling", "fe"))
        yield f"{scope}::{name} is not emulated." + f" The vendor has no such name either, {_OWN_FAULT}." * (
            not is_vendors
        )
    for name in _UNDECLARED.findall(messages):
        if name in _left_out()[""]:
            yield f"{name} is the vendor's, and is not emulated."
        elif "DTYPE_" in name:
            yield f"{name} is not defined. The build of an operator defines it for an input or an output of that name."
        else:
            yield f"{name} is not among the vendor's names, {_OWN_FAULT}."
    yield from (f"If {name} is the vendor's, it is not emulated." for name in _NO_FILE.findall(messages))
    if "redefinition of" in messages:
        yield "Overloads that differ only in __gm__, __ubuf__ and their kin are not emulated."


def refusal(messages: str, sources: Sources) -> ContractError:
    messages, known = re.sub(r"In file included from <built-in>:\d+:\n", "", messages), dict(sources.texts)
    places = (Site(os.path.normpath(file), int(line)) for file, line in _DIAGNOSTIC.findall(messages))
    site = next((place for place in places if place.file in known), Site(sources.main, 1))
    return ContractError("\n".join(["This does not compile.", *dict.fromkeys(_notes(messages)), messages]), site)
