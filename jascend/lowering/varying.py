"""Types under `shard_map`, where a value says over which mesh axes it varies."""

from typing import Any, TypeVar

import jax
from jax import lax

Tree = TypeVar("Tree")


def _axes(value: Any) -> frozenset[str]:
    return jax.typeof(value).manual_axis_type.varying if isinstance(value, jax.Array) else frozenset()


def vary_together(tree: Tree, *others: Any) -> Tree:
    """Makes every leaf vary over each axis that any leaf, here or in `others`, varies over."""
    axes = frozenset().union(*map(_axes, jax.tree.leaves((tree, others))))
    if not axes:
        return tree

    def widen(leaf: Any) -> Any:
        missing = tuple(sorted(axes - _axes(leaf)))
        return lax.pcast(leaf, missing, to="varying") if missing else leaf

    return jax.tree.map(widen, tree)
