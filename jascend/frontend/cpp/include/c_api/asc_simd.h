// The C API.
#pragma once
#include <assert.h>

#include "../jascend/c_instructions.h"

JASCEND_INLINE int64_t asc_get_block_idx() { return block_idx; }
JASCEND_INLINE int64_t asc_get_block_num() { return block_num; }
JASCEND_INLINE int64_t asc_get_sub_block_id() { return get_subblockid(); }
JASCEND_INLINE int64_t asc_get_sub_block_num() { return get_subblockdim(); }
JASCEND_INLINE uint64_t asc_get_phy_buf_addr(uint64_t offset) { return offset; }
JASCEND_INLINE int64_t asc_get_system_cycle() { return jascend::call<int64_t>("get_system_cycle"); }
JASCEND_INLINE void asc_lock(pipe_t pipe, uint8_t id) { jascend::call("mutex_lock", id, pipe); }
JASCEND_INLINE void asc_unlock(pipe_t pipe, uint8_t id) { jascend::call("mutex_unlock", id, pipe); }

#define JASCEND_CROSS_CORE(scope, mode) \
    JASCEND_INLINE void asc_sync_##scope##_arrive(pipe_t pipe, int64_t id) { jascend::call("cross_core_set_flag", id, mode, pipe); } \
    JASCEND_INLINE void asc_sync_##scope##_wait(pipe_t pipe, int64_t id) { jascend::call("cross_core_wait_flag", id, mode, pipe); }
JASCEND_CROSS_CORE(inter, 0) JASCEND_CROSS_CORE(subblock, 1) JASCEND_CROSS_CORE(block, 2) JASCEND_CROSS_CORE(intra, 4)
#undef JASCEND_CROSS_CORE
