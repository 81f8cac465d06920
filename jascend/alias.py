"""Letting programs written for pyasc import this dialect."""

import sys

from jascend import asc


def alias_asc() -> None:
    """Makes `import asc`, and the imports of its submodules, resolve to `jascend.asc`."""
    if sys.modules.get("asc", asc) is not asc:
        raise ImportError("Another module named asc is already imported. Call jascend.alias_asc() before importing it.")
    for name, module in list(sys.modules.items()):
        if f"{name}.".startswith(f"{asc.__name__}."):
            sys.modules[name.removeprefix("jascend.")] = module
