// The host's functions for temporary sizes and tilings, and the macros that declare a tiling.
#pragma once
#include <string.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <string>

#include "../jascend/queries.h"
#include "../securec.h"

namespace jascend {
template <class Tiling> struct Saving {
    size_t GetDataSize() const { return (sizeof(Tiling) + 7) & -8; }
    void SaveToBuffer(void* buffer, size_t room) const
    {
        memcpy(buffer, static_cast<const Tiling*>(this), room < sizeof(Tiling) ? room : sizeof(Tiling));
    }
};
}

#define BEGIN_TILING_DATA_DEF(Tiling) struct Tiling : jascend::Saving<Tiling> {
#define TILING_DATA_FIELD_DEF(Type, name) \
    void set_##name(Type value) { name = value; } \
    Type get_##name() const { return name; } \
    Type name{}
#define TILING_DATA_FIELD_DEF_ARR(Type, length, name) \
    void set_##name(const Type* values) { std::copy_n(values, length, name); } \
    Type* get_##name() { return name; } \
    Type name[length]{}
#define TILING_DATA_FIELD_DEF_STRUCT(Type, name) alignas(8) Type name{}
#define END_TILING_DATA_DEF };
#define REGISTER_TILING_DATA_CLASS(Operator, Tiling)

namespace optiling { using namespace AscendC::tiling; }
