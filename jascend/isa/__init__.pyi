# Generated from the instructions' descriptions by ./dev api. Do not edit.
# fmt: off
# Call forms that differ only in the types of operands which may be anything look alike to a type checker.
# mypy: disable-error-code="overload-cannot-match"
"""Every instruction as a pure function of a `State`, under the dialect's name and with its arguments.

`isa.NAME(state, ...)` returns the new state, or `(state, value)` when the instruction yields a value. A method of the
dialect takes its object after the state: `isa.enque(state, que, tensor)`. The C API is here under its C names, the
high-level API in `isa.adv`, and the Tensor API in `isa.te`."""

from jascend.isa import adv, te
from jascend.isa.instruction import Instruction

__all__ = [
    "abs", "abs_sub", "add", "add_deq_relu", "add_relu", "add_relu_cast", "adds", "adv", "alloc_event_id",
    "alloc_mutex_id", "alloc_tensor", "ands", "asc_abs", "asc_abs_sync", "asc_add", "asc_add_relu", "asc_add_relu_sync",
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
    "asc_fma_sync", "asc_ge", "asc_ge_scalar", "asc_gt", "asc_gt_scalar", "asc_half2float", "asc_half2float_sync",
    "asc_half2int16_rd", "asc_half2int16_rd_sync", "asc_half2int16_rn", "asc_half2int16_rn_sync", "asc_half2int16_rna",
    "asc_half2int16_rna_sync", "asc_half2int16_ru", "asc_half2int16_ru_sync", "asc_half2int16_rz",
    "asc_half2int16_rz_sync", "asc_half2int32_rd", "asc_half2int32_rd_sync", "asc_half2int32_rn",
    "asc_half2int32_rn_sync", "asc_half2int32_rna", "asc_half2int32_rna_sync", "asc_half2int32_ru",
    "asc_half2int32_ru_sync", "asc_half2int32_rz", "asc_half2int32_rz_sync", "asc_half2int4", "asc_half2int4_rd",
    "asc_half2int4_rd_sync", "asc_half2int4_rn", "asc_half2int4_rn_sync", "asc_half2int4_rna", "asc_half2int4_rna_sync",
    "asc_half2int4_ru", "asc_half2int4_ru_sync", "asc_half2int4_rz", "asc_half2int4_rz_sync", "asc_half2int4_sync",
    "asc_half2int8", "asc_half2int8_rd", "asc_half2int8_rd_sync", "asc_half2int8_rn", "asc_half2int8_rn_sync",
    "asc_half2int8_rna", "asc_half2int8_rna_sync", "asc_half2int8_ru", "asc_half2int8_ru_sync", "asc_half2int8_rz",
    "asc_half2int8_rz_sync", "asc_half2int8_sync", "asc_half2uint8", "asc_half2uint8_rd", "asc_half2uint8_rd_sync",
    "asc_half2uint8_rn", "asc_half2uint8_rn_sync", "asc_half2uint8_rna", "asc_half2uint8_rna_sync", "asc_half2uint8_ru",
    "asc_half2uint8_ru_sync", "asc_half2uint8_rz", "asc_half2uint8_rz_sync", "asc_half2uint8_sync", "asc_init",
    "asc_int162float", "asc_int162float_sync", "asc_int162half", "asc_int162half_rd", "asc_int162half_rd_sync",
    "asc_int162half_rn", "asc_int162half_rn_sync", "asc_int162half_rna", "asc_int162half_rna_sync", "asc_int162half_ru",
    "asc_int162half_ru_sync", "asc_int162half_rz", "asc_int162half_rz_sync", "asc_int162half_sync", "asc_int322float",
    "asc_int322float_rd", "asc_int322float_rd_sync", "asc_int322float_rn", "asc_int322float_rn_sync",
    "asc_int322float_rna", "asc_int322float_rna_sync", "asc_int322float_ru", "asc_int322float_ru_sync",
    "asc_int322float_rz", "asc_int322float_rz_sync", "asc_int322float_sync", "asc_int322int16", "asc_int322int16_sync",
    "asc_int322int64", "asc_int322int64_sync", "asc_int42half", "asc_int42half_sync", "asc_int642float_rd",
    "asc_int642float_rd_sync", "asc_int642float_rn", "asc_int642float_rn_sync", "asc_int642float_rna",
    "asc_int642float_rna_sync", "asc_int642float_ru", "asc_int642float_ru_sync", "asc_int642float_rz",
    "asc_int642float_rz_sync", "asc_int642int32", "asc_int642int32_sync", "asc_int82half", "asc_int82half_sync",
    "asc_le", "asc_le_scalar", "asc_leakyrelu", "asc_leakyrelu_sync", "asc_log", "asc_log_sync", "asc_lt",
    "asc_lt_scalar", "asc_max", "asc_max_scalar", "asc_max_scalar_sync", "asc_max_sync", "asc_min", "asc_min_scalar",
    "asc_min_scalar_sync", "asc_min_sync", "asc_mmad", "asc_mmad_mx", "asc_mmad_sparse", "asc_mul", "asc_mul_add",
    "asc_mul_add_relu", "asc_mul_add_relu_sync", "asc_mul_add_sync", "asc_mul_scalar", "asc_mul_scalar_sync",
    "asc_mul_sync", "asc_ndim_copy_dci", "asc_ndim_copy_gm2ub", "asc_ne", "asc_ne_scalar", "asc_not", "asc_not_sync",
    "asc_or", "asc_or_sync", "asc_pair_reduce_sum", "asc_pair_reduce_sum_sync", "asc_rcp", "asc_rcp_sync", "asc_relu",
    "asc_relu_sync", "asc_repeat_reduce_max_index_value", "asc_repeat_reduce_max_index_value_sync",
    "asc_repeat_reduce_max_only_index", "asc_repeat_reduce_max_only_index_sync", "asc_repeat_reduce_max_only_value",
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
    "asc_sub", "asc_sub_relu", "asc_sub_relu_sync", "asc_sub_scalar", "asc_sub_scalar_sync", "asc_sub_sync", "asc_sync",
    "asc_sync_notify", "asc_sync_pipe", "asc_sync_wait", "asc_uint82half", "asc_uint82half_sync", "atomic_add",
    "atomic_cas", "atomic_exch", "atomic_max", "atomic_min", "axpy", "bilinear_interpolation", "bitwise_and",
    "bitwise_not", "bitwise_or", "block_reduce_max", "block_reduce_min", "block_reduce_sum", "brcb", "cast", "cast_deq",
    "cast_dequant", "compare", "compare_scalar", "compares", "copy", "create_vec_index", "cross_core_set_flag",
    "cross_core_wait_flag", "data_cache_clean_and_invalid", "data_cache_preload", "data_copy", "data_copy_pad",
    "data_sync_barrier", "de_interleave", "deque", "destroy", "disable_dma_atomic", "div", "divs", "duplicate", "enque",
    "exp", "exp_sub", "fetch_event_id", "fill", "fixpipe", "free_all_event", "free_tensor", "fused_mul_add",
    "fused_mul_add_relu", "gather", "gather_mask", "gatherb", "get", "get_acc_val", "get_block_idx", "get_block_num",
    "get_cmp_mask", "get_ctrl_spr", "get_gather_mask_remain_count", "get_icache_preload_status", "get_mrg_sort_result",
    "get_reduce_repeat_max_min_spr", "get_reduce_repeat_sum_spr", "get_saturation_flag", "get_sort_len",
    "get_sort_offset", "get_sub_block_idx", "get_sub_block_num", "get_system_cycle", "get_task_ratio",
    "get_tensor_count_in_que", "get_value", "get_with_offset", "has_idle_buffer", "has_tensor_in_que", "ib_set",
    "ib_wait", "icache_preload", "init_buf_pool", "init_buffer", "init_const_value", "init_determine_compute_workspace",
    "init_pooled_buffer", "init_soc_state", "interleave", "leaky_relu", "ln", "load_data", "load_data_with_sparse",
    "load_data_with_stride", "load_data_with_transpose", "max", "maxs", "min", "mins", "mmad", "mmad_mx",
    "mmad_with_sparse", "mrg_sort", "mrg_sort4", "mul", "mul_add_dst", "mul_add_relu", "mul_cast", "mull", "muls",
    "muls_cast", "mutex_lock", "mutex_unlock", "nd_dma_dci", "neg", "notify_next_block", "ors", "pair_reduce_sum",
    "pipe_barrier", "pop_stack_buffer", "prelu", "proposal_concat", "proposal_extract", "read_gm_by_pass_dcache",
    "reciprocal", "reduce_max", "reduce_min", "reduce_sum", "release_event_id", "release_mutex_id", "relu",
    "repeat_reduce_sum", "reset", "reset_ctrl_spr", "reset_loop_mode_para", "reset_mask", "reset_pool", "rp_sort16",
    "rsqrt", "scatter", "select", "set_aipp_functions", "set_atomic_add", "set_atomic_max", "set_atomic_min",
    "set_atomic_none", "set_atomic_type", "set_cmp_mask", "set_ctrl_spr", "set_deq_scale", "set_fix_pipe_config",
    "set_fix_pipe_pre_quant_flag", "set_fixpipe_nz2nd_flag", "set_flag", "set_fmatrix", "set_hf32_mode",
    "set_hf32_trans_mode", "set_load_data_boundary", "set_load_data_padding_value", "set_load_data_repeat",
    "set_load_data_repeat_with_stride", "set_loop_mode_para", "set_mask_count", "set_mask_norm",
    "set_mm_layout_transform", "set_next_task_start", "set_pad_value", "set_saturation_flag", "set_value",
    "set_vector_mask", "shift_left", "shift_right", "sort", "sort32", "sqrt", "static_array", "sub", "sub_relu",
    "sub_relu_cast", "subs", "sync_all", "te", "trans_data_to_5hd", "transpose", "truncate", "vacant_in_que",
    "wait_flag", "wait_pre_block", "wait_pre_task_end", "whole_reduce_max", "whole_reduce_min", "whole_reduce_sum",
    "write_gm_by_pass_dcache",
]

abs: Instruction
"""Ascend C `Abs`.

- `abs(state, dst, src, count, is_set_mask=True)`
- `abs(state, dst, src, mask, repeat_times, repeat_params, is_set_mask=True)`"""

abs_sub: Instruction
"""Ascend C `AbsSub`: `abs(src0 - src1)`.

- `abs_sub(state, dst, src0, src1, count, is_set_mask=True)`"""

add: Instruction
"""Ascend C `Add`.

- `add(state, dst, src0, src1, count, is_set_mask=True)`
- `add(state, dst, src0, src1, mask, repeat_times, repeat_params, is_set_mask=True)`"""

add_deq_relu: Instruction
"""Ascend C `AddDeqRelu`: `relu((src0 + src1) * scale)` as float16, with the scale of `set_deq_scale`.

- `add_deq_relu(state, dst, src0, src1, count, is_set_mask=True)`
- `add_deq_relu(state, dst, src0, src1, mask, repeat_times, repeat_params, is_set_mask=True)`"""

add_relu: Instruction
"""Ascend C `AddRelu`: `relu(src0 + src1)`.

- `add_relu(state, dst, src0, src1, count, is_set_mask=True)`
- `add_relu(state, dst, src0, src1, mask, repeat_times, repeat_params, is_set_mask=True)`"""

add_relu_cast: Instruction
"""Ascend C `AddReluCast`: `relu(src0 + src1)` in the type of dst. NaN gives 0.

- `add_relu_cast(state, dst, src0, src1, count, is_set_mask=True)`
- `add_relu_cast(state, dst, src0, src1, mask, repeat_times, repeat_params, is_set_mask=True)`"""

adds: Instruction
"""Ascend C `Adds`: add a scalar to each element.

- `adds(state, dst, src, scalar, count, is_set_mask=True, *, config=None)`
- `adds(state, dst, src, scalar, mask, repeat_times, repeat_params, is_set_mask=True, *, config=None)`"""

alloc_event_id: Instruction
"""Ascend C `AllocEventID`: the lowest free id, held until it is released.

- `alloc_event_id(state, event=V_S)`"""

alloc_mutex_id: Instruction
"""Ascend C `AllocMutexID`: an id that neither the kernel nor a queue holds.

- `alloc_mutex_id(state)`"""

alloc_tensor: Instruction
"""Ascend C `AllocTensor`: take the next free buffer, in turn.

- `alloc_tensor(state, que, dtype)`"""

ands: Instruction
"""Ascend C `Ands`.

- `ands(state, dst, src, scalar, count, is_set_mask=True, *, config=None)`
- `ands(state, dst, src, scalar, mask, repeat_times, repeat_params, is_set_mask=True, *, config=None)`"""

asc_abs: Instruction
"""`abs`.

- `asc_abs(state, dst, src, count)`
- `asc_abs(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)`"""

asc_abs_sync: Instruction
"""`asc_abs`, which then waits for every pipe.

- `asc_abs_sync(state, dst, src, count)`"""

asc_add: Instruction
"""`add`.

- `asc_add(state, dst, src0, src1, count)`
- `asc_add(state, dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride,
  src0_repeat_stride, src1_repeat_stride)`"""

asc_add_relu: Instruction
"""`add_relu`.

- `asc_add_relu(state, dst, src0, src1, count)`
- `asc_add_relu(state, dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride,
  dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)`"""

asc_add_relu_sync: Instruction
"""`asc_add_relu`, which then waits for every pipe.

- `asc_add_relu_sync(state, dst, src0, src1, count)`"""

asc_add_scalar: Instruction
"""`adds`.

- `asc_add_scalar(state, dst, src, value, count)`
- `asc_add_scalar(state, dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_add_scalar_sync: Instruction
"""`asc_add_scalar`, which then waits for every pipe.

- `asc_add_scalar_sync(state, dst, src, value, count)`"""

asc_add_sync: Instruction
"""`asc_add`, which then waits for every pipe.

- `asc_add_sync(state, dst, src0, src1, count)`"""

asc_and: Instruction
"""`bitwise_and`.

- `asc_and(state, dst, src0, src1, count)`
- `asc_and(state, dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride,
  src0_repeat_stride, src1_repeat_stride)`"""

asc_and_sync: Instruction
"""`asc_and`, which then waits for every pipe.

- `asc_and_sync(state, dst, src0, src1, count)`"""

asc_axpy: Instruction
"""`axpy`.

- `asc_axpy(state, dst, src, value, count)`
- `asc_axpy(state, dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_axpy_sync: Instruction
"""`asc_axpy`, which then waits for every pipe.

- `asc_axpy_sync(state, dst, src, value, count)`"""

asc_bfloat162float: Instruction
"""`cast`.

- `asc_bfloat162float(state, dst, src, count)`
- `asc_bfloat162float(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_bfloat162float_sync: Instruction
"""`asc_bfloat162float`, which then waits for every pipe.

- `asc_bfloat162float_sync(state, dst, src, count)`"""

asc_bfloat162int32_rd: Instruction
"""`cast`.

- `asc_bfloat162int32_rd(state, dst, src, count)`
- `asc_bfloat162int32_rd(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_bfloat162int32_rd_sync: Instruction
"""`asc_bfloat162int32_rd`, which then waits for every pipe.

- `asc_bfloat162int32_rd_sync(state, dst, src, count)`"""

asc_bfloat162int32_rn: Instruction
"""`cast`.

- `asc_bfloat162int32_rn(state, dst, src, count)`
- `asc_bfloat162int32_rn(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_bfloat162int32_rn_sync: Instruction
"""`asc_bfloat162int32_rn`, which then waits for every pipe.

- `asc_bfloat162int32_rn_sync(state, dst, src, count)`"""

asc_bfloat162int32_rna: Instruction
"""`cast`.

- `asc_bfloat162int32_rna(state, dst, src, count)`
- `asc_bfloat162int32_rna(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_bfloat162int32_rna_sync: Instruction
"""`asc_bfloat162int32_rna`, which then waits for every pipe.

- `asc_bfloat162int32_rna_sync(state, dst, src, count)`"""

asc_bfloat162int32_ru: Instruction
"""`cast`.

- `asc_bfloat162int32_ru(state, dst, src, count)`
- `asc_bfloat162int32_ru(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_bfloat162int32_ru_sync: Instruction
"""`asc_bfloat162int32_ru`, which then waits for every pipe.

- `asc_bfloat162int32_ru_sync(state, dst, src, count)`"""

asc_bfloat162int32_rz: Instruction
"""`cast`.

- `asc_bfloat162int32_rz(state, dst, src, count)`
- `asc_bfloat162int32_rz(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_bfloat162int32_rz_sync: Instruction
"""`asc_bfloat162int32_rz`, which then waits for every pipe.

- `asc_bfloat162int32_rz_sync(state, dst, src, count)`"""

asc_copy_gm2l1: Instruction
"""Copy `size` bytes, or `len_burst` blocks of 32, from GM to L1.

- `asc_copy_gm2l1(state, dst, src, size)`
- `asc_copy_gm2l1(state, dst, src, n_burst, len_burst, pad_func_mode, src_stride, dst_stride)`"""

asc_copy_gm2l1_dn2nz: Instruction
"""Likewise for a column-major source.

- `asc_copy_gm2l1_dn2nz(state, dst, src, loop1_src_stride, l2_cache_ctl, n_value, d_value, loop4_src_stride,
  smallc0_en)`"""

asc_copy_gm2l1_nd2nz: Instruction
"""As `data_copy` with `Nd2NzParams`. On the 950 the strides count bytes, and a register has those in L1.

- `asc_copy_gm2l1_nd2nz(state, dst, src, nd_num, n_value, d_value, src_nd_matrix_stride, src_d_value, dst_nz_c0_stride,
  dst_nz_n_stride, dst_nz_matrix_stride)`
- `asc_copy_gm2l1_nd2nz(state, dst, src, loop1_src_stride, l2_cache_ctl, n_value, d_value, loop4_src_stride,
  smallc0_en)`"""

asc_copy_gm2ub: Instruction
"""Copy `size` bytes into UB. Bursts count blocks and gaps on A2 and A3, and bytes from start to start on the 950.

- `asc_copy_gm2ub(state, dst, src, size)`
- `asc_copy_gm2ub(state, dst, src, n_burst, len_burst, src_gap, dst_gap)`
- `asc_copy_gm2ub(state, dst, src, n_burst, len_burst, src_stride, dst_stride)`"""

asc_copy_gm2ub_align: Instruction
"""Copy bursts of any length into UB, and pad them to whole blocks.

- `asc_copy_gm2ub_align(state, dst, src, size)`
- `asc_copy_gm2ub_align(state, dst, src, n_burst, len_burst, left_padding_num, right_padding_num, src_gap, dst_gap)`
- `asc_copy_gm2ub_align(state, dst, src, n_burst, len_burst, left_padding_num, right_padding_num, enable_constant_pad,
  l2_cache_mode, src_stride, dst_stride)`"""

asc_copy_gm2ub_align_sync: Instruction
"""`asc_copy_gm2ub_align`, which then waits for every pipe.

- `asc_copy_gm2ub_align_sync(state, dst, src, size)`"""

asc_copy_gm2ub_sync: Instruction
"""`asc_copy_gm2ub`, which then waits for every pipe.

- `asc_copy_gm2ub_sync(state, dst, src, size)`"""

asc_copy_l0c2gm: Instruction
"""As `data_copy` with `DataCopyCO12DstParams`.

- `asc_copy_l0c2gm(state, dst, src, n_size, m_size, dst_stride, src_stride, unit_flag_mode, quant_pre, relu_pre,
  channel_split, nz2nd_en)`
- `asc_copy_l0c2gm(state, dst, src, n_size, m_size, loop_dst_stride, loop_src_stride, l2_cache_ctl, clip_relu_pre,
  unit_flag_ctl, quant_pre, relu_pre, split_en, nz2nd_en, quant_post, relu_post, clip_relu_post, eltwise_op,
  eltwise_antq_en, c0_pad_en, broadcast_en, nz2dn_en)`"""

asc_copy_l12bt: Instruction
"""As `data_copy` from L1 to BT. `dst` is an address there, and `conv_control` widens to float32.

- `asc_copy_l12bt(state, dst, src, size)`
- `asc_copy_l12bt(state, dst, src, conv_control, n_burst, len_burst, source_gap, dst_gap)`"""

asc_copy_l12fb: Instruction
"""As `data_copy` from L1 to FB.

- `asc_copy_l12fb(state, dst, src, size)`
- `asc_copy_l12fb(state, dst, src, n_burst, len_burst, src_gap_size, dst_gap_size)`"""

asc_copy_l12l0a: Instruction
"""As `load_data` from L1 to L0A.

- `asc_copy_l12l0a(state, dst, src, start_index, repeat, src_stride, dst_gap)`
- `asc_copy_l12l0a(state, dst, src, m_start_position, k_start_position, m_step, k_step, src_stride, dst_stride)`"""

asc_copy_l12l0a_mx: Instruction
"""Move scales from L1 to L0A_MX. `dst` is a sixteenth of the address of the operand that they belong to.

- `asc_copy_l12l0a_mx(state, dst, src, x_start_pos, y_start_pos, x_step, y_step, src_stride, dst_stride)`"""

asc_copy_l12l0a_transpose: Instruction
"""As `load_data` from L1 to L0A, with `if_transpose`.

- `asc_copy_l12l0a_transpose(state, dst, src, m_start_position, k_start_position, m_step, k_step, src_stride,
  dst_stride)`"""

asc_copy_l12l0b: Instruction
"""As `load_data` from L1 to L0B.

- `asc_copy_l12l0b(state, dst, src, start_index, repeat, src_stride, dst_gap)`
- `asc_copy_l12l0b(state, dst, src, m_start_position, k_start_position, m_step, k_step, src_stride, dst_stride)`"""

asc_copy_l12l0b_mx: Instruction
"""Move scales from L1 to L0B_MX. `dst` is a sixteenth of the address of the operand that they belong to.

- `asc_copy_l12l0b_mx(state, dst, src, x_start_pos, y_start_pos, x_step, y_step, src_stride, dst_stride)`"""

asc_copy_l12l0b_sparse: Instruction
"""As `load_data_with_sparse`.

- `asc_copy_l12l0b_sparse(state, dst, src, index, start_index, repeat)`"""

asc_copy_l12l0b_trans: Instruction
"""As `load_data_with_transpose` with `LoadData2dTransposeParamsV2`.

- `asc_copy_l12l0b_trans(state, dst, src, index_id, repeat, src_stride, dst_gap, dst_frac_gap, src_frac_gap)`"""

asc_copy_l12l0b_transpose: Instruction
"""As `load_data` from L1 to L0B, with `if_transpose`.

- `asc_copy_l12l0b_transpose(state, dst, src, m_start_position, k_start_position, m_step, k_step, src_stride,
  dst_stride)`"""

asc_copy_ub2gm: Instruction
"""Copy `size` bytes into GM. Bursts count blocks and gaps on A2 and A3, and bytes from start to start on the 950.

- `asc_copy_ub2gm(state, dst, src, size)`
- `asc_copy_ub2gm(state, dst, src, n_burst, len_burst, src_gap, dst_gap)`
- `asc_copy_ub2gm(state, dst, src, n_burst, len_burst, dst_stride, src_stride)`"""

asc_copy_ub2gm_align: Instruction
"""Copy bursts of any length into GM.

- `asc_copy_ub2gm_align(state, dst, src, size)`
- `asc_copy_ub2gm_align(state, dst, src, n_burst, len_burst, left_padding_num, right_padding_num, src_gap, dst_gap)`
- `asc_copy_ub2gm_align(state, dst, src, n_burst, len_burst, l2_cache_mode, dst_stride, src_stride)`"""

asc_copy_ub2gm_align_sync: Instruction
"""`asc_copy_ub2gm_align`, which then waits for every pipe.

- `asc_copy_ub2gm_align_sync(state, dst, src, size)`"""

asc_copy_ub2gm_sync: Instruction
"""`asc_copy_ub2gm`, which then waits for every pipe.

- `asc_copy_ub2gm_sync(state, dst, src, size)`"""

asc_copy_ub2ub: Instruction
"""Copy `size` bytes, or bursts of blocks, within UB.

- `asc_copy_ub2ub(state, dst, src, size)`
- `asc_copy_ub2ub(state, dst, src, n_burst, len_burst, src_gap, dst_gap)`"""

asc_copy_ub2ub_sync: Instruction
"""`asc_copy_ub2ub`, which then waits for every pipe.

- `asc_copy_ub2ub_sync(state, dst, src, size)`"""

asc_datablock_reduce_max: Instruction
"""`block_reduce_max`.

- `asc_datablock_reduce_max(state, dst, src, count)`
- `asc_datablock_reduce_max(state, dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)`"""

asc_datablock_reduce_max_sync: Instruction
"""`asc_datablock_reduce_max`, which then waits for every pipe.

- `asc_datablock_reduce_max_sync(state, dst, src, count)`"""

asc_datablock_reduce_min: Instruction
"""`block_reduce_min`.

- `asc_datablock_reduce_min(state, dst, src, count)`
- `asc_datablock_reduce_min(state, dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)`"""

asc_datablock_reduce_min_sync: Instruction
"""`asc_datablock_reduce_min`, which then waits for every pipe.

- `asc_datablock_reduce_min_sync(state, dst, src, count)`"""

asc_datablock_reduce_sum: Instruction
"""`block_reduce_sum`.

- `asc_datablock_reduce_sum(state, dst, src, count)`
- `asc_datablock_reduce_sum(state, dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)`"""

asc_datablock_reduce_sum_sync: Instruction
"""`asc_datablock_reduce_sum`, which then waits for every pipe.

- `asc_datablock_reduce_sum_sync(state, dst, src, count)`"""

asc_div: Instruction
"""`div`.

- `asc_div(state, dst, src0, src1, count)`
- `asc_div(state, dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride,
  src0_repeat_stride, src1_repeat_stride)`"""

asc_div_sync: Instruction
"""`asc_div`, which then waits for every pipe.

- `asc_div_sync(state, dst, src0, src1, count)`"""

asc_duplicate: Instruction
"""`duplicate`.

- `asc_duplicate(state, dst, src, count)`
- `asc_duplicate(state, dst, src, repeat, dst_block_stride, dst_repeat_stride)`"""

asc_duplicate_sync: Instruction
"""`asc_duplicate`, which then waits for every pipe.

- `asc_duplicate_sync(state, dst, src, count)`"""

asc_eq: Instruction
"""`compare`.

- `asc_eq(state, dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride,
  src0_repeat_stride, src1_repeat_stride)`"""

asc_eq_scalar: Instruction
"""`compare_scalar`.

- `asc_eq_scalar(state, dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_exp: Instruction
"""`exp`.

- `asc_exp(state, dst, src, count)`
- `asc_exp(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)`"""

asc_exp_sync: Instruction
"""`asc_exp`, which then waits for every pipe.

- `asc_exp_sync(state, dst, src, count)`"""

asc_fill_l1: Instruction
"""As `fill`, with the repeats, blocks and gap from the lowest 16 bits of `config` on. An integer fills 32 bits.

- `asc_fill_l1(state, dst, value, config)`"""

asc_float2bfloat16_rd: Instruction
"""`cast`.

- `asc_float2bfloat16_rd(state, dst, src, count)`
- `asc_float2bfloat16_rd(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2bfloat16_rd_sync: Instruction
"""`asc_float2bfloat16_rd`, which then waits for every pipe.

- `asc_float2bfloat16_rd_sync(state, dst, src, count)`"""

asc_float2bfloat16_rn: Instruction
"""`cast`.

- `asc_float2bfloat16_rn(state, dst, src, count)`
- `asc_float2bfloat16_rn(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2bfloat16_rn_sync: Instruction
"""`asc_float2bfloat16_rn`, which then waits for every pipe.

- `asc_float2bfloat16_rn_sync(state, dst, src, count)`"""

asc_float2bfloat16_rna: Instruction
"""`cast`.

- `asc_float2bfloat16_rna(state, dst, src, count)`
- `asc_float2bfloat16_rna(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2bfloat16_rna_sync: Instruction
"""`asc_float2bfloat16_rna`, which then waits for every pipe.

- `asc_float2bfloat16_rna_sync(state, dst, src, count)`"""

asc_float2bfloat16_ru: Instruction
"""`cast`.

- `asc_float2bfloat16_ru(state, dst, src, count)`
- `asc_float2bfloat16_ru(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2bfloat16_ru_sync: Instruction
"""`asc_float2bfloat16_ru`, which then waits for every pipe.

- `asc_float2bfloat16_ru_sync(state, dst, src, count)`"""

asc_float2bfloat16_rz: Instruction
"""`cast`.

- `asc_float2bfloat16_rz(state, dst, src, count)`
- `asc_float2bfloat16_rz(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2bfloat16_rz_sync: Instruction
"""`asc_float2bfloat16_rz`, which then waits for every pipe.

- `asc_float2bfloat16_rz_sync(state, dst, src, count)`"""

asc_float2float_rd: Instruction
"""`cast`.

- `asc_float2float_rd(state, dst, src, count)`
- `asc_float2float_rd(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2float_rd_sync: Instruction
"""`asc_float2float_rd`, which then waits for every pipe.

- `asc_float2float_rd_sync(state, dst, src, count)`"""

asc_float2float_rn: Instruction
"""`cast`.

- `asc_float2float_rn(state, dst, src, count)`
- `asc_float2float_rn(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2float_rn_sync: Instruction
"""`asc_float2float_rn`, which then waits for every pipe.

- `asc_float2float_rn_sync(state, dst, src, count)`"""

asc_float2float_rna: Instruction
"""`cast`.

- `asc_float2float_rna(state, dst, src, count)`
- `asc_float2float_rna(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2float_rna_sync: Instruction
"""`asc_float2float_rna`, which then waits for every pipe.

- `asc_float2float_rna_sync(state, dst, src, count)`"""

asc_float2float_ru: Instruction
"""`cast`.

- `asc_float2float_ru(state, dst, src, count)`
- `asc_float2float_ru(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2float_ru_sync: Instruction
"""`asc_float2float_ru`, which then waits for every pipe.

- `asc_float2float_ru_sync(state, dst, src, count)`"""

asc_float2float_rz: Instruction
"""`cast`.

- `asc_float2float_rz(state, dst, src, count)`
- `asc_float2float_rz(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2float_rz_sync: Instruction
"""`asc_float2float_rz`, which then waits for every pipe.

- `asc_float2float_rz_sync(state, dst, src, count)`"""

asc_float2half: Instruction
"""`cast`.

- `asc_float2half(state, dst, src, count)`
- `asc_float2half(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)`"""

asc_float2half_rd: Instruction
"""`cast`.

- `asc_float2half_rd(state, dst, src, count)`
- `asc_float2half_rd(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2half_rd_sync: Instruction
"""`asc_float2half_rd`, which then waits for every pipe.

- `asc_float2half_rd_sync(state, dst, src, count)`"""

asc_float2half_rn: Instruction
"""`cast`.

- `asc_float2half_rn(state, dst, src, count)`
- `asc_float2half_rn(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2half_rn_sync: Instruction
"""`asc_float2half_rn`, which then waits for every pipe.

- `asc_float2half_rn_sync(state, dst, src, count)`"""

asc_float2half_rna: Instruction
"""`cast`.

- `asc_float2half_rna(state, dst, src, count)`
- `asc_float2half_rna(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2half_rna_sync: Instruction
"""`asc_float2half_rna`, which then waits for every pipe.

- `asc_float2half_rna_sync(state, dst, src, count)`"""

asc_float2half_ro: Instruction
"""`cast`.

- `asc_float2half_ro(state, dst, src, count)`
- `asc_float2half_ro(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2half_ro_sync: Instruction
"""`asc_float2half_ro`, which then waits for every pipe.

- `asc_float2half_ro_sync(state, dst, src, count)`"""

asc_float2half_ru: Instruction
"""`cast`.

- `asc_float2half_ru(state, dst, src, count)`
- `asc_float2half_ru(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2half_ru_sync: Instruction
"""`asc_float2half_ru`, which then waits for every pipe.

- `asc_float2half_ru_sync(state, dst, src, count)`"""

asc_float2half_rz: Instruction
"""`cast`.

- `asc_float2half_rz(state, dst, src, count)`
- `asc_float2half_rz(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2half_rz_sync: Instruction
"""`asc_float2half_rz`, which then waits for every pipe.

- `asc_float2half_rz_sync(state, dst, src, count)`"""

asc_float2half_sync: Instruction
"""`asc_float2half`, which then waits for every pipe.

- `asc_float2half_sync(state, dst, src, count)`"""

asc_float2int16_rd: Instruction
"""`cast`.

- `asc_float2int16_rd(state, dst, src, count)`
- `asc_float2int16_rd(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2int16_rd_sync: Instruction
"""`asc_float2int16_rd`, which then waits for every pipe.

- `asc_float2int16_rd_sync(state, dst, src, count)`"""

asc_float2int16_rn: Instruction
"""`cast`.

- `asc_float2int16_rn(state, dst, src, count)`
- `asc_float2int16_rn(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2int16_rn_sync: Instruction
"""`asc_float2int16_rn`, which then waits for every pipe.

- `asc_float2int16_rn_sync(state, dst, src, count)`"""

asc_float2int16_rna: Instruction
"""`cast`.

- `asc_float2int16_rna(state, dst, src, count)`
- `asc_float2int16_rna(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2int16_rna_sync: Instruction
"""`asc_float2int16_rna`, which then waits for every pipe.

- `asc_float2int16_rna_sync(state, dst, src, count)`"""

asc_float2int16_ru: Instruction
"""`cast`.

- `asc_float2int16_ru(state, dst, src, count)`
- `asc_float2int16_ru(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2int16_ru_sync: Instruction
"""`asc_float2int16_ru`, which then waits for every pipe.

- `asc_float2int16_ru_sync(state, dst, src, count)`"""

asc_float2int16_rz: Instruction
"""`cast`.

- `asc_float2int16_rz(state, dst, src, count)`
- `asc_float2int16_rz(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2int16_rz_sync: Instruction
"""`asc_float2int16_rz`, which then waits for every pipe.

- `asc_float2int16_rz_sync(state, dst, src, count)`"""

asc_float2int32_rd: Instruction
"""`cast`.

- `asc_float2int32_rd(state, dst, src, count)`
- `asc_float2int32_rd(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2int32_rd_sync: Instruction
"""`asc_float2int32_rd`, which then waits for every pipe.

- `asc_float2int32_rd_sync(state, dst, src, count)`"""

asc_float2int32_rn: Instruction
"""`cast`.

- `asc_float2int32_rn(state, dst, src, count)`
- `asc_float2int32_rn(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2int32_rn_sync: Instruction
"""`asc_float2int32_rn`, which then waits for every pipe.

- `asc_float2int32_rn_sync(state, dst, src, count)`"""

asc_float2int32_rna: Instruction
"""`cast`.

- `asc_float2int32_rna(state, dst, src, count)`
- `asc_float2int32_rna(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2int32_rna_sync: Instruction
"""`asc_float2int32_rna`, which then waits for every pipe.

- `asc_float2int32_rna_sync(state, dst, src, count)`"""

asc_float2int32_ru: Instruction
"""`cast`.

- `asc_float2int32_ru(state, dst, src, count)`
- `asc_float2int32_ru(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2int32_ru_sync: Instruction
"""`asc_float2int32_ru`, which then waits for every pipe.

- `asc_float2int32_ru_sync(state, dst, src, count)`"""

asc_float2int32_rz: Instruction
"""`cast`.

- `asc_float2int32_rz(state, dst, src, count)`
- `asc_float2int32_rz(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2int32_rz_sync: Instruction
"""`asc_float2int32_rz`, which then waits for every pipe.

- `asc_float2int32_rz_sync(state, dst, src, count)`"""

asc_float2int64_rd: Instruction
"""`cast`.

- `asc_float2int64_rd(state, dst, src, count)`
- `asc_float2int64_rd(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2int64_rd_sync: Instruction
"""`asc_float2int64_rd`, which then waits for every pipe.

- `asc_float2int64_rd_sync(state, dst, src, count)`"""

asc_float2int64_rn: Instruction
"""`cast`.

- `asc_float2int64_rn(state, dst, src, count)`
- `asc_float2int64_rn(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2int64_rn_sync: Instruction
"""`asc_float2int64_rn`, which then waits for every pipe.

- `asc_float2int64_rn_sync(state, dst, src, count)`"""

asc_float2int64_rna: Instruction
"""`cast`.

- `asc_float2int64_rna(state, dst, src, count)`
- `asc_float2int64_rna(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2int64_rna_sync: Instruction
"""`asc_float2int64_rna`, which then waits for every pipe.

- `asc_float2int64_rna_sync(state, dst, src, count)`"""

asc_float2int64_ru: Instruction
"""`cast`.

- `asc_float2int64_ru(state, dst, src, count)`
- `asc_float2int64_ru(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2int64_ru_sync: Instruction
"""`asc_float2int64_ru`, which then waits for every pipe.

- `asc_float2int64_ru_sync(state, dst, src, count)`"""

asc_float2int64_rz: Instruction
"""`cast`.

- `asc_float2int64_rz(state, dst, src, count)`
- `asc_float2int64_rz(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_float2int64_rz_sync: Instruction
"""`asc_float2int64_rz`, which then waits for every pipe.

- `asc_float2int64_rz_sync(state, dst, src, count)`"""

asc_fma: Instruction
"""`mul_add_dst`.

- `asc_fma(state, dst, src0, src1, count)`
- `asc_fma(state, dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride,
  src0_repeat_stride, src1_repeat_stride)`"""

asc_fma_sync: Instruction
"""`asc_fma`, which then waits for every pipe.

- `asc_fma_sync(state, dst, src0, src1, count)`"""

asc_ge: Instruction
"""`compare`.

- `asc_ge(state, dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride,
  src0_repeat_stride, src1_repeat_stride)`"""

asc_ge_scalar: Instruction
"""`compare_scalar`.

- `asc_ge_scalar(state, dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_gt: Instruction
"""`compare`.

- `asc_gt(state, dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride,
  src0_repeat_stride, src1_repeat_stride)`"""

asc_gt_scalar: Instruction
"""`compare_scalar`.

- `asc_gt_scalar(state, dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2float: Instruction
"""`cast`.

- `asc_half2float(state, dst, src, count)`
- `asc_half2float(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)`"""

asc_half2float_sync: Instruction
"""`asc_half2float`, which then waits for every pipe.

- `asc_half2float_sync(state, dst, src, count)`"""

asc_half2int16_rd: Instruction
"""`cast`.

- `asc_half2int16_rd(state, dst, src, count)`
- `asc_half2int16_rd(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2int16_rd_sync: Instruction
"""`asc_half2int16_rd`, which then waits for every pipe.

- `asc_half2int16_rd_sync(state, dst, src, count)`"""

asc_half2int16_rn: Instruction
"""`cast`.

- `asc_half2int16_rn(state, dst, src, count)`
- `asc_half2int16_rn(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2int16_rn_sync: Instruction
"""`asc_half2int16_rn`, which then waits for every pipe.

- `asc_half2int16_rn_sync(state, dst, src, count)`"""

asc_half2int16_rna: Instruction
"""`cast`.

- `asc_half2int16_rna(state, dst, src, count)`
- `asc_half2int16_rna(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2int16_rna_sync: Instruction
"""`asc_half2int16_rna`, which then waits for every pipe.

- `asc_half2int16_rna_sync(state, dst, src, count)`"""

asc_half2int16_ru: Instruction
"""`cast`.

- `asc_half2int16_ru(state, dst, src, count)`
- `asc_half2int16_ru(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2int16_ru_sync: Instruction
"""`asc_half2int16_ru`, which then waits for every pipe.

- `asc_half2int16_ru_sync(state, dst, src, count)`"""

asc_half2int16_rz: Instruction
"""`cast`.

- `asc_half2int16_rz(state, dst, src, count)`
- `asc_half2int16_rz(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2int16_rz_sync: Instruction
"""`asc_half2int16_rz`, which then waits for every pipe.

- `asc_half2int16_rz_sync(state, dst, src, count)`"""

asc_half2int32_rd: Instruction
"""`cast`.

- `asc_half2int32_rd(state, dst, src, count)`
- `asc_half2int32_rd(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2int32_rd_sync: Instruction
"""`asc_half2int32_rd`, which then waits for every pipe.

- `asc_half2int32_rd_sync(state, dst, src, count)`"""

asc_half2int32_rn: Instruction
"""`cast`.

- `asc_half2int32_rn(state, dst, src, count)`
- `asc_half2int32_rn(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2int32_rn_sync: Instruction
"""`asc_half2int32_rn`, which then waits for every pipe.

- `asc_half2int32_rn_sync(state, dst, src, count)`"""

asc_half2int32_rna: Instruction
"""`cast`.

- `asc_half2int32_rna(state, dst, src, count)`
- `asc_half2int32_rna(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2int32_rna_sync: Instruction
"""`asc_half2int32_rna`, which then waits for every pipe.

- `asc_half2int32_rna_sync(state, dst, src, count)`"""

asc_half2int32_ru: Instruction
"""`cast`.

- `asc_half2int32_ru(state, dst, src, count)`
- `asc_half2int32_ru(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2int32_ru_sync: Instruction
"""`asc_half2int32_ru`, which then waits for every pipe.

- `asc_half2int32_ru_sync(state, dst, src, count)`"""

asc_half2int32_rz: Instruction
"""`cast`.

- `asc_half2int32_rz(state, dst, src, count)`
- `asc_half2int32_rz(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2int32_rz_sync: Instruction
"""`asc_half2int32_rz`, which then waits for every pipe.

- `asc_half2int32_rz_sync(state, dst, src, count)`"""

asc_half2int4: Instruction
"""`cast`.

- `asc_half2int4(state, dst, src, count)`
- `asc_half2int4(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)`"""

asc_half2int4_rd: Instruction
"""`cast`.

- `asc_half2int4_rd(state, dst, src, count)`
- `asc_half2int4_rd(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2int4_rd_sync: Instruction
"""`asc_half2int4_rd`, which then waits for every pipe.

- `asc_half2int4_rd_sync(state, dst, src, count)`"""

asc_half2int4_rn: Instruction
"""`cast`.

- `asc_half2int4_rn(state, dst, src, count)`
- `asc_half2int4_rn(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2int4_rn_sync: Instruction
"""`asc_half2int4_rn`, which then waits for every pipe.

- `asc_half2int4_rn_sync(state, dst, src, count)`"""

asc_half2int4_rna: Instruction
"""`cast`.

- `asc_half2int4_rna(state, dst, src, count)`
- `asc_half2int4_rna(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2int4_rna_sync: Instruction
"""`asc_half2int4_rna`, which then waits for every pipe.

- `asc_half2int4_rna_sync(state, dst, src, count)`"""

asc_half2int4_ru: Instruction
"""`cast`.

- `asc_half2int4_ru(state, dst, src, count)`
- `asc_half2int4_ru(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2int4_ru_sync: Instruction
"""`asc_half2int4_ru`, which then waits for every pipe.

- `asc_half2int4_ru_sync(state, dst, src, count)`"""

asc_half2int4_rz: Instruction
"""`cast`.

- `asc_half2int4_rz(state, dst, src, count)`
- `asc_half2int4_rz(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2int4_rz_sync: Instruction
"""`asc_half2int4_rz`, which then waits for every pipe.

- `asc_half2int4_rz_sync(state, dst, src, count)`"""

asc_half2int4_sync: Instruction
"""`asc_half2int4`, which then waits for every pipe.

- `asc_half2int4_sync(state, dst, src, count)`"""

asc_half2int8: Instruction
"""`cast`.

- `asc_half2int8(state, dst, src, count)`
- `asc_half2int8(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)`"""

asc_half2int8_rd: Instruction
"""`cast`.

- `asc_half2int8_rd(state, dst, src, count)`
- `asc_half2int8_rd(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2int8_rd_sync: Instruction
"""`asc_half2int8_rd`, which then waits for every pipe.

- `asc_half2int8_rd_sync(state, dst, src, count)`"""

asc_half2int8_rn: Instruction
"""`cast`.

- `asc_half2int8_rn(state, dst, src, count)`
- `asc_half2int8_rn(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2int8_rn_sync: Instruction
"""`asc_half2int8_rn`, which then waits for every pipe.

- `asc_half2int8_rn_sync(state, dst, src, count)`"""

asc_half2int8_rna: Instruction
"""`cast`.

- `asc_half2int8_rna(state, dst, src, count)`
- `asc_half2int8_rna(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2int8_rna_sync: Instruction
"""`asc_half2int8_rna`, which then waits for every pipe.

- `asc_half2int8_rna_sync(state, dst, src, count)`"""

asc_half2int8_ru: Instruction
"""`cast`.

- `asc_half2int8_ru(state, dst, src, count)`
- `asc_half2int8_ru(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2int8_ru_sync: Instruction
"""`asc_half2int8_ru`, which then waits for every pipe.

- `asc_half2int8_ru_sync(state, dst, src, count)`"""

asc_half2int8_rz: Instruction
"""`cast`.

- `asc_half2int8_rz(state, dst, src, count)`
- `asc_half2int8_rz(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2int8_rz_sync: Instruction
"""`asc_half2int8_rz`, which then waits for every pipe.

- `asc_half2int8_rz_sync(state, dst, src, count)`"""

asc_half2int8_sync: Instruction
"""`asc_half2int8`, which then waits for every pipe.

- `asc_half2int8_sync(state, dst, src, count)`"""

asc_half2uint8: Instruction
"""`cast`.

- `asc_half2uint8(state, dst, src, count)`
- `asc_half2uint8(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)`"""

asc_half2uint8_rd: Instruction
"""`cast`.

- `asc_half2uint8_rd(state, dst, src, count)`
- `asc_half2uint8_rd(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2uint8_rd_sync: Instruction
"""`asc_half2uint8_rd`, which then waits for every pipe.

- `asc_half2uint8_rd_sync(state, dst, src, count)`"""

asc_half2uint8_rn: Instruction
"""`cast`.

- `asc_half2uint8_rn(state, dst, src, count)`
- `asc_half2uint8_rn(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2uint8_rn_sync: Instruction
"""`asc_half2uint8_rn`, which then waits for every pipe.

- `asc_half2uint8_rn_sync(state, dst, src, count)`"""

asc_half2uint8_rna: Instruction
"""`cast`.

- `asc_half2uint8_rna(state, dst, src, count)`
- `asc_half2uint8_rna(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2uint8_rna_sync: Instruction
"""`asc_half2uint8_rna`, which then waits for every pipe.

- `asc_half2uint8_rna_sync(state, dst, src, count)`"""

asc_half2uint8_ru: Instruction
"""`cast`.

- `asc_half2uint8_ru(state, dst, src, count)`
- `asc_half2uint8_ru(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2uint8_ru_sync: Instruction
"""`asc_half2uint8_ru`, which then waits for every pipe.

- `asc_half2uint8_ru_sync(state, dst, src, count)`"""

asc_half2uint8_rz: Instruction
"""`cast`.

- `asc_half2uint8_rz(state, dst, src, count)`
- `asc_half2uint8_rz(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_half2uint8_rz_sync: Instruction
"""`asc_half2uint8_rz`, which then waits for every pipe.

- `asc_half2uint8_rz_sync(state, dst, src, count)`"""

asc_half2uint8_sync: Instruction
"""`asc_half2uint8`, which then waits for every pipe.

- `asc_half2uint8_sync(state, dst, src, count)`"""

asc_init: Instruction
"""On a vector core, turn the atomic mode, counter mode and loop mode off, and every lane on.

- `asc_init(state)`"""

asc_int162float: Instruction
"""`cast`.

- `asc_int162float(state, dst, src, count)`
- `asc_int162float(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_int162float_sync: Instruction
"""`asc_int162float`, which then waits for every pipe.

- `asc_int162float_sync(state, dst, src, count)`"""

asc_int162half: Instruction
"""`cast`.

- `asc_int162half(state, dst, src, count)`
- `asc_int162half(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)`"""

asc_int162half_rd: Instruction
"""`cast`.

- `asc_int162half_rd(state, dst, src, count)`
- `asc_int162half_rd(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_int162half_rd_sync: Instruction
"""`asc_int162half_rd`, which then waits for every pipe.

- `asc_int162half_rd_sync(state, dst, src, count)`"""

asc_int162half_rn: Instruction
"""`cast`.

- `asc_int162half_rn(state, dst, src, count)`
- `asc_int162half_rn(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_int162half_rn_sync: Instruction
"""`asc_int162half_rn`, which then waits for every pipe.

- `asc_int162half_rn_sync(state, dst, src, count)`"""

asc_int162half_rna: Instruction
"""`cast`.

- `asc_int162half_rna(state, dst, src, count)`
- `asc_int162half_rna(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_int162half_rna_sync: Instruction
"""`asc_int162half_rna`, which then waits for every pipe.

- `asc_int162half_rna_sync(state, dst, src, count)`"""

asc_int162half_ru: Instruction
"""`cast`.

- `asc_int162half_ru(state, dst, src, count)`
- `asc_int162half_ru(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_int162half_ru_sync: Instruction
"""`asc_int162half_ru`, which then waits for every pipe.

- `asc_int162half_ru_sync(state, dst, src, count)`"""

asc_int162half_rz: Instruction
"""`cast`.

- `asc_int162half_rz(state, dst, src, count)`
- `asc_int162half_rz(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_int162half_rz_sync: Instruction
"""`asc_int162half_rz`, which then waits for every pipe.

- `asc_int162half_rz_sync(state, dst, src, count)`"""

asc_int162half_sync: Instruction
"""`asc_int162half`, which then waits for every pipe.

- `asc_int162half_sync(state, dst, src, count)`"""

asc_int322float: Instruction
"""`cast`.

- `asc_int322float(state, dst, src, count)`
- `asc_int322float(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_int322float_rd: Instruction
"""`cast`.

- `asc_int322float_rd(state, dst, src, count)`
- `asc_int322float_rd(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_int322float_rd_sync: Instruction
"""`asc_int322float_rd`, which then waits for every pipe.

- `asc_int322float_rd_sync(state, dst, src, count)`"""

asc_int322float_rn: Instruction
"""`cast`.

- `asc_int322float_rn(state, dst, src, count)`
- `asc_int322float_rn(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_int322float_rn_sync: Instruction
"""`asc_int322float_rn`, which then waits for every pipe.

- `asc_int322float_rn_sync(state, dst, src, count)`"""

asc_int322float_rna: Instruction
"""`cast`.

- `asc_int322float_rna(state, dst, src, count)`
- `asc_int322float_rna(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_int322float_rna_sync: Instruction
"""`asc_int322float_rna`, which then waits for every pipe.

- `asc_int322float_rna_sync(state, dst, src, count)`"""

asc_int322float_ru: Instruction
"""`cast`.

- `asc_int322float_ru(state, dst, src, count)`
- `asc_int322float_ru(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_int322float_ru_sync: Instruction
"""`asc_int322float_ru`, which then waits for every pipe.

- `asc_int322float_ru_sync(state, dst, src, count)`"""

asc_int322float_rz: Instruction
"""`cast`.

- `asc_int322float_rz(state, dst, src, count)`
- `asc_int322float_rz(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_int322float_rz_sync: Instruction
"""`asc_int322float_rz`, which then waits for every pipe.

- `asc_int322float_rz_sync(state, dst, src, count)`"""

asc_int322float_sync: Instruction
"""`asc_int322float`, which then waits for every pipe.

- `asc_int322float_sync(state, dst, src, count)`"""

asc_int322int16: Instruction
"""`cast`.

- `asc_int322int16(state, dst, src, count)`
- `asc_int322int16(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_int322int16_sync: Instruction
"""`asc_int322int16`, which then waits for every pipe.

- `asc_int322int16_sync(state, dst, src, count)`"""

asc_int322int64: Instruction
"""`cast`.

- `asc_int322int64(state, dst, src, count)`
- `asc_int322int64(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_int322int64_sync: Instruction
"""`asc_int322int64`, which then waits for every pipe.

- `asc_int322int64_sync(state, dst, src, count)`"""

asc_int42half: Instruction
"""`cast`.

- `asc_int42half(state, dst, src, count)`
- `asc_int42half(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)`"""

asc_int42half_sync: Instruction
"""`asc_int42half`, which then waits for every pipe.

- `asc_int42half_sync(state, dst, src, count)`"""

asc_int642float_rd: Instruction
"""`cast`.

- `asc_int642float_rd(state, dst, src, count)`
- `asc_int642float_rd(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_int642float_rd_sync: Instruction
"""`asc_int642float_rd`, which then waits for every pipe.

- `asc_int642float_rd_sync(state, dst, src, count)`"""

asc_int642float_rn: Instruction
"""`cast`.

- `asc_int642float_rn(state, dst, src, count)`
- `asc_int642float_rn(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_int642float_rn_sync: Instruction
"""`asc_int642float_rn`, which then waits for every pipe.

- `asc_int642float_rn_sync(state, dst, src, count)`"""

asc_int642float_rna: Instruction
"""`cast`.

- `asc_int642float_rna(state, dst, src, count)`
- `asc_int642float_rna(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_int642float_rna_sync: Instruction
"""`asc_int642float_rna`, which then waits for every pipe.

- `asc_int642float_rna_sync(state, dst, src, count)`"""

asc_int642float_ru: Instruction
"""`cast`.

- `asc_int642float_ru(state, dst, src, count)`
- `asc_int642float_ru(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_int642float_ru_sync: Instruction
"""`asc_int642float_ru`, which then waits for every pipe.

- `asc_int642float_ru_sync(state, dst, src, count)`"""

asc_int642float_rz: Instruction
"""`cast`.

- `asc_int642float_rz(state, dst, src, count)`
- `asc_int642float_rz(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_int642float_rz_sync: Instruction
"""`asc_int642float_rz`, which then waits for every pipe.

- `asc_int642float_rz_sync(state, dst, src, count)`"""

asc_int642int32: Instruction
"""`cast`.

- `asc_int642int32(state, dst, src, count)`
- `asc_int642int32(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_int642int32_sync: Instruction
"""`asc_int642int32`, which then waits for every pipe.

- `asc_int642int32_sync(state, dst, src, count)`"""

asc_int82half: Instruction
"""`cast`.

- `asc_int82half(state, dst, src, count)`
- `asc_int82half(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)`"""

asc_int82half_sync: Instruction
"""`asc_int82half`, which then waits for every pipe.

- `asc_int82half_sync(state, dst, src, count)`"""

asc_le: Instruction
"""`compare`.

- `asc_le(state, dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride,
  src0_repeat_stride, src1_repeat_stride)`"""

asc_le_scalar: Instruction
"""`compare_scalar`.

- `asc_le_scalar(state, dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_leakyrelu: Instruction
"""`leaky_relu`.

- `asc_leakyrelu(state, dst, src, value, count)`
- `asc_leakyrelu(state, dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_leakyrelu_sync: Instruction
"""`asc_leakyrelu`, which then waits for every pipe.

- `asc_leakyrelu_sync(state, dst, src, value, count)`"""

asc_log: Instruction
"""`ln`.

- `asc_log(state, dst, src, count)`
- `asc_log(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)`"""

asc_log_sync: Instruction
"""`asc_log`, which then waits for every pipe.

- `asc_log_sync(state, dst, src, count)`"""

asc_lt: Instruction
"""`compare`.

- `asc_lt(state, dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride,
  src0_repeat_stride, src1_repeat_stride)`"""

asc_lt_scalar: Instruction
"""`compare_scalar`.

- `asc_lt_scalar(state, dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_max: Instruction
"""`max`.

- `asc_max(state, dst, src0, src1, count)`
- `asc_max(state, dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride,
  src0_repeat_stride, src1_repeat_stride)`"""

asc_max_scalar: Instruction
"""`maxs`.

- `asc_max_scalar(state, dst, src, value, count)`
- `asc_max_scalar(state, dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_max_scalar_sync: Instruction
"""`asc_max_scalar`, which then waits for every pipe.

- `asc_max_scalar_sync(state, dst, src, value, count)`"""

asc_max_sync: Instruction
"""`asc_max`, which then waits for every pipe.

- `asc_max_sync(state, dst, src0, src1, count)`"""

asc_min: Instruction
"""`min`.

- `asc_min(state, dst, src0, src1, count)`
- `asc_min(state, dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride,
  src0_repeat_stride, src1_repeat_stride)`"""

asc_min_scalar: Instruction
"""`mins`.

- `asc_min_scalar(state, dst, src, value, count)`
- `asc_min_scalar(state, dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_min_scalar_sync: Instruction
"""`asc_min_scalar`, which then waits for every pipe.

- `asc_min_scalar_sync(state, dst, src, value, count)`"""

asc_min_sync: Instruction
"""`asc_min`, which then waits for every pipe.

- `asc_min_sync(state, dst, src0, src1, count)`"""

asc_mmad: Instruction
"""As `mmad`, by m, k and n. `gemv_or_align` is `disable_gemv` on the 950, and else `k_direction_align`.

- `asc_mmad(state, c_matrix, a_matrix, b_matrix, left_height, n_dim, right_width, unit_flag, gemv_or_align,
  c_matrix_source, c_matrix_init_val)`"""

asc_mmad_mx: Instruction
"""As `mmad_mx`, by m, k and n.

- `asc_mmad_mx(state, c_matrix, a_matrix, b_matrix, left_height, n_dim, right_width, unit_flag, disable_gemv,
  c_matrix_source, c_matrix_init_val)`"""

asc_mmad_sparse: Instruction
"""As `mmad_with_sparse`, by m, k and n.

- `asc_mmad_sparse(state, c, a, b, m, k, n, unit_flag, c_matrix_source, c_matrix_init_val)`"""

asc_mul: Instruction
"""`mul`.

- `asc_mul(state, dst, src0, src1, count)`
- `asc_mul(state, dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride,
  src0_repeat_stride, src1_repeat_stride)`"""

asc_mul_add: Instruction
"""`fused_mul_add`.

- `asc_mul_add(state, dst, src0, src1, count)`
- `asc_mul_add(state, dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride,
  dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)`"""

asc_mul_add_relu: Instruction
"""`fused_mul_add_relu`.

- `asc_mul_add_relu(state, dst, src0, src1, count)`
- `asc_mul_add_relu(state, dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride,
  dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)`"""

asc_mul_add_relu_sync: Instruction
"""`asc_mul_add_relu`, which then waits for every pipe.

- `asc_mul_add_relu_sync(state, dst, src0, src1, count)`"""

asc_mul_add_sync: Instruction
"""`asc_mul_add`, which then waits for every pipe.

- `asc_mul_add_sync(state, dst, src0, src1, count)`"""

asc_mul_scalar: Instruction
"""`muls`.

- `asc_mul_scalar(state, dst, src, value, count)`
- `asc_mul_scalar(state, dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_mul_scalar_sync: Instruction
"""`asc_mul_scalar`, which then waits for every pipe.

- `asc_mul_scalar_sync(state, dst, src, value, count)`"""

asc_mul_sync: Instruction
"""`asc_mul`, which then waits for every pipe.

- `asc_mul_sync(state, dst, src0, src1, count)`"""

asc_ndim_copy_dci: Instruction
"""Refresh NDDMA's cache, so that it sees what other cores have written.

- `asc_ndim_copy_dci(state)`"""

asc_ndim_copy_gm2ub: Instruction
"""Gather by NDDMA. `padding_mode` is True to pad with the constant, and False for the nearest element.

- `asc_ndim_copy_gm2ub(state, dst, src, loop0_size, loop1_size, loop2_size, loop3_size, loop4_size, loop0_lp_count,
  loop0_rp_count, padding_mode, l2_cache_mode)`"""

asc_ne: Instruction
"""`compare`.

- `asc_ne(state, dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride,
  src0_repeat_stride, src1_repeat_stride)`"""

asc_ne_scalar: Instruction
"""`compare_scalar`.

- `asc_ne_scalar(state, dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_not: Instruction
"""`bitwise_not`.

- `asc_not(state, dst, src, count)`
- `asc_not(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)`"""

asc_not_sync: Instruction
"""`asc_not`, which then waits for every pipe.

- `asc_not_sync(state, dst, src, count)`"""

asc_or: Instruction
"""`bitwise_or`.

- `asc_or(state, dst, src0, src1, count)`
- `asc_or(state, dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride,
  src0_repeat_stride, src1_repeat_stride)`"""

asc_or_sync: Instruction
"""`asc_or`, which then waits for every pipe.

- `asc_or_sync(state, dst, src0, src1, count)`"""

asc_pair_reduce_sum: Instruction
"""`pair_reduce_sum`.

- `asc_pair_reduce_sum(state, dst, src, count)`
- `asc_pair_reduce_sum(state, dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)`"""

asc_pair_reduce_sum_sync: Instruction
"""`asc_pair_reduce_sum`, which then waits for every pipe.

- `asc_pair_reduce_sum_sync(state, dst, src, count)`"""

asc_rcp: Instruction
"""`reciprocal`.

- `asc_rcp(state, dst, src, count)`
- `asc_rcp(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)`"""

asc_rcp_sync: Instruction
"""`asc_rcp`, which then waits for every pipe.

- `asc_rcp_sync(state, dst, src, count)`"""

asc_relu: Instruction
"""`relu`.

- `asc_relu(state, dst, src, count)`
- `asc_relu(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)`"""

asc_relu_sync: Instruction
"""`asc_relu`, which then waits for every pipe.

- `asc_relu_sync(state, dst, src, count)`"""

asc_repeat_reduce_max_index_value: Instruction
"""`whole_reduce_max`.

- `asc_repeat_reduce_max_index_value(state, dst, src, count)`
- `asc_repeat_reduce_max_index_value(state, dst, src, repeat, dst_repeat_stride, src_block_stride,
  src_repeat_stride)`"""

asc_repeat_reduce_max_index_value_sync: Instruction
"""`asc_repeat_reduce_max_index_value`, which then waits for every pipe.

- `asc_repeat_reduce_max_index_value_sync(state, dst, src, count)`"""

asc_repeat_reduce_max_only_index: Instruction
"""`whole_reduce_max`.

- `asc_repeat_reduce_max_only_index(state, dst, src, count)`
- `asc_repeat_reduce_max_only_index(state, dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)`"""

asc_repeat_reduce_max_only_index_sync: Instruction
"""`asc_repeat_reduce_max_only_index`, which then waits for every pipe.

- `asc_repeat_reduce_max_only_index_sync(state, dst, src, count)`"""

asc_repeat_reduce_max_only_value: Instruction
"""`whole_reduce_max`.

- `asc_repeat_reduce_max_only_value(state, dst, src, count)`
- `asc_repeat_reduce_max_only_value(state, dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)`"""

asc_repeat_reduce_max_only_value_sync: Instruction
"""`asc_repeat_reduce_max_only_value`, which then waits for every pipe.

- `asc_repeat_reduce_max_only_value_sync(state, dst, src, count)`"""

asc_repeat_reduce_max_value_index: Instruction
"""`whole_reduce_max`.

- `asc_repeat_reduce_max_value_index(state, dst, src, count)`
- `asc_repeat_reduce_max_value_index(state, dst, src, repeat, dst_repeat_stride, src_block_stride,
  src_repeat_stride)`"""

asc_repeat_reduce_max_value_index_sync: Instruction
"""`asc_repeat_reduce_max_value_index`, which then waits for every pipe.

- `asc_repeat_reduce_max_value_index_sync(state, dst, src, count)`"""

asc_repeat_reduce_min_index_value: Instruction
"""`whole_reduce_min`.

- `asc_repeat_reduce_min_index_value(state, dst, src, count)`
- `asc_repeat_reduce_min_index_value(state, dst, src, repeat, dst_repeat_stride, src_block_stride,
  src_repeat_stride)`"""

asc_repeat_reduce_min_index_value_sync: Instruction
"""`asc_repeat_reduce_min_index_value`, which then waits for every pipe.

- `asc_repeat_reduce_min_index_value_sync(state, dst, src, count)`"""

asc_repeat_reduce_min_only_index: Instruction
"""`whole_reduce_min`.

- `asc_repeat_reduce_min_only_index(state, dst, src, count)`
- `asc_repeat_reduce_min_only_index(state, dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)`"""

asc_repeat_reduce_min_only_index_sync: Instruction
"""`asc_repeat_reduce_min_only_index`, which then waits for every pipe.

- `asc_repeat_reduce_min_only_index_sync(state, dst, src, count)`"""

asc_repeat_reduce_min_only_value: Instruction
"""`whole_reduce_min`.

- `asc_repeat_reduce_min_only_value(state, dst, src, count)`
- `asc_repeat_reduce_min_only_value(state, dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)`"""

asc_repeat_reduce_min_only_value_sync: Instruction
"""`asc_repeat_reduce_min_only_value`, which then waits for every pipe.

- `asc_repeat_reduce_min_only_value_sync(state, dst, src, count)`"""

asc_repeat_reduce_min_value_index: Instruction
"""`whole_reduce_min`.

- `asc_repeat_reduce_min_value_index(state, dst, src, count)`
- `asc_repeat_reduce_min_value_index(state, dst, src, repeat, dst_repeat_stride, src_block_stride,
  src_repeat_stride)`"""

asc_repeat_reduce_min_value_index_sync: Instruction
"""`asc_repeat_reduce_min_value_index`, which then waits for every pipe.

- `asc_repeat_reduce_min_value_index_sync(state, dst, src, count)`"""

asc_repeat_reduce_sum: Instruction
"""`whole_reduce_sum`.

- `asc_repeat_reduce_sum(state, dst, src, count)`
- `asc_repeat_reduce_sum(state, dst, src, repeat, dst_repeat_stride, src_block_stride, src_repeat_stride)`"""

asc_repeat_reduce_sum_sync: Instruction
"""`asc_repeat_reduce_sum`, which then waits for every pipe.

- `asc_repeat_reduce_sum_sync(state, dst, src, count)`"""

asc_rsqrt: Instruction
"""`rsqrt`.

- `asc_rsqrt(state, dst, src, count)`
- `asc_rsqrt(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)`"""

asc_rsqrt_sync: Instruction
"""`asc_rsqrt`, which then waits for every pipe.

- `asc_rsqrt_sync(state, dst, src, count)`"""

asc_set_atomic_add_bfloat: Instruction
"""`set_atomic_add(asc.bfloat16)`.

- `asc_set_atomic_add_bfloat(state)`"""

asc_set_atomic_add_float: Instruction
"""`set_atomic_add(asc.float32)`.

- `asc_set_atomic_add_float(state)`"""

asc_set_atomic_add_float16: Instruction
"""`set_atomic_add(asc.float16)`.

- `asc_set_atomic_add_float16(state)`"""

asc_set_atomic_add_int: Instruction
"""`set_atomic_add(asc.int32)`.

- `asc_set_atomic_add_int(state)`"""

asc_set_atomic_add_int16: Instruction
"""`set_atomic_add(asc.int16)`.

- `asc_set_atomic_add_int16(state)`"""

asc_set_atomic_add_int32: Instruction
"""`set_atomic_add(asc.int32)`.

- `asc_set_atomic_add_int32(state)`"""

asc_set_atomic_add_int8: Instruction
"""`set_atomic_add(asc.int8)`.

- `asc_set_atomic_add_int8(state)`"""

asc_set_atomic_max_bfloat: Instruction
"""`set_atomic_max(asc.bfloat16)`.

- `asc_set_atomic_max_bfloat(state)`"""

asc_set_atomic_max_float: Instruction
"""`set_atomic_max(asc.float32)`.

- `asc_set_atomic_max_float(state)`"""

asc_set_atomic_max_float16: Instruction
"""`set_atomic_max(asc.float16)`.

- `asc_set_atomic_max_float16(state)`"""

asc_set_atomic_max_int: Instruction
"""`set_atomic_max(asc.int32)`.

- `asc_set_atomic_max_int(state)`"""

asc_set_atomic_max_int16: Instruction
"""`set_atomic_max(asc.int16)`.

- `asc_set_atomic_max_int16(state)`"""

asc_set_atomic_max_int32: Instruction
"""`set_atomic_max(asc.int32)`.

- `asc_set_atomic_max_int32(state)`"""

asc_set_atomic_max_int8: Instruction
"""`set_atomic_max(asc.int8)`.

- `asc_set_atomic_max_int8(state)`"""

asc_set_atomic_min_bfloat: Instruction
"""`set_atomic_min(asc.bfloat16)`.

- `asc_set_atomic_min_bfloat(state)`"""

asc_set_atomic_min_float: Instruction
"""`set_atomic_min(asc.float32)`.

- `asc_set_atomic_min_float(state)`"""

asc_set_atomic_min_float16: Instruction
"""`set_atomic_min(asc.float16)`.

- `asc_set_atomic_min_float16(state)`"""

asc_set_atomic_min_int: Instruction
"""`set_atomic_min(asc.int32)`.

- `asc_set_atomic_min_int(state)`"""

asc_set_atomic_min_int16: Instruction
"""`set_atomic_min(asc.int16)`.

- `asc_set_atomic_min_int16(state)`"""

asc_set_atomic_min_int32: Instruction
"""`set_atomic_min(asc.int32)`.

- `asc_set_atomic_min_int32(state)`"""

asc_set_atomic_min_int8: Instruction
"""`set_atomic_min(asc.int8)`.

- `asc_set_atomic_min_int8(state)`"""

asc_set_atomic_none: Instruction
"""Copies into GM overwrite again.

- `asc_set_atomic_none(state)`"""

asc_set_copy_pad_val: Instruction
"""What the `_align` copies pad with. It is the register of `set_pad_value`.

- `asc_set_copy_pad_val(state, pad_value)`"""

asc_set_gm2l1_nz_para: Instruction
"""From the lowest 16 bits on: the number of matrices, and the blocks between rows, strips and matrices in L1.

- `asc_set_gm2l1_nz_para(state, config)`"""

asc_set_gm2ub_loop1_stride: Instruction
"""A register of the loop mode. Strides are in bytes, and sizes of 1 turn it off.

- `asc_set_gm2ub_loop1_stride(state, loop1_src_stride, loop1_dst_stride)`"""

asc_set_gm2ub_loop2_stride: Instruction
"""A register of the loop mode. Strides are in bytes, and sizes of 1 turn it off.

- `asc_set_gm2ub_loop2_stride(state, loop2_src_stride, loop2_dst_stride)`"""

asc_set_gm2ub_loop_size: Instruction
"""A register of the loop mode. Strides are in bytes, and sizes of 1 turn it off.

- `asc_set_gm2ub_loop_size(state, loop1_size, loop2_size)`"""

asc_set_l0c2gm_config: Instruction
"""As `set_fix_pipe_config`. `quant_pre` is the words' address in FB, in units of 128 bytes.

- `asc_set_l0c2gm_config(state, relu_pre, quant_pre, enable_unit_flag)`"""

asc_set_l0c2gm_nz2nd: Instruction
"""As `set_fixpipe_nz2nd_flag`.

- `asc_set_l0c2gm_nz2nd(state, nd_num, src_nd_stride, dst_nd_stride)`"""

asc_set_l0c_copy_prequant: Instruction
"""As `set_fix_pipe_pre_quant_flag`.

- `asc_set_l0c_copy_prequant(state, config)`"""

asc_set_mask_count: Instruction
"""`set_mask_count`.

- `asc_set_mask_count(state)`"""

asc_set_mask_norm: Instruction
"""`set_mask_norm`.

- `asc_set_mask_norm(state)`"""

asc_set_ndim_loop0_stride: Instruction
"""NDDMA's strides on axis 0, in elements. The destination's comes first.

- `asc_set_ndim_loop0_stride(state, dst_stride, src_stride)`"""

asc_set_ndim_loop1_stride: Instruction
"""NDDMA's strides on axis 1, in elements. The destination's comes first.

- `asc_set_ndim_loop1_stride(state, dst_stride, src_stride)`"""

asc_set_ndim_loop2_stride: Instruction
"""NDDMA's strides on axis 2, in elements. The destination's comes first.

- `asc_set_ndim_loop2_stride(state, dst_stride, src_stride)`"""

asc_set_ndim_loop3_stride: Instruction
"""NDDMA's strides on axis 3, in elements. The destination's comes first.

- `asc_set_ndim_loop3_stride(state, dst_stride, src_stride)`"""

asc_set_ndim_loop4_stride: Instruction
"""NDDMA's strides on axis 4, in elements. The destination's comes first.

- `asc_set_ndim_loop4_stride(state, dst_stride, src_stride)`"""

asc_set_ndim_pad_count: Instruction
"""NDDMA's padding on axes 1 to 4.

- `asc_set_ndim_pad_count(state, config)`"""

asc_set_ndim_pad_value: Instruction
"""What NDDMA pads with in constant mode.

- `asc_set_ndim_pad_value(state, pad_value)`"""

asc_set_ub2gm_loop1_stride: Instruction
"""A register of the loop mode. Strides are in bytes, and sizes of 1 turn it off.

- `asc_set_ub2gm_loop1_stride(state, loop1_src_stride, loop1_dst_stride)`"""

asc_set_ub2gm_loop2_stride: Instruction
"""A register of the loop mode. Strides are in bytes, and sizes of 1 turn it off.

- `asc_set_ub2gm_loop2_stride(state, loop2_src_stride, loop2_dst_stride)`"""

asc_set_ub2gm_loop_size: Instruction
"""A register of the loop mode. Strides are in bytes, and sizes of 1 turn it off.

- `asc_set_ub2gm_loop_size(state, loop1_size, loop2_size)`"""

asc_set_vector_mask: Instruction
"""`set_vector_mask`, with the high word first.

- `asc_set_vector_mask(state, mask1, mask0)`"""

asc_shiftleft: Instruction
"""`shift_left`.

- `asc_shiftleft(state, dst, src, value, count)`
- `asc_shiftleft(state, dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_shiftleft_sync: Instruction
"""`asc_shiftleft`, which then waits for every pipe.

- `asc_shiftleft_sync(state, dst, src, value, count)`"""

asc_shiftright: Instruction
"""`shift_right`.

- `asc_shiftright(state, dst, src, value, count)`
- `asc_shiftright(state, dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_shiftright_sync: Instruction
"""`asc_shiftright`, which then waits for every pipe.

- `asc_shiftright_sync(state, dst, src, value, count)`"""

asc_sqrt: Instruction
"""`sqrt`.

- `asc_sqrt(state, dst, src, count)`
- `asc_sqrt(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)`"""

asc_sqrt_sync: Instruction
"""`asc_sqrt`, which then waits for every pipe.

- `asc_sqrt_sync(state, dst, src, count)`"""

asc_sub: Instruction
"""`sub`.

- `asc_sub(state, dst, src0, src1, count)`
- `asc_sub(state, dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride, dst_repeat_stride,
  src0_repeat_stride, src1_repeat_stride)`"""

asc_sub_relu: Instruction
"""`sub_relu`.

- `asc_sub_relu(state, dst, src0, src1, count)`
- `asc_sub_relu(state, dst, src0, src1, repeat, dst_block_stride, src0_block_stride, src1_block_stride,
  dst_repeat_stride, src0_repeat_stride, src1_repeat_stride)`"""

asc_sub_relu_sync: Instruction
"""`asc_sub_relu`, which then waits for every pipe.

- `asc_sub_relu_sync(state, dst, src0, src1, count)`"""

asc_sub_scalar: Instruction
"""`adds`.

- `asc_sub_scalar(state, dst, src, value, count)`
- `asc_sub_scalar(state, dst, src, value, repeat, dst_block_stride, src_block_stride, dst_repeat_stride,
  src_repeat_stride)`"""

asc_sub_scalar_sync: Instruction
"""`asc_sub_scalar`, which then waits for every pipe.

- `asc_sub_scalar_sync(state, dst, src, value, count)`"""

asc_sub_sync: Instruction
"""`asc_sub`, which then waits for every pipe.

- `asc_sub_sync(state, dst, src0, src1, count)`"""

asc_sync: Instruction
"""Wait until every pipe has done its earlier work.

- `asc_sync(state)`"""

asc_sync_notify: Instruction
"""Raise a flag for `tpipe` once `pipe` has done its earlier work.

- `asc_sync_notify(state, pipe, tpipe, id)`"""

asc_sync_pipe: Instruction
"""Wait until one pipe has done its earlier work.

- `asc_sync_pipe(state, pipe)`"""

asc_sync_wait: Instruction
"""Stall `tpipe` until `pipe` has raised the flag.

- `asc_sync_wait(state, pipe, tpipe, id)`"""

asc_uint82half: Instruction
"""`cast`.

- `asc_uint82half(state, dst, src, count)`
- `asc_uint82half(state, dst, src, repeat, dst_block_stride, src_block_stride, dst_repeat_stride, src_repeat_stride)`"""

asc_uint82half_sync: Instruction
"""`asc_uint82half`, which then waits for every pipe.

- `asc_uint82half_sync(state, dst, src, count)`"""

atomic_add: Instruction
"""Ascend C `AtomicAdd`: add to the first element of a tensor in GM. Returns the old one.

- `atomic_add(state, address, value)`"""

atomic_cas: Instruction
"""Ascend C `AtomicCas`: if it equals `value1`, put `value2` into the first element of a tensor in GM. Returns the old
one.

- `atomic_cas(state, address, value1, value2)`"""

atomic_exch: Instruction
"""Ascend C `AtomicExch`: replace the first element of a tensor in GM. Returns the old one.

- `atomic_exch(state, address, value)`"""

atomic_max: Instruction
"""Ascend C `AtomicMax`: put a greater value into the first element of a tensor in GM. Returns the old one.

- `atomic_max(state, address, value)`"""

atomic_min: Instruction
"""Ascend C `AtomicMin`: put a lesser value into the first element of a tensor in GM. Returns the old one.

- `atomic_min(state, address, value)`"""

axpy: Instruction
"""Ascend C `Axpy`: `src * scalar + dst`.

- `axpy(state, dst, src, scalar, count, is_set_mask=True)`
- `axpy(state, dst, src, scalar, mask, repeat_times, repeat_params, is_set_mask=True)`"""

bilinear_interpolation: Instruction
"""Ascend C `BilinearInterpolation`: `v_repeat` sums, each of `h_repeat` gathered repeats times their weights.

- `bilinear_interpolation(state, dst, src0, src0_offset, src1, mask, h_repeat, repeat_mode, dst_blk_stride, v_r_offset,
  v_repeat, shared_tmp_buffer)`"""

bitwise_and: Instruction
"""Ascend C `And`.

- `bitwise_and(state, dst, src0, src1, count, is_set_mask=True)`
- `bitwise_and(state, dst, src0, src1, mask, repeat_times, repeat_params, is_set_mask=True)`"""

bitwise_not: Instruction
"""Ascend C `Not`.

- `bitwise_not(state, dst, src, count, is_set_mask=True)`
- `bitwise_not(state, dst, src, mask, repeat_times, repeat_params, is_set_mask=True)`"""

bitwise_or: Instruction
"""Ascend C `Or`.

- `bitwise_or(state, dst, src0, src1, count, is_set_mask=True)`
- `bitwise_or(state, dst, src0, src1, mask, repeat_times, repeat_params, is_set_mask=True)`"""

block_reduce_max: Instruction
"""Ascend C `BlockReduceMax`: a result for each block. `dst_rep_stride` counts 8 elements.

- `block_reduce_max(state, dst, src, repeat, mask, dst_rep_stride, src_blk_stride, src_rep_stride, is_set_mask=True)`"""

block_reduce_min: Instruction
"""Ascend C `BlockReduceMin`: a result for each block. `dst_rep_stride` counts 8 elements.

- `block_reduce_min(state, dst, src, repeat, mask, dst_rep_stride, src_blk_stride, src_rep_stride, is_set_mask=True)`"""

block_reduce_sum: Instruction
"""Ascend C `BlockReduceSum`: a result for each block. `dst_rep_stride` counts 8 elements.

- `block_reduce_sum(state, dst, src, repeat, mask, dst_rep_stride, src_blk_stride, src_rep_stride, is_set_mask=True)`"""

brcb: Instruction
"""Ascend C `Brcb`: each repeat takes eight elements, and fills a block with each.

- `brcb(state, dst, src0, repeat_times, repeat_params)`"""

cast: Instruction
"""Ascend C `Cast`. To the same float type it rounds to a whole number. int32 to float16 takes `set_deq_scale`.

- `cast(state, dst, src, round_mode, count, is_set_mask=True)`
- `cast(state, dst, src, round_mode, mask, repeat_times, repeat_params, is_set_mask=True)`"""

cast_deq: Instruction
"""Ascend C `CastDeq`, now called `CastDequant`: `round(src * scale + offset)` into half of each block of dst, or int32
scaled to float16.

- `cast_deq(state, dst, src, count, is_vec_deq=True, half_block=True)`
- `cast_deq(state, dst, src, mask, repeat_times, repeat_params, is_set_mask=True, is_vec_deq=True, half_block=True)`"""

cast_dequant: Instruction
"""Ascend C `CastDeq`, now called `CastDequant`: `round(src * scale + offset)` into half of each block of dst, or int32
scaled to float16.

- `cast_deq(state, dst, src, count, is_vec_deq=True, half_block=True)`
- `cast_deq(state, dst, src, mask, repeat_times, repeat_params, is_set_mask=True, is_vec_deq=True, half_block=True)`"""

compare: Instruction
"""Ascend C `Compare`: a bit for each lane, into `dst` or into the compare register.

- `compare(state, dst, src0, src1, cmp_mode, count, is_set_mask=True)`
- `compare(state, dst, src0, src1, cmp_mode, mask, repeat_times, repeat_params, is_set_mask=True)`
- `compare(state, src0, src1, cmp_mode, mask, repeat_params, is_set_mask=True)`"""

compare_scalar: Instruction
"""Ascend C `CompareScalar`, now called `Compares`: a bit for each lane.

- `compare_scalar(state, dst, src0, src1_scalar, cmp_mode, count, is_set_mask=True, *, config=None)`
- `compare_scalar(state, dst, src0, src1_scalar, cmp_mode, mask, repeat_times, repeat_params, is_set_mask=True, *,
  config=None)`"""

compares: Instruction
"""Ascend C `CompareScalar`, now called `Compares`: a bit for each lane.

- `compare_scalar(state, dst, src0, src1_scalar, cmp_mode, count, is_set_mask=True, *, config=None)`
- `compare_scalar(state, dst, src0, src1_scalar, cmp_mode, mask, repeat_times, repeat_params, is_set_mask=True, *,
  config=None)`"""

copy: Instruction
"""Ascend C `Copy`: move masked lanes within UB. In counter mode the mask counts the elements of each repeat.

- `copy(state, dst, src, mask, repeat_time, repeat_params, is_set_mask=True)`
- `copy(state, dst, src, count)`"""

create_vec_index: Instruction
"""Ascend C `CreateVecIndex`: count up from `first_value`. A lane that is masked off still has its number.

- `create_vec_index(state, dst, first_value, count)`
- `create_vec_index(state, dst, first_value, mask, repeat_time, dst_blk_stride, dst_rep_stride)`"""

cross_core_set_flag: Instruction
"""Ascend C `CrossCoreSetFlag`: once `pipe` has done its earlier work, tell the cores that the mode names.

- `cross_core_set_flag(state, flag_id, mode_id, pipe)`"""

cross_core_wait_flag: Instruction
"""Ascend C `CrossCoreWaitFlag`: wait until the flag's counter is above 0, and take one from it.

- `cross_core_wait_flag(state, flag_id, mode_id=0, pipe=PIPE_S)`"""

data_cache_clean_and_invalid: Instruction
"""Ascend C `DataCacheCleanAndInvalid`: write the scalar unit's cached lines of GM back, and forget them.

- `data_cache_clean_and_invalid(state, entire_type, dst, dcci_dst=None)`
- `data_cache_clean_and_invalid(state, entire_type, dcci_dst, dst)`"""

data_cache_preload: Instruction
"""Ascend C `DataCachePreload`: a hint, which the chip may drop. So it counts as no access, and takes no time.

- `data_cache_preload(state, src, cache_offset)`"""

data_copy: Instruction
"""Ascend C `DataCopy`: copy `count` elements rounded down to whole 32-byte blocks, or bursts of blocks, or slices (the
first list describes `dst`), or gather by NDDMA, or turn matrices into NZ on their way to L1, or copy them out of L0C.

- `data_copy(state, dst, src, count)`
- `data_copy(state, dst, src, repeat_params)`
- `data_copy(state, dst, src, slice_list1, slice_list2, dim_value)`
- `data_copy(state, dst, src, params, *, config=None)`
- `data_copy(state, dst, src, intri_params)`"""

data_copy_pad: Instruction
"""Ascend C `DataCopyPad`: copy bursts of any length. Into UB it takes `pad_params`, and into GM it does not.

- `data_copy_pad(state, dst, src, data_copy_params, pad_params, *, mode=Normal)`
- `data_copy_pad(state, dst, src, data_copy_params, *, mode=Normal)`"""

data_sync_barrier: Instruction
"""Ascend C `DataSyncBarrier`: wait for the scalar unit's own accesses to memory.

- `data_sync_barrier(state, arg0)`"""

de_interleave: Instruction
"""Ascend C `DeInterleave`: the even elements of the sources, one after the other, go to `dst0`, and the odd ones to
`dst1`.

- `de_interleave(state, dst0, dst1, src0, src1, count)`
- `de_interleave(state, dst0, dst1, src, src_count)`"""

deque: Instruction
"""Ascend C `DeQue`: take the tensor that was enqueued first.

- `deque(state, que, dtype, src_user_pos=None, dst_user_pos=None)`"""

destroy: Instruction
"""Ascend C `TPipe::Destroy`: wait for all pipes, and take back all buffers and event ids. The modes stay.

- `destroy(state)`"""

disable_dma_atomic: Instruction
"""Ascend C `SetAtomicNone`, now called `DisableDmaAtomic`: copies into GM overwrite again.

- `set_atomic_none(state)`"""

div: Instruction
"""Ascend C `Div`.

- `div(state, dst, src0, src1, count, is_set_mask=True, *, config=None)`
- `div(state, dst, src0, src1, mask, repeat_times, repeat_params, is_set_mask=True, *, config=None)`"""

divs: Instruction
"""Ascend C `Divs`: the first source over the second. Either may be the scalar.

- `divs(state, dst, src, scalar, count, is_set_mask=True, *, config=None)`
- `divs(state, dst, src, scalar, mask, repeat_times, repeat_params, is_set_mask=True, *, config=None)`"""

duplicate: Instruction
"""Ascend C `Duplicate`: fill with a scalar, or on the 950 with the first element of a tensor.

- `duplicate(state, dst, scalar, count)`
- `duplicate(state, dst, scalar, mask, repeat_times, dst_block_stride, dst_repeat_stride, is_set_mask=True)`"""

enque: Instruction
"""Ascend C `EnQue`.

- `enque(state, que, tensor, src_user_pos=None, dst_user_pos=None)`"""

exp: Instruction
"""Ascend C `Exp`.

- `exp(state, dst, src, count, is_set_mask=True, *, config=None)`
- `exp(state, dst, src, mask, repeat_times, repeat_params, is_set_mask=True, *, config=None)`"""

exp_sub: Instruction
"""Ascend C `ExpSub`: `exp(src0 - src1)`, computed in float32.

- `exp_sub(state, dst, src0, src1, count, is_set_mask=True)`"""

fetch_event_id: Instruction
"""Ascend C `FetchEventID`: the lowest id that neither the kernel nor the library holds. It stays free.

- `fetch_event_id(state, event=V_S)`"""

fill: Instruction
"""Ascend C `InitConstValue`, now called `Fill`: write one value to runs of blocks in L1, L0A or L0B.

- `init_const_value(state, dst, init_const_value_params)`"""

fixpipe: Instruction
"""Ascend C `Fixpipe`: copy from L0C to GM or L1, row-major unless `config` says otherwise, with ReLU, a cast or
quantisation on the way. `cbuf_workspace` is in L1, and has a word for each column.

- `fixpipe(state, dst, src, params, config=None)`
- `fixpipe(state, dst, src, cbuf_workspace, params, config=None)`"""

free_all_event: Instruction
"""Ascend C `FreeAllEvent`: let other queues use this one's event ids.

- `free_all_event(state, que)`"""

free_tensor: Instruction
"""Ascend C `FreeTensor`: give a buffer back. On a TBuf it does nothing.

- `free_tensor(state, que, tensor)`"""

fused_mul_add: Instruction
"""Ascend C `FusedMulAdd`: `src0 * dst + src1`.

- `fused_mul_add(state, dst, src0, src1, count, is_set_mask=True)`
- `fused_mul_add(state, dst, src0, src1, mask, repeat_times, repeat_params, is_set_mask=True)`"""

fused_mul_add_relu: Instruction
"""Ascend C `FusedMulAddRelu`, now called `MulAddRelu`: `relu(src0 * dst + src1)`.

- `fused_mul_add_relu(state, dst, src0, src1, count, is_set_mask=True)`
- `fused_mul_add_relu(state, dst, src0, src1, mask, repeat_times, repeat_params, is_set_mask=True)`"""

gather: Instruction
"""Ascend C `Gather`: lane `k` takes the element at byte `src_base + src_offset[k]` of `src`.

- `gather(state, dst, src, src_offset, src_base, count)`
- `gather(state, dst, src, src_offset, src_base, mask, repeat_times, dst_rep_stride)`"""

gather_mask: Instruction
"""Ascend C `GatherMask`: pack the elements that a pattern keeps, and return how many they are.

- `gather_mask(state, dst, src0, src1_pattern, reduce_mode, mask, params, gather_mask_mode=DEFAULT)`"""

gatherb: Instruction
"""Ascend C `Gatherb`: each repeat takes eight offsets, and copies the block at that byte of `src0` for each.

- `gatherb(state, dst, src0, offset, repeat_times, repeat_params)`"""

get: Instruction
"""Ascend C `TBuf::Get`: the buffer, or its first `len` elements.

- `get(state, buf, dtype, len=None)`"""

get_acc_val: Instruction
"""Ascend C `GetReduceRepeatSumSpr`, once `GetAccVal`: the result of the last `reduce_sum` by count.

- `get_reduce_repeat_sum_spr(state, dtype)`"""

get_block_idx: Instruction
"""Ascend C `GetBlockIdx`: which core this is.

- `get_block_idx(state)`"""

get_block_num: Instruction
"""Ascend C `GetBlockNum`: how many blocks were launched.

- `get_block_num(state)`"""

get_cmp_mask: Instruction
"""Ascend C `GetCmpMask`: store the 128 bits of the compare register.

- `get_cmp_mask(state, dst)`"""

get_ctrl_spr: Instruction
"""Ascend C `GetCtrlSpr`.

- `get_ctrl_spr(state, start_bit, end_bit)`"""

get_gather_mask_remain_count: Instruction
"""Ascend C `GetGatherMaskRemainCount`: what the last `gather_mask` returned.

- `get_gather_mask_remain_count(state)`"""

get_icache_preload_status: Instruction
"""Ascend C `GetICachePreloadStatus`: 0, as a preload has always ended.

- `get_icache_preload_status(state)`"""

get_mrg_sort_result: Instruction
"""Ascend C `GetMrgSortResult`: how many records of each list the last merge took before it was suspended.

- `get_mrg_sort_result(state)`"""

get_reduce_repeat_max_min_spr: Instruction
"""Ascend C `GetReduceRepeatMaxMinSpr`: the extreme over all repeats of the last whole reduction, and its index.

- `get_reduce_repeat_max_min_spr(state, dtype)`"""

get_reduce_repeat_sum_spr: Instruction
"""Ascend C `GetReduceRepeatSumSpr`, once `GetAccVal`: the result of the last `reduce_sum` by count.

- `get_reduce_repeat_sum_spr(state, dtype)`"""

get_saturation_flag: Instruction
"""Ascend C `GetSaturationFlag`.

- `get_saturation_flag(state, mode)`"""

get_sort_len: Instruction
"""Ascend C `GetSortLen`: how many elements of `dtype` this many records take.

- `get_sort_len(state, elem_count, *, dtype=float32)`"""

get_sort_offset: Instruction
"""Ascend C `GetSortOffset`: the element of `dtype` at which this record begins.

- `get_sort_offset(state, elem_offset, *, dtype=float32)`"""

get_sub_block_idx: Instruction
"""Ascend C `GetSubBlockIdx`: which of its block's cores of this kind this is.

- `get_sub_block_idx(state)`"""

get_sub_block_num: Instruction
"""Ascend C `GetSubBlockNum`: the same as `get_task_ratio`.

- `get_sub_block_num(state)`"""

get_system_cycle: Instruction
"""Ascend C `GetSystemCycle`: this core's time by the cycle model, as if it had GM to itself, in ticks.

- `get_system_cycle(state)`"""

get_task_ratio: Instruction
"""Ascend C `GetTaskRatio`: how many cores of this kind a block has.

- `get_task_ratio(state)`"""

get_tensor_count_in_que: Instruction
"""Ascend C `GetTensorCountInQue`.

- `get_tensor_count_in_que(state, que)`"""

get_value: Instruction
"""Ascend C `GetValue`: read one element. One that is out of bounds reads as 0xFF bytes.

- `get_value(state, tensor, index)`"""

get_with_offset: Instruction
"""Ascend C `TBuf::GetWithOffset`: `size` elements, from byte `buf_offset` on.

- `get_with_offset(state, buf, size, buf_offset, dtype)`"""

has_idle_buffer: Instruction
"""Ascend C `HasIdleBuffer`: whether alloc_tensor would succeed.

- `has_idle_buffer(state, que)`"""

has_tensor_in_que: Instruction
"""Ascend C `HasTensorInQue`.

- `has_tensor_in_que(state, que)`"""

ib_set: Instruction
"""Ascend C `IBSet`: drain all pipes, and raise a word of the zeroed `gm_workspace`.

- `ib_set(state, gm_workspace, ub_workspace, block_idx, event_id, is_aiv_only=True)`"""

ib_wait: Instruction
"""Ascend C `IBWait`: wait for the `ib_set` with the same block and event.

- `ib_wait(state, gm_workspace, ub_workspace, block_idx, event_id, is_aiv_only=True)`"""

icache_preload: Instruction
"""Ascend C `ICachePreLoad`. Fetching instructions takes no time here.

- `icache_preload(state, pre_fetch_len)`"""

init_buf_pool: Instruction
"""Ascend C `InitBufPool`: give a pool `len` bytes of the pipe or of `parent`, or else those of `share_buf`.

- `init_buf_pool(state, buf_pool, len, share_buf=None, parent=None)`"""

init_buffer: Instruction
"""Ascend C `TPipe::InitBuffer`: give a queue `num` buffers of `len` bytes, or a TBuf `num` bytes.

- `init_buffer(state, que, num, len)`
- `init_buffer(state, buf, num)`"""

init_const_value: Instruction
"""Ascend C `InitConstValue`, now called `Fill`: write one value to runs of blocks in L1, L0A or L0B.

- `init_const_value(state, dst, init_const_value_params)`"""

init_determine_compute_workspace: Instruction
"""Ascend C `InitDetermineComputeWorkspace`: prepare both workspaces for `wait_pre_block`.

- `init_determine_compute_workspace(state, gm_workspace, ub_workspace)`"""

init_pooled_buffer: Instruction
"""Ascend C `TBufPool::InitBuffer`: as `init_buffer`, from the bytes of a pool.

- `init_pooled_buffer(state, pool, que, num, len=None)`"""

init_soc_state: Instruction
"""Ascend C `InitSocState`: put back the modes that an earlier kernel may have left on. A TPipe does so too.

- `init_soc_state(state)`"""

interleave: Instruction
"""Ascend C `Interleave`: take elements from the sources in turn. `dst0` gets the first `count` of the result.

- `interleave(state, dst0, dst1, src0, src1, count)`"""

leaky_relu: Instruction
"""Ascend C `LeakyRelu`: multiply each element whose sign bit is set by a scalar.

- `leaky_relu(state, dst, src, scalar, count, is_set_mask=True)`
- `leaky_relu(state, dst, src, scalar, mask, repeat_times, repeat_params, is_set_mask=True)`"""

ln: Instruction
"""Ascend C `Ln`.

- `ln(state, dst, src, count, is_set_mask=True, *, config=None)`
- `ln(state, dst, src, mask, repeat_times, repeat_params, is_set_mask=True, *, config=None)`"""

load_data: Instruction
"""Ascend C `LoadData`: move fractals from L1 to L0A or L0B, transposed if need be, or from GM to any of them. The 3D
structs lay out the patches of a feature map, and `src_mx` has the scales for `mmad_mx`.

- `load_data(state, dst, src, params)`
- `load_data(state, dst, src, params, config=None)`
- `load_data(state, dst, src, src_mx, params, mx_params)`"""

load_data_with_sparse: Instruction
"""Ascend C `LoadDataWithSparse`: move adjacent fractals of a 4:2 sparse B to L0B, with 128 bytes of index each.

- `load_data_with_sparse(state, dst, src, idx, load_data_params)`"""

load_data_with_stride: Instruction
"""Ascend C `LoadDataWithStride`: `load_data` of patches, with the `dst_stride` that was set for it.

- `load_data_with_stride(state, dst, src, params, config=None)`"""

load_data_with_transpose: Instruction
"""Ascend C `LoadDataWithTranspose`: transpose squares of one, two or four fractals from L1 into L0A or L0B.

- `load_data_with_transpose(state, dst, src, params)`"""

max: Instruction
"""Ascend C `Max`. NaN if either is.

- `max(state, dst, src0, src1, count, is_set_mask=True)`
- `max(state, dst, src0, src1, mask, repeat_times, repeat_params, is_set_mask=True)`"""

maxs: Instruction
"""Ascend C `Maxs`. NaN if either is.

- `maxs(state, dst, src, scalar, count, is_set_mask=True, *, config=None)`
- `maxs(state, dst, src, scalar, mask, repeat_times, repeat_params, is_set_mask=True, *, config=None)`"""

min: Instruction
"""Ascend C `Min`. NaN if either is.

- `min(state, dst, src0, src1, count, is_set_mask=True)`
- `min(state, dst, src0, src1, mask, repeat_times, repeat_params, is_set_mask=True)`"""

mins: Instruction
"""Ascend C `Mins`. NaN if either is.

- `mins(state, dst, src, scalar, count, is_set_mask=True, *, config=None)`
- `mins(state, dst, src, scalar, mask, repeat_times, repeat_params, is_set_mask=True, *, config=None)`"""

mmad: Instruction
"""Ascend C `Mmad`: `dst = fm @ filter`, plus the bias or the old `dst` if `cmatrix_init_val` is False.

- `mmad(state, dst, fm, filter, params)`
- `mmad(state, dst, fm, filter, bias, params)`"""

mmad_mx: Instruction
"""Ascend C `MmadMx`: as `mmad`, with every 32 numbers along k times the scale that was loaded for them.

- `mmad_mx(state, dst, fm, filter, params)`
- `mmad_mx(state, dst, fm, filter, bias, params)`"""

mmad_with_sparse: Instruction
"""Ascend C `MmadWithSparse`: as `mmad`, with a `filter` from `load_data_with_sparse`, which has half of k.

- `mmad_with_sparse(state, dst, fm, filter, mmad_params)`"""

mrg_sort: Instruction
"""Ascend C `MrgSort`: merge two to four lists of records. As in pyasc, `sorted_num` is left as it is:
`get_mrg_sort_result` has the counts.

- `mrg_sort(state, dst, sort_list, params)`
- `mrg_sort(state, dst, sort_list, element_count_list, sorted_num, valid_bit, repeat_time,
  is_exhausted_suspension=False)`"""

mrg_sort4: Instruction
"""Ascend C `MrgSort4`: merge two to four lists of region proposals.

- `mrg_sort4(state, dst, src, params)`"""

mul: Instruction
"""Ascend C `Mul`.

- `mul(state, dst, src0, src1, count, is_set_mask=True)`
- `mul(state, dst, src0, src1, mask, repeat_times, repeat_params, is_set_mask=True)`"""

mul_add_dst: Instruction
"""Ascend C `MulAddDst`: `src0 * src1 + dst`.

- `mul_add_dst(state, dst, src0, src1, count, is_set_mask=True)`
- `mul_add_dst(state, dst, src0, src1, mask, repeat_times, repeat_params, is_set_mask=True)`"""

mul_add_relu: Instruction
"""Ascend C `FusedMulAddRelu`, now called `MulAddRelu`: `relu(src0 * dst + src1)`.

- `fused_mul_add_relu(state, dst, src0, src1, count, is_set_mask=True)`
- `fused_mul_add_relu(state, dst, src0, src1, mask, repeat_times, repeat_params, is_set_mask=True)`"""

mul_cast: Instruction
"""Ascend C `MulCast`: `src0 * src1` in the type of dst.

- `mul_cast(state, dst, src0, src1, count, is_set_mask=True)`
- `mul_cast(state, dst, src0, src1, mask, repeat_times, repeat_params, is_set_mask=True)`"""

mull: Instruction
"""Ascend C `Mull`: the low half of each product goes to `dst0`, and the high half to `dst1`.

- `mull(state, dst0, dst1, src0, src1, count)`"""

muls: Instruction
"""Ascend C `Muls`: multiply each element by a scalar.

- `muls(state, dst, src, scalar, count, is_set_mask=True, *, config=None)`
- `muls(state, dst, src, scalar, mask, repeat_times, repeat_params, is_set_mask=True, *, config=None)`"""

muls_cast: Instruction
"""Ascend C `MulsCast`: `src * scalar` as float16, with ties away from zero.

- `muls_cast(state, dst, src, scalar, count, is_set_mask=True, *, config=None)`"""

mutex_lock: Instruction
"""Ascend C `Mutex::Lock`: stall a pipe until another has unlocked this id. It does not order a pipe with itself.

- `mutex_lock(state, id, pipe)`"""

mutex_unlock: Instruction
"""Ascend C `Mutex::Unlock`: once the pipe has done its earlier work, let the next lock of this id through.

- `mutex_unlock(state, id, pipe)`"""

nd_dma_dci: Instruction
"""Ascend C `NdDmaDci`: refresh NDDMA's cache, so that it sees what other cores have written.

- `nd_dma_dci(state)`"""

neg: Instruction
"""Ascend C `Neg`.

- `neg(state, dst, src, count, is_set_mask=True)`"""

notify_next_block: Instruction
"""Ascend C `NotifyNextBlock`: drain all pipes, and let the next core go on from its `wait_pre_block`.

- `notify_next_block(state, gm_workspace, ub_workspace)`"""

ors: Instruction
"""Ascend C `Ors`.

- `ors(state, dst, src, scalar, count, is_set_mask=True, *, config=None)`
- `ors(state, dst, src, scalar, mask, repeat_times, repeat_params, is_set_mask=True, *, config=None)`"""

pair_reduce_sum: Instruction
"""Ascend C `PairReduceSum`: the sum of each two neighbours. `dst_rep_stride` counts 128 bytes.

- `pair_reduce_sum(state, dst, src, repeat_time, mask, dst_rep_stride, src_blk_stride, src_rep_stride,
  is_set_mask=True)`"""

pipe_barrier: Instruction
"""Ascend C `PipeBarrier`: a pipe finishes its earlier work before it starts more. PIPE_ALL waits for all pipes.

- `pipe_barrier(state, pipe)`"""

pop_stack_buffer: Instruction
"""Ascend C `PopStackBuffer`: all the UB that the pipe has not handed out. It stays free.

- `pop_stack_buffer(state, dtype)`"""

prelu: Instruction
"""Ascend C `Prelu`: `src0` where it is not negative, else `src0 * src1`.

- `prelu(state, dst, src0, src1, count, is_set_mask=True)`"""

proposal_concat: Instruction
"""Ascend C `ProposalConcat`: each repeat puts 16 elements into one field of 16 proposals.

- `proposal_concat(state, dst, src, repeat_time, mode_number)`"""

proposal_extract: Instruction
"""Ascend C `ProposalExtract`: each repeat takes one field out of 16 proposals.

- `proposal_extract(state, dst, src, repeat_time, mode_number)`"""

read_gm_by_pass_dcache: Instruction
"""Ascend C `ReadGmByPassDCache`: the first element of a tensor, as GM has it. A loop may poll it.

- `read_gm_by_pass_dcache(state, addr)`"""

reciprocal: Instruction
"""Ascend C `Reciprocal`. The chip's may be far coarser.

- `reciprocal(state, dst, src, count, is_set_mask=True, *, config=None)`
- `reciprocal(state, dst, src, mask, repeat_times, repeat_params, is_set_mask=True, *, config=None)`"""

reduce_max: Instruction
"""Ascend C `ReduceMax`: the value in `dst[0]`, and if asked its index in `dst[1]`.

- `reduce_max(state, dst, src, shared_tmp_buffer, count, cal_index=False)`
- `reduce_max(state, dst, src, shared_tmp_buffer, mask, repeat_time, src_rep_stride, cal_index=False)`"""

reduce_min: Instruction
"""Ascend C `ReduceMin`: the value in `dst[0]`, and if asked its index in `dst[1]`.

- `reduce_min(state, dst, src, shared_tmp_buffer, count, cal_index=False)`
- `reduce_min(state, dst, src, shared_tmp_buffer, mask, repeat_time, src_rep_stride, cal_index=False)`"""

reduce_sum: Instruction
"""Ascend C `ReduceSum`: the total goes to `dst[0]`.

- `reduce_sum(state, dst, src, shared_tmp_buffer, count, is_set_mask=True)`
- `reduce_sum(state, dst, src, shared_tmp_buffer, mask, repeat_time, src_rep_stride)`"""

release_event_id: Instruction
"""Ascend C `ReleaseEventID`.

- `release_event_id(state, id, event=V_S)`"""

release_mutex_id: Instruction
"""Ascend C `ReleaseMutexID`.

- `release_mutex_id(state, id)`"""

relu: Instruction
"""Ascend C `Relu`. NaN stays.

- `relu(state, dst, src, count, is_set_mask=True)`
- `relu(state, dst, src, mask, repeat_times, repeat_params, is_set_mask=True)`"""

repeat_reduce_sum: Instruction
"""Ascend C `RepeatReduceSum`: `whole_reduce_sum` with other argument order. `dst_blk_stride` is unused.

- `repeat_reduce_sum(state, dst, src, repeat_time, mask, dst_blk_stride, src_blk_stride, dst_rep_stride, src_rep_stride,
  is_set_mask=True)`"""

reset: Instruction
"""Ascend C `TPipe::Reset`: take back all buffers and event ids, and do `init_soc_state`. It is no barrier.

- `reset(state)`"""

reset_ctrl_spr: Instruction
"""Ascend C `ResetCtrlSpr`: bit 60 becomes 1 and any other 0, so floats saturate after it.

- `reset_ctrl_spr(state, start_bit, end_bit)`"""

reset_loop_mode_para: Instruction
"""Ascend C `ResetLoopModePara`: each copy in this direction runs once again.

- `reset_loop_mode_para(state, type)`"""

reset_mask: Instruction
"""Ascend C `ResetMask`: turn every lane on. The mode stays.

- `reset_mask(state)`"""

reset_pool: Instruction
"""Ascend C `TBufPool::Reset`: each pipe that fills one of the pool's queues waits for its freed buffers.

- `reset_pool(state, pool)`"""

rp_sort16: Instruction
"""Ascend C `RpSort16`: each repeat puts 16 proposals in descending order of their scores.

- `rp_sort16(state, dst, src, repeat_time)`"""

rsqrt: Instruction
"""Ascend C `Rsqrt`. The chip's may be far coarser.

- `rsqrt(state, dst, src, count, is_set_mask=True, *, config=None)`
- `rsqrt(state, dst, src, mask, repeat_times, repeat_params, is_set_mask=True, *, config=None)`"""

scatter: Instruction
"""Ascend C `Scatter`: lane `k` goes to byte `dst_base + dst_offset[k]` of `dst`. No two may go to one place.

- `scatter(state, dst, src, dst_offset, dst_base, count)`
- `scatter(state, dst, src, dst_offset, dst_base, mask, repeat_times, src_rep_stride)`"""

select: Instruction
"""Ascend C `Select`: a bit of 1 takes `src0`. The forms with no mask use the mask register, and take the scalar, the
bits or their address from the compare register.

- `select(state, dst, sel_mask, src0, src1, sel_mode, count, is_set_mask=True, *, config=None)`
- `select(state, dst, sel_mask, src0, src1, sel_mode, mask, repeat_times, repeat_params, is_set_mask=True, *,
  config=None)`
- `select(state, dst, sel_mask, src0, repeat_times, repeat_params)`
- `select(state, dst, src0, src1, repeat_times, repeat_params, sel_mode)`"""

set_aipp_functions: Instruction
"""Ascend C `SetAippFunctions`. It concerns only `load_image_to_local`, which is not emulated, and no copy.

- `set_aipp_functions(state, src0, input_format, config)`
- `set_aipp_functions(state, src0, src1, input_format, config)`"""

set_atomic_add: Instruction
"""Ascend C `SetAtomicAdd`: from now on, each element that is copied into GM is added to the one there.

- `set_atomic_add(state, dtype)`"""

set_atomic_max: Instruction
"""Ascend C `SetAtomicMax`: from now on, each element that is copied into GM replaces the one there only if it is
larger.

- `set_atomic_max(state, dtype)`"""

set_atomic_min: Instruction
"""Ascend C `SetAtomicMin`: from now on, each element that is copied into GM replaces the one there only if it is
smaller.

- `set_atomic_min(state, dtype)`"""

set_atomic_none: Instruction
"""Ascend C `SetAtomicNone`, now called `DisableDmaAtomic`: copies into GM overwrite again.

- `set_atomic_none(state)`"""

set_atomic_type: Instruction
"""Ascend C `SetAtomicType`: turn the atomic mode on for a type, with the last operation chosen, or else add.

- `set_atomic_type(state, dtype)`"""

set_cmp_mask: Instruction
"""Ascend C `SetCmpMask`: load the compare register with 128 bits.

- `set_cmp_mask(state, src)`"""

set_ctrl_spr: Instruction
"""Ascend C `SetCtrlSpr`: floats saturate while bit 48 is 0, integers while 53 is 1, and casts while 59 is 0.

While bit 60 is 0, a cast of registers goes by its own trait, and one of tensors saturates.

- `set_ctrl_spr(state, start_bit, end_bit, value)`"""

set_deq_scale: Instruction
"""Ascend C `SetDeqScale`: a float16 scale for int32 sources, or one or sixteen triples for int16 ones.

- `set_deq_scale(state, scale)`
- `set_deq_scale(state, scale, offset, sign_mode)`
- `set_deq_scale(state, vdeq, vdeq_info)`"""

set_fix_pipe_config: Instruction
"""Ascend C `SetFixPipeConfig`: where in FB `data_copy` out of L0C finds a word for each column. The hardware ignores
`relu_pre`.

- `set_fix_pipe_config(state, pre_data, is_unit_flag=False)`
- `set_fix_pipe_config(state, relu_pre, quant_pre, is_unit_flag=False)`"""

set_fix_pipe_pre_quant_flag: Instruction
"""Ascend C `SetFixpipePreQuantFlag`: the quantisation word of `data_copy` out of L0C.

- `set_fix_pipe_pre_quant_flag(state, config)`"""

set_fixpipe_nz2nd_flag: Instruction
"""Ascend C `SetFixpipeNz2ndFlag`: the matrices that `data_copy` with `nz2nd_en` writes, as in `fixpipe`.

- `set_fixpipe_nz2nd_flag(state, nd_num, src_nd_stride, dst_nd_stride)`"""

set_flag: Instruction
"""Ascend C `SetFlag`: once the event's first pipe has done its earlier work, let its second go on.

- `set_flag(state, event, event_id=0)`"""

set_fmatrix: Instruction
"""Ascend C `SetFmatrix`: the feature map of the loads that do not bring their own.

- `set_fmatrix(state, l1_h, l1_w, pad_list, fmatrix_mode)`"""

set_hf32_mode: Instruction
"""Ascend C `SetHF32Mode`: while it is on, Mmad rounds float32 operands to a short fraction first.

- `set_hf32_mode(state, hf32_mode)`"""

set_hf32_trans_mode: Instruction
"""Ascend C `SetHF32TransMode`: True rounds a tie toward zero, and False to even.

- `set_hf32_trans_mode(state, trans_mode)`"""

set_load_data_boundary: Instruction
"""Ascend C `SetLoadDataBoundary`: from this address on, a feature map goes on at the start of L1. 0 is none.

- `set_load_data_boundary(state, boundary)`"""

set_load_data_padding_value: Instruction
"""Ascend C `SetLoadDataPaddingValue`: what surrounds the feature map in those loads.

- `set_load_data_padding_value(state, pad_value)`"""

set_load_data_repeat: Instruction
"""Ascend C `SetLoadDataRepeat`: have each load of patches take several parts of their matrix, side by side.

- `set_load_data_repeat(state, param)`"""

set_load_data_repeat_with_stride: Instruction
"""Ascend C `SetLoadDataRepeatWithStride`: likewise, for `load_data_with_stride`, which needs it.

- `set_load_data_repeat_with_stride(state, param)`"""

set_loop_mode_para: Instruction
"""Ascend C `SetLoopModePara`: from now on, two loops run around each copy in this direction.

- `set_loop_mode_para(state, loop_params, type)`"""

set_mask_count: Instruction
"""Ascend C `SetMaskCount`: from now on a mask is the total number of elements, and repeat counts are ignored.

- `set_mask_count(state)`"""

set_mask_norm: Instruction
"""Ascend C `SetMaskNorm`: from now on a mask selects lanes of each repeat.

- `set_mask_norm(state)`"""

set_mm_layout_transform: Instruction
"""Ascend C `SetMMLayoutTransform`: whether Mmad works along m or n first, which changes no result.

- `set_mm_layout_transform(state, mm_layout_mode)`"""

set_next_task_start: Instruction
"""Ascend C `SetNextTaskStart`, which does nothing outside a SuperKernel.

- `set_next_task_start(state)`"""

set_pad_value: Instruction
"""Ascend C `SetPadValue`: what `data_copy_pad` pads with while `is_pad` is False.

- `set_pad_value(state, padding_value, pos=MAX)`"""

set_saturation_flag: Instruction
"""Ascend C `SetSaturationFlag`. `FLOAT` starts off, and `CAST` on.

- `set_saturation_flag(state, mode, enable_sat)`"""

set_value: Instruction
"""Ascend C `SetValue`: write one element, converted to the tensor's dtype.

- `set_value(state, tensor, index, value)`"""

set_vector_mask: Instruction
"""Ascend C `SetVectorMask`: load the register for calls with `is_set_mask=False`. The high word comes first.

- `set_vector_mask(state, length, *, dtype, mode)`
- `set_vector_mask(state, mask_high, mask_low, *, dtype, mode)`"""

shift_left: Instruction
"""Ascend C `ShiftLeft`. A signed type keeps its sign bit.

- `shift_left(state, dst, src, scalar, count, is_set_mask=True)`
- `shift_left(state, dst, src, scalar, mask, repeat_times, repeat_params, is_set_mask=True)`"""

shift_right: Instruction
"""Ascend C `ShiftRight`. With `round_en`, the last bit that is shifted out is added.

- `shift_right(state, dst, src, scalar, count, is_set_mask=True, *, round_en=False)`
- `shift_right(state, dst, src, scalar, mask, repeat_times, repeat_params, is_set_mask=True, *, round_en=False)`"""

sort: Instruction
"""Ascend C `Sort`: make records of scores and indices in descending order, within each repeat or over all.

- `sort(state, dst, concat, index, tmp, repeat_time, is_full_sort=False)`"""

sort32: Instruction
"""Ascend C `Sort32`: each repeat makes records of 32 scores and their tags, in descending order.

- `sort32(state, dst, src0, src1, repeat_time)`"""

sqrt: Instruction
"""Ascend C `Sqrt`.

- `sqrt(state, dst, src, count, is_set_mask=True, *, config=None)`
- `sqrt(state, dst, src, mask, repeat_times, repeat_params, is_set_mask=True, *, config=None)`"""

static_array: Instruction
"""`__ubuf__ T name[n]` and its kin: an array in the next free bytes of a memory, aligned as its operands must be.

`space` is a memory's name such as "UB" or "L0A", its C qualifier, a member of `Hardware`, or a position.

- `static_array(state, space, dtype, n)`"""

sub: Instruction
"""Ascend C `Sub`.

- `sub(state, dst, src0, src1, count, is_set_mask=True)`
- `sub(state, dst, src0, src1, mask, repeat_times, repeat_params, is_set_mask=True)`"""

sub_relu: Instruction
"""Ascend C `SubRelu`: `relu(src0 - src1)`.

- `sub_relu(state, dst, src0, src1, count, is_set_mask=True)`
- `sub_relu(state, dst, src0, src1, mask, repeat_times, repeat_params, is_set_mask=True)`"""

sub_relu_cast: Instruction
"""Ascend C `SubReluCast`: `relu(src0 - src1)` in the type of dst. NaN gives 0.

- `sub_relu_cast(state, dst, src0, src1, count, is_set_mask=True)`
- `sub_relu_cast(state, dst, src0, src1, mask, repeat_times, repeat_params, is_set_mask=True)`"""

subs: Instruction
"""Ascend C `Subs`: the first source less the second. Either may be the scalar.

- `subs(state, dst, src, scalar, count, is_set_mask=True, *, config=None)`
- `subs(state, dst, src, scalar, mask, repeat_times, repeat_params, is_set_mask=True, *, config=None)`"""

sync_all: Instruction
"""Ascend C `SyncAll`: wait until every core of this kind has arrived, or of both kinds with `is_aiv_only=False`. The
form with workspaces joins vector cores, and counts in `gm_workspace`.

- `sync_all(state, is_aiv_only=True)`
- `sync_all(state, gm_workspace, ub_workspace, used_cores=0, is_aiv_only=True)`"""

trans_data_to_5hd: Instruction
"""Ascend C `TransDataTo5HD`: each repeat transposes sixteen blocks. They are given as tensors, as addresses, or as a
uint64 tensor of addresses. `dtype` is the type of the data at such addresses.

- `trans_data_to_5hd(state, dst_list, src_list, params, *, dtype=None)`
- `trans_data_to_5hd(state, dst, src, params, *, dtype=None)`"""

transpose: Instruction
"""Ascend C `Transpose`: one 16 by 16 matrix, in place if need be, or between NCHW and NHWC.

- `transpose(state, dst, src)`
- `transpose(state, dst, src, shared_tmp_buffer, params)`"""

truncate: Instruction
"""Ascend C `Truncate`: round each element to a whole number of its own type.

- `truncate(state, dst, src, count, round_mode)`"""

vacant_in_que: Instruction
"""Ascend C `VacantInQue`: whether the depth allows another enque.

- `vacant_in_que(state, que)`"""

wait_flag: Instruction
"""Ascend C `WaitFlag`. Only the scalar unit stalls the program, so for other pipes the set may still follow.

- `wait_flag(state, event, event_id=0)`"""

wait_pre_block: Instruction
"""Ascend C `WaitPreBlock`: wait for `notify_next_block` of the core before, or in later rounds of the last core.

- `wait_pre_block(state, gm_workspace, ub_workspace)`"""

wait_pre_task_end: Instruction
"""Ascend C `WaitPreTaskEnd`, which does nothing outside a SuperKernel.

- `wait_pre_task_end(state)`"""

whole_reduce_max: Instruction
"""Ascend C `WholeReduceMax`: a record for each repeat, by default its value and then the bits of its index.
`dst_rep_stride` counts records.

- `whole_reduce_max(state, dst, src, mask, repeat_time, dst_rep_stride, src_blk_stride, src_rep_stride,
  order=ORDER_VALUE_INDEX, is_set_mask=True)`"""

whole_reduce_min: Instruction
"""Ascend C `WholeReduceMin`: a record for each repeat, by default its value and then the bits of its index.
`dst_rep_stride` counts records.

- `whole_reduce_min(state, dst, src, mask, repeat_time, dst_rep_stride, src_blk_stride, src_rep_stride,
  order=ORDER_VALUE_INDEX, is_set_mask=True)`"""

whole_reduce_sum: Instruction
"""Ascend C `WholeReduceSum`: the sum of each repeat. `dst_rep_stride` counts elements.

- `whole_reduce_sum(state, dst, src, mask, repeat_time, dst_rep_stride, src_blk_stride, src_rep_stride,
  is_set_mask=True)`"""

write_gm_by_pass_dcache: Instruction
"""Ascend C `WriteGmByPassDCache`: write the first element of a tensor, and nothing else of its cache line.

- `write_gm_by_pass_dcache(state, addr, value)`"""
