// The C API.
#pragma once
#include <assert.h>

#include "../jascend/c_instructions.h"

JASCEND_INLINE int64_t asc_get_block_idx() { return block_idx; }
JASCEND_INLINE int64_t asc_get_block_num() { return block_num; }
JASCEND_INLINE int64_t asc_get_sub_block_id() { return get_subblockid(); }
JASCEND_INLINE int64_t asc_get_sub_block_num() { return get_subblockdim(); }
JASCEND_INLINE uint64_t asc_get_phy_buf_addr(uint64_t offset) { return offset; }
