"""How large a program may grow, so that a loop that is unrolled by mistake is refused in seconds."""

import dataclasses

from jascend.support.errors import ContractError

MOST_SITES = 10_000
MOST_NODES = 100_000
MOST_UNROLLED_TRIPS = 100_000
UNROLL_LESS = "Loop with range, which stages its body once."


@dataclasses.dataclass
class ProgramSize:
    sites: int = 0
    """The instructions that the kernel calls, once for each trip of the unrolled loops around them."""
    nodes: int = 0
    unrolled_trips: int = 0

    @property
    def excess(self) -> str | None:
        if self.sites > MOST_SITES:
            return f"{MOST_SITES:,} instructions"
        if self.nodes > MOST_NODES:
            return f"{MOST_NODES:,} operations"
        return f"{MOST_UNROLLED_TRIPS:,} trips of its loops" if self.unrolled_trips > MOST_UNROLLED_TRIPS else None

    def check(self) -> None:
        if excess := self.excess:
            raise ContractError(f"The kernel unrolls into over {excess}, which is the limit. {UNROLL_LESS}")
