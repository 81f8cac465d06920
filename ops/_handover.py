"""Passing tiles between a cube core and its two vector cores, through GM, which is all that they share on an A2."""

from collections.abc import Mapping
from typing import Any

import jax

from jascend import asc

from ._basics import ceil_div, in_gm, round_up
from ._checks import is_traced
from ._cube import Matrix
from ._operator import CUBE_CORES
from ._tiles import ALIGNED

_WITHIN_BLOCK = 2
_L0C_BYTES, _L0C_BYTES_OF_950 = 128 * 1024, 256 * 1024
_CUBE_CORES_OF_950 = 32


def new_workspace(tiling: Mapping[str, Any], dtype: Any, is_950: bool) -> jax.ShapeDtypeStruct:
    """On the host: a slot for each block. Where the tiling is traced, there is room for any that the chip can run."""
    cores, rows, columns = tiling["cores"], tiling["tile_rows"], tiling["tile_columns"]
    most_cores, l0c_bytes = (_CUBE_CORES_OF_950, _L0C_BYTES_OF_950) if is_950 else (CUBE_CORES, _L0C_BYTES)
    # Two tiles of 32-bit sums must fit L0C.
    most_sums = l0c_bytes // 4 // 2
    slot = most_sums if is_traced((rows, columns)) else min(rows * round_up(columns, ALIGNED), most_sums)
    return jax.ShapeDtypeStruct(((most_cores if is_traced(cores) else cores) * slot,), dtype)


class Block:
    """This core's place in its block. Each vector core takes half of a tile's rows."""

    def __init__(self, tile_rows: Any, tile_columns: Any) -> None:
        self.index = asc.get_block_idx() // asc.get_task_ratio()
        self.pitch, self.half = round_up(tile_columns, ALIGNED), ceil_div(tile_rows, 2)
        self.slot_size, self.own_top = tile_rows * self.pitch, asc.get_sub_block_idx() * self.half

    def slot(self, workspace: Any) -> Matrix:
        """The block's tile in a workspace. Its rows lie as they do in UB, so a plain copy moves them."""
        return Matrix(in_gm(workspace, (self.index + 1) * self.slot_size)[self.index * self.slot_size :], self.pitch)

    def own_rows(self, height: Any) -> Any:
        return min(max(height - self.own_top, 0), self.half)


def announce(flag: int, pipe: asc.PipeID) -> None:
    """Tells the block's other kind of core, once `pipe` has done its work so far."""
    asc.cross_core_set_flag(flag, _WITHIN_BLOCK, pipe)


def wait_for(flag: int) -> None:
    """A cube core waits for both its vector cores."""
    asc.cross_core_wait_flag(flag, _WITHIN_BLOCK)
