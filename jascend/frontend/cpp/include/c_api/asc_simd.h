// The C API.
#pragma once
#include <assert.h>

#include "../jascend/c_instructions.h"
#include "../jascend/c_registers.h"

JASCEND_INLINE int64_t asc_get_block_idx() { return block_idx; }
JASCEND_INLINE int64_t asc_get_block_num() { return block_num; }
JASCEND_INLINE int64_t asc_get_sub_block_id() { return get_subblockid(); }
JASCEND_INLINE int64_t asc_get_sub_block_num() { return get_subblockdim(); }
JASCEND_INLINE uint64_t asc_get_phy_buf_addr(uint64_t offset) { return offset; }
JASCEND_INLINE int64_t asc_get_system_cycle() { return jascend::call<int64_t>("get_system_cycle"); }
JASCEND_INLINE void asc_lock(pipe_t pipe, uint8_t id) { jascend::call("mutex_lock", id, pipe); }
JASCEND_INLINE void asc_unlock(pipe_t pipe, uint8_t id) { jascend::call("mutex_unlock", id, pipe); }

union asc_fill_value_config {
    uint64_t config = 0;
    struct { uint64_t repeat : 15, reserved1 : 1, blk_num : 15, reserved2 : 1, dst_gap : 15, reserved3 : 17; };
};
// The value's own type says how many bits repeat, whatever the destination holds.
template <class T> JASCEND_INLINE void asc_fill_l1(auto* dst, T value, const asc_fill_value_config& config)
{
    static_assert(__is_integral(T) || sizeof(T) == 2, "asc_fill_l1 takes a half, a bfloat16_t or a uint32_t.");
    if constexpr (__is_integral(T)) jascend::call("capi.asc_fill_l1", dst, uint32_t(value), config.config);
    else asc_fill_l1(dst, __builtin_bit_cast(uint16_t, value) * 0x10001u, config);
}

#define JASCEND_CROSS_CORE(scope, mode) \
    JASCEND_INLINE void asc_sync_##scope##_arrive(pipe_t pipe, int64_t id) { jascend::call("cross_core_set_flag", id, mode, pipe); } \
    JASCEND_INLINE void asc_sync_##scope##_wait(pipe_t pipe, int64_t id) { jascend::call("cross_core_wait_flag", id, mode, pipe); }
JASCEND_CROSS_CORE(inter, 0) JASCEND_CROSS_CORE(subblock, 1) JASCEND_CROSS_CORE(block, 2) JASCEND_CROSS_CORE(intra, 4)
#undef JASCEND_CROSS_CORE

enum mem_dsb_t { DSB_ALL, DSB_DDR, DSB_UB, DSB_SEQ };
JASCEND_INLINE void asc_sync_data_barrier(mem_dsb_t memory) { jascend::call("data_sync_barrier", AscendC::MemDsbT(memory)); }
