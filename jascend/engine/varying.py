"""Types on a mesh: under `shard_map` a value says over which axes it varies, and elsewhere how it is sharded."""

from typing import Any, TypeVar

import jax
from jax import lax

Tree = TypeVar("Tree")


def _axes(value: Any) -> frozenset[str]:
    return jax.typeof(value).manual_axis_type.varying if isinstance(value, jax.Array) else frozenset()


def varies(tree: Any) -> bool:
    return any(map(_axes, jax.tree.leaves(tree)))


def sharding_of(array: Any) -> tuple[Any, ...]:
    """The explicit mesh axis, or None, of each dimension."""
    return tuple(jax.typeof(array).sharding.spec)


def resharded(array: Any, like: Any, *axes: Any) -> Any:
    """`array` with its leading dimensions on these explicit axes of the mesh of `like`, and the others whole."""
    if not any((*axes, *sharding_of(array))):
        return array
    return jax.sharding.reshard(array, jax.NamedSharding(jax.typeof(like).sharding.mesh, jax.P(*axes)))


def on_mesh(array: Any) -> Any:
    """Puts a constant on the explicit mesh in use, if any. JAX would refuse to update it, or to batch it in a loop."""
    mesh = jax.sharding.get_abstract_mesh()
    return (
        jax.sharding.reshard(array, jax.P()) if mesh.explicit_axes and jax.typeof(array).sharding.mesh.empty else array
    )


def vary_together(tree: Tree, *others: Any) -> Tree:
    """Makes every leaf vary over each axis that any leaf, here or in `others`, varies over."""
    axes = frozenset().union(*map(_axes, jax.tree.leaves((tree, others))))
    if not axes:
        return tree

    def widen(leaf: Any) -> Any:
        missing = tuple(sorted(axes - _axes(leaf)))
        return lax.pcast(leaf, missing, to="varying") if missing else leaf

    return jax.tree.map(widen, tree)
