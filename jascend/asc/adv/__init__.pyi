# Generated from the instructions' descriptions by ./dev api. Do not edit.
# fmt: off
# Call forms that differ only in the types of operands which may be anything look alike to a type checker.
# mypy: disable-error-code="overload-cannot-match"
"""The high-level API: the vendor's library of functions, with the host's queries and tilings for them."""

from dataclasses import dataclass
from typing import Any, SupportsIndex, TypeAlias
from jascend.asc.adv._structs import LayerNormTiling, LogSoftMaxTiling, RmsNormTiling, SoftmaxTiling
from jascend.frontend.python.tensors import GlobalTensor, LocalTensor
from jascend.isa.adv.params import DeQuantMode

__all__ = [
    "DeQuantMode", "DequantParams", "LayerNormTiling", "LogSoftMaxTiling", "QuantConfig", "RmsNormTiling",
    "SoftMaxShapeInfo", "SoftmaxTiling", "acos", "acosh", "asin", "asinh", "atan", "atanh", "axpy", "ceil", "concat",
    "cos", "cosh", "dequant", "digamma", "erf", "erfc", "exp", "extract", "faster_gelu", "faster_gelu_v2", "floor",
    "frac", "geglu", "gelu", "get_acos_max_min_tmp_size", "get_acos_tmp_buffer_factor_size",
    "get_acosh_max_min_tmp_size", "get_acosh_tmp_buffer_factor_size", "get_ascend_dequant_max_min_tmp_size",
    "get_ascend_dequant_tmp_buffer_factor_size", "get_ascend_quant_max_min_tmp_size",
    "get_ascend_quant_tmp_buffer_factor_size", "get_asin_max_min_tmp_size", "get_asin_tmp_buffer_factor_size",
    "get_asinh_max_min_tmp_size", "get_asinh_tmp_buffer_factor_size", "get_atan_max_min_tmp_size",
    "get_atan_tmp_buffer_factor_size", "get_atanh_max_min_tmp_size", "get_atanh_tmp_buffer_factor_size",
    "get_axpy_max_min_tmp_size", "get_axpy_tmp_buffer_factor_size", "get_ceil_max_min_tmp_size",
    "get_ceil_tmp_buffer_factor_size", "get_concat_tmp_size", "get_cos_max_min_tmp_size",
    "get_cos_tmp_buffer_factor_size", "get_cosh_max_min_tmp_size", "get_cosh_tmp_buffer_factor_size",
    "get_dequant_max_min_tmp_size", "get_dequant_tmp_buffer_factor_size", "get_digamma_max_min_tmp_size",
    "get_digamma_tmp_buffer_factor_size", "get_erf_max_min_tmp_size", "get_erf_tmp_buffer_factor_size",
    "get_erfc_max_min_tmp_size", "get_erfc_tmp_buffer_factor_size", "get_exp_max_min_tmp_size",
    "get_exp_tmp_buffer_factor_size", "get_floor_max_min_tmp_size", "get_floor_tmp_buffer_factor_size",
    "get_frac_max_min_tmp_size", "get_frac_tmp_buffer_factor_size", "get_ge_glu_max_min_tmp_size",
    "get_ge_glu_tmp_buffer_factor_size", "get_geglu_max_min_tmp_size", "get_geglu_tmp_buffer_factor_size",
    "get_gelu_max_min_tmp_size", "get_gelu_max_tmp_size", "get_gelu_min_tmp_size", "get_layer_norm_max_min_tmp_size",
    "get_layer_norm_nd_tiling_info", "get_layernorm_max_min_tmp_size", "get_layernorm_nd_tiling_info",
    "get_lgamma_max_min_tmp_size", "get_lgamma_tmp_buffer_factor_size", "get_log10_max_min_tmp_size",
    "get_log10_tmp_buffer_factor_size", "get_log2_max_min_tmp_size", "get_log2_tmp_buffer_factor_size",
    "get_log_max_min_tmp_size", "get_log_soft_max_max_tmp_size", "get_log_soft_max_min_tmp_size",
    "get_log_softmax_max_tmp_size", "get_log_softmax_min_tmp_size", "get_log_tmp_buffer_factor_size",
    "get_power_max_min_tmp_size", "get_power_tmp_buffer_factor_size", "get_quant_max_min_tmp_size",
    "get_quant_tmp_buffer_factor_size", "get_re_glu_max_min_tmp_size", "get_reglu_max_min_tmp_size",
    "get_rms_norm_max_min_tmp_size", "get_rms_norm_tiling_info", "get_rmsnorm_max_min_tmp_size",
    "get_rmsnorm_tiling_info", "get_round_max_min_tmp_size", "get_round_tmp_buffer_factor_size",
    "get_sigmoid_max_min_tmp_size", "get_sign_max_min_tmp_size", "get_sign_tmp_buffer_factor_size", "get_silu_tmp_size",
    "get_sin_max_min_tmp_size", "get_sin_tmp_buffer_factor_size", "get_sinh_max_min_tmp_size",
    "get_sinh_tmp_buffer_factor_size", "get_soft_max_max_tmp_size", "get_soft_max_min_tmp_size",
    "get_softmax_max_tmp_size", "get_softmax_min_tmp_size", "get_swi_glu_max_min_tmp_size",
    "get_swi_glu_tmp_buffer_factor_size", "get_swiglu_max_min_tmp_size", "get_swiglu_tmp_buffer_factor_size",
    "get_swish_tmp_size", "get_tan_max_min_tmp_size", "get_tan_tmp_buffer_factor_size", "get_tanh_max_min_tmp_size",
    "get_tanh_tmp_buffer_factor_size", "get_trunc_max_min_tmp_size", "get_trunc_tmp_buffer_factor_size",
    "get_xor_max_min_tmp_size", "get_xor_tmp_buffer_factor_size", "layernorm", "lgamma", "log", "log10", "log2",
    "log_soft_max_tiling_func", "log_softmax", "log_softmax_tiling_func", "power", "quant", "reglu", "rmsnorm", "round",
    "sigmoid", "sign", "silu", "sin", "sinh", "soft_max_tiling_func", "softmax", "softmax_tiling_func", "swiglu",
    "swish", "tan", "tanh", "trunc", "xor",
]

_Tensor: TypeAlias = LocalTensor | GlobalTensor

@dataclass
class DequantParams:
    """`m` rows of `n` elements, of which the first `cal_count` are converted."""
    m: Any
    n: Any
    cal_count: Any

@dataclass
class QuantConfig:
    """Compile-time figures that replace the arguments of `quant`. Zero leaves one to them."""
    calc_count: Any = 0
    offset_count: Any = 0
    scale_count: Any = 0
    work_local_size: Any = 0

@dataclass
class SoftMaxShapeInfo:
    """The rows and columns of a softmax, and how many of them are not padding."""
    src_m: Any = 0
    src_k: Any = 0
    ori_src_m: Any = 0
    ori_src_k: Any = 0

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

def ceil(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Ceil`.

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

def floor(dst: _Tensor, src: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False) -> None:
    """Ascend C `Floor`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16
      f32"""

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

def get_ceil_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_ceil_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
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

def get_reglu_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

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

def get_soft_max_max_tmp_size(shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None) -> Any:
    """The most bytes of temporary buffer that a call uses."""

def get_soft_max_min_tmp_size(shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None) -> Any:
    """The fewest bytes of temporary buffer that a call needs."""

def get_softmax_max_tmp_size(shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None) -> Any:
    """The most bytes of temporary buffer that a call uses."""

def get_softmax_min_tmp_size(shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None) -> Any:
    """The fewest bytes of temporary buffer that a call needs."""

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

def get_xor_max_min_tmp_size(
    shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None,
) -> tuple[Any, Any]:
    """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""

def get_xor_tmp_buffer_factor_size(type_size: int, *, chip: Any = None) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""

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

def reglu(
    dst: _Tensor, src0: Any, src1: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False,
) -> None:
    """Ascend C `ReGlu`: `src0 * relu(src1)`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: f16 bf16 f32
    - Atlas inference AI Core, Kirin X90, Kirin 9030: f16 f32"""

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

def soft_max_tiling_func(shape: Any, type_size: int, local_work_space_size: Any) -> SoftmaxTiling:
    """The tiling of `softmax` for a temporary buffer of this many bytes."""

def softmax(
    dst: _Tensor, sum: Any, max: Any, src: Any, tiling: Any, temp_buffer: Any = None, reuse_source: Any = False,
    basic_block: Any = False, data_format_nz: Any = False, *, shape_info: Any = None,
) -> None:
    """Ascend C `SoftMax` of each row. `sum` and `max` get a block for each row, unless both are None.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core, Kirin X90, Kirin 9030: f16
      f32"""

def softmax_tiling_func(shape: Any, type_size: int, local_work_space_size: Any) -> SoftmaxTiling:
    """The tiling of `softmax` for a temporary buffer of this many bytes."""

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

def xor(
    dst: _Tensor, src0: Any, src1: Any, count: Any = None, temp_buffer: Any = None, is_reuse_source: Any = False,
) -> None:
    """Ascend C `Xor`.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT, Atlas A3, Atlas A2, Atlas 200I/500 A2, Atlas inference AI Core: i16 u16"""
