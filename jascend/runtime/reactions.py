"""`on_error`: warning of a run's findings or raising them, under any transformation."""

import dataclasses
import warnings
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.diagnostics.findings import KernelError, KernelWarning, read_findings, summarize_rows
from jascend.diagnostics.ledger import Ledger
from jascend.diagnostics.rules import read_key, refusal_in
from jascend.engine import primitives
from jascend.runtime.run import is_traced
from jascend.support.errors import ContractError
from jascend.support.locations import user_site


@dataclasses.dataclass(frozen=True)
class _Reaction:
    raises: bool
    place: tuple[str, int] | None = None
    """The line that a warning points at, if that is no longer on the stack when it is given."""

    def is_due(self, keys: Any) -> Any:
        """For each row. A ledger fills from its first slot."""
        return (keys[..., :-1] & 1).any(-1) if self.raises else keys[..., 0] != 0

    def __call__(self, keys: Any, rows: Any) -> None:
        due, ledger = self.is_due(np.asarray(keys)), Ledger(keys, rows)
        if due.any() and self.raises:
            raise KernelError(read_findings(ledger))
        if due.any():
            warnings.warn_explicit(summarize_rows(ledger, due), KernelWarning, *(self.place or user_site().place))


def _react_now(keys: Any, rows: Any, *, reaction: _Reaction) -> list[Any]:
    reaction(keys, rows)
    return [np.True_]


def _for_all_rows(operands: Any, axes: Any, *, reaction: _Reaction) -> Any:
    return _if_concrete.bind(*primitives.batch_first(operands, axes), reaction=reaction), [None]


# A bare vmap or grad hides concrete values behind tracers, and only a primitive gets to see them. It gives whether
# it did, and has no effect that would keep it in compiled code.
_if_concrete = primitives.define(
    "if_concrete",
    types=lambda keys, rows, reaction: [jax.core.ShapedArray((), bool)],
    lower=lambda keys, rows, reaction: [np.False_],
    batch=_for_all_rows,
)
_if_concrete.def_impl(_react_now)


def _when_it_runs(reaction: _Reaction, ledger: Ledger) -> None:
    """Compiled code goes to the host only if there is something to say, and then once for a whole batch."""

    @jax.custom_batching.custom_vmap
    def call_back(keys: Any, rows: Any) -> tuple[()]:
        lax.cond(jnp.any(reaction.is_due(keys)), lambda: jax.debug.callback(reaction, keys, rows), lambda: None)
        return ()

    @call_back.def_vmap
    def _(size: int, mapped: list[bool], *operands: Any) -> Any:
        return call_back(*primitives.batch_first(operands, [0 if flag else None for flag in mapped])), ()

    call_back(ledger.keys, ledger.rows)


def raise_refusal(ledger: Ledger) -> None:
    """For one concrete run. In any other, the finding has to do."""
    if is_traced(ledger):
        return
    for key, row in zip(np.asarray(ledger.keys).tolist(), np.asarray(ledger.rows).tolist(), strict=True):
        if key and (reason := refusal_in(row[1])):
            raise ContractError(reason, read_key(key)[2])


def react(on_error: str | None, ledger: Ledger) -> None:
    """With None it warns, but leaves compiled code as it is."""
    if on_error == "ignore":
        return
    reaction = _Reaction(on_error == "raise")
    if not is_traced(ledger):
        reaction(ledger.keys, ledger.rows)
        return
    ledger = lax.stop_gradient(ledger)
    (is_done,) = _if_concrete.bind(ledger.keys, ledger.rows, reaction=reaction)
    if on_error is not None and is_traced(is_done):
        _when_it_runs(dataclasses.replace(reaction, place=user_site().place), ledger)
