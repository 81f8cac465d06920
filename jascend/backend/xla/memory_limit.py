"""Refusing a derivative whose bounds, being wider than the real trips, would make it keep too much."""

import jax

from jascend.backend.xla.trip_bounds import Bounds
from jascend.support.errors import ContractError
from jascend.support.locations import Site

_MOST_BYTES = 4 << 30
"""A device that says how much memory it has may use half of that, if that is more."""


def check_memory(bounds: Bounds, rows: int, kernel: Site, kept: int) -> None:
    """`kept` is the bytes that reverse mode would keep for each of the rows."""
    limit = max(_MOST_BYTES, (jax.local_devices()[0].memory_stats() or {}).get("bytes_limit", 0) // 2)
    if rows * kept <= limit:
        return
    loop, trips = max(bounds.trips, key=lambda pair: (pair[0] in bounds.guessed, pair[1]), default=(None, 0))
    if loop in bounds.guessed:
        cause = f"It has room for max_trips={trips} trips of this loop on every core, whatever the real number"
        remedy = "Give emulate a smaller max_trips, or pass the tiling as Python numbers"
    else:
        cause = "Every row has room for the most trips, the most cores and the longest count that any may have"
        remedy = "Differentiate fewer rows at once, or pass the tiling and cores as Python numbers"
    raise ContractError(
        f"This derivative would keep {rows * kept / 2**30:,.1f} GiB for its way back, and the limit is "
        f"{limit / 2**30:,.0f} GiB. {cause}. {remedy}.",
        loop.site if loop else kernel,
    )
