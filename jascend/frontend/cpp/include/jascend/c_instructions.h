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
