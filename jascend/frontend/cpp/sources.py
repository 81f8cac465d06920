"""A C++ file and the user's headers that it includes, as they were at one moment."""

import dataclasses
import linecache
import os
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from jascend.support.errors import ContractError
from jascend.support.locations import Site
from jascend.support.quoting import as_given, require_utf8_paths

_INCLUDE = re.compile(r'(?:#\s*include(?:_next)?|__has_include\s*\()\s*(?:"([^"\n]+)"|<([^>\n]+)>|(\w))')
_FALSE_SPLICE = re.compile("(//.*\ufffd.*(?<=[^\0-\x7f])|//.*\ufffd)\\\\$", re.M)
"""In GBK, the second byte of a character may be that of a backslash, which would join the next line to a comment."""
_INERT = r"""//(?:\\\n|.)*|/\*(?s:.*?)\*/|R"(\w*)\((?s:.*?)\)\1"|"(?:\\(?s:.)|[^"\\\n])*"|'(?:\\.[^']*|[^'\\])'"""
_LAUNCH = re.compile(rf"{_INERT}|operator\s*<<|(?P<open><<<)(?P<cores>(?s:.*?))>>>(?=[\s\\]*\()|(?P<bracket>[()])")
_PART_OF_THE_API = re.compile(
    r"(lib|adv_api|tiling)/(math|reduce|pad|activation|sigmoid|sort|normalization|std)/\w+\.h"
)
_MACRO = re.compile(r"[A-Za-z_]\w*(?:\([\w, .]*\))?")


@dataclasses.dataclass(frozen=True)
class Sources:
    texts: tuple[tuple[str, str], ...]
    """Each file's path and text. The first is the one to compile."""
    includes: tuple[str, ...]
    defines: tuple[str, ...]
    """As NAME=VALUE."""
    is_complete: bool
    """False if a macro names a header, which then has not been read."""
    companions: tuple["Sources", ...] = ()
    """The other files of a program, which may define the device functions that this one only declares."""
    prelude: str = ""
    """C++ that comes before the first file."""

    @property
    def main(self) -> str:
        return self.texts[0][0]

    def mentions(self, pattern: str) -> bool:
        return any(re.search(pattern, text) for _, text in self.texts)

    def defining(self, macros: Mapping[str, Any]) -> "Sources":
        return dataclasses.replace(self, defines=(*self.defines, *map(_definition, macros.items())))

    def followed_by(self, line: str) -> "Sources":
        return dataclasses.replace(self, texts=((self.main, f"{self.texts[0][1]}\n\n{line}\n"), *self.texts[1:]))


def as_defines(words: Iterable[str]) -> dict[str, Any]:
    """From what follows each -D."""
    return {name: value if equals else 1 for name, equals, value in (word.partition("=") for word in words)}


def read(
    path: Any,
    includes: Iterable[Any],
    defines: Mapping[str, Any],
    text: str | None = None,
    find_moved: Callable[[str], str | None] = lambda name: None,
) -> Sources:
    """With `text`, the path need not exist. `find_moved` is asked for each header that is not in its place."""
    main, folders = os.path.abspath(path), tuple(map(os.path.abspath, includes))
    require_utf8_paths(main, *folders)
    for folder in folders:
        if not os.path.isdir(folder):
            raise ContractError(f"The folder {folder}, which is to be searched for headers, does not exist.")
    texts, pending, is_complete = {main: text_of(main) if text is None else text}, [main], True
    while pending:
        # Conditions are not heeded, so this finds at least what the compiler will.
        for quoted, angled, macro in _INCLUDE.findall(texts[file := pending.pop()]):
            is_complete &= not macro
            near = [os.path.dirname(file)] * bool(quoted)
            places = (os.path.normpath(os.path.join(folder, quoted or angled)) for folder in (*near, *folders))
            if not (each := list(filter(os.path.isfile, places))) and quoted and (moved := find_moved(quoted)):
                each, way = [moved], os.path.relpath(moved, *near)
                texts[file] = texts[file].replace(f'"{quoted}"', f'"{way}"')
            elif not each and (part := _PART_OF_THE_API.fullmatch(quoted or angled)):
                whole = "tiling/tiling_api.h" if part[0].endswith("_tiling.h") else "kernel_operator.h"
                texts[file] = texts[file].replace(f'"{part[0]}"' if quoted else f"<{part[0]}>", f"<{whole}>")
            for found in (own for own in each if own not in texts):
                texts[found] = text_of(found)
                pending.append(found)
    for file, own in texts.items():
        linecache.cache[file] = len(own), None, [f"{line}\n" for line in own.split("\n")], file
    return Sources(tuple(texts.items()), folders, (), is_complete).defining(defines)


def text_of(path: str) -> str:
    try:
        text = Path(path).read_text("utf-8-sig", "replace")
    except OSError as error:
        raise ContractError(f"Cannot open {path}: {error.strerror}.") from None
    if "\0" in text:
        raise ContractError("This file has zero bytes in it, as one in UTF-16 has. Save it as UTF-8.", Site(path, 1))
    return _FALSE_SPLICE.sub(r"\1", text)


def _definition(pair: tuple[Any, Any]) -> str:
    name, value = pair
    if not isinstance(name, str) or not _MACRO.fullmatch(name):
        raise ContractError(f"{as_given(name)} is not the name of a macro.")
    if "\n" in (text := str(int(value) if isinstance(value, bool) else 1 if value is None else value)):
        raise ContractError(f"The value of the macro {name} must be one line.")
    return f"{name}={text}"


def without_comments(text: str) -> str:
    return re.sub(_INERT, lambda match: " " if match[0][0] == "/" else match[0], text)


def without_launches(text: str) -> str:
    """`k<<<cores>>>(arguments)` becomes `k(arguments), jascend::launch(cores)`, on as many lines."""
    depth, waiting = 0, list[tuple[int, str]]()

    def replaced(match: re.Match[str]) -> str:
        nonlocal depth
        if match["open"]:
            waiting.append((depth, match["cores"]))
            return ""
        depth += {"(": 1, ")": -1}.get(match["bracket"], 0)
        is_end = match["bracket"] == ")" and waiting and waiting[-1][0] == depth
        return f"), ::jascend::launch({waiting.pop()[1]})" if is_end else match[0]

    return _LAUNCH.sub(replaced, text) if "<<<" in text else text
