"""The enumerations and the platform that the tiler takes. Their numbers are those of the vendor's host library."""

import dataclasses
import enum

from jascend.asc.runtime import config
from jascend.target.chips import Chip, find_chip
from jascend.target.enums import ListingMembers


class DataType(enum.IntEnum, metaclass=ListingMembers):
    DT_FLOAT, DT_FLOAT16, DT_INT8, DT_INT32, DT_UINT8 = range(5)
    DT_INT16, DT_UINT16, DT_UINT32, DT_INT64, DT_UINT64, DT_DOUBLE, DT_BOOL, DT_STRING = range(6, 14)
    DT_COMPLEX64, DT_COMPLEX128, DT_QINT8, DT_QINT16, DT_QINT32, DT_QUINT8, DT_QUINT16 = range(16, 23)
    DT_STRING_REF, DT_DUAL, DT_VARIANT, DT_BF16, DT_UNDEFINED, DT_INT4, DT_UINT1, DT_INT2, DT_UINT2 = range(24, 33)
    DT_BFLOAT16, DT_HIFLOAT8, DT_FLOAT8_E4M3FN, DT_FLOAT8_E5M2, DT_FLOAT4_E2M1, DT_FLOAT8_E8M0 = range(33, 39)
    DT_FLOAT4_E1M2, DT_MAX = range(39, 41)


BITS = {
    DataType[f"DT_{name}"]: bits
    for bits, names in {
        4: "INT4 FLOAT4_E2M1 FLOAT4_E1M2",
        8: "INT8 UINT8 HIFLOAT8 FLOAT8_E4M3FN FLOAT8_E5M2",
        16: "FLOAT16 BF16 BFLOAT16",
        32: "FLOAT INT32",
    }.items()
    for name in names.split()
}
"""Of the types that a product can have."""


class TPosition(enum.IntEnum, metaclass=ListingMembers):
    GM, A1, A2, B1, B2, C1, C2, CO1, CO2, VECIN, VECOUT, VECCALC, SPM, TSCM, MAX = range(15)
    LCM, SHM = 11, 12


class MatrixTraverse(enum.IntEnum, metaclass=ListingMembers):
    NOSET, FIRSTM, FIRSTN = range(3)


class MatrixMadType(enum.IntEnum, metaclass=ListingMembers):
    NORMAL, HF32, MXMODE = range(3)


class DequantType(enum.IntEnum, metaclass=ListingMembers):
    SCALAR, TENSOR = range(2)


class ScheduleType(enum.IntEnum, metaclass=ListingMembers):
    INNER_PRODUCT, OUTER_PRODUCT, N_BUFFER_33 = range(3)


@dataclasses.dataclass
class MatmulConfigParams:
    """`mm_config_type` is 0 for Norm and 1 for MDL."""

    mm_config_type: int = 1
    enable_l1_cache_ub: bool = False
    schedule_type: ScheduleType = ScheduleType.INNER_PRODUCT
    traverse: MatrixTraverse = MatrixTraverse.NOSET
    en_vec_nd2nz: bool = False


@dataclasses.dataclass(frozen=True)
class PlatformAscendC:
    """The chip that a tiling is for."""

    chip: Chip


def get_ascendc_platform(soc_version: object = None) -> PlatformAscendC:
    """Of a chip by its name, or else of the chip of later launches."""
    return PlatformAscendC(find_chip(soc_version or config._platform()))


class PlatformAscendCManager:
    get_instance = staticmethod(get_ascendc_platform)
