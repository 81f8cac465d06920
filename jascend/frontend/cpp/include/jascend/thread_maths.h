// The threads' functions of numbers. frontend/cpp/functions.py answers for those that <math.h> declares.
#pragma once
#include <math.h>
#include <stdlib.h>

#include "threads.h"

namespace jascend {
// A function of the C API that a newer C library has too gives way to that one.
#define JASCEND_OWN(Result) template <class... None> JASCEND_INLINE Result
template <class T> JASCEND_INLINE T maths(const char* name, T first, auto... others) { return call<T>(name, Typed<T>{first}, others...); }
template <class T> JASCEND_INLINE Short<T, 2> maths(const char* name, Short<T, 2> x) { return {maths(name, x.x), maths(name, x.y)}; }
template <class To, AscendC::RoundMode Mode, bool Saturates, class From> JASCEND_INLINE To rounded(From value)
{
    return call<To>("simt.cast", Typed<From>{value}, dtype<To>, Mode, Saturates);
}
template <class T> JASCEND_INLINE T high_product(T a, T b)
{
    if constexpr (sizeof(T) == 4) return std::conditional_t<std::is_signed_v<T>, int64_t, uint64_t>(a) * b >> 32;
    const uint64_t x = a, y = b, low = UINT32_MAX;
    const uint64_t first = (x >> 32) * (y & low) + ((x & low) * (y & low) >> 32), second = (x & low) * (y >> 32) + (first & low);
    return (x >> 32) * (y >> 32) + (first >> 32) + (second >> 32) - (a < 0 ? y : 0) - (b < 0 ? x : 0);
}
}  // namespace jascend

#define JASCEND_MATHS(name, Name) \
    namespace AscendC::Simt { template <class T> JASCEND_INLINE T Name(T x, auto... others) { return jascend::maths("simt." #name, x, others...); } }
#define JASCEND_NEW_MATHS(name, Name) JASCEND_MATHS(name, Name) JASCEND_OWN(float) name##f(float x, None...) { return jascend::maths("simt." #name, x); }
#define JASCEND_OF_HALVES(name) \
    template <class T> JASCEND_INLINE T h##name(T x) { return jascend::maths("simt." #name, x); } \
    template <class T> JASCEND_INLINE T h2##name(T x) { return jascend::maths("simt." #name, x); }
JASCEND_MATHS(exp, Exp) JASCEND_MATHS(exp2, Exp2) JASCEND_MATHS(expm1, Expm1) JASCEND_MATHS(log, Log) JASCEND_MATHS(log2, Log2)
JASCEND_MATHS(log10, Log10) JASCEND_MATHS(log1p, Log1p) JASCEND_MATHS(logb, Logb) JASCEND_MATHS(pow, Pow) JASCEND_MATHS(sqrt, Sqrt)
JASCEND_MATHS(cbrt, Cbrt) JASCEND_MATHS(hypot, Hypot) JASCEND_MATHS(sin, Sin) JASCEND_MATHS(cos, Cos) JASCEND_MATHS(tan, Tan)
JASCEND_MATHS(asin, Asin) JASCEND_MATHS(acos, Acos) JASCEND_MATHS(atan, Atan) JASCEND_MATHS(atan2, Atan2) JASCEND_MATHS(sinh, Sinh)
JASCEND_MATHS(cosh, Cosh) JASCEND_MATHS(tanh, Tanh) JASCEND_MATHS(asinh, Asinh) JASCEND_MATHS(acosh, Acosh) JASCEND_MATHS(atanh, Atanh)
JASCEND_MATHS(erf, Erf) JASCEND_MATHS(erfc, Erfc) JASCEND_MATHS(lgamma, Lgamma) JASCEND_MATHS(tgamma, Tgamma) JASCEND_MATHS(fma, Fma)
JASCEND_MATHS(floor, Floor) JASCEND_MATHS(ceil, Ceil) JASCEND_MATHS(trunc, Trunc) JASCEND_MATHS(round, Round) JASCEND_MATHS(rint, Rint)
JASCEND_MATHS(rint, NearbyInt) JASCEND_MATHS(fmod, Mod) JASCEND_MATHS(remainder, Remainder) JASCEND_MATHS(copysign, CopySign)
JASCEND_MATHS(nextafter, NextAfter) JASCEND_MATHS(ldexp, Ldexp) JASCEND_MATHS(ldexp, ScaLbn)
JASCEND_NEW_MATHS(exp10, Exp10) JASCEND_NEW_MATHS(rsqrt, Rsqrt) JASCEND_NEW_MATHS(sinpi, Sinpi) JASCEND_NEW_MATHS(cospi, Cospi)
JASCEND_NEW_MATHS(tanpi, Tanpi) JASCEND_NEW_MATHS(erfinv, Erfinv) JASCEND_NEW_MATHS(erfcinv, Erfcinv) JASCEND_NEW_MATHS(erfcx, Erfcx)
JASCEND_NEW_MATHS(normcdf, Normcdf) JASCEND_NEW_MATHS(normcdfinv, Normcdfinv)
JASCEND_NEW_MATHS(cyl_bessel_i0, CylBesselI0) JASCEND_NEW_MATHS(cyl_bessel_i1, CylBesselI1)
JASCEND_OF_HALVES(sin) JASCEND_OF_HALVES(cos) JASCEND_OF_HALVES(tanh) JASCEND_OF_HALVES(exp) JASCEND_OF_HALVES(exp2) JASCEND_OF_HALVES(exp10)
JASCEND_OF_HALVES(log) JASCEND_OF_HALVES(log2) JASCEND_OF_HALVES(log10) JASCEND_OF_HALVES(sqrt) JASCEND_OF_HALVES(rsqrt)
JASCEND_OF_HALVES(floor) JASCEND_OF_HALVES(ceil) JASCEND_OF_HALVES(trunc) JASCEND_OF_HALVES(rint)

// On the host these are the C library's.
#ifdef __NVPTX__
extern "C" {
JASCEND_INLINE long lroundf(float x) { return jascend::rounded<long, AscendC::RoundMode::CAST_ROUND, true>(x); }
JASCEND_INLINE long lrintf(float x) { return jascend::rounded<long, AscendC::RoundMode::CAST_RINT, true>(x); }
JASCEND_INLINE long long llroundf(float x) { return lroundf(x); }
JASCEND_INLINE long long llrintf(float x) { return lrintf(x); }
JASCEND_INLINE int ilogbf(float x) { return x == x ? jascend::rounded<int, AscendC::RoundMode::CAST_RINT, true>(logbf(x)) : INT32_MIN; }
JASCEND_INLINE float fdimf(float x, float y) { return x <= y ? 0 : x - y; }
JASCEND_INLINE float modff(float x, float* whole) { return *whole = truncf(x), copysignf(isinf(x) ? 0 : x - truncf(x), x); }
JASCEND_INLINE void sincosf(float x, float* sine, float* cosine) { *sine = sinf(x), *cosine = cosf(x); }
JASCEND_INLINE float frexpf(float x, int* exponent)
{
    const int power = x != 0 && isfinite(x) ? ilogbf(x) + 1 : 0;
    return *exponent = power, ldexpf(x, -power);
}
}
#endif
JASCEND_INLINE void sincospif(float x, float* sine, float* cosine) { *sine = sinpif(x), *cosine = cospif(x); }
#define JASCEND_OF_FLOATS(name, Name, parameters, ...) JASCEND_BOTH((template <class = void> JASCEND_INLINE float), name, Name, parameters, __VA_ARGS__)
JASCEND_OF_FLOATS(rcbrtf, Rcbrt, (float x), 1 / cbrtf(x))
JASCEND_OF_FLOATS(rhypotf, Rhypot, (float x, float y), 1 / hypotf(x, y))
JASCEND_OF_FLOATS(norm3df, Norm3d, (float x, float y, float z), hypotf(hypotf(x, y), z))
JASCEND_OF_FLOATS(norm4df, Norm4d, (float x, float y, float z, float w), hypotf(hypotf(x, y), hypotf(z, w)))
JASCEND_OF_FLOATS(rnorm3df, Rnorm3d, (float x, float y, float z), 1 / norm3df(x, y, z))
JASCEND_OF_FLOATS(rnorm4df, Rnorm4d, (float x, float y, float z, float w), 1 / norm4df(x, y, z, w))
JASCEND_OF_FLOATS(normf, Norm, (int n, const float* x), [=] { float sum = 0; for (int i = 0; i < n; ++i) sum = hypotf(sum, x[i]); return sum; }())
JASCEND_OF_FLOATS(rnormf, Rnorm, (int n, const float* x), 1 / normf(n, x))
JASCEND_INLINE float fdividef(float x, float y) { return x / y; }
#define __expf expf
#define __logf logf
JASCEND_INLINE float __fdividef(float x, float y) { return x / y; }
JASCEND_INLINE float __saturatef(float x) { return x > 1 ? 1 : x > 0 ? x : 0; }

#define JASCEND_OF_BITS (template <class T> JASCEND_INLINE int32_t)
JASCEND_BOTH(JASCEND_OF_BITS, __popc, Popc, (T x), __builtin_popcountg(std::make_unsigned_t<T>(x)))
JASCEND_BOTH(JASCEND_OF_BITS, __clz, Clz, (T x), __builtin_clzg(std::make_unsigned_t<T>(x), int(8 * sizeof(T))))
JASCEND_BOTH(JASCEND_OF_BITS, __ffs, Ffs, (T x), __builtin_ctzg(std::make_unsigned_t<T>(x), -1) + 1)
JASCEND_OWN(int64_t) clz(uint64_t x, None...) { return __clz(x); }
JASCEND_OWN(int64_t) bcnt1(uint64_t x, None...) { return __popc(x); }
JASCEND_BOTH(JASCEND_OF_ANY, __brev, Brev, (T x), __builtin_elementwise_bitreverse(x))
JASCEND_INLINE uint32_t __byte_perm(uint32_t x, uint32_t y, uint32_t choice)
{
    const auto byte = [=](int place) { return uint32_t((uint64_t(y) << 32 | x) >> 8 * (choice >> 4 * place & 7) & 255) << 8 * place; };
    return byte(0) | byte(1) | byte(2) | byte(3);
}
JASCEND_INLINE int32_t __mulhi(int32_t a, int32_t b) { return jascend::high_product(a, b); }
JASCEND_INLINE uint32_t __umulhi(uint32_t a, uint32_t b) { return jascend::high_product(a, b); }
JASCEND_INLINE int64_t __mul64hi(int64_t a, int64_t b) { return jascend::high_product(a, b); }
JASCEND_INLINE uint64_t __umul64hi(uint64_t a, uint64_t b) { return jascend::high_product(a, b); }
JASCEND_INLINE int64_t __mul_i32toi64(int32_t a, int32_t b) { return int64_t(a) * b; }
JASCEND_INLINE int32_t __mul24(int32_t a, int32_t b) { return (a << 8 >> 8) * (b << 8 >> 8); }
JASCEND_INLINE uint32_t __umul24(uint32_t a, uint32_t b) { return (a << 8 >> 8) * (b << 8 >> 8); }
#define JASCEND_MEANS(prefix, T) \
    JASCEND_INLINE T __##prefix##hadd(T a, T b) { return (int64_t(a) + b) >> 1; } \
    JASCEND_INLINE T __##prefix##rhadd(T a, T b) { return (int64_t(a) + b + 1) >> 1; } \
    JASCEND_INLINE uint32_t __##prefix##sad(T a, T b, uint32_t c) { return uint32_t(max(a, b)) - uint32_t(min(a, b)) + c; }
JASCEND_MEANS(, int32_t) JASCEND_MEANS(u, uint32_t)
#define JASCEND_EXTREMES(prefix, T) JASCEND_INLINE T prefix##max(T a, T b) { return max(a, b); } JASCEND_INLINE T prefix##min(T a, T b) { return min(a, b); }
JASCEND_EXTREMES(u, uint32_t) JASCEND_EXTREMES(ll, long long) JASCEND_EXTREMES(ull, unsigned long long)

#define JASCEND_SAME_BITS(name, To, From) JASCEND_INLINE To __##name(From value) { return __builtin_bit_cast(To, value); }
JASCEND_SAME_BITS(int_as_float, float, int32_t) JASCEND_SAME_BITS(uint_as_float, float, uint32_t) JASCEND_SAME_BITS(float_as_int, int32_t, float)
JASCEND_SAME_BITS(float_as_uint, uint32_t, float) JASCEND_SAME_BITS(ushort_as_half, half, uint16_t) JASCEND_SAME_BITS(ushort_as_bfloat16, bfloat16_t, uint16_t)
#define JASCEND_CONVERSION(name, To, From, MODE) \
    JASCEND_OWN(To) __##name(From value) { return jascend::rounded<To, AscendC::RoundMode::CAST_##MODE, false, From, None...>(value); } \
    JASCEND_OWN(To) __##name##_sat(From value) { return jascend::rounded<To, AscendC::RoundMode::CAST_##MODE, true, From, None...>(value); }
#define JASCEND_CONVERSIONS(name, To, From) \
    JASCEND_CONVERSION(name##_rn, To, From, RINT) JASCEND_CONVERSION(name##_rna, To, From, ROUND) JASCEND_CONVERSION(name##_rd, To, From, FLOOR) \
    JASCEND_CONVERSION(name##_ru, To, From, CEIL) JASCEND_CONVERSION(name##_rz, To, From, TRUNC)
#define JASCEND_TO_AND_FROM(name, T, other, U) JASCEND_CONVERSIONS(name##2##other, U, T) JASCEND_CONVERSIONS(other##2##name, T, U)
#define JASCEND_WITH_INTEGERS(name, T) \
    JASCEND_CONVERSIONS(name##2##name, T, T) JASCEND_TO_AND_FROM(name, T, int, int32_t) JASCEND_TO_AND_FROM(name, T, uint, uint32_t) \
    JASCEND_TO_AND_FROM(name, T, ll, int64_t) JASCEND_TO_AND_FROM(name, T, ull, uint64_t)
JASCEND_WITH_INTEGERS(float, float) JASCEND_WITH_INTEGERS(half, half) JASCEND_WITH_INTEGERS(bfloat16, bfloat16_t)
JASCEND_CONVERSIONS(float2half, half, float) JASCEND_CONVERSIONS(float2bfloat16, bfloat16_t, float) JASCEND_TO_AND_FROM(half, half, bfloat16, bfloat16_t)
JASCEND_CONVERSION(float2half_ro, half, float, ODD)

// For both 16-bit floats, and their pairs.
#define JASCEND_PAIR_CONVERSION(mode, name, pair) \
    template <class... None> JASCEND_INLINE auto __float22##pair##_##mode(float2 x) \
    { \
        return __halves2##pair(__float2##name##_##mode<None...>(x.x), __float2##name##_##mode<None...>(x.y)); \
    }
#define JASCEND_PAIR_CONVERSIONS(mode, name, pair) JASCEND_PAIR_CONVERSION(mode, name, pair) JASCEND_PAIR_CONVERSION(mode##_sat, name, pair)
#define JASCEND_HALVES_OF(name, names, pair, T) \
    JASCEND_INLINE T __float2##name(float x) { return T(x); } \
    JASCEND_INLINE float __##name##2float(T x) { return x; } \
    JASCEND_INLINE jascend::Short<T, 2> __floats2##pair##_rn(float x, float y) { return {T(x), T(y)}; } \
    JASCEND_INLINE jascend::Short<T, 2> __float2##pair##_rn(float x) { return {T(x), T(x)}; } \
    JASCEND_INLINE jascend::Short<T, 2> __##name##2##pair(T x) { return {x, x}; } \
    JASCEND_INLINE float2 __##pair##2float2(jascend::Short<T, 2> x) { return {float(x.x), float(x.y)}; } \
    JASCEND_INLINE jascend::Short<T, 2> __##names##2##pair(T x, T y) { return {x, y}; } \
    JASCEND_PAIR_CONVERSIONS(rn, name, pair) JASCEND_PAIR_CONVERSIONS(rna, name, pair) JASCEND_PAIR_CONVERSIONS(rd, name, pair) \
    JASCEND_PAIR_CONVERSIONS(ru, name, pair) JASCEND_PAIR_CONVERSIONS(rz, name, pair) \
    JASCEND_INLINE jascend::Short<T, 2> __low2##pair(jascend::Short<T, 2> x) { return {x.x, x.x}; } \
    JASCEND_INLINE jascend::Short<T, 2> __high2##pair(jascend::Short<T, 2> x) { return {x.y, x.y}; } \
    JASCEND_INLINE jascend::Short<T, 2> __lows2##pair(jascend::Short<T, 2> x, jascend::Short<T, 2> y) { return {x.x, y.x}; } \
    JASCEND_INLINE jascend::Short<T, 2> __highs2##pair(jascend::Short<T, 2> x, jascend::Short<T, 2> y) { return {x.y, y.y}; } \
    JASCEND_INLINE T __low2##name(jascend::Short<T, 2> x) { return x.x; } \
    JASCEND_INLINE T __high2##name(jascend::Short<T, 2> x) { return x.y; }
JASCEND_HALVES_OF(half, halves, half2, half) JASCEND_HALVES_OF(bfloat16, halves, bfloat162, bfloat16_t)
JASCEND_PAIR_CONVERSIONS(ro, half, half2)
template <class T> JASCEND_INLINE jascend::Short<T, 2> __lowhigh2highlow(jascend::Short<T, 2> x) { return {x.y, x.x}; }
template <class T> JASCEND_INLINE float __low2float(jascend::Short<T, 2> x) { return x.x; }
template <class T> JASCEND_INLINE float __high2float(jascend::Short<T, 2> x) { return x.y; }
#define JASCEND_HALF_ARITHMETIC(name, parameters, value, first, second) \
    template <class T> requires(sizeof(T) == 2) JASCEND_INLINE T __h##name parameters { return value; } \
    template <class T> JASCEND_INLINE T __h##name##x2 parameters { return {__h##name first, __h##name second}; }
#define JASCEND_OF_TWO_HALVES(name, value) JASCEND_HALF_ARITHMETIC(name, (T a, T b), value, (a.x, b.x), (a.y, b.y))
JASCEND_OF_TWO_HALVES(add, a + b) JASCEND_OF_TWO_HALVES(sub, a - b) JASCEND_OF_TWO_HALVES(mul, a * b) JASCEND_OF_TWO_HALVES(div, a / b)
JASCEND_OF_TWO_HALVES(max, T(fmaxf(a, b))) JASCEND_OF_TWO_HALVES(min, T(fminf(a, b)))
JASCEND_HALF_ARITHMETIC(neg, (T a), -a, (a.x), (a.y)) JASCEND_HALF_ARITHMETIC(abs, (T a), T(fabsf(a)), (a.x), (a.y))
JASCEND_HALF_ARITHMETIC(fma, (T a, T b, T c), jascend::maths("simt.fma", a, b, c), (a.x, b.x, c.x), (a.y, b.y, c.y))
#define JASCEND_HALF_VARIANT(name, suffix, parameters, value, first, second) \
    template <class T> JASCEND_INLINE T __h##name##suffix parameters { return value; } \
    template <class T> JASCEND_INLINE T __h##name##x2##suffix parameters { return {__h##name##suffix first, __h##name##suffix second}; }
JASCEND_HALF_VARIANT(max, _nan, (T a, T b), a != a ? a : b != b ? b : __hmax(a, b), (a.x, b.x), (a.y, b.y))
JASCEND_HALF_VARIANT(min, _nan, (T a, T b), a != a ? a : b != b ? b : __hmin(a, b), (a.x, b.x), (a.y, b.y))
JASCEND_HALF_VARIANT(fma, _relu, (T a, T b, T c), __hmax_nan(__hfma(a, b, c), T(0)), (a.x, b.x, c.x), (a.y, b.y, c.y))
template <class T> JASCEND_INLINE T __hcmadd(T a, T b, T c)
{
    return {__hfma(__hneg(a.y), b.y, __hfma(a.x, b.x, c.x)), __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))};
}
#define JASCEND_HALF_TEST(name, value) \
    template <class T> JASCEND_INLINE bool __h##name(T a, T b) { return value; } \
    template <class T> JASCEND_INLINE T __h##name##x2(T a, T b) { return {decltype(a.x)(__h##name(a.x, b.x)), decltype(a.x)(__h##name(a.y, b.y))}; } \
    template <class T> JASCEND_INLINE bool __hb##name##x2(T a, T b) { return __h##name(a.x, b.x) && __h##name(a.y, b.y); } \
    template <class T> JASCEND_INLINE uint32_t __h##name##x2_mask(T a, T b) { return 0xffffu * __h##name(a.x, b.x) | 0xffff0000u * __h##name(a.y, b.y); }
#define JASCEND_HALF_RELATION(name, sign) JASCEND_HALF_TEST(name, a == a && b == b && a sign b) JASCEND_HALF_TEST(name##u, a != a || b != b || a sign b)
JASCEND_HALF_RELATION(eq, ==) JASCEND_HALF_RELATION(ne, !=) JASCEND_HALF_RELATION(lt, <) JASCEND_HALF_RELATION(le, <=)
JASCEND_HALF_RELATION(gt, >) JASCEND_HALF_RELATION(ge, >=)
JASCEND_BOTH((template <class T> JASCEND_INLINE bool), __hisnan, IsNan, (T x), x != x)
JASCEND_BOTH((template <class T> JASCEND_INLINE bool), __hisinf, IsInf, (T x), fabsf(x) == INFINITY)
template <class T> JASCEND_INLINE T __isnanx2(T x) { return __hneux2(x, x); }
template <class T> JASCEND_INLINE T hrcp(T x) { return T(1) / x; }
template <class T> JASCEND_INLINE T h2rcp(T x) { return {hrcp(x.x), hrcp(x.y)}; }
template <class T> requires(sizeof(T) == 2 && __is_floating_point(T)) JASCEND_INLINE bool isfinite(T x) { return fabsf(x) < INFINITY; }

namespace AscendC::Simt {
enum class SatMode { NO_SAT, SAT };
template <class T, class U, RoundMode Mode, SatMode Sat = SatMode::NO_SAT> JASCEND_INLINE T Cast(U x)
{
    constexpr RoundMode mode = Mode == RoundMode::CAST_ZERO ? RoundMode::CAST_TRUNC
        : Mode == RoundMode::CAST_EVEN || Mode == RoundMode::CAST_NONE ? RoundMode::CAST_RINT : Mode;
    return jascend::rounded<T, mode, Sat == SatMode::SAT>(x);
}
template <class T> JASCEND_INLINE bool IsFinite(T x) { return fabsf(x) < INFINITY; }
template <class T> JASCEND_INLINE T Abs(T x) { if constexpr (__is_integral(T)) return x < 0 ? -x : x; else return T(fabsf(x)); }
template <class T> JASCEND_INLINE T Max(T x, T y) { if constexpr (__is_integral(T)) return max(x, y); else return T(fmaxf(x, y)); }
template <class T> JASCEND_INLINE T Min(T x, T y) { if constexpr (__is_integral(T)) return min(x, y); else return T(fminf(x, y)); }
template <class T> JASCEND_INLINE T Fdim(T x, T y) { return fdimf(x, y); }
template <class T> JASCEND_INLINE int Ilogb(T x) { return ilogbf(x); }
template <class T, class U> JASCEND_INLINE T Frexp(T x, U& exponent) { return frexpf(x, &exponent); }
template <class T> JASCEND_INLINE void Sincos(T x, T& sine, T& cosine) { sine = Sin(x), cosine = Cos(x); }
template <class T> JASCEND_INLINE void Sincospi(T x, T& sine, T& cosine) { sine = Sinpi(x), cosine = Cospi(x); }
template <class T> JASCEND_INLINE T BytePerm(T x, T y, T choice) { return __byte_perm(x, y, choice); }
template <class T> JASCEND_INLINE T MulHi(T x, T y) { return jascend::high_product(x, y); }
template <class T> JASCEND_INLINE T UintDiv(T dividend, T magic, T shift) { return (dividend + MulHi(dividend, magic)) >> shift; }
}  // namespace AscendC::Simt

#define ASCRT_INF_F __builtin_inff()
#define ASCRT_NAN_F __builtin_nanf("0x3fffff")
#define ASCRT_MIN_DENORM_F __FLT_DENORM_MIN__
#define ASCRT_MAX_NORMAL_F __FLT_MAX__
#define ASCRT_NEG_ZERO_F (-0.0f)
#define ASCRT_ZERO_F 0.0f
#define ASCRT_ONE_F 1.0f
#define ASCRT_PI_F float(M_PI)
#define ASCRT_PIO2_F float(M_PI_2)
#define ASCRT_PIO4_F float(M_PI_4)
#define ASCRT_LN2_F float(M_LN2)
#define ASCRT_L2E_F float(M_LOG2E)
#define ASCRT_SQRT_TWO_F float(M_SQRT2)
#define ASCRT_SQRT_HALF_F float(M_SQRT1_2)
