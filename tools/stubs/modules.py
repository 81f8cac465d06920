"""A module's stub: what its source imports is exported again, and what it derives is declared."""

import ast
import enum
import functools
import inspect
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from jascend import asc, isa
from jascend.frontend.python import registers
from jascend.frontend.python.tensors import GlobalAddress, GlobalTensor, LocalTensor
from jascend.isa import catalogue, reg
from jascend.isa.instruction import Instruction, Params
from stubs.declarations import Declarations, constexpr, docstring, wrapped

_INSTRUCTIONS: dict[ModuleType, Mapping[str, Instruction]] = {
    asc: catalogue.IN_ASC,
    asc.adv: catalogue.HIGH_LEVEL,
    asc.capi: catalogue.C_API,
    asc.te: {name: getattr(isa.te, name) for name in isa.te.__all__} | {"mad": isa.te.mmad},
}
MODULES = (*_INSTRUCTIONS, asc.reg, asc.simt, isa, isa.adv, isa.te)
_TENSORS: dict[ModuleType, tuple[type, ...]] = {
    asc.capi: (LocalTensor, GlobalTensor, GlobalAddress),
    asc.te: (asc.te.Tensor,),
    asc.reg: (LocalTensor,),
}
_STATIC_INTEGERS = (*range(17), *(2**power for power in range(5, 13)))
"""`asc.te` answers to `_0`, `_1` and so on without end. These are declared."""
_OF_THE_STUB = {"dataclass": "dataclasses"} | dict.fromkeys(
    ("Any", "Generic", "SupportsIndex", "TypeAlias", "TypeVar", "overload"), "typing"
)
_PREAMBLE = (
    "# Generated from the instructions' descriptions by ./dev api. Do not edit.",
    "# fmt: off",
    "# Call forms that differ only in the types of operands which may be anything look alike to a type checker.",
    '# mypy: disable-error-code="overload-cannot-match"',
)


def path_of(module: ModuleType) -> Path:
    return Path(inspect.getfile(module)).with_suffix(".pyi")


@functools.cache
def _source(module: ModuleType) -> list[ast.stmt]:
    return ast.parse(Path(inspect.getfile(module)).read_bytes()).body


def _imported(module: ModuleType) -> dict[str, str]:
    """For each name that the source imports as it is, the module that it comes from."""
    imports = (node for node in _source(module) if isinstance(node, ast.ImportFrom))
    return {own.name: str(node.module) for node in imports for own in node.names if own.asname is None}


def _is_in_source(value: Any) -> bool:
    """Whether a type checker finds this class or function in the module that it names."""
    definitions = (n for n in _source(sys.modules[value.__module__]) if isinstance(n, ast.ClassDef | ast.FunctionDef))
    return any(node.name == value.__name__ for node in definitions)


def _is_struct(value: Any) -> bool:
    return isinstance(value, type) and issubclass(value, Params)


def _declare(writer: Declarations, module: ModuleType, name: str) -> Iterable[str]:
    value = getattr(module, name)
    if name in _INSTRUCTIONS.get(module, ()):
        return writer.instruction(name, _INSTRUCTIONS[module][name])
    if module is asc.reg and name in reg.INSTRUCTIONS:
        return writer.on_registers(name, reg.INSTRUCTIONS[name], registers.issuer_of(name))
    if isinstance(value, Instruction):
        # The emulator's own code takes these for the objects that they are, so their call forms go in the docstring.
        calls = "\n".join(f"- `{call.replace('(', '(state, ', 1).replace(', )', ')')}`" for call in value.calls())
        return [f"{name}: {writer.annotation(Instruction)}", *docstring(value.__doc__, [calls], indent="")]
    if value is asc.ConstExpr:
        return constexpr(value.__doc__)
    if _is_struct(value):
        return writer.struct(value)
    if isinstance(value, enum.EnumType) and not _is_in_source(value):
        return writer.enumeration(value)
    if isinstance(value, type):
        return [f"{name} = {own}"] if (own := writer.annotation(value)) != name else []
    if inspect.isfunction(value):
        return writer.function(name, value)
    return [f"{name}: {writer.annotation(type(value))}"]


def _imports(origins: Mapping[str, str]) -> Iterator[str]:
    by_module = defaultdict(list)
    for name, origin in sorted(origins.items()):
        by_module[origin].append(name)
    for origin, names in sorted(by_module.items(), key=lambda item: (item[0].startswith("jascend"), item[0])):
        if not (text := wrapped(f"from {origin} import (", names, ")")).count("\n"):
            text = text.replace("(", "").replace(")", "")
        yield text


def _origin(kind: type) -> str:
    """A struct is declared in the stub of the first namespace that has it."""
    homes = (own.__name__ for own in _INSTRUCTIONS if _is_struct(kind) and vars(own).get(kind.__name__) is kind)
    return next(homes, kind.__module__)


def stub_of(module: ModuleType) -> str:
    writer, names, imported = Declarations(), sorted(set(module.__all__)), _imported(module)
    redeclared = {name for name in names if _is_struct(getattr(module, name)) or name == "ConstExpr"}
    origins = {name: imported[name] for name in names if name in imported and name not in redeclared}
    blocks = {name: "\n".join(_declare(writer, module, name)) for name in names if name not in origins}
    body = "\n".join(f"\n{block}\n" if "\n" in block else block for block in blocks.values() if block)
    if "_Tensor" in body:
        kinds = _TENSORS.get(module, (LocalTensor, GlobalTensor))
        body = f"_Tensor: TypeAlias = {' | '.join(map(writer.annotation, kinds))}\n{body}"
    if module in (isa.adv, isa.te):
        body += "\n_INSTRUCTIONS: dict[str, Instruction]"
    if module is asc.te:
        body += "".join(f"\n_{number}: int" for number in _STATIC_INTEGERS)

    origins |= {
        name: origin for name, origin in _OF_THE_STUB.items() if re.search(rf"(@|: |-> |= |\[|\(){name}\b", body)
    }
    for kind in writer.classes:
        if kind.__name__ in names and getattr(module, kind.__name__) is not kind:
            raise ValueError(f"In {module.__name__}, {kind.__name__} would stand for two things.")
        if kind.__module__ != "builtins" and not blocks.get(kind.__name__):
            origins.setdefault(kind.__name__, _origin(kind))
    exports = wrapped("__all__ = [", [f'"{name}"' for name in names], "]")
    parts = *_PREAMBLE, *docstring(module.__doc__, indent=""), "", *_imports(origins), "", exports, "", body
    return re.sub(r"\n{3,}", "\n\n", "\n".join(parts)).rstrip() + "\n"
