"""Tables of byte offsets: the rules for them that go beyond alignment and the bounds of their tensor."""

from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.diagnostics.rules import Rule
from jascend.isa.vector.checks import Span, VectorChecks
from jascend.machine.step import NOWHERE, lowest
from jascend.machine.tensor import Tensor
from jascend.support.folding import Int, both, maximum, select, typed
from jascend.support.records import Record, static
from jascend.target.chips import REPEAT


def _unsigned(offset: int, *_: int, **__: Any) -> tuple[int]:
    return (offset % 2**32,)


_TOO_FAR = "{op}: an offset into {role} is {0}, but must be below {limit}"
_PAST_UB = Rule("out-of-bounds", _TOO_FAR + ", the size of UB. Such elements were dropped.", "error", _unsigned)
_TOO_WIDE = Rule(
    "out-of-range", _TOO_FAR + " for this type on this chip. Such elements were dropped.", "error", _unsigned
)
_CLASH = Rule(
    "overlap",
    "{op}: an offset into {role} points at byte {0} of UB, which belongs to {other}. Such elements were dropped.",
)


class Zone(Record):
    """The bytes of another operand: from `low` up to `high`, and of each `stride` of them only one repeat's."""

    role: str = static()
    low: Int
    high: Int
    stride: Int = None

    @staticmethod
    def of(span: Span, stride: Int = None) -> "Zone":
        low = span.tensor.address
        return Zone(span.role, low, low + select(span.tensor.ticket != 0, span.size, 0), stride)

    def holds(self, addresses: Any) -> Any:
        inside = (addresses >= self.low) & (addresses < self.high)
        if self.stride is None:
            return inside
        return inside & (lax.rem(addresses - self.low, typed(maximum(self.stride, 1))) < REPEAT)


class Faults(Record):
    """A routine's carry."""

    largest: Any
    clashes: tuple[Int, ...]


class Aim(Record):
    """Where the offsets of a table may point: below `limit`, from `base` bytes into a tensor, and at no zone."""

    role: str = static()
    limit: int = static()
    tensor: Tensor
    base: Int
    zones: tuple[Zone, ...]

    @property
    def no_faults(self) -> Faults:
        return Faults(np.uint32(0), (NOWHERE,) * len(self.zones))

    def vet(self, table: Any, live: Any, faults: Faults) -> tuple[Any, Any, Faults]:
        """Returns offsets from the start of the tensor, and which of the live ones may be followed."""
        largest = jnp.maximum(faults.largest, jnp.where(live, table, np.uint32(0)).max())
        live = live & (table < np.uint32(self.limit))
        offsets = jnp.where(live, table, np.uint32(0)).astype(np.int32) + self.base
        addresses, clashes = offsets + self.tensor.address, []
        for zone, seen in zip(self.zones, faults.clashes, strict=True):
            clashing = live & zone.holds(addresses)
            live = live & ~clashing
            clashes.append(lowest(seen, clashing, addresses))
        return offsets, live, Faults(largest, tuple(clashes))

    def report(self, checks: VectorChecks, faults: Faults) -> None:
        rule = _PAST_UB if self.limit >= checks.state.setup.chip.ub_size else _TOO_WIDE
        largest = faults.largest.astype(np.int32)
        checks.warn(rule, faults.largest >= np.uint32(self.limit), largest, role=self.role, limit=self.limit)
        for zone, address in zip(self.zones, faults.clashes, strict=True):
            broken = both(address != NOWHERE, self.tensor.ticket != 0)
            checks.warn(_CLASH, broken, address, role=self.role, other=zone.role)
