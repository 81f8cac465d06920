"""A short cut for a stretch of float32 arithmetic in a vector function, compiled for a CPU.

Keeping subnormals and one NaN costs several times the arithmetic itself. Neither can arise from operands that are zero
or between 2^-63 and 2^63. So the stretch runs on the CPU's plain operations, and again in full if any operand was not.
"""

import functools
import operator
from collections.abc import Callable, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.engine.windows import halved
from jascend.ir import program as ir
from jascend.ir.functions import Facts, read_by
from jascend.isa.reg import INSTRUCTIONS
from jascend.isa.vector import arithmetic
from jascend.isa.vector.elementwise import Lanewise
from jascend.machine.bits import Bits
from jascend.numerics import precise
from jascend.support.folding import Int, known, pinned
from jascend.target.dtypes import REGISTERS, float32

_OPERATIONS: dict[str, Callable[..., Any]] = {
    **dict.fromkeys(("add", "adds"), operator.add),
    **dict.fromkeys(("mul", "muls"), operator.mul),
    **{"sub": operator.sub, "div": precise.divided, "exp": jnp.exp},
}
_BY_FUNCTION = {getattr(arithmetic, name).arithmetic: own for name, own in _OPERATIONS.items()}
_LEAST, _MOST = (np.uint32(127 + exponent << 24) for exponent in (-63, 63))
"""The bits of those powers of two, without a sign."""
_LEAST_EXPONENT = -87
"""Its exponential is still a normal number."""
_MARK = ~np.uint32(0)


class PlainFloats:
    """Does the arithmetic of one stretch, and notes the lanes in which that may be wrong."""

    def __init__(self) -> None:
        self._sizes: dict[int, tuple[Any, Any]] = {}
        self._doubts: list[Any] = []

    def lanewise(self, compute: Any, operands: Sequence[Bits], token: Int) -> Bits | None:
        operation = _BY_FUNCTION.get(compute.function) if isinstance(compute, Lanewise) else None
        if operation is None or any(own.dtype != float32 for own in operands):
            return None
        self._sizes |= {id(own.cells): (own.cells, own.cells << 1) for own in operands}
        # The token keeps XLA from fusing a product with a sum.
        values = [
            lax.bitcast_convert_type(own.cells ^ jnp.asarray(token).astype(np.uint32), np.float32) for own in operands
        ]
        if operation is precise.divided:
            self._doubts.append(values[1] == 0)
        elif operation is jnp.exp:
            self._doubts.append(values[0] < _LEAST_EXPONENT)
        return Bits(lax.bitcast_convert_type(operation(*values), np.uint32), float32)

    def or_else(self, results: list[Any], in_full: Callable[[], list[Any]]) -> list[Any]:
        """Returns these results, or those of `in_full`, which have the same structure."""
        sizes = [own for _, own in self._sizes.values()]
        if not sizes:
            return results
        # Subtracting 1 wraps a zero out of the way.
        least, most = functools.reduce(jnp.minimum, (own - 1 for own in sizes)), functools.reduce(jnp.maximum, sizes)
        doubts = functools.reduce(operator.or_, self._doubts, (least < _LEAST - 1) | (most > _MOST))
        leaves, structure = jax.tree.flatten(results)
        alike = [
            n for n, own in enumerate(leaves) if own.dtype == np.uint32 and own.shape == doubts.shape and not known(own)
        ]
        if alike:
            # Marks in a result save XLA from doing the arithmetic a second time for the doubts.
            leaves[alike[-1]] = marked = pinned(jnp.where(doubts, _MARK, leaves[alike[-1]]))
            doubts = halved(lax.max, marked) == _MARK
        chosen = lax.cond(
            doubts.any(),
            lambda: list(map(jnp.asarray, jax.tree.leaves(in_full()))),
            lambda: list(map(jnp.asarray, leaves)),
        )
        return jax.tree.unflatten(structure, chosen)


def stretches(facts: Facts, block: ir.Block) -> list[tuple[ir.Block, list[ir.Var] | None]]:
    """Cuts a block into parts. One that is worth the short cut comes with the registers that it leaves for others."""

    def gains(node: ir.Node) -> bool:
        is_listed = isinstance(node, ir.Call) and any(node.instruction is INSTRUCTIONS[name] for name in _OPERATIONS)
        return is_listed and facts.outlines[node].types == {float32}  # type: ignore[index]

    def is_pure(node: ir.Node) -> bool:
        outline = facts.outlines.get(node) if isinstance(node, ir.Call) else None
        has_effect = (
            outline is None or outline.reads or outline.writes or outline.orders or outline.kept or outline.rules
        )
        return isinstance(node, ir.Compute) or not has_effect

    parts: list[tuple[ir.Block, Any]] = []
    for node in block:
        is_open = bool(parts) and parts[-1][1]
        if not parts or is_open != (is_pure(node) if is_open else gains(node)):
            parts.append(([], gains(node)))
        parts[-1][0].append(node)

    def left_by(part: ir.Block) -> list[ir.Var]:
        used = {var for node in ir.walk(facts.function.body) if node not in part for var in read_by(node)}
        return [var for node in part for var, _ in ir.assignments(node) if var in used and var.dtype in REGISTERS]

    return [(part, left_by(part) if sum(map(gains, part)) > 1 else None) for part, _ in parts]
