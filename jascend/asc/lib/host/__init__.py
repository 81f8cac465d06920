"""The host's tiler for the Matmul object."""

from jascend.asc.adv._matmul.settings import CubeFormat
from jascend.asc.lib.host._names import (
    DataType,
    DequantType,
    MatmulConfigParams,
    MatrixMadType,
    MatrixTraverse,
    PlatformAscendC,
    PlatformAscendCManager,
    ScheduleType,
    TPosition,
    get_ascendc_platform,
)
from jascend.asc.lib.host._tilers import (
    BatchMatmulTiling,
    MatmulApiTiling,
    MatmulApiTilingBase,
    MultiCoreMatmulTiling,
    TilingWarning,
)

__all__ = [
    "BatchMatmulTiling",
    "CubeFormat",
    "DataType",
    "DequantType",
    "MatmulApiTiling",
    "MatmulApiTilingBase",
    "MatmulConfigParams",
    "MatrixMadType",
    "MatrixTraverse",
    "MultiCoreMatmulTiling",
    "PlatformAscendC",
    "PlatformAscendCManager",
    "ScheduleType",
    "TPosition",
    "TilingWarning",
    "get_ascendc_platform",
]
