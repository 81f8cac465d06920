"""What a project's build files say about compiling one operator for one chip. They are read, and never run."""

import dataclasses
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from jascend.frontend.cpp.sources import as_defines, text_of
from jascend.support.errors import ContractError

_WORD = r'"(?:\\.|[^"\\])*"|[^\s()"#]+|#.*'
_COMMAND = re.compile(rf"#.*|(\w+)\s*\(((?:{_WORD}|\s|\([^()]*\))*+)\)")
_UNIT = re.compile(r"(?:ascend|kirin)[\dx]\w*", re.I)
_WITH_OPTIONS = ("add_ops_compile_options", "npu_op_kernel_options", "add_kernel_sources")
_SYNC = re.compile(r"--cce-auto-sync(?:=(\w+))?")


@dataclasses.dataclass
class Settings:
    auto_sync: bool = True
    defines: dict[str, Any] = dataclasses.field(default_factory=dict)
    kernel_file: str | None = None

    def add_options(self, options: Iterable[str]) -> None:
        for option in (own for each in options for own in each.split()):
            if match := _SYNC.fullmatch(option):
                self.auto_sync = match[1] not in ("off", "false")
            elif option.startswith("-D") and "$" not in option:
                self.defines |= as_defines([option[2:]])


def _commands(file: Path, unit: str) -> Iterator[tuple[str, list[str]]]:
    """A condition that names chips is heeded. Any other is taken to hold."""
    variables: dict[str, list[str]] = {}
    branches: list[list[bool]] = []
    for name, text in _COMMAND.findall(text_of(str(file)) if file.is_file() else ""):
        words = [word.strip('"') for word in re.findall(_WORD, text) if word[0] != "#"]
        words = [own for word in words for own in variables.get(word, [word])]
        units = [word.lower() for word in words if _UNIT.fullmatch(word)]
        holds = not units or (unit in units) != ("NOT" in words)
        match name.lower():
            case "if":
                branches.append([holds])
            case "elseif" | "else" if branches:
                branches[-1].append(holds and not any(branches[-1]))
            case "endif":
                del branches[-1:]
            case "set" if words and all(own[-1] for own in branches):
                variables[f"${{{words[0]}}}"] = words[1:]
            case command if all(own[-1] for own in branches):
                yield command, words


def _sections(words: list[str]) -> dict[str, list[str]]:
    """The words after each keyword."""
    sections: dict[str, list[str]] = {"": (section := [])}
    for word in words:
        if re.fullmatch("[A-Z][A-Z_]{3,}", word):
            section = sections.setdefault(word, [])
        else:
            section.append(word)
    return sections


def _in_build_files(folder: Path, unit: str) -> Iterator[tuple[str, dict[str, list[str]]]]:
    for part in (".", "op_host", "op_kernel"):
        yield from ((name, _sections(words)) for name, words in _commands(folder / part / "CMakeLists.txt", unit))


def tiling_folder(folder: Path, unit: str) -> str | None:
    """Which of op_host's folders for architectures serves this chip, if the build says so."""
    for _, sections in _in_build_files(folder, unit):
        if found := dict(zip(sections.get("COMPUTE_UNIT", ()), sections.get("TILING_DIR", ()), strict=False)).get(unit):
            return found
    return None


def dependencies(folder: Path) -> list[str]:
    """The names of the operators and the utilities that it is built with."""
    names = (own for _, sections in _in_build_files(folder, "") for own in sections.get("DEPENDENCIES", ()))
    return [own for own in dict.fromkeys(names) if re.fullmatch(r"\w+", own)]


def _from_table(settings: Settings, table: Path, operator: str, unit: str) -> None:
    try:
        entries = [own for own in json.loads(text_of(str(table))) if own["name"] == operator]
    except (ValueError, TypeError, KeyError) as error:
        raise ContractError(f"This is not a list of operators' settings in JSON: {error}", (str(table), 1)) from None
    for entry in (own for own in entries if unit in own.get("compute_units", [unit])):
        given = entry.get("auto_sync", True)
        settings.auto_sync = (given.get(unit, True) if isinstance(given, dict) else given) is not False
        settings.add_options(entry.get("compile_options", {}).get(unit, ()))


def settings_of(folder: Path, libraries: Iterable[Path], operator: str, unit: str) -> Settings:
    settings = Settings()
    for table in filter(Path.is_file, (own / "scripts/kernel/binary_config/ascendc_config.json" for own in libraries)):
        _from_table(settings, table, operator, unit)
    for command, sections in _in_build_files(folder, unit):
        units = [own.lower() for own in sections.get("COMPUTE_UNIT") or sections.get("COMPUTE_UNITS") or [unit]]
        names = sections.get("OP_NAME") or sections.get("OP_TYPE") or sections[""][-1:]
        if command in _WITH_OPTIONS and unit in units and (not names or {operator, "ALL"} & {*names}):
            settings.add_options(f"--cce-auto-sync={own.lower()}" for own in sections.get("AUTO_SYNC", ()))
            settings.add_options(sections.get("OPTIONS", ()))
            settings.kernel_file = next(iter(sections.get("KERNEL_SRC", ())), settings.kernel_file)
    return settings
