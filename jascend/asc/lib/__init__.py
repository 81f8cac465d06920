"""pyasc's host libraries."""

from jascend.asc.lib import runtime

__all__ = ["runtime"]
