// The floats of 16 bits, as host code reads them from an input.
#pragma once
#include <stdint.h>

#include <bit>

namespace Ops::Base {

struct fp16_t {
    uint16_t val = 0;

    fp16_t() = default;
    // As in the vendor's, a uint16_t is taken for the bits.
    fp16_t(const uint16_t& bits) : val(bits) {}
    template <class T> fp16_t(const T& number) : val(std::bit_cast<uint16_t>(_Float16(double(number)))) {}
    operator float() const { return std::bit_cast<_Float16>(val); }
    float toFloat() const { return *this; }
    double toDouble() const { return toFloat(); }
};

struct bfloat16 {
    uint16_t value = 0;

    bfloat16() = default;
    template <class T> bfloat16(const T& number)
    {
        const uint32_t bits = std::bit_cast<uint32_t>(float(number));
        value = number != number ? 0x7FC0 : (bits + 0x7FFF + (bits >> 16 & 1)) >> 16;
    }
    operator float() const { return std::bit_cast<float>(uint32_t(value) << 16); }
};

}  // namespace Ops::Base
