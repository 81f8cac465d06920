"""Simplifies the scalar logic of a traced launch, where XLA does not know enough.

Queues, flags and predicates go through a few states whatever the tiling. Following those settles most checks before
anything is compiled. A check is dropped only where it cannot fire, so results and findings are as without this.
"""

from collections.abc import Callable, Sequence
from typing import Any

import jax

from jascend.engine.simplifier.emitting import emit
from jascend.engine.simplifier.graph import read
from jascend.engine.simplifier.rewriting import rewrite
from jascend.engine.simplifier.value_sets import find_possibilities


def simplified(
    function: Callable[..., Sequence[Any]], *, lockstep: bool, is_native: bool = False, flag: Any = None
) -> Callable[..., Sequence[Any]]:
    """The same function from arrays to arrays.

    With `lockstep`, a loop may take trips for the sake of other rows. `is_native` says that the result will be compiled
    into one native function. Long loops end when `flag`, a `stop_flag`, is raised.
    """

    def run(*operands: Any) -> Sequence[Any]:
        graph = read(jax.make_jaxpr(function)(*operands))
        graph = rewrite(graph, find_possibilities(graph, lockstep=lockstep))
        return emit(graph, operands, is_native=is_native, flag=flag)

    return run
