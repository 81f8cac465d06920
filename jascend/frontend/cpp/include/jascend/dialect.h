// Calling the emulator's Python from C++. frontend/cpp/calls.py is the other side.
#pragma once

// Without debug information, what is inlined from here has the line of its call.
#define JASCEND_INLINE [[gnu::nodebug, gnu::always_inline]] inline

namespace jascend {
// dim3.
struct Extents {
    uint32_t x, y, z;
    constexpr Extents(uint32_t x = 1, uint32_t y = 1, uint32_t z = 1) : x(x), y(y), z(z) {}
};
}

#ifdef __NVPTX__
namespace jascend {
template <class Result = void, class... Scalars>
[[clang::nomerge, gnu::nothrow]] Result op(const char* verb, Scalars... scalars);
inline void launch(const auto&...) {}
}
#else
#include "host.h"
#endif

namespace jascend {

template <class T> inline constexpr const char* python_name = nullptr;
template <class T> inline constexpr const char* python_name<const T> = python_name<T>;
template <class T> inline constexpr const char* python_name<volatile T> = python_name<T>;
#define JASCEND_NAME(type, name) template <> inline constexpr const char* python_name<type> = name;
JASCEND_NAME(void, "uint8") JASCEND_NAME(bool, "uint8") JASCEND_NAME(char, "int8")
JASCEND_NAME(signed char, "int8") JASCEND_NAME(unsigned char, "uint8")
JASCEND_NAME(short, "int16") JASCEND_NAME(unsigned short, "uint16")
JASCEND_NAME(int, "int32") JASCEND_NAME(unsigned, "uint32")
JASCEND_NAME(long, "int64") JASCEND_NAME(unsigned long, "uint64")
JASCEND_NAME(long long, "int64") JASCEND_NAME(unsigned long long, "uint64")
JASCEND_NAME(half, "float16") JASCEND_NAME(bfloat16_t, "bfloat16")
JASCEND_NAME(float, "float32") JASCEND_NAME(double, "float64")
JASCEND_NAME(fp8_e4m3fn_t, "float8_e4m3fn") JASCEND_NAME(fp8_e5m2_t, "float8_e5m2")
JASCEND_NAME(fp8_e8m0_t, "float8_e8m0fnu") JASCEND_NAME(hifloat8_t, "hifloat8")
JASCEND_NAME(fp4x2_e2m1_t, "fp4x2_e2m1") JASCEND_NAME(fp4x2_e1m2_t, "fp4x2_e1m2") JASCEND_NAME(int4x2_t, "int4x2")
JASCEND_NAME(AscendC::complex32, "complex32") JASCEND_NAME(AscendC::complex64, "complex64")

template <class T> concept Number = __is_arithmetic(T);
template <class T> concept NoNumber = !Number<T> && !__is_enum(T);
template <class T> concept Pushing = requires(const T& own) { own.push(); };

// A public name of the dialect, or None.
struct Name {
    const char* path = "";
    JASCEND_INLINE void push() const { op("name", path); }
};
template <class T> inline constexpr Name dtype{python_name<T>};

// Something of the dialect's that C++ only hands on.
struct Object {
    void* handle = nullptr;
    JASCEND_INLINE void push() const { op("object", "", handle); }
};

// A pointer that may be null, and is then None.
template <class T> struct Perhaps {
    T* pointer;
    JASCEND_INLINE void push() const { op("perhaps", python_name<T>, (void*)pointer); }
};

// A number that keeps its type even if it is a constant.
template <class T> struct Typed {
    T value;
    JASCEND_INLINE void push() const { op("typed", python_name<T>, value); }
};

template <class T, size_t N> JASCEND_INLINE void push(const T (&items)[N]);

template <class T> JASCEND_INLINE void push(const T& operand)
{
    if constexpr (Pushing<T>) {
        operand.push();
    } else if constexpr (__is_same(T, const char*)) {
        op("text", operand);
    } else if constexpr (__is_same(T, decltype(nullptr))) {
        op("name", "");
    } else if constexpr (__is_pointer(T)) {
        op("pointer", python_name<__remove_pointer(T)>, (void*)operand);
    } else if constexpr (__is_enum(T) && python_name<T> != nullptr) {
        op("enum", python_name<T>, int32_t(operand));
    } else if constexpr (__is_enum(T)) {
        push(static_cast<__underlying_type(T)>(operand));
    } else if constexpr (Number<T>) {
        op("number", __is_same(T, bool) ? "int1" : python_name<T>, operand);
    } else {
        static_assert(sizeof(T) == 1, "An operand of this type is not emulated.");
        op("number", "uint8", operand.bits);
    }
}

template <class T, T... Indices> struct Sequence {};
template <size_t N> using Indices = __make_integer_seq<Sequence, size_t, N>;

// The first N of an array.
template <size_t N, class T> struct Items {
    const T* first;
    template <size_t... I> JASCEND_INLINE void each(Sequence<size_t, I...>) const { (jascend::push(first[I]), ...); }
    JASCEND_INLINE void push() const { each(Indices<N>{}), op("list", "", int(N)); }
};
template <size_t N, class T> JASCEND_INLINE Items<N, T> items(const T* first) { return {first}; }

template <class T, size_t N> JASCEND_INLINE void push(const T (&array)[N])
{
    if constexpr (__is_same(T, char)) {
        op("text", +array);
    } else {
        items<N>(array).push();
    }
}

template <class T> struct Named {
    const char* name;
    const T& value;
    JASCEND_INLINE void push() const { jascend::push(value), op("keyword", name); }
};
template <class T> JASCEND_INLINE Named<T> named(const char* name, const T& value) { return {name, value}; }

// The values among a template's arguments, with the names that they may have in Python.
template <auto... Values> struct Options {
    const char* names;
    JASCEND_INLINE void push() const { (jascend::push(Values), ...), op("options", names, int(sizeof...(Values))); }
};

// A mask is a count of lanes, or two words of bits.
template <class T> struct Mask {
    const T& given;
    JASCEND_INLINE void push() const
    {
        if constexpr (__is_pointer(T)) {
            items<2>(given).push();
        } else {
            jascend::push(given);
        }
    }
};
template <class T> JASCEND_INLINE Mask<T> mask_of(const T& given) { return {given}; }

template <class Function> struct Pushed {
    Function function;
    JASCEND_INLINE void push() const { function(); }
};
template <class Function> Pushed(Function) -> Pushed<Function>;

// Pushes what a function returns. A name that begins with a dot is a method of the first operand.
template <class... Operands> JASCEND_INLINE void make(const char* name, const Operands&... operands)
{
    (push(operands), ...), op("call", name, int(sizeof...(Operands)));
}

// The same, as an operand of the call in whose expression it stands.
template <class... Operands> JASCEND_INLINE auto made(const char* name, const Operands&... operands)
{
    return Pushed{[&, name] { make(name, operands...); }};
}

template <class Result> JASCEND_INLINE Result take(int index = 0)
{
    if constexpr (__is_pointer(Result)) {
        return (Result)op<void*>("take", "", index);
    } else if constexpr (!__is_same(Result, void)) {
        return op<Result>("take", __is_same(Result, bool) ? "int1" : python_name<Result>, index);
    }
}

template <class Result = void, class... Operands> JASCEND_INLINE Result call(const char* name, const Operands&... operands)
{
    make(name, operands...), op("run");
    return take<Result>();
}

template <class T> struct Identity { using Type = T; };
template <class T> using Same = typename Identity<T>::Type;

}  // namespace jascend

// The overloads of one call form: C++ gives from none to three types, and then perhaps values.
#define JASCEND_LIST(...) __VA_ARGS__
#define JASCEND_FORM(Result, Function, parameters, body) \
    template <class... Types> JASCEND_INLINE Result Function parameters { return body; }
#define JASCEND_WITH_VALUES(leading, Result, Function, parameters, body) \
    template <JASCEND_LIST leading auto First, auto... Rest> JASCEND_INLINE Result Function parameters \
    { \
        using Options = jascend::Options<First, Rest...>; \
        return body; \
    }
#define JASCEND_FORM_WITH_OPTIONS(Result, Function, parameters, body) \
    template <class... Types> JASCEND_INLINE Result Function parameters \
    { \
        using Options = jascend::Options<>; \
        return body; \
    } \
    JASCEND_WITH_VALUES((), Result, Function, parameters, body) \
    JASCEND_WITH_VALUES((class,), Result, Function, parameters, body) \
    JASCEND_WITH_VALUES((class, class,), Result, Function, parameters, body)
