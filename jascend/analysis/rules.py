"""Rules, and the registry that turns a run's integers back into lines and messages.

A compiled run holds only hashes. They depend on nothing but their text, so a compilation stays valid across processes.
"""

import dataclasses
import functools
import zlib
from collections.abc import Callable, Sequence
from typing import Any, Literal

from jascend.machine.sites import Site

Severity = Literal["error", "warning"]
KINDS = (
    *("truncated-copy", "misaligned", "out-of-range", "out-of-bounds", "capacity", "overlap", "uninitialized"),
    *("race", "core-race", "queue", "unpaired-flag", "deadlock", "budget"),
)
Labels = tuple[tuple[str, str | int], ...]


@dataclasses.dataclass(frozen=True)
class Rule:
    """In `message`, {0} to {3} are run-time values, and named fields are text that is known while tracing."""

    kind: str
    message: str
    severity: Severity = "error"
    figures: Callable[..., Sequence[Any]] | None = None
    """Works out {0} to {3} from the recorded values and the fields, on the host, so that the run need not."""


_sites: dict[int, Site] = {}
_messages: dict[int, tuple[Rule, Labels]] = {}


def _enrol(registry: dict[int, Any], entry: Any, text: Any) -> int:
    number = zlib.crc32(ascii(text).encode())
    while True:
        number = number % (2**26 - 1) + 1
        if registry.setdefault(number, entry) == entry:
            return number


@functools.cache
def site_number(site: Site) -> int:
    return _enrol(_sites, site, site)


def read_site(number: int) -> Site:
    return _sites.get(number, Site("<unknown>", 0))


def key_at(rule: Rule, site: Any) -> Any:
    """Names a kind of finding at the site with this number, which may be traced. Errors are odd."""
    return site << 5 | (KINDS.index(rule.kind) << 1 | (rule.severity == "error"))


@functools.cache
def key_of(rule: Rule, site: Site) -> int:
    return int(key_at(rule, site_number(site)))


@functools.cache
def message_number(rule: Rule, labels: Labels) -> int:
    return _enrol(_messages, (rule, labels), (rule.message, rule.figures is None, labels))


def read_key(key: int) -> tuple[str, Severity, Site]:
    return KINDS[key >> 1 & 15], "error" if key & 1 else "warning", read_site(key >> 5)


def read_message(number: int, values: list[int]) -> str:
    if number not in _messages:
        return "This run comes from another process. Call the kernel in this one to see the message."
    rule, fields = _messages[number][0], dict(_messages[number][1])
    return rule.message.format(*(rule.figures(*values, **fields) if rule.figures else values), **fields)
