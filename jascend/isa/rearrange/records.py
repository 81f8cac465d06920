"""The records that sorts work on, and their order: by descending score, and on a tie the earlier one first."""

import dataclasses
from collections.abc import Sequence
from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.machine.loaded_lanes import LoadedLanes
from jascend.machine.tensor import Tensor
from jascend.numerics.arithmetic import order_key
from jascend.target import chips, dtypes
from jascend.target.chips import Chip
from jascend.target.dtypes import DataType

WORD = 4
LISTS = 4
"""In a merge."""
MERGED_AT_ONCE = 16
FIELDS, Y1, SCORE, LABEL = 8, 1, 4, 5
"""A region proposal's elements, and the places of three of them."""
_ABSENT = np.int32(-(2**31))
"""Below the key of any float."""


@dataclasses.dataclass(frozen=True)
class Format:
    """Records move as words, so that no bit of a tag can change."""

    dtype: DataType
    is_proposal: bool

    @staticmethod
    def on(chip: Chip, dtype: DataType) -> "Format":
        return Format(dtype, chip.product in (chips.INFERENCE, chips.TRAINING))

    @property
    def size(self) -> int:
        return FIELDS * self.dtype.sizeof() if self.is_proposal else 2 * WORD

    @property
    def words(self) -> int:
        return self.size // WORD

    @property
    def group(self) -> int:
        """How many records one repeat sorts."""
        return 16 if self.is_proposal else 32

    def keys(self, records: LoadedLanes) -> Any:
        word = records.cells.reshape(-1, self.words)[:, SCORE * self.dtype.sizeof() // WORD if self.is_proposal else 0]
        return order_key(lax.bitcast_convert_type(word.astype(f"u{self.dtype.sizeof()}"), self.dtype.numpy))

    def sorted(self, records: LoadedLanes) -> LoadedLanes:
        return self._picked(_in_order(_ranks(self.keys(records)), self.group), [records])

    def merged(self, heads: Sequence[LoadedLanes], left: Any) -> tuple[LoadedLanes, Any]:
        """The next records of a merge, from as many at the head of each list, which has `left` in all.

        Also returns the place in the merge of each of those heads.
        """
        keys, places = jnp.stack(list(map(self.keys, heads))), np.arange(MERGED_AT_ONCE, dtype=np.int32)
        # The unit compares only the heads, so in a list that is out of order a record waits for those before it.
        waits_for = np.tri(MERGED_AT_ONCE, dtype=bool)[None]
        keys = jnp.where(waits_for, keys[:, None, :], ~_ABSENT).min(2)
        ranks = _ranks(jnp.where(places[None, :] < left[:, None], keys, _ABSENT).ravel())
        return self._picked(_in_order(ranks, MERGED_AT_ONCE), heads), ranks.reshape(keys.shape)

    def _picked(self, order: Any, parts: Sequence[LoadedLanes]) -> LoadedLanes:
        def pick(*arrays: Any) -> Any:
            words = jnp.concatenate(arrays)
            return words.reshape(len(words) // self.words, -1).at[order].get(mode="promise_in_bounds")

        return parts[0].rearranged(pick, *parts[1:])


def as_words(tensor: Tensor) -> Tensor:
    return tensor.reinterpret_cast(dtypes.uint32)


def _ranks(keys: Any) -> Any:
    ours, theirs = keys[:, None], keys[None, :]
    return jnp.where(np.tri(keys.size, k=-1, dtype=bool), theirs >= ours, theirs > ours).sum(1, dtype=np.int32)


def _in_order(ranks: Any, count: int) -> Any:
    """Which records have the first `count` ranks."""
    numbers = np.arange(ranks.size, dtype=np.int32)
    return jnp.where(ranks[None, :] == numbers[:count, None], numbers[None, :], np.int32(0)).max(1)
