"""The instructions of the 950's threads. Their arithmetic is that of the scalar unit, on a value for each thread."""

from jascend.isa.lanes import LaneInstruction
from jascend.isa.simt import memory, warps

INSTRUCTIONS = {
    own.__name__: own
    for module in (memory, warps)
    for own in (*vars(module).values(), *module.FAMILIES)
    if isinstance(own, LaneInstruction)
}
