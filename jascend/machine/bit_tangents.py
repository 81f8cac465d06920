"""How the tangents of floats follow their bits through lane-wise integer arithmetic.

The arithmetic is not read but probed: it runs again with the magnitude of one float flipped. If the flips show up as
some float's magnitude, the tangent goes there, with the two signs. If they show nowhere, it ends. If they show in
any other way, it becomes NaN there.
"""

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.engine.tangents import poison
from jascend.machine.loaded_lanes import LoadedLanes
from jascend.machine.memory import cell_size, regroup, stretch
from jascend.machine.tangent_memory import Form, TangentLayout
from jascend.support.folding import Bool
from jascend.target import dtypes
from jascend.target.dtypes import DataType

WORD = 4
"""Bytes. Floats up to this size are followed, within groups of lanes that are whole words."""


def magnitude(heads: jax.Array, form: Form) -> jax.Array:
    """Of floats in this form, given their leading bits as unsigned integers."""
    if form == Form.DOUBLED:
        return heads >> 1
    return (~heads if form == Form.INVERTED else heads) & _magnitude_mask(heads.dtype.itemsize)


def flips(size: int, form: Form) -> np.ndarray[Any, Any]:
    """Masks that flip none, all and half of the magnitude of a float of this many bytes."""
    masks = np.array([0, 0xFFFFFFFF, 0x55555555], np.uint32) & _magnitude_mask(size)
    return (masks << (form == Form.DOUBLED)).astype(f"u{size}")


def signed(tangent: jax.Array, heads: jax.Array) -> jax.Array:
    """Turns the tangent of a float into that of its magnitude, and back."""
    return jnp.where(heads > _magnitude_mask(heads.dtype.itemsize), -tangent, tangent)


def _magnitude_mask(size: int) -> int:
    return (1 << 8 * size - 1) - 1


@dataclasses.dataclass(frozen=True)
class IntegerLanes:
    """One window of arithmetic from integers to integers."""

    function: Callable[..., Any]
    """Takes the values of the sources."""
    sources: Sequence[LoadedLanes]
    are_same: Callable[[int, int], Bool]
    """Whether two sources are the same elements."""
    target: DataType
    live: Any
    layout: TangentLayout

    @property
    def _groups(self) -> int:
        return self.live.size * min(WORD, self.target.sizeof(), *(s.dtype.sizeof() for s in self.sources)) // WORD

    def slots(self) -> jax.Array:
        """Those of the result."""
        layout = self.layout
        grains = self.live.size * self.target.sizeof() // layout.grain
        result = jnp.zeros((self._groups, grains // self._groups, len(layout.kinds)), layout.dtype)
        for number, source in enumerate(self.sources):
            slots = source.slots
            for earlier in range(number):
                slots = jnp.where(self.are_same(earlier, number), 0, slots)
            for dtype in layout.floats:
                if dtype.sizeof() <= WORD:
                    result += self._follow(number, slots, dtype)
                else:
                    lanes = layout.residue(slots, self.live.size, only=dtype)
                    result += layout.poisoned(lanes, self.target).reshape(result.shape)
        return result.ravel()

    def _probe(self, number: int, words: jax.Array) -> jax.Array:
        """The result's bytes, for these in place of a source."""
        own = self.sources[number]
        cells = regroup(words, cell_size(own.dtype))

        def values(other: int, source: LoadedLanes) -> Any:
            is_same = other == number or self.are_same(*sorted((other, number)))
            own_cells = source.cells if is_same is False else jnp.where(is_same, cells, source.cells)
            return LoadedLanes(own_cells, None, source.dtype, None).values

        result = LoadedLanes.of(
            self.function(*(values(*pair) for pair in enumerate(self.sources))), self.target, None
        ).cells
        if self.target.sizeof() == own.dtype.sizeof():
            # A mask may pick the lanes that hold the signs, and the rest of each float then stays.
            result = jnp.where(stretch(self.live, result.size), result, cells)
        return regroup(result, 1)

    def _follow(self, number: int, slots: jax.Array, dtype: DataType) -> jax.Array:
        """What the floats of one type in one source add to the result's slots, by group, grain and kind."""
        layout, size, groups = self.layout, dtype.sizeof(), self._groups
        # A float32 goes by its upper half, which is a bfloat16.
        head, forms = min(size, 2), layout.forms
        words = regroup(self.sources[number].cells, size).reshape(groups, -1)
        places = np.eye(words.shape[1], dtype=words.dtype)
        # The first axes are the form, the place in the group that is probed, and the flip.
        masks = np.stack([flips(size, form) for form in forms])[:, None, :, None, None] * places[:, None, None, :]
        probes = words[None, None, None] ^ masks
        outcomes = jax.vmap(lambda words: self._probe(number, words))(probes.reshape(-1, words.size))
        after = regroup(outcomes, head).reshape(*probes.shape[:4], -1)
        before = (words.T[None, :, None, :] ^ masks.sum(-1, words.dtype)) >> 8 * (size - head)
        before = before.astype(after.dtype)
        wanted = jnp.stack([magnitude(before[index], form) for index, form in enumerate(forms)])[..., None]
        outcomes = outcomes.reshape(*probes.shape[:4], -1, layout.grain)
        moves = (outcomes != outcomes[:, :, :1]).any((2, -1))

        # These have the axes form, place and group.
        own = slots.reshape(groups, words.shape[1], -1, len(layout.kinds))
        own = jnp.stack([own[..., layout.kinds.index((dtype, form))].swapaxes(0, 1) for form in forms])
        tails, tangents = poison(own[..., :-1]).sum(-1), own[..., -1]
        tangents = jnp.concatenate([signed(tangents[:1], before[:1, :, 0]), tangents[1:]])

        result = dict.fromkeys(layout.kinds, jnp.zeros(moves.shape[2:], layout.dtype))
        is_explained = jnp.zeros_like(moves)
        for form in forms:
            arrives = (magnitude(after, form) == wanted).all(2)
            for kind, holds, heads in self._landings(dtype, arrives, after[0, 0, 0]):
                per_float = kind.sizeof() // layout.grain
                arrived = jnp.where(holds, tangents[..., None], 0).sum((0, 1))
                arrived = signed(arrived, heads) if form == Form.PLAIN else arrived
                is_top = np.arange(moves.shape[-1])[None, :] % per_float == per_float - 1
                covered = jnp.repeat(holds, per_float, -1)
                rest = jnp.where(covered & moves, tails[..., None], 0).sum((0, 1))
                result[kind, form] += jnp.where(is_top, jnp.repeat(arrived, per_float, -1), rest)
                is_explained |= covered
        per_float = size // layout.grain
        strays = (moves & ~is_explained).reshape(*moves.shape[:3], -1, per_float).any(-1)
        lost = jnp.where(strays, (poison(tangents) + tails)[..., None], 0).sum((0, 1))
        result[dtype, Form.PLAIN] += jnp.repeat(lost, per_float, -1)
        return jnp.stack(list(result.values()), -1)

    def _landings(self, dtype: DataType, arrives: Any, heads: Any) -> list[tuple[DataType, Any, Any]]:
        """Sorts the result's heads by the type of float that each would begin."""
        if dtype != dtypes.float32:
            return [(dtype, arrives, heads)]
        upper = [(dtype, arrives[..., 1::2], heads[..., 1::2])]
        if dtypes.bfloat16 not in self.layout.floats:
            return upper
        is_lower = (np.arange(heads.shape[-1]) % 2 == 0).reshape(1, 1, 1, -1)
        return [*upper, (dtypes.bfloat16, arrives & is_lower, heads)]
