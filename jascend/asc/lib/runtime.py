"""pyasc's device and streams. An emulated launch has ended when it returns, so there is never anything to wait for."""

from typing import Any

from jascend.asc.runtime import config as _config

__all__ = ["current_platform", "current_stream", "device_count", "get_soc_version", "is_available", "synchronize"]


def is_available() -> bool:
    return True


def device_count() -> int:
    return 1


def get_soc_version() -> Any:
    """The chip of later launches, as a `Platform`."""
    return _config._platform()


def current_platform() -> str:
    """Its name."""
    return get_soc_version().value


def current_stream() -> None:
    """A stream for `kernel[cores, stream](...)`."""


def synchronize() -> None:
    """Waits for earlier launches."""
