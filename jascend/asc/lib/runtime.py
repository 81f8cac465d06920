"""pyasc's streams. An emulated launch has ended when it returns, so there is never anything to wait for."""

__all__ = ["current_stream", "synchronize"]


def current_stream() -> None:
    """A stream for `kernel[cores, stream](...)`."""


def synchronize() -> None:
    """Waits for earlier launches."""
