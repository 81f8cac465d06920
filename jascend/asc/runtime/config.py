"""pyasc's host-side settings. They choose the chip of `kernel[cores](...)`; `emulate` has its own option."""

import enum
from typing import Any

from jascend.support.errors import ContractError
from jascend.target import chips
from jascend.target.enums import KernelType

__all__ = ["Backend", "KernelType", "Platform", "set_platform"]


class Backend(enum.Enum):
    """Both are emulated."""

    Model = "Model"
    NPU = "NPU"


Platform = enum.Enum("Platform", {chip.name.replace("-", "_"): chip.name for chip in chips.CHIPS})  # type: ignore[misc]
_chip = chips.find_chip(chips.DEFAULT_CHIP)
_forced_chip: chips.Chip | None = None
"""What `jascend run --chip` gives, whatever the program asks for."""


def set_platform(backend: Any, soc_version: Any = None, device_id: int | None = None, check: bool = True) -> None:
    """Chooses the chip of later launches, as a `Platform` or by name."""
    global _chip
    if getattr(backend, "value", backend) not in Backend.__members__:
        raise ContractError(f"There is no backend {backend!r}. Pass Backend.Model or Backend.NPU.")
    _chip = chips.find_chip(soc_version or chips.DEFAULT_CHIP)


def _platform() -> Any:
    return Platform((_forced_chip or _chip).name)
