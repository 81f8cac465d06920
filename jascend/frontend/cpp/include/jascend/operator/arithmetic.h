// The operator libraries' rounding of integers, for host code.
#pragma once
#include <cmath>
#include <concepts>
#include <limits>

namespace Ops::Base {

// None of these divides by zero.
template <std::integral T> T FloorDiv(T a, T b) { return b ? a / b : a; }
template <std::integral T> T FloorAlign(T a, T step) { return step ? a - a % step : 0; }
template <std::integral T> T CeilDiv(T a, T b) { return b ? a / b + (a % b && (a < 0) == (b < 0)) : a; }
template <std::integral T> T CeilAlign(T a, T step)
{
    constexpr T most = std::numeric_limits<T>::max();
    return !step ? 0 : CeilDiv(a, step) > most / step ? most : CeilDiv(a, step) * step;
}

template <std::floating_point T> bool IsFloatEqual(T a, T b)
{
    if (std::isnan(a) || std::isnan(b)) return false;
    return std::isinf(a) || std::isinf(b) ? (a < 0) == (b < 0) : std::fabs(a - b) <= std::numeric_limits<T>::epsilon();
}

inline uint64_t LastPow2(uint64_t number) { return uint64_t(1) << (63 - __builtin_clzll(number | 1)); }

}  // namespace Ops::Base
