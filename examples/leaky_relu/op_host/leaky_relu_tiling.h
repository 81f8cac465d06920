#pragma once
#include "register/tilingdata_base.h"

namespace optiling {

BEGIN_TILING_DATA_DEF(LeakyReluTiling)
    TILING_DATA_FIELD_DEF(int64_t, total);
    TILING_DATA_FIELD_DEF(int64_t, perCore);
    TILING_DATA_FIELD_DEF(int32_t, tile);
    TILING_DATA_FIELD_DEF(float, slope);
END_TILING_DATA_DEF;

REGISTER_TILING_DATA_CLASS(LeakyRelu, LeakyReluTiling)

}  // namespace optiling
