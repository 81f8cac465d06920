// The types and the configuration of a Matmul object.
#pragma once
#include "../kernel_operator.h"

enum class CubeFormat { ND, NZ, ZN, ZZ, NN, ND_ALIGN, SCALAR, VECTOR, COLUMN_MAJOR, ROW_MAJOR = ND };
enum class LayoutMode { NONE, BSNGD, SBNGD, BNGS1S2, NORMAL };
enum class BatchMode { NONE, BATCH_LESS_THAN_L1, BATCH_LARGE_THAN_L1, SINGLE_LARGE_THAN_L1 };
enum BatchOutMode { SINGLE_BATCH, MULTI_BATCH, DYNAMIC };
enum class IterateOrder { ORDER_M, ORDER_N, UNDEF };
enum class ScheduleType { INNER_PRODUCT, OUTER_PRODUCT };
enum class MatmulConfigMode { CONFIG_NORM, CONFIG_MDL, CONFIG_SPECIALMDL, CONFIG_IBSHARE };
enum IterateMode : uint8_t {
    ITERATE_MODE_NORMAL = 1, ITERATE_MODE_ALL = 2, ITERATE_MODE_BATCH = 4, ITERATE_MODE_N_BATCH = 8, ITERATE_MODE_DEFAULT = 255
};

namespace jascend {
JASCEND_NAME(CubeFormat, "CubeFormat") JASCEND_NAME(BatchOutMode, "BatchOutMode")
JASCEND_NAME(IterateOrder, "IterateOrder") JASCEND_NAME(ScheduleType, "ScheduleType")
}

// Kernels name these fields in initializers, so their order is the vendor's.
struct MatmulConfig {
    bool doNorm = false, doBasicBlock = false, doMultiDataLoad = false;
    uint32_t basicM = 0, basicN = 0, basicK = 0;
    bool intrinsicsCheck = false, isNBatch = false, enVecND2NZ = false, doSpecialBasicBlock = false;
    uint32_t doMTE2Preload = 0, singleCoreM = 0, singleCoreN = 0, singleCoreK = 0, stepM = 0, stepN = 0, baseMN = 0, singleCoreMN = 0;
    bool enUnitFlag = true, isPerTensor = false, hasAntiQuantOffset = false, doIBShareNorm = false, doSpecialMDL = false, enableInit = true;
    BatchMode batchMode{};
    bool enableEnd = true, enableGetTensorC = true, enableSetOrgShape = true, enableSetBias = true, enableSetTail = true;
    bool enableQuantVector = true, enableSetDefineData = true;
    uint8_t iterateMode = ITERATE_MODE_DEFAULT;
    bool enableReuse = true, enableUBReuse = false, enableL1CacheUB = false, intraBlockPartSum = false;
    IterateOrder iterateOrder = IterateOrder::UNDEF;
    ScheduleType scheduleType{};
    bool enableDoubleCache = false, isBiasBatch = true, enableStaticPadZeros = false, isPartialOutput = false;
    bool enableMixDualMaster = false, isA2B2Shared = false, isEnableChannelSplit = false, enableKdimReorderLoad = false, isCO1Shared = false;
    uint32_t sharedCO1BufferSize = 64 << 10;
    BatchOutMode bmmOutMode = SINGLE_BATCH;
    bool enableL1BankConflictOptimise = false, enableRelu = false;

    // The other fields are ignored.
    JASCEND_INLINE void push() const
    {
        using jascend::named;
        jascend::make("adv.MatmulConfig", named("do_multi_data_load", doMultiDataLoad), named("do_special_mdl", doSpecialMDL),
            named("is_n_batch", isNBatch), named("en_unit_flag", enUnitFlag), named("enable_end", enableEnd),
            named("enable_set_bias", enableSetBias), named("intra_block_part_sum", intraBlockPartSum),
            named("iterate_order", iterateOrder), named("schedule_type", scheduleType), named("is_bias_batch", isBiasBatch),
            named("is_partial_output", isPartialOutput), named("enable_mix_dual_master", enableMixDualMaster),
            named("is_enable_channel_split", isEnableChannelSplit), named("is_co1_shared", isCO1Shared),
            named("batch_out_mode", bmmOutMode), named("enable_relu", enableRelu));
    }
};

constexpr MatmulConfig GetNormalConfig(bool intrinsicsLimit = false, bool batchLoop = false, bool isVecND2NZ = false,
    BatchMode bmmMode = BatchMode::BATCH_LESS_THAN_L1, bool isMsgReuse = true, IterateOrder iterateOrder = IterateOrder::UNDEF,
    ScheduleType scheduleType = {}, bool enUnitFlag = true, bool enableMixDualMaster = false, BatchOutMode bmmOutMode = SINGLE_BATCH)
{
    return {.doNorm = true, .intrinsicsCheck = intrinsicsLimit, .isNBatch = batchLoop, .enVecND2NZ = isVecND2NZ,
        .enUnitFlag = enUnitFlag, .batchMode = bmmMode, .enableReuse = isMsgReuse, .enableUBReuse = true, .iterateOrder = iterateOrder,
        .scheduleType = scheduleType, .enableMixDualMaster = enableMixDualMaster, .bmmOutMode = bmmOutMode};
}

constexpr MatmulConfig GetMDLConfig(bool intrinsicsLimit = false, bool batchLoop = false, uint32_t doMTE2Preload = 0,
    bool isVecND2NZ = false, bool isPerTensor = false, bool hasAntiQuantOffset = false, bool enUnitFlag = false, bool isMsgReuse = true,
    bool enableUBReuse = true, bool enableL1CacheUB = false, bool enableMixDualMaster = false, bool enableKdimReorderLoad = false,
    bool enableL1BankConflictOptimise = false)
{
    return {.doMultiDataLoad = true, .intrinsicsCheck = intrinsicsLimit, .isNBatch = batchLoop, .enVecND2NZ = isVecND2NZ,
        .doMTE2Preload = doMTE2Preload, .enUnitFlag = enUnitFlag, .isPerTensor = isPerTensor, .hasAntiQuantOffset = hasAntiQuantOffset,
        .enableReuse = isMsgReuse, .enableUBReuse = enableUBReuse, .enableL1CacheUB = enableL1CacheUB,
        .enableMixDualMaster = enableMixDualMaster, .enableKdimReorderLoad = enableKdimReorderLoad,
        .enableL1BankConflictOptimise = enableL1BankConflictOptimise};
}

constexpr MatmulConfig GetSpecialMDLConfig(bool intrinsicsLimit = false, bool batchLoop = false, uint32_t doMTE2Preload = 0,
    bool isVecND2NZ = false, bool isPerTensor = false, bool hasAntiQuantOffset = false)
{
    MatmulConfig config = GetMDLConfig(intrinsicsLimit, batchLoop, doMTE2Preload, isVecND2NZ, isPerTensor, hasAntiQuantOffset);
    return config.doMultiDataLoad = false, config.doSpecialMDL = true, config;
}

constexpr MatmulConfig GetBasicConfig(uint32_t basicM, uint32_t basicN, uint32_t basicK, bool intrinsicsLimit = false,
    bool batchLoop = false, BatchMode bmmMode = BatchMode::BATCH_LESS_THAN_L1)
{
    return {.doBasicBlock = true, .basicM = basicM, .basicN = basicN, .basicK = basicK, .intrinsicsCheck = intrinsicsLimit,
        .isNBatch = batchLoop, .enUnitFlag = false, .batchMode = bmmMode, .enableUBReuse = true};
}

constexpr MatmulConfig GetIBShareNormConfig(bool intrinsicsLimit = false, bool batchLoop = false, bool isVecND2NZ = false,
    BatchMode bmmMode = BatchMode::BATCH_LESS_THAN_L1, bool isDoubleCache = false, bool enUnitFlag = true)
{
    MatmulConfig config = GetNormalConfig(intrinsicsLimit, batchLoop, isVecND2NZ, bmmMode, true, IterateOrder::UNDEF, {}, enUnitFlag);
    return config.doNorm = false, config.doIBShareNorm = true, config.enableDoubleCache = isDoubleCache, config;
}

constexpr MatmulConfig CFG_NORM = GetNormalConfig(), CFG_MDL = GetMDLConfig(), CFG_IBSHARE_NORM = GetIBShareNormConfig();
constexpr MatmulConfig MM_CFG_BB = GetBasicConfig(128, 128, 128);

struct MatmulShapeParams {
    uint32_t singleCoreM, singleCoreN, singleCoreK, basicM, basicN, basicK;
    constexpr void copy_to(MatmulConfig& to) const
    {
        to.singleCoreM = singleCoreM, to.singleCoreN = singleCoreN, to.singleCoreK = singleCoreK;
        to.basicM = basicM, to.basicN = basicN, to.basicK = basicK;
    }
};
struct MatmulQuantParams {
    bool isPerTensor, hasAntiQuantOffset;
    constexpr void copy_to(MatmulConfig& to) const { to.isPerTensor = isPerTensor, to.hasAntiQuantOffset = hasAntiQuantOffset; }
};
struct MatmulBatchParams {
    bool isNBatch;
    BatchMode batchMode;
    bool isBiasBatch = true;
    BatchOutMode bmmOutMode = SINGLE_BATCH;
    constexpr void copy_to(MatmulConfig& to) const
    {
        to.isNBatch = isNBatch, to.batchMode = batchMode, to.isBiasBatch = isBiasBatch, to.bmmOutMode = bmmOutMode;
    }
};
struct MatmulFuncParams {
    bool intrinsicsCheck, enVecND2NZ, enableDoubleCache, enableL1CacheUB;
    uint32_t doMTE2Preload;
    IterateOrder iterateOrder;
    ScheduleType scheduleType;
    bool enableReuse = true, enableUBReuse, isPartialOutput = false, isA2B2Shared = false, isEnableChannelSplit = false;
    bool enableKdimReorderLoad = false, enableL1BankConflictOptimise = false, enableRelu = false;
    constexpr void copy_to(MatmulConfig& to) const
    {
        to.intrinsicsCheck = intrinsicsCheck, to.enVecND2NZ = enVecND2NZ, to.enableDoubleCache = enableDoubleCache;
        to.enableL1CacheUB = enableL1CacheUB, to.doMTE2Preload = doMTE2Preload, to.iterateOrder = iterateOrder;
        to.scheduleType = scheduleType, to.enableReuse = enableReuse, to.enableUBReuse = enableUBReuse;
        to.isPartialOutput = isPartialOutput, to.isA2B2Shared = isA2B2Shared, to.isEnableChannelSplit = isEnableChannelSplit;
        to.enableKdimReorderLoad = enableKdimReorderLoad, to.enableL1BankConflictOptimise = enableL1BankConflictOptimise;
        to.enableRelu = enableRelu;
    }
};
struct MatmulBiasParams {
    bool enableSetBias = true;
    constexpr void copy_to(MatmulConfig& to) const { to.enableSetBias = enableSetBias; }
};

template <MatmulConfigMode Mode, class... Params> constexpr MatmulConfig GetMMConfig(const Params&... params)
{
    MatmulConfig each[] = {CFG_NORM, CFG_MDL, GetSpecialMDLConfig(), CFG_IBSHARE_NORM};
    return (params.copy_to(each[int(Mode)]), ...), each[int(Mode)];
}

struct MatmulApiStaticTiling {
#define JASCEND_AT_RUN_TIME(name, in_python) int32_t name = -1;
    JASCEND_CUBE_TILING_FIELDS(JASCEND_AT_RUN_TIME)
    MatmulConfig cfg = CFG_NORM;
    JASCEND_INLINE void push() const { jascend::make("adv.MatmulApiStaticTiling" JASCEND_CUBE_TILING_FIELDS(JASCEND_NAMED_FIELD)); }
};

namespace AscendC {

template <TPosition Position, CubeFormat Format, class Type, bool IsTrans = false, LayoutMode Layout = LayoutMode::NONE,
    bool IbShare = false, TPosition SrcPos = TPosition::GM>
struct MatmulType {
    using T = Type;
    static constexpr TPosition pos = Position, srcPos = SrcPos;
    static constexpr CubeFormat format = Format;
    static constexpr LayoutMode layout = Layout;
    static constexpr bool isTrans = IsTrans, ibShare = IbShare;

    JASCEND_INLINE static void push(const auto&... more)
    {
        // pyasc numbers them in another order.
        constexpr const char* layouts[] = {"LayoutMode.NONE", "LayoutMode.BSNGD", "LayoutMode.SBNGD", "LayoutMode.BNGS1S2", "LayoutMode.NORMAL"};
        constexpr jascend::Name by_name{layouts[int(Layout)]};
        jascend::make("adv.MatmulType", Position, Format, jascend::dtype<T>, IsTrans, by_name, IbShare, more...);
    }
};

template <TPosition Position, TPosition IndexPosition, CubeFormat Format, class Type, bool IsTrans = false,
    LayoutMode Layout = LayoutMode::NONE, bool IbShare = false>
struct SparseMatmulType : MatmulType<Position, Format, Type, IsTrans, Layout, IbShare> {
    static constexpr TPosition indexPosition = IndexPosition;
    JASCEND_INLINE static void push() { SparseMatmulType::MatmulType::push(jascend::named("index_position", IndexPosition)); }
};

template <TPosition Position, TPosition ScalePosition, CubeFormat Format, class Type, bool IsTrans = false, TPosition SrcPos = TPosition::GM,
    CubeFormat ScaleFormat = Format, bool IsScaleTrans = IsTrans, TPosition ScaleSrcPos = SrcPos>
struct MatmulTypeWithScale : MatmulType<Position, Format, Type, IsTrans, LayoutMode::NONE, false, SrcPos> {
    static constexpr TPosition scalePosition = ScalePosition, srcScalePos = ScaleSrcPos;
    static constexpr CubeFormat scaleFormat = ScaleFormat;
    static constexpr bool isScaleTrans = IsScaleTrans;
    JASCEND_INLINE static void push() { MatmulTypeWithScale::MatmulType::push(ScalePosition, ScaleFormat, IsScaleTrans); }
};

template <class T> struct GetMmDstType { using Type = std::conditional_t<SupportType<T, int8_t, int4b_t>(), int32_t, float>; };

constexpr MatmulConfig ToMatmulConfig(const MatmulConfig& config) { return config; }
constexpr MatmulConfig ToMatmulConfig(const MatmulApiStaticTiling& tiling) { return tiling.cfg; }

// As asc.adv.get_matmul_api_tiling, which the compiler cannot call.
template <class A, class B, class C, class Bias>
constexpr MatmulApiStaticTiling GetMatmulApiTiling(const MatmulConfig& config, int32_t l1Size = 512 << 10)
{
    MatmulApiStaticTiling tiling{.cfg = config};
    if (!config.basicM || !config.basicN || !config.basicK) return tiling;
    const bool has_shape = config.singleCoreM && config.singleCoreN && config.singleCoreK;
    const int32_t room = (l1Size - 16 * config.basicN) / 2, steps = Std::ceil_division(config.singleCoreK, config.basicK);
    const auto plan = [&](int32_t block, int32_t& buffers, int32_t& step, int32_t& depth) {
        buffers = 2 * block <= 64 << 10 ? 2 : 1;
        if (has_shape) step = Std::max(Std::min(steps, room / (2 * (block + block / 8))), 1), depth = 2 * step;
    };
    using X = typename A::T;
    using Y = typename B::T;
    plan(config.basicM * config.basicK * sizeof(X) / jascend::per_element<X>, tiling.dbL0A, tiling.stepKa, tiling.depthA1);
    plan(config.basicN * config.basicK * sizeof(Y) / jascend::per_element<Y>, tiling.dbL0B, tiling.stepKb, tiling.depthB1);
    tiling.baseM = config.basicM, tiling.baseN = config.basicN, tiling.baseK = config.basicK, tiling.isBias = config.enableSetBias;
    if (!has_shape) return tiling;
    tiling.M = tiling.singleCoreM = config.singleCoreM, tiling.N = tiling.singleCoreN = config.singleCoreN;
    tiling.Ka = tiling.Kb = tiling.singleCoreK = config.singleCoreK;
    return tiling.stepM = tiling.stepN = tiling.dbL0C = 1, tiling.iterateOrder = 0, tiling;
}

}  // namespace AscendC
