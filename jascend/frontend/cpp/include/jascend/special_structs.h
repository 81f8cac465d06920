// The parameter structs that are templates, or that hold arrays. structs.h has the others.
#pragma once
#include "structs.h"
#include "tensors.h"

namespace AscendC {

template <class T> struct DataCopyPadExtParams {
    bool isPad = false;
    int64_t leftPadding = 0, rightPadding = 0;
    T paddingValue{};

    JASCEND_INLINE void push() const
    {
        jascend::make("DataCopyPadExtParams", jascend::dtype<T>, isPad, leftPadding, rightPadding, paddingValue);
    }
};

struct SliceInfo {
    uint32_t startIndex = 0, endIndex = ONE_BLK_SIZE - 1, stride = 0, burstLen = ONE_BLK_SIZE, shapeValue = 0;

    JASCEND_INLINE void push() const { jascend::make("SliceInfo", startIndex, endIndex, stride, burstLen, shapeValue); }
};

struct NdDmaConfig {
    static constexpr uint16_t unsetPad = 0xFFFF;
    bool isNearestValueMode = false;
    uint16_t loopLpSize = unsetPad, loopRpSize = unsetPad;
    bool ascOptimize = false;

    JASCEND_INLINE void push() const { jascend::make("NdDmaConfig", isNearestValueMode, loopLpSize, loopRpSize, ascOptimize); }
};
constexpr NdDmaConfig kDefaultNdDmaConfig, kDefaultMultiCopyConfig;

template <uint8_t Axes> struct NdDmaLoopInfo {
    uint64_t loopSrcStride[Axes] = {};
    uint32_t loopDstStride[Axes] = {}, loopSize[Axes] = {}, loopLpSize[Axes] = {}, loopRpSize[Axes] = {};

    JASCEND_INLINE void push() const
    {
        jascend::make("NdDmaLoopInfo", loopSrcStride, loopDstStride, loopSize, loopLpSize, loopRpSize);
    }
};

template <class T, uint8_t Axes> struct NdDmaParams {
    NdDmaLoopInfo<Axes> loopInfo;
    T constantValue{};

    JASCEND_INLINE void push() const { jascend::make("NdDmaParams", loopInfo, constantValue); }
};
using MultiCopyConfig = NdDmaConfig;
template <uint8_t Axes> using MultiCopyLoopInfo = NdDmaLoopInfo<Axes>;
template <class T, uint8_t Axes> using MultiCopyParams = NdDmaParams<T, Axes>;

struct VdeqInfo {
    float vdeqScale[16];
    int16_t vdeqOffset[16];
    bool vdeqSignMode[16];

    JASCEND_INLINE VdeqInfo(const float* scale, const int16_t* offset, const bool* isSigned)
    {
        for (int at = 0; at < 16; ++at) vdeqScale[at] = scale[at], vdeqOffset[at] = offset[at], vdeqSignMode[at] = isSigned[at];
    }
    JASCEND_INLINE void push() const { jascend::make("VdeqInfo", vdeqScale, vdeqOffset, vdeqSignMode); }
};

template <class T> struct MrgSortSrcList {
    LocalTensor<T> src1, src2, src3, src4;

    // A list that validBit leaves out need not have memory.
    JASCEND_INLINE void push() const
    {
        using Perhaps = jascend::Perhaps<T>;
        jascend::make("MrgSortSrcList", jascend::dtype<T>, src1, src2, Perhaps{src3.first}, Perhaps{src4.first});
    }
};

struct MrgSort4Info {
    uint16_t elementLengths[4] = {};
    bool ifExhaustedSuspension = false;
    int64_t validBit = 0, repeatTimes = 1;

    MrgSort4Info() = default;
    JASCEND_INLINE MrgSort4Info(const uint16_t* lengths, bool suspends, int64_t lists, int64_t repeats)
        : elementLengths{lengths[0], lengths[1], lengths[2], lengths[3]}, ifExhaustedSuspension(suspends), validBit(lists),
          repeatTimes(repeats) {}
    JASCEND_INLINE void push() const { jascend::make("MrgSort4Info", elementLengths, ifExhaustedSuspension, validBit, repeatTimes); }
};

template <class T> struct InitConstValueParams {
    int64_t repeatTimes = 0, blockNum = 0, dstGap = 0;
    T initValue{};

    InitConstValueParams() = default;
    JASCEND_INLINE InitConstValueParams(int64_t repeats, T value) : repeatTimes(repeats), initValue(value) {}
    JASCEND_INLINE InitConstValueParams(int64_t repeats, int64_t blocks, int64_t gap, T value)
        : repeatTimes(repeats), blockNum(blocks), dstGap(gap), initValue(value) {}
    JASCEND_INLINE void push() const { jascend::make("InitConstValueParams", repeatTimes, blockNum, dstGap, initValue); }
};

using LoadData2dParams = LoadData2DParams;

constexpr int32_t PAD_SIZE = 4;
constexpr IsResetLoad3dConfig IS_RESER_LOAD3D_DEFAULT_CONFIG{};

template <class T> struct LoadData3DParamsV2 {
    uint8_t padList[PAD_SIZE] = {};
    int64_t l1H = 0, l1W = 0, channelSize = 0, kExtension = 0, mExtension = 0, kStartPt = 0, mStartPt = 0;
    int64_t strideW = 1, strideH = 1, filterW = 1, filterH = 1, dilationFilterW = 1, dilationFilterH = 1;
    bool enTranspose = false, enSmallK = false;
    T padValue{};
    bool filterSizeW = false, filterSizeH = false, fMatrixCtrl = false;

    LoadData3DParamsV2() = default;
    JASCEND_INLINE LoadData3DParamsV2(const uint8_t* pads, int64_t height, int64_t width, int64_t channels, int64_t k,
        int64_t m, int64_t kStart, int64_t mStart, int64_t stepW, int64_t stepH, int64_t tapsW, int64_t tapsH,
        int64_t dilationW, int64_t dilationH, bool transposes, bool smallK, T padding, bool isWide = false,
        bool isHigh = false, bool usesRight = false)
        : padList{pads[0], pads[1], pads[2], pads[3]}, l1H(height), l1W(width), channelSize(channels), kExtension(k),
          mExtension(m), kStartPt(kStart), mStartPt(mStart), strideW(stepW), strideH(stepH), filterW(tapsW), filterH(tapsH),
          dilationFilterW(dilationW), dilationFilterH(dilationH), enTranspose(transposes), enSmallK(smallK),
          padValue(padding), filterSizeW(isWide), filterSizeH(isHigh), fMatrixCtrl(usesRight) {}
    JASCEND_INLINE void push() const
    {
        jascend::make("LoadData3DParamsV2", padList, l1H, l1W, channelSize, kExtension, mExtension, kStartPt, mStartPt,
            strideW, strideH, filterW, filterH, dilationFilterW, dilationFilterH, enTranspose, Padding{padValue},
            filterSizeW, filterSizeH, fMatrixCtrl, enSmallK);
    }
    // A float of 8 bits is a struct.
    struct Padding {
        const T& value;
        JASCEND_INLINE void push() const
        {
            if constexpr (std::is_class_v<T>) jascend::push(value.bits);
            else jascend::push(value);
        }
    };
};

struct FixpipeConfig {
    CO2Layout format;
    bool isToUB = false;

    JASCEND_INLINE void push() const { jascend::make("cpp.fixpipe_config", format, isToUB); }
};
constexpr FixpipeConfig CFG_NZ{CO2Layout::NZ}, CFG_ROW_MAJOR{CO2Layout::ROW_MAJOR}, CFG_COLUMN_MAJOR{CO2Layout::COLUMN_MAJOR};

template <CO2Layout Layout = CO2Layout::ROW_MAJOR> struct FixpipeParamsArch3510 {
    int64_t nSize = 0, mSize = 0, srcStride = 0, dstStride = 0;
    QuantMode_t quantPre = NoQuant;
    uint64_t deqScalar = 0;
    bool reluEn = false;
    int64_t unitFlag = 0, dualDstCtl = 0;
    bool subBlockId = false;
    std::conditional_t<Layout == CO2Layout::COLUMN_MAJOR, Nz2DnParams, Nz2NdParams> params;
    bool isChannelSplit = false;

    // The two fields that are left out concern only a copy into UB, which is refused.
    JASCEND_INLINE void push() const
    {
        jascend::make("FixpipeParamsArch3510", nSize, mSize, srcStride, dstStride, quantPre, deqScalar, reluEn, unitFlag,
            params, isChannelSplit);
    }
};
template <CO2Layout Layout = CO2Layout::ROW_MAJOR> using FixpipeParamsC310 = FixpipeParamsArch3510<Layout>;

}  // namespace AscendC
