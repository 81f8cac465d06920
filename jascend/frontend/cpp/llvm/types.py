"""LLVM's types, laid out as on a 64-bit target."""

import dataclasses
import functools
from collections.abc import Iterator

_FLOAT_BITS = {"half": 16, "bfloat": 16, "float": 32, "double": 64}


@dataclasses.dataclass(frozen=True)
class Type:
    name: str
    """That of a scalar type, or "array", "struct" or "packed"."""
    members: tuple["Type", ...] = ()
    """An array has just one."""
    count: int = 0

    def __str__(self) -> str:
        return self.name

    @property
    def is_integer(self) -> bool:
        return self.name[0] == "i" and self.name[1:].isdecimal()

    @property
    def is_aggregate(self) -> bool:
        return self.name in ("array", "struct", "packed")

    @property
    def bits(self) -> int:
        return int(self.name[1:]) if self.is_integer else _FLOAT_BITS.get(self.name, 64)

    @property
    def stored_size(self) -> int:
        """The bytes that a store writes."""
        return self.size if self.is_aggregate else -(-self.bits // 8)

    @functools.cached_property
    def alignment(self) -> int:
        if not self.is_aggregate:
            return 1 << (self.stored_size - 1).bit_length()
        return 1 if self.name == "packed" else max((member.alignment for member in self.members), default=1)

    @functools.cached_property
    def _offsets(self) -> list[int]:
        """Of a struct's members, and of their end."""
        offsets = [0]
        for member in self.members:
            offsets[-1] += -offsets[-1] % (1 if self.name == "packed" else member.alignment)
            offsets.append(offsets[-1] + member.size)
        return offsets

    @functools.cached_property
    def size(self) -> int:
        if self.name == "array":
            return self.count * self.members[0].size
        end = self._offsets[-1] if self.is_aggregate else self.stored_size
        return end + -end % self.alignment

    def member(self, index: int) -> tuple[int, "Type"]:
        """Its offset and its type."""
        if self.name == "array":
            return index * self.members[0].size, self.members[0]
        return self._offsets[index], self.members[index]

    def each_member(self) -> Iterator[tuple[int, "Type"]]:
        return map(self.member, range(self.count if self.name == "array" else len(self.members)))

    def arrays_around(self, offset: int) -> Iterator[tuple[int, "Type"]]:
        """Those that hold a byte, outermost first, each with its own offset."""
        start, kind = 0, self
        while kind.is_aggregate and 0 <= offset - start < kind.size:
            if kind.name == "array":
                yield start, kind
                index = (offset - start) // kind.members[0].size
            else:
                index = max(n for n, own in enumerate(kind._offsets[:-1]) if own <= offset - start)
            start, kind = start + kind.member(index)[0], kind.member(index)[1]


POINTER, BYTE, LONG = Type("ptr"), Type("i8"), Type("i64")
