"""The 950's register instructions."""

from jascend.isa.lanes import LaneInstruction
from jascend.isa.reg import arithmetic, casts, masks, rearranging, reductions, transfers

FAMILIES = {
    title: {
        own.__name__: own
        for own in (*vars(module).values(), *getattr(module, "FAMILIES", ()))
        if isinstance(own, LaneInstruction) and own is not transfers.trips
    }
    for title, module in {
        "Masks": masks,
        "Loads and stores": transfers,
        "Arithmetic, logic and comparison": arithmetic,
        "Casts": casts,
        "Reductions": reductions,
        "Filling and rearranging": rearranging,
    }.items()
}
INSTRUCTIONS = {name: own for family in FAMILIES.values() for name, own in family.items()}
INTERNAL = {"trips": transfers.trips, **rearranging.HALVES}
"""Only C++ has a use for these."""
