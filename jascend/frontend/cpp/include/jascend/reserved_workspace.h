// Written by ./dev api. Do not edit it.
#pragma once
#include "language.h"
namespace AscendC {
#if __NPU_ARCH__ == 2002
constexpr size_t RESERVED_WORKSPACE = 2097152;
#elif __NPU_ARCH__ == 1001
constexpr size_t RESERVED_WORKSPACE = 2097152;
#elif __NPU_ARCH__ == 3003
constexpr size_t RESERVED_WORKSPACE = 0;
#elif __NPU_ARCH__ == 3113
constexpr size_t RESERVED_WORKSPACE = 0;
#else
constexpr size_t RESERVED_WORKSPACE = 16777216;
#endif
}
