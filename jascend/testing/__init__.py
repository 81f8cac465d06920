"""Comparing a kernel with a reference over many awkward shapes and tilings."""

from jascend.testing._check import check
from jascend.testing._failure import Failure, WrongElement
from jascend.testing._trials import Case

__all__ = ["Case", "Failure", "WrongElement", "check"]
