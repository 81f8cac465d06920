"""Vector instructions that fill, gather, transpose and sort."""

from types import ModuleType

MODULES: tuple[ModuleType, ...] = ()
