"""Kinds that differ only in their arithmetic, such as `add` and `mul`, share their checks and their windows."""

import dataclasses
from collections.abc import Hashable, Iterable
from typing import Any

from jascend.backend.xla.bytecode.kinds import Kind, may_have_siblings
from jascend.backend.xla.bytecode.probes import Probes
from jascend.ir import program as ir


@dataclasses.dataclass(frozen=True)
class Family:
    """The first kind is traced for all."""

    kinds: tuple[Kind, ...]
    computes: tuple[Any, ...] = dataclasses.field(compare=False)


def families_of(kinds: Iterable[Kind], probes: Probes) -> tuple[Family, ...]:
    """In an order that moving a line leaves as it is."""
    families: dict[Hashable, dict[Kind, Any]] = {}
    for kind in sorted(dict.fromkeys(kinds), key=lambda kind: kind.name):
        found = None
        if isinstance(kind.node, ir.Call) and may_have_siblings(kind.node):
            found = probes.apart_from_arithmetic(kind.node)
        rest, compute = found or (kind, None)
        families.setdefault(rest, {})[kind] = compute
    return tuple(Family(tuple(own), tuple(own.values())) for own in families.values())
