"""A kernel as `make_ir` gives it: a program for each kind of core, with what they were staged for."""

import dataclasses
import functools
from collections.abc import Hashable, Mapping

from jascend.ir import printer
from jascend.ir.program import Program
from jascend.machine.arrays import Argument
from jascend.target.chips import Chip
from jascend.target.core_kinds import CoreKind
from jascend.target.enums import KernelType


@dataclasses.dataclass(frozen=True, eq=False, repr=False)
class KernelIR:
    """`str` gives the printed form. Two are equal if they differ in nothing but their locations."""

    chip: Chip
    kernel_type: KernelType | None
    arrays: tuple[Argument, ...]
    programs: Mapping[CoreKind, Program]
    insert_sync: bool

    def text(self, *, locations: bool = True) -> str:
        """The printed form, with or without the file and line of each node."""
        programs = (f"{kind.value} {printer.text(own, locations=locations)}" for kind, own in self.programs.items())
        return "\n".join([*self._header(), *programs])

    def _header(self) -> list[str]:
        options = [self.kernel_type.name] if self.kernel_type else []
        options += ["insert_sync"] * self.insert_sync
        return [", ".join([f"kernel for {self.chip.name}", *options]), *map(_declaration, self.arrays)]

    @functools.cached_property
    def _key(self) -> Hashable:
        programs = ((kind, printer.key(own, locations=False)) for kind, own in self.programs.items())
        return *self._header(), *programs

    def __eq__(self, other: object) -> bool:
        return isinstance(other, KernelIR) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __repr__(self) -> str:
        return self.text()


def _declaration(array: Argument) -> str:
    notes = ["undefined"] * array.is_empty + ["no data"] * (not array.has_data)
    notes += [f"over {array.link}"] * (array.link is not None)
    notes += [f"at byte {array.start} of {array.memory}"] * (array.within is not None)
    return ", ".join([f"argument {array.name}: {array.dtype}{list(array.shape)}", *notes])
