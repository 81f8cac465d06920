"""The Matmul tilers, as host code has them. include/jascend/matmul_tilers.h is the other side."""

import copy
from typing import Any

from jascend import asc
from jascend.asc.lib import host
from jascend.asc.lib.host._tilers import FAILED, for_cpp_program
from jascend.target.chips import Chip


class Tilers:
    """A call that has nothing to give returns -1."""

    def __init__(self, chip: Chip) -> None:
        self._platform = host.PlatformAscendC(chip)

    def make(self, kind: str, *rooms: int) -> host.MatmulApiTilingBase:
        return for_cpp_program(getattr(host, kind)(self._platform), rooms)

    def copy(self, tiler: host.MatmulApiTilingBase) -> host.MatmulApiTilingBase:
        return copy.deepcopy(tiler, {id(self._platform.chip): self._platform.chip})

    def tiling(self, tiler: host.MatmulApiTilingBase) -> Any:
        tiling = asc.adv.TCubeTiling()
        return tiler.get_tiling(tiling) or tiling

    def answer(self, tiler: host.MatmulApiTilingBase, method: str) -> Any:
        return getattr(tiler, method)() or FAILED
