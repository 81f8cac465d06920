"""Rules, and the registry that turns a run's integers back into lines and messages.

A compiled run holds only hashes. They depend on nothing but their text, so a compilation stays valid across processes.
"""

import dataclasses
import functools
import zlib
from typing import Any, Literal

from jascend.machine.sites import Site

Severity = Literal["error", "warning"]
KINDS = (
    *("truncated-copy", "misaligned", "out-of-range", "out-of-bounds", "capacity", "overlap", "uninitialized"),
    *("race", "core-race", "queue", "unpaired-flag", "deadlock", "budget"),
)
Labels = tuple[tuple[str, str], ...]


@dataclasses.dataclass(frozen=True)
class Rule:
    """In `message`, {0} to {3} are run-time values, and named fields are text that is known while tracing."""

    kind: str
    message: str
    severity: Severity = "error"


_sites: dict[int, Site] = {}
_messages: dict[int, tuple[str, Labels]] = {}


def _enrol(registry: dict[int, Any], entry: Any) -> int:
    number = zlib.crc32(ascii(entry).encode())
    while True:
        number = number % (2**26 - 1) + 1
        if registry.setdefault(number, entry) == entry:
            return number


@functools.cache
def key_of(rule: Rule, site: Site) -> int:
    """Names a kind of finding at a site. Errors are odd."""
    return _enrol(_sites, site) << 5 | KINDS.index(rule.kind) << 1 | (rule.severity == "error")


@functools.cache
def message_number(rule: Rule, labels: Labels) -> int:
    return _enrol(_messages, (rule.message, labels))


def read_key(key: int) -> tuple[str, Severity, Site]:
    return KINDS[key >> 1 & 15], "error" if key & 1 else "warning", _sites.get(key >> 5, Site("<unknown>", 0))


def read_message(number: int, values: list[int]) -> str:
    if number not in _messages:
        return "This run comes from another process. Call the kernel in this one to see the message."
    template, labels = _messages[number]
    return template.format(*values, **dict(labels))
