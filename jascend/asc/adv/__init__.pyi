# Generated from the instructions' descriptions by ./dev api. Do not edit.
# fmt: off
# Call forms that differ only in the types of operands which may be anything look alike to a type checker.
# mypy: disable-error-code="overload-cannot-match"
"""The high-level API: the vendor's library of functions, with the host's queries and tilings for them."""

from dataclasses import dataclass
from typing import Any, SupportsIndex, TypeAlias
from jascend.asc.adv._matmul.matmul import Matmul
from jascend.asc.adv._matmul.settings import (
    BatchMode, BatchOutMode, IterateMode, IterateOrder, MatmulType, ScheduleType,
)
from jascend.asc.adv._matmul.tiling import MatmulApiStaticTiling, TCubeTiling
from jascend.asc.adv._structs import (
    DeepNormTiling, LayerNormTiling, LogSoftMaxTiling, PadTiling, RmsNormTiling, SoftmaxTiling, UnPadTiling,
)
from jascend.frontend.python.tensors import GlobalTensor, LocalTensor
from jascend.isa.adv.params import CumSumAlgorithm, DeQuantMode, ReducePattern, SoftmaxMode, SortType
from jascend.target.dtypes import DataType

__all__ = [
    "AntiQuantShapeInfo", "CumSumAlgorithm", "CumSumConfig", "CumSumInfo", "DeQuantMode", "DeepNormTiling",
    "DequantParams", "DropOutShapeInfo", "LayerNormTiling", "LogSoftMaxTiling", "Matmul", "MatmulApiStaticTiling",
    "MatmulBatchParams", "MatmulConfig", "MatmulFuncParams", "MatmulQuantParams", "MatmulShapeParams", "MatmulType",
    "MeanParams", "PadParams", "PadTiling", "PhiloxRandomParams", "QuantConfig", "ReducePattern", "RmsNormTiling",
    "SelectWithBytesMaskShapeInfo", "SoftMaxShapeInfo", "SoftmaxConfig", "SoftmaxMode", "SoftmaxTiling", "SortConfig",
    "SortType", "SumParams", "TCubeTiling", "UnPadParams", "UnPadTiling", "acos", "acosh", "adjust_soft_max_res",
    "anti_quant", "arange", "asin", "asinh", "atan", "atanh", "axpy", "bitwise_and", "bitwise_not", "bitwise_or",
    "bitwise_xor", "broadcast", "ceil", "clamp", "clamp_max", "clamp_min", "concat", "cos", "cosh", "cum_sum",
    "deep_norm", "dequant", "digamma", "drop_out", "erf", "erfc", "exp", "extract", "faster_gelu", "faster_gelu_v2",
    "fill", "floor", "fma", "fmod", "frac", "geglu", "gelu", "get_acos_max_min_tmp_size",
    "get_acos_tmp_buffer_factor_size", "get_acosh_max_min_tmp_size", "get_acosh_tmp_buffer_factor_size",
    "get_anti_quant_max_min_tmp_size", "get_ascend_anti_quant_max_min_tmp_size", "get_ascend_dequant_max_min_tmp_size",
    "get_ascend_dequant_tmp_buffer_factor_size", "get_ascend_quant_max_min_tmp_size",
    "get_ascend_quant_tmp_buffer_factor_size", "get_asin_max_min_tmp_size", "get_asin_tmp_buffer_factor_size",
    "get_asinh_max_min_tmp_size", "get_asinh_tmp_buffer_factor_size", "get_atan_max_min_tmp_size",
    "get_atan_tmp_buffer_factor_size", "get_atanh_max_min_tmp_size", "get_atanh_tmp_buffer_factor_size",
    "get_axpy_max_min_tmp_size", "get_axpy_tmp_buffer_factor_size", "get_basic_config",
    "get_bitwise_and_max_min_tmp_size", "get_bitwise_and_tmp_buffer_factor_size", "get_bitwise_not_max_min_tmp_size",
    "get_bitwise_not_tmp_buffer_factor_size", "get_bitwise_or_max_min_tmp_size",
    "get_bitwise_or_tmp_buffer_factor_size", "get_bitwise_xor_max_min_tmp_size",
    "get_bitwise_xor_tmp_buffer_factor_size", "get_broad_cast_max_min_tmp_size", "get_ceil_max_min_tmp_size",
    "get_ceil_tmp_buffer_factor_size", "get_clamp_max_min_tmp_size", "get_clamp_tmp_buffer_factor_size",
    "get_concat_tmp_size", "get_cos_max_min_tmp_size", "get_cos_tmp_buffer_factor_size", "get_cosh_max_min_tmp_size",
    "get_cosh_tmp_buffer_factor_size", "get_cum_sum_max_min_tmp_size", "get_deep_norm_max_min_tmp_size",
    "get_deep_norm_tiling_info", "get_dequant_max_min_tmp_size", "get_dequant_tmp_buffer_factor_size",
    "get_digamma_max_min_tmp_size", "get_digamma_tmp_buffer_factor_size", "get_drop_out_max_min_tmp_size",
    "get_erf_max_min_tmp_size", "get_erf_tmp_buffer_factor_size", "get_erfc_max_min_tmp_size",
    "get_erfc_tmp_buffer_factor_size", "get_exp_max_min_tmp_size", "get_exp_tmp_buffer_factor_size",
    "get_floor_max_min_tmp_size", "get_floor_tmp_buffer_factor_size", "get_fma_max_min_tmp_size",
    "get_fma_tmp_buffer_factor_size", "get_fmod_max_min_tmp_size", "get_fmod_tmp_buffer_factor_size",
    "get_frac_max_min_tmp_size", "get_frac_tmp_buffer_factor_size", "get_ge_glu_max_min_tmp_size",
    "get_ge_glu_tmp_buffer_factor_size", "get_geglu_max_min_tmp_size", "get_geglu_tmp_buffer_factor_size",
    "get_gelu_max_min_tmp_size", "get_gelu_max_tmp_size", "get_gelu_min_tmp_size", "get_hypot_max_min_tmp_size",
    "get_hypot_tmp_buffer_factor_size", "get_ib_share_norm_config", "get_is_inf_max_min_tmp_size",
    "get_is_inf_tmp_buffer_factor_size", "get_is_nan_max_min_tmp_size", "get_is_nan_tmp_buffer_factor_size",
    "get_layer_norm_max_min_tmp_size", "get_layer_norm_nd_tiling_info", "get_layernorm_max_min_tmp_size",
    "get_layernorm_nd_tiling_info", "get_lgamma_max_min_tmp_size", "get_lgamma_tmp_buffer_factor_size",
    "get_log10_max_min_tmp_size", "get_log10_tmp_buffer_factor_size", "get_log2_max_min_tmp_size",
    "get_log2_tmp_buffer_factor_size", "get_log_max_min_tmp_size", "get_log_soft_max_max_tmp_size",
    "get_log_soft_max_min_tmp_size", "get_log_softmax_max_tmp_size", "get_log_softmax_min_tmp_size",
    "get_log_tmp_buffer_factor_size", "get_logical_and_max_min_tmp_size", "get_logical_and_tmp_buffer_factor_size",
    "get_logical_not_max_min_tmp_size", "get_logical_not_tmp_buffer_factor_size", "get_logical_or_max_min_tmp_size",
    "get_logical_or_tmp_buffer_factor_size", "get_logical_xor_max_min_tmp_size",
    "get_logical_xor_tmp_buffer_factor_size", "get_matmul_api_tiling", "get_mdl_config", "get_mean_max_min_tmp_size",
    "get_mm_config", "get_normal_config", "get_pad_max_min_tmp_size", "get_power_max_min_tmp_size",
    "get_power_tmp_buffer_factor_size", "get_quant_max_min_tmp_size", "get_quant_tmp_buffer_factor_size",
    "get_re_glu_max_min_tmp_size", "get_reduce_all_max_min_tmp_size", "get_reduce_any_max_min_tmp_size",
    "get_reduce_max_max_min_tmp_size", "get_reduce_mean_max_min_tmp_size", "get_reduce_min_max_min_tmp_size",
    "get_reduce_prod_max_min_tmp_size", "get_reduce_sum_max_min_tmp_size", "get_reglu_max_min_tmp_size",
    "get_rint_max_min_tmp_size", "get_rint_tmp_buffer_factor_size", "get_rms_norm_max_min_tmp_size",
    "get_rms_norm_tiling_info", "get_rmsnorm_max_min_tmp_size", "get_rmsnorm_tiling_info", "get_round_max_min_tmp_size",
    "get_round_tmp_buffer_factor_size", "get_select_max_min_tmp_size", "get_sigmoid_max_min_tmp_size",
    "get_sign_max_min_tmp_size", "get_sign_tmp_buffer_factor_size", "get_silu_tmp_size", "get_sin_max_min_tmp_size",
    "get_sin_tmp_buffer_factor_size", "get_sinh_max_min_tmp_size", "get_sinh_tmp_buffer_factor_size",
    "get_soft_max_flash_v2_max_tmp_size", "get_soft_max_flash_v2_min_tmp_size", "get_soft_max_grad_max_tmp_size",
    "get_soft_max_grad_min_tmp_size", "get_soft_max_max_tmp_size", "get_soft_max_min_tmp_size",
    "get_softmax_flash_v2_max_tmp_size", "get_softmax_flash_v2_min_tmp_size", "get_softmax_grad_max_tmp_size",
    "get_softmax_grad_min_tmp_size", "get_softmax_max_tmp_size", "get_softmax_min_tmp_size",
    "get_sort_max_min_tmp_size", "get_special_basic_config", "get_special_mdl_config", "get_sum_max_min_tmp_size",
    "get_swi_glu_max_min_tmp_size", "get_swi_glu_tmp_buffer_factor_size", "get_swiglu_max_min_tmp_size",
    "get_swiglu_tmp_buffer_factor_size", "get_swish_tmp_size", "get_tan_max_min_tmp_size",
    "get_tan_tmp_buffer_factor_size", "get_tanh_max_min_tmp_size", "get_tanh_tmp_buffer_factor_size",
    "get_trunc_max_min_tmp_size", "get_trunc_tmp_buffer_factor_size", "get_un_pad_max_min_tmp_size",
    "get_where_max_min_tmp_size", "get_where_tmp_buffer_factor_size", "get_xor_max_min_tmp_size",
    "get_xor_tmp_buffer_factor_size", "hypot", "is_finite", "is_inf", "is_nan", "layernorm", "lgamma", "log", "log10",
    "log2", "log_soft_max_tiling_func", "log_softmax", "log_softmax_tiling_func", "logical_and", "logical_not",
    "logical_or", "logical_xor", "mean", "pad", "pad_tiling_func", "philox_random", "power", "quant", "reduce_all",
    "reduce_any", "reduce_max", "reduce_mean", "reduce_min", "reduce_prod", "reduce_sum", "register_matmul", "reglu",
    "rint", "rmsnorm", "round", "select", "sigmoid", "sign", "silu", "simple_soft_max", "sin", "sinh",
    "soft_max_flash_v2_tiling_func", "soft_max_grad_tiling_func", "soft_max_tiling_func", "softmax", "softmax_flash_v2",
    "softmax_flash_v2_tiling_func", "softmax_grad", "softmax_grad_front", "softmax_grad_tiling_func",
    "softmax_tiling_func", "sum", "swiglu", "swish", "tan", "tanh", "trunc", "un_pad_tiling_func", "unpad", "where",
    "xor",
]

_Tensor: TypeAlias = LocalTensor | GlobalTensor

@dataclass
class AntiQuantShapeInfo:
    """Zero leaves an extent to the tensor's own shape."""
    offset_height: Any = 0
    offset_width: Any = 0
    scale_height: Any = 0
    scale_width: Any = 0

@dataclass
class CumSumConfig:
    is_last_axis: Any = True
    is_reuse_source: Any = False
    output_last_row: Any = False
    algorithm: CumSumAlgorithm = CumSumAlgorithm.CUMSUM_ALGORITHM_LINEBYLINE

@dataclass
class CumSumInfo:
    outter: Any = 0
    inner: Any = 0

@dataclass
class DequantParams:
    """`m` rows of `n` elements, of which the first `cal_count` are converted."""
    m: Any
    n: Any
    cal_count: Any

@dataclass
class DropOutShapeInfo:
    first_axis: Any = 0
    src_last_axis: Any = 0
    mask_last_axis: Any = 0

@dataclass
class MatmulBatchParams:
    is_b_batch: bool = False
    batch_mode: BatchMode = BatchMode.BATCH_LESS_THAN_L1
    is_bias_batch: bool = False

@dataclass
class MatmulConfig:
    """The Matmul object's page says which fields change its results or its time, and which are ignored."""
    do_norm: bool = True
    do_basic_block: bool = False
    do_multi_data_load: bool = False
    basic_m: int = 0
    basic_n: int = 0
    basic_k: int = 0
    intrinsics_check: bool = False
    is_n_batch: bool = False
    en_vec_nd2nz: bool = False
    do_special_basic_block: bool = False
    do_mte2_preload: int = 0
    single_core_m: int = 0
    single_core_n: int = 0
    single_core_k: int = 0
    step_m: int = 0
    step_n: int = 0
    base_mn: int = 0
    single_core_mn: int = 0
    en_unit_flag: bool = True
    is_per_tensor: bool = False
    has_anti_quant_offset: bool = False
    do_ib_share_norm: bool = False
    do_special_mdl: bool = False
    enable_init: bool = True
    batch_mode: BatchMode = BatchMode.BATCH_LESS_THAN_L1
    enable_end: bool = True
    enable_get_tensor_c: bool = True
    enable_set_org_shape: bool = True
    enable_set_bias: bool = True
    enable_set_tail: bool = True
    enable_quant_vector: bool = True
    enable_set_define_data: bool = True
    iterate_mode: IterateMode = IterateMode.ITERATE_MODE_DEFAULT
    enable_reuse: bool = True
    enable_ub_reuse: bool = False
    enable_l1_cache_ub: bool = False
    intra_block_part_sum: bool = False
    iterate_order: IterateOrder = IterateOrder.UNDEF
    schedule_type: ScheduleType = ScheduleType.INNER_PRODUCT
    enable_double_cache: bool = False
    is_bias_batch: bool = True
    enable_static_pad_zeros: bool = False
    is_partial_output: bool = False
    enable_mix_dual_master: bool = False
    is_a2b2_shared: bool = False
    is_enable_channel_split: bool = False
    enable_kdim_reorder_load: bool = False
    is_co1_shared: bool = False
    shared_co1_buffer_size: int = 65536
    batch_out_mode: BatchOutMode = BatchOutMode.SINGLE_BATCH
    enable_relu: bool = False

@dataclass
class MatmulFuncParams:
    intrinsics_limit: bool = False
    en_vec_nd2_nz: bool = False
    enable_double_cache: bool = False
    enable_l1_cache: bool = False
    do_mte2_pre_load: int = 0
    iterate_order: IterateOrder = IterateOrder.ORDER_M
    schedule_type: ScheduleType = ScheduleType.INNER_PRODUCT
    enable_reuse: bool = True
    enable_ub_reuse: bool = False
    is_partial_output: bool = False
    is_a2_b2_shared: bool = False
    is_enable_channel_split: bool = False
    enable_kdim_reorder_load: bool = False

@dataclass
class MatmulQuantParams:
    is_per_tensor: bool = False
    has_anti_quant_offset: bool = False

@dataclass
class MatmulShapeParams:
    single_core_m: int = 0
    single_core_n: int = 0
    single_core_k: int = 0
    basic_m: int = 0
    basic_n: int = 0
    basic_k: int = 0

@dataclass
class MeanParams:
    """As `SumParams`."""
    outter: Any = 1
    inner: Any = 0
    n: Any = 0

@dataclass
class PadParams:
    left_pad: Any = 0
    right_pad: Any = 0
    pad_value: Any = 0

@dataclass
class PhiloxRandomParams:
    """`row` rows of `column` numbers, which start `stride` apart in the sequence."""
    stride: Any = 0
    row: Any = 0
    column: Any = 0

@dataclass
class QuantConfig:
    """Compile-time figures that replace the arguments of `quant`. Zero leaves one to them."""
    calc_count: Any = 0
    offset_count: Any = 0
    scale_count: Any = 0
    work_local_size: Any = 0

@dataclass
class SelectWithBytesMaskShapeInfo:
    first_axis: Any = 0
    src_last_axis: Any = 0
    mask_last_axis: Any = 0

@dataclass
class SoftMaxShapeInfo:
    """The rows and columns of a softmax, and how many of them are not padding."""
    src_m: Any = 0
    src_k: Any = 0
    ori_src_m: Any = 0
    ori_src_k: Any = 0

@dataclass
class SoftmaxConfig:
    """Only `mode` changes a result. The other fields let the chip's library skip work."""
    is_check_tiling: Any = True
    ori_src_m: Any = 0
    ori_src_k: Any = 0
    mode: SoftmaxMode = SoftmaxMode.SOFTMAX_NORMAL

@dataclass
class SortConfig:
    """For `get_sort_max_min_tmp_size`."""
    type: SortType = SortType.RADIX_SORT
    is_descend: Any = False
    has_src_index: Any = False
    has_dst_index: Any = False

@dataclass
class SumParams:
    """`outter` rows of `inner` elements, of which the first `n` count."""
    outter: Any = 1
    inner: Any = 0
    n: Any = 0

@dataclass
class UnPadParams:
    left_pad: Any = 0
    right_pad: Any = 0

def acos(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Acos`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def acosh(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Acosh`, from 1 to 65504.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32"""

def adjust_soft_max_res(
    soft_max_res: Any, max: Any, from_bits: Any, to: Any, shape_info: SoftMaxShapeInfo, data_format_nz: Any = False,
    step_size_mode: Any = 0,
) -> None:
    """Ascend C `AdjustSoftMaxRes`: fill with `to` each row whose maximum has these bits. Returns whether any has.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16
      f32"""

def anti_quant(
    dst: _Tensor, src: Any, offset: Any, scale: Any, k: Any, shape_info: AntiQuantShapeInfo | None = None,
    temp_buffer: Any = None, is_transpose: Any = False,
) -> None:
    """Ascend C `AscendAntiQuant`: `(src + offset) * scale` for all of src, which is [k, n], or transposed [n, k].

    The factors are numbers, or tensors with one for each n and each group along k. `offset` may be None.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: i8→f16 i8→bf16
    - Atlas inference AI Core, Kirin X90, Kirin 9030: i8→f16"""

def arange(dst: _Tensor, first_value: Any, diff_value: Any, count: SupportsIndex) -> None:
    """Ascend C `Arange`: `first_value + i * diff_value`. Past one block, all but the 950 fill their last block.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i16 i32 i64
    - Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32 i16 i32"""

def asin(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Asin`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def asinh(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Asinh`, for magnitudes up to 65504.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32"""

def atan(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Atan`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def atanh(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Atanh`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32"""

def axpy(
    dst: _Tensor, src: Any, scalar: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False,
) -> None:
    """Ascend C `Axpy` of the high-level API: `src * scalar + dst`, with a float16 product kept in float32.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32 f16→f32"""

def bitwise_and(
    dst: _Tensor, src0: Any, src1: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False,
) -> None:
    """Ascend C `BitwiseAnd`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64"""

def bitwise_not(
    dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False,
) -> None:
    """Ascend C `BitwiseNot`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64"""

def bitwise_or(
    dst: _Tensor, src0: Any, src1: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False,
) -> None:
    """Ascend C `BitwiseOr`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64"""

def bitwise_xor(
    dst: _Tensor, src0: Any, src1: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False,
) -> None:
    """Ascend C `BitwiseXor`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64"""

def broadcast(
    dst: _Tensor, src: Any, dst_shape: Any, src_shape: Any, temp_buffer: Any = None, is_reuse_source: Any = False, *,
    axis: Any = None,
) -> None:
    """Ascend C `Broadcast`: stretch the axes of `src_shape` that are 1. All but the 950 take at most two axes.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 bf16 i32 u32 f32 i64 u64
    - Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: i8 u8 i16 u16 f16 bf16 i32 u32 f32"""

def ceil(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Ceil`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32"""

def clamp(
    dst: _Tensor, src: Any, src_min: Any, src_max: Any, count: Any = None, temp_buffer: Any = None,
    is_reuse_source: Any = False,
) -> None:
    """Ascend C `Clamp`, between two tensors or numbers. NaN stays, and where the bounds cross, `src_max` wins.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64 f16 bf16 f32"""

def clamp_max(
    dst: _Tensor, src: Any, scalar: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False,
) -> None:
    """Ascend C `ClampMax`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32"""

def clamp_min(
    dst: _Tensor, src: Any, scalar: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False,
) -> None:
    """Ascend C `ClampMin`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32"""

def concat(dst: _Tensor, src: Any, tmp: Any, repeat_time: Any) -> None:
    """Ascend C `Concat`. Scores need no preparing on these products, so nothing moves: dst becomes a view of src.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: f16 f32"""

def cos(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Cos`, for magnitudes up to 65504.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def cosh(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Cosh`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def cum_sum(
    dst: _Tensor, last_row: Any, src: Any, info: CumSumInfo, temp_buffer: Any = None, config: Any = None,
) -> None:
    """Ascend C `CumSum`, in float32. Without a `config` it goes along each row, and copies the last into `last_row`.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32"""

def deep_norm(
    dst: _Tensor, mean: Any, variance: Any, src: Any, gx: Any, beta: Any, gamma: Any, alpha: Any, epsilon: Any,
    tiling: Any, temp_buffer: Any = None, is_reuse_source: Any = False, basic_block: Any = False,
) -> None:
    """Ascend C `DeepNorm`: `layernorm` of `alpha * src + gx`. Note that beta comes before gamma.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32"""

def dequant(
    dst: _Tensor, src: Any, deq_scale: Any, params: Any, temp_buffer: Any = None,
    mode: Any = DeQuantMode.DEQUANT_WITH_SINGLE_ROW,
) -> None:
    """Ascend C `AscendDequant`: int32 rows times a number, or a tensor with a scale for each column.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: i32→f16 i32→bf16 i32→f32
    - Atlas inference AI Core, Kirin X90, Kirin 9030: i32→f16 i32→f32

    Supported (dequant (deq_scale to dst)):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: u64→f16 f32→f32 f32→bf16 bf16→f32 bf16→bf16
    - Atlas inference AI Core, Kirin X90, Kirin 9030: u64→f16 f32→f32"""

def digamma(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Digamma`: the derivative of `lgamma`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32"""

def drop_out(
    dst: _Tensor, src: Any, mask: Any, keep_prob: Any, info: DropOutShapeInfo, temp_buffer: Any = None,
    is_init_bit_mode: Any = False, drop_out_mode: Any = 0,
) -> None:
    """Ascend C `DropOut`: `src * mask / keep_prob`. A mask with shorter rows than src has a bit for each element.

    Supported:
    - Ascend 950PR/950DT: f16 f32 bf16
    - Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def erf(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Erf`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def erfc(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Erfc`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def exp(
    dst: _Tensor, src: Any, count: Any, taylor_expand_level: Any, temp_buffer: Any = None, is_reuse_source: Any = False,
) -> None:
    """Ascend C `Exp`. Above level 0 it is `exp(floor(x))` times the series of the rest, up to that power.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: f16 f32"""

def extract(dst_value: Any, dst_index: Any, src: Any, repeat_time: SupportsIndex) -> None:
    """Ascend C `Extract`: splits sorted records into scores and indices, 32 in each repeat.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: f16 f32"""

def faster_gelu(
    dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, high_precision: Any = False,
    high_performance: Any = False,
) -> None:
    """Ascend C `FasterGelu`: `src * sigmoid(1.702 * src)`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def faster_gelu_v2(
    dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, high_precision: Any = False,
    high_performance: Any = False,
) -> None:
    """Ascend C `FasterGeluV2`: GELU with a clipped parabola for erf. In float16 steps, 0 gives NaN.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32"""

def fill(dst: _Tensor, size: Any, value: Any) -> None:
    """Ascend C `Fill` of a tensor in GM. It copies from the free UB, which a later buffer must wait for on MTE3.

    Supported:
    - Ascend 950PR/950DT: i16 u16 f16 i32 u32 f32 i8 u8 bf16 i64 u64
    - Atlas A3, Atlas A2, Atlas inference AI Core: i16 u16 f16 i32 u32 f32"""

def floor(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Floor`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16
      f32"""

def fma(
    dst: _Tensor, src0: Any, src1: Any, src2: Any, count: Any = None, temp_buffer: Any = None,
    is_reuse_source: Any = False,
) -> None:
    """Ascend C `Fma`: `src0 * src1 + src2`, rounded once.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: f16 f32"""

def fmod(
    dst: _Tensor, src0: Any, src1: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False,
    algo: Any = 0,
) -> None:
    """Ascend C `Fmod`: `src0 - trunc(src0 / src1) * src1`, each step rounded to float32. With `algo=1` it is exact.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32"""

def frac(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Frac`: `src - trunc(src)`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32"""

def geglu(
    dst: _Tensor, src0: Any, src1: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False,
) -> None:
    """Ascend C `GeGLU`: `src0 * gelu(src1)`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def gelu(
    dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, high_precision: Any = False,
    high_performance: Any = False,
) -> None:
    """Ascend C `Gelu`, in its tanh form.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def get_acos_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_acos_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_acosh_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_acosh_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_anti_quant_max_min_tmp_size(
    shape: Any, scale_shape: Any, is_transpose: bool, input_dtype: DataType, output_dtype: DataType,
) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for `anti_quant`."""

def get_ascend_anti_quant_max_min_tmp_size(
    shape: Any, scale_shape: Any, is_transpose: bool, input_dtype: DataType, output_dtype: DataType,
) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for `anti_quant`."""

def get_ascend_dequant_max_min_tmp_size(shape: Any, type_size: int = 4) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for `dequant` on [m, n] or [n]."""

def get_ascend_dequant_tmp_buffer_factor_size(shape: Any) -> tuple[Any, Any]:
    """`(max_live_node_count, extra_buf)` for `dequant`. As the vendor gives it, `extra_buf` counts float32 elements."""

def get_ascend_quant_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_ascend_quant_tmp_buffer_factor_size() -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)` for `quant`."""

def get_asin_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_asin_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_asinh_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_asinh_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_atan_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_atan_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_atanh_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_atanh_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_axpy_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_axpy_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_basic_config(
    basic_m: int, basic_n: int, basic_k: int, intrinsics_limit: bool = False, batch_loop: bool = False,
    bmm_mode: BatchMode = BatchMode.BATCH_LESS_THAN_L1,
) -> MatmulConfig:
    """For shapes with no tails. It runs as Norm."""

def get_bitwise_and_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_bitwise_and_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_bitwise_not_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_bitwise_not_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_bitwise_or_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_bitwise_or_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_bitwise_xor_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_bitwise_xor_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_broad_cast_max_min_tmp_size(
    src_shape: Any, dst_shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for `broadcast`."""

def get_ceil_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_ceil_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_clamp_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_clamp_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_concat_tmp_size(elem_count: Any, type_size: int, *, chip: Any = None) -> Any:
    """The bytes of `tmp` for `concat`: none, but on products that sort region proposals of 8 elements."""

def get_cos_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_cos_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_cosh_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_cosh_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_cum_sum_max_min_tmp_size(
    shape: Any, type_size: int, is_last_axis: bool, is_reuse_source: bool = False,
) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for `cum_sum`."""

def get_deep_norm_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool, is_basic_block: bool,
) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for `deep_norm` on [B, S, H]."""

def get_deep_norm_tiling_info(
    shape: Any, origin_shape: Any, stack_buffer_size: Any, type_size: int, is_reuse_source: bool, is_basic_block: bool,
) -> DeepNormTiling:
    """The tiling of `deep_norm` on [B, S, H]. `origin_shape` has the H without padding."""

def get_dequant_max_min_tmp_size(shape: Any, type_size: int = 4) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for `dequant` on [m, n] or [n]."""

def get_dequant_tmp_buffer_factor_size(shape: Any) -> tuple[Any, Any]:
    """`(max_live_node_count, extra_buf)` for `dequant`. As the vendor gives it, `extra_buf` counts float32 elements."""

def get_digamma_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_digamma_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_drop_out_max_min_tmp_size(shape: Any, type_size: int, is_reuse_source: bool = False) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for `drop_out`."""

def get_erf_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_erf_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_erfc_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_erfc_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_exp_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_exp_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_floor_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_floor_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_fma_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_fma_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_fmod_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_fmod_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_frac_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_frac_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_ge_glu_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_ge_glu_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_geglu_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_geglu_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_gelu_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_gelu_max_tmp_size(shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None) -> Any:
    """The most bytes of temporary buffer that a call uses."""

def get_gelu_min_tmp_size(shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None) -> Any:
    """The fewest bytes of temporary buffer that a call needs."""

def get_hypot_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_hypot_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_ib_share_norm_config(
    intrinsics_limit: bool = False, batch_loop: bool = False, is_vec_nd2_nz: bool = False,
    bmm_mode: BatchMode = BatchMode.BATCH_LESS_THAN_L1, is_double_cache: bool = False, en_unit_flag: bool = True,
) -> MatmulConfig:
    """It runs as Norm."""

def get_is_inf_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_is_inf_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_is_nan_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_is_nan_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_layer_norm_max_min_tmp_size(shape: Any, type_size: int, is_reuse_source: bool = False) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for `layernorm` on [B, S, H]. A fourth extent is ignored."""

def get_layer_norm_nd_tiling_info(
    shape: Any, stack_buffer_size: Any, type_size: int, is_reuse_source: bool = False,
) -> LayerNormTiling:
    """The tiling of `layernorm` on [B, S, H]. A fourth extent is the H without padding."""

def get_layernorm_max_min_tmp_size(shape: Any, type_size: int, is_reuse_source: bool = False) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for `layernorm` on [B, S, H]. A fourth extent is ignored."""

def get_layernorm_nd_tiling_info(
    shape: Any, stack_buffer_size: Any, type_size: int, is_reuse_source: bool = False,
) -> LayerNormTiling:
    """The tiling of `layernorm` on [B, S, H]. A fourth extent is the H without padding."""

def get_lgamma_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_lgamma_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_log10_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_log10_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_log2_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_log2_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_log_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_log_soft_max_max_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> Any:
    """The most bytes of temporary buffer that a call uses."""

def get_log_soft_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> Any:
    """The fewest bytes of temporary buffer that a call needs."""

def get_log_softmax_max_tmp_size(shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None) -> Any:
    """The most bytes of temporary buffer that a call uses."""

def get_log_softmax_min_tmp_size(shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None) -> Any:
    """The fewest bytes of temporary buffer that a call needs."""

def get_log_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_logical_and_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_logical_and_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_logical_not_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_logical_not_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_logical_or_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_logical_or_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_logical_xor_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_logical_xor_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_matmul_api_tiling(
    mm_cfg: MatmulConfig, a_type: MatmulType, b_type: MatmulType, c_type: MatmulType, bias_type: MatmulType,
    l1_size: int | None = None,
) -> Any:
    """A static tiling for the shapes in a configuration. Each operand gets two panels, in up to half of L1."""

def get_mdl_config(
    intrinsics_limit: bool = False, batch_loop: bool = False, do_mte2_preload: int = 0, is_vec_nd2_nz: bool = False,
    is_per_tensor: bool = False, has_anti_quant_offset: bool = False, en_unit_flag: bool = False,
    is_msg_reuse: bool = True, enable_ub_reuse: bool = True, enable_l1_cache_ub: bool = False,
    enable_mix_dual_master: bool = False, enable_kdim_reorder_load: bool = False,
) -> MatmulConfig:
    """The MDL template, which brings `step_k_a` and `step_k_b` base blocks at a time."""

def get_mean_max_min_tmp_size(
    n: Any, src_type_size: int, acc_type_size: int, is_reuse_source: bool = False,
) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for `mean` of rows of `n` elements."""

def get_mm_config(*args: Any, **kwargs: Any) -> MatmulConfig:
    """Takes a `MatmulConfigMode` and any of the four structs of parameters, in any order."""

def get_normal_config(
    intrinsics_limit: bool = False, batch_loop: bool = False, is_vec_nd2_nz: bool = False,
    bmm_mode: BatchMode = BatchMode.BATCH_LESS_THAN_L1, is_msg_reuse: bool = True,
    iterate_order: IterateOrder = IterateOrder.ORDER_M, schedule_type: ScheduleType = ScheduleType.INNER_PRODUCT,
    en_unit_flag: bool = True,
) -> MatmulConfig:
    """The Norm template, which brings one base block at a time to L1."""

def get_pad_max_min_tmp_size(shape: Any, type_size: int) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for `pad`."""

def get_power_max_min_tmp_size(
    shape0: Any, shape1: Any, type_is_int: bool, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for `power`. The shape `[1]` stands for a number."""

def get_power_tmp_buffer_factor_size(
    base_is_tensor: bool, exp_is_tensor: bool, type_is_int: bool, type_size: int, *, chip: Any = None,
) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)` for `power`."""

def get_quant_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_quant_tmp_buffer_factor_size() -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)` for `quant`."""

def get_re_glu_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_reduce_all_max_min_tmp_size(
    shape: Any, dtype: DataType, pattern: ReducePattern, is_src_inner_pad: bool, is_reuse_source: bool,
) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for this reduction of a matrix."""

def get_reduce_any_max_min_tmp_size(
    shape: Any, dtype: DataType, pattern: ReducePattern, is_src_inner_pad: bool, is_reuse_source: bool,
) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for this reduction of a matrix."""

def get_reduce_max_max_min_tmp_size(
    shape: Any, dtype: DataType, pattern: ReducePattern, is_src_inner_pad: bool, is_reuse_source: bool,
) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for this reduction of a matrix."""

def get_reduce_mean_max_min_tmp_size(
    shape: Any, dtype: DataType, pattern: ReducePattern, is_src_inner_pad: bool, is_reuse_source: bool,
) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for this reduction of a matrix."""

def get_reduce_min_max_min_tmp_size(
    shape: Any, dtype: DataType, pattern: ReducePattern, is_src_inner_pad: bool, is_reuse_source: bool,
) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for this reduction of a matrix."""

def get_reduce_prod_max_min_tmp_size(
    shape: Any, dtype: DataType, pattern: ReducePattern, is_src_inner_pad: bool, is_reuse_source: bool,
) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for this reduction of a matrix."""

def get_reduce_sum_max_min_tmp_size(
    shape: Any, dtype: DataType, pattern: ReducePattern, is_src_inner_pad: bool, is_reuse_source: bool,
) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for this reduction of a matrix."""

def get_reglu_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_rint_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_rint_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_rms_norm_max_min_tmp_size(shape: Any, type_size: int, is_basic_block: bool = False) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for `rmsnorm` on [B, S, H], with basic blocks or without."""

def get_rms_norm_tiling_info(
    shape: Any, origin_shape: Any, stack_buffer_byte_size: Any, type_size: int, is_basic_block: bool = False,
) -> RmsNormTiling:
    """The tiling of `rmsnorm` on [B, S, H]. `origin_shape` has the H without padding."""

def get_rmsnorm_max_min_tmp_size(shape: Any, type_size: int, is_basic_block: bool = False) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for `rmsnorm` on [B, S, H], with basic blocks or without."""

def get_rmsnorm_tiling_info(
    shape: Any, origin_shape: Any, stack_buffer_byte_size: Any, type_size: int, is_basic_block: bool = False,
) -> RmsNormTiling:
    """The tiling of `rmsnorm` on [B, S, H]. `origin_shape` has the H without padding."""

def get_round_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_round_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_select_max_min_tmp_size(
    src0_shape: Any, src1_shape: Any, src_type_size: int, mask_shape: Any, mask_type_size: int, is_reuse_mask: bool,
) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for `select`. The shape `[1]` stands for the number."""

def get_sigmoid_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_sign_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_sign_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_silu_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_sin_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_sin_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_sinh_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_sinh_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_soft_max_flash_v2_max_tmp_size(
    shape: Any, data_type_size1: int, data_type_size2: int, is_update: bool, is_basic_block: bool = False,
    is_flash_output_brc: bool = False, *, chip: Any = None,
) -> Any:
    """Bytes of temporary buffer for `softmax_flash_v2`. The sizes are those of src and of the sums."""

def get_soft_max_flash_v2_min_tmp_size(
    shape: Any, data_type_size1: int, data_type_size2: int, is_update: bool, is_basic_block: bool = False,
    is_flash_output_brc: bool = False, *, chip: Any = None,
) -> Any:
    """Bytes of temporary buffer for `softmax_flash_v2`. The sizes are those of src and of the sums."""

def get_soft_max_grad_max_tmp_size(
    shape: Any, type_size: int, is_front: bool, is_reuse_source: bool = False, *, chip: Any = None,
) -> Any:
    """Bytes of temporary buffer for `softmax_grad`."""

def get_soft_max_grad_min_tmp_size(
    shape: Any, type_size: int, is_front: bool, is_reuse_source: bool = False, *, chip: Any = None,
) -> Any:
    """Bytes of temporary buffer for `softmax_grad`."""

def get_soft_max_max_tmp_size(shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None) -> Any:
    """The most bytes of temporary buffer that a call uses."""

def get_soft_max_min_tmp_size(shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None) -> Any:
    """The fewest bytes of temporary buffer that a call needs."""

def get_softmax_flash_v2_max_tmp_size(
    shape: Any, data_type_size1: int, data_type_size2: int, is_update: bool, is_basic_block: bool = False,
    is_flash_output_brc: bool = False, *, chip: Any = None,
) -> Any:
    """Bytes of temporary buffer for `softmax_flash_v2`. The sizes are those of src and of the sums."""

def get_softmax_flash_v2_min_tmp_size(
    shape: Any, data_type_size1: int, data_type_size2: int, is_update: bool, is_basic_block: bool = False,
    is_flash_output_brc: bool = False, *, chip: Any = None,
) -> Any:
    """Bytes of temporary buffer for `softmax_flash_v2`. The sizes are those of src and of the sums."""

def get_softmax_grad_max_tmp_size(
    shape: Any, type_size: int, is_front: bool, is_reuse_source: bool = False, *, chip: Any = None,
) -> Any:
    """Bytes of temporary buffer for `softmax_grad`."""

def get_softmax_grad_min_tmp_size(
    shape: Any, type_size: int, is_front: bool, is_reuse_source: bool = False, *, chip: Any = None,
) -> Any:
    """Bytes of temporary buffer for `softmax_grad`."""

def get_softmax_max_tmp_size(shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None) -> Any:
    """The most bytes of temporary buffer that a call uses."""

def get_softmax_min_tmp_size(shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None) -> Any:
    """The fewest bytes of temporary buffer that a call needs."""

def get_sort_max_min_tmp_size(
    shape: Any, value_type: DataType, index_type: DataType, is_reuse_source: bool, config: SortConfig,
) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for the 950's sort with a config."""

def get_special_basic_config(
    basic_m: int, basic_n: int, basic_k: int, single_core_m: int, single_core_n: int, single_core_k: int, step_m: int,
    step_n: int, intrinsics_limit: bool = False, batch_loop: bool = False,
    bmm_mode: BatchMode = BatchMode.BATCH_LESS_THAN_L1,
) -> MatmulConfig:
    """As `get_basic_config`."""

def get_special_mdl_config(
    intrinsics_limit: bool = False, batch_loop: bool = False, do_mte2_pre_load: int = 0, is_vec_nd2_nz: bool = False,
    is_per_tensor: bool = False, has_anti_quant_offset: bool = False,
) -> MatmulConfig:
    """It runs as MDL."""

def get_sum_max_min_tmp_size(n: Any, type_size: int, is_reuse_source: bool = False) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for `sum` of rows of `n` elements."""

def get_swi_glu_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_swi_glu_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_swiglu_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_swiglu_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_swish_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_tan_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_tan_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_tanh_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_tanh_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_trunc_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_trunc_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_un_pad_max_min_tmp_size(shape: Any, type_size: int, *, chip: Any = None) -> tuple[Any, Any]:
    """The most and the fewest bytes of temporary buffer for `unpad`."""

def get_where_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_where_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def get_xor_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_xor_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

def hypot(
    dst: _Tensor, src0: Any, src1: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False,
) -> None:
    """Ascend C `Hypot`. An infinity wins over a NaN.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: f16 bf16 f32"""

def is_finite(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `IsFinite`: 1 or 0, in the type of dst.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: f16 bf16 f32 f16→u8 bf16→u8 f32→u8"""

def is_inf(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `IsInf`: 1 or 0, in the type of dst.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: f16 f32 f16→u8 f32→u8"""

def is_nan(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `IsNan`: 1 or 0, in the type of dst.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: f16 f32 f16→u8 f32→u8"""

def layernorm(
    dst: _Tensor, mean: Any, variance: Any, src: Any, gamma: Any, beta: Any, epsilon: Any, tiling: Any,
    temp_buffer: Any = None, is_reuse_source: Any = False,
) -> None:
    """Ascend C `LayerNorm`: `(src - mean) / sqrt(variance + epsilon) * gamma + beta`, for each row.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32"""

def lgamma(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Lgamma`: the logarithm of the magnitude of the gamma function.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32"""

def log(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Log`: the natural logarithm.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def log10(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Log10`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def log2(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Log2`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def log_soft_max_tiling_func(shape: Any, type_size: int, local_work_space_size: Any) -> LogSoftMaxTiling:
    """The tiling of `log_softmax` for a temporary buffer of this many bytes."""

def log_softmax(
    dst: _Tensor, sum: Any, max: Any, src: Any, tiling: Any, temp_buffer: Any = None, reuse_source: Any = False,
    data_format_nz: Any = False, *, shape_info: Any = None,
) -> None:
    """Ascend C `LogSoftMax`: the logarithm of `softmax` to base 10, as the vendor defines it.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32"""

def log_softmax_tiling_func(shape: Any, type_size: int, local_work_space_size: Any) -> LogSoftMaxTiling:
    """The tiling of `log_softmax` for a temporary buffer of this many bytes."""

def logical_and(
    dst: _Tensor, src0: Any, src1: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False,
) -> None:
    """Ascend C `LogicalAnd`: 1 where neither source is zero.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: i8→u8 u8 i16→u8 u16→u8 i32→u8 u32→u8 i64→u8 u64→u8 f16→u8 bf16→u8 f32→u8"""

def logical_not(
    dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False,
) -> None:
    """Ascend C `LogicalNot`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: i8→u8 u8 i16→u8 u16→u8 i32→u8 u32→u8 i64→u8 u64→u8 f16→u8 bf16→u8 f32→u8"""

def logical_or(
    dst: _Tensor, src0: Any, src1: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False,
) -> None:
    """Ascend C `LogicalOr`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: i8→u8 u8 i16→u8 u16→u8 i32→u8 u32→u8 i64→u8 u64→u8 f16→u8 bf16→u8 f32→u8"""

def logical_xor(
    dst: _Tensor, src0: Any, src1: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False,
) -> None:
    """Ascend C `LogicalXor`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: i8→u8 u8 i16→u8 u16→u8 i32→u8 u32→u8 i64→u8 u64→u8 f16→u8 bf16→u8 f32→u8"""

def mean(dst: _Tensor, src: Any, params: MeanParams, temp_buffer: Any = None) -> None:
    """Ascend C `Mean` of the first `n` elements of each row.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32"""

def pad(dst: _Tensor, src: Any, params: PadParams, tiling: Any, temp_buffer: Any = None) -> None:
    """Ascend C `Pad`: widen each row to whole blocks. Rows that already are lose their last `right_pad`.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: i16 u16 f16 i32 u32 f32"""

def pad_tiling_func(shape: Any, ori_shape: Any, stack_buffer_size: Any, type_size: int) -> PadTiling:
    """The tiling of `pad`."""

def philox_random(dst: _Tensor, key: Any, counter: Any, params: Any, rounds: Any = 7) -> None:
    """Ascend C `PhiloxRandom`: Philox 4x32, as words or as floats from 0 to 1. `params` may be a count.

    Supported:
    - Ascend 950PR/950DT: u32 i32 f32"""

def power(
    dst: _Tensor, src0: Any, src1: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False,
) -> None:
    """Ascend C `Power`. Either source may be a number. Integers wrap, and a negative power of one truncates.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i32 bf16 i8 u8 i16 u16 u32
    - Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32 i32"""

def quant(
    dst: _Tensor, src: Any, scale: Any, offset: Any, count: Any = None, temp_buffer: Any = None,
    reuse_source: Any = False, config: Any = None, *, scale_count: Any = None,
) -> None:
    """Ascend C `AscendQuant`: `src * scale + offset` in 8 bits. Tensors give a scale and offset for each column.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: f16→i8 f32→i8 bf16→i8 f16→e4m3 f16→e5m2 f16→hif8 bf16→e4m3 bf16→e5m2 bf16→hif8 f32→e4m3
      f32→e5m2 f32→hif8
    - Atlas A3, Atlas A2, Atlas inference AI Core, Atlas training, Kirin X90, Kirin 9030: f16→i8 f32→i8

    Supported (quant with a tensor of scales):
    - Ascend 950PR/950DT: f16 f32 bf16
    - Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def reduce_all(
    dst: _Tensor, src: Any, src_shape: Any, pattern: ReducePattern, src_inner_pad: Any = True, temp_buffer: Any = None,
    is_reuse_source: Any = False,
) -> None:
    """Ascend C `ReduceAll` of the high-level API: of each row for AR, and of each column for RA.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: u8 f32"""

def reduce_any(
    dst: _Tensor, src: Any, src_shape: Any, pattern: ReducePattern, src_inner_pad: Any = True, temp_buffer: Any = None,
    is_reuse_source: Any = False,
) -> None:
    """Ascend C `ReduceAny` of the high-level API: of each row for AR, and of each column for RA.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: u8 f32"""

def reduce_max(
    dst: _Tensor, src: Any, src_shape: Any, pattern: ReducePattern, src_inner_pad: Any = True, temp_buffer: Any = None,
    is_reuse_source: Any = False,
) -> None:
    """Ascend C `ReduceMax` of the high-level API: of each row for AR, and of each column for RA.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i8 u8 i16 u16 bf16 i32 u32 i64 u64
    - Atlas A3, Atlas A2: f16 f32"""

def reduce_mean(
    dst: _Tensor, src: Any, src_shape: Any, pattern: ReducePattern, src_inner_pad: Any = True, temp_buffer: Any = None,
    is_reuse_source: Any = False,
) -> None:
    """Ascend C `ReduceMean` of the high-level API: of each row for AR, and of each column for RA.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: f32"""

def reduce_min(
    dst: _Tensor, src: Any, src_shape: Any, pattern: ReducePattern, src_inner_pad: Any = True, temp_buffer: Any = None,
    is_reuse_source: Any = False,
) -> None:
    """Ascend C `ReduceMin` of the high-level API: of each row for AR, and of each column for RA.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i8 u8 i16 u16 bf16 i32 u32 i64 u64
    - Atlas A3, Atlas A2: f16 f32"""

def reduce_prod(
    dst: _Tensor, src: Any, src_shape: Any, pattern: ReducePattern, src_inner_pad: Any = True, temp_buffer: Any = None,
    is_reuse_source: Any = False,
) -> None:
    """Ascend C `ReduceProd` of the high-level API: of each row for AR, and of each column for RA.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: f32"""

def reduce_sum(
    dst: _Tensor, src: Any, src_shape: Any, pattern: ReducePattern, src_inner_pad: Any = True, temp_buffer: Any = None,
    is_reuse_source: Any = False,
) -> None:
    """Ascend C `ReduceSum` of the high-level API: of each row for AR, and of each column for RA.

    Supported:
    - Ascend 950PR/950DT: f32 i32 u32 i64 u64
    - Atlas A3, Atlas A2: f32"""

def register_matmul(pipe: Any, workspace: Any, matmul: Matmul, tiling: Any = None) -> None:
    """Ascend C's `REGIST_MATMUL_OBJ`. The cores that do not run the object end here."""

def reglu(
    dst: _Tensor, src0: Any, src1: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False,
) -> None:
    """Ascend C `ReGlu`: `src0 * relu(src1)`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: f16 bf16 f32
    - Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def rint(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Rint`: to the nearest whole number, with ties to even.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: f16 f32"""

def rmsnorm(
    dst: _Tensor, src: Any, gamma: Any, epsilon: Any, tiling: Any, temp_buffer: Any = None, basic_block: Any = False,
) -> None:
    """Ascend C `RmsNorm`: `src / sqrt(mean(src**2) + epsilon) * gamma`, for each row.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def round(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Round`: to the nearest whole number, with ties to even.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32"""

def select(
    dst: _Tensor, src0: Any, src1: Any, mask: Any, info: SelectWithBytesMaskShapeInfo, temp_buffer: Any = None,
    is_reuse_mask: Any = True,
) -> None:
    """Ascend C `Select` of the high-level API: `src0` where an element of `mask` is zero. One source is a number.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32

    Supported (the mask of select):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: i8 u8 i16 u16 i32 u32"""

def sigmoid(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Sigmoid`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Atlas training, Kirin X90, Kirin 9030: f16 f32"""

def sign(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Sign`: -1, 0 or 1. NaN gives 0.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: f16 f32 i64
    - Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def silu(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Silu`: `src * sigmoid(src)`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def simple_soft_max(
    dst: _Tensor, in_sum: Any, in_max: Any, src: Any, tiling: Any, temp_buffer: Any = None, reuse_source: Any = False,
    basic_block: Any = False, data_format_nz: Any = False, config: Any = None, *, shape_info: Any = None,
) -> None:
    """Ascend C `SimpleSoftMax`: `exp(src - in_max) / in_sum`, from a block of each for every row.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16
      f32"""

def sin(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Sin`, for magnitudes up to 65504.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def sinh(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Sinh`, by the chip's own formula, which cancels near 0.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def soft_max_flash_v2_tiling_func(
    shape: Any, data_type_size1: int, data_type_size2: int, local_work_space_size: Any, is_update: bool,
    is_basic_block: bool = False, is_flash_output_brc: bool = False,
) -> SoftmaxTiling:
    """The tiling of `softmax_flash_v2` for a temporary buffer of this many bytes."""

def soft_max_grad_tiling_func(
    shape: Any, type_size: int, local_work_space_size: Any, is_front: bool = False,
) -> SoftmaxTiling:
    """The tiling of `softmax_grad` for a temporary buffer of this many bytes."""

def soft_max_tiling_func(shape: Any, type_size: int, local_work_space_size: Any) -> SoftmaxTiling:
    """The tiling of `softmax` for a temporary buffer of this many bytes."""

def softmax(
    dst: _Tensor, sum: Any, max: Any, src: Any, tiling: Any, temp_buffer: Any = None, reuse_source: Any = False,
    basic_block: Any = False, data_format_nz: Any = False, config: Any = None, *, shape_info: Any = None,
) -> None:
    """Ascend C `SoftMax` of each row. `sum` and `max` get a block for each row, unless both are None.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16
      f32"""

def softmax_flash_v2(
    dst: _Tensor, exp_sum: Any, max: Any, src: Any, exp_max: Any, in_exp_sum: Any, in_max: Any, tiling: Any,
    temp_buffer: Any = None, is_update: Any = False, reuse_source: Any = False, basic_block: Any = False,
    data_format_nz: Any = False, config: Any = None, *, shape_info: Any = None,
) -> None:
    """Ascend C `SoftmaxFlashV2`: `exp(src - max)` and its sum. `is_update` takes in those of earlier columns too.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16
      f32"""

def softmax_flash_v2_tiling_func(
    shape: Any, data_type_size1: int, data_type_size2: int, local_work_space_size: Any, is_update: bool,
    is_basic_block: bool = False, is_flash_output_brc: bool = False,
) -> SoftmaxTiling:
    """The tiling of `softmax_flash_v2` for a temporary buffer of this many bytes."""

def softmax_grad(
    dst: _Tensor, grad: Any, src: Any, tiling: Any, is_front: Any = False, temp_buffer: Any = None,
    reuse_source: Any = False, data_format_nz: Any = False, *, shape_info: Any = None,
) -> None:
    """Ascend C `SoftmaxGrad`: `(grad - sum(grad * src)) * src`, or with `is_front` a block of that sum for each row.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16
      f32"""

def softmax_grad_front(
    dst: _Tensor, grad: Any, src: Any, tiling: Any, temp_buffer: Any = None, basic_block: Any = False,
    data_format_nz: Any = False, *, shape_info: Any = None,
) -> None:
    """Ascend C `SoftmaxGradFront`: a block of `sum(grad * src)` for each row.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16
      f32"""

def softmax_grad_tiling_func(
    shape: Any, type_size: int, local_work_space_size: Any, is_front: bool = False,
) -> SoftmaxTiling:
    """The tiling of `softmax_grad` for a temporary buffer of this many bytes."""

def softmax_tiling_func(shape: Any, type_size: int, local_work_space_size: Any) -> SoftmaxTiling:
    """The tiling of `softmax` for a temporary buffer of this many bytes."""

def sum(dst: _Tensor, src: Any, params: SumParams, temp_buffer: Any = None) -> None:
    """Ascend C `Sum` of the first `n` elements of each row.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def swiglu(
    dst: _Tensor, src0: Any, src1: Any, scalar: Any, count: Any = None, temp_buffer: Any = None,
    is_reuse_source: Any = False,
) -> None:
    """Ascend C `SwiGLU`: `src0 * swish(src1)`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def swish(
    dst: _Tensor, src: Any, count: Any, scalar: Any, temp_buffer: Any = None, is_reuse_source: Any = False,
) -> None:
    """Ascend C `Swish`: `src * sigmoid(scalar * src)`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32"""

def tan(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Tan`, for magnitudes up to 65504.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def tanh(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Tanh`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

def trunc(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Trunc`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: f16 f32"""

def un_pad_tiling_func(shape: Any, stack_buffer_size: Any, type_size: int) -> UnPadTiling:
    """The tiling of `unpad`."""

def unpad(dst: _Tensor, src: Any, params: UnPadParams, tiling: Any, temp_buffer: Any = None) -> None:
    """Ascend C `UnPad`: leave out the last `right_pad` elements of each row. The vendor has no `left_pad` yet.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas inference AI Core: i16 u16 f16 i32 u32 f32"""

def where(
    dst: _Tensor, src0: Any, src1: Any, condition: Any, count: Any = None, temp_buffer: Any = None,
    is_reuse_source: Any = False,
) -> None:
    """Ascend C `Where`: `src0` where the byte of `condition` is not zero, and else `src1`. Either may be a number.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64 f16 bf16 f32"""

def xor(
    dst: _Tensor, src0: Any, src1: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False,
) -> None:
    """Ascend C `Xor`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core: i16 u16"""
