"""Vector instructions that fill, gather, transpose and sort."""

from types import ModuleType

from jascend.isa.rearrange import (
    block_lists,
    compaction,
    fills,
    gathers,
    interleaving,
    interpolation,
    merges,
    params,
    proposals,
    sorts,
    transposes,
)

MODULES: tuple[ModuleType, ...] = (
    *(params, fills, gathers, compaction, interpolation),
    *(transposes, block_lists, interleaving, sorts, merges, proposals),
)
