"""Findings that the user has asked not to have: a kind for a whole launch, or at a line that ends in a comment."""

import linecache
import re
from collections.abc import Iterable
from typing import Any

from jascend.diagnostics.rules import KINDS, Rule, key_at, read_key, site_number
from jascend.support.errors import ContractError, suggestion
from jascend.support.folding import Bool, Int, either, known
from jascend.support.locations import Site
from jascend.support.quoting import as_given

_COMMENT = re.compile(r"(?:#|//)\s*jascend:\s*ignore\b(?:\[([^\]]*)\])?[^'\"]*$")
_ENDS_THE_RUN = ("deadlock", "budget", "assertion")


def checked_kinds(kinds: Any, site: Site | None = None) -> frozenset[str]:
    kinds = [kinds] if isinstance(kinds, str) or not isinstance(kinds, Iterable) else list(kinds)
    for kind in kinds:
        if kind not in KINDS:
            hint = (isinstance(kind, str) and suggestion(kind, KINDS)) or f" The kinds are {', '.join(KINDS)}."
            raise ContractError(f"There is no kind of finding named {as_given(kind)} to ignore.{hint}", site)
        if kind in _ENDS_THE_RUN:
            raise ContractError(f"A finding of the kind {kind} can stop the run short, so it cannot be ignored.", site)
    return frozenset(kinds)


def silenced_at(site: Site) -> set[tuple[int, str]]:
    """The number of the site, with each kind that a comment names on its line or on that of a call that led there."""
    kinds: set[str] = set()
    for place in (*site.calls, site.place):
        if comment := _COMMENT.search(linecache.getline(*place)):
            kinds |= checked_kinds([kind.strip() for kind in (comment[1] or "").split(",")], Site(*place))
    return {(site_number(site), kind) for kind in kinds}


def is_silenced(rule: Rule, key: Int, ignored: frozenset[str], silenced: frozenset[tuple[int, str]] | None) -> Bool:
    """`silenced` is what `silenced_at` gives for all sites, where they are known in advance."""
    if silenced is None:
        silenced = frozenset(silenced_at(read_key(int(key))[2]) if known(key) else ())
    lines = (key == key_at(rule, site) for site, kind in sorted(silenced) if kind == rule.kind)
    return either(rule.kind in ignored, *lines)
