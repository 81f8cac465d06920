"""The Matmul tilers, as host code has them. include/jascend/matmul_tilers.h is the other side."""

import copy
import sys
from typing import Any

from jascend import asc
from jascend.asc.lib import host
from jascend.asc.lib.host._tilers import FAILED
from jascend.target.chips import Chip


class Tilers:
    """A call that has nothing to give returns -1."""

    def __init__(self, chip: Chip) -> None:
        self._platform = host.PlatformAscendC(chip)

    def make(self, kind: str, *rooms: int) -> host.MatmulApiTilingBase:
        """`rooms` are the sizes of L1, L0C and UB that the program has been told, or zeros."""
        tiler = getattr(host, kind)(self._platform)
        tiler.set_buffer_space(*(min(own, most) or -1 for own, most in zip(rooms, tiler._rooms.values(), strict=False)))
        # A warning would point at a line of ours.
        tiler._report = lambda text: print(f"jascend: {text}", file=sys.stderr)
        return tiler

    def copy(self, tiler: host.MatmulApiTilingBase) -> host.MatmulApiTilingBase:
        return copy.deepcopy(tiler, {id(self._platform.chip): self._platform.chip})

    def tiling(self, tiler: host.MatmulApiTilingBase) -> Any:
        tiling = asc.adv.TCubeTiling()
        return tiler.get_tiling(tiling) or tiling

    def answer(self, tiler: host.MatmulApiTilingBase, method: str) -> Any:
        return getattr(tiler, method)() or FAILED
