"""An operator's kernel, compiled as the vendor's build does: once for each set of types and each tiling key."""

import dataclasses
import functools
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from jascend.frontend.cpp.kernels import WORKSPACE, CppKernel, Kernels
from jascend.frontend.cpp.sources import text_of, without_comments
from jascend.programs.operators.definition import Combination, Definition
from jascend.programs.operators.dtypes import element_type
from jascend.programs.operators.project import Project, files_in
from jascend.programs.operators.settings import Settings
from jascend.programs.operators.tiling_keys import Instance, instance_for
from jascend.runtime.load import NAMES
from jascend.support.errors import ContractError
from jascend.support.locations import Site
from jascend.target.chips import Chip

_ENTRY = re.compile(
    r"(template\s*<[^;{}]*?>\s*)?(?:extern\s*\"C\"\s*)?(?:__\w+__\s+)*__global__\s[^;{}]*?\bvoid\s+(\w+)\s*\("
)
_LAUNCH = re.compile(r"\b[\w:]+(<[^;()]*?>)?\s*<<<[^;]*?>>>(?=\s*\()")
_FOR_A_KEY = re.compile(r'REGISTER_TILING_FOR_TILINGKEY\s*\(\s*"([^"\n]*)"\s*,\s*([^;]*?)\s*\)\s*;')


def _kernel_file(project: Project, definition: Definition, settings: Settings) -> Path:
    names = [*filter(None, [settings.kernel_file]), *definition.file_names, project.folder.name]
    files = {
        str(own.relative_to(project.folder / "op_kernel").with_suffix("")): own
        for own in files_in(project.folder / "op_kernel")
    }
    named = [files[own] for name in names if (own := name.removesuffix(".cpp")) in files]
    entries = named[:1] or [own for own in files.values() if "__global__" in text_of(str(own))]
    if len(entries) != 1:
        raise ContractError(
            f"{project.folder / 'op_kernel'} has no {names[0]}.cpp for the kernel of {definition.name}."
        )
    return entries[0]


def _without_launches(text: str) -> str:
    """Many a kernel's file keeps a host function that the vendor's build skips, and that would not compile."""
    return _LAUNCH.sub(lambda launch: "(void)" + "\n" * launch[0].count("\n"), text) if "<<<" in text else text


def _structs(rows: Sequence[Sequence[str]], names: Sequence[str]) -> Iterator[str]:
    """Plain C++ for those that the host declares with macros. Each comes after those that it holds."""
    fields: dict[str, dict[str, Sequence[str]]] = {}
    for struct, kind, name, extent in rows:
        fields.setdefault(struct, {})[name] = kind.rpartition("::")[2], extent

    def declared(struct: str) -> Iterator[str]:
        own = fields.pop(struct, {})
        yield from (line for kind, _ in own.values() if kind in fields for line in declared(kind))
        members = (
            f"alignas(8) {kind} {name};" if extent == "struct" else f"{kind} {name}{extent};"
            for name, (kind, extent) in own.items()
        )
        yield f"struct alignas(8) {struct} {{ {' '.join(members)} }};"

    empty = set(names) - fields.keys()
    return (line for name in dict.fromkeys(names) if name in fields or name in empty for line in declared(name))


class KernelBuilder:
    def __init__(
        self, project: Project, definition: Definition, described: Mapping[str, Any], settings: Settings, chip: Chip
    ) -> None:
        self._definition, self._described, self._settings, self._chip = definition, described, settings, chip
        self._file = _kernel_file(project, definition, settings)
        sources = project.read(self._file, "op_kernel")
        self._sources = dataclasses.replace(
            sources, texts=tuple((path, _without_launches(own)) for path, own in sources.texts)
        )
        text = "\n".join(without_comments(own) for _, own in self._sources.texts)
        entries = {name: bool(template) for template, name in _ENTRY.findall(text)}
        named = [own for own in (*definition.function_names, self._file.stem) if own in entries]
        if not named and len(entries) > 1:
            raise ContractError(
                f"This file has no kernel named {definition.function_names[0]}.", Site(str(self._file), 1)
            )
        self._function = [*named, *entries, definition.function_names[0]][0]
        self._is_template, self._has_keys = entries.get(self._function, False), "TILING_KEY" in text
        self._own_structs: set[str] = set()
        """Those of the host that the kernel has turned out to define as well."""
        self._structs_by_key = _FOR_A_KEY.findall(text)
        self._built = functools.lru_cache(maxsize=256)(self._build)

    def kernel(self, combination: Combination, key: int) -> CppKernel:
        is_keyed = self._has_keys or self._is_template or len(self._registered()) > 1
        return self._built(combination.dtypes, combination.formats, key if is_keyed else 0)

    def _registered(self) -> dict[str, str]:
        """The structs of this operator, by what follows its name: nothing, or an underscore and a key."""
        pairs = ((name.removeprefix(self._definition.name), struct) for name, struct in self._described["structs"])
        return {suffix: struct for suffix, struct in pairs if re.fullmatch(r"(_\d+)?", suffix)}

    def _macros(self, dtypes: Sequence[int], formats: Sequence[int], key: int, instance: Instance) -> dict[str, Any]:
        definition, macros = self._definition, dict[str, Any]()
        for port, dtype, layout in zip(definition.ports, dtypes, formats, strict=True):
            name = re.sub(r"\W", "_", port.name.upper(), flags=re.A)
            name += "_REF" * (f"DTYPE_{name}" in macros)
            macros |= {
                f"DTYPE_{name}": element_type(dtype).in_cpp,
                f"ORIG_DTYPE_{name}": dtype,
                f"FORMAT_{name}": layout,
            }
        struct = instance.struct or "Otherwise"
        for condition, other in self._structs_by_key:
            struct = f"std::conditional_t<({condition}), {' '.join(other.split())}, {struct}>"
        has_shapes = any(port.is_open for port in definition.outputs)
        macros |= {"TILING_KEY_VAR": f"{key}UL", WORKSPACE: len(definition.ports) + has_shapes}
        return {"HIGH_PERFORMANCE": 1, **macros, "JASCEND_TILING_OF_KEY(Otherwise)": struct, **self._settings.defines}

    def _build(self, dtypes: tuple[int, ...], formats: tuple[int, ...], key: int) -> CppKernel:
        site, registered = Site(str(self._file), 1), self._registered()
        generated, instance = [own for own in registered.values() if own not in self._own_structs], Instance()
        if self._is_template:
            headers = [path for path, _ in self._sources.texts]
            instance = instance_for(self._definition, self._described["templates"], headers, key, dtypes, formats, site)
        lines = [
            '#include "jascend/operator/kernel.h"',
            *_structs(self._described["fields"], generated),
        ]
        if struct := instance.struct or registered.get(f"_{key}", registered.get("")):
            lines.append(f"using REGISTER_TILING_DEFAULT_type = {struct};" * (struct in generated))
        sources = self._sources.defining(self._macros(dtypes, formats, key, instance))
        sources = dataclasses.replace(sources, prelude="\n".join(lines))
        if self._is_template:
            sources = sources.followed_by(
                f"auto* jascend_instance = &{self._function}<{', '.join(instance.arguments)}>;"
            )
        try:
            each = Kernels(sources, NAMES, (self._chip.product.architecture,)).by_symbol.values()
        except ContractError as error:
            if not (twice := {own for own in generated if f"redefinition of '{own}'" in error.reason}):
                raise
            self._own_structs |= twice
            return self._build(dtypes, formats, key)
        if not (found := [own for own in each if re.search(rf"\b{self._function}(<|$)", own.__name__)]):
            raise ContractError(f"This file has no kernel named {self._function} for {self._chip.name}.", site)
        options = {"auto_sync": self._settings.auto_sync}
        return found[-1].with_options(options | ({"kernel_type": instance.kernel_type} if instance.kernel_type else {}))
