# Generated from the instructions' descriptions by ./dev api. Do not edit.
# fmt: off
# Call forms that differ only in the types of operands which may be anything look alike to a type checker.
# mypy: disable-error-code="overload-cannot-match"
"""The C API, under its C names. A pointer is a tensor, an array argument, or what `asc.static_array` returns."""

from dataclasses import dataclass
from typing import Any, SupportsIndex, TypeAlias, overload
from jascend.frontend.python.scalars import Scalar
from jascend.frontend.python.tensors import GlobalAddress, GlobalTensor, LocalTensor
from jascend.isa.dma.params import asc_load_l2_cache_mode, asc_store_l2_cache_mode
from jascend.target.enums import PipeID

__all__ = [
    "EVENT_ID0", "EVENT_ID1", "EVENT_ID2", "EVENT_ID3", "EVENT_ID4", "EVENT_ID5", "EVENT_ID6", "EVENT_ID7", "PIPE_ALL",
    "PIPE_FIX", "PIPE_M", "PIPE_MTE1", "PIPE_MTE2", "PIPE_MTE3", "PIPE_MTE4", "PIPE_MTE5", "PIPE_S", "PIPE_V",
    "PIPE_V2", "asc_copy_gm2ub", "asc_copy_gm2ub_align", "asc_copy_gm2ub_align_sync", "asc_copy_gm2ub_sync",
    "asc_copy_ub2gm", "asc_copy_ub2gm_align", "asc_copy_ub2gm_align_sync", "asc_copy_ub2gm_sync", "asc_copy_ub2ub",
    "asc_copy_ub2ub_sync", "asc_get_block_idx", "asc_get_block_num", "asc_init", "asc_load_l2_cache_mode",
    "asc_ndim_copy_dci", "asc_ndim_copy_gm2ub", "asc_ndim_pad_count_config", "asc_set_atomic_add_bfloat",
    "asc_set_atomic_add_float", "asc_set_atomic_add_float16", "asc_set_atomic_add_int", "asc_set_atomic_add_int16",
    "asc_set_atomic_add_int32", "asc_set_atomic_add_int8", "asc_set_atomic_max_bfloat", "asc_set_atomic_max_float",
    "asc_set_atomic_max_float16", "asc_set_atomic_max_int", "asc_set_atomic_max_int16", "asc_set_atomic_max_int32",
    "asc_set_atomic_max_int8", "asc_set_atomic_min_bfloat", "asc_set_atomic_min_float", "asc_set_atomic_min_float16",
    "asc_set_atomic_min_int", "asc_set_atomic_min_int16", "asc_set_atomic_min_int32", "asc_set_atomic_min_int8",
    "asc_set_atomic_none", "asc_set_copy_pad_val", "asc_set_gm2ub_loop1_stride", "asc_set_gm2ub_loop2_stride",
    "asc_set_gm2ub_loop_size", "asc_set_ndim_loop0_stride", "asc_set_ndim_loop1_stride", "asc_set_ndim_loop2_stride",
    "asc_set_ndim_loop3_stride", "asc_set_ndim_loop4_stride", "asc_set_ndim_pad_count", "asc_set_ndim_pad_value",
    "asc_set_ub2gm_loop1_stride", "asc_set_ub2gm_loop2_stride", "asc_set_ub2gm_loop_size", "asc_store_l2_cache_mode",
    "asc_sync", "asc_sync_notify", "asc_sync_pipe", "asc_sync_wait",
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

def asc_get_block_idx() -> Scalar:
    """Which of the cores of its kind this is, from 0."""

def asc_get_block_num() -> Scalar:
    """How many blocks were launched."""

def asc_init() -> None:
    """On a vector core, turn the atomic mode, counter mode and loop mode off, and every lane on.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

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

def asc_sync() -> None:
    """Wait until every pipe has done its earlier work.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_sync_notify(pipe: PipeID, tpipe: PipeID, id: Any) -> None:
    """Raise a flag for `tpipe` once `pipe` has done its earlier work.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_sync_pipe(pipe: PipeID) -> None:
    """Wait until one pipe has done its earlier work.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""

def asc_sync_wait(pipe: PipeID, tpipe: PipeID, id: Any) -> None:
    """Stall `tpipe` until `pipe` has raised the flag.

    Supported (C API):
    - Ascend 950PR/950DT, Atlas A3, Atlas A2"""
