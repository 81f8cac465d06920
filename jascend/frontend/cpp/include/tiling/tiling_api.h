// The host's functions for temporary sizes and tilings, and the macros that declare a tiling.
#pragma once
#include <string.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "../jascend/matmul_tilers.h"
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

#ifdef JASCEND_OPERATOR_HOST
// An operator's kernel gets structs that are written from these rows.
using Rows = std::vector<std::vector<std::string>>;
inline Rows& tiling_fields() { static Rows rows; return rows; }
inline Rows& tiling_structs() { static Rows rows; return rows; }
inline bool add_row(Rows& rows, std::vector<std::string> row) { return rows.push_back(row), true; }

template <class T> std::string spelled(const char* otherwise)
{
    if constexpr (__is_enum(T)) return spelled<__underlying_type(T)>(otherwise);
    if constexpr (__is_integral(T) && !__is_same(T, bool)) return python_name<T> + std::string("_t");
    return __is_same(T, float) ? "float" : __is_same(T, bool) ? "bool" : otherwise;
}
#define JASCEND_FIELD(Type, name, extent) \
    static inline const bool jascend_has_##name = \
        ::jascend::add_row(::jascend::tiling_fields(), {jascend_name, ::jascend::spelled<Type>(#Type), #name, extent});
#define REGISTER_TILING_DATA_CLASS(Operator, Tiling) \
    static const bool jascend_##Operator##_has_##Tiling = ::jascend::add_row(::jascend::tiling_structs(), {#Operator, Tiling::jascend_name});
#else
#define JASCEND_FIELD(...)
#define REGISTER_TILING_DATA_CLASS(Operator, Tiling)
#endif

}  // namespace jascend

#define BEGIN_TILING_DATA_DEF(Tiling) \
    struct alignas(8) Tiling : ::jascend::Saving<Tiling> { \
        static constexpr const char* jascend_name = #Tiling;
#define TILING_DATA_FIELD_DEF(Type, name) \
    JASCEND_FIELD(Type, name, "") \
    void set_##name(Type value) { this->name = value; } \
    Type get_##name() const { return this->name; } \
    Type name{};
#define TILING_DATA_FIELD_DEF_ARR(Type, length, name) \
    JASCEND_FIELD(Type, name, "[" + std::to_string(length) + "]") \
    void set_##name(const Type* values) { memmove(this->name, values, sizeof this->name); } \
    Type* get_##name() { return this->name; } \
    Type name[length]{};
#define TILING_DATA_FIELD_DEF_STRUCT(Type, name) JASCEND_FIELD(Type, name, "struct") alignas(8) Type name{};
#define END_TILING_DATA_DEF };

namespace optiling { using namespace AscendC::tiling; }
