"""pyasc's host libraries."""

from jascend.asc.lib import host, runtime

__all__ = ["host", "runtime"]
