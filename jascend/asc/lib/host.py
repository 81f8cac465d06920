"""pyasc's tiler for the high-level Matmul object. It can be imported, and refuses each of its names."""

from typing import Any

from jascend.isa.cube import left_out as _left_out

__all__: list[str] = []


def __getattr__(name: str) -> Any:
    raise _left_out.missing_tiler(name)
