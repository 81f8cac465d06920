// AscendC's constants, type traits and scalar functions.
#pragma once
#include <type_traits>

#include "language.h"

namespace jascend {
template <size_t Size> using Unsigned = std::conditional_t<Size == 1, uint8_t, std::conditional_t<Size == 2, uint16_t, uint32_t>>;
}

namespace AscendC {

using ::AIC, ::AIV, ::MIX, ::g_coreType, ::printf;
using QuePosition = TPosition;
using SELMODE = SelMode;
using TEventID = int8_t;
using TTagType = int32_t;
using int4b_t = int4x2_t;
#define PRINTF printf

constexpr int32_t ONE_BLK_SIZE = 32, DEFAULT_C0_SIZE = 32, ONE_REPEAT_BYTE_SIZE = 256, ONE_BYTE_BIT_SIZE = 8;
constexpr int32_t BLOCK_CUBE = 16, CUBE_MAX_SIZE = 256, BYTE_PER_FRACTAL = 512, K_MAX_DIM = 8, K_MAX_SHAPE_DIM = 8;
constexpr int32_t DEFAULT_BLK_NUM = 8, DEFAULT_BLK_STRIDE = 1, DEFAULT_REPEAT_STRIDE = 8, MAX_REPEAT_TIMES = 255;
constexpr int32_t HALF_DEFAULT_REPEAT_STRIDE = 4, ONE_FOURTH_DEFAULT_REPEAT_STRIDE = 2, NCHW_CONV_ADDR_LIST_SIZE = 16;
constexpr int32_t ONE_BLK_HALF_NUM = 16, ONE_BLK_FLOAT_NUM = 8, ONE_REPEAT_HALF_SIZE = 128, ONE_REPEAT_FLOAT_SIZE = 64;
constexpr uint64_t MASK_PLACEHOLDER = 0, MASK_PLACEHOLDER_LIST[2] = {0, 0};
constexpr int32_t DEFAULT_BLOCK_SIZE = 256, DEFAULT_REDUCE_DST_REP_STRIDE = 1, BRCB_BROADCAST_NUMBER = 8;
constexpr uint8_t B8_BYTE_SIZE = 1, B16_BYTE_SIZE = 2, B32_BYTE_SIZE = 4, B64_BYTE_SIZE = 8;
constexpr uint8_t B16_DATA_NUM_PER_BLOCK = 16, B32_DATA_NUM_PER_BLOCK = 8;
constexpr uint8_t DEFAULT_DATA_COPY_NBURST = 1, DEFAULT_DATA_COPY_STRIDE = 0, MRG_SORT_ELEMENT_LEN = 4;
constexpr int32_t B16_DATA_NUM_PER_REPEAT = 128, B32_DATA_NUM_PER_REPEAT = 64;
constexpr uint32_t HALF_REPEAT_SIZE = 128, FLOAT_REPEAT_SIZE = 64, TMP_UB_SIZE = 8 << 10;
constexpr uint32_t F32_INF = 0x7F800000, F32_NEG_INF = 0xFF800000, F32_NAN = 0x7FC00000;
constexpr uint64_t FULL_MASK = ~uint64_t(0);
#if __NPU_ARCH__ == 2201
constexpr uint32_t TOTAL_UB_SIZE = 192 << 10, TMP_UB_OFFSET = 184 << 10, TOTAL_VEC_LOCAL_SIZE = 184 << 10, TOTAL_L0C_SIZE = 128 << 10;
constexpr uint32_t TOTAL_L1_SIZE = (512 << 10) - 128;
#elif __NPU_ARCH__ == 3510
constexpr uint32_t TOTAL_UB_SIZE = 248 << 10, TMP_UB_OFFSET = 248 << 10, TOTAL_VEC_LOCAL_SIZE = 248 << 10, TOTAL_L0C_SIZE = 256 << 10;
constexpr uint32_t TOTAL_L1_SIZE = 512 << 10, VECTOR_REG_WIDTH = 256;
#endif
constexpr uint32_t TOTAL_L0A_SIZE = 64 << 10, TOTAL_L0B_SIZE = 64 << 10;
struct BinaryDefaultType {};
enum class ReduceType { NONE, SUM, MAX, MIN };

namespace Std {
using namespace std;
template <size_t Value> using Int = std::integral_constant<size_t, Value>;
template <class T, class U> constexpr T min(const T& a, const U& b) { return b < a ? b : a; }
template <class T, class U> constexpr T max(const T& a, const U& b) { return a < b ? b : a; }
template <class T, class U> constexpr auto ceil_division(const T& a, const U& b) { return (a + b - 1) / b; }
template <class T, class U> constexpr auto ceil_align(const T& a, const U& b) { return ceil_division(a, b) * b; }
}
template <class T, class U> using IsSameType = std::is_same<T, U>;
template <bool If, class T, class U> using Conditional = std::conditional<If, T, U>;
template <class T> using PrimT = T;
template <class T, class... Others> constexpr bool SupportType() { return (std::is_same_v<T, Others> || ...); }

constexpr uint32_t DivCeil(uint32_t a, uint32_t b) { return (a + b - 1) / b; }
constexpr uint32_t Ceil(uint32_t a, uint32_t b) { return DivCeil(a, b); }
constexpr uint32_t AlignUp(uint32_t a, uint32_t b) { return DivCeil(a, b) * b; }
constexpr int32_t CeilDivision(int32_t a, int32_t b) { return b ? (a + b - 1) / b : 0; }
constexpr int16_t GetDataBlockSizeInBytes() { return ONE_BLK_SIZE; }
#if __NPU_ARCH__ == 3510
constexpr uint32_t GetUBSizeInBytes() { return 248 << 10; }
#elif __NPU_ARCH__ == 3003 || __NPU_ARCH__ == 3113
constexpr uint32_t GetUBSizeInBytes() { return 118 << 10; }
#else
constexpr uint32_t GetUBSizeInBytes() { return 0; }
#endif
JASCEND_INLINE uint32_t GetRuntimeUBSize() { return jascend::call<uint32_t>("get_runtime_ub_size"); }

JASCEND_INLINE int64_t GetBlockIdx() { return jascend::call<int64_t>("get_block_idx"); }
JASCEND_INLINE int64_t GetBlockNum() { return jascend::call<int64_t>("get_block_num"); }
JASCEND_INLINE int64_t GetSubBlockIdx() { return jascend::call<int64_t>("get_sub_block_idx"); }
JASCEND_INLINE int64_t GetSubBlockNum() { return jascend::call<int64_t>("get_sub_block_num"); }
JASCEND_INLINE int64_t GetTaskRatio() { return jascend::call<int64_t>("get_task_ratio"); }
JASCEND_INLINE int64_t GetTaskRation() { return GetTaskRatio(); }
JASCEND_INLINE void InitSocState() { jascend::call("init_soc_state"); }
JASCEND_INLINE void Trap() { jascend::call("trap"); }

}  // namespace AscendC
