// Written by ./dev api. Do not edit it.
#pragma once
#include "language.h"
#include "cube_tiling.h"
namespace AscendC {
struct BinaryConfig {
    int64_t scalarTensorIndex = 1;
    JASCEND_INLINE void push() const { jascend::make("BinaryConfig", jascend::named("scalar_tensor_index", scalarTensorIndex)); }
};
}
namespace AscendC {
struct BinaryRepeatParams {
    int64_t dstBlkStride = 1;
    int64_t src0BlkStride = 1;
    int64_t src1BlkStride = 1;
    int64_t dstRepStride = 8;
    int64_t src0RepStride = 8;
    int64_t src1RepStride = 8;
    JASCEND_INLINE constexpr BinaryRepeatParams() {}
    JASCEND_INLINE constexpr BinaryRepeatParams(int64_t dstBlkStride, int64_t src0BlkStride, int64_t src1BlkStride, int64_t dstRepStride, int64_t src0RepStride, int64_t src1RepStride) : dstBlkStride(dstBlkStride), src0BlkStride(src0BlkStride), src1BlkStride(src1BlkStride), dstRepStride(dstRepStride), src0RepStride(src0RepStride), src1RepStride(src1RepStride) {}
    JASCEND_INLINE void push() const { jascend::make("BinaryRepeatParams", jascend::named("dst_blk_stride", dstBlkStride), jascend::named("src0_blk_stride", src0BlkStride), jascend::named("src1_blk_stride", src1BlkStride), jascend::named("dst_rep_stride", dstRepStride), jascend::named("src0_rep_stride", src0RepStride), jascend::named("src1_rep_stride", src1RepStride)); }
};
}
namespace AscendC {
struct BrcbRepeatParams {
    int64_t dstBlkStride = 1;
    int64_t dstRepStride = 8;
    JASCEND_INLINE constexpr BrcbRepeatParams() {}
    JASCEND_INLINE constexpr BrcbRepeatParams(int64_t dstBlkStride, int64_t dstRepStride) : dstBlkStride(dstBlkStride), dstRepStride(dstRepStride) {}
    JASCEND_INLINE void push() const { jascend::make("BrcbRepeatParams", jascend::named("dst_blk_stride", dstBlkStride), jascend::named("dst_rep_stride", dstRepStride)); }
};
}
namespace AscendC {
struct CopyRepeatParams {
    int64_t dstStride = 0;
    int64_t srcStride = 0;
    int64_t dstRepeatSize = 0;
    int64_t srcRepeatSize = 0;
    JASCEND_INLINE constexpr CopyRepeatParams() {}
    JASCEND_INLINE constexpr CopyRepeatParams(int64_t dstStride, int64_t srcStride, int64_t dstRepeatSize, int64_t srcRepeatSize) : dstStride(dstStride), srcStride(srcStride), dstRepeatSize(dstRepeatSize), srcRepeatSize(srcRepeatSize) {}
    JASCEND_INLINE void push() const { jascend::make("CopyRepeatParams", jascend::named("dst_stride", dstStride), jascend::named("src_stride", srcStride), jascend::named("dst_repeat_size", dstRepeatSize), jascend::named("src_repeat_size", srcRepeatSize)); }
};
}
namespace AscendC {
struct DataCopyCO12DstParams {
    int64_t nSize = 0;
    int64_t mSize = 0;
    int64_t dstStride = 0;
    int64_t srcStride = 0;
    QuantMode_t quantPre = QuantMode_t::NoQuant;
    int64_t reluPre = 0;
    bool channelSplit = false;
    bool nz2ndEn = false;
    int64_t unitFlag = 0;
    JASCEND_INLINE constexpr DataCopyCO12DstParams() {}
    JASCEND_INLINE constexpr DataCopyCO12DstParams(int64_t nSize, int64_t mSize, int64_t dstStride, int64_t srcStride, QuantMode_t quantPre, int64_t reluPre, bool channelSplit, bool nz2ndEn) : nSize(nSize), mSize(mSize), dstStride(dstStride), srcStride(srcStride), quantPre(quantPre), reluPre(reluPre), channelSplit(channelSplit), nz2ndEn(nz2ndEn) {}
    JASCEND_INLINE void push() const { jascend::make("DataCopyCO12DstParams", jascend::named("n_size", nSize), jascend::named("m_size", mSize), jascend::named("dst_stride", dstStride), jascend::named("src_stride", srcStride), jascend::named("quant_pre", quantPre), jascend::named("relu_pre", reluPre), jascend::named("channel_split", channelSplit), jascend::named("nz2nd_en", nz2ndEn), jascend::named("unit_flag", unitFlag)); }
};
}
namespace AscendC {
struct DataCopyExtParams {
    int64_t blockCount = 1;
    int64_t blockLen = 0;
    int64_t srcStride = 0;
    int64_t dstStride = 0;
    int64_t rsv = 0;
    JASCEND_INLINE constexpr DataCopyExtParams() {}
    JASCEND_INLINE constexpr DataCopyExtParams(int64_t blockCount, int64_t blockLen, int64_t srcStride, int64_t dstStride, int64_t rsv) : blockCount(blockCount), blockLen(blockLen), srcStride(srcStride), dstStride(dstStride), rsv(rsv) {}
    JASCEND_INLINE void push() const { jascend::make("DataCopyExtParams", jascend::named("block_count", blockCount), jascend::named("block_len", blockLen), jascend::named("src_stride", srcStride), jascend::named("dst_stride", dstStride), jascend::named("rsv", rsv)); }
};
}
namespace AscendC {
struct DataCopyPadParams {
    bool isPad = false;
    int64_t leftPadding = 0;
    int64_t rightPadding = 0;
    uint64_t paddingValue = 0;
    JASCEND_INLINE constexpr DataCopyPadParams() {}
    JASCEND_INLINE constexpr DataCopyPadParams(bool isPad, int64_t leftPadding, int64_t rightPadding, uint64_t paddingValue) : isPad(isPad), leftPadding(leftPadding), rightPadding(rightPadding), paddingValue(paddingValue) {}
    JASCEND_INLINE void push() const { jascend::make("DataCopyPadParams", jascend::named("is_pad", isPad), jascend::named("left_padding", leftPadding), jascend::named("right_padding", rightPadding), jascend::named("padding_value", paddingValue)); }
};
}
namespace AscendC {
struct DataCopyParams {
    int64_t blockCount = 1;
    int64_t blockLen = 0;
    union { int64_t srcStride = 0; int64_t srcGap; };
    union { int64_t dstStride = 0; int64_t dstGap; };
    JASCEND_INLINE constexpr DataCopyParams() {}
    JASCEND_INLINE constexpr DataCopyParams(int64_t blockCount, int64_t blockLen, int64_t srcStride, int64_t dstStride) : blockCount(blockCount), blockLen(blockLen), srcStride(srcStride), dstStride(dstStride) {}
    JASCEND_INLINE void push() const { jascend::make("DataCopyParams", jascend::named("block_count", blockCount), jascend::named("block_len", blockLen), jascend::named("src_stride", srcStride), jascend::named("dst_stride", dstStride)); }
};
}
namespace AscendC {
struct DivConfig {
    DivAlgo algo = DivAlgo::INTRINSIC;
    JASCEND_INLINE void push() const { jascend::make("DivConfig", jascend::named("algo", algo)); }
};
}
namespace AscendC {
struct Dn2NzParams {
    int64_t dnNum = 0;
    int64_t nValue = 0;
    int64_t dValue = 0;
    int64_t srcDnMatrixStride = 0;
    int64_t srcDValue = 0;
    int64_t dstNzC0Stride = 0;
    int64_t dstNzNStride = 0;
    int64_t dstNzMatrixStride = 0;
    JASCEND_INLINE constexpr Dn2NzParams() {}
    JASCEND_INLINE constexpr Dn2NzParams(int64_t dnNum, int64_t nValue, int64_t dValue, int64_t srcDnMatrixStride, int64_t srcDValue, int64_t dstNzC0Stride, int64_t dstNzNStride, int64_t dstNzMatrixStride) : dnNum(dnNum), nValue(nValue), dValue(dValue), srcDnMatrixStride(srcDnMatrixStride), srcDValue(srcDValue), dstNzC0Stride(dstNzC0Stride), dstNzNStride(dstNzNStride), dstNzMatrixStride(dstNzMatrixStride) {}
    JASCEND_INLINE void push() const { jascend::make("Dn2NzParams", jascend::named("dn_num", dnNum), jascend::named("n_value", nValue), jascend::named("d_value", dValue), jascend::named("src_dn_matrix_stride", srcDnMatrixStride), jascend::named("src_d_value", srcDValue), jascend::named("dst_nz_c0_stride", dstNzC0Stride), jascend::named("dst_nz_n_stride", dstNzNStride), jascend::named("dst_nz_matrix_stride", dstNzMatrixStride)); }
};
}
namespace AscendC {
struct ExpConfig {
    ExpAlgo algo = ExpAlgo::INTRINSIC;
    JASCEND_INLINE void push() const { jascend::make("ExpConfig", jascend::named("algo", algo)); }
};
}
namespace AscendC {
struct FixpipeParamsV220 {
    int64_t nSize = 0;
    int64_t mSize = 0;
    int64_t srcStride = 0;
    int64_t dstStride = 0;
    QuantMode_t quantPre = QuantMode_t::NoQuant;
    uint64_t deqScalar = 0;
    int64_t ndNum = 1;
    int64_t srcNdStride = 0;
    int64_t dstNdStride = 0;
    bool reluEn = false;
    int64_t unitFlag = 0;
    bool isChannelSplit = false;
    JASCEND_INLINE constexpr FixpipeParamsV220() {}
    JASCEND_INLINE constexpr FixpipeParamsV220(int64_t nSize, int64_t mSize, int64_t srcStride, int64_t dstStride, bool reluEn) : nSize(nSize), mSize(mSize), srcStride(srcStride), dstStride(dstStride), reluEn(reluEn) {}
    JASCEND_INLINE constexpr FixpipeParamsV220(int64_t nSize, int64_t mSize, int64_t srcStride, int64_t dstStride, bool reluEn, QuantMode_t quantPre, uint64_t deqScalar, int64_t ndNum, int64_t srcNdStride, int64_t dstNdStride, int64_t unitFlag) : nSize(nSize), mSize(mSize), srcStride(srcStride), dstStride(dstStride), quantPre(quantPre), deqScalar(deqScalar), ndNum(ndNum), srcNdStride(srcNdStride), dstNdStride(dstNdStride), reluEn(reluEn), unitFlag(unitFlag) {}
    JASCEND_INLINE constexpr FixpipeParamsV220(int64_t nSize, int64_t mSize, int64_t srcStride, int64_t dstStride, bool reluEn, QuantMode_t quantPre, uint64_t deqScalar, int64_t ndNum, int64_t srcNdStride, int64_t dstNdStride, int64_t unitFlag, bool isChannelSplit) : nSize(nSize), mSize(mSize), srcStride(srcStride), dstStride(dstStride), quantPre(quantPre), deqScalar(deqScalar), ndNum(ndNum), srcNdStride(srcNdStride), dstNdStride(dstNdStride), reluEn(reluEn), unitFlag(unitFlag), isChannelSplit(isChannelSplit) {}
    JASCEND_INLINE void push() const { jascend::make("FixpipeParamsV220", jascend::named("n_size", nSize), jascend::named("m_size", mSize), jascend::named("src_stride", srcStride), jascend::named("dst_stride", dstStride), jascend::named("quant_pre", quantPre), jascend::named("deq_scalar", deqScalar), jascend::named("nd_num", ndNum), jascend::named("src_nd_stride", srcNdStride), jascend::named("dst_nd_stride", dstNdStride), jascend::named("relu_en", reluEn), jascend::named("unit_flag", unitFlag), jascend::named("is_channel_split", isChannelSplit)); }
};
}
namespace AscendC {
struct GatherMaskParams {
    int64_t src0BlockStride = 1;
    int64_t repeatTimes = 1;
    int64_t src0RepeatStride = 0;
    int64_t src1RepeatStride = 0;
    JASCEND_INLINE constexpr GatherMaskParams() {}
    JASCEND_INLINE constexpr GatherMaskParams(int64_t src0BlockStride, int64_t repeatTimes, int64_t src0RepeatStride, int64_t src1RepeatStride) : src0BlockStride(src0BlockStride), repeatTimes(repeatTimes), src0RepeatStride(src0RepeatStride), src1RepeatStride(src1RepeatStride) {}
    JASCEND_INLINE void push() const { jascend::make("GatherMaskParams", jascend::named("src0_block_stride", src0BlockStride), jascend::named("repeat_times", repeatTimes), jascend::named("src0_repeat_stride", src0RepeatStride), jascend::named("src1_repeat_stride", src1RepeatStride)); }
};
}
namespace AscendC {
struct GatherRepeatParams {
    int64_t dstBlkStride = 1;
    int64_t dstRepStride = 8;
    JASCEND_INLINE constexpr GatherRepeatParams() {}
    JASCEND_INLINE constexpr GatherRepeatParams(int64_t dstBlkStride, int64_t dstRepStride) : dstBlkStride(dstBlkStride), dstRepStride(dstRepStride) {}
    JASCEND_INLINE void push() const { jascend::make("GatherRepeatParams", jascend::named("dst_blk_stride", dstBlkStride), jascend::named("dst_rep_stride", dstRepStride)); }
};
}
namespace AscendC {
struct IsResetLoad3dConfig {
    bool isSetFMatrix = true;
    bool isSetPadding = true;
    JASCEND_INLINE void push() const { jascend::make("IsResetLoad3dConfig", jascend::named("is_set_f_matrix", isSetFMatrix), jascend::named("is_set_padding", isSetPadding)); }
};
}
namespace AscendC {
struct LnConfig {
    LnAlgo algo = LnAlgo::INTRINSIC;
    JASCEND_INLINE void push() const { jascend::make("LnConfig", jascend::named("algo", algo)); }
};
}
namespace AscendC {
struct LoadData2DMxParams {
    int64_t xStartPosition = 0;
    int64_t yStartPosition = 0;
    int64_t xStep = 0;
    int64_t yStep = 0;
    int64_t srcStride = 0;
    int64_t dstStride = 0;
    JASCEND_INLINE constexpr LoadData2DMxParams() {}
    JASCEND_INLINE constexpr LoadData2DMxParams(int64_t xStartPosition, int64_t yStartPosition, int64_t xStep, int64_t yStep, int64_t srcStride, int64_t dstStride) : xStartPosition(xStartPosition), yStartPosition(yStartPosition), xStep(xStep), yStep(yStep), srcStride(srcStride), dstStride(dstStride) {}
    JASCEND_INLINE void push() const { jascend::make("LoadData2DMxParams", jascend::named("x_start_position", xStartPosition), jascend::named("y_start_position", yStartPosition), jascend::named("x_step", xStep), jascend::named("y_step", yStep), jascend::named("src_stride", srcStride), jascend::named("dst_stride", dstStride)); }
};
}
namespace AscendC {
struct LoadData2DParams {
    int64_t startIndex = 0;
    int64_t repeatTimes = 0;
    int64_t srcStride = 0;
    int64_t sid = 0;
    int64_t dstGap = 0;
    bool ifTranspose = false;
    int64_t addrMode = 0;
    JASCEND_INLINE constexpr LoadData2DParams() {}
    JASCEND_INLINE constexpr LoadData2DParams(int64_t startIndex, int64_t repeatTimes, int64_t srcStride, int64_t sid, int64_t dstGap, bool ifTranspose, int64_t addrMode) : startIndex(startIndex), repeatTimes(repeatTimes), srcStride(srcStride), sid(sid), dstGap(dstGap), ifTranspose(ifTranspose), addrMode(addrMode) {}
    JASCEND_INLINE void push() const { jascend::make("LoadData2DParams", jascend::named("start_index", startIndex), jascend::named("repeat_times", repeatTimes), jascend::named("src_stride", srcStride), jascend::named("sid", sid), jascend::named("dst_gap", dstGap), jascend::named("if_transpose", ifTranspose), jascend::named("addr_mode", addrMode)); }
};
}
namespace AscendC {
struct LoadData2DParamsV2 {
    int64_t mStartPosition = 0;
    int64_t kStartPosition = 0;
    int64_t mStep = 0;
    int64_t kStep = 0;
    int64_t srcStride = 0;
    int64_t dstStride = 0;
    bool ifTranspose = false;
    int64_t sid = 0;
    JASCEND_INLINE constexpr LoadData2DParamsV2() {}
    JASCEND_INLINE constexpr LoadData2DParamsV2(int64_t mStartPosition, int64_t kStartPosition, int64_t mStep, int64_t kStep, int64_t srcStride, int64_t dstStride, bool ifTranspose, int64_t sid) : mStartPosition(mStartPosition), kStartPosition(kStartPosition), mStep(mStep), kStep(kStep), srcStride(srcStride), dstStride(dstStride), ifTranspose(ifTranspose), sid(sid) {}
    JASCEND_INLINE void push() const { jascend::make("LoadData2DParamsV2", jascend::named("m_start_position", mStartPosition), jascend::named("k_start_position", kStartPosition), jascend::named("m_step", mStep), jascend::named("k_step", kStep), jascend::named("src_stride", srcStride), jascend::named("dst_stride", dstStride), jascend::named("if_transpose", ifTranspose), jascend::named("sid", sid)); }
};
}
namespace AscendC {
struct LoadData2dTransposeParams {
    int64_t startIndex = 0;
    int64_t repeatTimes = 0;
    int64_t srcStride = 0;
    int64_t dstGap = 0;
    int64_t dstFracGap = 0;
    int64_t addrMode = 0;
    JASCEND_INLINE constexpr LoadData2dTransposeParams() {}
    JASCEND_INLINE constexpr LoadData2dTransposeParams(int64_t startIndex, int64_t repeatTimes, int64_t srcStride, int64_t dstGap, int64_t dstFracGap, int64_t addrMode) : startIndex(startIndex), repeatTimes(repeatTimes), srcStride(srcStride), dstGap(dstGap), dstFracGap(dstFracGap), addrMode(addrMode) {}
    JASCEND_INLINE constexpr LoadData2dTransposeParams(int64_t startIndex, int64_t repeatTimes, int64_t srcStride, int64_t dstGap, int64_t dstFracGap) : startIndex(startIndex), repeatTimes(repeatTimes), srcStride(srcStride), dstGap(dstGap), dstFracGap(dstFracGap) {}
    JASCEND_INLINE void push() const { jascend::make("LoadData2dTransposeParams", jascend::named("start_index", startIndex), jascend::named("repeat_times", repeatTimes), jascend::named("src_stride", srcStride), jascend::named("dst_gap", dstGap), jascend::named("dst_frac_gap", dstFracGap), jascend::named("addr_mode", addrMode)); }
};
}
namespace AscendC {
struct LoadData2dTransposeParamsV2 {
    int64_t startIndex = 0;
    int64_t repeatTimes = 0;
    int64_t srcStride = 0;
    int64_t dstGap = 0;
    int64_t dstFracGap = 0;
    int64_t srcFracGap = 0;
    int64_t addrMode = 0;
    JASCEND_INLINE constexpr LoadData2dTransposeParamsV2() {}
    JASCEND_INLINE constexpr LoadData2dTransposeParamsV2(int64_t startIndex, int64_t repeatTimes, int64_t srcStride, int64_t dstGap, int64_t dstFracGap, int64_t srcFracGap, int64_t addrMode) : startIndex(startIndex), repeatTimes(repeatTimes), srcStride(srcStride), dstGap(dstGap), dstFracGap(dstFracGap), srcFracGap(srcFracGap), addrMode(addrMode) {}
    JASCEND_INLINE constexpr LoadData2dTransposeParamsV2(int64_t startIndex, int64_t repeatTimes, int64_t srcStride, int64_t dstGap, int64_t dstFracGap, int64_t srcFracGap) : startIndex(startIndex), repeatTimes(repeatTimes), srcStride(srcStride), dstGap(dstGap), dstFracGap(dstFracGap), srcFracGap(srcFracGap) {}
    JASCEND_INLINE void push() const { jascend::make("LoadData2dTransposeParamsV2", jascend::named("start_index", startIndex), jascend::named("repeat_times", repeatTimes), jascend::named("src_stride", srcStride), jascend::named("dst_gap", dstGap), jascend::named("dst_frac_gap", dstFracGap), jascend::named("src_frac_gap", srcFracGap), jascend::named("addr_mode", addrMode)); }
};
}
namespace AscendC {
struct LoadData3DParamsV2Pro {
    int64_t channelSize = 0;
    bool enTranspose = false;
    bool enSmallK = false;
    bool filterSizeW = false;
    bool filterSizeH = false;
    bool fMatrixCtrl = false;
    uint64_t extConfig = 0;
    uint64_t filterConfig = 1103823438081;
    JASCEND_INLINE constexpr LoadData3DParamsV2Pro() {}
    JASCEND_INLINE constexpr LoadData3DParamsV2Pro(int64_t channelSize, bool enTranspose, bool enSmallK, bool filterSizeW, bool filterSizeH, bool fMatrixCtrl, uint64_t extConfig, uint64_t filterConfig) : channelSize(channelSize), enTranspose(enTranspose), enSmallK(enSmallK), filterSizeW(filterSizeW), filterSizeH(filterSizeH), fMatrixCtrl(fMatrixCtrl), extConfig(extConfig), filterConfig(filterConfig) {}
    JASCEND_INLINE void push() const { jascend::make("LoadData3DParamsV2Pro", jascend::named("channel_size", channelSize), jascend::named("en_transpose", enTranspose), jascend::named("en_small_k", enSmallK), jascend::named("filter_size_w", filterSizeW), jascend::named("filter_size_h", filterSizeH), jascend::named("f_matrix_ctrl", fMatrixCtrl), jascend::named("ext_config", extConfig), jascend::named("filter_config", filterConfig)); }
};
}
namespace AscendC {
struct LoadDataRepeatParam {
    int64_t repeatTime = 1;
    int64_t repeatStride = 0;
    int64_t repeatMode = 0;
    JASCEND_INLINE constexpr LoadDataRepeatParam() {}
    JASCEND_INLINE constexpr LoadDataRepeatParam(int64_t repeatStride, int64_t repeatTime, int64_t repeatMode) : repeatTime(repeatTime), repeatStride(repeatStride), repeatMode(repeatMode) {}
    JASCEND_INLINE void push() const { jascend::make("LoadDataRepeatParam", jascend::named("repeat_time", repeatTime), jascend::named("repeat_stride", repeatStride), jascend::named("repeat_mode", repeatMode)); }
};
}
namespace AscendC {
struct LoadDataRepeatParamWithStride {
    int64_t repeatStride = 0;
    int64_t repeatTime = 1;
    int64_t repeatMode = 0;
    int64_t dstStride = 0;
    JASCEND_INLINE constexpr LoadDataRepeatParamWithStride() {}
    JASCEND_INLINE constexpr LoadDataRepeatParamWithStride(int64_t repeatStride, int64_t repeatTime, int64_t repeatMode, int64_t dstStride) : repeatStride(repeatStride), repeatTime(repeatTime), repeatMode(repeatMode), dstStride(dstStride) {}
    JASCEND_INLINE void push() const { jascend::make("LoadDataRepeatParamWithStride", jascend::named("repeat_stride", repeatStride), jascend::named("repeat_time", repeatTime), jascend::named("repeat_mode", repeatMode), jascend::named("dst_stride", dstStride)); }
};
}
namespace AscendC {
struct LoopModeParams {
    int64_t loop1Size = 0;
    int64_t loop2Size = 0;
    int64_t loop1SrcStride = 0;
    int64_t loop1DstStride = 0;
    int64_t loop2SrcStride = 0;
    int64_t loop2DstStride = 0;
    JASCEND_INLINE constexpr LoopModeParams() {}
    JASCEND_INLINE constexpr LoopModeParams(int64_t loop1Size, int64_t loop2Size, int64_t loop1SrcStride, int64_t loop1DstStride, int64_t loop2SrcStride, int64_t loop2DstStride) : loop1Size(loop1Size), loop2Size(loop2Size), loop1SrcStride(loop1SrcStride), loop1DstStride(loop1DstStride), loop2SrcStride(loop2SrcStride), loop2DstStride(loop2DstStride) {}
    JASCEND_INLINE void push() const { jascend::make("LoopModeParams", jascend::named("loop1_size", loop1Size), jascend::named("loop2_size", loop2Size), jascend::named("loop1_src_stride", loop1SrcStride), jascend::named("loop1_dst_stride", loop1DstStride), jascend::named("loop2_src_stride", loop2SrcStride), jascend::named("loop2_dst_stride", loop2DstStride)); }
};
}
namespace AscendC {
struct MmadParams {
    int64_t m = 0;
    int64_t n = 0;
    int64_t k = 0;
    int64_t unitFlag = 0;
    bool cmatrixSource = false;
    bool cmatrixInitVal = true;
    bool kDirectionAlign = false;
    bool disableGemv = false;
    bool isBias = false;
    int64_t fmOffset = 0;
    bool enSsparse = false;
    bool enWinogradA = false;
    bool enWinogradB = false;
    JASCEND_INLINE constexpr MmadParams() {}
    JASCEND_INLINE constexpr MmadParams(int64_t m, int64_t n, int64_t k, int64_t unitFlag, bool cmatrixSource, bool cmatrixInitVal) : m(m), n(n), k(k), unitFlag(unitFlag), cmatrixSource(cmatrixSource), cmatrixInitVal(cmatrixInitVal) {}
    JASCEND_INLINE constexpr MmadParams(int64_t m, int64_t n, int64_t k, bool isBias, int64_t fmOffset, bool enSsparse, bool enWinogradA, bool enWinogradB) : m(m), n(n), k(k), isBias(isBias), fmOffset(fmOffset), enSsparse(enSsparse), enWinogradA(enWinogradA), enWinogradB(enWinogradB) {}
    JASCEND_INLINE void push() const { jascend::make("MmadParams", jascend::named("m", m), jascend::named("n", n), jascend::named("k", k), jascend::named("unit_flag", unitFlag), jascend::named("cmatrix_source", cmatrixSource), jascend::named("cmatrix_init_val", cmatrixInitVal), jascend::named("k_direction_align", kDirectionAlign), jascend::named("disable_gemv", disableGemv), jascend::named("is_bias", isBias), jascend::named("fm_offset", fmOffset), jascend::named("en_ssparse", enSsparse), jascend::named("en_winograd_a", enWinogradA), jascend::named("en_winograd_b", enWinogradB)); }
};
}
namespace AscendC {
struct Nd2NzParams {
    int64_t ndNum = 0;
    int64_t nValue = 0;
    int64_t dValue = 0;
    int64_t srcNdMatrixStride = 0;
    int64_t srcDValue = 0;
    int64_t dstNzC0Stride = 0;
    int64_t dstNzNStride = 0;
    int64_t dstNzMatrixStride = 0;
    JASCEND_INLINE constexpr Nd2NzParams() {}
    JASCEND_INLINE constexpr Nd2NzParams(int64_t ndNum, int64_t nValue, int64_t dValue, int64_t srcNdMatrixStride, int64_t srcDValue, int64_t dstNzC0Stride, int64_t dstNzNStride, int64_t dstNzMatrixStride) : ndNum(ndNum), nValue(nValue), dValue(dValue), srcNdMatrixStride(srcNdMatrixStride), srcDValue(srcDValue), dstNzC0Stride(dstNzC0Stride), dstNzNStride(dstNzNStride), dstNzMatrixStride(dstNzMatrixStride) {}
    JASCEND_INLINE void push() const { jascend::make("Nd2NzParams", jascend::named("nd_num", ndNum), jascend::named("n_value", nValue), jascend::named("d_value", dValue), jascend::named("src_nd_matrix_stride", srcNdMatrixStride), jascend::named("src_d_value", srcDValue), jascend::named("dst_nz_c0_stride", dstNzC0Stride), jascend::named("dst_nz_n_stride", dstNzNStride), jascend::named("dst_nz_matrix_stride", dstNzMatrixStride)); }
};
}
namespace AscendC {
struct Nz2DnParams {
    int64_t dnNum = 1;
    int64_t srcNzMatrixStride = 0;
    int64_t dstDnMatrixStride = 0;
    int64_t srcNzC0Stride = 1;
    JASCEND_INLINE constexpr Nz2DnParams() {}
    JASCEND_INLINE constexpr Nz2DnParams(int64_t dnNum, int64_t srcNzMatrixStride, int64_t dstDnMatrixStride, int64_t srcNzC0Stride) : dnNum(dnNum), srcNzMatrixStride(srcNzMatrixStride), dstDnMatrixStride(dstDnMatrixStride), srcNzC0Stride(srcNzC0Stride) {}
    JASCEND_INLINE void push() const { jascend::make("Nz2DnParams", jascend::named("dn_num", dnNum), jascend::named("src_nz_matrix_stride", srcNzMatrixStride), jascend::named("dst_dn_matrix_stride", dstDnMatrixStride), jascend::named("src_nz_c0_stride", srcNzC0Stride)); }
};
}
namespace AscendC {
struct Nz2NdParams {
    int64_t ndNum = 1;
    int64_t srcNdStride = 0;
    int64_t dstNdStride = 0;
    JASCEND_INLINE constexpr Nz2NdParams() {}
    JASCEND_INLINE constexpr Nz2NdParams(int64_t ndNum, int64_t srcNdStride, int64_t dstNdStride) : ndNum(ndNum), srcNdStride(srcNdStride), dstNdStride(dstNdStride) {}
    JASCEND_INLINE void push() const { jascend::make("Nz2NdParams", jascend::named("nd_num", ndNum), jascend::named("src_nd_stride", srcNdStride), jascend::named("dst_nd_stride", dstNdStride)); }
};
}
namespace AscendC {
struct ReciprocalConfig {
    ReciprocalAlgo algo = ReciprocalAlgo::INTRINSIC;
    JASCEND_INLINE void push() const { jascend::make("ReciprocalConfig", jascend::named("algo", algo)); }
};
}
namespace AscendC {
struct RsqrtConfig {
    RsqrtAlgo algo = RsqrtAlgo::INTRINSIC;
    JASCEND_INLINE void push() const { jascend::make("RsqrtConfig", jascend::named("algo", algo)); }
};
}
namespace AscendC {
struct SqrtConfig {
    SqrtAlgo algo = SqrtAlgo::INTRINSIC;
    JASCEND_INLINE void push() const { jascend::make("SqrtConfig", jascend::named("algo", algo)); }
};
}
namespace AscendC {
struct TransDataTo5HDParams {
    bool dstHighHalf = false;
    bool srcHighHalf = false;
    int64_t repeatTimes = 1;
    int64_t dstRepStride = 0;
    int64_t srcRepStride = 0;
    JASCEND_INLINE constexpr TransDataTo5HDParams() {}
    JASCEND_INLINE constexpr TransDataTo5HDParams(bool dstHighHalf, bool srcHighHalf, int64_t repeatTimes, int64_t dstRepStride, int64_t srcRepStride) : dstHighHalf(dstHighHalf), srcHighHalf(srcHighHalf), repeatTimes(repeatTimes), dstRepStride(dstRepStride), srcRepStride(srcRepStride) {}
    JASCEND_INLINE void push() const { jascend::make("TransDataTo5HDParams", jascend::named("dst_high_half", dstHighHalf), jascend::named("src_high_half", srcHighHalf), jascend::named("repeat_times", repeatTimes), jascend::named("dst_rep_stride", dstRepStride), jascend::named("src_rep_stride", srcRepStride)); }
};
}
namespace AscendC {
struct TransposeParamsExt {
    int64_t nSize = 0;
    int64_t cSize = 0;
    int64_t hSize = 0;
    int64_t wSize = 0;
    TransposeType transposeType = TransposeType::TRANSPOSE_ND2ND_B16;
    JASCEND_INLINE constexpr TransposeParamsExt() {}
    JASCEND_INLINE constexpr TransposeParamsExt(int64_t nSize, int64_t cSize, int64_t hSize, int64_t wSize, TransposeType transposeType) : nSize(nSize), cSize(cSize), hSize(hSize), wSize(wSize), transposeType(transposeType) {}
    JASCEND_INLINE void push() const { jascend::make("TransposeParamsExt", jascend::named("n_size", nSize), jascend::named("c_size", cSize), jascend::named("h_size", hSize), jascend::named("w_size", wSize), jascend::named("transpose_type", transposeType)); }
};
}
namespace AscendC {
struct UnaryRepeatParams {
    int64_t dstBlkStride = 1;
    int64_t srcBlkStride = 1;
    int64_t dstRepStride = 8;
    int64_t srcRepStride = 8;
    JASCEND_INLINE constexpr UnaryRepeatParams() {}
    JASCEND_INLINE constexpr UnaryRepeatParams(int64_t dstBlkStride, int64_t srcBlkStride, int64_t dstRepStride, int64_t srcRepStride) : dstBlkStride(dstBlkStride), srcBlkStride(srcBlkStride), dstRepStride(dstRepStride), srcRepStride(srcRepStride) {}
    JASCEND_INLINE void push() const { jascend::make("UnaryRepeatParams", jascend::named("dst_blk_stride", dstBlkStride), jascend::named("src_blk_stride", srcBlkStride), jascend::named("dst_rep_stride", dstRepStride), jascend::named("src_rep_stride", srcRepStride)); }
};
}
namespace AscendC {
struct AntiQuantShapeInfo {
    int64_t offsetHeight = 0;
    int64_t offsetWidth = 0;
    int64_t scaleHeight = 0;
    int64_t scaleWidth = 0;
    JASCEND_INLINE void push() const { jascend::make("adv.AntiQuantShapeInfo", jascend::named("offset_height", offsetHeight), jascend::named("offset_width", offsetWidth), jascend::named("scale_height", scaleHeight), jascend::named("scale_width", scaleWidth)); }
};
}
namespace AscendC {
struct CumSumConfig {
    bool isLastAxis = true;
    bool isReuseSource = false;
    bool outputLastRow = false;
    CumSumAlgorithm algorithm = CumSumAlgorithm::CUMSUM_ALGORITHM_LINEBYLINE;
    JASCEND_INLINE void push() const { jascend::make("adv.CumSumConfig", jascend::named("is_last_axis", isLastAxis), jascend::named("is_reuse_source", isReuseSource), jascend::named("output_last_row", outputLastRow), jascend::named("algorithm", algorithm)); }
};
}
namespace AscendC {
struct CumSumInfo {
    int64_t outter = 0;
    int64_t inner = 0;
    JASCEND_INLINE void push() const { jascend::make("adv.CumSumInfo", jascend::named("outter", outter), jascend::named("inner", inner)); }
};
}
namespace AscendC::tiling {
struct DeepNormTiling {
    uint32_t bLength = 0;
    uint32_t sLength = 0;
    uint32_t hLength = 0;
    uint32_t originalHLength = 0;
    uint32_t inputXSize = 0;
    uint32_t meanVarSize = 0;
    uint32_t numberOfTmpBuf = 0;
    uint32_t meanTmpTensorPos = 0;
    uint32_t meanTmpTensorSize = 0;
    uint32_t varianceTmpTensorPos = 0;
    uint32_t varianceTmpTensorSize = 0;
    uint32_t tmpBufSize = 0;
    uint32_t oneTmpSize = 0;
    uint32_t firstTmpStartPos = 0;
    uint32_t secondTmpStartPos = 0;
    uint32_t thirdTmpStartPos = 0;
    uint32_t loopRound = 0;
    uint32_t inputRoundSize = 0;
    uint32_t inputTailSize = 0;
    uint32_t inputTailPos = 0;
    uint32_t meanVarRoundSize = 0;
    uint32_t meanVarTailSize = 0;
    uint32_t meanVarTailPos = 0;
    uint32_t bshCurLength = 0;
    uint32_t bsCurLength = 0;
    float lastDimValueBack = 0;
    JASCEND_INLINE void push() const { jascend::make("adv.DeepNormTiling", jascend::named("b_length", bLength), jascend::named("s_length", sLength), jascend::named("h_length", hLength), jascend::named("original_h_length", originalHLength), jascend::named("input_x_size", inputXSize), jascend::named("mean_var_size", meanVarSize), jascend::named("number_of_tmp_buf", numberOfTmpBuf), jascend::named("mean_tmp_tensor_pos", meanTmpTensorPos), jascend::named("mean_tmp_tensor_size", meanTmpTensorSize), jascend::named("variance_tmp_tensor_pos", varianceTmpTensorPos), jascend::named("variance_tmp_tensor_size", varianceTmpTensorSize), jascend::named("tmp_buf_size", tmpBufSize), jascend::named("one_tmp_size", oneTmpSize), jascend::named("first_tmp_start_pos", firstTmpStartPos), jascend::named("second_tmp_start_pos", secondTmpStartPos), jascend::named("third_tmp_start_pos", thirdTmpStartPos), jascend::named("loop_round", loopRound), jascend::named("input_round_size", inputRoundSize), jascend::named("input_tail_size", inputTailSize), jascend::named("input_tail_pos", inputTailPos), jascend::named("mean_var_round_size", meanVarRoundSize), jascend::named("mean_var_tail_size", meanVarTailSize), jascend::named("mean_var_tail_pos", meanVarTailPos), jascend::named("bsh_cur_length", bshCurLength), jascend::named("bs_cur_length", bsCurLength), jascend::named("last_dim_value_back", lastDimValueBack)); }
    JASCEND_INLINE void take() { bLength = jascend::take<uint32_t>(0); sLength = jascend::take<uint32_t>(1); hLength = jascend::take<uint32_t>(2); originalHLength = jascend::take<uint32_t>(3); inputXSize = jascend::take<uint32_t>(4); meanVarSize = jascend::take<uint32_t>(5); numberOfTmpBuf = jascend::take<uint32_t>(6); meanTmpTensorPos = jascend::take<uint32_t>(7); meanTmpTensorSize = jascend::take<uint32_t>(8); varianceTmpTensorPos = jascend::take<uint32_t>(9); varianceTmpTensorSize = jascend::take<uint32_t>(10); tmpBufSize = jascend::take<uint32_t>(11); oneTmpSize = jascend::take<uint32_t>(12); firstTmpStartPos = jascend::take<uint32_t>(13); secondTmpStartPos = jascend::take<uint32_t>(14); thirdTmpStartPos = jascend::take<uint32_t>(15); loopRound = jascend::take<uint32_t>(16); inputRoundSize = jascend::take<uint32_t>(17); inputTailSize = jascend::take<uint32_t>(18); inputTailPos = jascend::take<uint32_t>(19); meanVarRoundSize = jascend::take<uint32_t>(20); meanVarTailSize = jascend::take<uint32_t>(21); meanVarTailPos = jascend::take<uint32_t>(22); bshCurLength = jascend::take<uint32_t>(23); bsCurLength = jascend::take<uint32_t>(24); lastDimValueBack = jascend::take<float>(25); }
};
}
using AscendC::tiling::DeepNormTiling;
namespace AscendC {
struct DequantParams {
    int64_t m = 0;
    int64_t n = 0;
    int64_t calCount = 0;
    JASCEND_INLINE void push() const { jascend::make("adv.DequantParams", jascend::named("m", m), jascend::named("n", n), jascend::named("cal_count", calCount)); }
};
}
namespace AscendC {
struct DropOutShapeInfo {
    int64_t firstAxis = 0;
    int64_t srcLastAxis = 0;
    int64_t maskLastAxis = 0;
    JASCEND_INLINE void push() const { jascend::make("adv.DropOutShapeInfo", jascend::named("first_axis", firstAxis), jascend::named("src_last_axis", srcLastAxis), jascend::named("mask_last_axis", maskLastAxis)); }
};
}
namespace AscendC::tiling {
struct LayerNormTiling {
    uint32_t bLength = 0;
    uint32_t sLength = 0;
    uint32_t hLength = 0;
    uint32_t originalHLength = 0;
    uint32_t inputXSize = 0;
    uint32_t meanVarSize = 0;
    uint32_t numberOfTmpBuf = 0;
    uint32_t meanTmpTensorPos = 0;
    uint32_t meanTmpTensorSize = 0;
    uint32_t varianceTmpTensorPos = 0;
    uint32_t varianceTmpTensorSize = 0;
    uint32_t tmpBufSize = 0;
    uint32_t oneTmpSize = 0;
    uint32_t firstTmpStartPos = 0;
    uint32_t secondTmpStartPos = 0;
    uint32_t thirdTmpStartPos = 0;
    uint32_t loopRound = 0;
    uint32_t inputRoundSize = 0;
    uint32_t inputTailSize = 0;
    uint32_t inputTailPos = 0;
    uint32_t meanVarRoundSize = 0;
    uint32_t meanVarTailSize = 0;
    uint32_t meanVarTailPos = 0;
    uint32_t bshCurLength = 0;
    uint32_t bsCurLength = 0;
    float lastDimValueBack = 0;
    JASCEND_INLINE void push() const { jascend::make("adv.LayerNormTiling", jascend::named("b_length", bLength), jascend::named("s_length", sLength), jascend::named("h_length", hLength), jascend::named("original_h_length", originalHLength), jascend::named("input_x_size", inputXSize), jascend::named("mean_var_size", meanVarSize), jascend::named("number_of_tmp_buf", numberOfTmpBuf), jascend::named("mean_tmp_tensor_pos", meanTmpTensorPos), jascend::named("mean_tmp_tensor_size", meanTmpTensorSize), jascend::named("variance_tmp_tensor_pos", varianceTmpTensorPos), jascend::named("variance_tmp_tensor_size", varianceTmpTensorSize), jascend::named("tmp_buf_size", tmpBufSize), jascend::named("one_tmp_size", oneTmpSize), jascend::named("first_tmp_start_pos", firstTmpStartPos), jascend::named("second_tmp_start_pos", secondTmpStartPos), jascend::named("third_tmp_start_pos", thirdTmpStartPos), jascend::named("loop_round", loopRound), jascend::named("input_round_size", inputRoundSize), jascend::named("input_tail_size", inputTailSize), jascend::named("input_tail_pos", inputTailPos), jascend::named("mean_var_round_size", meanVarRoundSize), jascend::named("mean_var_tail_size", meanVarTailSize), jascend::named("mean_var_tail_pos", meanVarTailPos), jascend::named("bsh_cur_length", bshCurLength), jascend::named("bs_cur_length", bsCurLength), jascend::named("last_dim_value_back", lastDimValueBack)); }
    JASCEND_INLINE void take() { bLength = jascend::take<uint32_t>(0); sLength = jascend::take<uint32_t>(1); hLength = jascend::take<uint32_t>(2); originalHLength = jascend::take<uint32_t>(3); inputXSize = jascend::take<uint32_t>(4); meanVarSize = jascend::take<uint32_t>(5); numberOfTmpBuf = jascend::take<uint32_t>(6); meanTmpTensorPos = jascend::take<uint32_t>(7); meanTmpTensorSize = jascend::take<uint32_t>(8); varianceTmpTensorPos = jascend::take<uint32_t>(9); varianceTmpTensorSize = jascend::take<uint32_t>(10); tmpBufSize = jascend::take<uint32_t>(11); oneTmpSize = jascend::take<uint32_t>(12); firstTmpStartPos = jascend::take<uint32_t>(13); secondTmpStartPos = jascend::take<uint32_t>(14); thirdTmpStartPos = jascend::take<uint32_t>(15); loopRound = jascend::take<uint32_t>(16); inputRoundSize = jascend::take<uint32_t>(17); inputTailSize = jascend::take<uint32_t>(18); inputTailPos = jascend::take<uint32_t>(19); meanVarRoundSize = jascend::take<uint32_t>(20); meanVarTailSize = jascend::take<uint32_t>(21); meanVarTailPos = jascend::take<uint32_t>(22); bshCurLength = jascend::take<uint32_t>(23); bsCurLength = jascend::take<uint32_t>(24); lastDimValueBack = jascend::take<float>(25); }
};
}
using AscendC::tiling::LayerNormTiling;
namespace AscendC::tiling {
struct LogSoftMaxTiling {
    uint32_t srcM = 0;
    uint32_t srcK = 0;
    uint32_t srcSize = 0;
    uint32_t outMaxM = 0;
    uint32_t outMaxK = 0;
    uint32_t outMaxSize = 0;
    uint32_t splitM = 0;
    uint32_t splitK = 0;
    uint32_t splitSize = 0;
    uint32_t reduceM = 0;
    uint32_t reduceK = 0;
    uint32_t reduceSize = 0;
    uint32_t rangeM = 0;
    uint32_t tailM = 0;
    uint32_t tailSplitSize = 0;
    uint32_t tailReduceSize = 0;
    JASCEND_INLINE void push() const { jascend::make("adv.LogSoftMaxTiling", jascend::named("src_m", srcM), jascend::named("src_k", srcK), jascend::named("src_size", srcSize), jascend::named("out_max_m", outMaxM), jascend::named("out_max_k", outMaxK), jascend::named("out_max_size", outMaxSize), jascend::named("split_m", splitM), jascend::named("split_k", splitK), jascend::named("split_size", splitSize), jascend::named("reduce_m", reduceM), jascend::named("reduce_k", reduceK), jascend::named("reduce_size", reduceSize), jascend::named("range_m", rangeM), jascend::named("tail_m", tailM), jascend::named("tail_split_size", tailSplitSize), jascend::named("tail_reduce_size", tailReduceSize)); }
    JASCEND_INLINE void take() { srcM = jascend::take<uint32_t>(0); srcK = jascend::take<uint32_t>(1); srcSize = jascend::take<uint32_t>(2); outMaxM = jascend::take<uint32_t>(3); outMaxK = jascend::take<uint32_t>(4); outMaxSize = jascend::take<uint32_t>(5); splitM = jascend::take<uint32_t>(6); splitK = jascend::take<uint32_t>(7); splitSize = jascend::take<uint32_t>(8); reduceM = jascend::take<uint32_t>(9); reduceK = jascend::take<uint32_t>(10); reduceSize = jascend::take<uint32_t>(11); rangeM = jascend::take<uint32_t>(12); tailM = jascend::take<uint32_t>(13); tailSplitSize = jascend::take<uint32_t>(14); tailReduceSize = jascend::take<uint32_t>(15); }
};
}
using AscendC::tiling::LogSoftMaxTiling;
namespace AscendC {
struct MeanParams {
    int64_t outter = 1;
    int64_t inner = 0;
    int64_t n = 0;
    JASCEND_INLINE void push() const { jascend::make("adv.MeanParams", jascend::named("outter", outter), jascend::named("inner", inner), jascend::named("n", n)); }
};
}
namespace AscendC {
struct PadParams {
    int64_t leftPad = 0;
    int64_t rightPad = 0;
    int64_t padValue = 0;
    JASCEND_INLINE void push() const { jascend::make("adv.PadParams", jascend::named("left_pad", leftPad), jascend::named("right_pad", rightPad), jascend::named("pad_value", padValue)); }
};
}
namespace AscendC::tiling {
struct PadTiling {
    uint32_t srcHeight = 0;
    uint32_t srcWidth = 0;
    uint32_t srcOriWidth = 0;
    uint32_t widthWithoutLastBlock = 0;
    uint32_t blocksPerRow = 0;
    uint32_t heightTiling = 0;
    uint32_t heightFractal = 0;
    uint32_t heightFractalTail = 0;
    uint32_t mainLoopOffset = 0;
    uint32_t tailBlockOffset = 0;
    uint32_t tmpBuffer1BlockNum = 0;
    uint32_t tmpBuffer1RowNum = 0;
    uint32_t tmpBuffer2Offset = 0;
    uint32_t widthTiling = 0;
    uint32_t widthFractal = 0;
    uint32_t widthFractalTail = 0;
    uint32_t widthFractalTailAlingned = 0;
    uint32_t brcbTiling = 0;
    uint32_t brcbFractal = 0;
    uint32_t brcbFractalTail = 0;
    uint32_t maxRepeatTimes = 0;
    uint32_t brcbTilingRepeatTimes = 0;
    uint32_t brcbTilingRepeatTimesTail = 0;
    uint32_t brcbFractalTailRepeatTimes = 0;
    uint32_t brcbFractalTailRepeatTimesTail = 0;
    uint32_t reserved = 0;
    JASCEND_INLINE void push() const { jascend::make("adv.PadTiling", jascend::named("src_height", srcHeight), jascend::named("src_width", srcWidth), jascend::named("src_ori_width", srcOriWidth), jascend::named("width_without_last_block", widthWithoutLastBlock), jascend::named("blocks_per_row", blocksPerRow), jascend::named("height_tiling", heightTiling), jascend::named("height_fractal", heightFractal), jascend::named("height_fractal_tail", heightFractalTail), jascend::named("main_loop_offset", mainLoopOffset), jascend::named("tail_block_offset", tailBlockOffset), jascend::named("tmp_buffer1_block_num", tmpBuffer1BlockNum), jascend::named("tmp_buffer1_row_num", tmpBuffer1RowNum), jascend::named("tmp_buffer2_offset", tmpBuffer2Offset), jascend::named("width_tiling", widthTiling), jascend::named("width_fractal", widthFractal), jascend::named("width_fractal_tail", widthFractalTail), jascend::named("width_fractal_tail_alingned", widthFractalTailAlingned), jascend::named("brcb_tiling", brcbTiling), jascend::named("brcb_fractal", brcbFractal), jascend::named("brcb_fractal_tail", brcbFractalTail), jascend::named("max_repeat_times", maxRepeatTimes), jascend::named("brcb_tiling_repeat_times", brcbTilingRepeatTimes), jascend::named("brcb_tiling_repeat_times_tail", brcbTilingRepeatTimesTail), jascend::named("brcb_fractal_tail_repeat_times", brcbFractalTailRepeatTimes), jascend::named("brcb_fractal_tail_repeat_times_tail", brcbFractalTailRepeatTimesTail), jascend::named("reserved", reserved)); }
    JASCEND_INLINE void take() { srcHeight = jascend::take<uint32_t>(0); srcWidth = jascend::take<uint32_t>(1); srcOriWidth = jascend::take<uint32_t>(2); widthWithoutLastBlock = jascend::take<uint32_t>(3); blocksPerRow = jascend::take<uint32_t>(4); heightTiling = jascend::take<uint32_t>(5); heightFractal = jascend::take<uint32_t>(6); heightFractalTail = jascend::take<uint32_t>(7); mainLoopOffset = jascend::take<uint32_t>(8); tailBlockOffset = jascend::take<uint32_t>(9); tmpBuffer1BlockNum = jascend::take<uint32_t>(10); tmpBuffer1RowNum = jascend::take<uint32_t>(11); tmpBuffer2Offset = jascend::take<uint32_t>(12); widthTiling = jascend::take<uint32_t>(13); widthFractal = jascend::take<uint32_t>(14); widthFractalTail = jascend::take<uint32_t>(15); widthFractalTailAlingned = jascend::take<uint32_t>(16); brcbTiling = jascend::take<uint32_t>(17); brcbFractal = jascend::take<uint32_t>(18); brcbFractalTail = jascend::take<uint32_t>(19); maxRepeatTimes = jascend::take<uint32_t>(20); brcbTilingRepeatTimes = jascend::take<uint32_t>(21); brcbTilingRepeatTimesTail = jascend::take<uint32_t>(22); brcbFractalTailRepeatTimes = jascend::take<uint32_t>(23); brcbFractalTailRepeatTimesTail = jascend::take<uint32_t>(24); reserved = jascend::take<uint32_t>(25); }
};
}
using AscendC::tiling::PadTiling;
namespace AscendC {
struct PhiloxRandomParams {
    int64_t stride = 0;
    int64_t row = 0;
    int64_t column = 0;
    JASCEND_INLINE void push() const { jascend::make("adv.PhiloxRandomParams", jascend::named("stride", stride), jascend::named("row", row), jascend::named("column", column)); }
};
}
namespace AscendC {
struct AscendQuantConfig {
    int64_t calcCount = 0;
    int64_t offsetCount = 0;
    int64_t scaleCount = 0;
    int64_t workLocalSize = 0;
    JASCEND_INLINE void push() const { jascend::make("adv.QuantConfig", jascend::named("calc_count", calcCount), jascend::named("offset_count", offsetCount), jascend::named("scale_count", scaleCount), jascend::named("work_local_size", workLocalSize)); }
};
}
namespace AscendC::tiling {
struct RmsNormTiling {
    uint32_t bLength = 0;
    uint32_t sLength = 0;
    uint32_t hLength = 0;
    uint32_t originalHLength = 0;
    float reciprocalOfHLength = 0;
    uint32_t mainBshLength = 0;
    uint32_t mainBsLength = 0;
    uint32_t mainBsLengthAlign = 0;
    uint32_t loopRound = 0;
    uint32_t inputTailPos = 0;
    uint32_t tailBshLength = 0;
    uint32_t tailBsLength = 0;
    JASCEND_INLINE void push() const { jascend::make("adv.RmsNormTiling", jascend::named("b_length", bLength), jascend::named("s_length", sLength), jascend::named("h_length", hLength), jascend::named("original_h_length", originalHLength), jascend::named("reciprocal_of_h_length", reciprocalOfHLength), jascend::named("main_bsh_length", mainBshLength), jascend::named("main_bs_length", mainBsLength), jascend::named("main_bs_length_align", mainBsLengthAlign), jascend::named("loop_round", loopRound), jascend::named("input_tail_pos", inputTailPos), jascend::named("tail_bsh_length", tailBshLength), jascend::named("tail_bs_length", tailBsLength)); }
    JASCEND_INLINE void take() { bLength = jascend::take<uint32_t>(0); sLength = jascend::take<uint32_t>(1); hLength = jascend::take<uint32_t>(2); originalHLength = jascend::take<uint32_t>(3); reciprocalOfHLength = jascend::take<float>(4); mainBshLength = jascend::take<uint32_t>(5); mainBsLength = jascend::take<uint32_t>(6); mainBsLengthAlign = jascend::take<uint32_t>(7); loopRound = jascend::take<uint32_t>(8); inputTailPos = jascend::take<uint32_t>(9); tailBshLength = jascend::take<uint32_t>(10); tailBsLength = jascend::take<uint32_t>(11); }
};
}
using AscendC::tiling::RmsNormTiling;
namespace AscendC {
struct SelectWithBytesMaskShapeInfo {
    int64_t firstAxis = 0;
    int64_t srcLastAxis = 0;
    int64_t maskLastAxis = 0;
    JASCEND_INLINE void push() const { jascend::make("adv.SelectWithBytesMaskShapeInfo", jascend::named("first_axis", firstAxis), jascend::named("src_last_axis", srcLastAxis), jascend::named("mask_last_axis", maskLastAxis)); }
};
}
namespace AscendC {
struct SoftMaxShapeInfo {
    int64_t srcM = 0;
    int64_t srcK = 0;
    int64_t oriSrcM = 0;
    int64_t oriSrcK = 0;
    JASCEND_INLINE void push() const { jascend::make("adv.SoftMaxShapeInfo", jascend::named("src_m", srcM), jascend::named("src_k", srcK), jascend::named("ori_src_m", oriSrcM), jascend::named("ori_src_k", oriSrcK)); }
};
}
namespace AscendC {
struct SoftmaxConfig {
    bool isCheckTiling = true;
    int64_t oriSrcM = 0;
    int64_t oriSrcK = 0;
    SoftmaxMode mode = SoftmaxMode::SOFTMAX_NORMAL;
    JASCEND_INLINE void push() const { jascend::make("adv.SoftmaxConfig", jascend::named("is_check_tiling", isCheckTiling), jascend::named("ori_src_m", oriSrcM), jascend::named("ori_src_k", oriSrcK), jascend::named("mode", mode)); }
};
}
namespace AscendC::tiling {
struct SoftMaxTiling {
    uint32_t srcM = 0;
    uint32_t srcK = 0;
    uint32_t srcSize = 0;
    uint32_t outMaxM = 0;
    uint32_t outMaxK = 0;
    uint32_t outMaxSize = 0;
    uint32_t splitM = 0;
    uint32_t splitK = 0;
    uint32_t splitSize = 0;
    uint32_t reduceM = 0;
    uint32_t reduceK = 0;
    uint32_t reduceSize = 0;
    uint32_t rangeM = 0;
    uint32_t tailM = 0;
    uint32_t tailSplitSize = 0;
    uint32_t tailReduceSize = 0;
    JASCEND_INLINE void push() const { jascend::make("adv.SoftmaxTiling", jascend::named("src_m", srcM), jascend::named("src_k", srcK), jascend::named("src_size", srcSize), jascend::named("out_max_m", outMaxM), jascend::named("out_max_k", outMaxK), jascend::named("out_max_size", outMaxSize), jascend::named("split_m", splitM), jascend::named("split_k", splitK), jascend::named("split_size", splitSize), jascend::named("reduce_m", reduceM), jascend::named("reduce_k", reduceK), jascend::named("reduce_size", reduceSize), jascend::named("range_m", rangeM), jascend::named("tail_m", tailM), jascend::named("tail_split_size", tailSplitSize), jascend::named("tail_reduce_size", tailReduceSize)); }
    JASCEND_INLINE void take() { srcM = jascend::take<uint32_t>(0); srcK = jascend::take<uint32_t>(1); srcSize = jascend::take<uint32_t>(2); outMaxM = jascend::take<uint32_t>(3); outMaxK = jascend::take<uint32_t>(4); outMaxSize = jascend::take<uint32_t>(5); splitM = jascend::take<uint32_t>(6); splitK = jascend::take<uint32_t>(7); splitSize = jascend::take<uint32_t>(8); reduceM = jascend::take<uint32_t>(9); reduceK = jascend::take<uint32_t>(10); reduceSize = jascend::take<uint32_t>(11); rangeM = jascend::take<uint32_t>(12); tailM = jascend::take<uint32_t>(13); tailSplitSize = jascend::take<uint32_t>(14); tailReduceSize = jascend::take<uint32_t>(15); }
};
}
using AscendC::tiling::SoftMaxTiling;
namespace AscendC {
struct SortConfig {
    SortType type = SortType::RADIX_SORT;
    bool isDescend = false;
    bool hasSrcIndex = false;
    bool hasDstIndex = false;
    JASCEND_INLINE void push() const { jascend::make("adv.SortConfig", jascend::named("type", type), jascend::named("is_descend", isDescend), jascend::named("has_src_index", hasSrcIndex), jascend::named("has_dst_index", hasDstIndex)); }
};
}
namespace AscendC {
struct SumParams {
    int64_t outter = 1;
    int64_t inner = 0;
    int64_t n = 0;
    JASCEND_INLINE void push() const { jascend::make("adv.SumParams", jascend::named("outter", outter), jascend::named("inner", inner), jascend::named("n", n)); }
};
}
namespace AscendC {
struct UnPadParams {
    int64_t leftPad = 0;
    int64_t rightPad = 0;
    JASCEND_INLINE void push() const { jascend::make("adv.UnPadParams", jascend::named("left_pad", leftPad), jascend::named("right_pad", rightPad)); }
};
}
namespace AscendC::tiling {
struct UnPadTiling {
    uint32_t srcHeight = 0;
    uint32_t srcWidth = 0;
    uint32_t tmpBuffer1BlockNum = 0;
    uint32_t tmpBuffer1RowNum = 0;
    uint32_t tmpBuffer2Offset = 0;
    uint32_t widthTiling = 0;
    uint32_t widthFractal = 0;
    uint32_t widthFractalTail = 0;
    JASCEND_INLINE void push() const { jascend::make("adv.UnPadTiling", jascend::named("src_height", srcHeight), jascend::named("src_width", srcWidth), jascend::named("tmp_buffer1_block_num", tmpBuffer1BlockNum), jascend::named("tmp_buffer1_row_num", tmpBuffer1RowNum), jascend::named("tmp_buffer2_offset", tmpBuffer2Offset), jascend::named("width_tiling", widthTiling), jascend::named("width_fractal", widthFractal), jascend::named("width_fractal_tail", widthFractalTail)); }
    JASCEND_INLINE void take() { srcHeight = jascend::take<uint32_t>(0); srcWidth = jascend::take<uint32_t>(1); tmpBuffer1BlockNum = jascend::take<uint32_t>(2); tmpBuffer1RowNum = jascend::take<uint32_t>(3); tmpBuffer2Offset = jascend::take<uint32_t>(4); widthTiling = jascend::take<uint32_t>(5); widthFractal = jascend::take<uint32_t>(6); widthFractalTail = jascend::take<uint32_t>(7); }
};
}
using AscendC::tiling::UnPadTiling;
struct asc_ndim_pad_count_config {
    int64_t loop1_lp_count = 0;
    int64_t loop1_rp_count = 0;
    int64_t loop2_lp_count = 0;
    int64_t loop2_rp_count = 0;
    int64_t loop3_lp_count = 0;
    int64_t loop3_rp_count = 0;
    int64_t loop4_lp_count = 0;
    int64_t loop4_rp_count = 0;
    JASCEND_INLINE void push() const { jascend::make("capi.asc_ndim_pad_count_config", jascend::named("loop1_lp_count", loop1_lp_count), jascend::named("loop1_rp_count", loop1_rp_count), jascend::named("loop2_lp_count", loop2_lp_count), jascend::named("loop2_rp_count", loop2_rp_count), jascend::named("loop3_lp_count", loop3_lp_count), jascend::named("loop3_rp_count", loop3_rp_count), jascend::named("loop4_lp_count", loop4_lp_count), jascend::named("loop4_rp_count", loop4_rp_count)); }
};
