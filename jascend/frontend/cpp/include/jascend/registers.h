// The 950's registers, and how they cross into the dialect. AscendC::Reg and the C API are both written with these.
#pragma once
#include "basics.h"
#include "register_enumerations.h"
#include "structs.h"

namespace jascend {

struct Bit {};
JASCEND_NAME(Bit, "int1") JASCEND_NAME(AscendC::ReduceType, "reg.ReduceType")

// LLVM takes a register's contents for a pointer, which nothing but the dialect looks into.
template <class T> struct Vector {
    using ActualT = T;
    static constexpr int REG_NUM = 1;
    void* bits = op<void*>("fresh", __is_same(T, Bit) ? "mask_register" : "vreg");
    int64_t serial = op<int64_t>("serial");
    JASCEND_INLINE Vector() = default;
    template <class U> JASCEND_INLINE explicit Vector(const Vector<U>& other) : bits(other.bits), serial(other.serial) {}
    template <class As = T> JASCEND_INLINE void push() const { op("register", python_name<As>, bits, serial); }
    JASCEND_INLINE void fetch(int& result) { bits = take<void*>(++result); }
};
template <class T> concept AnyRegister = requires { T::REG_NUM; };
template <class T> concept Register = AnyRegister<T> && !__is_same(typename T::ActualT, Bit);

template <class T> struct Written {
    T& own;
    JASCEND_INLINE void push() const { own.push(), op("written", ""); }
};
template <class T> JASCEND_INLINE Written<T> written(T& own) { return {own}; }
template <class T> JASCEND_INLINE void fetch(const Written<T>& operand, int& result) { operand.own.fetch(result); }
JASCEND_INLINE void fetch(const auto&, int&) {}

// Calls an instruction, and gives the operands that it has written their new contents.
JASCEND_INLINE void on_lanes(const char* name, const auto&... operands)
{
    int result = 0;
    call(name, operands...), (fetch(operands, result), ...);
}

JASCEND_INLINE Vector<Bit> mask_from(const char* name, const auto&... operands)
{
    Vector<Bit> mask;
    return mask.bits = call<void*>(name, operands...), mask;
}
template <class T, int Registers> JASCEND_INLINE Vector<Bit> mask_for(uint32_t& count)
{
    constexpr uint32_t lanes = 256 * Registers / sizeof(T);
    const auto mask = mask_from("cpp.first_lanes", dtype<T>, count, AscendC::Reg::RegisterCount(Registers));
    return count -= count < lanes ? count : lanes, mask;
}

// It counts bytes.
struct AddressRegister { int32_t offset = 0; };
template <class T> JASCEND_INLINE T* operator+(T* pointer, AddressRegister by) { return (T*)((char*)pointer + by.offset); }
template <class T> JASCEND_INLINE T* blocks_on(T* pointer, int32_t blocks) { return pointer + AddressRegister{32 * blocks}; }

struct UnalignedRegister {
    // Loads have the address that it is primed for, and stores tell one from another.
    int32_t address = -32;
    int32_t serial = op<int32_t>("serial");
    JASCEND_INLINE void prime(const void* pointer) { address = int32_t(intptr_t(pointer)); }
    template <Register T> JASCEND_INLINE void load(T& dst, auto* src, const void* next = nullptr, bool steps = false)
    {
        on_lanes("cpp.load_un_align", written(dst), address, src);
        steps ? prime(next) : prime((char*)src + 256 * T::REG_NUM);
    }
    JASCEND_INLINE void store(auto* dst, const auto&... operands) const { call("cpp.store_un_align", serial, dst, operands...); }
    JASCEND_INLINE void flush() const { call("reg.store_un_align_post", serial); }
};

template <auto Dist> JASCEND_INLINE void store(auto* dst, const auto&... operands)
{
    call("reg.store_align", dst, operands..., named("dist", Dist));
}
JASCEND_INLINE void cast(Register auto& dst, const Register auto& src, const Vector<Bit>& mask, const auto&... trait)
{
    on_lanes("reg.cast", written(dst), src, mask, made("reg.CastTrait", trait...));
}

}  // namespace jascend

using vector_bool = jascend::Vector<jascend::Bit>;
using vector_align = jascend::UnalignedRegister;
using vector_address = jascend::AddressRegister;
#define JASCEND_VECTOR(type, ...) using vector_##type = jascend::Vector<type> __VA_OPT__(; using vector_##__VA_ARGS__ = vector_##type);
JASCEND_VECTOR(int8_t, s8) JASCEND_VECTOR(uint8_t, u8) JASCEND_VECTOR(int16_t, s16) JASCEND_VECTOR(uint16_t, u16)
JASCEND_VECTOR(int32_t, s32) JASCEND_VECTOR(uint32_t, u32) JASCEND_VECTOR(int64_t, s64) JASCEND_VECTOR(uint64_t, u64)
JASCEND_VECTOR(half, f16) JASCEND_VECTOR(bfloat16_t, bf16) JASCEND_VECTOR(float, f32) JASCEND_VECTOR(hifloat8_t, hif8)
JASCEND_VECTOR(fp8_e4m3fn_t, f8e4m3) JASCEND_VECTOR(fp8_e5m2_t, f8e5m2) JASCEND_VECTOR(fp8_e8m0_t, f8e8m0)
JASCEND_VECTOR(fp4x2_e2m1_t, f4e2m1x2) JASCEND_VECTOR(fp4x2_e1m2_t, f4e1m2x2) JASCEND_VECTOR(int4x2_t, s4x2)
#undef JASCEND_VECTOR

template <class T = void> JASCEND_INLINE void asc_dump_reg(const jascend::Register auto&, uint32_t, uint32_t)
{
    jascend::call("cpp.refuse", "asc_dump_reg is not emulated. Store the register, and use asc_dump_ubuf.");
}
template <class T = void> JASCEND_INLINE void asc_dump(const jascend::Register auto& own, auto... rest) { asc_dump_reg(own, rest...); }
