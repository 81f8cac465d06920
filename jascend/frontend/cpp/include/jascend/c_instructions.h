// Written by ./dev api. Do not edit it.
#pragma once
#include "structs.h"
// Copy `size` bytes into UB. Bursts count blocks and gaps on A2 and A3, and bytes from start to start on the 950.
JASCEND_FORM(void, asc_copy_gm2ub, (auto dst, auto src, auto size), (jascend::call<void>("capi.asc_copy_gm2ub", dst, src, size)))
JASCEND_FORM(void, asc_copy_gm2ub, (auto dst, auto src, auto n_burst, auto len_burst, auto src_gap, auto dst_gap), (jascend::call<void>("capi.asc_copy_gm2ub", dst, src, n_burst, len_burst, src_gap, dst_gap)))
// `asc_copy_gm2ub`, which then waits for every pipe.
JASCEND_FORM(void, asc_copy_gm2ub_sync, (auto dst, auto src, auto size), (jascend::call<void>("capi.asc_copy_gm2ub_sync", dst, src, size)))
// Copy `size` bytes into GM. Bursts count blocks and gaps on A2 and A3, and bytes from start to start on the 950.
JASCEND_FORM(void, asc_copy_ub2gm, (auto dst, auto src, auto size), (jascend::call<void>("capi.asc_copy_ub2gm", dst, src, size)))
JASCEND_FORM(void, asc_copy_ub2gm, (auto dst, auto src, auto n_burst, auto len_burst, auto src_gap, auto dst_gap), (jascend::call<void>("capi.asc_copy_ub2gm", dst, src, n_burst, len_burst, src_gap, dst_gap)))
// `asc_copy_ub2gm`, which then waits for every pipe.
JASCEND_FORM(void, asc_copy_ub2gm_sync, (auto dst, auto src, auto size), (jascend::call<void>("capi.asc_copy_ub2gm_sync", dst, src, size)))
// Copy `size` bytes, or bursts of blocks, within UB.
JASCEND_FORM(void, asc_copy_ub2ub, (auto dst, auto src, auto size), (jascend::call<void>("capi.asc_copy_ub2ub", dst, src, size)))
JASCEND_FORM(void, asc_copy_ub2ub, (auto dst, auto src, auto n_burst, auto len_burst, auto src_gap, auto dst_gap), (jascend::call<void>("capi.asc_copy_ub2ub", dst, src, n_burst, len_burst, src_gap, dst_gap)))
// `asc_copy_ub2ub`, which then waits for every pipe.
JASCEND_FORM(void, asc_copy_ub2ub_sync, (auto dst, auto src, auto size), (jascend::call<void>("capi.asc_copy_ub2ub_sync", dst, src, size)))
// Copy bursts of any length into UB, and pad them to whole blocks.
JASCEND_FORM(void, asc_copy_gm2ub_align, (auto dst, auto src, auto size), (jascend::call<void>("capi.asc_copy_gm2ub_align", dst, src, size)))
JASCEND_FORM(void, asc_copy_gm2ub_align, (auto dst, auto src, auto n_burst, auto len_burst, auto left_padding_num, auto right_padding_num, auto src_gap, auto dst_gap), (jascend::call<void>("capi.asc_copy_gm2ub_align", dst, src, n_burst, len_burst, left_padding_num, right_padding_num, src_gap, dst_gap)))
JASCEND_FORM(void, asc_copy_gm2ub_align, (auto dst, auto src, auto n_burst, auto len_burst, auto left_padding_num, auto right_padding_num, auto enable_constant_pad, auto l2_cache_mode, auto src_stride, auto dst_stride), (jascend::call<void>("capi.asc_copy_gm2ub_align", dst, src, n_burst, len_burst, left_padding_num, right_padding_num, enable_constant_pad, l2_cache_mode, src_stride, dst_stride)))
// `asc_copy_gm2ub_align`, which then waits for every pipe.
JASCEND_FORM(void, asc_copy_gm2ub_align_sync, (auto dst, auto src, auto size), (jascend::call<void>("capi.asc_copy_gm2ub_align_sync", dst, src, size)))
// Copy bursts of any length into GM.
JASCEND_FORM(void, asc_copy_ub2gm_align, (auto dst, auto src, auto size), (jascend::call<void>("capi.asc_copy_ub2gm_align", dst, src, size)))
JASCEND_FORM(void, asc_copy_ub2gm_align, (auto dst, auto src, auto n_burst, auto len_burst, auto left_padding_num, auto right_padding_num, auto src_gap, auto dst_gap), (jascend::call<void>("capi.asc_copy_ub2gm_align", dst, src, n_burst, len_burst, left_padding_num, right_padding_num, src_gap, dst_gap)))
JASCEND_FORM(void, asc_copy_ub2gm_align, (auto dst, auto src, auto n_burst, auto len_burst, auto l2_cache_mode, auto dst_stride, auto src_stride), (jascend::call<void>("capi.asc_copy_ub2gm_align", dst, src, n_burst, len_burst, l2_cache_mode, dst_stride, src_stride)))
// `asc_copy_ub2gm_align`, which then waits for every pipe.
JASCEND_FORM(void, asc_copy_ub2gm_align_sync, (auto dst, auto src, auto size), (jascend::call<void>("capi.asc_copy_ub2gm_align_sync", dst, src, size)))
// Gather by NDDMA. `padding_mode` is True to pad with the constant, and False for the nearest element.
JASCEND_FORM(void, asc_ndim_copy_gm2ub, (auto dst, auto src, auto loop0_size, auto loop1_size, auto loop2_size, auto loop3_size, auto loop4_size, auto loop0_lp_count, auto loop0_rp_count, auto padding_mode, auto l2_cache_mode), (jascend::call<void>("capi.asc_ndim_copy_gm2ub", dst, src, loop0_size, loop1_size, loop2_size, loop3_size, loop4_size, loop0_lp_count, loop0_rp_count, padding_mode, l2_cache_mode)))
// On a vector core, turn the atomic mode, counter mode and loop mode off, and every lane on.
JASCEND_FORM(void, asc_init, (), (jascend::call<void>("capi.asc_init")))
// Raise a flag for `tpipe` once `pipe` has done its earlier work.
JASCEND_FORM(void, asc_sync_notify, (auto pipe, auto tpipe, auto id), (jascend::call<void>("capi.asc_sync_notify", pipe, tpipe, id)))
// Stall `tpipe` until `pipe` has raised the flag.
JASCEND_FORM(void, asc_sync_wait, (auto pipe, auto tpipe, auto id), (jascend::call<void>("capi.asc_sync_wait", pipe, tpipe, id)))
// Wait until one pipe has done its earlier work.
JASCEND_FORM(void, asc_sync_pipe, (auto pipe), (jascend::call<void>("capi.asc_sync_pipe", pipe)))
// Wait until every pipe has done its earlier work.
JASCEND_FORM(void, asc_sync, (), (jascend::call<void>("capi.asc_sync")))
// What the `_align` copies pad with. It is the register of `set_pad_value`.
JASCEND_FORM(void, asc_set_copy_pad_val, (auto pad_value), (jascend::call<void>("capi.asc_set_copy_pad_val", pad_value)))
// What NDDMA pads with in constant mode.
JASCEND_FORM(void, asc_set_ndim_pad_value, (auto pad_value), (jascend::call<void>("capi.asc_set_ndim_pad_value", pad_value)))
// NDDMA's padding on axes 1 to 4.
JASCEND_FORM(void, asc_set_ndim_pad_count, (auto config), (jascend::call<void>("capi.asc_set_ndim_pad_count", config)))
JASCEND_FORM(void, asc_set_ndim_pad_count, (asc_ndim_pad_count_config config), (jascend::call<void>("capi.asc_set_ndim_pad_count", config)))
// Refresh NDDMA's cache, so that it sees what other cores have written.
JASCEND_FORM(void, asc_ndim_copy_dci, (), (jascend::call<void>("capi.asc_ndim_copy_dci")))
// Copies into GM overwrite again.
JASCEND_FORM(void, asc_set_atomic_none, (), (jascend::call<void>("capi.asc_set_atomic_none")))
// NDDMA's strides on axis 0, in elements. The destination's comes first.
JASCEND_FORM(void, asc_set_ndim_loop0_stride, (auto dst_stride, auto src_stride), (jascend::call<void>("capi.asc_set_ndim_loop0_stride", dst_stride, src_stride)))
// NDDMA's strides on axis 1, in elements. The destination's comes first.
JASCEND_FORM(void, asc_set_ndim_loop1_stride, (auto dst_stride, auto src_stride), (jascend::call<void>("capi.asc_set_ndim_loop1_stride", dst_stride, src_stride)))
// NDDMA's strides on axis 2, in elements. The destination's comes first.
JASCEND_FORM(void, asc_set_ndim_loop2_stride, (auto dst_stride, auto src_stride), (jascend::call<void>("capi.asc_set_ndim_loop2_stride", dst_stride, src_stride)))
// NDDMA's strides on axis 3, in elements. The destination's comes first.
JASCEND_FORM(void, asc_set_ndim_loop3_stride, (auto dst_stride, auto src_stride), (jascend::call<void>("capi.asc_set_ndim_loop3_stride", dst_stride, src_stride)))
// NDDMA's strides on axis 4, in elements. The destination's comes first.
JASCEND_FORM(void, asc_set_ndim_loop4_stride, (auto dst_stride, auto src_stride), (jascend::call<void>("capi.asc_set_ndim_loop4_stride", dst_stride, src_stride)))
// A register of the loop mode. Strides are in bytes, and sizes of 1 turn it off.
JASCEND_FORM(void, asc_set_gm2ub_loop_size, (auto loop1_size, auto loop2_size), (jascend::call<void>("capi.asc_set_gm2ub_loop_size", loop1_size, loop2_size)))
// A register of the loop mode. Strides are in bytes, and sizes of 1 turn it off.
JASCEND_FORM(void, asc_set_gm2ub_loop1_stride, (auto loop1_src_stride, auto loop1_dst_stride), (jascend::call<void>("capi.asc_set_gm2ub_loop1_stride", loop1_src_stride, loop1_dst_stride)))
// A register of the loop mode. Strides are in bytes, and sizes of 1 turn it off.
JASCEND_FORM(void, asc_set_gm2ub_loop2_stride, (auto loop2_src_stride, auto loop2_dst_stride), (jascend::call<void>("capi.asc_set_gm2ub_loop2_stride", loop2_src_stride, loop2_dst_stride)))
// A register of the loop mode. Strides are in bytes, and sizes of 1 turn it off.
JASCEND_FORM(void, asc_set_ub2gm_loop_size, (auto loop1_size, auto loop2_size), (jascend::call<void>("capi.asc_set_ub2gm_loop_size", loop1_size, loop2_size)))
// A register of the loop mode. Strides are in bytes, and sizes of 1 turn it off.
JASCEND_FORM(void, asc_set_ub2gm_loop1_stride, (auto loop1_src_stride, auto loop1_dst_stride), (jascend::call<void>("capi.asc_set_ub2gm_loop1_stride", loop1_src_stride, loop1_dst_stride)))
// A register of the loop mode. Strides are in bytes, and sizes of 1 turn it off.
JASCEND_FORM(void, asc_set_ub2gm_loop2_stride, (auto loop2_src_stride, auto loop2_dst_stride), (jascend::call<void>("capi.asc_set_ub2gm_loop2_stride", loop2_src_stride, loop2_dst_stride)))
// `set_atomic_add(asc.int8)`.
JASCEND_FORM(void, asc_set_atomic_add_int8, (), (jascend::call<void>("capi.asc_set_atomic_add_int8")))
// `set_atomic_max(asc.int8)`.
JASCEND_FORM(void, asc_set_atomic_max_int8, (), (jascend::call<void>("capi.asc_set_atomic_max_int8")))
// `set_atomic_min(asc.int8)`.
JASCEND_FORM(void, asc_set_atomic_min_int8, (), (jascend::call<void>("capi.asc_set_atomic_min_int8")))
// `set_atomic_add(asc.int16)`.
JASCEND_FORM(void, asc_set_atomic_add_int16, (), (jascend::call<void>("capi.asc_set_atomic_add_int16")))
// `set_atomic_max(asc.int16)`.
JASCEND_FORM(void, asc_set_atomic_max_int16, (), (jascend::call<void>("capi.asc_set_atomic_max_int16")))
// `set_atomic_min(asc.int16)`.
JASCEND_FORM(void, asc_set_atomic_min_int16, (), (jascend::call<void>("capi.asc_set_atomic_min_int16")))
// `set_atomic_add(asc.int32)`.
JASCEND_FORM(void, asc_set_atomic_add_int, (), (jascend::call<void>("capi.asc_set_atomic_add_int")))
// `set_atomic_max(asc.int32)`.
JASCEND_FORM(void, asc_set_atomic_max_int, (), (jascend::call<void>("capi.asc_set_atomic_max_int")))
// `set_atomic_min(asc.int32)`.
JASCEND_FORM(void, asc_set_atomic_min_int, (), (jascend::call<void>("capi.asc_set_atomic_min_int")))
// `set_atomic_add(asc.int32)`.
JASCEND_FORM(void, asc_set_atomic_add_int32, (), (jascend::call<void>("capi.asc_set_atomic_add_int32")))
// `set_atomic_max(asc.int32)`.
JASCEND_FORM(void, asc_set_atomic_max_int32, (), (jascend::call<void>("capi.asc_set_atomic_max_int32")))
// `set_atomic_min(asc.int32)`.
JASCEND_FORM(void, asc_set_atomic_min_int32, (), (jascend::call<void>("capi.asc_set_atomic_min_int32")))
// `set_atomic_add(asc.float16)`.
JASCEND_FORM(void, asc_set_atomic_add_float16, (), (jascend::call<void>("capi.asc_set_atomic_add_float16")))
// `set_atomic_max(asc.float16)`.
JASCEND_FORM(void, asc_set_atomic_max_float16, (), (jascend::call<void>("capi.asc_set_atomic_max_float16")))
// `set_atomic_min(asc.float16)`.
JASCEND_FORM(void, asc_set_atomic_min_float16, (), (jascend::call<void>("capi.asc_set_atomic_min_float16")))
// `set_atomic_add(asc.bfloat16)`.
JASCEND_FORM(void, asc_set_atomic_add_bfloat, (), (jascend::call<void>("capi.asc_set_atomic_add_bfloat")))
// `set_atomic_max(asc.bfloat16)`.
JASCEND_FORM(void, asc_set_atomic_max_bfloat, (), (jascend::call<void>("capi.asc_set_atomic_max_bfloat")))
// `set_atomic_min(asc.bfloat16)`.
JASCEND_FORM(void, asc_set_atomic_min_bfloat, (), (jascend::call<void>("capi.asc_set_atomic_min_bfloat")))
// `set_atomic_add(asc.float32)`.
JASCEND_FORM(void, asc_set_atomic_add_float, (), (jascend::call<void>("capi.asc_set_atomic_add_float")))
// `set_atomic_max(asc.float32)`.
JASCEND_FORM(void, asc_set_atomic_max_float, (), (jascend::call<void>("capi.asc_set_atomic_max_float")))
// `set_atomic_min(asc.float32)`.
JASCEND_FORM(void, asc_set_atomic_min_float, (), (jascend::call<void>("capi.asc_set_atomic_min_float")))
// `set_vector_mask`, with the high word first.
JASCEND_FORM(void, asc_set_vector_mask, (auto mask1, auto mask0), (jascend::call<void>("capi.asc_set_vector_mask", mask1, mask0)))
// `set_mask_count`.
JASCEND_FORM(void, asc_set_mask_count, (), (jascend::call<void>("capi.asc_set_mask_count")))
// `set_mask_norm`.
JASCEND_FORM(void, asc_set_mask_norm, (), (jascend::call<void>("capi.asc_set_mask_norm")))
// `duplicate`.
JASCEND_FORM(void, asc_duplicate, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_duplicate", dst, src, count)))
JASCEND_FORM(void, asc_duplicate, (auto dst, auto src, auto repeat, auto dst_block_stride, auto dst_repeat_stride), (jascend::call<void>("capi.asc_duplicate", dst, src, repeat, dst_block_stride, dst_repeat_stride)))
// `asc_duplicate`, which then waits for every pipe.
JASCEND_FORM(void, asc_duplicate_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_duplicate_sync", dst, src, count)))
// `add`.
JASCEND_FORM(void, asc_add, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_add", dst, src0, src1, count)))
JASCEND_FORM(void, asc_add, (auto dst, auto src0, auto src1, auto repeat, auto dst_block_stride, auto src0_block_stride, auto src1_block_stride, auto dst_repeat_stride, auto src0_repeat_stride, auto src1_repeat_stride), (jascend::call<void>("capi.asc_add", dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)))
// `asc_add`, which then waits for every pipe.
JASCEND_FORM(void, asc_add_sync, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_add_sync", dst, src0, src1, count)))
// `sub`.
JASCEND_FORM(void, asc_sub, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_sub", dst, src0, src1, count)))
JASCEND_FORM(void, asc_sub, (auto dst, auto src0, auto src1, auto repeat, auto dst_block_stride, auto src0_block_stride, auto src1_block_stride, auto dst_repeat_stride, auto src0_repeat_stride, auto src1_repeat_stride), (jascend::call<void>("capi.asc_sub", dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)))
// `asc_sub`, which then waits for every pipe.
JASCEND_FORM(void, asc_sub_sync, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_sub_sync", dst, src0, src1, count)))
// `mul`.
JASCEND_FORM(void, asc_mul, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_mul", dst, src0, src1, count)))
JASCEND_FORM(void, asc_mul, (auto dst, auto src0, auto src1, auto repeat, auto dst_block_stride, auto src0_block_stride, auto src1_block_stride, auto dst_repeat_stride, auto src0_repeat_stride, auto src1_repeat_stride), (jascend::call<void>("capi.asc_mul", dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)))
// `asc_mul`, which then waits for every pipe.
JASCEND_FORM(void, asc_mul_sync, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_mul_sync", dst, src0, src1, count)))
// `div`.
JASCEND_FORM(void, asc_div, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_div", dst, src0, src1, count)))
JASCEND_FORM(void, asc_div, (auto dst, auto src0, auto src1, auto repeat, auto dst_block_stride, auto src0_block_stride, auto src1_block_stride, auto dst_repeat_stride, auto src0_repeat_stride, auto src1_repeat_stride), (jascend::call<void>("capi.asc_div", dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)))
// `asc_div`, which then waits for every pipe.
JASCEND_FORM(void, asc_div_sync, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_div_sync", dst, src0, src1, count)))
// `max`.
JASCEND_FORM(void, asc_max, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_max", dst, src0, src1, count)))
JASCEND_FORM(void, asc_max, (auto dst, auto src0, auto src1, auto repeat, auto dst_block_stride, auto src0_block_stride, auto src1_block_stride, auto dst_repeat_stride, auto src0_repeat_stride, auto src1_repeat_stride), (jascend::call<void>("capi.asc_max", dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)))
// `asc_max`, which then waits for every pipe.
JASCEND_FORM(void, asc_max_sync, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_max_sync", dst, src0, src1, count)))
// `min`.
JASCEND_FORM(void, asc_min, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_min", dst, src0, src1, count)))
JASCEND_FORM(void, asc_min, (auto dst, auto src0, auto src1, auto repeat, auto dst_block_stride, auto src0_block_stride, auto src1_block_stride, auto dst_repeat_stride, auto src0_repeat_stride, auto src1_repeat_stride), (jascend::call<void>("capi.asc_min", dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)))
// `asc_min`, which then waits for every pipe.
JASCEND_FORM(void, asc_min_sync, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_min_sync", dst, src0, src1, count)))
// `bitwise_and`.
JASCEND_FORM(void, asc_and, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_and", dst, src0, src1, count)))
JASCEND_FORM(void, asc_and, (auto dst, auto src0, auto src1, auto repeat, auto dst_block_stride, auto src0_block_stride, auto src1_block_stride, auto dst_repeat_stride, auto src0_repeat_stride, auto src1_repeat_stride), (jascend::call<void>("capi.asc_and", dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)))
// `asc_and`, which then waits for every pipe.
JASCEND_FORM(void, asc_and_sync, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_and_sync", dst, src0, src1, count)))
// `bitwise_or`.
JASCEND_FORM(void, asc_or, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_or", dst, src0, src1, count)))
JASCEND_FORM(void, asc_or, (auto dst, auto src0, auto src1, auto repeat, auto dst_block_stride, auto src0_block_stride, auto src1_block_stride, auto dst_repeat_stride, auto src0_repeat_stride, auto src1_repeat_stride), (jascend::call<void>("capi.asc_or", dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)))
// `asc_or`, which then waits for every pipe.
JASCEND_FORM(void, asc_or_sync, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_or_sync", dst, src0, src1, count)))
// `mul_add_dst`.
JASCEND_FORM(void, asc_fma, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_fma", dst, src0, src1, count)))
JASCEND_FORM(void, asc_fma, (auto dst, auto src0, auto src1, auto repeat, auto dst_block_stride, auto src0_block_stride, auto src1_block_stride, auto dst_repeat_stride, auto src0_repeat_stride, auto src1_repeat_stride), (jascend::call<void>("capi.asc_fma", dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)))
// `asc_fma`, which then waits for every pipe.
JASCEND_FORM(void, asc_fma_sync, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_fma_sync", dst, src0, src1, count)))
// `fused_mul_add`.
JASCEND_FORM(void, asc_mul_add, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_mul_add", dst, src0, src1, count)))
JASCEND_FORM(void, asc_mul_add, (auto dst, auto src0, auto src1, auto repeat, auto dst_block_stride, auto src0_block_stride, auto src1_block_stride, auto dst_repeat_stride, auto src0_repeat_stride, auto src1_repeat_stride), (jascend::call<void>("capi.asc_mul_add", dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)))
// `asc_mul_add`, which then waits for every pipe.
JASCEND_FORM(void, asc_mul_add_sync, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_mul_add_sync", dst, src0, src1, count)))
// `fused_mul_add_relu`.
JASCEND_FORM(void, asc_mul_add_relu, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_mul_add_relu", dst, src0, src1, count)))
JASCEND_FORM(void, asc_mul_add_relu, (auto dst, auto src0, auto src1, auto repeat, auto dst_block_stride, auto src0_block_stride, auto src1_block_stride, auto dst_repeat_stride, auto src0_repeat_stride, auto src1_repeat_stride), (jascend::call<void>("capi.asc_mul_add_relu", dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)))
// `asc_mul_add_relu`, which then waits for every pipe.
JASCEND_FORM(void, asc_mul_add_relu_sync, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_mul_add_relu_sync", dst, src0, src1, count)))
// `add_relu`.
JASCEND_FORM(void, asc_add_relu, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_add_relu", dst, src0, src1, count)))
JASCEND_FORM(void, asc_add_relu, (auto dst, auto src0, auto src1, auto repeat, auto dst_block_stride, auto src0_block_stride, auto src1_block_stride, auto dst_repeat_stride, auto src0_repeat_stride, auto src1_repeat_stride), (jascend::call<void>("capi.asc_add_relu", dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)))
// `asc_add_relu`, which then waits for every pipe.
JASCEND_FORM(void, asc_add_relu_sync, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_add_relu_sync", dst, src0, src1, count)))
// `sub_relu`.
JASCEND_FORM(void, asc_sub_relu, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_sub_relu", dst, src0, src1, count)))
JASCEND_FORM(void, asc_sub_relu, (auto dst, auto src0, auto src1, auto repeat, auto dst_block_stride, auto src0_block_stride, auto src1_block_stride, auto dst_repeat_stride, auto src0_repeat_stride, auto src1_repeat_stride), (jascend::call<void>("capi.asc_sub_relu", dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)))
// `asc_sub_relu`, which then waits for every pipe.
JASCEND_FORM(void, asc_sub_relu_sync, (auto dst, auto src0, auto src1, auto count), (jascend::call<void>("capi.asc_sub_relu_sync", dst, src0, src1, count)))
// `exp`.
JASCEND_FORM(void, asc_exp, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_exp", dst, src, count)))
JASCEND_FORM(void, asc_exp, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_exp", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_exp`, which then waits for every pipe.
JASCEND_FORM(void, asc_exp_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_exp_sync", dst, src, count)))
// `sqrt`.
JASCEND_FORM(void, asc_sqrt, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_sqrt", dst, src, count)))
JASCEND_FORM(void, asc_sqrt, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_sqrt", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_sqrt`, which then waits for every pipe.
JASCEND_FORM(void, asc_sqrt_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_sqrt_sync", dst, src, count)))
// `rsqrt`.
JASCEND_FORM(void, asc_rsqrt, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_rsqrt", dst, src, count)))
JASCEND_FORM(void, asc_rsqrt, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_rsqrt", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_rsqrt`, which then waits for every pipe.
JASCEND_FORM(void, asc_rsqrt_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_rsqrt_sync", dst, src, count)))
// `relu`.
JASCEND_FORM(void, asc_relu, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_relu", dst, src, count)))
JASCEND_FORM(void, asc_relu, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_relu", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_relu`, which then waits for every pipe.
JASCEND_FORM(void, asc_relu_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_relu_sync", dst, src, count)))
// `ln`.
JASCEND_FORM(void, asc_log, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_log", dst, src, count)))
JASCEND_FORM(void, asc_log, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_log", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_log`, which then waits for every pipe.
JASCEND_FORM(void, asc_log_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_log_sync", dst, src, count)))
// `abs`.
JASCEND_FORM(void, asc_abs, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_abs", dst, src, count)))
JASCEND_FORM(void, asc_abs, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_abs", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_abs`, which then waits for every pipe.
JASCEND_FORM(void, asc_abs_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_abs_sync", dst, src, count)))
// `reciprocal`.
JASCEND_FORM(void, asc_rcp, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_rcp", dst, src, count)))
JASCEND_FORM(void, asc_rcp, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_rcp", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_rcp`, which then waits for every pipe.
JASCEND_FORM(void, asc_rcp_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_rcp_sync", dst, src, count)))
// `bitwise_not`.
JASCEND_FORM(void, asc_not, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_not", dst, src, count)))
JASCEND_FORM(void, asc_not, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_not", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_not`, which then waits for every pipe.
JASCEND_FORM(void, asc_not_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_not_sync", dst, src, count)))
// `adds`.
JASCEND_FORM(void, asc_add_scalar, (auto dst, auto src, auto value, auto count), (jascend::call<void>("capi.asc_add_scalar", dst, src, value, count)))
JASCEND_FORM(void, asc_add_scalar, (auto dst, auto src, auto value, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_add_scalar", dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_add_scalar`, which then waits for every pipe.
JASCEND_FORM(void, asc_add_scalar_sync, (auto dst, auto src, auto value, auto count), (jascend::call<void>("capi.asc_add_scalar_sync", dst, src, value, count)))
// `muls`.
JASCEND_FORM(void, asc_mul_scalar, (auto dst, auto src, auto value, auto count), (jascend::call<void>("capi.asc_mul_scalar", dst, src, value, count)))
JASCEND_FORM(void, asc_mul_scalar, (auto dst, auto src, auto value, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_mul_scalar", dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_mul_scalar`, which then waits for every pipe.
JASCEND_FORM(void, asc_mul_scalar_sync, (auto dst, auto src, auto value, auto count), (jascend::call<void>("capi.asc_mul_scalar_sync", dst, src, value, count)))
// `maxs`.
JASCEND_FORM(void, asc_max_scalar, (auto dst, auto src, auto value, auto count), (jascend::call<void>("capi.asc_max_scalar", dst, src, value, count)))
JASCEND_FORM(void, asc_max_scalar, (auto dst, auto src, auto value, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_max_scalar", dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_max_scalar`, which then waits for every pipe.
JASCEND_FORM(void, asc_max_scalar_sync, (auto dst, auto src, auto value, auto count), (jascend::call<void>("capi.asc_max_scalar_sync", dst, src, value, count)))
// `mins`.
JASCEND_FORM(void, asc_min_scalar, (auto dst, auto src, auto value, auto count), (jascend::call<void>("capi.asc_min_scalar", dst, src, value, count)))
JASCEND_FORM(void, asc_min_scalar, (auto dst, auto src, auto value, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_min_scalar", dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_min_scalar`, which then waits for every pipe.
JASCEND_FORM(void, asc_min_scalar_sync, (auto dst, auto src, auto value, auto count), (jascend::call<void>("capi.asc_min_scalar_sync", dst, src, value, count)))
// `leaky_relu`.
JASCEND_FORM(void, asc_leakyrelu, (auto dst, auto src, auto value, auto count), (jascend::call<void>("capi.asc_leakyrelu", dst, src, value, count)))
JASCEND_FORM(void, asc_leakyrelu, (auto dst, auto src, auto value, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_leakyrelu", dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_leakyrelu`, which then waits for every pipe.
JASCEND_FORM(void, asc_leakyrelu_sync, (auto dst, auto src, auto value, auto count), (jascend::call<void>("capi.asc_leakyrelu_sync", dst, src, value, count)))
// `axpy`.
JASCEND_FORM(void, asc_axpy, (auto dst, auto src, auto value, auto count), (jascend::call<void>("capi.asc_axpy", dst, src, value, count)))
JASCEND_FORM(void, asc_axpy, (auto dst, auto src, auto value, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_axpy", dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_axpy`, which then waits for every pipe.
JASCEND_FORM(void, asc_axpy_sync, (auto dst, auto src, auto value, auto count), (jascend::call<void>("capi.asc_axpy_sync", dst, src, value, count)))
// `shift_left`.
JASCEND_FORM(void, asc_shiftleft, (auto dst, auto src, auto value, auto count), (jascend::call<void>("capi.asc_shiftleft", dst, src, value, count)))
JASCEND_FORM(void, asc_shiftleft, (auto dst, auto src, auto value, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_shiftleft", dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_shiftleft`, which then waits for every pipe.
JASCEND_FORM(void, asc_shiftleft_sync, (auto dst, auto src, auto value, auto count), (jascend::call<void>("capi.asc_shiftleft_sync", dst, src, value, count)))
// `shift_right`.
JASCEND_FORM(void, asc_shiftright, (auto dst, auto src, auto value, auto count), (jascend::call<void>("capi.asc_shiftright", dst, src, value, count)))
JASCEND_FORM(void, asc_shiftright, (auto dst, auto src, auto value, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_shiftright", dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_shiftright`, which then waits for every pipe.
JASCEND_FORM(void, asc_shiftright_sync, (auto dst, auto src, auto value, auto count), (jascend::call<void>("capi.asc_shiftright_sync", dst, src, value, count)))
// `adds`.
JASCEND_FORM(void, asc_sub_scalar, (auto dst, auto src, auto value, auto count), (jascend::call<void>("capi.asc_sub_scalar", dst, src, value, count)))
JASCEND_FORM(void, asc_sub_scalar, (auto dst, auto src, auto value, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_sub_scalar", dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_sub_scalar`, which then waits for every pipe.
JASCEND_FORM(void, asc_sub_scalar_sync, (auto dst, auto src, auto value, auto count), (jascend::call<void>("capi.asc_sub_scalar_sync", dst, src, value, count)))
// `compare`.
JASCEND_FORM(void, asc_lt, (auto dst, auto src0, auto src1, auto repeat, auto dst_block_stride, auto src0_block_stride, auto src1_block_stride, auto dst_repeat_stride, auto src0_repeat_stride, auto src1_repeat_stride), (jascend::call<void>("capi.asc_lt", dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)))
// `compare_scalar`.
JASCEND_FORM(void, asc_lt_scalar, (auto dst, auto src, auto value, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_lt_scalar", dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `compare`.
JASCEND_FORM(void, asc_gt, (auto dst, auto src0, auto src1, auto repeat, auto dst_block_stride, auto src0_block_stride, auto src1_block_stride, auto dst_repeat_stride, auto src0_repeat_stride, auto src1_repeat_stride), (jascend::call<void>("capi.asc_gt", dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)))
// `compare_scalar`.
JASCEND_FORM(void, asc_gt_scalar, (auto dst, auto src, auto value, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_gt_scalar", dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `compare`.
JASCEND_FORM(void, asc_eq, (auto dst, auto src0, auto src1, auto repeat, auto dst_block_stride, auto src0_block_stride, auto src1_block_stride, auto dst_repeat_stride, auto src0_repeat_stride, auto src1_repeat_stride), (jascend::call<void>("capi.asc_eq", dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)))
// `compare_scalar`.
JASCEND_FORM(void, asc_eq_scalar, (auto dst, auto src, auto value, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_eq_scalar", dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `compare`.
JASCEND_FORM(void, asc_le, (auto dst, auto src0, auto src1, auto repeat, auto dst_block_stride, auto src0_block_stride, auto src1_block_stride, auto dst_repeat_stride, auto src0_repeat_stride, auto src1_repeat_stride), (jascend::call<void>("capi.asc_le", dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)))
// `compare_scalar`.
JASCEND_FORM(void, asc_le_scalar, (auto dst, auto src, auto value, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_le_scalar", dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `compare`.
JASCEND_FORM(void, asc_ge, (auto dst, auto src0, auto src1, auto repeat, auto dst_block_stride, auto src0_block_stride, auto src1_block_stride, auto dst_repeat_stride, auto src0_repeat_stride, auto src1_repeat_stride), (jascend::call<void>("capi.asc_ge", dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)))
// `compare_scalar`.
JASCEND_FORM(void, asc_ge_scalar, (auto dst, auto src, auto value, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_ge_scalar", dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `compare`.
JASCEND_FORM(void, asc_ne, (auto dst, auto src0, auto src1, auto repeat, auto dst_block_stride, auto src0_block_stride, auto src1_block_stride, auto dst_repeat_stride, auto src0_repeat_stride, auto src1_repeat_stride), (jascend::call<void>("capi.asc_ne", dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)))
// `compare_scalar`.
JASCEND_FORM(void, asc_ne_scalar, (auto dst, auto src, auto value, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_ne_scalar", dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `cast`.
JASCEND_FORM(void, asc_int82half, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int82half", dst, src, count)))
JASCEND_FORM(void, asc_int82half, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int82half", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int82half`, which then waits for every pipe.
JASCEND_FORM(void, asc_int82half_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int82half_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_uint82half, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_uint82half", dst, src, count)))
JASCEND_FORM(void, asc_uint82half, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_uint82half", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_uint82half`, which then waits for every pipe.
JASCEND_FORM(void, asc_uint82half_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_uint82half_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int162float, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int162float", dst, src, count)))
JASCEND_FORM(void, asc_int162float, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int162float", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int162float`, which then waits for every pipe.
JASCEND_FORM(void, asc_int162float_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int162float_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int322int16, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int322int16", dst, src, count)))
JASCEND_FORM(void, asc_int322int16, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int322int16", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int322int16`, which then waits for every pipe.
JASCEND_FORM(void, asc_int322int16_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int322int16_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int322int64, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int322int64", dst, src, count)))
JASCEND_FORM(void, asc_int322int64, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int322int64", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int322int64`, which then waits for every pipe.
JASCEND_FORM(void, asc_int322int64_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int322int64_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int642int32, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int642int32", dst, src, count)))
JASCEND_FORM(void, asc_int642int32, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int642int32", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int642int32`, which then waits for every pipe.
JASCEND_FORM(void, asc_int642int32_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int642int32_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2float, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2float", dst, src, count)))
JASCEND_FORM(void, asc_half2float, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2float", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2float`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2float_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2float_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_bfloat162float, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_bfloat162float", dst, src, count)))
JASCEND_FORM(void, asc_bfloat162float, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_bfloat162float", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_bfloat162float`, which then waits for every pipe.
JASCEND_FORM(void, asc_bfloat162float_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_bfloat162float_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int642float_rn, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int642float_rn", dst, src, count)))
JASCEND_FORM(void, asc_int642float_rn, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int642float_rn", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int642float_rn`, which then waits for every pipe.
JASCEND_FORM(void, asc_int642float_rn_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int642float_rn_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int642float_rd, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int642float_rd", dst, src, count)))
JASCEND_FORM(void, asc_int642float_rd, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int642float_rd", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int642float_rd`, which then waits for every pipe.
JASCEND_FORM(void, asc_int642float_rd_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int642float_rd_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int642float_ru, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int642float_ru", dst, src, count)))
JASCEND_FORM(void, asc_int642float_ru, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int642float_ru", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int642float_ru`, which then waits for every pipe.
JASCEND_FORM(void, asc_int642float_ru_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int642float_ru_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int642float_rna, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int642float_rna", dst, src, count)))
JASCEND_FORM(void, asc_int642float_rna, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int642float_rna", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int642float_rna`, which then waits for every pipe.
JASCEND_FORM(void, asc_int642float_rna_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int642float_rna_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int642float_rz, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int642float_rz", dst, src, count)))
JASCEND_FORM(void, asc_int642float_rz, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int642float_rz", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int642float_rz`, which then waits for every pipe.
JASCEND_FORM(void, asc_int642float_rz_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int642float_rz_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int16_rn, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int16_rn", dst, src, count)))
JASCEND_FORM(void, asc_half2int16_rn, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int16_rn", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int16_rn`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int16_rn_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int16_rn_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int16_rd, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int16_rd", dst, src, count)))
JASCEND_FORM(void, asc_half2int16_rd, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int16_rd", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int16_rd`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int16_rd_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int16_rd_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int16_ru, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int16_ru", dst, src, count)))
JASCEND_FORM(void, asc_half2int16_ru, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int16_ru", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int16_ru`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int16_ru_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int16_ru_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int16_rna, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int16_rna", dst, src, count)))
JASCEND_FORM(void, asc_half2int16_rna, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int16_rna", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int16_rna`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int16_rna_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int16_rna_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int16_rz, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int16_rz", dst, src, count)))
JASCEND_FORM(void, asc_half2int16_rz, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int16_rz", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int16_rz`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int16_rz_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int16_rz_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int32_rn, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int32_rn", dst, src, count)))
JASCEND_FORM(void, asc_half2int32_rn, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int32_rn", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int32_rn`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int32_rn_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int32_rn_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int32_rd, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int32_rd", dst, src, count)))
JASCEND_FORM(void, asc_half2int32_rd, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int32_rd", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int32_rd`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int32_rd_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int32_rd_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int32_ru, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int32_ru", dst, src, count)))
JASCEND_FORM(void, asc_half2int32_ru, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int32_ru", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int32_ru`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int32_ru_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int32_ru_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int32_rna, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int32_rna", dst, src, count)))
JASCEND_FORM(void, asc_half2int32_rna, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int32_rna", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int32_rna`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int32_rna_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int32_rna_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int32_rz, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int32_rz", dst, src, count)))
JASCEND_FORM(void, asc_half2int32_rz, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int32_rz", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int32_rz`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int32_rz_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int32_rz_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_bfloat162int32_rn, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_bfloat162int32_rn", dst, src, count)))
JASCEND_FORM(void, asc_bfloat162int32_rn, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_bfloat162int32_rn", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_bfloat162int32_rn`, which then waits for every pipe.
JASCEND_FORM(void, asc_bfloat162int32_rn_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_bfloat162int32_rn_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_bfloat162int32_rd, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_bfloat162int32_rd", dst, src, count)))
JASCEND_FORM(void, asc_bfloat162int32_rd, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_bfloat162int32_rd", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_bfloat162int32_rd`, which then waits for every pipe.
JASCEND_FORM(void, asc_bfloat162int32_rd_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_bfloat162int32_rd_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_bfloat162int32_ru, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_bfloat162int32_ru", dst, src, count)))
JASCEND_FORM(void, asc_bfloat162int32_ru, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_bfloat162int32_ru", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_bfloat162int32_ru`, which then waits for every pipe.
JASCEND_FORM(void, asc_bfloat162int32_ru_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_bfloat162int32_ru_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_bfloat162int32_rna, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_bfloat162int32_rna", dst, src, count)))
JASCEND_FORM(void, asc_bfloat162int32_rna, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_bfloat162int32_rna", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_bfloat162int32_rna`, which then waits for every pipe.
JASCEND_FORM(void, asc_bfloat162int32_rna_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_bfloat162int32_rna_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_bfloat162int32_rz, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_bfloat162int32_rz", dst, src, count)))
JASCEND_FORM(void, asc_bfloat162int32_rz, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_bfloat162int32_rz", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_bfloat162int32_rz`, which then waits for every pipe.
JASCEND_FORM(void, asc_bfloat162int32_rz_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_bfloat162int32_rz_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2bfloat16_rn, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2bfloat16_rn", dst, src, count)))
JASCEND_FORM(void, asc_float2bfloat16_rn, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2bfloat16_rn", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2bfloat16_rn`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2bfloat16_rn_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2bfloat16_rn_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2bfloat16_rd, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2bfloat16_rd", dst, src, count)))
JASCEND_FORM(void, asc_float2bfloat16_rd, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2bfloat16_rd", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2bfloat16_rd`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2bfloat16_rd_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2bfloat16_rd_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2bfloat16_ru, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2bfloat16_ru", dst, src, count)))
JASCEND_FORM(void, asc_float2bfloat16_ru, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2bfloat16_ru", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2bfloat16_ru`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2bfloat16_ru_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2bfloat16_ru_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2bfloat16_rna, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2bfloat16_rna", dst, src, count)))
JASCEND_FORM(void, asc_float2bfloat16_rna, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2bfloat16_rna", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2bfloat16_rna`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2bfloat16_rna_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2bfloat16_rna_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2bfloat16_rz, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2bfloat16_rz", dst, src, count)))
JASCEND_FORM(void, asc_float2bfloat16_rz, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2bfloat16_rz", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2bfloat16_rz`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2bfloat16_rz_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2bfloat16_rz_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2float_rn, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2float_rn", dst, src, count)))
JASCEND_FORM(void, asc_float2float_rn, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2float_rn", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2float_rn`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2float_rn_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2float_rn_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2float_rd, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2float_rd", dst, src, count)))
JASCEND_FORM(void, asc_float2float_rd, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2float_rd", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2float_rd`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2float_rd_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2float_rd_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2float_ru, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2float_ru", dst, src, count)))
JASCEND_FORM(void, asc_float2float_ru, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2float_ru", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2float_ru`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2float_ru_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2float_ru_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2float_rna, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2float_rna", dst, src, count)))
JASCEND_FORM(void, asc_float2float_rna, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2float_rna", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2float_rna`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2float_rna_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2float_rna_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2float_rz, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2float_rz", dst, src, count)))
JASCEND_FORM(void, asc_float2float_rz, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2float_rz", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2float_rz`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2float_rz_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2float_rz_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2int16_rn, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int16_rn", dst, src, count)))
JASCEND_FORM(void, asc_float2int16_rn, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2int16_rn", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2int16_rn`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2int16_rn_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int16_rn_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2int16_rd, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int16_rd", dst, src, count)))
JASCEND_FORM(void, asc_float2int16_rd, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2int16_rd", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2int16_rd`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2int16_rd_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int16_rd_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2int16_ru, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int16_ru", dst, src, count)))
JASCEND_FORM(void, asc_float2int16_ru, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2int16_ru", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2int16_ru`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2int16_ru_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int16_ru_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2int16_rna, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int16_rna", dst, src, count)))
JASCEND_FORM(void, asc_float2int16_rna, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2int16_rna", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2int16_rna`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2int16_rna_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int16_rna_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2int16_rz, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int16_rz", dst, src, count)))
JASCEND_FORM(void, asc_float2int16_rz, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2int16_rz", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2int16_rz`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2int16_rz_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int16_rz_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2int32_rn, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int32_rn", dst, src, count)))
JASCEND_FORM(void, asc_float2int32_rn, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2int32_rn", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2int32_rn`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2int32_rn_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int32_rn_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2int32_rd, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int32_rd", dst, src, count)))
JASCEND_FORM(void, asc_float2int32_rd, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2int32_rd", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2int32_rd`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2int32_rd_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int32_rd_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2int32_ru, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int32_ru", dst, src, count)))
JASCEND_FORM(void, asc_float2int32_ru, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2int32_ru", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2int32_ru`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2int32_ru_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int32_ru_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2int32_rna, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int32_rna", dst, src, count)))
JASCEND_FORM(void, asc_float2int32_rna, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2int32_rna", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2int32_rna`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2int32_rna_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int32_rna_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2int32_rz, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int32_rz", dst, src, count)))
JASCEND_FORM(void, asc_float2int32_rz, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2int32_rz", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2int32_rz`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2int32_rz_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int32_rz_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2int64_rn, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int64_rn", dst, src, count)))
JASCEND_FORM(void, asc_float2int64_rn, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2int64_rn", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2int64_rn`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2int64_rn_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int64_rn_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2int64_rd, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int64_rd", dst, src, count)))
JASCEND_FORM(void, asc_float2int64_rd, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2int64_rd", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2int64_rd`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2int64_rd_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int64_rd_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2int64_ru, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int64_ru", dst, src, count)))
JASCEND_FORM(void, asc_float2int64_ru, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2int64_ru", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2int64_ru`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2int64_ru_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int64_ru_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2int64_rna, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int64_rna", dst, src, count)))
JASCEND_FORM(void, asc_float2int64_rna, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2int64_rna", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2int64_rna`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2int64_rna_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int64_rna_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2int64_rz, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int64_rz", dst, src, count)))
JASCEND_FORM(void, asc_float2int64_rz, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2int64_rz", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2int64_rz`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2int64_rz_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2int64_rz_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int162half, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int162half", dst, src, count)))
JASCEND_FORM(void, asc_int162half, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int162half", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int162half`, which then waits for every pipe.
JASCEND_FORM(void, asc_int162half_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int162half_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int162half_rn, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int162half_rn", dst, src, count)))
JASCEND_FORM(void, asc_int162half_rn, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int162half_rn", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int162half_rn`, which then waits for every pipe.
JASCEND_FORM(void, asc_int162half_rn_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int162half_rn_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int162half_rd, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int162half_rd", dst, src, count)))
JASCEND_FORM(void, asc_int162half_rd, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int162half_rd", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int162half_rd`, which then waits for every pipe.
JASCEND_FORM(void, asc_int162half_rd_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int162half_rd_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int162half_ru, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int162half_ru", dst, src, count)))
JASCEND_FORM(void, asc_int162half_ru, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int162half_ru", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int162half_ru`, which then waits for every pipe.
JASCEND_FORM(void, asc_int162half_ru_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int162half_ru_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int162half_rna, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int162half_rna", dst, src, count)))
JASCEND_FORM(void, asc_int162half_rna, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int162half_rna", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int162half_rna`, which then waits for every pipe.
JASCEND_FORM(void, asc_int162half_rna_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int162half_rna_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int162half_rz, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int162half_rz", dst, src, count)))
JASCEND_FORM(void, asc_int162half_rz, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int162half_rz", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int162half_rz`, which then waits for every pipe.
JASCEND_FORM(void, asc_int162half_rz_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int162half_rz_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int322float, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int322float", dst, src, count)))
JASCEND_FORM(void, asc_int322float, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int322float", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int322float`, which then waits for every pipe.
JASCEND_FORM(void, asc_int322float_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int322float_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int322float_rn, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int322float_rn", dst, src, count)))
JASCEND_FORM(void, asc_int322float_rn, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int322float_rn", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int322float_rn`, which then waits for every pipe.
JASCEND_FORM(void, asc_int322float_rn_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int322float_rn_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int322float_rd, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int322float_rd", dst, src, count)))
JASCEND_FORM(void, asc_int322float_rd, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int322float_rd", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int322float_rd`, which then waits for every pipe.
JASCEND_FORM(void, asc_int322float_rd_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int322float_rd_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int322float_ru, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int322float_ru", dst, src, count)))
JASCEND_FORM(void, asc_int322float_ru, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int322float_ru", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int322float_ru`, which then waits for every pipe.
JASCEND_FORM(void, asc_int322float_ru_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int322float_ru_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int322float_rna, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int322float_rna", dst, src, count)))
JASCEND_FORM(void, asc_int322float_rna, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int322float_rna", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int322float_rna`, which then waits for every pipe.
JASCEND_FORM(void, asc_int322float_rna_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int322float_rna_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int322float_rz, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int322float_rz", dst, src, count)))
JASCEND_FORM(void, asc_int322float_rz, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int322float_rz", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int322float_rz`, which then waits for every pipe.
JASCEND_FORM(void, asc_int322float_rz_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int322float_rz_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int8, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int8", dst, src, count)))
JASCEND_FORM(void, asc_half2int8, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int8", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int8`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int8_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int8_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int8_rn, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int8_rn", dst, src, count)))
JASCEND_FORM(void, asc_half2int8_rn, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int8_rn", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int8_rn`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int8_rn_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int8_rn_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int8_rd, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int8_rd", dst, src, count)))
JASCEND_FORM(void, asc_half2int8_rd, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int8_rd", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int8_rd`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int8_rd_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int8_rd_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int8_ru, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int8_ru", dst, src, count)))
JASCEND_FORM(void, asc_half2int8_ru, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int8_ru", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int8_ru`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int8_ru_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int8_ru_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int8_rna, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int8_rna", dst, src, count)))
JASCEND_FORM(void, asc_half2int8_rna, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int8_rna", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int8_rna`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int8_rna_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int8_rna_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int8_rz, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int8_rz", dst, src, count)))
JASCEND_FORM(void, asc_half2int8_rz, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int8_rz", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int8_rz`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int8_rz_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int8_rz_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2uint8, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2uint8", dst, src, count)))
JASCEND_FORM(void, asc_half2uint8, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2uint8", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2uint8`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2uint8_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2uint8_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2uint8_rn, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2uint8_rn", dst, src, count)))
JASCEND_FORM(void, asc_half2uint8_rn, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2uint8_rn", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2uint8_rn`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2uint8_rn_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2uint8_rn_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2uint8_rd, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2uint8_rd", dst, src, count)))
JASCEND_FORM(void, asc_half2uint8_rd, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2uint8_rd", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2uint8_rd`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2uint8_rd_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2uint8_rd_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2uint8_ru, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2uint8_ru", dst, src, count)))
JASCEND_FORM(void, asc_half2uint8_ru, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2uint8_ru", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2uint8_ru`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2uint8_ru_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2uint8_ru_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2uint8_rna, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2uint8_rna", dst, src, count)))
JASCEND_FORM(void, asc_half2uint8_rna, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2uint8_rna", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2uint8_rna`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2uint8_rna_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2uint8_rna_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2uint8_rz, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2uint8_rz", dst, src, count)))
JASCEND_FORM(void, asc_half2uint8_rz, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2uint8_rz", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2uint8_rz`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2uint8_rz_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2uint8_rz_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2half, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2half", dst, src, count)))
JASCEND_FORM(void, asc_float2half, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2half", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2half`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2half_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2half_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2half_rn, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2half_rn", dst, src, count)))
JASCEND_FORM(void, asc_float2half_rn, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2half_rn", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2half_rn`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2half_rn_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2half_rn_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2half_rd, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2half_rd", dst, src, count)))
JASCEND_FORM(void, asc_float2half_rd, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2half_rd", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2half_rd`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2half_rd_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2half_rd_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2half_ru, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2half_ru", dst, src, count)))
JASCEND_FORM(void, asc_float2half_ru, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2half_ru", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2half_ru`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2half_ru_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2half_ru_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2half_rna, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2half_rna", dst, src, count)))
JASCEND_FORM(void, asc_float2half_rna, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2half_rna", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2half_rna`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2half_rna_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2half_rna_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2half_rz, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2half_rz", dst, src, count)))
JASCEND_FORM(void, asc_float2half_rz, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2half_rz", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2half_rz`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2half_rz_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2half_rz_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_float2half_ro, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2half_ro", dst, src, count)))
JASCEND_FORM(void, asc_float2half_ro, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_float2half_ro", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_float2half_ro`, which then waits for every pipe.
JASCEND_FORM(void, asc_float2half_ro_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_float2half_ro_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_int42half, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int42half", dst, src, count)))
JASCEND_FORM(void, asc_int42half, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_int42half", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_int42half`, which then waits for every pipe.
JASCEND_FORM(void, asc_int42half_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_int42half_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int4, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int4", dst, src, count)))
JASCEND_FORM(void, asc_half2int4, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int4", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int4`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int4_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int4_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int4_rn, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int4_rn", dst, src, count)))
JASCEND_FORM(void, asc_half2int4_rn, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int4_rn", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int4_rn`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int4_rn_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int4_rn_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int4_rd, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int4_rd", dst, src, count)))
JASCEND_FORM(void, asc_half2int4_rd, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int4_rd", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int4_rd`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int4_rd_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int4_rd_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int4_ru, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int4_ru", dst, src, count)))
JASCEND_FORM(void, asc_half2int4_ru, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int4_ru", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int4_ru`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int4_ru_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int4_ru_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int4_rna, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int4_rna", dst, src, count)))
JASCEND_FORM(void, asc_half2int4_rna, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int4_rna", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int4_rna`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int4_rna_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int4_rna_sync", dst, src, count)))
// `cast`.
JASCEND_FORM(void, asc_half2int4_rz, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int4_rz", dst, src, count)))
JASCEND_FORM(void, asc_half2int4_rz, (auto dst, auto src, auto repeat, auto dst_block_stride, auto src_block_stride, auto dst_repeat_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_half2int4_rz", dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)))
// `asc_half2int4_rz`, which then waits for every pipe.
JASCEND_FORM(void, asc_half2int4_rz_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_half2int4_rz_sync", dst, src, count)))
// `pair_reduce_sum`.
JASCEND_FORM(void, asc_pair_reduce_sum, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_pair_reduce_sum", dst, src, count)))
JASCEND_FORM(void, asc_pair_reduce_sum, (auto dst, auto src, auto repeat, auto dst_repeat_stride, auto src_block_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_pair_reduce_sum", dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)))
// `asc_pair_reduce_sum`, which then waits for every pipe.
JASCEND_FORM(void, asc_pair_reduce_sum_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_pair_reduce_sum_sync", dst, src, count)))
// `whole_reduce_sum`.
JASCEND_FORM(void, asc_repeat_reduce_sum, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_repeat_reduce_sum", dst, src, count)))
JASCEND_FORM(void, asc_repeat_reduce_sum, (auto dst, auto src, auto repeat, auto dst_repeat_stride, auto src_block_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_repeat_reduce_sum", dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)))
// `asc_repeat_reduce_sum`, which then waits for every pipe.
JASCEND_FORM(void, asc_repeat_reduce_sum_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_repeat_reduce_sum_sync", dst, src, count)))
// `block_reduce_sum`.
JASCEND_FORM(void, asc_datablock_reduce_sum, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_datablock_reduce_sum", dst, src, count)))
JASCEND_FORM(void, asc_datablock_reduce_sum, (auto dst, auto src, auto repeat, auto dst_repeat_stride, auto src_block_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_datablock_reduce_sum", dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)))
// `asc_datablock_reduce_sum`, which then waits for every pipe.
JASCEND_FORM(void, asc_datablock_reduce_sum_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_datablock_reduce_sum_sync", dst, src, count)))
// `block_reduce_max`.
JASCEND_FORM(void, asc_datablock_reduce_max, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_datablock_reduce_max", dst, src, count)))
JASCEND_FORM(void, asc_datablock_reduce_max, (auto dst, auto src, auto repeat, auto dst_repeat_stride, auto src_block_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_datablock_reduce_max", dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)))
// `asc_datablock_reduce_max`, which then waits for every pipe.
JASCEND_FORM(void, asc_datablock_reduce_max_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_datablock_reduce_max_sync", dst, src, count)))
// `block_reduce_min`.
JASCEND_FORM(void, asc_datablock_reduce_min, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_datablock_reduce_min", dst, src, count)))
JASCEND_FORM(void, asc_datablock_reduce_min, (auto dst, auto src, auto repeat, auto dst_repeat_stride, auto src_block_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_datablock_reduce_min", dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)))
// `asc_datablock_reduce_min`, which then waits for every pipe.
JASCEND_FORM(void, asc_datablock_reduce_min_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_datablock_reduce_min_sync", dst, src, count)))
// `whole_reduce_max`.
JASCEND_FORM(void, asc_repeat_reduce_max_value_index, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_repeat_reduce_max_value_index", dst, src, count)))
JASCEND_FORM(void, asc_repeat_reduce_max_value_index, (auto dst, auto src, auto repeat, auto dst_repeat_stride, auto src_block_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_repeat_reduce_max_value_index", dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)))
// `asc_repeat_reduce_max_value_index`, which then waits for every pipe.
JASCEND_FORM(void, asc_repeat_reduce_max_value_index_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_repeat_reduce_max_value_index_sync", dst, src, count)))
// `whole_reduce_max`.
JASCEND_FORM(void, asc_repeat_reduce_max_index_value, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_repeat_reduce_max_index_value", dst, src, count)))
JASCEND_FORM(void, asc_repeat_reduce_max_index_value, (auto dst, auto src, auto repeat, auto dst_repeat_stride, auto src_block_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_repeat_reduce_max_index_value", dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)))
// `asc_repeat_reduce_max_index_value`, which then waits for every pipe.
JASCEND_FORM(void, asc_repeat_reduce_max_index_value_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_repeat_reduce_max_index_value_sync", dst, src, count)))
// `whole_reduce_max`.
JASCEND_FORM(void, asc_repeat_reduce_max_only_value, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_repeat_reduce_max_only_value", dst, src, count)))
JASCEND_FORM(void, asc_repeat_reduce_max_only_value, (auto dst, auto src, auto repeat, auto dst_repeat_stride, auto src_block_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_repeat_reduce_max_only_value", dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)))
// `asc_repeat_reduce_max_only_value`, which then waits for every pipe.
JASCEND_FORM(void, asc_repeat_reduce_max_only_value_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_repeat_reduce_max_only_value_sync", dst, src, count)))
// `whole_reduce_max`.
JASCEND_FORM(void, asc_repeat_reduce_max_only_index, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_repeat_reduce_max_only_index", dst, src, count)))
JASCEND_FORM(void, asc_repeat_reduce_max_only_index, (auto dst, auto src, auto repeat, auto dst_repeat_stride, auto src_block_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_repeat_reduce_max_only_index", dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)))
// `asc_repeat_reduce_max_only_index`, which then waits for every pipe.
JASCEND_FORM(void, asc_repeat_reduce_max_only_index_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_repeat_reduce_max_only_index_sync", dst, src, count)))
// `whole_reduce_min`.
JASCEND_FORM(void, asc_repeat_reduce_min_value_index, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_repeat_reduce_min_value_index", dst, src, count)))
JASCEND_FORM(void, asc_repeat_reduce_min_value_index, (auto dst, auto src, auto repeat, auto dst_repeat_stride, auto src_block_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_repeat_reduce_min_value_index", dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)))
// `asc_repeat_reduce_min_value_index`, which then waits for every pipe.
JASCEND_FORM(void, asc_repeat_reduce_min_value_index_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_repeat_reduce_min_value_index_sync", dst, src, count)))
// `whole_reduce_min`.
JASCEND_FORM(void, asc_repeat_reduce_min_index_value, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_repeat_reduce_min_index_value", dst, src, count)))
JASCEND_FORM(void, asc_repeat_reduce_min_index_value, (auto dst, auto src, auto repeat, auto dst_repeat_stride, auto src_block_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_repeat_reduce_min_index_value", dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)))
// `asc_repeat_reduce_min_index_value`, which then waits for every pipe.
JASCEND_FORM(void, asc_repeat_reduce_min_index_value_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_repeat_reduce_min_index_value_sync", dst, src, count)))
// `whole_reduce_min`.
JASCEND_FORM(void, asc_repeat_reduce_min_only_value, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_repeat_reduce_min_only_value", dst, src, count)))
JASCEND_FORM(void, asc_repeat_reduce_min_only_value, (auto dst, auto src, auto repeat, auto dst_repeat_stride, auto src_block_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_repeat_reduce_min_only_value", dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)))
// `asc_repeat_reduce_min_only_value`, which then waits for every pipe.
JASCEND_FORM(void, asc_repeat_reduce_min_only_value_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_repeat_reduce_min_only_value_sync", dst, src, count)))
// `whole_reduce_min`.
JASCEND_FORM(void, asc_repeat_reduce_min_only_index, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_repeat_reduce_min_only_index", dst, src, count)))
JASCEND_FORM(void, asc_repeat_reduce_min_only_index, (auto dst, auto src, auto repeat, auto dst_repeat_stride, auto src_block_stride, auto src_repeat_stride), (jascend::call<void>("capi.asc_repeat_reduce_min_only_index", dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)))
// `asc_repeat_reduce_min_only_index`, which then waits for every pipe.
JASCEND_FORM(void, asc_repeat_reduce_min_only_index_sync, (auto dst, auto src, auto count), (jascend::call<void>("capi.asc_repeat_reduce_min_only_index_sync", dst, src, count)))
// Copy `size` bytes, or `len_burst` blocks of 32, from GM to L1.
JASCEND_FORM(void, asc_copy_gm2l1, (auto dst, auto src, auto size), (jascend::call<void>("capi.asc_copy_gm2l1", dst, src, size)))
JASCEND_FORM(void, asc_copy_gm2l1, (auto dst, auto src, auto n_burst, auto len_burst, auto pad_func_mode, auto src_stride, auto dst_stride), (jascend::call<void>("capi.asc_copy_gm2l1", dst, src, n_burst, len_burst, pad_func_mode, src_stride, dst_stride)))
// From the lowest 16 bits on: the number of matrices, and the blocks between rows, strips and matrices in L1.
JASCEND_FORM(void, asc_set_gm2l1_nz_para, (auto config), (jascend::call<void>("capi.asc_set_gm2l1_nz_para", config)))
// As `data_copy` with `Nd2NzParams`. On the 950 the strides count bytes, and a register has those in L1.
JASCEND_FORM(void, asc_copy_gm2l1_nd2nz, (auto dst, auto src, auto nd_num, auto n_value, auto d_value, auto src_nd_matrix_stride, auto src_d_value, auto dst_nz_c0_stride, auto dst_nz_n_stride, auto dst_nz_matrix_stride), (jascend::call<void>("capi.asc_copy_gm2l1_nd2nz", dst, src, nd_num, n_value, d_value, src_nd_matrix_stride, src_d_value, dst_nz_c0_stride, dst_nz_n_stride, dst_nz_matrix_stride)))
JASCEND_FORM(void, asc_copy_gm2l1_nd2nz, (auto dst, auto src, auto loop1_src_stride, auto l2_cache_ctl, auto n_value, auto d_value, auto loop4_src_stride, auto smallc0_en), (jascend::call<void>("capi.asc_copy_gm2l1_nd2nz", dst, src, loop1_src_stride, l2_cache_ctl, n_value, d_value, loop4_src_stride, smallc0_en)))
// Likewise for a column-major source.
JASCEND_FORM(void, asc_copy_gm2l1_dn2nz, (auto dst, auto src, auto loop1_src_stride, auto l2_cache_ctl, auto n_value, auto d_value, auto loop4_src_stride, auto smallc0_en), (jascend::call<void>("capi.asc_copy_gm2l1_dn2nz", dst, src, loop1_src_stride, l2_cache_ctl, n_value, d_value, loop4_src_stride, smallc0_en)))
// As `load_data_with_sparse`.
JASCEND_FORM(void, asc_copy_l12l0b_sparse, (auto dst, auto src, auto index, auto start_index, auto repeat), (jascend::call<void>("capi.asc_copy_l12l0b_sparse", dst, src, index, start_index, repeat)))
// As `fill`, with the repeats, blocks and gap from the lowest 16 bits of `config` on. An integer fills 32 bits.
JASCEND_FORM(void, asc_fill_l1, (auto dst, auto value, auto config), (jascend::call<void>("capi.asc_fill_l1", dst, value, config)))
// As `load_data_with_transpose` with `LoadData2dTransposeParamsV2`.
JASCEND_FORM(void, asc_copy_l12l0b_trans, (auto dst, auto src, auto index_id, auto repeat, auto src_stride, auto dst_gap, auto dst_frac_gap, auto src_frac_gap), (jascend::call<void>("capi.asc_copy_l12l0b_trans", dst, src, index_id, repeat, src_stride, dst_gap, dst_frac_gap, src_frac_gap)))
// As `data_copy` from L1 to BT. `dst` is an address there, and `conv_control` widens to float32.
JASCEND_FORM(void, asc_copy_l12bt, (auto dst, auto src, auto size), (jascend::call<void>("capi.asc_copy_l12bt", dst, src, size)))
JASCEND_FORM(void, asc_copy_l12bt, (auto dst, auto src, auto conv_control, auto n_burst, auto len_burst, auto source_gap, auto dst_gap), (jascend::call<void>("capi.asc_copy_l12bt", dst, src, conv_control, n_burst, len_burst, source_gap, dst_gap)))
// As `data_copy` from L1 to FB.
JASCEND_FORM(void, asc_copy_l12fb, (auto dst, auto src, auto size), (jascend::call<void>("capi.asc_copy_l12fb", dst, src, size)))
JASCEND_FORM(void, asc_copy_l12fb, (auto dst, auto src, auto n_burst, auto len_burst, auto src_gap_size, auto dst_gap_size), (jascend::call<void>("capi.asc_copy_l12fb", dst, src, n_burst, len_burst, src_gap_size, dst_gap_size)))
// As `mmad`, by m, k and n. `gemv_or_align` is `disable_gemv` on the 950, and else `k_direction_align`.
JASCEND_FORM(void, asc_mmad, (auto c_matrix, auto a_matrix, auto b_matrix, auto left_height, auto n_dim, auto right_width, auto unit_flag, auto gemv_or_align, auto c_matrix_source, auto c_matrix_init_val), (jascend::call<void>("capi.asc_mmad", c_matrix, a_matrix, b_matrix, left_height, n_dim, right_width, unit_flag, gemv_or_align, c_matrix_source, c_matrix_init_val)))
// As `mmad_mx`, by m, k and n.
JASCEND_FORM(void, asc_mmad_mx, (auto c_matrix, auto a_matrix, auto b_matrix, auto left_height, auto n_dim, auto right_width, auto unit_flag, auto disable_gemv, auto c_matrix_source, auto c_matrix_init_val), (jascend::call<void>("capi.asc_mmad_mx", c_matrix, a_matrix, b_matrix, left_height, n_dim, right_width, unit_flag, disable_gemv, c_matrix_source, c_matrix_init_val)))
// As `mmad_with_sparse`, by m, k and n.
JASCEND_FORM(void, asc_mmad_sparse, (auto c, auto a, auto b, auto m, auto k, auto n, auto unit_flag, auto c_matrix_source, auto c_matrix_init_val), (jascend::call<void>("capi.asc_mmad_sparse", c, a, b, m, k, n, unit_flag, c_matrix_source, c_matrix_init_val)))
// As `set_fixpipe_nz2nd_flag`.
JASCEND_FORM(void, asc_set_l0c2gm_nz2nd, (auto nd_num, auto src_nd_stride, auto dst_nd_stride), (jascend::call<void>("capi.asc_set_l0c2gm_nz2nd", nd_num, src_nd_stride, dst_nd_stride)))
// As `set_fix_pipe_pre_quant_flag`.
JASCEND_FORM(void, asc_set_l0c_copy_prequant, (auto config), (jascend::call<void>("capi.asc_set_l0c_copy_prequant", config)))
// As `set_fix_pipe_config`. `quant_pre` is the words' address in FB, in units of 128 bytes.
JASCEND_FORM(void, asc_set_l0c2gm_config, (auto relu_pre, auto quant_pre, auto enable_unit_flag), (jascend::call<void>("capi.asc_set_l0c2gm_config", relu_pre, quant_pre, enable_unit_flag)))
// As `data_copy` with `DataCopyCO12DstParams`.
JASCEND_FORM(void, asc_copy_l0c2gm, (auto dst, auto src, auto n_size, auto m_size, auto dst_stride, auto src_stride, auto unit_flag_mode, auto quant_pre, auto relu_pre, auto channel_split, auto nz2nd_en), (jascend::call<void>("capi.asc_copy_l0c2gm", dst, src, n_size, m_size, dst_stride, src_stride, unit_flag_mode, quant_pre, relu_pre, channel_split, nz2nd_en)))
JASCEND_FORM(void, asc_copy_l0c2gm, (auto dst, auto src, auto n_size, auto m_size, auto loop_dst_stride, auto loop_src_stride, auto l2_cache_ctl, auto clip_relu_pre, auto unit_flag_ctl, auto quant_pre, auto relu_pre, auto split_en, auto nz2nd_en, auto quant_post, auto relu_post, auto clip_relu_post, auto eltwise_op, auto eltwise_antq_en, auto c0_pad_en, auto broadcast_en, auto nz2dn_en), (jascend::call<void>("capi.asc_copy_l0c2gm", dst, src, n_size, m_size, loop_dst_stride, loop_src_stride, l2_cache_ctl, clip_relu_pre, unit_flag_ctl, quant_pre, relu_pre, split_en, nz2nd_en, quant_post, relu_post, clip_relu_post, eltwise_op, eltwise_antq_en, c0_pad_en, broadcast_en, nz2dn_en)))
// As `load_data` from L1 to L0A.
JASCEND_FORM(void, asc_copy_l12l0a, (auto dst, auto src, auto start_index, auto repeat, auto src_stride, auto dst_gap), (jascend::call<void>("capi.asc_copy_l12l0a", dst, src, start_index, repeat, src_stride, dst_gap)))
JASCEND_FORM(void, asc_copy_l12l0a, (auto dst, auto src, auto m_start_position, auto k_start_position, auto m_step, auto k_step, auto src_stride, auto dst_stride), (jascend::call<void>("capi.asc_copy_l12l0a", dst, src, m_start_position, k_start_position, m_step, k_step, src_stride, dst_stride)))
// As `load_data` from L1 to L0A, with `if_transpose`.
JASCEND_FORM(void, asc_copy_l12l0a_transpose, (auto dst, auto src, auto m_start_position, auto k_start_position, auto m_step, auto k_step, auto src_stride, auto dst_stride), (jascend::call<void>("capi.asc_copy_l12l0a_transpose", dst, src, m_start_position, k_start_position, m_step, k_step, src_stride, dst_stride)))
// As `load_data` from L1 to L0B.
JASCEND_FORM(void, asc_copy_l12l0b, (auto dst, auto src, auto start_index, auto repeat, auto src_stride, auto dst_gap), (jascend::call<void>("capi.asc_copy_l12l0b", dst, src, start_index, repeat, src_stride, dst_gap)))
JASCEND_FORM(void, asc_copy_l12l0b, (auto dst, auto src, auto m_start_position, auto k_start_position, auto m_step, auto k_step, auto src_stride, auto dst_stride), (jascend::call<void>("capi.asc_copy_l12l0b", dst, src, m_start_position, k_start_position, m_step, k_step, src_stride, dst_stride)))
// As `load_data` from L1 to L0B, with `if_transpose`.
JASCEND_FORM(void, asc_copy_l12l0b_transpose, (auto dst, auto src, auto m_start_position, auto k_start_position, auto m_step, auto k_step, auto src_stride, auto dst_stride), (jascend::call<void>("capi.asc_copy_l12l0b_transpose", dst, src, m_start_position, k_start_position, m_step, k_step, src_stride, dst_stride)))
// Move scales from L1 to L0A_MX. `dst` is a sixteenth of the address of the operand that they belong to.
JASCEND_FORM(void, asc_copy_l12l0a_mx, (auto dst, auto src, auto x_start_pos, auto y_start_pos, auto x_step, auto y_step, auto src_stride, auto dst_stride), (jascend::call<void>("capi.asc_copy_l12l0a_mx", dst, src, x_start_pos, y_start_pos, x_step, y_step, src_stride, dst_stride)))
// Move scales from L1 to L0B_MX. `dst` is a sixteenth of the address of the operand that they belong to.
JASCEND_FORM(void, asc_copy_l12l0b_mx, (auto dst, auto src, auto x_start_pos, auto y_start_pos, auto x_step, auto y_step, auto src_stride, auto dst_stride), (jascend::call<void>("capi.asc_copy_l12l0b_mx", dst, src, x_start_pos, y_start_pos, x_step, y_step, src_stride, dst_stride)))
