// Written by ./dev api. Do not edit it.
#pragma once
namespace AscendC { enum class AippInputFormat : int32_t { YUV420SP_U8 = 0, XRGB8888_U8 = 1, RGB888_U8 = 4, YUV400_U8 = 9 }; }
namespace jascend { JASCEND_NAME(AscendC::AippInputFormat, "AippInputFormat") }
namespace AscendC { enum class CMPMODE : int32_t { LT = 0, GT = 1, EQ = 2, LE = 3, GE = 4, NE = 5 }; }
namespace jascend { JASCEND_NAME(AscendC::CMPMODE, "CMPMODE") }
namespace AscendC { enum class CO2Layout : int32_t { NZ = 0, ROW_MAJOR = 1, COLUMN_MAJOR = 2 }; }
namespace jascend { JASCEND_NAME(AscendC::CO2Layout, "CO2Layout") }
namespace AscendC { enum class CacheLine : int32_t { SINGLE_CACHE_LINE = 0, ENTIRE_DATA_CACHE = 1 }; }
namespace jascend { JASCEND_NAME(AscendC::CacheLine, "CacheLine") }
namespace AscendC { enum class CacheMode : int32_t { CACHE_MODE_NORMAL = 0, CACHE_MODE_DISABLE = 1, CACHE_MODE_LAST = 2, CACHE_MODE_PERSISTENT = 4 }; }
namespace jascend { JASCEND_NAME(AscendC::CacheMode, "CacheMode") }
namespace AscendC { enum class CacheRwMode : int32_t { READ = 1, WRITE = 2, RW = 3 }; }
namespace jascend { JASCEND_NAME(AscendC::CacheRwMode, "CacheRwMode") }
namespace AscendC { enum class DataCopyMVType : int32_t { UB_TO_OUT = 0, OUT_TO_UB = 1 }; }
namespace jascend { JASCEND_NAME(AscendC::DataCopyMVType, "DataCopyMVType") }
namespace AscendC { enum class DataFormat : int32_t { ND = 0, NZ = 1, NCHW = 2, NC1HWC0 = 3, NHWC = 4 }; }
namespace jascend { JASCEND_NAME(AscendC::DataFormat, "DataFormat") }
namespace AscendC { enum class DcciDst : int32_t { CACHELINE_ALL = 0, CACHELINE_UB = 1, CACHELINE_OUT = 2, CACHELINE_ATOMIC = 3 }; }
namespace jascend { JASCEND_NAME(AscendC::DcciDst, "DcciDst") }
namespace AscendC { enum class DivAlgo : int32_t { INTRINSIC = 0, DIFF_COMPENSATION = 1, PRECISION_1ULP_FTZ_TRUE = 2, PRECISION_0ULP_FTZ_TRUE = 3, PRECISION_0ULP_FTZ_FALSE = 4, PRECISION_1ULP_FTZ_FALSE = 5 }; }
namespace jascend { JASCEND_NAME(AscendC::DivAlgo, "DivAlgo") }
namespace AscendC { enum class ExpAlgo : int32_t { INTRINSIC = 0, PRECISION_1ULP_FTZ_TRUE = 1, PRECISION_1ULP_FTZ_FALSE = 2 }; }
namespace jascend { JASCEND_NAME(AscendC::ExpAlgo, "ExpAlgo") }
namespace AscendC { enum class FmatrixMode : int32_t { FMATRIX_LEFT = 0, FMATRIX_RIGHT = 1 }; }
namespace jascend { JASCEND_NAME(AscendC::FmatrixMode, "FmatrixMode") }
namespace AscendC { enum class GatherMaskMode : int32_t { DEFAULT = 0 }; }
namespace jascend { JASCEND_NAME(AscendC::GatherMaskMode, "GatherMaskMode") }
namespace AscendC { enum class HF32Mode : int32_t { ENABLE = 0, DISABLE = 1 }; }
namespace jascend { JASCEND_NAME(AscendC::HF32Mode, "HF32Mode") }
namespace AscendC { enum class HF32TransMode : int32_t { NEAREST_ZERO = 0, NEAREST_EVEN = 1 }; }
namespace jascend { JASCEND_NAME(AscendC::HF32TransMode, "HF32TransMode") }
namespace AscendC { enum class HardEvent : int32_t { MTE2_MTE1 = 0, MTE1_MTE2 = 1, MTE1_M = 2, M_MTE1 = 3, MTE2_V = 4, V_MTE2 = 5, MTE3_V = 6, V_MTE3 = 7, M_V = 8, V_M = 9, V_V = 10, MTE3_MTE1 = 11, MTE1_MTE3 = 12, MTE1_V = 13, MTE2_M = 14, M_MTE2 = 15, V_MTE1 = 16, M_FIX = 17, FIX_M = 18, MTE3_MTE2 = 19, MTE2_MTE3 = 20, S_V = 21, V_S = 22, S_MTE2 = 23, MTE2_S = 24, S_MTE3 = 25, MTE3_S = 26, MTE2_FIX = 27, FIX_MTE2 = 28, FIX_S = 29, M_S = 30, FIX_MTE3 = 31, MTE1_FIX = 32, FIX_MTE1 = 33, FIX_FIX = 34 }; }
namespace jascend { JASCEND_NAME(AscendC::HardEvent, "HardEvent") }
namespace AscendC { enum class Hardware : int32_t { GM = 0, UB = 1, L1 = 2, L0A = 3, L0B = 4, L0C = 5, BIAS = 6, FIXBUF = 7, MAX = 8 }; }
namespace jascend { JASCEND_NAME(AscendC::Hardware, "Hardware") }
namespace AscendC { enum class LnAlgo : int32_t { INTRINSIC = 0, PRECISION_1ULP_FTZ_TRUE = 1, PRECISION_1ULP_FTZ_FALSE = 2 }; }
namespace jascend { JASCEND_NAME(AscendC::LnAlgo, "LnAlgo") }
namespace AscendC { enum class MaskMode : int32_t { NORMAL = 0, COUNTER = 1 }; }
namespace jascend { JASCEND_NAME(AscendC::MaskMode, "MaskMode") }
namespace AscendC { enum class MemDsbT : int32_t { ALL = 0, DDR = 1, UB = 2, SEQ = 3 }; }
namespace jascend { JASCEND_NAME(AscendC::MemDsbT, "MemDsbT") }
namespace AscendC { enum class PaddingMode : int32_t { Normal = 0, Compact = 1 }; }
namespace jascend { JASCEND_NAME(AscendC::PaddingMode, "PaddingMode") }
enum pipe_t : int32_t { PIPE_S = 0, PIPE_V = 1, PIPE_M = 2, PIPE_MTE1 = 3, PIPE_MTE2 = 4, PIPE_MTE3 = 5, PIPE_ALL = 6, PIPE_MTE4 = 7, PIPE_MTE5 = 8, PIPE_V2 = 9, PIPE_FIX = 10 };
namespace jascend { JASCEND_NAME(pipe_t, "PipeID") }
enum QuantMode_t : int32_t { NoQuant = 0, F322F16 = 1, F322BF16 = 2, DEQF16 = 3, VDEQF16 = 4, QF322B8_PRE = 5, VQF322B8_PRE = 6, REQ8 = 7, VREQ8 = 8, QF322F16_PRE = 9, VQF322F16_PRE = 10, QF322BF16_PRE = 11, VQF322BF16_PRE = 12, QS322BF16_PRE = 13, VQS322BF16_PRE = 14, QF322F32_PRE = 15, VQF322F32_PRE = 16, QF322FP8_PRE = 17, VQF322FP8_PRE = 18, QF322HIF8_PRE = 19, VQF322HIF8_PRE = 20, QF322HIF8_PRE_HYBRID = 21, VQF322HIF8_PRE_HYBRID = 22 };
namespace jascend { JASCEND_NAME(QuantMode_t, "QuantModes") }
namespace AscendC { enum class ReciprocalAlgo : int32_t { INTRINSIC = 0, PRECISION_1ULP_FTZ_TRUE = 1, PRECISION_1ULP_FTZ_FALSE = 2 }; }
namespace jascend { JASCEND_NAME(AscendC::ReciprocalAlgo, "ReciprocalAlgo") }
namespace AscendC { enum class ReduceOrder : int32_t { ORDER_VALUE_INDEX = 0, ORDER_INDEX_VALUE = 1, ORDER_ONLY_VALUE = 2, ORDER_ONLY_INDEX = 3 }; }
namespace jascend { JASCEND_NAME(AscendC::ReduceOrder, "ReduceOrder") }
namespace AscendC { enum class RoundMode : int32_t { CAST_NONE = 0, CAST_RINT = 1, CAST_FLOOR = 2, CAST_CEIL = 3, CAST_ROUND = 4, CAST_TRUNC = 5, CAST_ODD = 6, CAST_HYBRID = 7, CAST_EVEN = 8, CAST_ZERO = 9, UNKNOWN = 255 }; }
namespace jascend { JASCEND_NAME(AscendC::RoundMode, "RoundMode") }
namespace AscendC { enum class RsqrtAlgo : int32_t { INTRINSIC = 0, FAST_INVERSE = 1, PRECISION_1ULP_FTZ_TRUE = 2, PRECISION_0ULP_FTZ_FALSE = 3, PRECISION_1ULP_FTZ_FALSE = 4 }; }
namespace jascend { JASCEND_NAME(AscendC::RsqrtAlgo, "RsqrtAlgo") }
namespace AscendC { enum class SaturationMode : int32_t { FLOAT = 0, FLOAT8 = 1, INT = 2, CAST = 3 }; }
namespace jascend { JASCEND_NAME(AscendC::SaturationMode, "SaturationMode") }
namespace AscendC { enum class SelMode : int32_t { VSEL_CMPMASK_SPR = 0, VSEL_TENSOR_SCALAR_MODE = 1, VSEL_TENSOR_TENSOR_MODE = 2 }; }
namespace jascend { JASCEND_NAME(AscendC::SelMode, "SelMode") }
namespace AscendC { enum class SqrtAlgo : int32_t { INTRINSIC = 0, FAST_INVERSE = 1, PRECISION_1ULP_FTZ_TRUE = 2, PRECISION_0ULP_FTZ_FALSE = 3, PRECISION_1ULP_FTZ_FALSE = 4 }; }
namespace jascend { JASCEND_NAME(AscendC::SqrtAlgo, "SqrtAlgo") }
namespace AscendC { enum class TPosition : int32_t { GM = 0, A1 = 1, A2 = 2, B1 = 3, B2 = 4, C1 = 5, C2 = 6, CO1 = 7, CO2 = 8, VECIN = 9, VECOUT = 10, VECCALC = 11, MAX = 12, TSCM = 13, C2PIPE2GM = 14, LCM = VECCALC }; }
namespace jascend { JASCEND_NAME(AscendC::TPosition, "TPosition") }
namespace AscendC { enum class TransposeType : int32_t { TRANSPOSE_TYPE_NONE = 0, TRANSPOSE_NZ2ND_0213 = 1, TRANSPOSE_NZ2NZ_0213 = 2, TRANSPOSE_NZ2NZ_012_WITH_N = 3, TRANSPOSE_NZ2ND_012_WITH_N = 4, TRANSPOSE_NZ2ND_012_WITHOUT_N = 5, TRANSPOSE_NZ2NZ_012_WITHOUT_N = 6, TRANSPOSE_ND2ND_ONLY = 7, TRANSPOSE_ND_UB_GM = 8, TRANSPOSE_GRAD_ND_UB_GM = 9, TRANSPOSE_ND2ND_B16 = 10, TRANSPOSE_NCHW2NHWC = 11, TRANSPOSE_NHWC2NCHW = 12 }; }
namespace jascend { JASCEND_NAME(AscendC::TransposeType, "TransposeType") }
namespace AscendC { enum class CumSumAlgorithm : int32_t { CUMSUM_ALGORITHM_LINEBYLINE = 0, CUMSUM_ALGORITHM_SKLANSKY = 1 }; }
namespace jascend { JASCEND_NAME(AscendC::CumSumAlgorithm, "adv.CumSumAlgorithm") }
namespace AscendC { enum class DeQuantMode : int32_t { DEQUANT_WITH_SINGLE_ROW = 0, DEQUANT_WITH_MULTI_ROW = 1 }; }
namespace jascend { JASCEND_NAME(AscendC::DeQuantMode, "adv.DeQuantMode") }
namespace AscendC { enum class ReducePattern : int32_t { AR = 0, RA = 1 }; }
namespace jascend { JASCEND_NAME(AscendC::ReducePattern, "adv.ReducePattern") }
namespace AscendC { enum class SoftmaxMode : int32_t { SOFTMAX_NORMAL = 0, SOFTMAX_OUTPUT_WITHOUT_BRC = 1 }; }
namespace jascend { JASCEND_NAME(AscendC::SoftmaxMode, "adv.SoftmaxMode") }
namespace AscendC { enum class SortType : int32_t { RADIX_SORT = 0, MERGE_SORT = 1 }; }
namespace jascend { JASCEND_NAME(AscendC::SortType, "adv.SortType") }
enum QuantMode_post : int32_t { NoConv = 0 };
namespace jascend { JASCEND_NAME(QuantMode_post, "capi.QuantMode_post") }
enum class asc_load_l2_cache_mode : int32_t { NORMAL_FIRST_VICTIM = 0, NORMAL_LAST_VICTIM = 1, NORMAL_PERSISTENT = 2, NOTALLOC_KEEP = 4, NOTALLOC_CLEAN = 5, NOTALLOC_DROP = 6 };
namespace jascend { JASCEND_NAME(asc_load_l2_cache_mode, "capi.asc_load_l2_cache_mode") }
enum class asc_store_l2_cache_mode : int32_t { NORMAL_FIRST_VICTIM = 0, NORMAL_LAST_VICTIM = 1, NORMAL_PERSISTENT = 2, NOTALLOC_CLEAN = 4 };
namespace jascend { JASCEND_NAME(asc_store_l2_cache_mode, "capi.asc_store_l2_cache_mode") }
