"""What `-g` records, and the IR itself lacks: lines, the names of fields, and which integers have a sign."""

import os
import re
from typing import NamedTuple

from jascend.frontend.cpp.llvm.syntax import unescaped

_NODE = re.compile(r"^(!\d+) = (?:distinct )?(.*)$", re.M)
_FIELD = re.compile(r'(\w+): (?:"([^"]*)"|([^,)]+))')
_SAME_AS_BASE = ("typedef", "const_type", "volatile_type", "restrict_type", "enumeration_type")


class CType(NamedTuple):
    kind: str
    """ "signed", "unsigned", "float", "boolean", "pointer", "array", "struct" or "other"."""
    name: str
    size: int
    members: tuple[tuple[str | int, int, "CType"], ...] = ()
    """Each has a name or an index, and an offset."""
    target: str | None = None
    """The node of what a pointer points at."""


class DebugInfo:
    def __init__(self, text: str) -> None:
        self._texts = dict(_NODE.findall(text))
        self._nodes: dict[str, dict[str, str]] = {}

    def node(self, name: str) -> dict[str, str]:
        if name not in self._nodes:
            fields = _FIELD.findall(self._texts.get(name, ""))
            self._nodes[name] = {key: plain or os.fsdecode(unescaped(quoted)) for key, quoted, plain in fields}
        return self._nodes[name]

    def items(self, name: str | None) -> list[str]:
        return re.findall(r"!\d+|null", self._texts[name]) if name else []

    def file_of(self, scope: str) -> str:
        file = self.node(self.node(scope)["file"])
        return os.path.normpath(os.path.join(file["directory"], file["filename"]))

    def frames(self, location: str | None) -> list[tuple[str, int]]:
        """The file and line of a location, and of each call that it was inlined at. The outermost comes first."""
        frames = []
        while location:
            node = self.node(location)
            frames.append((self.file_of(node["scope"]), int(node["line"])))
            location = node.get("inlinedAt")
        return frames[::-1]

    def qualified_name(self, subprogram: str) -> str:
        node = self.node(subprogram)
        names = [node["name"]]
        while "DINamespace" in self._texts.get(scope := node.get("scope", ""), ""):
            names += filter(None, [(node := self.node(scope)).get("name")])
        return "::".join(reversed(names))

    def parameter_types(self, subprogram: str) -> list[CType]:
        return list(map(self.type, self.items(self.node(self.node(subprogram)["type"])["types"])[1:]))

    def template_argument(self, location: str) -> CType:
        """The first of the function that a location lies in."""
        parameters = self.node(self.node(location)["scope"])["templateParams"]
        return self.type(self.node(self.items(parameters)[0])["type"])

    def type(self, name: str | None) -> CType:
        node = self.node(name or "")
        tag, size = node.get("tag", "").removeprefix("DW_TAG_"), int(node.get("size", 0)) // 8
        if tag in _SAME_AS_BASE:
            return self.type(node.get("baseType"))
        if tag == "pointer_type":
            return CType("pointer", "pointer", size, target=node.get("baseType"))
        if tag == "array_type":
            return self._array(node)
        if tag in ("structure_type", "class_type"):
            return CType("struct", node.get("name", "struct"), size, self._members(node))
        encoding = node.get("encoding", "DW_ATE_other").removeprefix("DW_ATE_").removesuffix("_char")
        return CType(encoding, node.get("name", tag), size)

    def _array(self, node: dict[str, str]) -> CType:
        item = self.type(node["baseType"])
        for extent in reversed(self.items(node["elements"])):
            count = max(int(self.node(extent).get("count", 0)), 0)
            item = CType("array", "array", count * item.size, tuple((n, n * item.size, item) for n in range(count)))
        return item

    def _members(self, node: dict[str, str]) -> tuple[tuple[str | int, int, CType], ...]:
        members: list[tuple[str | int, int, CType]] = []
        for member in map(self.node, self.items(node.get("elements"))):
            tag, flags = member.get("tag"), member.get("flags", "")
            if tag not in ("DW_TAG_member", "DW_TAG_inheritance") or "DIFlagStaticMember" in flags:
                continue
            offset, kind = int(member.get("offset", 0)) // 8, self.type(member["baseType"])
            if "DIFlagBitField" in flags:
                kind = CType("other", "bit field", 0)
            if "name" in member or kind.kind != "struct":
                members.append((member.get("name", ""), offset, kind))
            else:
                members += [(name, offset + within, own) for name, within, own in kind.members]
        return tuple(members)
