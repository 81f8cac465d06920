"""Rules, and the registry that turns a run's integers back into lines and messages.

A compiled run holds only hashes. They depend on nothing but their text, so a compilation stays valid across processes.
"""

import dataclasses
import functools
import zlib
from collections.abc import Callable, Sequence
from typing import Any, Literal

from jascend.diagnostics.site_tables import TracedSite
from jascend.support.locations import Site

Severity = Literal["error", "warning"]
KINDS = (
    *("truncated-copy", "misaligned", "out-of-range", "out-of-bounds", "capacity", "overlap", "uninitialized"),
    *("race", "core-race", "queue", "unpaired-flag", "deadlock", "budget"),
    *("stale-cache", "leftover-mode", "matmul", "unflushed", "thread-race", "assertion", "portability"),
)
Labels = tuple[tuple[str, str | int], ...]
HIGH_WORD, _FIELDS = "high word of ", 6
IN_OWN_PLOT, IN_OWN_BUFFER = 1 << 26, 1 << 27
"""Added to a buffer's name, for an address in another buffer of a tensor's own plot, or in the tensor's own."""


@dataclasses.dataclass(frozen=True)
class Rule:
    """In `message`, {0} to {5} are run-time values, and named fields are text that is known while tracing.

    {buffer} and {neighbour} name the buffer at the address that a report gives, if there is one. A rule with
    {neighbour} has the start of the tensor as its first value.
    """

    kind: str
    message: str
    severity: Severity = "error"
    figures: Callable[..., Sequence[Any]] | None = None
    """Works out the numbered fields from the recorded values and the named ones, on the host."""
    may_follow: bool = False
    """Whether an instruction that is dropped brings it about, so that it is no news after that."""
    is_refusal: bool = False
    """Whether it stands for a `ContractError` in code that only some runs reach."""
    has_origin: bool = False
    """Whether it is about undefined data. The last three values and {buffer} are then those of its `Origin`."""


_sites: dict[int, Site] = {}
_names: dict[int, str] = {}
_messages: dict[int, tuple[Rule, Labels]] = {}


def _enrol(registry: dict[int, Any], entry: Any, text: Any) -> int:
    number = zlib.crc32(ascii(text).encode())
    while True:
        number = number % (2**25 - 1) + 1
        if registry.setdefault(number, entry) == entry:
            return number


def site_number(site: Site) -> Any:
    return site.number if type(site) is TracedSite else _number_of_site(site)


@functools.cache
def _number_of_site(site: Site) -> int:
    return _enrol(_sites, site, site)


def name_number(name: str) -> int:
    return _enrol(_names, name, name)


def read_name(number: int) -> str:
    return _names.get(number, "<unknown>")


def read_site(number: int) -> Site:
    return _sites.get(number, Site("<unknown>", 0))


def key_at(rule: Rule, site: Any) -> Any:
    """Names a kind of finding at the site with this number, which may be traced. Errors are odd."""
    return key_with_kind(site, KINDS.index(rule.kind) << 1 | (rule.severity == "error"))


def key_with_kind(site: Any, kind_bits: int) -> Any:
    return site << 6 | kind_bits


def key_of(rule: Rule, site: Site) -> Any:
    return key_at(rule, site_number(site))


@functools.cache
def message_number(rule: Rule, labels: Labels) -> int:
    return _enrol(_messages, (rule, labels), (rule.message, rule.figures is None, labels))


def site_of_key(key: Any) -> Any:
    return key >> 6


def read_key(key: int) -> tuple[str, Severity, Site]:
    return KINDS[key >> 1 & 31], "error" if key & 1 else "warning", read_site(site_of_key(key))


def is_of_kind(key: Any, kind: str) -> Any:
    return key >> 1 & 31 == KINDS.index(kind)


def may_follow(number: int) -> bool:
    return number in _messages and _messages[number][0].may_follow


def refusal_in(number: int) -> str | None:
    """The reason, if this message is that of a refusal."""
    rule, labels = _messages.get(number, (None, ()))
    return str(dict(labels)["text"]) if rule and rule.is_refusal else None


def _joined(labels: Labels, words: list[int]) -> tuple[Labels, list[int]]:
    """Takes off the labels that say which numbers have high words, and where those are."""
    numbers = words[:_FIELDS]
    for name, place in labels:
        if name.startswith(HIGH_WORD):
            number = int(name.removeprefix(HIGH_WORD))
            numbers[number] = words[int(place)] << 32 | words[number] % 2**32
    return tuple(label for label in labels if not label[0].startswith(HIGH_WORD)), numbers


def read_message(number: int, buffer: int, values: list[int]) -> tuple[str, Site | None]:
    """Also returns the other site that the message names, if it does."""
    if number not in _messages:
        return "This run comes from another process. Call the kernel in this one to see the message.", None
    (rule, labels), name = _messages[number], _names.get(buffer % IN_OWN_PLOT)
    labels, values = _joined(labels, values)
    figures = rule.figures(*values, **dict(labels)) if rule.figures else values
    victim = f"another buffer of {name}" if buffer & IN_OWN_PLOT else name
    names = {
        "buffer": f" ({name})" if name else "",
        "neighbour": f" On the chip they would be in {victim}." if name and not buffer & IN_OWN_BUFFER else "",
    }
    other = next((figure for figure in figures if isinstance(figure, Site)), None)
    return rule.message.format(*figures, **dict(labels), **names), other
