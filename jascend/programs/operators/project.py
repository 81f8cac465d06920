"""An operator's folder, and the library that it may be part of."""

import dataclasses
import functools
import itertools
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from jascend.frontend.cpp import sources
from jascend.frontend.cpp.sources import Sources
from jascend.programs.operators.settings import dependencies, tiling_folder
from jascend.support.errors import ContractError

_SUFFIXES = (".cpp", ".cc", ".cxx", ".asc")
_SHARED_HEADERS = ("common/inc", "common/include", "utils/inc")
_DEEPEST = 4
"""Folders between a library and one of its operators."""
_FOR_THE_950 = re.compile(r"arch35|regbase|_apt\b")
_DEFINITION = re.compile(r"\bOP_ADD\s*\(\s*(\w+)")
_REGISTRATION = re.compile(r"\b(OP_ADD|IMPL_OP(_OPTILING|_INFERSHAPE)?|REGISTER_\w*TILING_TEMPLATE)\s*\(")
_OF_THE_FRAMEWORK = re.compile(r'#\s*include\s*["<](?:opdev/|aclnn|fallback|graph/operator_reg|torch/|torch_npu|ATen/)')
"""The files that call an operator, or register it with a graph, do no part of its work."""


@dataclasses.dataclass(frozen=True, eq=False)
class Project:
    folder: Path
    includes: tuple[str, ...]
    defines: Mapping[str, Any]

    def __post_init__(self) -> None:
        if not self.folder.is_dir():
            raise ContractError(f"{self.folder} is not a folder. Name the one that holds op_host and op_kernel.")
        for part in ("op_host", "op_kernel"):
            if not files_in(self.folder / part):
                what = f"no C++ file in {part}" if (self.folder / part).is_dir() else f"no folder {part}"
                raise ContractError(f"{self.folder} has {what}. An operator needs both op_host and op_kernel.")

    @functools.cached_property
    def libraries(self) -> list[Path]:
        """The folders above it that have headers for all their operators."""
        above = itertools.islice(self.folder.parents, _DEEPEST)
        return [own for own in above if any((own / name).is_dir() for name in _SHARED_HEADERS)]

    def _neighbours(self, name: str) -> Iterator[Path]:
        """The folders of this name, beside it or elsewhere in its library."""
        patterns = [f"{'*/' * depth}{name}" for depth in range(_DEEPEST)]
        found = (own for library in self.libraries for pattern in patterns for own in sorted(library.glob(pattern)))
        return filter(Path.is_dir, itertools.chain([self.folder.parent / name], found))

    @functools.cached_property
    def _dependencies(self) -> list[Path]:
        found = (
            next((own for own in self._neighbours(name) if (own / "op_host").is_dir()), None)
            for name in dependencies(self.folder)
        )
        return list(filter(None, found))

    def _find_moved(self, name: str) -> str | None:
        """A library is built with each op_kernel under its operator's name, and the shared one as inc."""
        owner, _, rest = re.sub(r"^(\.\./)+", "", name).partition("/")
        if not name.startswith("../") or not re.fullmatch(r"\w+", owner):
            return None
        files = (own / "op_kernel" / rest for own in self._neighbours("common/inc" if owner == "inc" else owner))
        return next((os.path.normpath(own) for own in files if own.is_file()), None)

    def read(self, file: Path, part: str) -> Sources:
        own = [self.folder / part, self.folder, *(folder / part for folder in self._dependencies)]
        own += [self.folder.parent] * bool(self.libraries)
        shared = (library / name for library in self.libraries for name in (*_SHARED_HEADERS, "."))
        folders = [*self.includes, *filter(Path.is_dir, (*own, *shared))]
        return sources.read(file, folders, self.defines, find_moved=self._find_moved)

    def host_sources(self, unit: str) -> list[Sources]:
        return [self.read(file, "op_host") for file in _host_files(self.folder, unit)]

    def shared_sources(self, own: list[Sources], unit: str) -> list[Sources]:
        """The files that go with the headers which these take from elsewhere, and those of each dependency that
        is a utility, or that registers functions of this operator."""
        headers = {Path(path) for each in own for path, _ in each.texts if not Path(path).is_relative_to(self.folder)}
        files = {header.with_suffix(".cpp") for header in headers if "op_kernel" not in header.parts}
        files |= {Path(re.sub("/common/(inc|include)/", "/common/src/", file.as_posix())) for file in files}
        names = [name for each in own for name in _DEFINITION.findall(each.texts[0][1])]
        for folder in self._dependencies:
            texts = {file: sources.text_of(str(file)) for file in _host_files(folder, unit)}
            others = {file for file, text in texts.items() if not _DEFINITION.search(text)}
            if len(others) == len(texts) or any(f"({name})" in texts[file] for name in names for file in others):
                files |= others
        return [self.read(file, "op_host") for file in sorted(files) if file.is_file() and _suits(file.name, unit)]


def files_in(folder: Path) -> list[Path]:
    return [
        own for own in sorted(folder.rglob("*")) if own.suffix in _SUFFIXES and own.is_file() and own.name[0] != "."
    ]


def _suits(name: str, unit: str) -> bool:
    return unit == "ascend950" or not _FOR_THE_950.search(name)


def _host_files(folder: Path, unit: str) -> list[Path]:
    chosen = tiling_folder(folder, unit)

    def serves(file: Path) -> bool:
        parts = file.relative_to(folder).parts
        if "op_api" in parts or (chosen and any(re.fullmatch(r"arch\d+", own) and own != chosen for own in parts)):
            return False
        text = sources.text_of(str(file))
        return _suits("/".join(parts), unit) and bool(_REGISTRATION.search(text) or not _OF_THE_FRAMEWORK.search(text))

    return list(filter(serves, files_in(folder / "op_host")))
