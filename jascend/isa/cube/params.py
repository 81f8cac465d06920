"""The structs and enumerations that the cube's instructions take. Their fields are in the vendor's order."""

import dataclasses
import enum
import inspect
from typing import Any

from jascend.isa.cube.quantization import QuantModes
from jascend.isa.instruction import Count, Params
from jascend.support.errors import bind
from jascend.support.records import static


class Nd2NzParams(Params):
    """`n_value` rows of `d_value` elements. The c0 and n strides count 32-byte blocks, and the others elements."""

    nd_num: Any
    n_value: Any
    d_value: Any
    src_nd_matrix_stride: Any
    src_d_value: Any
    dst_nz_c0_stride: Any
    dst_nz_n_stride: Any
    dst_nz_matrix_stride: Any


class Dn2NzParams(Params):
    """As `Nd2NzParams`, for a column-major source: `src_d_value` goes from one of its columns to the next."""

    dn_num: Any
    n_value: Any
    d_value: Any
    src_dn_matrix_stride: Any
    src_d_value: Any
    dst_nz_c0_stride: Any
    dst_nz_n_stride: Any
    dst_nz_matrix_stride: Any


class InitConstValueParams(Params):
    """A block has 32 bytes in L1, and 512 in L0A and L0B."""

    repeat_times: Any = 0
    block_num: Any = 0
    dst_gap: Any = 0
    init_value: Any = 0


class LoadData2DParams(Params):
    """In fractals of 512 bytes. `src_stride` is start to start, and `addr_mode` subtracts it."""

    start_index: Any = 0
    repeat_times: Any = 1
    src_stride: Any = 0
    sid: Any = 0
    dst_gap: Any = 0
    if_transpose: Any = False
    addr_mode: Any = 0


class LoadData2DParamsV2(Params):
    """The m fields count 16 rows, the k fields 32 bytes, and the strides fractals."""

    m_start_position: Any = 0
    k_start_position: Any = 0
    m_step: Any = 0
    k_step: Any = 0
    src_stride: Any = 0
    dst_stride: Any = 0
    if_transpose: Any = False
    sid: Any = 0


class LoadData2DMxParams(Params):
    """For scales, whose fractals have 16 rows of 2. x goes along m or n and y along k, both in fractals."""

    x_start_position: Any = 0
    y_start_position: Any = 0
    x_step: Any = 0
    y_step: Any = 0
    src_stride: Any = 0
    dst_stride: Any = 0


class LoadData2dTransposeParams(Params):
    """`start_index` and `src_stride` count squares, and the gaps fractals."""

    start_index: Any = 0
    repeat_times: Any = 1
    src_stride: Any = 0
    dst_gap: Any = 0
    dst_frac_gap: Any = 0
    addr_mode: Any = 0


class LoadData2dTransposeParamsV2(Params):
    """All in fractals."""

    start_index: Any = 0
    repeat_times: Any = 0
    src_stride: Any = 0
    dst_gap: Any = 0
    dst_frac_gap: Any = 0
    src_frac_gap: Any = 0
    addr_mode: Any = 0


_LEGACY_ORDER = ("m", "n", "k", "is_bias", "fm_offset", "en_ssparse", "en_winograd_a", "en_winograd_b")


class MmadParams(Params):
    """It also takes the legacy order, in which a bool `is_bias` and the three fields after it follow `k`."""

    m: Count | int = 0
    n: Count | int = 0
    k: Count | int = 0
    unit_flag: Any = 0
    cmatrix_source: Any = False
    cmatrix_init_val: Any = True
    k_direction_align: Any = False
    disable_gemv: Any = False
    is_bias: Any = False
    fm_offset: Any = 0
    en_ssparse: Any = False
    en_winograd_a: Any = False
    en_winograd_b: Any = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        defaults = {field.name: field.default for field in dataclasses.fields(self)}
        is_legacy = len(args) > 3 and (isinstance(args[3], bool) or len(args) == len(_LEGACY_ORDER))
        names = dict.fromkeys((*_LEGACY_ORDER, *defaults) if is_legacy else defaults)
        kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
        signature = inspect.Signature([inspect.Parameter(name, kind, default=defaults[name]) for name in names])
        vars(self).update(bind("MmadParams", signature, args, kwargs))


class CO2Layout(enum.IntEnum):
    """How a matrix from L0C lies in GM."""

    NZ, ROW_MAJOR, COLUMN_MAJOR = range(3)


class FixpipeConfig(Params):
    """`cfg_nz`, `cfg_row_major` and `cfg_column_major` make one, and may be passed without being called."""

    layout: CO2Layout = static()

    @classmethod
    def cfg_nz(cls) -> "FixpipeConfig":
        return cls(CO2Layout.NZ)

    @classmethod
    def cfg_row_major(cls) -> "FixpipeConfig":
        return cls(CO2Layout.ROW_MAJOR)

    @classmethod
    def cfg_column_major(cls) -> "FixpipeConfig":
        return cls(CO2Layout.COLUMN_MAJOR)


class FixpipeParamsV220(Params):
    """n comes before m. `src_stride` counts rows of 16 elements."""

    n_size: Count | int = 0
    m_size: Count | int = 0
    src_stride: Any = 0
    dst_stride: Any = 0
    quant_pre: QuantModes = static(default=QuantModes.NoQuant)
    deq_scalar: Any = 0
    nd_num: Count | int = 1
    src_nd_stride: Any = 0
    dst_nd_stride: Any = 0
    relu_en: Any = False
    unit_flag: Any = 0
    is_channel_split: Any = False


class Nz2NdParams(Params):
    """Several row-major results. The source's stride counts rows of 16 elements, and the other elements."""

    nd_num: Any = 1
    src_nd_stride: Any = 0
    dst_nd_stride: Any = 0


class Nz2DnParams(Params):
    """Several column-major results, likewise. `src_nz_c0_stride` must be 1."""

    dn_num: Any = 1
    src_nz_matrix_stride: Any = 0
    dst_dn_matrix_stride: Any = 0
    src_nz_c0_stride: Any = 1


class FixpipeParamsArch3510(Params):
    """For the 950. `params` is `Nz2NdParams` or `Nz2DnParams`, as the layout asks, and starts as one matrix."""

    n_size: Count | int = 0
    m_size: Count | int = 0
    src_stride: Any = 0
    dst_stride: Any = 0
    quant_pre: QuantModes = static(default=QuantModes.NoQuant)
    deq_scalar: Any = 0
    relu_en: Any = False
    unit_flag: Any = 0
    params: Nz2NdParams | Nz2DnParams = dataclasses.field(default_factory=Nz2NdParams)
    is_channel_split: Any = False


class DataCopyCO12DstParams(Params):
    """For the copy out of L0C that takes the rest from registers. `dst_stride` comes before `src_stride`."""

    n_size: Count | int = 0
    m_size: Count | int = 0
    dst_stride: Any = 0
    src_stride: Any = 0
    quant_pre: QuantModes = static(default=QuantModes.NoQuant)
    relu_pre: Any = 0
    channel_split: Any = False
    nz2nd_en: Any = False
    unit_flag: Any = 0
