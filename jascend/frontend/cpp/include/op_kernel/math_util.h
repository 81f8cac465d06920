// The operator libraries' rounding of integers, for kernels.
#pragma once
#include "../kernel_operator.h"

namespace Ops::Base {

template <class T> constexpr T FloorDiv(T a, T b) { return a / b; }
template <class T> constexpr T FloorAlign(T a, T step) { return a / step * step; }
template <class T> constexpr T CeilDiv(T a, T b) { return T((uint64_t(a) + uint64_t(b) - 1) / uint64_t(b)); }
template <class T> constexpr T CeilAlign(T a, T step) { return T(CeilDiv(a, step) * step); }

}  // namespace Ops::Base
