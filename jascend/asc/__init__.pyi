# Generated from the instructions' descriptions by ./dev api. Do not edit.
# fmt: off
# Call forms that differ only in the types of operands which may be anything look alike to a type checker.
# mypy: disable-error-code="overload-cannot-match"
"""The kernel language: Ascend C under the names and signatures of Huawei's pyasc."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Generic, SupportsIndex, TypeAlias, TypeVar, overload
from jascend.asc import adv, capi, language, lib, reg, runtime, simt, te
from jascend.asc.adv._matmul.settings import (
    BatchMode, BatchOutMode, CubeFormat, IterateMode, IterateOrder, LayoutMode, MatmulConfigMode, MatmulPolicy,
    ScheduleType,
)
from jascend.asc.language.core.dtype import KnownTypes
from jascend.asc.language.core.struct import Field, Struct, StructField
from jascend.asc.runtime.config import KernelType
from jascend.frontend.python.assertions import ascendc_assert, trap
from jascend.frontend.python.automatic import LocalMemAllocator, LocalTensorAuto
from jascend.frontend.python.functions import jit
from jascend.frontend.python.looking import dump_tensor
from jascend.frontend.python.pipes import (
    TBuf, TBufPool, TPipe, TQue, TQueBind, get_tpipe_ptr, pop_stack_buffer, static_array,
)
from jascend.frontend.python.printing import printf
from jascend.frontend.python.properties import (
    DEFAULT_C0_SIZE, ONE_BLK_SIZE, TOTAL_L0C_SIZE, TOTAL_L1_SIZE, get_data_block_size_in_bytes, get_runtime_ub_size,
    get_ub_size_in_bytes, property,
)
from jascend.frontend.python.ranges import range, static_range
from jascend.frontend.python.scalar_unit import (
    count_bits_cnt_same_as_sign_bit, get_uint_div_magic_and_shift, scalar_cast, scalar_count_leading_zero,
    scalar_get_count_of_value, scalar_get_sff_value, to_bfloat16, to_float,
)
from jascend.frontend.python.scalars import ceildiv, number
from jascend.frontend.python.shapes import ShapeInfo, array, get_shape_size
from jascend.frontend.python.tensor_lists import ListTensorDesc, TensorDesc
from jascend.frontend.python.tensors import GlobalAddress, GlobalTensor, LocalTensor
from jascend.frontend.python.workspaces import get_sys_workspace, get_user_workspace, set_sys_workspace
from jascend.frontend.python.wrappers import (
    ascend_is_aic, ascend_is_aiv, get_block_idx, get_block_num, get_sub_block_idx, get_sub_block_num, get_task_ratio,
    init_soc_state, static_assert,
)
from jascend.isa.caches import CacheLine, DcciDst, MemDsbT
from jascend.isa.cube.aipp import AippInputFormat
from jascend.isa.cube.mmad import HF32Mode, HF32TransMode
from jascend.isa.cube.params import CO2Layout
from jascend.isa.cube.patches import FmatrixMode
from jascend.isa.cube.quantization import QuantModes
from jascend.isa.dma.params import DataCopyMVType, PaddingMode
from jascend.isa.rearrange.params import GatherMaskMode, TransposeType
from jascend.isa.vector.params import CMPMODE, ReduceOrder, SaturationMode, SelMode
from jascend.target.dtypes import DataType
from jascend.target.enums import (
    CacheMode, CacheRwMode, DataFormat, HardEvent, Hardware, MaskMode, PipeID, RoundMode, TPosition,
)

__all__ = [
    "AippChannelPaddingParams", "AippColorSpaceConvParams", "AippDataTypeConvParams", "AippInputFormat",
    "AippPaddingParams", "AippParams", "AippSingleLineParams", "AippSwapParams", "BatchMode", "BatchOutMode",
    "BinaryConfig", "BinaryRepeatParams", "BrcbRepeatParams", "CMPMODE", "CO2Layout", "CacheLine", "CacheMode",
    "CacheRwMode", "ConstExpr", "CopyRepeatParams", "CubeFormat", "DEFAULT_C0_SIZE", "DataCopyCO12DstParams",
    "DataCopyExtParams", "DataCopyMVType", "DataCopyPadExtParams", "DataCopyPadParams", "DataCopyParams", "DataFormat",
    "DataType", "DcciDst", "DivAlgo", "DivConfig", "Dn2NzParams", "ExpAlgo", "ExpConfig", "Field", "FixpipeConfig",
    "FixpipeParamsArch3510", "FixpipeParamsV220", "FmatrixMode", "GatherMaskMode", "GatherMaskParams",
    "GatherRepeatParams", "GlobalAddress", "GlobalTensor", "HF32Mode", "HF32TransMode", "HardEvent", "Hardware",
    "InitConstValueParams", "IsResetLoad3dConfig", "IterateMode", "IterateOrder", "KernelType", "KnownTypes",
    "LayoutMode", "ListTensorDesc", "LnAlgo", "LnConfig", "LoadData2DMxParams", "LoadData2DParams",
    "LoadData2DParamsV2", "LoadData2dTransposeParams", "LoadData2dTransposeParamsV2", "LoadData3DParamsV2",
    "LoadData3DParamsV2Pro", "LoadDataRepeatParam", "LoadDataRepeatParamWithStride", "LocalMemAllocator", "LocalTensor",
    "LocalTensorAuto", "LoopModeParams", "MASK_PLACEHOLDER", "MaskMode", "MatmulConfigMode", "MatmulPolicy", "MemDsbT",
    "MmadParams", "MrgSort4Info", "MrgSortSrcList", "Nd2NzParams", "NdDmaConfig", "NdDmaLoopInfo", "NdDmaParams",
    "Nz2DnParams", "Nz2NdParams", "ONE_BLK_SIZE", "PaddingMode", "PipeID", "QuantModes", "QuePosition",
    "ReciprocalAlgo", "ReciprocalConfig", "ReduceOrder", "RoundMode", "RsqrtAlgo", "RsqrtConfig", "SaturationMode",
    "ScheduleType", "SelMode", "ShapeInfo", "SliceInfo", "SqrtAlgo", "SqrtConfig", "Struct", "StructField", "TBuf",
    "TBufPool", "TOTAL_L0C_SIZE", "TOTAL_L1_SIZE", "TPipe", "TPosition", "TQue", "TQueBind", "TensorDesc",
    "TransDataTo5HDParams", "TransposeParamsExt", "TransposeType", "UnaryRepeatParams", "VdeqInfo", "abs", "abs_sub",
    "add", "add_deq_relu", "add_relu", "add_relu_cast", "adds", "adv", "alloc_mutex_id", "ands", "array",
    "ascend_is_aic", "ascend_is_aiv", "ascendc_assert", "atomic_add", "atomic_cas", "atomic_exch", "atomic_max",
    "atomic_min", "axpy", "bfloat16", "bilinear_interpolation", "bit", "bitwise_and", "bitwise_not", "bitwise_or",
    "block_reduce_max", "block_reduce_min", "block_reduce_sum", "bool_", "brcb", "capi", "cast", "cast_deq",
    "cast_dequant", "ceildiv", "compare", "compare_scalar", "compares", "complex32", "complex64", "copy",
    "count_bits_cnt_same_as_sign_bit", "create_vec_index", "cross_core_set_flag", "cross_core_wait_flag",
    "data_cache_clean_and_invalid", "data_cache_preload", "data_copy", "data_copy_pad", "data_sync_barrier",
    "de_interleave", "disable_dma_atomic", "div", "divs", "double", "dump_tensor", "duplicate", "exp", "exp_sub",
    "fill", "fixpipe", "float16", "float32", "float64", "float8_e4m3fn", "float8_e5m2", "float8_e8m0fnu", "float_",
    "fp4x2_e1m2", "fp4x2_e2m1", "fp8_e4m3fn", "fp8_e5m2", "fp8_e8m0", "fused_mul_add", "fused_mul_add_relu", "gather",
    "gather_mask", "gatherb", "get_acc_val", "get_block_idx", "get_block_num", "get_cmp_mask", "get_ctrl_spr",
    "get_data_block_size_in_bytes", "get_gather_mask_remain_count", "get_icache_preload_status", "get_mrg_sort_result",
    "get_reduce_repeat_max_min_spr", "get_reduce_repeat_sum_spr", "get_runtime_ub_size", "get_saturation_flag",
    "get_shape_size", "get_sort_len", "get_sort_offset", "get_sub_block_idx", "get_sub_block_num", "get_sys_workspace",
    "get_system_cycle", "get_task_ratio", "get_tpipe_ptr", "get_ub_size_in_bytes", "get_uint_div_magic_and_shift",
    "get_user_workspace", "half", "hifloat8", "ib_set", "ib_wait", "icache_preload", "init_const_value",
    "init_determine_compute_workspace", "init_global_memory", "init_soc_state", "int1", "int16", "int32", "int4x2",
    "int64", "int8", "int_", "interleave", "jit", "language", "leaky_relu", "lib", "ln", "load_data",
    "load_data_with_sparse", "load_data_with_stride", "load_data_with_transpose", "max", "maxs", "min", "mins", "mmad",
    "mmad_mx", "mmad_with_sparse", "mrg_sort", "mrg_sort4", "mul", "mul_add_dst", "mul_add_relu", "mul_cast", "mull",
    "muls", "muls_cast", "mutex_lock", "mutex_unlock", "nd_dma_dci", "neg", "notify_next_block", "number", "ors",
    "pair_reduce_sum", "pipe_barrier", "pop_stack_buffer", "prelu", "printf", "property", "proposal_concat",
    "proposal_extract", "range", "read_gm_by_pass_dcache", "reciprocal", "reduce_max", "reduce_min", "reduce_sum",
    "reg", "release_mutex_id", "relu", "repeat_reduce_sum", "reset_ctrl_spr", "reset_loop_mode_para", "reset_mask",
    "rp_sort16", "rsqrt", "runtime", "scalar_cast", "scalar_count_leading_zero", "scalar_get_count_of_value",
    "scalar_get_sff_value", "scatter", "select", "set_aipp_functions", "set_atomic_add", "set_atomic_max",
    "set_atomic_min", "set_atomic_none", "set_atomic_type", "set_cmp_mask", "set_ctrl_spr", "set_deq_scale",
    "set_fix_pipe_config", "set_fix_pipe_pre_quant_flag", "set_fixpipe_nz2nd_flag", "set_flag", "set_fmatrix",
    "set_hf32_mode", "set_hf32_trans_mode", "set_load_data_boundary", "set_load_data_padding_value",
    "set_load_data_repeat", "set_load_data_repeat_with_stride", "set_loop_mode_para", "set_mask_count", "set_mask_norm",
    "set_mm_layout_transform", "set_next_task_start", "set_pad_value", "set_saturation_flag", "set_sys_workspace",
    "set_vector_mask", "shift_left", "shift_right", "simt", "sort", "sort32", "sqrt", "static_array", "static_assert",
    "static_range", "sub", "sub_relu", "sub_relu_cast", "subs", "sync_all", "te", "to_bfloat16", "to_float",
    "trans_data_to_5hd", "transpose", "trap", "truncate", "uint16", "uint32", "uint64", "uint8", "wait_flag",
    "wait_pre_block", "wait_pre_task_end", "whole_reduce_max", "whole_reduce_min", "whole_reduce_sum",
    "write_gm_by_pass_dcache",
]

_Tensor: TypeAlias = LocalTensor | GlobalTensor

@dataclass
class AippChannelPaddingParams:
    c_padding_mode: Any = 0
    c_padding_value: Any = 0

@dataclass
class AippColorSpaceConvParams:
    is_enable_csc: Any = False
    csc_matrix_r0_c0: Any = 0
    csc_matrix_r0_c1: Any = 0
    csc_matrix_r0_c2: Any = 0
    csc_matrix_r1_c0: Any = 0
    csc_matrix_r1_c1: Any = 0
    csc_matrix_r1_c2: Any = 0
    csc_matrix_r2_c0: Any = 0
    csc_matrix_r2_c1: Any = 0
    csc_matrix_r2_c2: Any = 0
    csc_bias_in_0: Any = 0
    csc_bias_in_1: Any = 0
    csc_bias_in_2: Any = 0
    csc_bias_out_0: Any = 0
    csc_bias_out_1: Any = 0
    csc_bias_out_2: Any = 0

@dataclass
class AippDataTypeConvParams:
    dtc_mean_ch0: Any = 0
    dtc_mean_ch1: Any = 0
    dtc_mean_ch2: Any = 0
    dtc_min_ch0: Any = 0.0
    dtc_min_ch1: Any = 0.0
    dtc_min_ch2: Any = 0.0
    dtc_var_ch0: Any = 1.0
    dtc_var_ch1: Any = 1.0
    dtc_var_ch2: Any = 1.0
    dtc_round_mode: Any = 0

@dataclass
class AippPaddingParams:
    padding_mode: Any = 0
    padding_value_ch0: Any = 0
    padding_value_ch1: Any = 0
    padding_value_ch2: Any = 0
    padding_value_ch3: Any = 0

@dataclass
class AippParams:
    dtype: Any
    padding_params: Any = None
    swap_params: Any = None
    single_line_params: Any = None
    dtc_params: Any = None
    c_padding_params: Any = None
    csc_params: Any = None

@dataclass
class AippSingleLineParams:
    is_single_line_copy: Any = False

@dataclass
class AippSwapParams:
    is_swap_rb: Any = False
    is_swap_uv: Any = False
    is_swap_ax: Any = False

@dataclass
class BinaryConfig:
    """Where both sources are tensors, which of them gives its first element as the scalar."""
    scalar_tensor_index: Any = 1

@dataclass
class BinaryRepeatParams:
    """Strides in 32-byte blocks, start to start: between the blocks of a repeat, and between repeats.

    - `dst_blk_stride`: 0 to 255.
    - `src0_blk_stride`: 0 to 255.
    - `src1_blk_stride`: 0 to 255.
    - `dst_rep_stride`: 0 to 255.
    - `src0_rep_stride`: 0 to 255.
    - `src1_rep_stride`: 0 to 255."""
    dst_blk_stride: Any = 1
    src0_blk_stride: Any = 1
    src1_blk_stride: Any = 1
    dst_rep_stride: Any = 8
    src0_rep_stride: Any = 8
    src1_rep_stride: Any = 8

@dataclass
class BrcbRepeatParams:
    """Strides in 32-byte blocks, start to start: between the blocks of a repeat, and between repeats."""
    dst_blk_stride: Any = 1
    dst_rep_stride: Any = 8

_T = TypeVar("_T")
class ConstExpr(Generic[_T], Any):
    """Annotates a parameter whose value is fixed at compile time, as in `tile: asc.ConstExpr[int]`.

    A traced value may be passed all the same. It keeps Python's rounding, and is refused where a constant is needed."""
    value: _T
    def __init__(self, value: _T) -> None: ...

@dataclass
class CopyRepeatParams:
    """Strides in 32-byte blocks, start to start. Contiguous data needs (1, 1, 8, 8).

    - `dst_stride`: 0 to 65535.
    - `src_stride`: 0 to 65535.
    - `dst_repeat_size`: 0 to 4095.
    - `src_repeat_size`: 0 to 4095."""
    dst_stride: Any = 0
    src_stride: Any = 0
    dst_repeat_size: Any = 0
    src_repeat_size: Any = 0

@dataclass
class DataCopyCO12DstParams:
    """For the copy out of L0C that takes the rest from registers. `dst_stride` comes before `src_stride`."""
    n_size: SupportsIndex | int = 0
    m_size: SupportsIndex | int = 0
    dst_stride: Any = 0
    src_stride: Any = 0
    quant_pre: QuantModes = QuantModes.NoQuant
    relu_pre: Any = 0
    channel_split: Any = False
    nz2nd_en: Any = False
    unit_flag: Any = 0

@dataclass
class DataCopyExtParams:
    """`block_len` is in bytes. The strides are gaps: in bytes on the GM side, and in 32-byte blocks on the UB side.

    - `block_count`: 0 to 4095."""
    block_count: Any = 1
    block_len: Any = 0
    src_stride: Any = 0
    dst_stride: Any = 0
    rsv: Any = 0

@dataclass
class DataCopyPadExtParams:
    """The paddings are in elements. `padding_value` is a number of `dtype`."""
    dtype: DataType
    is_pad: Any = False
    left_padding: Any = 0
    right_padding: Any = 0
    padding_value: Any = 0

@dataclass
class DataCopyPadParams:
    """The paddings are in elements. `padding_value` is a pattern of bits."""
    is_pad: Any = False
    left_padding: Any = 0
    right_padding: Any = 0
    padding_value: Any = 0

@dataclass
class DataCopyParams:
    """For `data_copy`, in 32-byte blocks. The strides are gaps. `data_copy_pad` reads it as `DataCopyExtParams`.

    - `block_count`: 0 to 4095.
    - `block_len`: 0 to 65535.
    - `src_stride`: 0 to 65535.
    - `dst_stride`: 0 to 65535."""
    block_count: Any = 1
    block_len: Any = 0
    src_stride: Any = 0
    dst_stride: Any = 0

class DivAlgo(IntEnum):
    INTRINSIC = 0
    DIFF_COMPENSATION = 1
    PRECISION_1ULP_FTZ_TRUE = 2
    PRECISION_0ULP_FTZ_TRUE = 3
    PRECISION_0ULP_FTZ_FALSE = 4
    PRECISION_1ULP_FTZ_FALSE = 5

@dataclass
class DivConfig:
    algo: Any = None

@dataclass
class Dn2NzParams:
    """As `Nd2NzParams`, for a column-major source: `src_d_value` goes from one of its columns to the next."""
    dn_num: Any
    n_value: Any
    d_value: Any
    src_dn_matrix_stride: Any
    src_d_value: Any
    dst_nz_c0_stride: Any
    dst_nz_n_stride: Any
    dst_nz_matrix_stride: Any

class ExpAlgo(IntEnum):
    INTRINSIC = 0
    PRECISION_1ULP_FTZ_TRUE = 1
    PRECISION_1ULP_FTZ_FALSE = 2

@dataclass
class ExpConfig:
    algo: Any = None

@dataclass
class FixpipeConfig:
    """`cfg_nz`, `cfg_row_major` and `cfg_column_major` make one, and may be passed without being called."""
    layout: CO2Layout

@dataclass
class FixpipeParamsArch3510:
    """For the 950. `params` is `Nz2NdParams` or `Nz2DnParams`, as the layout asks, and starts as one matrix."""
    n_size: SupportsIndex | int = 0
    m_size: SupportsIndex | int = 0
    src_stride: Any = 0
    dst_stride: Any = 0
    quant_pre: QuantModes = QuantModes.NoQuant
    deq_scalar: Any = 0
    relu_en: Any = False
    unit_flag: Any = 0
    params: Nz2NdParams | Nz2DnParams = ...
    is_channel_split: Any = False

@dataclass
class FixpipeParamsV220:
    """n comes before m. `src_stride` counts rows of 16 elements."""
    n_size: SupportsIndex | int = 0
    m_size: SupportsIndex | int = 0
    src_stride: Any = 0
    dst_stride: Any = 0
    quant_pre: QuantModes = QuantModes.NoQuant
    deq_scalar: Any = 0
    nd_num: SupportsIndex | int = 1
    src_nd_stride: Any = 0
    dst_nd_stride: Any = 0
    relu_en: Any = False
    unit_flag: Any = 0
    is_channel_split: Any = False

@dataclass
class GatherMaskParams:
    """Strides in 32-byte blocks, start to start. A contiguous source needs a `src0_repeat_stride` of 8."""
    src0_block_stride: Any = 1
    repeat_times: Any = 1
    src0_repeat_stride: Any = 0
    src1_repeat_stride: Any = 0

@dataclass
class GatherRepeatParams:
    """Strides in 32-byte blocks, start to start: between the blocks of a repeat, and between repeats."""
    dst_blk_stride: Any = 1
    dst_rep_stride: Any = 8

@dataclass
class InitConstValueParams:
    """A block has 32 bytes in L1, and 512 in L0A and L0B."""
    repeat_times: Any = 0
    block_num: Any = 0
    dst_gap: Any = 0
    init_value: Any = 0

@dataclass
class IsResetLoad3dConfig:
    """Whether a load writes the registers of `set_fmatrix` and `set_load_data_padding_value` from its own fields."""
    is_set_f_matrix: Any = True
    is_set_padding: Any = True

class LnAlgo(IntEnum):
    INTRINSIC = 0
    PRECISION_1ULP_FTZ_TRUE = 1
    PRECISION_1ULP_FTZ_FALSE = 2

@dataclass
class LnConfig:
    algo: Any = None

@dataclass
class LoadData2DMxParams:
    """For scales, whose fractals have 16 rows of 2. x goes along m or n and y along k, both in fractals."""
    x_start_position: Any = 0
    y_start_position: Any = 0
    x_step: Any = 0
    y_step: Any = 0
    src_stride: Any = 0
    dst_stride: Any = 0

@dataclass
class LoadData2DParams:
    """In fractals of 512 bytes. `src_stride` is start to start, and `addr_mode` subtracts it."""
    start_index: Any = 0
    repeat_times: Any = 1
    src_stride: Any = 0
    sid: Any = 0
    dst_gap: Any = 0
    if_transpose: Any = False
    addr_mode: Any = 0

@dataclass
class LoadData2DParamsV2:
    """The m fields count 16 rows, the k fields 32 bytes, and the strides fractals."""
    m_start_position: Any = 0
    k_start_position: Any = 0
    m_step: Any = 0
    k_step: Any = 0
    src_stride: Any = 0
    dst_stride: Any = 0
    if_transpose: Any = False
    sid: Any = 0

@dataclass
class LoadData2dTransposeParams:
    """`start_index` and `src_stride` count squares, and the gaps fractals."""
    start_index: Any = 0
    repeat_times: Any = 1
    src_stride: Any = 0
    dst_gap: Any = 0
    dst_frac_gap: Any = 0
    addr_mode: Any = 0

@dataclass
class LoadData2dTransposeParamsV2:
    """All in fractals."""
    start_index: Any = 0
    repeat_times: Any = 0
    src_stride: Any = 0
    dst_gap: Any = 0
    dst_frac_gap: Any = 0
    src_frac_gap: Any = 0
    addr_mode: Any = 0

@dataclass
class LoadData3DParamsV2:
    """`pad_list` is left, right, top and bottom. The m fields choose among the patches, and the k fields in each."""
    pad_list: Any = ...
    l1_h: Any = 1
    l1_w: Any = 1
    channel_size: Any = 1
    k_extension: Any = 1
    m_extension: Any = 1
    k_start_pt: Any = 0
    m_start_pt: Any = 0
    stride_w: Any = 1
    stride_h: Any = 1
    filter_w: Any = 1
    filter_h: Any = 1
    dilation_filter_w: Any = 1
    dilation_filter_h: Any = 1
    en_transpose: Any = False
    pad_value: Any = 0
    filter_size_w: Any = False
    filter_size_h: Any = False
    f_matrix_ctrl: Any = False
    en_small_k: Any = False

@dataclass
class LoadData3DParamsV2Pro:
    """From their lowest bits on, the two words hold the fields of `LoadData3DParamsV2` from `k_extension` on."""
    channel_size: Any = 0
    en_transpose: Any = False
    en_small_k: Any = False
    filter_size_w: Any = False
    filter_size_h: Any = False
    f_matrix_ctrl: Any = False
    ext_config: Any = 0
    filter_config: Any = 1103823438081

@dataclass
class LoadDataRepeatParam:
    """Mode 0 repeats along m, with a stride of 16 rows to the unit, and mode 1 along k, with one of 32 bytes."""
    repeat_time: Any = 1
    repeat_stride: Any = 0
    repeat_mode: Any = 0

@dataclass
class LoadDataRepeatParamWithStride:
    """For the 950. `dst_stride` counts the fractals from one strip of the destination to the next."""
    repeat_stride: Any = 0
    repeat_time: Any = 1
    repeat_mode: Any = 0
    dst_stride: Any = 0

@dataclass
class LoopModeParams:
    """Two loops around each copy. The strides are in bytes, start to start."""
    loop1_size: Any = 0
    loop2_size: Any = 0
    loop1_src_stride: Any = 0
    loop1_dst_stride: Any = 0
    loop2_src_stride: Any = 0
    loop2_dst_stride: Any = 0

MASK_PLACEHOLDER: int

@dataclass
class MmadParams:
    """It also takes the legacy order, in which a bool `is_bias` and the three fields after it follow `k`.

    - `m`: 0 to 4095.
    - `n`: 0 to 4095.
    - `k`: 0 to 4095."""
    m: SupportsIndex | int = 0
    n: SupportsIndex | int = 0
    k: SupportsIndex | int = 0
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

@dataclass
class MrgSort4Info:
    """The four lengths count records. `valid_bit` is 3, 7 or 15 for two, three or four lists."""
    element_lengths: Sequence[Any]
    if_exhausted_suspension: Any = False
    valid_bit: Any = 15
    repeat_times: Any = 1

@dataclass
class MrgSortSrcList:
    """Two to four lists of records, each in descending order."""
    dtype: Any
    src1: Any
    src2: Any
    src3: Any = None
    src4: Any = None

@dataclass
class Nd2NzParams:
    """`n_value` rows of `d_value` elements. The c0 and n strides count 32-byte blocks, and the others elements."""
    nd_num: Any
    n_value: Any
    d_value: Any
    src_nd_matrix_stride: Any
    src_d_value: Any
    dst_nz_c0_stride: Any
    dst_nz_n_stride: Any
    dst_nz_matrix_stride: Any

@dataclass
class NdDmaConfig:
    """A pad other than 0xFFFF replaces that side's pad on every axis."""
    is_nearest_value_mode: Any = False
    loop_lp_size: Any = 65535
    loop_rp_size: Any = 65535
    asc_optimize: Any = False

@dataclass
class NdDmaLoopInfo:
    """A list for each field, with the innermost axis first. All are in elements, and strides are start to start."""
    loop_src_stride: Sequence[Any]
    loop_dst_stride: Sequence[Any]
    loop_size: Sequence[Any]
    loop_lp_size: Sequence[Any] = ()
    loop_rp_size: Sequence[Any] = ()

@dataclass
class NdDmaParams:
    loop_info: NdDmaLoopInfo
    constant_value: Any = 0

@dataclass
class Nz2DnParams:
    """Several column-major results, likewise. `src_nz_c0_stride` must be 1."""
    dn_num: Any = 1
    src_nz_matrix_stride: Any = 0
    dst_dn_matrix_stride: Any = 0
    src_nz_c0_stride: Any = 1

@dataclass
class Nz2NdParams:
    """Several row-major results. The source's stride counts rows of 16 elements, and the other elements."""
    nd_num: Any = 1
    src_nd_stride: Any = 0
    dst_nd_stride: Any = 0

QuePosition = TPosition

class ReciprocalAlgo(IntEnum):
    INTRINSIC = 0
    PRECISION_1ULP_FTZ_TRUE = 1
    PRECISION_1ULP_FTZ_FALSE = 2

@dataclass
class ReciprocalConfig:
    algo: Any = None

class RsqrtAlgo(IntEnum):
    INTRINSIC = 0
    FAST_INVERSE = 1
    PRECISION_1ULP_FTZ_TRUE = 2
    PRECISION_0ULP_FTZ_FALSE = 3
    PRECISION_1ULP_FTZ_FALSE = 4

@dataclass
class RsqrtConfig:
    algo: Any = None

@dataclass
class SliceInfo:
    """One axis of a slice. `end_index` is inclusive, `stride` is a gap, and `burst_len` counts 32-byte blocks."""
    start_index: Any = 0
    end_index: Any = None
    stride: Any = 0
    burst_len: Any = None
    shape_value: Any = 0

class SqrtAlgo(IntEnum):
    INTRINSIC = 0
    FAST_INVERSE = 1
    PRECISION_1ULP_FTZ_TRUE = 2
    PRECISION_0ULP_FTZ_FALSE = 3
    PRECISION_1ULP_FTZ_FALSE = 4

@dataclass
class SqrtConfig:
    algo: Any = None

@dataclass
class TransDataTo5HDParams:
    """The halves are for 8-bit data. The strides count blocks, and with one repeat they apply to that repeat."""
    dst_high_half: Any = False
    src_high_half: Any = False
    repeat_times: Any = 1
    dst_rep_stride: Any = 0
    src_rep_stride: Any = 0

@dataclass
class TransposeParamsExt:
    """The lengths of the axes, whichever order the source has them in."""
    n_size: Any = 0
    c_size: Any = 0
    h_size: Any = 0
    w_size: Any = 0
    transpose_type: Any = TransposeType.TRANSPOSE_ND2ND_B16

@dataclass
class UnaryRepeatParams:
    """Strides in 32-byte blocks, start to start: between the blocks of a repeat, and between repeats.

    - `dst_blk_stride`: 0 to 65535.
    - `src_blk_stride`: 0 to 65535.
    - `dst_rep_stride`: 0 to 255.
    - `src_rep_stride`: 0 to 255."""
    dst_blk_stride: Any = 1
    src_blk_stride: Any = 1
    dst_rep_stride: Any = 8
    src_rep_stride: Any = 8

@dataclass
class VdeqInfo:
    """Sixteen of each: a float scale, a 9-bit signed offset, and whether the result is signed."""
    scale: Sequence[Any]
    offset: Sequence[Any]
    sign_mode: Sequence[Any]

@overload
def abs(dst: _Tensor, src: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `Abs`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i8 i16 i32 i64 c32→f16 c64→f32
    - Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32
    - Atlas 200I/500 A2, Kirin X90, Kirin 9030: f16 f32 i8 i16 i32
    - Atlas training: f16 f32 i16"""
@overload
def abs(
    dst: _Tensor, src: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

def abs_sub(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `AbsSub`: `abs(src0 - src1)`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: f16 f32"""

@overload
def add(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `Add`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i16 i32 bf16 u16 u32 i8 u8 i64 u64 c32 c64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core: f16 f32 i16 i32
    - Atlas training: f16 f32 i32
    - Kirin X90, Kirin 9030: f16 f32 i16 i32 u16 u32 i8 u8"""
@overload
def add(
    dst: _Tensor, src0: Any, src1: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: BinaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

@overload
def add_deq_relu(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `AddDeqRelu`: `relu((src0 + src1) * scale)` as float16, with the scale of `set_deq_scale`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: i32→f16"""
@overload
def add_deq_relu(
    dst: _Tensor, src0: Any, src1: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: BinaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

@overload
def add_relu(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `AddRelu`: `relu(src0 + src1)`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i16 i64 u64
    - Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32 i16
    - Atlas 200I/500 A2: f16 f32"""
@overload
def add_relu(
    dst: _Tensor, src0: Any, src1: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: BinaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

@overload
def add_relu_cast(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `AddReluCast`: `relu(src0 + src1)` in the type of dst. NaN gives 0.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f32→f16 f16→i8 i16→i8 i64→f32 i64→i32
    - Atlas A3, Atlas A2, Atlas inference AI Core: f32→f16 f16→i8 i16→i8
    - Atlas 200I/500 A2: f32→f16 f16→i8"""
@overload
def add_relu_cast(
    dst: _Tensor, src0: Any, src1: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: BinaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

@overload
def adds(
    dst: _Tensor, src: Any, scalar: Any, count: SupportsIndex, is_set_mask: bool = True, *, config: Any = None,
) -> None:
    """Ascend C `Adds`: add a scalar to each element.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i16 i32 bf16 i8 u8 i64 u64 c32 c64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training: f16 f32 i16 i32
    - Kirin X90, Kirin 9030: f16 f32 i16 i32 i8 u8"""
@overload
def adds(
    dst: _Tensor, src: Any, scalar: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True, *, config: Any = None,
) -> None: ...

def alloc_mutex_id() -> Any:
    """Ascend C `AllocMutexID`: an id that neither the kernel nor a queue holds.

    Supported (mutexes):
    - Ascend 950PR/950DT"""

@overload
def ands(
    dst: _Tensor, src: Any, scalar: Any, count: SupportsIndex, is_set_mask: bool = True, *, config: Any = None,
) -> None:
    """Ascend C `Ands`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: i16 u16 i64 u64"""
@overload
def ands(
    dst: _Tensor, src: Any, scalar: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True, *, config: Any = None,
) -> None: ...

def atomic_add(address: Any, value: Any) -> Any:
    """Ascend C `AtomicAdd`: add to the first element of a tensor in GM. Returns the old one.

    Supported:
    - Ascend 950PR/950DT: i32 u32 i64 u64 f32"""

def atomic_cas(address: Any, value1: Any, value2: Any) -> Any:
    """Ascend C `AtomicCas`: if it equals `value1`, put `value2` into the first element of a tensor in GM. Returns the
    old one.

    Supported:
    - Ascend 950PR/950DT: u32 u64"""

def atomic_exch(address: Any, value: Any) -> Any:
    """Ascend C `AtomicExch`: replace the first element of a tensor in GM. Returns the old one.

    Supported:
    - Ascend 950PR/950DT: u32 u64"""

def atomic_max(address: Any, value: Any) -> Any:
    """Ascend C `AtomicMax`: put a greater value into the first element of a tensor in GM. Returns the old one.

    Supported:
    - Ascend 950PR/950DT: i32 u32 i64 u64 f32"""

def atomic_min(address: Any, value: Any) -> Any:
    """Ascend C `AtomicMin`: put a lesser value into the first element of a tensor in GM. Returns the old one.

    Supported:
    - Ascend 950PR/950DT: i32 u32 i64 u64 f32"""

@overload
def axpy(dst: _Tensor, src: Any, scalar: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `Axpy`: `src * scalar + dst`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 f16→f32 bf16 i64 u64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training, Kirin X90, Kirin 9030: f16 f32
      f16→f32"""
@overload
def axpy(
    dst: _Tensor, src: Any, scalar: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

bfloat16: DataType

def bilinear_interpolation(
    dst: _Tensor, src0: Any, src0_offset: Any, src1: Any, mask: Any, h_repeat: SupportsIndex, repeat_mode: Any,
    dst_blk_stride: Any, v_r_offset: Any, v_repeat: SupportsIndex, shared_tmp_buffer: Any,
) -> None:
    """Ascend C `BilinearInterpolation`: `v_repeat` sums, each of `h_repeat` gathered repeats times their weights.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16"""

bit: DataType

@overload
def bitwise_and(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `And`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: i16 u16 i32 u32 i8 u8 i64 u64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training: i16 u16
    - Kirin X90, Kirin 9030: i16 u16 i32 u32 i8 u8"""
@overload
def bitwise_and(
    dst: _Tensor, src0: Any, src1: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: BinaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

@overload
def bitwise_not(dst: _Tensor, src: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `Not`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: i16 u16 f16 f32 i32 u32 i8 u8 i64 u64
    - Atlas A3, Atlas A2, Atlas inference AI Core, Atlas training: i16 u16
    - Atlas 200I/500 A2, Kirin X90, Kirin 9030: i16 u16 f16 f32 i32 u32 i8 u8"""
@overload
def bitwise_not(
    dst: _Tensor, src: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

@overload
def bitwise_or(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `Or`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: i16 u16 i32 u32 i8 u8 i64 u64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training: i16 u16
    - Kirin X90, Kirin 9030: i16 u16 i32 u32 i8 u8"""
@overload
def bitwise_or(
    dst: _Tensor, src0: Any, src1: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: BinaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

def block_reduce_max(
    dst: _Tensor, src: Any, repeat: SupportsIndex, mask: Any, dst_rep_stride: Any, src_blk_stride: Any,
    src_rep_stride: Any, is_set_mask: Any = True,
) -> None:
    """Ascend C `BlockReduceMax`: a result for each block. `dst_rep_stride` counts 8 elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32
    - Atlas training: f16"""

def block_reduce_min(
    dst: _Tensor, src: Any, repeat: SupportsIndex, mask: Any, dst_rep_stride: Any, src_blk_stride: Any,
    src_rep_stride: Any, is_set_mask: Any = True,
) -> None:
    """Ascend C `BlockReduceMin`: a result for each block. `dst_rep_stride` counts 8 elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32
    - Atlas training: f16"""

def block_reduce_sum(
    dst: _Tensor, src: Any, repeat: SupportsIndex, mask: Any, dst_rep_stride: Any, src_blk_stride: Any,
    src_rep_stride: Any, is_set_mask: Any = True,
) -> None:
    """Ascend C `BlockReduceSum`: a result for each block. `dst_rep_stride` counts 8 elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32
    - Atlas training: f16"""

bool_: DataType

def brcb(dst: _Tensor, src0: Any, repeat_times: SupportsIndex, repeat_params: BrcbRepeatParams) -> None:
    """Ascend C `Brcb`: each repeat takes eight elements, and fills a block with each.

    Supported:
    - Ascend 950PR/950DT: i16 u16 f16 bf16 i32 u32 f32 i8 u8 i64 u64
    - Atlas A3, Atlas A2: i16 u16 f16 bf16 i32 u32 f32
    - Atlas 200I/500 A2, Kirin X90, Kirin 9030: u16 f16 u32 f32
    - Atlas inference AI Core: i16 u16 f16 i32 u32 f32"""

@overload
def cast(dst: _Tensor, src: Any, round_mode: RoundMode, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `Cast`. To the same float type it rounds to a whole number. int32 to float16 takes `set_deq_scale`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: i8→i16 i8→i32 u8→u16 u8→u32 i16→u8 i16→i32 i16→u32 u16→u8 u16→u32 i32→u8 i32→i16 i32→u16
      u32→u8 u32→i16 u32→u16 i4→f16 i4→bf16 i4→i16 i8→f16 u8→f16 i16→f32 i16→i4 i32→i64 i64→i32 f16→f32 bf16→f32
      e4m3→f32 e5m2→f32 hif8→f16 hif8→f32 e2m1→bf16 e1m2→bf16 c32→c64 i64→f32 i64→f64 f16→i16 f16→i32 f16→bf16 bf16→i32
      bf16→f16 bf16→e2m1 bf16→e1m2 f32→bf16 f32→f32 f32→i16 f32→i32 f32→i64 f64→f32 f64→bf16 c64→c64 i16→f16 i32→f32
      f16→i4 f16→i8 f16→u8 f32→f16 c64→c32 i32→f16 f32→e4m3 f32→e5m2 f16→hif8 f32→hif8 f64→i32 f64→i64
    - Atlas A3, Atlas A2: i8→f16 u8→f16 i16→f32 i32→i16 i32→i64 i64→i32 f16→f32 bf16→f32 i64→f32 f16→i16 f16→i32
      bf16→i32 f32→bf16 f32→f32 f32→i16 f32→i32 f32→i64 i16→f16 i32→f32 f16→i8 f16→u8 f32→f16 i4→f16 f16→i4 i32→f16
    - Atlas 200I/500 A2: i8→f16 u8→f16 i16→f32 i32→i16 i32→i64 i64→i32 f16→f32 bf16→f32 i64→f32 f16→i16 f16→i32 bf16→i32
      f32→bf16 f32→f32 f32→i16 f32→i32 f32→i64 i16→f16 i32→f32 f16→i8 f16→u8 f32→f16 i32→f16
    - Atlas inference AI Core: i8→f16 u8→f16 i32→f32 f16→f32 f16→i8 f16→u8 f16→i32 f32→i32 f32→f16 f16→i4 i16→f16
      i32→i16 f16→i16 i32→f16
    - Atlas training: i8→f16 u8→f16 i32→f32 f16→f32 f16→i8 f16→u8 f16→i32 f32→i32 f32→f16
    - Kirin X90: i8→i16 i8→i32 u8→u16 u8→u32 i16→u8 i16→i32 i16→u32 u16→u8 u16→u32 i32→u8 i32→i16 i32→u16 u32→u8 u32→i16
      u32→u16 i8→f16 u8→f16 i16→f32 f16→f32 i16→f16 i32→f32 f16→i4 f16→i8 f16→u8 f32→f16 i4→f16 i32→f16 f16→i16 f16→i32
      f32→i16 f32→i32 i32→i64 i64→i32 i64→f32 f32→i64 f16→f16 f32→f32
    - Kirin 9030: i8→i16 i8→i32 u8→u16 u8→u32 i16→u8 i16→i32 i16→u32 u16→u8 u16→u32 i32→u8 i32→i16 i32→u16 u32→u8
      u32→i16 u32→u16 i8→f16 u8→f16 i16→f32 f16→f32 i16→f16 i32→f32 f16→i4 f16→i8 f16→u8 f32→f16 i4→f16 i32→f16 f16→i16
      f16→i32 f32→i16 f32→i32 f16→f16 f32→f32"""
@overload
def cast(
    dst: _Tensor, src: Any, round_mode: RoundMode, mask: Any, repeat_times: SupportsIndex,
    repeat_params: UnaryRepeatParams, is_set_mask: bool = True,
) -> None: ...

@overload
def cast_deq(dst: _Tensor, src: Any, count: SupportsIndex, is_vec_deq: Any = True, half_block: Any = True) -> None:
    """Ascend C `CastDeq`, now called `CastDequant`: `round(src * scale + offset)` into half of each block of dst, or
    int32 scaled to float16.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: i16→i8 i16→u8 i32→f16
    - Atlas inference AI Core: i16→i8 i16→u8"""
@overload
def cast_deq(
    dst: _Tensor, src: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True, is_vec_deq: Any = True, half_block: Any = True,
) -> None: ...

@overload
def cast_dequant(dst: _Tensor, src: Any, count: SupportsIndex, is_vec_deq: Any = True, half_block: Any = True) -> None:
    """Ascend C `CastDeq`, now called `CastDequant`: `round(src * scale + offset)` into half of each block of dst, or
    int32 scaled to float16.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: i16→i8 i16→u8 i32→f16
    - Atlas inference AI Core: i16→i8 i16→u8"""
@overload
def cast_dequant(
    dst: _Tensor, src: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True, is_vec_deq: Any = True, half_block: Any = True,
) -> None: ...

@overload
def compare(
    dst: _Tensor, src0: Any, src1: _Tensor, cmp_mode: CMPMODE, count: SupportsIndex, is_set_mask: bool = True,
) -> None:
    """Ascend C `Compare`: a bit for each lane, into `dst` or into the compare register.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i32 bf16 i16 u16 u32 i8 u8 i64 u64 f64
    - Atlas A3, Atlas A2: f16 f32 i32
    - Atlas 200I/500 A2, Atlas inference AI Core, Atlas training: f16 f32
    - Kirin X90, Kirin 9030: f16 f32 i32 i16 u16 u32 i8 u8

    Supported (compare to the register):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32"""
@overload
def compare(
    dst: _Tensor, src0: Any, src1: _Tensor, cmp_mode: CMPMODE, mask: Any, repeat_times: SupportsIndex,
    repeat_params: BinaryRepeatParams, is_set_mask: bool = True,
) -> None: ...
@overload
def compare(
    src0: Any, src1: Any, cmp_mode: CMPMODE, mask: Any, repeat_params: BinaryRepeatParams, is_set_mask: Any = True,
) -> None: ...

@overload
def compare_scalar(
    dst: _Tensor, src0: Any, src1_scalar: Any, cmp_mode: CMPMODE, count: SupportsIndex, is_set_mask: bool = True, *,
    config: Any = None,
) -> None:
    """Ascend C `CompareScalar`, now called `Compares`: a bit for each lane.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i32 bf16 i16 u16 u32 i8 u8 i64 u64 f64
    - Atlas A3, Atlas A2: f16 f32 i32
    - Atlas 200I/500 A2: f16 f32 i16 u16 i32 u32
    - Atlas inference AI Core: f16 f32
    - Kirin X90, Kirin 9030: f16 f32 i32 i16 u16 u32 i8 u8"""
@overload
def compare_scalar(
    dst: _Tensor, src0: Any, src1_scalar: Any, cmp_mode: CMPMODE, mask: Any, repeat_times: SupportsIndex,
    repeat_params: UnaryRepeatParams, is_set_mask: bool = True, *, config: Any = None,
) -> None: ...

@overload
def compares(
    dst: _Tensor, src0: Any, src1_scalar: Any, cmp_mode: CMPMODE, count: SupportsIndex, is_set_mask: bool = True, *,
    config: Any = None,
) -> None:
    """Ascend C `CompareScalar`, now called `Compares`: a bit for each lane.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i32 bf16 i16 u16 u32 i8 u8 i64 u64 f64
    - Atlas A3, Atlas A2: f16 f32 i32
    - Atlas 200I/500 A2: f16 f32 i16 u16 i32 u32
    - Atlas inference AI Core: f16 f32
    - Kirin X90, Kirin 9030: f16 f32 i32 i16 u16 u32 i8 u8"""
@overload
def compares(
    dst: _Tensor, src0: Any, src1_scalar: Any, cmp_mode: CMPMODE, mask: Any, repeat_times: SupportsIndex,
    repeat_params: UnaryRepeatParams, is_set_mask: bool = True, *, config: Any = None,
) -> None: ...

complex32: DataType
complex64: DataType

@overload
def copy(
    dst: _Tensor, src: Any, mask: Any, repeat_time: SupportsIndex, repeat_params: CopyRepeatParams,
    is_set_mask: Any = True,
) -> None:
    """Ascend C `Copy`: move masked lanes within UB. In counter mode the mask counts the elements of each repeat.

    - `count`: elements.

    `copy(dst, src, count)` is only for: Ascend 950PR/950DT.

    Supported:
    - Ascend 950PR/950DT: i16 u16 f16 bf16 i32 u32 f32 i8 u8 e4m3 e5m2 e8m0 hif8 e2m1 e1m2 i64 u64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2: i16 u16 f16 bf16 i32 u32 f32
    - Kirin X90, Kirin 9030: i16 u16 f16 i32 u32 f32"""
@overload
def copy(dst: _Tensor, src: Any, count: SupportsIndex) -> None: ...

@overload
def create_vec_index(dst: _Tensor, first_value: Any, count: SupportsIndex) -> None:
    """Ascend C `CreateVecIndex`: count up from `first_value`. A lane that is masked off still has its number.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: i16 f16 i32 f32 i8 i64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core: i16 f16 i32 f32"""
@overload
def create_vec_index(
    dst: _Tensor, first_value: Any, mask: Any, repeat_time: SupportsIndex, dst_blk_stride: Any, dst_rep_stride: Any,
) -> None: ...

def cross_core_set_flag(flag_id: Any, mode_id: int, pipe: PipeID) -> None:
    """Ascend C `CrossCoreSetFlag`: once `pipe` has done its earlier work, tell the cores that the mode names.

    Supported (cross-core flags):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2

    Supported (cross-core flags in mode 4):
    - Ascend 950PR/950DT"""

def cross_core_wait_flag(flag_id: Any, mode_id: int = 0, pipe: PipeID = PipeID.PIPE_S) -> None:
    """Ascend C `CrossCoreWaitFlag`: wait until the flag's counter is above 0, and take one from it.

    Supported (cross-core flags):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2

    Supported (cross-core flags in mode 4):
    - Ascend 950PR/950DT"""

@overload
def data_cache_clean_and_invalid(entire_type: CacheLine, dst: _Tensor, dcci_dst: DcciDst | None = None) -> None:
    """Ascend C `DataCacheCleanAndInvalid`: write the scalar unit's cached lines of GM back, and forget them."""
@overload
def data_cache_clean_and_invalid(entire_type: CacheLine, dcci_dst: DcciDst, dst: _Tensor) -> None: ...

def data_cache_preload(src: _Tensor, cache_offset: Any) -> None:
    """Ascend C `DataCachePreload`: a hint, which the chip may drop. So it counts as no access, and takes no time.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core"""

@overload
def data_copy(dst: _Tensor, src: _Tensor, count: SupportsIndex) -> None:
    """Ascend C `DataCopy`: copy `count` elements rounded down to whole 32-byte blocks, or bursts of blocks, or slices
    (the first list describes `dst`), or gather by NDDMA, or turn matrices into NZ on their way to L1, or copy them out
    of L0C.

    - `count`: elements, rounded down to whole 32-byte blocks, of which it moves up to 65535.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 i64 u64 f64 e4m3 e5m2 e8m0 hif8 c32 c64 e2m1 e1m2 i4
    - Atlas A3, Atlas A2: i8 u8 i16 u16 f16 i32 u32 f32 bf16 i64 u64 f64 i4
    - Atlas 200I/500 A2: i8 u8 i16 u16 f16 i32 u32 f32 bf16 i64 u64 f64
    - Atlas inference AI Core, Atlas inference Vector Core, Atlas training, Kirin X90, Kirin 9030: i8 u8 i16 u16 f16 i32
      u32 f32 i64 u64 f64

    Supported (data_copy within UB):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 i64 u64 f64 e4m3 e5m2 e8m0 hif8 c32 c64 e2m1 e1m2 i4
    - Atlas A3, Atlas A2: i8 u8 i16 u16 f16 i32 u32 f32 bf16 i64 u64 f64 i4
    - Atlas 200I/500 A2: i8 u8 i16 u16 f16 i32 u32 f32 bf16 i64 u64 f64
    - Atlas inference AI Core, Atlas training, Kirin X90, Kirin 9030: i8 u8 i16 u16 f16 i32 u32 f32 i64 u64 f64

    Supported (data_copy with slices):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 i64 u64 f64 e4m3 e5m2 e8m0 hif8 c32 c64 e2m1 e1m2 i4
    - Atlas A3, Atlas A2: i8 u8 i16 u16 f16 i32 u32 f32 bf16 i64 u64 f64
    - Atlas inference AI Core: i8 u8 i16 u16 f16 i32 u32 f32 i64 u64 f64

    Supported (NDDMA):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 i64 u64 f64 e4m3 e5m2 e8m0 hif8 c32 c64 e2m1 e1m2 i4

    Supported (data_copy from GM to L1):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 i64 u64 f64 e4m3 e5m2 e8m0 hif8 c32 c64 e2m1 e1m2 i4
    - Atlas A3, Atlas A2: i8 u8 i16 u16 f16 i32 u32 f32 bf16 i64 u64 f64 i4

    Supported (data_copy from L1 to GM):
    - Atlas A3, Atlas A2: i8 u8 i16 u16 f16 i32 u32 f32 bf16 i64 u64 f64 i4

    Supported (data_copy with Nd2NzParams):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 bf16 i32 u32 f32 e4m3 e5m2 hif8 e8m0 e2m1 e1m2 c32
    - Atlas A3, Atlas A2: i8 u8 i16 u16 f16 bf16 i32 u32 f32 i4

    Supported (data_copy with Dn2NzParams):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 bf16 i32 u32 f32

    Supported (copy from L1 to BT):
    - Ascend 950PR/950DT: f16→f32 f32→f32 i32→i32 bf16→f32
    - Atlas A3, Atlas A2: f16→f32 f32→f32 i32→i32

    Supported (copy from L1 to FB):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: u64→u64"""
@overload
def data_copy(dst: _Tensor, src: _Tensor, repeat_params: DataCopyParams) -> None: ...
@overload
def data_copy(dst: _Tensor, src: _Tensor, slice_list1: Any, slice_list2: Any, dim_value: Any) -> None: ...
@overload
def data_copy(dst: _Tensor, src: _Tensor, params: NdDmaParams, *, config: NdDmaConfig | None = None) -> None: ...
@overload
def data_copy(dst: _Tensor, src: _Tensor, intri_params: Nd2NzParams | Dn2NzParams | DataCopyCO12DstParams) -> None: ...

@overload
def data_copy_pad(
    dst: _Tensor, src: _Tensor, data_copy_params: DataCopyExtParams | DataCopyParams,
    pad_params: DataCopyPadExtParams | DataCopyPadParams, *, mode: PaddingMode = PaddingMode.Normal,
) -> None:
    """Ascend C `DataCopyPad`: copy bursts of any length. Into UB it takes `pad_params`, and into GM it does not.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 i64 u64 f64 e4m3 e5m2 e8m0 hif8 c32 c64 e2m1 e1m2 i4
    - Atlas A3, Atlas A2: i8 u8 i16 u16 f16 i32 u32 f32 bf16 i64 u64 f64 i4
    - Atlas 200I/500 A2: i8 u8 i16 u16 f16 i32 u32 f32 bf16
    - Kirin X90, Kirin 9030: i8 u8 i16 u16 f16 i32 u32 f32 i64 u64 f64

    Supported (data_copy_pad with PaddingMode.Compact):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 i64 u64 f64 e4m3 e5m2 e8m0 hif8 c32 c64 e2m1 e1m2 i4"""
@overload
def data_copy_pad(
    dst: _Tensor, src: _Tensor, data_copy_params: DataCopyExtParams | DataCopyParams, *,
    mode: PaddingMode = PaddingMode.Normal,
) -> None: ...

def data_sync_barrier(arg0: Any) -> None:
    """Ascend C `DataSyncBarrier`: wait for the scalar unit's own accesses to memory."""

@overload
def de_interleave(dst0: Any, dst1: Any, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """Ascend C `DeInterleave`: the even elements of the sources, one after the other, go to `dst0`, and the odd ones to
    `dst1`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: i16 u16 f16 bf16 i32 u32 f32 i8 u8 i64 u64"""
@overload
def de_interleave(dst0: Any, dst1: Any, src: Any, src_count: SupportsIndex) -> None: ...

def disable_dma_atomic() -> None:
    """Ascend C `SetAtomicNone`, now called `DisableDmaAtomic`: copies into GM overwrite again.

    Supported (atomic add):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: i8 i16 i32 f16 bf16 f32
    - Atlas 200I/500 A2: i16 i32 f16 f32
    - Atlas inference AI Core: i16 f16 f32
    - Atlas training: f32"""

@overload
def div(
    dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex, is_set_mask: bool = True, *, config: Any = None,
) -> None:
    """Ascend C `Div`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i16 u16 i32 u32 i64 u64 c32 c64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training: f16 f32
    - Kirin X90, Kirin 9030: f16 f32 i16 u16 i32 u32"""
@overload
def div(
    dst: _Tensor, src0: Any, src1: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: BinaryRepeatParams,
    is_set_mask: bool = True, *, config: Any = None,
) -> None: ...

@overload
def divs(
    dst: _Tensor, src: Any, scalar: Any, count: SupportsIndex, is_set_mask: bool = True, *, config: Any = None,
) -> None:
    """Ascend C `Divs`: the first source over the second. Either may be the scalar.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i64 u64 c32 c64"""
@overload
def divs(
    dst: _Tensor, src: Any, scalar: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True, *, config: Any = None,
) -> None: ...

double: DataType

@overload
def duplicate(dst: _Tensor, scalar: Any, count: SupportsIndex) -> None:
    """Ascend C `Duplicate`: fill with a scalar, or on the 950 with the first element of a tensor.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: i16 u16 f16 bf16 i32 u32 f32 i8 u8 e4m3 e5m2 e8m0 hif8 e2m1 e1m2 i64 u64 c32 c64
    - Atlas A3, Atlas A2, Atlas training: i16 u16 f16 bf16 i32 u32 f32
    - Atlas 200I/500 A2, Atlas inference AI Core: i16 u16 f16 i32 u32 f32
    - Kirin X90, Kirin 9030: i8 u8 i16 u16 f16 i32 u32 f32"""
@overload
def duplicate(
    dst: _Tensor, scalar: Any, mask: Any, repeat_times: SupportsIndex, dst_block_stride: Any, dst_repeat_stride: Any,
    is_set_mask: Any = True,
) -> None: ...

@overload
def exp(dst: _Tensor, src: Any, count: SupportsIndex, is_set_mask: bool = True, *, config: Any = None) -> None:
    """Ascend C `Exp`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training, Kirin X90,
      Kirin 9030: f16 f32"""
@overload
def exp(
    dst: _Tensor, src: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True, *, config: Any = None,
) -> None: ...

def exp_sub(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `ExpSub`: `exp(src0 - src1)`, computed in float32.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: f32 f16→f32"""

def fill(dst: _Tensor, init_const_value_params: InitConstValueParams) -> None:
    """Ascend C `InitConstValue`, now called `Fill`: write one value to runs of blocks in L1, L0A or L0B.

    Supported (init_const_value in L1):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: i16 u16 f16 bf16 i32 u32 f32

    Supported (init_const_value in L0A and L0B):
    - Atlas A3, Atlas A2: i16 u16 f16 bf16 i32 u32 f32"""

@overload
def fixpipe(dst: _Tensor, src: _Tensor, params: FixpipeParamsV220 | FixpipeParamsArch3510, config: Any = None) -> None:
    """Ascend C `Fixpipe`: copy from L0C to GM or L1, row-major unless `config` says otherwise, with ReLU, a cast or
    quantisation on the way. `cbuf_workspace` is in L1, and has a word for each column.

    Supported (copy from L0C to GM):
    - Ascend 950PR/950DT: f32→f32 i32→i32 f32→f16 f32→bf16 i32→f16 f32→i8 f32→u8 i32→i8 i32→u8 i32→bf16 f32→e4m3
      f32→hif8
    - Atlas A3, Atlas A2: f32→f32 i32→i32 f32→f16 f32→bf16 i32→f16 f32→i8 f32→u8 i32→i8 i32→u8

    Supported (copy from L0C to L1):
    - Ascend 950PR/950DT: i8 u8 f16 bf16 i32 f32 e4m3 hif8
    - Atlas A3, Atlas A2: i8 u8 f16 bf16"""
@overload
def fixpipe(
    dst: _Tensor, src: _Tensor, cbuf_workspace: _Tensor, params: FixpipeParamsV220 | FixpipeParamsArch3510,
    config: Any = None,
) -> None: ...

float16: DataType
float32: DataType
float64: DataType
float8_e4m3fn: DataType
float8_e5m2: DataType
float8_e8m0fnu: DataType
float_: DataType
fp4x2_e1m2: DataType
fp4x2_e2m1: DataType
fp8_e4m3fn: DataType
fp8_e5m2: DataType
fp8_e8m0: DataType

@overload
def fused_mul_add(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `FusedMulAdd`: `src0 * dst + src1`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 bf16 i64 u64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""
@overload
def fused_mul_add(
    dst: _Tensor, src0: Any, src1: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: BinaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

@overload
def fused_mul_add_relu(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `FusedMulAddRelu`, now called `MulAddRelu`: `relu(src0 * dst + src1)`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i64 u64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core: f16 f32"""
@overload
def fused_mul_add_relu(
    dst: _Tensor, src0: Any, src1: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: BinaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

@overload
def gather(dst: _Tensor, src: Any, src_offset: Any, src_base: Any, count: SupportsIndex) -> None:
    """Ascend C `Gather`: lane `k` takes the element at byte `src_base + src_offset[k]` of `src`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: i16 u16 f16 bf16 i32 u32 f32 i8 u8 i64 u64
    - Atlas A3, Atlas A2: i16 u16 f16 bf16 i32 u32 f32
    - Atlas 200I/500 A2: i8 u8 i16 u16 f16 i32 u32 f32
    - Atlas inference AI Core: i16 u16 f16 i32 u32 f32"""
@overload
def gather(
    dst: _Tensor, src: Any, src_offset: Any, src_base: Any, mask: Any, repeat_times: SupportsIndex, dst_rep_stride: Any,
) -> None: ...

def gather_mask(
    dst: _Tensor, src0: Any, src1_pattern: Any, reduce_mode: Any, mask: SupportsIndex, params: GatherMaskParams,
    gather_mask_mode: GatherMaskMode = GatherMaskMode.DEFAULT,
) -> Any:
    """Ascend C `GatherMask`: pack the elements that a pattern keeps, and return how many they are.

    Supported:
    - Ascend 950PR/950DT: i16 u16 f16 bf16 i32 u32 f32 i8 u8
    - Atlas A3, Atlas A2: i16 u16 f16 bf16 i32 u32 f32
    - Atlas 200I/500 A2, Atlas inference AI Core: i16 u16 f16 i32 u32 f32"""

def gatherb(
    dst: _Tensor, src0: Any, offset: Any, repeat_times: SupportsIndex, repeat_params: GatherRepeatParams,
) -> None:
    """Ascend C `Gatherb`: each repeat takes eight offsets, and copies the block at that byte of `src0` for each.

    Supported:
    - Ascend 950PR/950DT: u16 u32 i16 f16 bf16 i32 f32 i8 u8 i64 u64
    - Atlas A3, Atlas A2: u16 u32
    - Atlas 200I/500 A2: i8 u8 i16 u16 f16 bf16 i32 u32 f32 i64"""

def get_acc_val(dtype: DataType) -> Any:
    """Ascend C `GetReduceRepeatSumSpr`, once `GetAccVal`: the result of the last `reduce_sum` by count.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training, Kirin X90,
      Kirin 9030: f16 f32"""

def get_cmp_mask(dst: _Tensor) -> None:
    """Ascend C `GetCmpMask`: store the 128 bits of the compare register.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def get_ctrl_spr(start_bit: Any, end_bit: Any) -> Any:
    """Ascend C `GetCtrlSpr`.

    Supported (the control register):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def get_gather_mask_remain_count() -> Any:
    """Ascend C `GetGatherMaskRemainCount`: what the last `gather_mask` returned.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core"""

def get_icache_preload_status() -> Any:
    """Ascend C `GetICachePreloadStatus`: 0, as a preload has always ended.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def get_mrg_sort_result() -> tuple[Any, ...]:
    """Ascend C `GetMrgSortResult`: how many records of each list the last merge took before it was suspended.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core"""

def get_reduce_repeat_max_min_spr(dtype: DataType) -> tuple[Any, Any]:
    """Ascend C `GetReduceRepeatMaxMinSpr`: the extreme over all repeats of the last whole reduction, and its index.

    Supported:
    - Atlas A3, Atlas A2: f16 f32"""

def get_reduce_repeat_sum_spr(dtype: DataType) -> Any:
    """Ascend C `GetReduceRepeatSumSpr`, once `GetAccVal`: the result of the last `reduce_sum` by count.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training, Kirin X90,
      Kirin 9030: f16 f32"""

def get_saturation_flag(mode: SaturationMode) -> Any:
    """Ascend C `GetSaturationFlag`.

    Supported (the saturation flags):
    - Atlas A3, Atlas A2"""

def get_sort_len(elem_count: Any, *, dtype: DataType = ...) -> Any:
    """Ascend C `GetSortLen`: how many elements of `dtype` this many records take.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training, Kirin X90,
      Kirin 9030: f16 f32"""

def get_sort_offset(elem_offset: Any, *, dtype: DataType = ...) -> Any:
    """Ascend C `GetSortOffset`: the element of `dtype` at which this record begins.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training, Kirin X90,
      Kirin 9030: f16 f32"""

def get_system_cycle() -> Any:
    """Ascend C `GetSystemCycle`: this core's time by the cycle model, as if it had GM to itself, in ticks.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

half: DataType
hifloat8: DataType

def ib_set(gm_workspace: Any, ub_workspace: Any, block_idx: Any, event_id: Any, is_aiv_only: Any = True) -> Any:
    """Ascend C `IBSet`: drain all pipes, and raise a word of the zeroed `gm_workspace`.

    Supported (ib_set, ib_wait):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Atlas training"""

def ib_wait(gm_workspace: Any, ub_workspace: Any, block_idx: Any, event_id: Any, is_aiv_only: Any = True) -> Any:
    """Ascend C `IBWait`: wait for the `ib_set` with the same block and event.

    Supported (ib_set, ib_wait):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Atlas training"""

def icache_preload(pre_fetch_len: Any) -> None:
    """Ascend C `ICachePreLoad`. Fetching instructions takes no time here.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core"""

def init_const_value(dst: _Tensor, init_const_value_params: InitConstValueParams) -> None:
    """Ascend C `InitConstValue`, now called `Fill`: write one value to runs of blocks in L1, L0A or L0B.

    Supported (init_const_value in L1):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: i16 u16 f16 bf16 i32 u32 f32

    Supported (init_const_value in L0A and L0B):
    - Atlas A3, Atlas A2: i16 u16 f16 bf16 i32 u32 f32"""

def init_determine_compute_workspace(gm_workspace: Any, ub_workspace: Any) -> None:
    """Ascend C `InitDetermineComputeWorkspace`: prepare both workspaces for `wait_pre_block`.

    Supported (wait_pre_block, notify_next_block):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core"""

def init_global_memory(*args: Any, **kwargs: Any) -> Any:
    """fill(dst, size, value)

    Ascend C `Fill` of a tensor in GM. It copies from the free UB, which a later buffer must wait for on MTE3."""

int1: DataType
int16: DataType
int32: DataType
int4x2: DataType
int64: DataType
int8: DataType
int_: DataType

def interleave(dst0: Any, dst1: Any, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """Ascend C `Interleave`: take elements from the sources in turn. `dst0` gets the first `count` of the result.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: i16 u16 f16 bf16 i32 u32 f32 i8 u8 i64 u64"""

@overload
def leaky_relu(dst: _Tensor, src: Any, scalar: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `LeakyRelu`: multiply each element whose sign bit is set by a scalar.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16
      f32"""
@overload
def leaky_relu(
    dst: _Tensor, src: Any, scalar: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

@overload
def ln(dst: _Tensor, src: Any, count: SupportsIndex, is_set_mask: bool = True, *, config: Any = None) -> None:
    """Ascend C `Ln`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training, Kirin X90,
      Kirin 9030: f16 f32"""
@overload
def ln(
    dst: _Tensor, src: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True, *, config: Any = None,
) -> None: ...

@overload
def load_data(dst: _Tensor, src: _Tensor, params: LoadData2DParams | LoadData2DParamsV2) -> None:
    """Ascend C `LoadData`: move fractals from L1 to L0A or L0B, transposed if need be, or from GM to any of them. The
    3D structs lay out the patches of a feature map, and `src_mx` has the scales for `mmad_mx`.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 bf16 i32 u32 f32
    - Atlas A3, Atlas A2: i8 u8 i16 u16 f16 bf16 i32 u32 f32 i4

    Supported (load_data from GM to L0A and L0B):
    - Atlas A3, Atlas A2: i8 u8 i16 u16 f16 bf16 i32 u32 f32

    Supported (load_data with LoadData2DParamsV2):
    - Ascend 950PR/950DT: i8 u8 f16 bf16 i32 u32 f32 e4m3 e5m2 hif8 e2m1 e1m2

    Supported (load_data of patches to L0A):
    - Ascend 950PR/950DT: i8 u8 e4m3 e5m2 hif8 f16 bf16 i32 u32 f32
    - Atlas A3, Atlas A2: i8 u8 f16 bf16 i32 u32 f32 i4

    Supported (load_data of patches to L0B):
    - Ascend 950PR/950DT: i8 u8 e4m3 e5m2 hif8 f16 bf16 i32 u32 f32
    - Atlas A3, Atlas A2: f16 bf16 i32 u32 f32

    Supported (load_data with LoadData2DMxParams):
    - Ascend 950PR/950DT: e4m3 e5m2 e2m1 e1m2"""
@overload
def load_data(
    dst: _Tensor, src: _Tensor, params: LoadData3DParamsV2 | LoadData3DParamsV2Pro, config: Any = None,
) -> None: ...
@overload
def load_data(
    dst: _Tensor, src: _Tensor, src_mx: _Tensor, params: LoadData2DParamsV2, mx_params: LoadData2DMxParams,
) -> None: ...

def load_data_with_sparse(dst: _Tensor, src: _Tensor, idx: _Tensor, load_data_params: LoadData2DParams) -> None:
    """Ascend C `LoadDataWithSparse`: move adjacent fractals of a 4:2 sparse B to L0B, with 128 bytes of index each.

    Supported:
    - Atlas A3, Atlas A2: i8"""

def load_data_with_stride(dst: _Tensor, src: _Tensor, params: LoadData3DParamsV2, config: Any = None) -> None:
    """Ascend C `LoadDataWithStride`: `load_data` of patches, with the `dst_stride` that was set for it.

    Supported:
    - Ascend 950PR/950DT: i8 u8 e4m3 e5m2 hif8 f16 bf16 i32 u32 f32"""

def load_data_with_transpose(
    dst: _Tensor, src: _Tensor, params: LoadData2dTransposeParams | LoadData2dTransposeParamsV2,
) -> None:
    """Ascend C `LoadDataWithTranspose`: transpose squares of one, two or four fractals from L1 into L0A or L0B.

    Supported (load_data_with_transpose to L0A):
    - Atlas A3, Atlas A2: i8 u8 f16 bf16 i32 u32 f32

    Supported (load_data_with_transpose to L0B):
    - Ascend 950PR/950DT: i8 u8 f16 bf16 i32 u32 f32
    - Atlas A3, Atlas A2: i8 u8 f16 bf16 i32 u32 f32 i4

    Supported (load_data_with_transpose with LoadData2dTransposeParamsV2):
    - Ascend 950PR/950DT: i8 u8 f16 bf16"""

@overload
def max(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `Max`. NaN if either is.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i16 i32 bf16 u16 u32 i8 u8 i64 u64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training: f16 f32 i16 i32
    - Kirin X90, Kirin 9030: f16 f32 i16 i32 u16 u32 i8 u8"""
@overload
def max(
    dst: _Tensor, src0: Any, src1: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: BinaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

@overload
def maxs(
    dst: _Tensor, src: Any, scalar: Any, count: SupportsIndex, is_set_mask: bool = True, *, config: Any = None,
) -> None:
    """Ascend C `Maxs`. NaN if either is.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i16 i32 bf16 i8 u8 i64 u64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core: f16 f32 i16 i32
    - Kirin X90, Kirin 9030: f16 f32 i16 i32 i8 u8"""
@overload
def maxs(
    dst: _Tensor, src: Any, scalar: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True, *, config: Any = None,
) -> None: ...

@overload
def min(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `Min`. NaN if either is.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i16 i32 bf16 u16 u32 i8 u8 i64 u64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training: f16 f32 i16 i32
    - Kirin X90, Kirin 9030: f16 f32 i16 i32 u16 u32 i8 u8"""
@overload
def min(
    dst: _Tensor, src0: Any, src1: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: BinaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

@overload
def mins(
    dst: _Tensor, src: Any, scalar: Any, count: SupportsIndex, is_set_mask: bool = True, *, config: Any = None,
) -> None:
    """Ascend C `Mins`. NaN if either is.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i16 i32 bf16 i8 u8 i64 u64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core: f16 f32 i16 i32
    - Kirin X90, Kirin 9030: f16 f32 i16 i32 i8 u8"""
@overload
def mins(
    dst: _Tensor, src: Any, scalar: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True, *, config: Any = None,
) -> None: ...

@overload
def mmad(dst: _Tensor, fm: _Tensor, filter: _Tensor, params: MmadParams) -> None:
    """Ascend C `Mmad`: `dst = fm @ filter`, plus the bias or the old `dst` if `cmatrix_init_val` is False.

    Supported:
    - Ascend 950PR/950DT: f16→f32 bf16→f32 f32→f32 i8→i32 e4m3→f32 e5m2→f32 hif8→f32
    - Atlas A3, Atlas A2: f16→f32 bf16→f32 f32→f32 i8→i32 i4→i32"""
@overload
def mmad(dst: _Tensor, fm: _Tensor, filter: _Tensor, bias: _Tensor, params: MmadParams) -> None: ...

@overload
def mmad_mx(dst: _Tensor, fm: _Tensor, filter: _Tensor, params: MmadParams) -> None:
    """Ascend C `MmadMx`: as `mmad`, with every 32 numbers along k times the scale that was loaded for them.

    Supported:
    - Ascend 950PR/950DT: e4m3→f32 e5m2→f32 e2m1→f32 e1m2→f32"""
@overload
def mmad_mx(dst: _Tensor, fm: _Tensor, filter: _Tensor, bias: _Tensor, params: MmadParams) -> None: ...

def mmad_with_sparse(dst: _Tensor, fm: _Tensor, filter: _Tensor, mmad_params: MmadParams) -> None:
    """Ascend C `MmadWithSparse`: as `mmad`, with a `filter` from `load_data_with_sparse`, which has half of k.

    Supported:
    - Atlas A3, Atlas A2: i8→i32"""

@overload
def mrg_sort(dst: _Tensor, sort_list: MrgSortSrcList, params: MrgSort4Info) -> None:
    """Ascend C `MrgSort`: merge two to four lists of records. As in pyasc, `sorted_num` is left as it is:
    `get_mrg_sort_result` has the counts.

    `mrg_sort(dst, sort_list, params)` is only for: Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2.

    `mrg_sort(dst, sort_list, element_count_list, sorted_num, valid_bit, repeat_time, is_exhausted_suspension=False)` is
    only for: Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2: f16 f32

    Supported (mrg_sort with element_count_list):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32"""
@overload
def mrg_sort(
    dst: _Tensor, sort_list: MrgSortSrcList, element_count_list: Any, sorted_num: Any, valid_bit: Any, repeat_time: Any,
    is_exhausted_suspension: Any = False,
) -> None: ...

def mrg_sort4(dst: _Tensor, src: MrgSortSrcList, params: MrgSort4Info) -> None:
    """Ascend C `MrgSort4`: merge two to four lists of region proposals.

    Supported:
    - Atlas inference AI Core: f16 f32
    - Atlas training: f16"""

@overload
def mul(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `Mul`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i16 i32 bf16 u16 u32 i64 u64 c32 c64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training: f16 f32 i16 i32
    - Kirin X90, Kirin 9030: f16 f32 i16 i32 u16 u32 i8 u8"""
@overload
def mul(
    dst: _Tensor, src0: Any, src1: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: BinaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

@overload
def mul_add_dst(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `MulAddDst`: `src0 * src1 + dst`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 f16→f32 i64 u64
    - Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32 f16→f32
    - Atlas 200I/500 A2: f16 f32 i16 u16 i32 u32"""
@overload
def mul_add_dst(
    dst: _Tensor, src0: Any, src1: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: BinaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

@overload
def mul_add_relu(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `FusedMulAddRelu`, now called `MulAddRelu`: `relu(src0 * dst + src1)`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i64 u64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core: f16 f32"""
@overload
def mul_add_relu(
    dst: _Tensor, src0: Any, src1: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: BinaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

@overload
def mul_cast(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `MulCast`: `src0 * src1` in the type of dst.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16→i8 f16→u8 i64→f32 i64→i32
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core: f16→i8 f16→u8"""
@overload
def mul_cast(
    dst: _Tensor, src0: Any, src1: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: BinaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

def mull(dst0: Any, dst1: Any, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """Ascend C `Mull`: the low half of each product goes to `dst0`, and the high half to `dst1`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: i32 u32"""

@overload
def muls(
    dst: _Tensor, src: Any, scalar: Any, count: SupportsIndex, is_set_mask: bool = True, *, config: Any = None,
) -> None:
    """Ascend C `Muls`: multiply each element by a scalar.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i16 i32 bf16 i64 u64 c32 c64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training: f16 f32 i16 i32
    - Kirin X90, Kirin 9030: f16 f32 i16 i32 i8 u8"""
@overload
def muls(
    dst: _Tensor, src: Any, scalar: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True, *, config: Any = None,
) -> None: ...

def muls_cast(
    dst: _Tensor, src: Any, scalar: Any, count: SupportsIndex, is_set_mask: bool = True, *, config: Any = None,
) -> None:
    """Ascend C `MulsCast`: `src * scalar` as float16, with ties away from zero.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: f32→f16"""

def mutex_lock(id: Any, pipe: PipeID) -> None:
    """Ascend C `Mutex::Lock`: stall a pipe until another has unlocked this id. It does not order a pipe with itself.

    Supported (mutexes):
    - Ascend 950PR/950DT"""

def mutex_unlock(id: Any, pipe: PipeID) -> None:
    """Ascend C `Mutex::Unlock`: once the pipe has done its earlier work, let the next lock of this id through.

    Supported (mutexes):
    - Ascend 950PR/950DT"""

def nd_dma_dci() -> None:
    """Ascend C `NdDmaDci`: refresh NDDMA's cache, so that it sees what other cores have written.

    Supported (NDDMA):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 i64 u64 f64 e4m3 e5m2 e8m0 hif8 c32 c64 e2m1 e1m2 i4"""

def neg(dst: _Tensor, src: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `Neg`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: i8 i16 i32 i64 f16 f32"""

def notify_next_block(gm_workspace: Any, ub_workspace: Any) -> None:
    """Ascend C `NotifyNextBlock`: drain all pipes, and let the next core go on from its `wait_pre_block`.

    Supported (wait_pre_block, notify_next_block):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core"""

@overload
def ors(
    dst: _Tensor, src: Any, scalar: Any, count: SupportsIndex, is_set_mask: bool = True, *, config: Any = None,
) -> None:
    """Ascend C `Ors`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: i16 u16 i64 u64"""
@overload
def ors(
    dst: _Tensor, src: Any, scalar: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True, *, config: Any = None,
) -> None: ...

def pair_reduce_sum(
    dst: _Tensor, src: Any, repeat_time: SupportsIndex, mask: Any, dst_rep_stride: Any, src_blk_stride: Any,
    src_rep_stride: Any, is_set_mask: Any = True,
) -> None:
    """Ascend C `PairReduceSum`: the sum of each two neighbours. `dst_rep_stride` counts 128 bytes.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32
    - Atlas training: f16"""

def pipe_barrier(pipe: PipeID) -> None:
    """Ascend C `PipeBarrier`: a pipe finishes its earlier work before it starts more. PIPE_ALL waits for all pipes."""

def prelu(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `Prelu`: `src0` where it is not negative, else `src0 * src1`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: f16 f32"""

def proposal_concat(dst: _Tensor, src: Any, repeat_time: SupportsIndex, mode_number: Any) -> None:
    """Ascend C `ProposalConcat`: each repeat puts 16 elements into one field of 16 proposals.

    Supported:
    - Atlas inference AI Core: f16 f32
    - Atlas training: f16"""

def proposal_extract(dst: _Tensor, src: Any, repeat_time: SupportsIndex, mode_number: Any) -> None:
    """Ascend C `ProposalExtract`: each repeat takes one field out of 16 proposals.

    Supported:
    - Atlas inference AI Core: f16 f32
    - Atlas training: f16"""

def read_gm_by_pass_dcache(addr: Any) -> Any:
    """Ascend C `ReadGmByPassDCache`: the first element of a tensor, as GM has it. A loop may poll it.

    Supported (accesses past the data cache):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: i8 u8 i16 u16 i32 u32 i64 u64"""

@overload
def reciprocal(dst: _Tensor, src: Any, count: SupportsIndex, is_set_mask: bool = True, *, config: Any = None) -> None:
    """Ascend C `Reciprocal`. The chip's may be far coarser.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i64 u64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training, Kirin X90, Kirin 9030: f16 f32"""
@overload
def reciprocal(
    dst: _Tensor, src: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True, *, config: Any = None,
) -> None: ...

@overload
def reduce_max(dst: _Tensor, src: Any, shared_tmp_buffer: Any, count: SupportsIndex, cal_index: Any = False) -> None:
    """Ascend C `ReduceMax`: the value in `dst[0]`, and if asked its index in `dst[1]`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i16 u16 i32 u32 i64 u64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core: f16 f32
    - Atlas training: f16
    - Kirin X90, Kirin 9030: f16 f32 i16 u16 i32 u32"""
@overload
def reduce_max(
    dst: _Tensor, src: Any, shared_tmp_buffer: Any, mask: Any, repeat_time: SupportsIndex, src_rep_stride: Any,
    cal_index: Any = False,
) -> None: ...

@overload
def reduce_min(dst: _Tensor, src: Any, shared_tmp_buffer: Any, count: SupportsIndex, cal_index: Any = False) -> None:
    """Ascend C `ReduceMin`: the value in `dst[0]`, and if asked its index in `dst[1]`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i16 u16 i32 u32 i64 u64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core: f16 f32
    - Atlas training: f16
    - Kirin X90, Kirin 9030: f16 f32 i16 u16 i32 u32"""
@overload
def reduce_min(
    dst: _Tensor, src: Any, shared_tmp_buffer: Any, mask: Any, repeat_time: SupportsIndex, src_rep_stride: Any,
    cal_index: Any = False,
) -> None: ...

@overload
def reduce_sum(dst: _Tensor, src: Any, shared_tmp_buffer: Any, count: SupportsIndex, is_set_mask: Any = True) -> None:
    """Ascend C `ReduceSum`: the total goes to `dst[0]`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i32 u32 i64 u64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32
    - Atlas training: f16"""
@overload
def reduce_sum(
    dst: _Tensor, src: Any, shared_tmp_buffer: Any, mask: Any, repeat_time: SupportsIndex, src_rep_stride: Any,
) -> None: ...

def release_mutex_id(id: Any) -> None:
    """Ascend C `ReleaseMutexID`.

    Supported (mutexes):
    - Ascend 950PR/950DT"""

@overload
def relu(dst: _Tensor, src: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `Relu`. NaN stays.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i32 i64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training, Kirin X90, Kirin 9030: f16 f32
      i32"""
@overload
def relu(
    dst: _Tensor, src: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

def repeat_reduce_sum(
    dst: _Tensor, src: Any, repeat_time: SupportsIndex, mask: Any, dst_blk_stride: Any, src_blk_stride: Any,
    dst_rep_stride: Any, src_rep_stride: Any, is_set_mask: Any = True,
) -> None:
    """Ascend C `RepeatReduceSum`: `whole_reduce_sum` with other argument order. `dst_blk_stride` is unused.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32
    - Atlas training: f16"""

def reset_ctrl_spr(start_bit: Any, end_bit: Any) -> None:
    """Ascend C `ResetCtrlSpr`: bit 60 becomes 1 and any other 0, so floats saturate after it.

    Supported (the control register):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def reset_loop_mode_para(type: DataCopyMVType) -> None:
    """Ascend C `ResetLoopModePara`: each copy in this direction runs once again.

    Supported (loop mode):
    - Ascend 950PR/950DT"""

def reset_mask() -> None:
    """Ascend C `ResetMask`: turn every lane on. The mode stays."""

def rp_sort16(dst: _Tensor, src: Any, repeat_time: SupportsIndex) -> None:
    """Ascend C `RpSort16`: each repeat puts 16 proposals in descending order of their scores.

    Supported:
    - Atlas inference AI Core: f16 f32
    - Atlas training: f16"""

@overload
def rsqrt(dst: _Tensor, src: Any, count: SupportsIndex, is_set_mask: bool = True, *, config: Any = None) -> None:
    """Ascend C `Rsqrt`. The chip's may be far coarser.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training, Kirin X90,
      Kirin 9030: f16 f32"""
@overload
def rsqrt(
    dst: _Tensor, src: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True, *, config: Any = None,
) -> None: ...

@overload
def scatter(dst: _Tensor, src: Any, dst_offset: Any, dst_base: Any, count: SupportsIndex) -> None:
    """Ascend C `Scatter`: lane `k` goes to byte `dst_base + dst_offset[k]` of `dst`. No two may go to one place.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: i16 u16 f16 bf16 i32 u32 f32 i8 u8 i64 u64
    - Atlas 200I/500 A2: i8 u8 i16 u16 f16 i32 u32 f32
    - Atlas inference AI Core: u16 f16 u32 f32"""
@overload
def scatter(
    dst: _Tensor, src: Any, dst_offset: Any, dst_base: Any, mask: Any, repeat_times: SupportsIndex, src_rep_stride: Any,
) -> None: ...

@overload
def select(
    dst: _Tensor, sel_mask: Any, src0: Any, src1: Any, sel_mode: SelMode, count: SupportsIndex,
    is_set_mask: bool = True, *, config: Any = None,
) -> None:
    """Ascend C `Select`: a bit of 1 takes `src0`. The forms with no mask use the mask register, and take the scalar,
    the bits or their address from the compare register.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 bf16 i8 u8 i16 u16 i32 u32 i64 u64 c32 c64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training: f16 f32
    - Kirin X90, Kirin 9030: f16 f32 i8 u8 i16 u16 i32 u32

    Supported (select without a mask):
    - Ascend 950PR/950DT: f16 f32 bf16 i8 u8 i16 u16 i32 u32 i64 u64 c32 c64
    - Atlas A3, Atlas A2, Atlas inference AI Core, Atlas training: f16 f32
    - Kirin X90, Kirin 9030: f16 f32 i8 u8 i16 u16 i32 u32"""
@overload
def select(
    dst: _Tensor, sel_mask: Any, src0: Any, src1: Any, sel_mode: SelMode, mask: Any, repeat_times: SupportsIndex,
    repeat_params: BinaryRepeatParams, is_set_mask: bool = True, *, config: Any = None,
) -> None: ...
@overload
def select(
    dst: _Tensor, sel_mask: Any, src0: Any, repeat_times: SupportsIndex, repeat_params: BinaryRepeatParams,
) -> None: ...
@overload
def select(
    dst: _Tensor, src0: Any, src1: Any, repeat_times: SupportsIndex, repeat_params: BinaryRepeatParams,
    sel_mode: SelMode,
) -> None: ...

@overload
def set_aipp_functions(src0: _Tensor, input_format: AippInputFormat, config: AippParams) -> None:
    """Ascend C `SetAippFunctions`. It concerns only `load_image_to_local`, which is not emulated, and no copy."""
@overload
def set_aipp_functions(src0: _Tensor, src1: _Tensor, input_format: AippInputFormat, config: AippParams) -> None: ...

def set_atomic_add(dtype: DataType) -> None:
    """Ascend C `SetAtomicAdd`: from now on, each element that is copied into GM is added to the one there.

    Supported (atomic add):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: i8 i16 i32 f16 bf16 f32
    - Atlas 200I/500 A2: i16 i32 f16 f32
    - Atlas inference AI Core: i16 f16 f32
    - Atlas training: f32"""

def set_atomic_max(dtype: DataType) -> None:
    """Ascend C `SetAtomicMax`: from now on, each element that is copied into GM replaces the one there only if it is
    larger.

    Supported (atomic max and min):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: i8 i16 i32 f16 bf16 f32"""

def set_atomic_min(dtype: DataType) -> None:
    """Ascend C `SetAtomicMin`: from now on, each element that is copied into GM replaces the one there only if it is
    smaller.

    Supported (atomic max and min):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: i8 i16 i32 f16 bf16 f32"""

def set_atomic_none() -> None:
    """Ascend C `SetAtomicNone`, now called `DisableDmaAtomic`: copies into GM overwrite again.

    Supported (atomic add):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: i8 i16 i32 f16 bf16 f32
    - Atlas 200I/500 A2: i16 i32 f16 f32
    - Atlas inference AI Core: i16 f16 f32
    - Atlas training: f32"""

def set_atomic_type(dtype: DataType) -> None:
    """Ascend C `SetAtomicType`: turn the atomic mode on for a type, with the last operation chosen, or else add.

    Supported (atomic add):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: i8 i16 i32 f16 bf16 f32
    - Atlas 200I/500 A2: i16 i32 f16 f32
    - Atlas inference AI Core: i16 f16 f32
    - Atlas training: f32"""

def set_cmp_mask(src: Any) -> None:
    """Ascend C `SetCmpMask`: load the compare register with 128 bits.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Atlas training, Kirin X90, Kirin 9030: f16 f32"""

def set_ctrl_spr(start_bit: Any, end_bit: Any, value: Any) -> None:
    """Ascend C `SetCtrlSpr`: floats saturate while bit 48 is 0, integers while 53 is 1, and casts while 59 is 0.

    While bit 60 is 0, a cast of registers goes by its own trait, and one of tensors saturates.

    Supported (the control register):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

@overload
def set_deq_scale(scale: Any) -> None:
    """Ascend C `SetDeqScale`: a float16 scale for int32 sources, or one or sixteen triples for int16 ones.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030"""
@overload
def set_deq_scale(scale: Any, offset: Any, sign_mode: Any) -> None: ...
@overload
def set_deq_scale(vdeq: _Tensor, vdeq_info: VdeqInfo) -> None: ...

@overload
def set_fix_pipe_config(pre_data: _Tensor, is_unit_flag: Any = False) -> None:
    """Ascend C `SetFixPipeConfig`: where in FB `data_copy` out of L0C finds a word for each column. The hardware
    ignores `relu_pre`.

    Supported (the cube unit's registers):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""
@overload
def set_fix_pipe_config(relu_pre: Any, quant_pre: _Tensor, is_unit_flag: Any = False) -> None: ...

def set_fix_pipe_pre_quant_flag(config: Any) -> None:
    """Ascend C `SetFixpipePreQuantFlag`: the quantisation word of `data_copy` out of L0C.

    Supported (the cube unit's registers):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def set_fixpipe_nz2nd_flag(nd_num: Any, src_nd_stride: Any, dst_nd_stride: Any) -> None:
    """Ascend C `SetFixpipeNz2ndFlag`: the matrices that `data_copy` with `nz2nd_en` writes, as in `fixpipe`.

    Supported (the cube unit's registers):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def set_flag(event: HardEvent, event_id: Any = 0) -> None:
    """Ascend C `SetFlag`: once the event's first pipe has done its earlier work, let its second go on."""

def set_fmatrix(l1_h: Any, l1_w: Any, pad_list: Any, fmatrix_mode: Any) -> None:
    """Ascend C `SetFmatrix`: the feature map of the loads that do not bring their own.

    Supported (the cube unit's registers):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def set_hf32_mode(hf32_mode: Any) -> None:
    """Ascend C `SetHF32Mode`: while it is on, Mmad rounds float32 operands to a short fraction first.

    Supported (the cube unit's registers):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def set_hf32_trans_mode(trans_mode: Any) -> None:
    """Ascend C `SetHF32TransMode`: True rounds a tie toward zero, and False to even.

    Supported (the cube unit's registers):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def set_load_data_boundary(boundary: Any) -> None:
    """Ascend C `SetLoadDataBoundary`: from this address on, a feature map goes on at the start of L1. 0 is none.

    Supported:
    - Atlas A3, Atlas A2"""

def set_load_data_padding_value(pad_value: Any) -> None:
    """Ascend C `SetLoadDataPaddingValue`: what surrounds the feature map in those loads.

    Supported (the cube unit's registers):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def set_load_data_repeat(param: LoadDataRepeatParam) -> None:
    """Ascend C `SetLoadDataRepeat`: have each load of patches take several parts of their matrix, side by side.

    Supported (the cube unit's registers):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def set_load_data_repeat_with_stride(param: LoadDataRepeatParamWithStride) -> None:
    """Ascend C `SetLoadDataRepeatWithStride`: likewise, for `load_data_with_stride`, which needs it.

    Supported:
    - Ascend 950PR/950DT: i8 u8 e4m3 e5m2 hif8 f16 bf16 i32 u32 f32"""

def set_loop_mode_para(loop_params: LoopModeParams, type: DataCopyMVType) -> None:
    """Ascend C `SetLoopModePara`: from now on, two loops run around each copy in this direction.

    Supported (loop mode):
    - Ascend 950PR/950DT"""

def set_mask_count() -> None:
    """Ascend C `SetMaskCount`: from now on a mask is the total number of elements, and repeat counts are ignored."""

def set_mask_norm() -> None:
    """Ascend C `SetMaskNorm`: from now on a mask selects lanes of each repeat."""

def set_mm_layout_transform(mm_layout_mode: Any) -> None:
    """Ascend C `SetMMLayoutTransform`: whether Mmad works along m or n first, which changes no result.

    Supported (the cube unit's registers):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def set_next_task_start() -> None:
    """Ascend C `SetNextTaskStart`, which does nothing outside a SuperKernel."""

def set_pad_value(padding_value: Any, pos: TPosition | None = TPosition.MAX) -> None:
    """Ascend C `SetPadValue`: what `data_copy_pad` pads with while `is_pad` is False.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def set_saturation_flag(mode: SaturationMode, enable_sat: Any) -> None:
    """Ascend C `SetSaturationFlag`. `FLOAT` starts off, and `CAST` on.

    Supported (the saturation flags):
    - Atlas A3, Atlas A2"""

@overload
def set_vector_mask(length: Any, *, dtype: DataType, mode: MaskMode) -> None:
    """Ascend C `SetVectorMask`: load the register for calls with `is_set_mask=False`. The high word comes first."""
@overload
def set_vector_mask(mask_high: Any, mask_low: Any, *, dtype: DataType, mode: MaskMode) -> None: ...

@overload
def shift_left(dst: _Tensor, src: Any, scalar: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `ShiftLeft`. A signed type keeps its sign bit.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: i16 u16 i32 u32 i8 u8 i64 u64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2: i16 u16 i32 u32
    - Kirin X90, Kirin 9030: i16 u16 i32 u32 i8 u8"""
@overload
def shift_left(
    dst: _Tensor, src: Any, scalar: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

@overload
def shift_right(
    dst: _Tensor, src: Any, scalar: Any, count: SupportsIndex, is_set_mask: bool = True, *, round_en: Any = False,
) -> None:
    """Ascend C `ShiftRight`. With `round_en`, the last bit that is shifted out is added.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: i16 u16 i32 u32 i8 u8 i64 u64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2: i16 u16 i32 u32
    - Kirin X90, Kirin 9030: i16 u16 i32 u32 i8 u8"""
@overload
def shift_right(
    dst: _Tensor, src: Any, scalar: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True, *, round_en: Any = False,
) -> None: ...

def sort(
    dst: _Tensor, concat: Any, index: Any, tmp: Any, repeat_time: SupportsIndex, is_full_sort: Any = False,
) -> None:
    """Ascend C `Sort`: make records of scores and indices in descending order, within each repeat or over all.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32
    - Kirin X90, Kirin 9030: f16"""

def sort32(dst: _Tensor, src0: Any, src1: Any, repeat_time: SupportsIndex) -> None:
    """Ascend C `Sort32`: each repeat makes records of 32 scores and their tags, in descending order.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2: f16 f32"""

@overload
def sqrt(dst: _Tensor, src: Any, count: SupportsIndex, is_set_mask: bool = True, *, config: Any = None) -> None:
    """Ascend C `Sqrt`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training, Kirin X90,
      Kirin 9030: f16 f32"""
@overload
def sqrt(
    dst: _Tensor, src: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True, *, config: Any = None,
) -> None: ...

@overload
def sub(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `Sub`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i16 i32 bf16 u16 u32 i8 u8 i64 u64 c32 c64
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training: f16 f32 i16 i32
    - Kirin X90, Kirin 9030: f16 f32 i16 i32 u16 u32 i8 u8"""
@overload
def sub(
    dst: _Tensor, src0: Any, src1: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: BinaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

@overload
def sub_relu(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `SubRelu`: `relu(src0 - src1)`.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i16 i64 u64
    - Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32 i16
    - Atlas 200I/500 A2: f16 f32"""
@overload
def sub_relu(
    dst: _Tensor, src0: Any, src1: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: BinaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

@overload
def sub_relu_cast(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex, is_set_mask: bool = True) -> None:
    """Ascend C `SubReluCast`: `relu(src0 - src1)` in the type of dst. NaN gives 0.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f32→f16 f16→i8 i16→i8 i64→f32 i64→i32
    - Atlas A3, Atlas A2, Atlas inference AI Core: f32→f16 f16→i8 i16→i8
    - Atlas 200I/500 A2: f32→f16 f16→i8"""
@overload
def sub_relu_cast(
    dst: _Tensor, src0: Any, src1: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: BinaryRepeatParams,
    is_set_mask: bool = True,
) -> None: ...

@overload
def subs(
    dst: _Tensor, src: Any, scalar: Any, count: SupportsIndex, is_set_mask: bool = True, *, config: Any = None,
) -> None:
    """Ascend C `Subs`: the first source less the second. Either may be the scalar.

    - `count`: elements.
    - `mask`: how many lanes of each 256-byte repeat are on, or `[low, high]` as two 64-bit words.
    - `repeat_times`: 0 to 255.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i16 i32 bf16 i64 u64 c32 c64"""
@overload
def subs(
    dst: _Tensor, src: Any, scalar: Any, mask: Any, repeat_times: SupportsIndex, repeat_params: UnaryRepeatParams,
    is_set_mask: bool = True, *, config: Any = None,
) -> None: ...

@overload
def sync_all(is_aiv_only: bool = True) -> None:
    """Ascend C `SyncAll`: wait until every core of this kind has arrived, or of both kinds with `is_aiv_only=False`.
    The form with workspaces joins vector cores, and counts in `gm_workspace`."""
@overload
def sync_all(gm_workspace: _Tensor, ub_workspace: _Tensor, used_cores: Any = 0, is_aiv_only: bool = True) -> None: ...

@overload
def trans_data_to_5hd(dst_list: Any, src_list: Any, params: TransDataTo5HDParams, *, dtype: Any = None) -> None:
    """Ascend C `TransDataTo5HD`: each repeat transposes sixteen blocks. They are given as tensors, as addresses, or as
    a uint64 tensor of addresses. `dtype` is the type of the data at such addresses.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Kirin X90, Kirin 9030: i8 u8 i16 u16 f16 i32 u32
      f32
    - Atlas training: i8 u8 i16 u16 f16"""
@overload
def trans_data_to_5hd(dst: _Tensor, src: _Tensor, params: TransDataTo5HDParams, *, dtype: Any = None) -> None: ...

@overload
def transpose(dst: _Tensor, src: Any) -> None:
    """Ascend C `Transpose`: one 16 by 16 matrix, in place if need be, or between NCHW and NHWC.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Atlas training, Kirin X90,
      Kirin 9030: i16 u16 f16

    Supported (transpose with TRANSPOSE_ND2ND_B16):
    - Ascend 950PR/950DT: u16 i16 f16
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Kirin X90, Kirin 9030: u16

    Supported (transpose between NCHW and NHWC):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 e4m3 e5m2 e8m0 hif8 e2m1 e1m2 i4 c32
    - Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: i8 u8 i16 u16 f16 i32 u32 f32"""
@overload
def transpose(dst: _Tensor, src: Any, shared_tmp_buffer: Any, params: TransposeParamsExt) -> None: ...

def truncate(dst: _Tensor, src: Any, count: SupportsIndex, round_mode: RoundMode) -> None:
    """Ascend C `Truncate`: round each element to a whole number of its own type.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: f16 bf16 f32"""

uint16: DataType
uint32: DataType
uint64: DataType
uint8: DataType

def wait_flag(event: HardEvent, event_id: Any = 0) -> None:
    """Ascend C `WaitFlag`. Only the scalar unit stalls the program, so for other pipes the set may still follow."""

def wait_pre_block(gm_workspace: Any, ub_workspace: Any) -> Any:
    """Ascend C `WaitPreBlock`: wait for `notify_next_block` of the core before, or in later rounds of the last core.

    Supported (wait_pre_block, notify_next_block):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core"""

def wait_pre_task_end() -> None:
    """Ascend C `WaitPreTaskEnd`, which does nothing outside a SuperKernel."""

def whole_reduce_max(
    dst: _Tensor, src: Any, mask: Any, repeat_time: SupportsIndex, dst_rep_stride: Any, src_blk_stride: Any,
    src_rep_stride: Any, order: ReduceOrder | None = ReduceOrder.ORDER_VALUE_INDEX, is_set_mask: Any = True,
) -> None:
    """Ascend C `WholeReduceMax`: a record for each repeat, by default its value and then the bits of its index.
    `dst_rep_stride` counts records.

    Supported:
    - Ascend 950PR/950DT, Kirin X90, Kirin 9030: f16 f32 i16 u16 i32 u32
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core: f16 f32
    - Atlas training: f16"""

def whole_reduce_min(
    dst: _Tensor, src: Any, mask: Any, repeat_time: SupportsIndex, dst_rep_stride: Any, src_blk_stride: Any,
    src_rep_stride: Any, order: ReduceOrder | None = ReduceOrder.ORDER_VALUE_INDEX, is_set_mask: Any = True,
) -> None:
    """Ascend C `WholeReduceMin`: a record for each repeat, by default its value and then the bits of its index.
    `dst_rep_stride` counts records.

    Supported:
    - Ascend 950PR/950DT, Kirin X90, Kirin 9030: f16 f32 i16 u16 i32 u32
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core: f16 f32
    - Atlas training: f16"""

def whole_reduce_sum(
    dst: _Tensor, src: Any, mask: Any, repeat_time: SupportsIndex, dst_rep_stride: Any, src_blk_stride: Any,
    src_rep_stride: Any, is_set_mask: Any = True,
) -> None:
    """Ascend C `WholeReduceSum`: the sum of each repeat. `dst_rep_stride` counts elements.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i32 u32 i16→i32 u16→u32
    - Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32
    - Atlas training: f16"""

def write_gm_by_pass_dcache(addr: Any, value: Any) -> None:
    """Ascend C `WriteGmByPassDCache`: write the first element of a tensor, and nothing else of its cache line.

    Supported (accesses past the data cache):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: i8 u8 i16 u16 i32 u32 i64 u64"""
