// Written by ./dev api. Do not edit it.
#pragma once
namespace AscendC::Reg { enum class GatherMaskMode : int32_t { NO_STORE_REG = 0, STORE_REG = 1 }; }
namespace jascend { JASCEND_NAME(AscendC::Reg::GatherMaskMode, "reg.GatherMaskMode") }
namespace AscendC::Reg { enum class HighLowPart : int32_t { LOWEST = 0, HIGHEST = 1 }; }
namespace jascend { JASCEND_NAME(AscendC::Reg::HighLowPart, "reg.HighLowPart") }
namespace AscendC::Reg { enum class HistogramsBinType : int32_t { BIN0 = 0, BIN1 = 1 }; }
namespace jascend { JASCEND_NAME(AscendC::Reg::HistogramsBinType, "reg.HistogramsBinType") }
namespace AscendC::Reg { enum class HistogramsType : int32_t { FREQUENCY = 0, ACCUMULATE = 1 }; }
namespace jascend { JASCEND_NAME(AscendC::Reg::HistogramsType, "reg.HistogramsType") }
namespace AscendC::Reg { enum class IndexOrder : int32_t { INCREASE_ORDER = 0, DECREASE_ORDER = 1 }; }
namespace jascend { JASCEND_NAME(AscendC::Reg::IndexOrder, "reg.IndexOrder") }
namespace AscendC::Reg { enum class LoadDist : int32_t { DIST_NORM = 0, DIST_BRC_B8 = 1, DIST_BRC_B16 = 2, DIST_BRC_B32 = 3, DIST_US_B8 = 6, DIST_US_B16 = 7, DIST_DS_B8 = 8, DIST_DS_B16 = 9, DIST_DINTLV_B8 = 11, DIST_DINTLV_B16 = 12, DIST_UNPACK_B8 = 13, DIST_UNPACK_B16 = 14, DIST_BLK = 15, DIST_E2B_B16 = 16, DIST_E2B_B32 = 17, DIST_UNPACK_B32 = 18, DIST_DINTLV_B32 = 19, DIST_UNPACK4_B8 = 20 }; }
namespace jascend { JASCEND_NAME(AscendC::Reg::LoadDist, "reg.LoadDist") }
namespace AscendC::Reg { enum class MaskDist : int32_t { DIST_NORM = 0, DIST_US = 1, DIST_DS = 2, DIST_PACK = 1 }; }
namespace jascend { JASCEND_NAME(AscendC::Reg::MaskDist, "reg.MaskDist") }
namespace AscendC::Reg { enum class MaskMergeMode : int32_t { UNKNOWN = 0, MERGING = 1, ZEROING = 2 }; }
namespace jascend { JASCEND_NAME(AscendC::Reg::MaskMergeMode, "reg.MaskMergeMode") }
namespace AscendC::Reg { enum class MaskPattern : int32_t { ALL = 0, VL1 = 1, VL2 = 2, VL3 = 3, VL4 = 4, VL8 = 5, VL16 = 6, VL32 = 7, VL64 = 8, VL128 = 9, M3 = 10, M4 = 11, H = 12, Q = 13, ALLF = 15 }; }
namespace jascend { JASCEND_NAME(AscendC::Reg::MaskPattern, "reg.MaskPattern") }
namespace AscendC::Reg { enum class MemType : int32_t { VEC_STORE = 0, VEC_LOAD = 1, SCALAR_STORE = 2, SCALAR_LOAD = 3, VEC_ALL = 4, SCALAR_ALL = 5 }; }
namespace jascend { JASCEND_NAME(AscendC::Reg::MemType, "reg.MemType") }
namespace AscendC::Reg { enum class RegLayout : int32_t { UNKNOWN = -1, ZERO = 0, ONE = 1, TWO = 2, THREE = 3 }; }
namespace jascend { JASCEND_NAME(AscendC::Reg::RegLayout, "reg.RegLayout") }
namespace AscendC::Reg { enum class RegisterCount : int32_t { NUM_ONE = 1, NUM_TWO = 2 }; }
namespace jascend { JASCEND_NAME(AscendC::Reg::RegisterCount, "reg.RegTrait") }
namespace AscendC::Reg { enum class SatMode : int32_t { UNKNOWN = -1, NO_SAT = 0, SAT = 1 }; }
namespace jascend { JASCEND_NAME(AscendC::Reg::SatMode, "reg.SatMode") }
namespace AscendC::Reg { enum class StoreDist : int32_t { DIST_NORM_B8 = 0, DIST_NORM_B16 = 1, DIST_NORM_B32 = 2, DIST_FIRST_ELEMENT_B8 = 3, DIST_FIRST_ELEMENT_B16 = 4, DIST_FIRST_ELEMENT_B32 = 5, DIST_PACK_B16 = 6, DIST_PACK_B32 = 7, DIST_INTLV_B8 = 8, DIST_INTLV_B16 = 9, DIST_PACK_B64 = 10, DIST_INTLV_B32 = 11, DIST_PACK4_B32 = 12, DIST_NORM = 16 }; }
namespace jascend { JASCEND_NAME(AscendC::Reg::StoreDist, "reg.StoreDist") }
