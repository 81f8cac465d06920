// The host's tilers for the Matmul object. Each only names one of asc.lib.host, which does the work.
#pragma once
#include <utility>

#include "../tiling/platform/platform_ascendc.h"
#include "structs.h"

namespace matmul_tiling {

enum class DataType : int32_t {
    DT_FLOAT, DT_FLOAT16, DT_INT8, DT_INT32, DT_UINT8, DT_INT16 = 6, DT_UINT16, DT_UINT32, DT_INT64, DT_UINT64, DT_DOUBLE, DT_BOOL,
    DT_STRING, DT_COMPLEX64 = 16, DT_COMPLEX128, DT_QINT8, DT_QINT16, DT_QINT32, DT_QUINT8, DT_QUINT16, DT_STRING_REF = 24, DT_DUAL,
    DT_VARIANT, DT_BF16, DT_UNDEFINED, DT_INT4, DT_UINT1, DT_INT2, DT_UINT2, DT_BFLOAT16, DT_HIFLOAT8, DT_FLOAT8_E4M3FN,
    DT_FLOAT8_E5M2, DT_FLOAT4_E2M1, DT_FLOAT8_E8M0, DT_FLOAT4_E1M2, DT_MAX
};
enum class TPosition : int32_t { GM, A1, A2, B1, B2, C1, C2, CO1, CO2, VECIN, VECOUT, VECCALC, SPM, TSCM, MAX, LCM = VECCALC, SHM = SPM };
enum class CubeFormat : int32_t { ND, NZ, ZN, ZZ, NN, ND_ALIGN, SCALAR, VECTOR, COLUMN_MAJOR, ROW_MAJOR = ND };
enum class MatrixTraverse : int32_t { NOSET, FIRSTM, FIRSTN };
enum class MatrixMadType : int32_t { NORMAL, HF32, MXMODE };
enum class DequantType : int32_t { SCALAR, TENSOR };
enum class ScheduleType : int32_t { INNER_PRODUCT, OUTER_PRODUCT, N_BUFFER_33 };

}  // namespace matmul_tiling

namespace jascend {
#define JASCEND_OF_TILERS(name) JASCEND_NAME(matmul_tiling::name, "host." #name)
JASCEND_OF_TILERS(DataType) JASCEND_OF_TILERS(TPosition) JASCEND_OF_TILERS(CubeFormat) JASCEND_OF_TILERS(MatrixTraverse)
JASCEND_OF_TILERS(MatrixMadType) JASCEND_OF_TILERS(DequantType) JASCEND_OF_TILERS(ScheduleType)
}

namespace matmul_tiling {

constexpr int32_t C0_SIZE = 16, C0_BYTE_SIZE = 32, BITS_PER_BYTE = 8;

struct SysTilingTempBufSize { int32_t ubSize = 0, l1Size = 0, l0cSize = 0; };

struct PlatformInfo {
    platform_ascendc::SocVersion socVersion;
    uint64_t l1Size = 0, l0CSize = 0, ubSize = 0, l0ASize = 0, l0BSize = 0;
};

struct MatmulConfigParams {
    int32_t mmConfigType;
    bool enableL1CacheUB;
    ScheduleType scheduleType;
    MatrixTraverse traverse;
    bool enVecND2NZ;
    MatmulConfigParams(int32_t type = 1, bool caches = false, ScheduleType schedule = {}, MatrixTraverse order = {}, bool byVector = false)
        : mmConfigType(type), enableL1CacheUB(caches), scheduleType(schedule), traverse(order), enVecND2NZ(byVector) {}
};

class MatmulApiTilingBase {
public:
    MatmulApiTilingBase(const MatmulApiTilingBase& other) : own_{jascend::call<void*>("tilers.copy", other.own_)} {}
    MatmulApiTilingBase& operator=(const MatmulApiTilingBase& other)
    {
        MatmulApiTilingBase copy(other);
        return std::swap(own_, copy.own_), *this;
    }
    virtual ~MatmulApiTilingBase() { jascend::op("release", own_.handle); }

    int32_t SetAType(TPosition pos, CubeFormat format, DataType type, bool isTrans = false) { return set(".set_a_type", pos, format, type, isTrans); }
    int32_t SetBType(TPosition pos, CubeFormat format, DataType type, bool isTrans = false) { return set(".set_b_type", pos, format, type, isTrans); }
    int32_t SetCType(TPosition pos, CubeFormat format, DataType type) { return set(".set_c_type", pos, format, type); }
    int32_t SetBiasType(TPosition pos, CubeFormat format, DataType type) { return set(".set_bias_type", pos, format, type); }
    int32_t SetScaleAType(TPosition pos, CubeFormat format, bool isTrans = false) { return set(".set_scale_a_type", pos, format, isTrans); }
    int32_t SetScaleBType(TPosition pos, CubeFormat format, bool isTrans = true) { return set(".set_scale_b_type", pos, format, isTrans); }
    int32_t SetDequantType(DequantType type) { return set(".set_dequant_type", type); }
    int32_t SetShape(int32_t m, int32_t n, int32_t k) { return set(".set_shape", m, n, k); }
    int32_t SetOrgShape(int32_t m, int32_t n, int32_t k) { return set(".set_org_shape", m, n, k); }
    int32_t SetOrgShape(int32_t m, int32_t n, int32_t ka, int32_t kb) { return set(".set_org_shape", m, n, ka, kb); }
    int32_t SetALayout(int32_t b, int32_t s, int32_t n, int32_t g, int32_t d) { return set(".set_a_layout", b, s, n, g, d); }
    int32_t SetBLayout(int32_t b, int32_t s, int32_t n, int32_t g, int32_t d) { return set(".set_b_layout", b, s, n, g, d); }
    int32_t SetCLayout(int32_t b, int32_t s, int32_t n, int32_t g, int32_t d) { return set(".set_c_layout", b, s, n, g, d); }
    int32_t SetBatchInfoForNormal(int32_t ofA, int32_t ofB, int32_t m, int32_t n, int32_t k)
    {
        return set(".set_batch_info_for_normal", ofA, ofB, m, n, k);
    }
    int32_t SetBatchNum(int32_t count) { return set(".set_batch_num", count); }
    int32_t EnableBias(bool isBias = false) { return set(".enable_bias", isBias); }
    int32_t SetBias(bool isBias = false) { return EnableBias(isBias); }
    int32_t SetSparse(bool isSparse = false) { return set(".set_sparse", isSparse); }
    int32_t SetTraverse(MatrixTraverse traverse) { return set(".set_traverse", traverse); }
    int32_t SetMadType(MatrixMadType type) { return set(".set_mad_type", type); }
    int32_t SetFixSplit(int32_t m = -1, int32_t n = -1, int32_t k = -1) { return set(".set_fix_split", m, n, k); }
    int32_t SetBufferSpace(int32_t l1 = -1, int32_t l0c = -1, int32_t ub = -1, int32_t bt = -1) { return set(".set_buffer_space", l1, l0c, ub, bt); }
    int32_t SetSplitRange(int32_t maxM = -1, int32_t maxN = -1, int32_t maxK = -1, int32_t minM = -1, int32_t minN = -1, int32_t minK = -1)
    {
        return set(".set_split_range", maxM, maxN, maxK, minM, minN, minK);
    }
    int32_t SetDoubleBuffer(bool a, bool b, bool c, bool bias, bool = true, bool = true) { return set(".set_double_buffer", a, b, c, bias); }
    void SetMatmulConfigParams(int32_t type = 1, bool caches = false, ScheduleType schedule = {}, MatrixTraverse order = {}, bool byVector = false)
    {
        jascend::call(".set_matmul_config_params", own_, type, caches, schedule, order, byVector);
    }
    void SetMatmulConfigParams(const MatmulConfigParams& own)
    {
        SetMatmulConfigParams(own.mmConfigType, own.enableL1CacheUB, own.scheduleType, own.traverse, own.enVecND2NZ);
    }
    bool EnableL1BankConflictOptimise() { return false; }

    int32_t GetBaseM() const { return jascend::call<int32_t>(".get_base_m", own_); }
    int32_t GetBaseN() const { return jascend::call<int32_t>(".get_base_n", own_); }
    int32_t GetBaseK() const { return jascend::call<int32_t>(".get_base_k", own_); }
    int64_t GetTiling(TCubeTiling& tiling)
    {
        if (jascend::call<int64_t>("tilers.tiling", own_) == -1) return -1;
        return tiling.take(), 0;
    }

protected:
    MatmulApiTilingBase(const char* kind, const PlatformInfo& rooms = {})
        : own_{jascend::call<void*>("tilers.make", kind, rooms.l1Size, rooms.l0CSize, rooms.ubSize)} {}
    int32_t set(const char* method, auto... operands) { return jascend::call<int32_t>(method, own_, operands...); }
    int32_t get(const char* method, auto&... results)
    {
        if (jascend::call<int32_t>("tilers.answer", own_, method) == -1) return -1;
        int place = 0;
        return ((results = jascend::take<int32_t>(place++)), ...), 0;
    }

    jascend::Object own_;
};

#define JASCEND_TILER(name) \
    name() : MatmulApiTilingBase(#name) {} \
    explicit name(const platform_ascendc::PlatformAscendC&) : name() {} \
    explicit name(const PlatformInfo& rooms) : MatmulApiTilingBase(#name, rooms) {}

struct MatmulApiTiling : MatmulApiTilingBase {
    JASCEND_TILER(MatmulApiTiling)
};

struct BatchMatmulTiling : MatmulApiTilingBase {
    JASCEND_TILER(BatchMatmulTiling)
    int32_t GetCoreNum(int32_t& all, int32_t& m, int32_t& n, int32_t& batchM, int32_t& batchN) { return get("get_core_num", all, m, n, batchM, batchN); }
};

struct MultiCoreMatmulTiling : MatmulApiTilingBase {
    JASCEND_TILER(MultiCoreMatmulTiling)
    int32_t SetDim(int32_t cores) { return set(".set_dim", cores); }
    int32_t SetSingleShape(int32_t m = -1, int32_t n = -1, int32_t k = -1) { return set(".set_single_shape", m, n, k); }
    int32_t SetSingleRange(int32_t maxM = -1, int32_t maxN = -1, int32_t maxK = -1, int32_t minM = -1, int32_t minN = -1, int32_t minK = -1)
    {
        return set(".set_single_range", maxM, maxN, maxK, minM, minN, minK);
    }
    int32_t SetAlignSplit(int32_t m, int32_t n, int32_t k) { return set(".set_align_split", m, n, k); }
    void EnableMultiCoreSplitK(bool flag) { jascend::call(".enable_multi_core_split_k", own_, flag); }
    void SetSplitK(bool flag) { EnableMultiCoreSplitK(flag); }
    int32_t GetSingleShape(int32_t& m, int32_t& n, int32_t& k) { return get("get_single_shape", m, n, k); }
    int32_t GetCoreNum(int32_t& all, int32_t& m, int32_t& n) { return get("get_core_num", all, m, n); }
};

}  // namespace matmul_tiling

inline int32_t MatmulGetTmpBufSize(const TCubeTiling& tiling, matmul_tiling::SysTilingTempBufSize& sizes)
{
    return sizes = {tiling.shareUbSize, tiling.shareL1Size, tiling.shareL0CSize}, 0;
}
inline constexpr auto MatmulGetTmpBufSizeV2 = MatmulGetTmpBufSize, MultiCoreMatmulGetTmpBufSize = MatmulGetTmpBufSize,
    MultiCoreMatmulGetTmpBufSizeV2 = MatmulGetTmpBufSize, BatchMatmulGetTmpBufSize = MatmulGetTmpBufSize,
    BatchMatmulGetTmpBufSizeV2 = MatmulGetTmpBufSize;
