# Generated from the instructions' descriptions by ./dev api. Do not edit.
# fmt: off
# Call forms that differ only in the types of operands which may be anything look alike to a type checker.
# mypy: disable-error-code="overload-cannot-match"
"""The C API, under its C names. A pointer is a tensor, an array argument, or what `asc.static_array` returns."""

from dataclasses import dataclass
from typing import Any, SupportsIndex, TypeAlias, overload
from jascend.frontend.python.scalars import Scalar
from jascend.frontend.python.tensors import GlobalAddress, GlobalTensor, LocalTensor
from jascend.isa.capi.cube import QuantMode_post
from jascend.isa.dma.params import asc_load_l2_cache_mode, asc_store_l2_cache_mode
from jascend.target.enums import PipeID

__all__ = [
    "EVENT_ID0", "EVENT_ID1", "EVENT_ID2", "EVENT_ID3", "EVENT_ID4", "EVENT_ID5", "EVENT_ID6", "EVENT_ID7", "PIPE_ALL",
    "PIPE_FIX", "PIPE_M", "PIPE_MTE1", "PIPE_MTE2", "PIPE_MTE3", "PIPE_MTE4", "PIPE_MTE5", "PIPE_S", "PIPE_V",
    "PIPE_V2", "QuantMode_post", "asc_abs", "asc_abs_sync", "asc_add", "asc_add_relu", "asc_add_relu_sync",
    "asc_add_scalar", "asc_add_scalar_sync", "asc_add_sync", "asc_and", "asc_and_sync", "asc_axpy", "asc_axpy_sync",
    "asc_bfloat162float", "asc_bfloat162float_sync", "asc_bfloat162int32_rd", "asc_bfloat162int32_rd_sync",
    "asc_bfloat162int32_rn", "asc_bfloat162int32_rn_sync", "asc_bfloat162int32_rna", "asc_bfloat162int32_rna_sync",
    "asc_bfloat162int32_ru", "asc_bfloat162int32_ru_sync", "asc_bfloat162int32_rz", "asc_bfloat162int32_rz_sync",
    "asc_copy_gm2l1", "asc_copy_gm2l1_dn2nz", "asc_copy_gm2l1_nd2nz", "asc_copy_gm2ub", "asc_copy_gm2ub_align",
    "asc_copy_gm2ub_align_sync", "asc_copy_gm2ub_sync", "asc_copy_l0c2gm", "asc_copy_l12bt", "asc_copy_l12fb",
    "asc_copy_l12l0a", "asc_copy_l12l0a_mx", "asc_copy_l12l0a_transpose", "asc_copy_l12l0b", "asc_copy_l12l0b_mx",
    "asc_copy_l12l0b_sparse", "asc_copy_l12l0b_trans", "asc_copy_l12l0b_transpose", "asc_copy_ub2gm",
    "asc_copy_ub2gm_align", "asc_copy_ub2gm_align_sync", "asc_copy_ub2gm_sync", "asc_copy_ub2ub", "asc_copy_ub2ub_sync",
    "asc_datablock_reduce_max", "asc_datablock_reduce_max_sync", "asc_datablock_reduce_min",
    "asc_datablock_reduce_min_sync", "asc_datablock_reduce_sum", "asc_datablock_reduce_sum_sync", "asc_div",
    "asc_div_sync", "asc_duplicate", "asc_duplicate_sync", "asc_eq", "asc_eq_scalar", "asc_exp", "asc_exp_sync",
    "asc_fill_l1", "asc_float2bfloat16_rd", "asc_float2bfloat16_rd_sync", "asc_float2bfloat16_rn",
    "asc_float2bfloat16_rn_sync", "asc_float2bfloat16_rna", "asc_float2bfloat16_rna_sync", "asc_float2bfloat16_ru",
    "asc_float2bfloat16_ru_sync", "asc_float2bfloat16_rz", "asc_float2bfloat16_rz_sync", "asc_float2float_rd",
    "asc_float2float_rd_sync", "asc_float2float_rn", "asc_float2float_rn_sync", "asc_float2float_rna",
    "asc_float2float_rna_sync", "asc_float2float_ru", "asc_float2float_ru_sync", "asc_float2float_rz",
    "asc_float2float_rz_sync", "asc_float2half", "asc_float2half_rd", "asc_float2half_rd_sync", "asc_float2half_rn",
    "asc_float2half_rn_sync", "asc_float2half_rna", "asc_float2half_rna_sync", "asc_float2half_ro",
    "asc_float2half_ro_sync", "asc_float2half_ru", "asc_float2half_ru_sync", "asc_float2half_rz",
    "asc_float2half_rz_sync", "asc_float2half_sync", "asc_float2int16_rd", "asc_float2int16_rd_sync",
    "asc_float2int16_rn", "asc_float2int16_rn_sync", "asc_float2int16_rna", "asc_float2int16_rna_sync",
    "asc_float2int16_ru", "asc_float2int16_ru_sync", "asc_float2int16_rz", "asc_float2int16_rz_sync",
    "asc_float2int32_rd", "asc_float2int32_rd_sync", "asc_float2int32_rn", "asc_float2int32_rn_sync",
    "asc_float2int32_rna", "asc_float2int32_rna_sync", "asc_float2int32_ru", "asc_float2int32_ru_sync",
    "asc_float2int32_rz", "asc_float2int32_rz_sync", "asc_float2int64_rd", "asc_float2int64_rd_sync",
    "asc_float2int64_rn", "asc_float2int64_rn_sync", "asc_float2int64_rna", "asc_float2int64_rna_sync",
    "asc_float2int64_ru", "asc_float2int64_ru_sync", "asc_float2int64_rz", "asc_float2int64_rz_sync", "asc_fma",
    "asc_fma_sync", "asc_ge", "asc_ge_scalar", "asc_get_block_idx", "asc_get_block_num", "asc_gt", "asc_gt_scalar",
    "asc_half2float", "asc_half2float_sync", "asc_half2int16_rd", "asc_half2int16_rd_sync", "asc_half2int16_rn",
    "asc_half2int16_rn_sync", "asc_half2int16_rna", "asc_half2int16_rna_sync", "asc_half2int16_ru",
    "asc_half2int16_ru_sync", "asc_half2int16_rz", "asc_half2int16_rz_sync", "asc_half2int32_rd",
    "asc_half2int32_rd_sync", "asc_half2int32_rn", "asc_half2int32_rn_sync", "asc_half2int32_rna",
    "asc_half2int32_rna_sync", "asc_half2int32_ru", "asc_half2int32_ru_sync", "asc_half2int32_rz",
    "asc_half2int32_rz_sync", "asc_half2int4", "asc_half2int4_rd", "asc_half2int4_rd_sync", "asc_half2int4_rn",
    "asc_half2int4_rn_sync", "asc_half2int4_rna", "asc_half2int4_rna_sync", "asc_half2int4_ru", "asc_half2int4_ru_sync",
    "asc_half2int4_rz", "asc_half2int4_rz_sync", "asc_half2int4_sync", "asc_half2int8", "asc_half2int8_rd",
    "asc_half2int8_rd_sync", "asc_half2int8_rn", "asc_half2int8_rn_sync", "asc_half2int8_rna", "asc_half2int8_rna_sync",
    "asc_half2int8_ru", "asc_half2int8_ru_sync", "asc_half2int8_rz", "asc_half2int8_rz_sync", "asc_half2int8_sync",
    "asc_half2uint8", "asc_half2uint8_rd", "asc_half2uint8_rd_sync", "asc_half2uint8_rn", "asc_half2uint8_rn_sync",
    "asc_half2uint8_rna", "asc_half2uint8_rna_sync", "asc_half2uint8_ru", "asc_half2uint8_ru_sync", "asc_half2uint8_rz",
    "asc_half2uint8_rz_sync", "asc_half2uint8_sync", "asc_init", "asc_int162float", "asc_int162float_sync",
    "asc_int162half", "asc_int162half_rd", "asc_int162half_rd_sync", "asc_int162half_rn", "asc_int162half_rn_sync",
    "asc_int162half_rna", "asc_int162half_rna_sync", "asc_int162half_ru", "asc_int162half_ru_sync", "asc_int162half_rz",
    "asc_int162half_rz_sync", "asc_int162half_sync", "asc_int322float", "asc_int322float_rd", "asc_int322float_rd_sync",
    "asc_int322float_rn", "asc_int322float_rn_sync", "asc_int322float_rna", "asc_int322float_rna_sync",
    "asc_int322float_ru", "asc_int322float_ru_sync", "asc_int322float_rz", "asc_int322float_rz_sync",
    "asc_int322float_sync", "asc_int322int16", "asc_int322int16_sync", "asc_int322int64", "asc_int322int64_sync",
    "asc_int42half", "asc_int42half_sync", "asc_int642float_rd", "asc_int642float_rd_sync", "asc_int642float_rn",
    "asc_int642float_rn_sync", "asc_int642float_rna", "asc_int642float_rna_sync", "asc_int642float_ru",
    "asc_int642float_ru_sync", "asc_int642float_rz", "asc_int642float_rz_sync", "asc_int642int32",
    "asc_int642int32_sync", "asc_int82half", "asc_int82half_sync", "asc_le", "asc_le_scalar", "asc_leakyrelu",
    "asc_leakyrelu_sync", "asc_load_l2_cache_mode", "asc_lock", "asc_log", "asc_log_sync", "asc_lt", "asc_lt_scalar",
    "asc_max", "asc_max_scalar", "asc_max_scalar_sync", "asc_max_sync", "asc_min", "asc_min_scalar",
    "asc_min_scalar_sync", "asc_min_sync", "asc_mmad", "asc_mmad_mx", "asc_mmad_sparse", "asc_mul", "asc_mul_add",
    "asc_mul_add_relu", "asc_mul_add_relu_sync", "asc_mul_add_sync", "asc_mul_scalar", "asc_mul_scalar_sync",
    "asc_mul_sync", "asc_ndim_copy_dci", "asc_ndim_copy_gm2ub", "asc_ndim_pad_count_config", "asc_ne", "asc_ne_scalar",
    "asc_not", "asc_not_sync", "asc_or", "asc_or_sync", "asc_pair_reduce_sum", "asc_pair_reduce_sum_sync", "asc_rcp",
    "asc_rcp_sync", "asc_relu", "asc_relu_sync", "asc_repeat_reduce_max_index_value",
    "asc_repeat_reduce_max_index_value_sync", "asc_repeat_reduce_max_only_index",
    "asc_repeat_reduce_max_only_index_sync", "asc_repeat_reduce_max_only_value",
    "asc_repeat_reduce_max_only_value_sync", "asc_repeat_reduce_max_value_index",
    "asc_repeat_reduce_max_value_index_sync", "asc_repeat_reduce_min_index_value",
    "asc_repeat_reduce_min_index_value_sync", "asc_repeat_reduce_min_only_index",
    "asc_repeat_reduce_min_only_index_sync", "asc_repeat_reduce_min_only_value",
    "asc_repeat_reduce_min_only_value_sync", "asc_repeat_reduce_min_value_index",
    "asc_repeat_reduce_min_value_index_sync", "asc_repeat_reduce_sum", "asc_repeat_reduce_sum_sync", "asc_rsqrt",
    "asc_rsqrt_sync", "asc_set_atomic_add_bfloat", "asc_set_atomic_add_float", "asc_set_atomic_add_float16",
    "asc_set_atomic_add_int", "asc_set_atomic_add_int16", "asc_set_atomic_add_int32", "asc_set_atomic_add_int8",
    "asc_set_atomic_max_bfloat", "asc_set_atomic_max_float", "asc_set_atomic_max_float16", "asc_set_atomic_max_int",
    "asc_set_atomic_max_int16", "asc_set_atomic_max_int32", "asc_set_atomic_max_int8", "asc_set_atomic_min_bfloat",
    "asc_set_atomic_min_float", "asc_set_atomic_min_float16", "asc_set_atomic_min_int", "asc_set_atomic_min_int16",
    "asc_set_atomic_min_int32", "asc_set_atomic_min_int8", "asc_set_atomic_none", "asc_set_copy_pad_val",
    "asc_set_gm2l1_nz_para", "asc_set_gm2ub_loop1_stride", "asc_set_gm2ub_loop2_stride", "asc_set_gm2ub_loop_size",
    "asc_set_l0c2gm_config", "asc_set_l0c2gm_nz2nd", "asc_set_l0c_copy_prequant", "asc_set_mask_count",
    "asc_set_mask_norm", "asc_set_ndim_loop0_stride", "asc_set_ndim_loop1_stride", "asc_set_ndim_loop2_stride",
    "asc_set_ndim_loop3_stride", "asc_set_ndim_loop4_stride", "asc_set_ndim_pad_count", "asc_set_ndim_pad_value",
    "asc_set_ub2gm_loop1_stride", "asc_set_ub2gm_loop2_stride", "asc_set_ub2gm_loop_size", "asc_set_vector_mask",
    "asc_shiftleft", "asc_shiftleft_sync", "asc_shiftright", "asc_shiftright_sync", "asc_sqrt", "asc_sqrt_sync",
    "asc_store_l2_cache_mode", "asc_sub", "asc_sub_relu", "asc_sub_relu_sync", "asc_sub_scalar", "asc_sub_scalar_sync",
    "asc_sub_sync", "asc_sync", "asc_sync_block_arrive", "asc_sync_block_wait", "asc_sync_inter_arrive",
    "asc_sync_inter_wait", "asc_sync_intra_arrive", "asc_sync_intra_wait", "asc_sync_notify", "asc_sync_pipe",
    "asc_sync_subblock_arrive", "asc_sync_subblock_wait", "asc_sync_wait", "asc_uint82half", "asc_uint82half_sync",
    "asc_unlock",
]

_Tensor: TypeAlias = LocalTensor | GlobalTensor | GlobalAddress
EVENT_ID0: int
EVENT_ID1: int
EVENT_ID2: int
EVENT_ID3: int
EVENT_ID4: int
EVENT_ID5: int
EVENT_ID6: int
EVENT_ID7: int
PIPE_ALL: PipeID
PIPE_FIX: PipeID
PIPE_M: PipeID
PIPE_MTE1: PipeID
PIPE_MTE2: PipeID
PIPE_MTE3: PipeID
PIPE_MTE4: PipeID
PIPE_MTE5: PipeID
PIPE_S: PipeID
PIPE_V: PipeID
PIPE_V2: PipeID

@overload
def asc_abs(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`abs`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_abs(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_abs_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_abs`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_add(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`add`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_add(
    dst: _Tensor, src0: Any, src1: Any, repeat: SupportsIndex, dst_block_stride: Any, src0_block_stride: Any,
    src1_block_stride: Any, dst_repeat_stride: Any, src0_repeat_stride: Any, src1_repeat_stride: Any,
) -> None: ...

@overload
def asc_add_relu(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`add_relu`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_add_relu(
    dst: _Tensor, src0: Any, src1: Any, repeat: SupportsIndex, dst_block_stride: Any, src0_block_stride: Any,
    src1_block_stride: Any, dst_repeat_stride: Any, src0_repeat_stride: Any, src1_repeat_stride: Any,
) -> None: ...

def asc_add_relu_sync(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`asc_add_relu`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_add_scalar(dst: _Tensor, src: Any, value: Any, count: SupportsIndex) -> None:
    """`adds`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_add_scalar(
    dst: _Tensor, src: Any, value: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any,
    dst_repeat_stride: Any, src_repeat_stride: Any,
) -> None: ...

def asc_add_scalar_sync(dst: _Tensor, src: Any, value: Any, count: SupportsIndex) -> None:
    """`asc_add_scalar`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_add_sync(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`asc_add`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_and(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`bitwise_and`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_and(
    dst: _Tensor, src0: Any, src1: Any, repeat: SupportsIndex, dst_block_stride: Any, src0_block_stride: Any,
    src1_block_stride: Any, dst_repeat_stride: Any, src0_repeat_stride: Any, src1_repeat_stride: Any,
) -> None: ...

def asc_and_sync(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`asc_and`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_axpy(dst: _Tensor, src: Any, value: Any, count: SupportsIndex) -> None:
    """`axpy`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_axpy(
    dst: _Tensor, src: Any, value: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any,
    dst_repeat_stride: Any, src_repeat_stride: Any,
) -> None: ...

def asc_axpy_sync(dst: _Tensor, src: Any, value: Any, count: SupportsIndex) -> None:
    """`asc_axpy`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_bfloat162float(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_bfloat162float(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_bfloat162float_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_bfloat162float`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_bfloat162int32_rd(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_bfloat162int32_rd(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_bfloat162int32_rd_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_bfloat162int32_rd`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_bfloat162int32_rn(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_bfloat162int32_rn(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_bfloat162int32_rn_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_bfloat162int32_rn`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_bfloat162int32_rna(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_bfloat162int32_rna(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_bfloat162int32_rna_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_bfloat162int32_rna`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_bfloat162int32_ru(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_bfloat162int32_ru(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_bfloat162int32_ru_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_bfloat162int32_ru`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_bfloat162int32_rz(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_bfloat162int32_rz(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_bfloat162int32_rz_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_bfloat162int32_rz`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_copy_gm2l1(dst: _Tensor, src: Any, size: SupportsIndex) -> None:
    """Copy `size` bytes, or `len_burst` blocks of 32, from GM to L1.

    `asc_copy_gm2l1(dst, src, n_burst, len_burst, pad_func_mode, src_stride, dst_stride)` is only for: Ascend
    950PR/950DT.

    Supported (data_copy from GM to L1):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 i64 u64 f64 e4m3 e5m2 e8m0 hif8 c32 c64 e2m1 e1m2 i4
    - Atlas A3, Atlas A2: i8 u8 i16 u16 f16 i32 u32 f32 bf16 i64 u64 f64 i4"""
@overload
def asc_copy_gm2l1(
    dst: _Tensor, src: Any, n_burst: Any, len_burst: Any, pad_func_mode: Any, src_stride: Any, dst_stride: Any,
) -> None: ...

def asc_copy_gm2l1_dn2nz(
    dst: _Tensor, src: _Tensor, loop1_src_stride: Any, l2_cache_ctl: Any, n_value: Any, d_value: Any,
    loop4_src_stride: Any, smallc0_en: Any,
) -> None:
    """Likewise for a column-major source.

    `asc_copy_gm2l1_dn2nz(dst, src, loop1_src_stride, l2_cache_ctl, n_value, d_value, loop4_src_stride, smallc0_en)` is
    only for: Ascend 950PR/950DT.

    Supported (data_copy with Dn2NzParams):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 bf16 i32 u32 f32"""

@overload
def asc_copy_gm2l1_nd2nz(
    dst: _Tensor, src: _Tensor, nd_num: Any, n_value: Any, d_value: Any, src_nd_matrix_stride: Any, src_d_value: Any,
    dst_nz_c0_stride: Any, dst_nz_n_stride: Any, dst_nz_matrix_stride: Any,
) -> None:
    """As `data_copy` with `Nd2NzParams`. On the 950 the strides count bytes, and a register has those in L1.

    `asc_copy_gm2l1_nd2nz(dst, src, nd_num, n_value, d_value, src_nd_matrix_stride, src_d_value, dst_nz_c0_stride,
    dst_nz_n_stride, dst_nz_matrix_stride)` is only for: Atlas A3, Atlas A2.

    `asc_copy_gm2l1_nd2nz(dst, src, loop1_src_stride, l2_cache_ctl, n_value, d_value, loop4_src_stride, smallc0_en)` is
    only for: Ascend 950PR/950DT.

    Supported (data_copy with Nd2NzParams):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 bf16 i32 u32 f32 e4m3 e5m2 hif8 e8m0 e2m1 e1m2 c32
    - Atlas A3, Atlas A2: i8 u8 i16 u16 f16 bf16 i32 u32 f32 i4"""
@overload
def asc_copy_gm2l1_nd2nz(
    dst: _Tensor, src: _Tensor, loop1_src_stride: Any, l2_cache_ctl: Any, n_value: Any, d_value: Any,
    loop4_src_stride: Any, smallc0_en: Any,
) -> None: ...

@overload
def asc_copy_gm2ub(dst: _Tensor, src: Any, size: SupportsIndex) -> None:
    """Copy `size` bytes into UB. Bursts count blocks and gaps on A2 and A3, and bytes from start to start on the 950.

    `asc_copy_gm2ub(dst, src, size)` is only for: Atlas A3, Atlas A2.

    `asc_copy_gm2ub(dst, src, n_burst, len_burst, src_gap, dst_gap)` is only for: Atlas A3, Atlas A2.

    `asc_copy_gm2ub(dst, src, size)` is only for: Ascend 950PR/950DT.

    `asc_copy_gm2ub(dst, src, n_burst, len_burst, src_stride, dst_stride)` is only for: Ascend 950PR/950DT.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""
@overload
def asc_copy_gm2ub(dst: _Tensor, src: Any, n_burst: Any, len_burst: Any, src_gap: Any, dst_gap: Any) -> None: ...
@overload
def asc_copy_gm2ub(dst: _Tensor, src: Any, size: Any) -> None: ...
@overload
def asc_copy_gm2ub(dst: _Tensor, src: Any, n_burst: Any, len_burst: Any, src_stride: Any, dst_stride: Any) -> None: ...

@overload
def asc_copy_gm2ub_align(dst: _Tensor, src: Any, size: Any) -> None:
    """Copy bursts of any length into UB, and pad them to whole blocks.

    `asc_copy_gm2ub_align(dst, src, n_burst, len_burst, left_padding_num, right_padding_num, src_gap, dst_gap)` is only
    for: Atlas A3, Atlas A2.

    `asc_copy_gm2ub_align(dst, src, n_burst, len_burst, left_padding_num, right_padding_num, enable_constant_pad,
    l2_cache_mode, src_stride, dst_stride)` is only for: Ascend 950PR/950DT.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 hif8 e4m3 e5m2
    - Atlas A3, Atlas A2: i8 u8 i16 u16 f16 i32 u32 f32 bf16"""
@overload
def asc_copy_gm2ub_align(
    dst: _Tensor, src: Any, n_burst: Any, len_burst: Any, left_padding_num: Any, right_padding_num: Any, src_gap: Any,
    dst_gap: Any,
) -> None: ...
@overload
def asc_copy_gm2ub_align(
    dst: _Tensor, src: Any, n_burst: Any, len_burst: Any, left_padding_num: Any, right_padding_num: Any,
    enable_constant_pad: Any, l2_cache_mode: Any, src_stride: Any, dst_stride: Any,
) -> None: ...

def asc_copy_gm2ub_align_sync(dst: _Tensor, src: Any, size: Any) -> None:
    """`asc_copy_gm2ub_align`, which then waits for every pipe.

    Supported (asc_copy_gm2ub_align):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 hif8 e4m3 e5m2
    - Atlas A3, Atlas A2: i8 u8 i16 u16 f16 i32 u32 f32 bf16"""

@overload
def asc_copy_gm2ub_sync(dst: _Tensor, src: Any, size: SupportsIndex) -> None:
    """`asc_copy_gm2ub`, which then waits for every pipe.

    `asc_copy_gm2ub_sync(dst, src, size)` is only for: Atlas A3, Atlas A2.

    `asc_copy_gm2ub_sync(dst, src, size)` is only for: Ascend 950PR/950DT.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""
@overload
def asc_copy_gm2ub_sync(dst: _Tensor, src: Any, size: Any) -> None: ...

@overload
def asc_copy_l0c2gm(
    dst: _Tensor, src: _Tensor, n_size: SupportsIndex, m_size: SupportsIndex, dst_stride: Any, src_stride: Any,
    unit_flag_mode: Any, quant_pre: Any, relu_pre: Any, channel_split: Any, nz2nd_en: Any,
) -> None:
    """As `data_copy` with `DataCopyCO12DstParams`.

    `asc_copy_l0c2gm(dst, src, n_size, m_size, dst_stride, src_stride, unit_flag_mode, quant_pre, relu_pre,
    channel_split, nz2nd_en)` is only for: Atlas A3, Atlas A2.

    `asc_copy_l0c2gm(dst, src, n_size, m_size, loop_dst_stride, loop_src_stride, l2_cache_ctl, clip_relu_pre,
    unit_flag_ctl, quant_pre, relu_pre, split_en, nz2nd_en, quant_post, relu_post, clip_relu_post, eltwise_op,
    eltwise_antq_en, c0_pad_en, broadcast_en, nz2dn_en)` is only for: Ascend 950PR/950DT.

    Supported (copy from L0C to GM):
    - Ascend 950PR/950DT: f32→f32 i32→i32 f32→f16 f32→bf16 i32→f16 f32→i8 f32→u8 i32→i8 i32→u8 i32→bf16 f32→e4m3
      f32→hif8
    - Atlas A3, Atlas A2: f32→f32 i32→i32 f32→f16 f32→bf16 i32→f16 f32→i8 f32→u8 i32→i8 i32→u8"""
@overload
def asc_copy_l0c2gm(
    dst: _Tensor, src: _Tensor, n_size: SupportsIndex, m_size: SupportsIndex, loop_dst_stride: Any,
    loop_src_stride: Any, l2_cache_ctl: Any, clip_relu_pre: Any, unit_flag_ctl: Any, quant_pre: Any, relu_pre: Any,
    split_en: Any, nz2nd_en: Any, quant_post: Any, relu_post: Any, clip_relu_post: Any, eltwise_op: Any,
    eltwise_antq_en: Any, c0_pad_en: Any, broadcast_en: Any, nz2dn_en: Any,
) -> None: ...

@overload
def asc_copy_l12bt(dst: _Tensor, src: _Tensor, size: SupportsIndex) -> None:
    """As `data_copy` from L1 to BT. `dst` is an address there, and `conv_control` widens to float32.

    Supported (copy from L1 to BT):
    - Ascend 950PR/950DT: f16→f32 f32→f32 i32→i32 bf16→f32
    - Atlas A3, Atlas A2: f16→f32 f32→f32 i32→i32"""
@overload
def asc_copy_l12bt(
    dst: _Tensor, src: _Tensor, conv_control: Any, n_burst: Any, len_burst: Any, source_gap: Any, dst_gap: Any,
) -> None: ...

@overload
def asc_copy_l12fb(dst: _Tensor, src: Any, size: SupportsIndex) -> None:
    """As `data_copy` from L1 to FB.

    Supported (copy from L1 to FB):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: u64→u64"""
@overload
def asc_copy_l12fb(dst: _Tensor, src: Any, n_burst: Any, len_burst: Any, src_gap_size: Any, dst_gap_size: Any) -> None:
    ...

@overload
def asc_copy_l12l0a(dst: _Tensor, src: _Tensor, start_index: Any, repeat: Any, src_stride: Any, dst_gap: Any) -> None:
    """As `load_data` from L1 to L0A.

    `asc_copy_l12l0a(dst, src, start_index, repeat, src_stride, dst_gap)` is only for: Atlas A3, Atlas A2.

    `asc_copy_l12l0a(dst, src, m_start_position, k_start_position, m_step, k_step, src_stride, dst_stride)` is only for:
    Ascend 950PR/950DT.

    Supported (load_data):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 bf16 i32 u32 f32
    - Atlas A3, Atlas A2: i8 u8 i16 u16 f16 bf16 i32 u32 f32 i4

    Supported (load_data with LoadData2DParamsV2):
    - Ascend 950PR/950DT: i8 u8 f16 bf16 i32 u32 f32 e4m3 e5m2 hif8 e2m1 e1m2"""
@overload
def asc_copy_l12l0a(
    dst: _Tensor, src: _Tensor, m_start_position: Any, k_start_position: Any, m_step: Any, k_step: Any, src_stride: Any,
    dst_stride: Any,
) -> None: ...

def asc_copy_l12l0a_mx(
    dst: _Tensor, src: _Tensor, x_start_pos: Any, y_start_pos: Any, x_step: Any, y_step: Any, src_stride: Any,
    dst_stride: Any,
) -> None:
    """Move scales from L1 to L0A_MX. `dst` is a sixteenth of the address of the operand that they belong to.

    Supported:
    - Ascend 950PR/950DT: e8m0"""

def asc_copy_l12l0a_transpose(
    dst: _Tensor, src: _Tensor, m_start_position: Any, k_start_position: Any, m_step: Any, k_step: Any, src_stride: Any,
    dst_stride: Any,
) -> None:
    """As `load_data` from L1 to L0A, with `if_transpose`.

    `asc_copy_l12l0a_transpose(dst, src, m_start_position, k_start_position, m_step, k_step, src_stride, dst_stride)` is
    only for: Ascend 950PR/950DT.

    Supported (load_data with LoadData2DParamsV2):
    - Ascend 950PR/950DT: i8 u8 f16 bf16 i32 u32 f32 e4m3 e5m2 hif8 e2m1 e1m2"""

@overload
def asc_copy_l12l0b(dst: _Tensor, src: _Tensor, start_index: Any, repeat: Any, src_stride: Any, dst_gap: Any) -> None:
    """As `load_data` from L1 to L0B.

    `asc_copy_l12l0b(dst, src, start_index, repeat, src_stride, dst_gap)` is only for: Atlas A3, Atlas A2.

    `asc_copy_l12l0b(dst, src, m_start_position, k_start_position, m_step, k_step, src_stride, dst_stride)` is only for:
    Ascend 950PR/950DT.

    Supported (load_data):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 bf16 i32 u32 f32
    - Atlas A3, Atlas A2: i8 u8 i16 u16 f16 bf16 i32 u32 f32 i4

    Supported (load_data with LoadData2DParamsV2):
    - Ascend 950PR/950DT: i8 u8 f16 bf16 i32 u32 f32 e4m3 e5m2 hif8 e2m1 e1m2"""
@overload
def asc_copy_l12l0b(
    dst: _Tensor, src: _Tensor, m_start_position: Any, k_start_position: Any, m_step: Any, k_step: Any, src_stride: Any,
    dst_stride: Any,
) -> None: ...

def asc_copy_l12l0b_mx(
    dst: _Tensor, src: _Tensor, x_start_pos: Any, y_start_pos: Any, x_step: Any, y_step: Any, src_stride: Any,
    dst_stride: Any,
) -> None:
    """Move scales from L1 to L0B_MX. `dst` is a sixteenth of the address of the operand that they belong to.

    Supported:
    - Ascend 950PR/950DT: e8m0"""

def asc_copy_l12l0b_sparse(dst: _Tensor, src: _Tensor, index: _Tensor, start_index: Any, repeat: Any) -> None:
    """As `load_data_with_sparse`.

    Supported (load_data_with_sparse):
    - Atlas A3, Atlas A2: i8"""

def asc_copy_l12l0b_trans(
    dst: _Tensor, src: _Tensor, index_id: Any, repeat: Any, src_stride: Any, dst_gap: Any, dst_frac_gap: Any,
    src_frac_gap: Any,
) -> None:
    """As `load_data_with_transpose` with `LoadData2dTransposeParamsV2`.

    Supported (load_data_with_transpose with LoadData2dTransposeParamsV2):
    - Ascend 950PR/950DT: i8 u8 f16 bf16"""

def asc_copy_l12l0b_transpose(
    dst: _Tensor, src: _Tensor, m_start_position: Any, k_start_position: Any, m_step: Any, k_step: Any, src_stride: Any,
    dst_stride: Any,
) -> None:
    """As `load_data` from L1 to L0B, with `if_transpose`.

    `asc_copy_l12l0b_transpose(dst, src, m_start_position, k_start_position, m_step, k_step, src_stride, dst_stride)` is
    only for: Ascend 950PR/950DT.

    Supported (load_data with LoadData2DParamsV2):
    - Ascend 950PR/950DT: i8 u8 f16 bf16 i32 u32 f32 e4m3 e5m2 hif8 e2m1 e1m2"""

@overload
def asc_copy_ub2gm(dst: _Tensor, src: Any, size: SupportsIndex) -> None:
    """Copy `size` bytes into GM. Bursts count blocks and gaps on A2 and A3, and bytes from start to start on the 950.

    `asc_copy_ub2gm(dst, src, size)` is only for: Atlas A3, Atlas A2.

    `asc_copy_ub2gm(dst, src, n_burst, len_burst, src_gap, dst_gap)` is only for: Atlas A3, Atlas A2.

    `asc_copy_ub2gm(dst, src, size)` is only for: Ascend 950PR/950DT.

    `asc_copy_ub2gm(dst, src, n_burst, len_burst, dst_stride, src_stride)` is only for: Ascend 950PR/950DT.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""
@overload
def asc_copy_ub2gm(dst: _Tensor, src: Any, n_burst: Any, len_burst: Any, src_gap: Any, dst_gap: Any) -> None: ...
@overload
def asc_copy_ub2gm(dst: _Tensor, src: Any, size: Any) -> None: ...
@overload
def asc_copy_ub2gm(dst: _Tensor, src: Any, n_burst: Any, len_burst: Any, dst_stride: Any, src_stride: Any) -> None: ...

@overload
def asc_copy_ub2gm_align(dst: _Tensor, src: Any, size: Any) -> None:
    """Copy bursts of any length into GM.

    `asc_copy_ub2gm_align(dst, src, n_burst, len_burst, left_padding_num, right_padding_num, src_gap, dst_gap)` is only
    for: Atlas A3, Atlas A2.

    `asc_copy_ub2gm_align(dst, src, n_burst, len_burst, l2_cache_mode, dst_stride, src_stride)` is only for: Ascend
    950PR/950DT.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 hif8 e4m3 e5m2
    - Atlas A3, Atlas A2: i8 u8 i16 u16 f16 i32 u32 f32 bf16 i64 u64 f64"""
@overload
def asc_copy_ub2gm_align(
    dst: _Tensor, src: Any, n_burst: Any, len_burst: Any, left_padding_num: Any, right_padding_num: Any, src_gap: Any,
    dst_gap: Any,
) -> None: ...
@overload
def asc_copy_ub2gm_align(
    dst: _Tensor, src: Any, n_burst: Any, len_burst: Any, l2_cache_mode: Any, dst_stride: Any, src_stride: Any,
) -> None: ...

def asc_copy_ub2gm_align_sync(dst: _Tensor, src: Any, size: Any) -> None:
    """`asc_copy_ub2gm_align`, which then waits for every pipe.

    Supported (asc_copy_ub2gm_align):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 hif8 e4m3 e5m2
    - Atlas A3, Atlas A2: i8 u8 i16 u16 f16 i32 u32 f32 bf16 i64 u64 f64"""

@overload
def asc_copy_ub2gm_sync(dst: _Tensor, src: Any, size: SupportsIndex) -> None:
    """`asc_copy_ub2gm`, which then waits for every pipe.

    `asc_copy_ub2gm_sync(dst, src, size)` is only for: Atlas A3, Atlas A2.

    `asc_copy_ub2gm_sync(dst, src, size)` is only for: Ascend 950PR/950DT.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""
@overload
def asc_copy_ub2gm_sync(dst: _Tensor, src: Any, size: Any) -> None: ...

@overload
def asc_copy_ub2ub(dst: _Tensor, src: Any, size: SupportsIndex) -> None:
    """Copy `size` bytes, or bursts of blocks, within UB.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""
@overload
def asc_copy_ub2ub(dst: _Tensor, src: Any, n_burst: Any, len_burst: Any, src_gap: Any, dst_gap: Any) -> None: ...

def asc_copy_ub2ub_sync(dst: _Tensor, src: Any, size: SupportsIndex) -> None:
    """`asc_copy_ub2ub`, which then waits for every pipe.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

@overload
def asc_datablock_reduce_max(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`block_reduce_max`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_datablock_reduce_max(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_repeat_stride: Any, src_block_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_datablock_reduce_max_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_datablock_reduce_max`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_datablock_reduce_min(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`block_reduce_min`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_datablock_reduce_min(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_repeat_stride: Any, src_block_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_datablock_reduce_min_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_datablock_reduce_min`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_datablock_reduce_sum(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`block_reduce_sum`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_datablock_reduce_sum(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_repeat_stride: Any, src_block_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_datablock_reduce_sum_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_datablock_reduce_sum`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_div(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`div`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_div(
    dst: _Tensor, src0: Any, src1: Any, repeat: SupportsIndex, dst_block_stride: Any, src0_block_stride: Any,
    src1_block_stride: Any, dst_repeat_stride: Any, src0_repeat_stride: Any, src1_repeat_stride: Any,
) -> None: ...

def asc_div_sync(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`asc_div`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_duplicate(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`duplicate`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_duplicate(dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, dst_repeat_stride: Any) -> None:
    ...

def asc_duplicate_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_duplicate`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_eq(
    dst: _Tensor, src0: Any, src1: Any, repeat: SupportsIndex, dst_block_stride: Any, src0_block_stride: Any,
    src1_block_stride: Any, dst_repeat_stride: Any, src0_repeat_stride: Any, src1_repeat_stride: Any,
) -> None:
    """`compare`.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_eq_scalar(
    dst: _Tensor, src: Any, value: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any,
    dst_repeat_stride: Any, src_repeat_stride: Any,
) -> None:
    """`compare_scalar`.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_exp(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`exp`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_exp(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_exp_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_exp`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_fill_l1(dst: _Tensor, value: Any, config: Any) -> None:
    """As `fill`, with the repeats, blocks and gap from the lowest 16 bits of `config` on. An integer fills 32 bits.

    Supported (init_const_value in L1):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2: i16 u16 f16 bf16 i32 u32 f32"""

@overload
def asc_float2bfloat16_rd(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2bfloat16_rd(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2bfloat16_rd_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2bfloat16_rd`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2bfloat16_rn(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2bfloat16_rn(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2bfloat16_rn_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2bfloat16_rn`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2bfloat16_rna(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2bfloat16_rna(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2bfloat16_rna_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2bfloat16_rna`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2bfloat16_ru(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2bfloat16_ru(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2bfloat16_ru_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2bfloat16_ru`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2bfloat16_rz(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2bfloat16_rz(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2bfloat16_rz_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2bfloat16_rz`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2float_rd(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2float_rd(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2float_rd_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2float_rd`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2float_rn(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2float_rn(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2float_rn_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2float_rn`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2float_rna(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2float_rna(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2float_rna_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2float_rna`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2float_ru(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2float_ru(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2float_ru_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2float_ru`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2float_rz(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2float_rz(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2float_rz_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2float_rz`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2half(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2half(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

@overload
def asc_float2half_rd(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2half_rd(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2half_rd_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2half_rd`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2half_rn(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2half_rn(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2half_rn_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2half_rn`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2half_rna(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2half_rna(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2half_rna_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2half_rna`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2half_ro(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2half_ro(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2half_ro_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2half_ro`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2half_ru(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2half_ru(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2half_ru_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2half_ru`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2half_rz(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2half_rz(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2half_rz_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2half_rz`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_float2half_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2half`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2int16_rd(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2int16_rd(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2int16_rd_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2int16_rd`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2int16_rn(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2int16_rn(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2int16_rn_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2int16_rn`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2int16_rna(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2int16_rna(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2int16_rna_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2int16_rna`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2int16_ru(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2int16_ru(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2int16_ru_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2int16_ru`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2int16_rz(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2int16_rz(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2int16_rz_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2int16_rz`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2int32_rd(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2int32_rd(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2int32_rd_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2int32_rd`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2int32_rn(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2int32_rn(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2int32_rn_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2int32_rn`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2int32_rna(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2int32_rna(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2int32_rna_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2int32_rna`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2int32_ru(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2int32_ru(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2int32_ru_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2int32_ru`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2int32_rz(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2int32_rz(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2int32_rz_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2int32_rz`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2int64_rd(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2int64_rd(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2int64_rd_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2int64_rd`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2int64_rn(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2int64_rn(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2int64_rn_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2int64_rn`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2int64_rna(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2int64_rna(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2int64_rna_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2int64_rna`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2int64_ru(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2int64_ru(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2int64_ru_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2int64_ru`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_float2int64_rz(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_float2int64_rz(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_float2int64_rz_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_float2int64_rz`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_fma(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`mul_add_dst`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_fma(
    dst: _Tensor, src0: Any, src1: Any, repeat: SupportsIndex, dst_block_stride: Any, src0_block_stride: Any,
    src1_block_stride: Any, dst_repeat_stride: Any, src0_repeat_stride: Any, src1_repeat_stride: Any,
) -> None: ...

def asc_fma_sync(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`asc_fma`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_ge(
    dst: _Tensor, src0: Any, src1: Any, repeat: SupportsIndex, dst_block_stride: Any, src0_block_stride: Any,
    src1_block_stride: Any, dst_repeat_stride: Any, src0_repeat_stride: Any, src1_repeat_stride: Any,
) -> None:
    """`compare`.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_ge_scalar(
    dst: _Tensor, src: Any, value: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any,
    dst_repeat_stride: Any, src_repeat_stride: Any,
) -> None:
    """`compare_scalar`.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_get_block_idx() -> Scalar:
    """Which of the cores of its kind this is, from 0."""

def asc_get_block_num() -> Scalar:
    """How many blocks were launched."""

def asc_gt(
    dst: _Tensor, src0: Any, src1: Any, repeat: SupportsIndex, dst_block_stride: Any, src0_block_stride: Any,
    src1_block_stride: Any, dst_repeat_stride: Any, src0_repeat_stride: Any, src1_repeat_stride: Any,
) -> None:
    """`compare`.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_gt_scalar(
    dst: _Tensor, src: Any, value: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any,
    dst_repeat_stride: Any, src_repeat_stride: Any,
) -> None:
    """`compare_scalar`.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2float(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2float(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2float_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2float`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2int16_rd(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int16_rd(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2int16_rd_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int16_rd`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2int16_rn(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int16_rn(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2int16_rn_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int16_rn`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2int16_rna(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int16_rna(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2int16_rna_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int16_rna`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2int16_ru(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int16_ru(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2int16_ru_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int16_ru`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2int16_rz(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int16_rz(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2int16_rz_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int16_rz`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2int32_rd(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int32_rd(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2int32_rd_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int32_rd`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2int32_rn(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int32_rn(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2int32_rn_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int32_rn`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2int32_rna(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int32_rna(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2int32_rna_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int32_rna`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2int32_ru(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int32_ru(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2int32_ru_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int32_ru`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2int32_rz(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int32_rz(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2int32_rz_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int32_rz`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2int4(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int4(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

@overload
def asc_half2int4_rd(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int4_rd(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2int4_rd_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int4_rd`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2int4_rn(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int4_rn(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2int4_rn_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int4_rn`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2int4_rna(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int4_rna(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2int4_rna_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int4_rna`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2int4_ru(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int4_ru(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2int4_ru_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int4_ru`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2int4_rz(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int4_rz(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2int4_rz_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int4_rz`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_half2int4_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int4`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2int8(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int8(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

@overload
def asc_half2int8_rd(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int8_rd(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2int8_rd_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int8_rd`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2int8_rn(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int8_rn(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2int8_rn_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int8_rn`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2int8_rna(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int8_rna(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2int8_rna_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int8_rna`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2int8_ru(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int8_ru(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2int8_ru_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int8_ru`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2int8_rz(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2int8_rz(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2int8_rz_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int8_rz`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_half2int8_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2int8`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2uint8(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2uint8(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

@overload
def asc_half2uint8_rd(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2uint8_rd(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2uint8_rd_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2uint8_rd`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2uint8_rn(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2uint8_rn(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2uint8_rn_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2uint8_rn`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2uint8_rna(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2uint8_rna(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2uint8_rna_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2uint8_rna`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2uint8_ru(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2uint8_ru(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2uint8_ru_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2uint8_ru`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_half2uint8_rz(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_half2uint8_rz(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_half2uint8_rz_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2uint8_rz`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_half2uint8_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_half2uint8`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_init() -> None:
    """On a vector core, turn the atomic mode, counter mode and loop mode off, and every lane on.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

@overload
def asc_int162float(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int162float(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_int162float_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int162float`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_int162half(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int162half(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

@overload
def asc_int162half_rd(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int162half_rd(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_int162half_rd_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int162half_rd`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_int162half_rn(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int162half_rn(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_int162half_rn_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int162half_rn`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_int162half_rna(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int162half_rna(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_int162half_rna_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int162half_rna`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_int162half_ru(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int162half_ru(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_int162half_ru_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int162half_ru`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_int162half_rz(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int162half_rz(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_int162half_rz_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int162half_rz`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_int162half_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int162half`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_int322float(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int322float(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

@overload
def asc_int322float_rd(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int322float_rd(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_int322float_rd_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int322float_rd`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_int322float_rn(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int322float_rn(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_int322float_rn_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int322float_rn`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_int322float_rna(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int322float_rna(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_int322float_rna_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int322float_rna`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_int322float_ru(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int322float_ru(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_int322float_ru_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int322float_ru`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_int322float_rz(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int322float_rz(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_int322float_rz_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int322float_rz`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_int322float_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int322float`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_int322int16(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int322int16(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_int322int16_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int322int16`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_int322int64(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int322int64(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_int322int64_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int322int64`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_int42half(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int42half(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_int42half_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int42half`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_int642float_rd(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int642float_rd(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_int642float_rd_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int642float_rd`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_int642float_rn(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int642float_rn(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_int642float_rn_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int642float_rn`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_int642float_rna(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int642float_rna(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_int642float_rna_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int642float_rna`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_int642float_ru(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int642float_ru(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_int642float_ru_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int642float_ru`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_int642float_rz(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int642float_rz(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_int642float_rz_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int642float_rz`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_int642int32(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int642int32(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_int642int32_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int642int32`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_int82half(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_int82half(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_int82half_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_int82half`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_le(
    dst: _Tensor, src0: Any, src1: Any, repeat: SupportsIndex, dst_block_stride: Any, src0_block_stride: Any,
    src1_block_stride: Any, dst_repeat_stride: Any, src0_repeat_stride: Any, src1_repeat_stride: Any,
) -> None:
    """`compare`.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_le_scalar(
    dst: _Tensor, src: Any, value: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any,
    dst_repeat_stride: Any, src_repeat_stride: Any,
) -> None:
    """`compare_scalar`.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_leakyrelu(dst: _Tensor, src: Any, value: Any, count: SupportsIndex) -> None:
    """`leaky_relu`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_leakyrelu(
    dst: _Tensor, src: Any, value: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any,
    dst_repeat_stride: Any, src_repeat_stride: Any,
) -> None: ...

def asc_leakyrelu_sync(dst: _Tensor, src: Any, value: Any, count: SupportsIndex) -> None:
    """`asc_leakyrelu`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_lock(pipe: PipeID, id: Any) -> None:
    """`asc.mutex_lock`."""

@overload
def asc_log(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`ln`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_log(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_log_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_log`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_lt(
    dst: _Tensor, src0: Any, src1: Any, repeat: SupportsIndex, dst_block_stride: Any, src0_block_stride: Any,
    src1_block_stride: Any, dst_repeat_stride: Any, src0_repeat_stride: Any, src1_repeat_stride: Any,
) -> None:
    """`compare`.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_lt_scalar(
    dst: _Tensor, src: Any, value: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any,
    dst_repeat_stride: Any, src_repeat_stride: Any,
) -> None:
    """`compare_scalar`.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_max(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`max`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_max(
    dst: _Tensor, src0: Any, src1: Any, repeat: SupportsIndex, dst_block_stride: Any, src0_block_stride: Any,
    src1_block_stride: Any, dst_repeat_stride: Any, src0_repeat_stride: Any, src1_repeat_stride: Any,
) -> None: ...

@overload
def asc_max_scalar(dst: _Tensor, src: Any, value: Any, count: SupportsIndex) -> None:
    """`maxs`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_max_scalar(
    dst: _Tensor, src: Any, value: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any,
    dst_repeat_stride: Any, src_repeat_stride: Any,
) -> None: ...

def asc_max_scalar_sync(dst: _Tensor, src: Any, value: Any, count: SupportsIndex) -> None:
    """`asc_max_scalar`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_max_sync(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`asc_max`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_min(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`min`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_min(
    dst: _Tensor, src0: Any, src1: Any, repeat: SupportsIndex, dst_block_stride: Any, src0_block_stride: Any,
    src1_block_stride: Any, dst_repeat_stride: Any, src0_repeat_stride: Any, src1_repeat_stride: Any,
) -> None: ...

@overload
def asc_min_scalar(dst: _Tensor, src: Any, value: Any, count: SupportsIndex) -> None:
    """`mins`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_min_scalar(
    dst: _Tensor, src: Any, value: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any,
    dst_repeat_stride: Any, src_repeat_stride: Any,
) -> None: ...

def asc_min_scalar_sync(dst: _Tensor, src: Any, value: Any, count: SupportsIndex) -> None:
    """`asc_min_scalar`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_min_sync(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`asc_min`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_mmad(
    c_matrix: _Tensor, a_matrix: _Tensor, b_matrix: _Tensor, left_height: SupportsIndex, n_dim: SupportsIndex,
    right_width: SupportsIndex, unit_flag: Any, gemv_or_align: Any, c_matrix_source: Any, c_matrix_init_val: Any,
) -> None:
    """As `mmad`, by m, k and n. `gemv_or_align` is `disable_gemv` on the 950, and else `k_direction_align`.

    Supported (mmad):
    - Ascend 950PR/950DT: f16→f32 bf16→f32 f32→f32 i8→i32 e4m3→f32 e5m2→f32 hif8→f32
    - Atlas A3, Atlas A2: f16→f32 bf16→f32 f32→f32 i8→i32 i4→i32"""

def asc_mmad_mx(
    c_matrix: _Tensor, a_matrix: _Tensor, b_matrix: _Tensor, left_height: SupportsIndex, n_dim: SupportsIndex,
    right_width: SupportsIndex, unit_flag: Any, disable_gemv: Any, c_matrix_source: Any, c_matrix_init_val: Any,
) -> None:
    """As `mmad_mx`, by m, k and n.

    Supported (mmad_mx):
    - Ascend 950PR/950DT: e4m3→f32 e5m2→f32 e2m1→f32 e1m2→f32"""

def asc_mmad_sparse(
    c: _Tensor, a: _Tensor, b: _Tensor, m: SupportsIndex, k: SupportsIndex, n: SupportsIndex, unit_flag: Any,
    c_matrix_source: Any, c_matrix_init_val: Any,
) -> None:
    """As `mmad_with_sparse`, by m, k and n.

    Supported (mmad_with_sparse):
    - Atlas A3, Atlas A2: i8→i32"""

@overload
def asc_mul(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`mul`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_mul(
    dst: _Tensor, src0: Any, src1: Any, repeat: SupportsIndex, dst_block_stride: Any, src0_block_stride: Any,
    src1_block_stride: Any, dst_repeat_stride: Any, src0_repeat_stride: Any, src1_repeat_stride: Any,
) -> None: ...

@overload
def asc_mul_add(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`fused_mul_add`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_mul_add(
    dst: _Tensor, src0: Any, src1: Any, repeat: SupportsIndex, dst_block_stride: Any, src0_block_stride: Any,
    src1_block_stride: Any, dst_repeat_stride: Any, src0_repeat_stride: Any, src1_repeat_stride: Any,
) -> None: ...

@overload
def asc_mul_add_relu(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`fused_mul_add_relu`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_mul_add_relu(
    dst: _Tensor, src0: Any, src1: Any, repeat: SupportsIndex, dst_block_stride: Any, src0_block_stride: Any,
    src1_block_stride: Any, dst_repeat_stride: Any, src0_repeat_stride: Any, src1_repeat_stride: Any,
) -> None: ...

def asc_mul_add_relu_sync(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`asc_mul_add_relu`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_mul_add_sync(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`asc_mul_add`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_mul_scalar(dst: _Tensor, src: Any, value: Any, count: SupportsIndex) -> None:
    """`muls`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_mul_scalar(
    dst: _Tensor, src: Any, value: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any,
    dst_repeat_stride: Any, src_repeat_stride: Any,
) -> None: ...

def asc_mul_scalar_sync(dst: _Tensor, src: Any, value: Any, count: SupportsIndex) -> None:
    """`asc_mul_scalar`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_mul_sync(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`asc_mul`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_ndim_copy_dci() -> None:
    """Refresh NDDMA's cache, so that it sees what other cores have written.

    Supported (asc_ndim_copy_gm2ub):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 e4m3 e5m2 e8m0 e2m1 e1m2"""

def asc_ndim_copy_gm2ub(
    dst: _Tensor, src: Any, loop0_size: Any, loop1_size: Any, loop2_size: Any, loop3_size: Any, loop4_size: Any,
    loop0_lp_count: Any, loop0_rp_count: Any, padding_mode: Any, l2_cache_mode: Any,
) -> None:
    """Gather by NDDMA. `padding_mode` is True to pad with the constant, and False for the nearest element.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 e4m3 e5m2 e8m0 e2m1 e1m2"""

@dataclass
class asc_ndim_pad_count_config:
    """Elements of padding before and after axes 1 to 4."""
    loop1_lp_count: Any = 0
    loop1_rp_count: Any = 0
    loop2_lp_count: Any = 0
    loop2_rp_count: Any = 0
    loop3_lp_count: Any = 0
    loop3_rp_count: Any = 0
    loop4_lp_count: Any = 0
    loop4_rp_count: Any = 0

def asc_ne(
    dst: _Tensor, src0: Any, src1: Any, repeat: SupportsIndex, dst_block_stride: Any, src0_block_stride: Any,
    src1_block_stride: Any, dst_repeat_stride: Any, src0_repeat_stride: Any, src1_repeat_stride: Any,
) -> None:
    """`compare`.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_ne_scalar(
    dst: _Tensor, src: Any, value: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any,
    dst_repeat_stride: Any, src_repeat_stride: Any,
) -> None:
    """`compare_scalar`.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_not(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`bitwise_not`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_not(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_not_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_not`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_or(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`bitwise_or`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_or(
    dst: _Tensor, src0: Any, src1: Any, repeat: SupportsIndex, dst_block_stride: Any, src0_block_stride: Any,
    src1_block_stride: Any, dst_repeat_stride: Any, src0_repeat_stride: Any, src1_repeat_stride: Any,
) -> None: ...

def asc_or_sync(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`asc_or`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_pair_reduce_sum(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`pair_reduce_sum`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_pair_reduce_sum(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_repeat_stride: Any, src_block_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_pair_reduce_sum_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_pair_reduce_sum`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_rcp(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`reciprocal`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_rcp(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_rcp_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_rcp`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_relu(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`relu`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_relu(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_relu_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_relu`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_repeat_reduce_max_index_value(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`whole_reduce_max`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_repeat_reduce_max_index_value(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_repeat_stride: Any, src_block_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_repeat_reduce_max_index_value_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_repeat_reduce_max_index_value`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_repeat_reduce_max_only_index(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`whole_reduce_max`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_repeat_reduce_max_only_index(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_repeat_stride: Any, src_block_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_repeat_reduce_max_only_index_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_repeat_reduce_max_only_index`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_repeat_reduce_max_only_value(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`whole_reduce_max`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_repeat_reduce_max_only_value(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_repeat_stride: Any, src_block_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_repeat_reduce_max_only_value_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_repeat_reduce_max_only_value`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_repeat_reduce_max_value_index(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`whole_reduce_max`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_repeat_reduce_max_value_index(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_repeat_stride: Any, src_block_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_repeat_reduce_max_value_index_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_repeat_reduce_max_value_index`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_repeat_reduce_min_index_value(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`whole_reduce_min`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_repeat_reduce_min_index_value(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_repeat_stride: Any, src_block_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_repeat_reduce_min_index_value_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_repeat_reduce_min_index_value`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_repeat_reduce_min_only_index(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`whole_reduce_min`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_repeat_reduce_min_only_index(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_repeat_stride: Any, src_block_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_repeat_reduce_min_only_index_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_repeat_reduce_min_only_index`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_repeat_reduce_min_only_value(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`whole_reduce_min`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_repeat_reduce_min_only_value(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_repeat_stride: Any, src_block_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_repeat_reduce_min_only_value_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_repeat_reduce_min_only_value`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_repeat_reduce_min_value_index(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`whole_reduce_min`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_repeat_reduce_min_value_index(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_repeat_stride: Any, src_block_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_repeat_reduce_min_value_index_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_repeat_reduce_min_value_index`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_repeat_reduce_sum(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`whole_reduce_sum`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_repeat_reduce_sum(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_repeat_stride: Any, src_block_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_repeat_reduce_sum_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_repeat_reduce_sum`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_rsqrt(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`rsqrt`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_rsqrt(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_rsqrt_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_rsqrt`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_set_atomic_add_bfloat() -> None:
    """`set_atomic_add(asc.bfloat16)`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_atomic_add_float() -> None:
    """`set_atomic_add(asc.float32)`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_atomic_add_float16() -> None:
    """`set_atomic_add(asc.float16)`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_atomic_add_int() -> None:
    """`set_atomic_add(asc.int32)`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_atomic_add_int16() -> None:
    """`set_atomic_add(asc.int16)`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_atomic_add_int32() -> None:
    """`set_atomic_add(asc.int32)`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_atomic_add_int8() -> None:
    """`set_atomic_add(asc.int8)`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_atomic_max_bfloat() -> None:
    """`set_atomic_max(asc.bfloat16)`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_atomic_max_float() -> None:
    """`set_atomic_max(asc.float32)`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_atomic_max_float16() -> None:
    """`set_atomic_max(asc.float16)`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_atomic_max_int() -> None:
    """`set_atomic_max(asc.int32)`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_atomic_max_int16() -> None:
    """`set_atomic_max(asc.int16)`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_atomic_max_int32() -> None:
    """`set_atomic_max(asc.int32)`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_atomic_max_int8() -> None:
    """`set_atomic_max(asc.int8)`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_atomic_min_bfloat() -> None:
    """`set_atomic_min(asc.bfloat16)`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_atomic_min_float() -> None:
    """`set_atomic_min(asc.float32)`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_atomic_min_float16() -> None:
    """`set_atomic_min(asc.float16)`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_atomic_min_int() -> None:
    """`set_atomic_min(asc.int32)`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_atomic_min_int16() -> None:
    """`set_atomic_min(asc.int16)`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_atomic_min_int32() -> None:
    """`set_atomic_min(asc.int32)`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_atomic_min_int8() -> None:
    """`set_atomic_min(asc.int8)`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_atomic_none() -> None:
    """Copies into GM overwrite again.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_copy_pad_val(pad_value: Any) -> None:
    """What the `_align` copies pad with. It is the register of `set_pad_value`.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_gm2l1_nz_para(config: Any) -> None:
    """From the lowest 16 bits on: the number of matrices, and the blocks between rows, strips and matrices in L1.

    Supported:
    - Ascend 950PR/950DT"""

def asc_set_gm2ub_loop1_stride(loop1_src_stride: Any, loop1_dst_stride: Any) -> None:
    """A register of the loop mode. Strides are in bytes, and sizes of 1 turn it off.

    Supported (loop mode):
    - Ascend 950PR/950DT"""

def asc_set_gm2ub_loop2_stride(loop2_src_stride: Any, loop2_dst_stride: Any) -> None:
    """A register of the loop mode. Strides are in bytes, and sizes of 1 turn it off.

    Supported (loop mode):
    - Ascend 950PR/950DT"""

def asc_set_gm2ub_loop_size(loop1_size: Any, loop2_size: Any) -> None:
    """A register of the loop mode. Strides are in bytes, and sizes of 1 turn it off.

    Supported (loop mode):
    - Ascend 950PR/950DT"""

def asc_set_l0c2gm_config(relu_pre: Any, quant_pre: Any, enable_unit_flag: Any) -> None:
    """As `set_fix_pipe_config`. `quant_pre` is the words' address in FB, in units of 128 bytes.

    Supported (the cube unit's registers):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_l0c2gm_nz2nd(nd_num: Any, src_nd_stride: Any, dst_nd_stride: Any) -> None:
    """As `set_fixpipe_nz2nd_flag`.

    Supported (the cube unit's registers):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_l0c_copy_prequant(config: Any) -> None:
    """As `set_fix_pipe_pre_quant_flag`.

    Supported (the cube unit's registers):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_set_mask_count() -> None:
    """`set_mask_count`.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_set_mask_norm() -> None:
    """`set_mask_norm`.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_set_ndim_loop0_stride(dst_stride: Any, src_stride: Any) -> None:
    """NDDMA's strides on axis 0, in elements. The destination's comes first.

    Supported (asc_ndim_copy_gm2ub):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 e4m3 e5m2 e8m0 e2m1 e1m2"""

def asc_set_ndim_loop1_stride(dst_stride: Any, src_stride: Any) -> None:
    """NDDMA's strides on axis 1, in elements. The destination's comes first.

    Supported (asc_ndim_copy_gm2ub):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 e4m3 e5m2 e8m0 e2m1 e1m2"""

def asc_set_ndim_loop2_stride(dst_stride: Any, src_stride: Any) -> None:
    """NDDMA's strides on axis 2, in elements. The destination's comes first.

    Supported (asc_ndim_copy_gm2ub):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 e4m3 e5m2 e8m0 e2m1 e1m2"""

def asc_set_ndim_loop3_stride(dst_stride: Any, src_stride: Any) -> None:
    """NDDMA's strides on axis 3, in elements. The destination's comes first.

    Supported (asc_ndim_copy_gm2ub):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 e4m3 e5m2 e8m0 e2m1 e1m2"""

def asc_set_ndim_loop4_stride(dst_stride: Any, src_stride: Any) -> None:
    """NDDMA's strides on axis 4, in elements. The destination's comes first.

    Supported (asc_ndim_copy_gm2ub):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 e4m3 e5m2 e8m0 e2m1 e1m2"""

def asc_set_ndim_pad_count(config: asc_ndim_pad_count_config) -> None:
    """NDDMA's padding on axes 1 to 4.

    Supported (asc_ndim_copy_gm2ub):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 e4m3 e5m2 e8m0 e2m1 e1m2"""

def asc_set_ndim_pad_value(pad_value: Any) -> None:
    """What NDDMA pads with in constant mode.

    Supported (asc_ndim_copy_gm2ub):
    - Ascend 950PR/950DT: i8 u8 i16 u16 f16 i32 u32 f32 bf16 e4m3 e5m2 e8m0 e2m1 e1m2"""

def asc_set_ub2gm_loop1_stride(loop1_src_stride: Any, loop1_dst_stride: Any) -> None:
    """A register of the loop mode. Strides are in bytes, and sizes of 1 turn it off.

    Supported (loop mode):
    - Ascend 950PR/950DT"""

def asc_set_ub2gm_loop2_stride(loop2_src_stride: Any, loop2_dst_stride: Any) -> None:
    """A register of the loop mode. Strides are in bytes, and sizes of 1 turn it off.

    Supported (loop mode):
    - Ascend 950PR/950DT"""

def asc_set_ub2gm_loop_size(loop1_size: Any, loop2_size: Any) -> None:
    """A register of the loop mode. Strides are in bytes, and sizes of 1 turn it off.

    Supported (loop mode):
    - Ascend 950PR/950DT"""

def asc_set_vector_mask(mask1: Any, mask0: Any) -> None:
    """`set_vector_mask`, with the high word first.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_shiftleft(dst: _Tensor, src: Any, value: Any, count: SupportsIndex) -> None:
    """`shift_left`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_shiftleft(
    dst: _Tensor, src: Any, value: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any,
    dst_repeat_stride: Any, src_repeat_stride: Any,
) -> None: ...

def asc_shiftleft_sync(dst: _Tensor, src: Any, value: Any, count: SupportsIndex) -> None:
    """`asc_shiftleft`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_shiftright(dst: _Tensor, src: Any, value: Any, count: SupportsIndex) -> None:
    """`shift_right`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_shiftright(
    dst: _Tensor, src: Any, value: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any,
    dst_repeat_stride: Any, src_repeat_stride: Any,
) -> None: ...

def asc_shiftright_sync(dst: _Tensor, src: Any, value: Any, count: SupportsIndex) -> None:
    """`asc_shiftright`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_sqrt(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`sqrt`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_sqrt(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_sqrt_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_sqrt`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_sub(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`sub`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_sub(
    dst: _Tensor, src0: Any, src1: Any, repeat: SupportsIndex, dst_block_stride: Any, src0_block_stride: Any,
    src1_block_stride: Any, dst_repeat_stride: Any, src0_repeat_stride: Any, src1_repeat_stride: Any,
) -> None: ...

@overload
def asc_sub_relu(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`sub_relu`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_sub_relu(
    dst: _Tensor, src0: Any, src1: Any, repeat: SupportsIndex, dst_block_stride: Any, src0_block_stride: Any,
    src1_block_stride: Any, dst_repeat_stride: Any, src0_repeat_stride: Any, src1_repeat_stride: Any,
) -> None: ...

def asc_sub_relu_sync(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`asc_sub_relu`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

@overload
def asc_sub_scalar(dst: _Tensor, src: Any, value: Any, count: SupportsIndex) -> None:
    """`adds`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_sub_scalar(
    dst: _Tensor, src: Any, value: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any,
    dst_repeat_stride: Any, src_repeat_stride: Any,
) -> None: ...

def asc_sub_scalar_sync(dst: _Tensor, src: Any, value: Any, count: SupportsIndex) -> None:
    """`asc_sub_scalar`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_sub_sync(dst: _Tensor, src0: Any, src1: Any, count: SupportsIndex) -> None:
    """`asc_sub`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_sync() -> None:
    """Wait until every pipe has done its earlier work.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_sync_block_arrive(pipe: PipeID, id: Any) -> None:
    """`asc.cross_core_set_flag` in mode 2."""

def asc_sync_block_wait(pipe: PipeID, id: Any) -> None:
    """`asc.cross_core_wait_flag` in mode 2."""

def asc_sync_inter_arrive(pipe: PipeID, id: Any) -> None:
    """`asc.cross_core_set_flag` in mode 0."""

def asc_sync_inter_wait(pipe: PipeID, id: Any) -> None:
    """`asc.cross_core_wait_flag` in mode 0."""

def asc_sync_intra_arrive(pipe: PipeID, id: Any) -> None:
    """`asc.cross_core_set_flag` in mode 4."""

def asc_sync_intra_wait(pipe: PipeID, id: Any) -> None:
    """`asc.cross_core_wait_flag` in mode 4."""

def asc_sync_notify(pipe: PipeID, tpipe: PipeID, id: Any) -> None:
    """Raise a flag for `tpipe` once `pipe` has done its earlier work.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_sync_pipe(pipe: PipeID) -> None:
    """Wait until one pipe has done its earlier work.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_sync_subblock_arrive(pipe: PipeID, id: Any) -> None:
    """`asc.cross_core_set_flag` in mode 1."""

def asc_sync_subblock_wait(pipe: PipeID, id: Any) -> None:
    """`asc.cross_core_wait_flag` in mode 1."""

def asc_sync_wait(pipe: PipeID, tpipe: PipeID, id: Any) -> None:
    """Stall `tpipe` until `pipe` has raised the flag.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

@overload
def asc_uint82half(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`cast`.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""
@overload
def asc_uint82half(
    dst: _Tensor, src: Any, repeat: SupportsIndex, dst_block_stride: Any, src_block_stride: Any, dst_repeat_stride: Any,
    src_repeat_stride: Any,
) -> None: ...

def asc_uint82half_sync(dst: _Tensor, src: Any, count: SupportsIndex) -> None:
    """`asc_uint82half`, which then waits for every pipe.

    - `count`: elements.

    Supported (the C API's vector calls):
    - Atlas A3, Atlas A2"""

def asc_unlock(pipe: PipeID, id: Any) -> None:
    """`asc.mutex_unlock`."""
