"""Which keys a query of `attention` sees. The score of any other becomes -inf, and so its weight 0."""

import math
from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend import asc

from ._basics import Rows, copy_in, in_gm, new_queue, new_scratch, round_up
from ._checks import Refusal, require_array

_WHOLE_REPEATS = 128
"""Elements, of float16 or float32. An A2 does not compare the rest of a last repeat."""


def as_matrices(mask: Any, shape: tuple[int, ...]) -> Any:
    """On the host: one matrix for the whole batch or one for each member, or None if there is nothing to hide.

    They are float16, the narrowest type that an A2 compares.
    """
    if mask is None:
        return None
    if getattr(mask, "dtype", bool) != np.dtype(bool):
        # The usual advice, astype, would turn a mask that is meant to be added into its opposite.
        raise Refusal(f"mask is {mask.dtype}, but must be bool, and True where a query attends to a key.")
    require_array("mask", mask, ["bool"])
    if mask.ndim > len(shape) or any(
        own not in (1, length) for own, length in zip(mask.shape[::-1], shape[::-1], strict=False)
    ):
        raise Refusal(f"mask has the shape {mask.shape}, but must broadcast to (..., queries, keys), here {shape}.")
    if not math.prod(shape):
        return None
    if math.prod(mask.shape[:-2]) == 1:
        mask, shape = mask.reshape(mask.shape[-2:]), shape[-2:]
    return jnp.broadcast_to(mask, shape).astype(jnp.float16).reshape(-1, *shape[-2:])


class _Hiding:
    """For tiles of up to `rows` rows, which lie `pitch` apart."""

    def __init__(self, rows: Any, pitch: Any) -> None:
        self.pitch, self.capacity = pitch, round_up(rows * pitch, _WHOLE_REPEATS)
        self.bits = new_scratch(self.capacity // 8, asc.uint8)

    def keep_where(self, scores: Any, rows: Any, tile: Any, relation: asc.CMPMODE, number: Any) -> None:
        """It selects, since a sum with -inf would let an infinite score or a NaN through."""
        count = rows * self.pitch
        asc.compare_scalar(self.bits, tile, number, relation, round_up(count, _WHOLE_REPEATS))
        asc.select(scores, self.bits, scores, -math.inf, asc.SelMode.VSEL_TENSOR_SCALAR_MODE, count)


class GivenMask(_Hiding):
    def __init__(self, mask: Any, sizes: Any, rows: Any, pitch: Any) -> None:
        super().__init__(rows, pitch)
        self.sizes, self.gm = sizes, in_gm(mask, sizes.masks * sizes.queries * sizes.keys)
        self.queue = new_queue(asc.TPosition.VECIN, self.capacity * mask.dtype.sizeof())

    def hide(self, scores: Any, matrix: Any, query: Any, key: Any, rows: Any, keys: Any) -> None:
        """The scores start at that query and key of a matrix. Those past the first `keys` become undefined."""
        sizes, tile = self.sizes, self.queue.alloc_tensor(self.gm.dtype)
        first = (matrix % sizes.masks * sizes.queries + query) * sizes.keys + key
        copy_in(tile, self.gm[first:], keys, Rows(rows, sizes.keys, self.pitch))
        self.queue.enque(tile)
        tile = self.queue.deque(self.gm.dtype)
        self.keep_where(scores, rows, tile, asc.CMPMODE.GT, 0)
        self.queue.free_tensor(tile)


class CausalMask(_Hiding):
    """It needs nothing from GM: one tile of `column - row` serves wherever the diagonal falls."""

    def __init__(self, rows: Any, pitch: Any) -> None:
        super().__init__(rows, pitch)
        self.leads = new_scratch(self.capacity)
        asc.create_vec_index(self.leads, 0, pitch)
        done = 1
        while done < rows:  # jascend: ignore[portability]
            asc.adds(self.leads[done * pitch :], self.leads, -done, min(done, rows - done) * pitch)
            done *= 2

    def hide(self, scores: Any, query: Any, key: Any, rows: Any, keys: Any) -> None:
        if key + keys - 1 > query:
            self.keep_where(scores, rows, self.leads, asc.CMPMODE.LE, query - key)
