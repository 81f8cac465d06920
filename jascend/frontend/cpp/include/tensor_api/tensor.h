// The Tensor API. Its layouts, pointers and tensors are the dialect's, and C++ keeps only the type of the elements.
#pragma once
#include "../kernel_operator.h"

namespace jascend {
template <class T> JASCEND_INLINE decltype(auto) plain(const T& operand)
{
    if constexpr (requires { typename T::value_type; }) return size_t(T::value); else return operand;
}
template <class Result, class... Operands> JASCEND_INLINE Result object(const char* name, const Operands&... operands)
{
    Result result;
    result.handle = call<void*>(name, plain(operands)...);
    return result;
}
}

namespace AscendC::Te {

using AscendC::CacheMode;
#define JASCEND_TAG(Tag) struct Tag { JASCEND_INLINE void push() const { jascend::op("name", "te." #Tag); } };
JASCEND_TAG(NDLayoutPtn) JASCEND_TAG(DNLayoutPtn) JASCEND_TAG(NDExtLayoutPtn) JASCEND_TAG(DNExtLayoutPtn)
JASCEND_TAG(NZLayoutPtn) JASCEND_TAG(ZNLayoutPtn) JASCEND_TAG(ZZLayoutPtn) JASCEND_TAG(NNLayoutPtn)
JASCEND_TAG(ScaleANDLayoutPtn) JASCEND_TAG(ScaleADNLayoutPtn) JASCEND_TAG(ScaleBNDLayoutPtn) JASCEND_TAG(ScaleBDNLayoutPtn)
JASCEND_TAG(NCHWLayoutPtn) JASCEND_TAG(NHWCLayoutPtn) JASCEND_TAG(NC1HWC0LayoutPtn)
JASCEND_TAG(CopyGM2L1) JASCEND_TAG(CopyL12L0) JASCEND_TAG(CopyL12L0A) JASCEND_TAG(CopyL12L0B) JASCEND_TAG(CopyL12BT)
JASCEND_TAG(CopyL12FB) JASCEND_TAG(CopyL12L0ScaleA) JASCEND_TAG(CopyL12L0ScaleB) JASCEND_TAG(CopyL0C2GM) JASCEND_TAG(MmadOperation)
#undef JASCEND_TAG

enum class RoundMode { DEFAULT, HYBRID };
enum class MmadType { NORMAL, MX };

namespace Location {
#define JASCEND_LOCATION(Memory) struct Memory { JASCEND_INLINE void push() const { jascend::op("name", "te.Location." #Memory); } };
JASCEND_LOCATION(GM) JASCEND_LOCATION(UB) JASCEND_LOCATION(L1) JASCEND_LOCATION(L0A) JASCEND_LOCATION(L0B)
JASCEND_LOCATION(L0C) JASCEND_LOCATION(BIAS) JASCEND_LOCATION(FIXBUF) JASCEND_LOCATION(L0ScaleA) JASCEND_LOCATION(L0ScaleB)
#undef JASCEND_LOCATION
}

}  // namespace AscendC::Te

namespace jascend {
JASCEND_NAME(AscendC::Te::RoundMode, "te.RoundMode") JASCEND_NAME(AscendC::Te::MmadType, "te.MmadType")
}

namespace AscendC::Te {

struct CopyL0C2GMTrait {
    RoundMode roundMode = RoundMode::DEFAULT;
    bool enableRelu = false, enableChannelSplit = false;

    JASCEND_INLINE void push() const { jascend::make("te.CopyL0C2GMTrait", roundMode, enableRelu, enableChannelSplit); }
};

struct MmadTrait {
    int32_t fmOffset = 0;
    bool kDirectionAlign = false, cmatrixSource = false, disableGemv = true;
    MmadType mmadType = MmadType::NORMAL;

    JASCEND_INLINE void push() const { jascend::make("te.MmadTrait", fmOffset, kDirectionAlign, cmatrixSource, disableGemv, mmadType); }
};

struct MmadParams {
    int64_t m = 0, n = 0, k = 0, unitFlag = 0;
    bool cmatrixInitVal = false;

    JASCEND_INLINE void push() const { jascend::make("te.MmadParams", m, n, k, unitFlag, cmatrixInitVal); }
};

struct FixpipeParams {
    int64_t unitFlag = 0;
    bool subBlockId = false;

    JASCEND_INLINE void push() const { jascend::make("te.FixpipeParams", unitFlag, subBlockId); }
};

template <class T> struct Img2ColParams {
    int64_t mExtension = 0, kExtension = 0;
    uint8_t padList[4] = {};
    int64_t strideW = 1, strideH = 1, filterW = 1, filterH = 1, dilationFilterW = 1, dilationFilterH = 1;
    bool filterSizeW = false, filterSizeH = false, transpose = false, fMatrixCtrl = false;
    T padValue{};

    JASCEND_INLINE void push() const
    {
        jascend::make("te.Img2ColParams", mExtension, kExtension, padList, strideW, strideH, filterW, filterH,
            dilationFilterW, dilationFilterH, filterSizeW, filterSizeH, transpose, fMatrixCtrl, padValue);
    }
};

constexpr MmadTrait DEFAULT_MMAD_TRAIT;
struct MmadTraitDefault { using TraitType = MmadTrait; static constexpr TraitType value{}; };
struct CopyL0C2GMTraitDefault { using TraitType = CopyL0C2GMTrait; static constexpr TraitType value{}; };
using DataCopyTraitDefault = CopyL0C2GMTraitDefault;
using LoadDataTraitDefault = CopyL0C2GMTraitDefault;
using FixpipeTraitDefault = CopyL0C2GMTraitDefault;
using CopyGM2L1TraitDefault = CopyL0C2GMTraitDefault;
using CopyL12L0TraitDefault = CopyL0C2GMTraitDefault;
using CopyL12L0ATraitDefault = CopyL0C2GMTraitDefault;
using CopyL12L0BTraitDefault = CopyL0C2GMTraitDefault;
using CopyL12L0ScaleATraitDefault = CopyL0C2GMTraitDefault;
using CopyL12L0ScaleBTraitDefault = CopyL0C2GMTraitDefault;
using CopyL12BTTraitDefault = CopyL0C2GMTraitDefault;
using CopyL12FBTraitDefault = CopyL0C2GMTraitDefault;

// A shape, a stride or a coordinate.
struct Nest : jascend::Object {
    template <size_t... Path> JASCEND_INLINE int64_t number() const { return jascend::call<int64_t>("te.get", *this, Path...); }
};
JASCEND_INLINE Nest MakeShape(const auto&... parts) { return jascend::object<Nest>("te.make_shape", parts...); }
JASCEND_INLINE Nest MakeStride(const auto&... parts) { return jascend::object<Nest>("te.make_stride", parts...); }
JASCEND_INLINE Nest MakeCoord(const auto&... parts) { return jascend::object<Nest>("te.make_coord", parts...); }
template <size_t... Path> JASCEND_INLINE int64_t Get(const Nest& nest) { return nest.number<Path...>(); }

struct Layout : jascend::Object {
    JASCEND_INLINE Nest Shape() const { return jascend::object<Nest>(".shape", *this); }
    JASCEND_INLINE Nest Stride() const { return jascend::object<Nest>(".stride", *this); }
    JASCEND_INLINE int64_t Size() const { return jascend::call<int64_t>(".size", *this); }
    JASCEND_INLINE int64_t Capacity() const { return jascend::call<int64_t>(".capacity", *this); }
    JASCEND_INLINE int64_t operator()(const auto& coord) const { return jascend::call<int64_t>("cpp.applied", *this, coord); }
};
JASCEND_INLINE Layout MakeLayout(const auto&... parts) { return jascend::object<Layout>("te.make_layout", parts...); }
JASCEND_INLINE Layout MakeL0CLayout(auto rows, auto columns) { return jascend::object<Layout>("te.make_l0c_layout", rows, columns); }

template <class T = half, size_t C0 = 32 * jascend::per_element<T> / sizeof(T)> struct LayoutTraitDefault {
    static constexpr size_t value = C0;
};
using LayoutTraitScale = LayoutTraitDefault<fp8_e8m0_t, 2>;
template <class Pattern, size_t C0> JASCEND_INLINE Layout MakeFrameLayout(auto... extents)
{
    return jascend::object<Layout>("te.make_frame_layout", Pattern{}, extents..., jascend::named("c0", C0));
}
template <class Pattern, class Trait = half> JASCEND_INLINE Layout MakeFrameLayout(auto... extents)
{
    if constexpr (requires { Trait::value; }) return MakeFrameLayout<Pattern, Trait::value>(extents...);
    else return MakeFrameLayout<Pattern, LayoutTraitDefault<Trait>::value>(extents...);
}
template <class T> JASCEND_INLINE Layout MakeNzLayout(auto... extents) { return MakeFrameLayout<NZLayoutPtn, T>(extents...); }
template <class T> JASCEND_INLINE Layout MakeZnLayout(auto... extents) { return MakeFrameLayout<ZNLayoutPtn, T>(extents...); }
template <class T> JASCEND_INLINE Layout MakeZzLayout(auto... extents) { return MakeFrameLayout<ZZLayoutPtn, T>(extents...); }
template <class T> JASCEND_INLINE Layout MakeNDLayout(auto... extents) { return MakeFrameLayout<NDExtLayoutPtn, T>(extents...); }
template <class T> JASCEND_INLINE Layout MakeDNLayout(auto... extents) { return MakeFrameLayout<DNExtLayoutPtn, T>(extents...); }

template <class T> struct Pointer : jascend::Object {
    JASCEND_INLINE Pointer operator+(int64_t offset) const { return jascend::object<Pointer>("cpp.sum", *this, offset); }
};
template <class T> JASCEND_INLINE Pointer<T> MakeMemPtr(T* address) { return jascend::object<Pointer<T>>("te.make_mem_ptr", address); }
template <class Memory, class T> JASCEND_INLINE Pointer<T> MakeMemPtr(T* address)
{
    return jascend::object<Pointer<T>>("te.make_mem_ptr", Memory{}, address);
}
template <class Memory, class T> JASCEND_INLINE Pointer<T> MakeMemPtr(uint64_t offset)
{
    return jascend::object<Pointer<T>>("te.make_mem_ptr", Memory{}, jascend::dtype<T>, offset);
}
#define JASCEND_MAKER(Name, Memory) \
    template <class T> JASCEND_INLINE Pointer<T> Make##Name##memPtr(T* address) { return MakeMemPtr<Location::Memory, T>(address); }
JASCEND_MAKER(GM, GM) JASCEND_MAKER(UB, UB) JASCEND_MAKER(L1, L1) JASCEND_MAKER(L0A, L0A) JASCEND_MAKER(L0B, L0B)
JASCEND_MAKER(L0C, L0C) JASCEND_MAKER(Bias, BIAS) JASCEND_MAKER(Fixbuf, FIXBUF)
#undef JASCEND_MAKER

template <class T> struct Tensor : jascend::Object {
    using elementType = T;

    JASCEND_INLINE Pointer<T> Data() const { return jascend::object<Pointer<T>>(".data", *this); }
    JASCEND_INLINE Te::Layout Layout() const { return jascend::object<Te::Layout>(".layout", *this); }
    JASCEND_INLINE Nest Shape() const { return Layout().Shape(); }
    JASCEND_INLINE Nest Stride() const { return Layout().Stride(); }
    JASCEND_INLINE int64_t Size() const { return Layout().Size(); }
    JASCEND_INLINE Tensor Slice(const Nest& coord, const auto& shape) const { return jascend::object<Tensor>(".slice", *this, coord, shape); }
    JASCEND_INLINE Tensor operator()(const auto&... coord) const { return jascend::object<Tensor>("cpp.applied", *this, coord...); }
    JASCEND_INLINE void SetL2CacheHint(CacheMode mode) const { jascend::call(".set_l2_cache_hint", *this, mode); }
};
template <class T> JASCEND_INLINE Tensor<T> MakeTensor(const Pointer<T>& pointer, const auto&... layout)
{
    return jascend::object<Tensor<T>>("te.make_tensor", pointer, layout...);
}

template <class Operation, class Trait = CopyL0C2GMTraitDefault> struct CopyTraits {
    JASCEND_INLINE static void push() { jascend::make("te.make_copy", Operation{}, Trait::value); }
    static constexpr const char* call = "te.copy";
};
template <class Operation, class Trait = MmadTraitDefault> struct MmadTraits {
    JASCEND_INLINE static void push() { jascend::make("te.make_mmad", Operation{}, Trait::value); }
    static constexpr const char* call = "te.mmad";
};

template <class Traits, class Params = decltype(nullptr)> struct Atom {
    Params params{};

    template <class Given> JASCEND_INLINE Atom<Traits, Given> with(const Given& given) const { return {given}; }
    JASCEND_INLINE void Call(const auto&... operands) const { jascend::call(Traits::call, *this, operands...); }
    JASCEND_INLINE void push() const
    {
        if constexpr (jascend::Pushing<Params>) jascend::make(".with_", Traits{}, params); else Traits::push();
    }
};
template <class Traits> using CopyAtom = Atom<Traits>;
template <class Traits> using MmadAtom = Atom<Traits>;
template <class Operation, class Trait = CopyL0C2GMTraitDefault> JASCEND_INLINE constexpr Atom<CopyTraits<Operation, Trait>> MakeCopy(Operation, Trait = {}) { return {}; }
template <class Operation, class Trait = MmadTraitDefault> JASCEND_INLINE constexpr Atom<MmadTraits<Operation, Trait>> MakeMmad(Operation, Trait = {}) { return {}; }

template <class Traits, class Params> JASCEND_INLINE void Copy(const Atom<Traits, Params>& atom, const auto&... operands) { atom.Call(operands...); }
template <class Traits, class Params> JASCEND_INLINE void Mmad(const Atom<Traits, Params>& atom, const auto&... operands) { atom.Call(operands...); }
template <class Traits, class Params> JASCEND_INLINE void Mad(const Atom<Traits, Params>& atom, const auto&... operands) { atom.Call(operands...); }
template <class T, class U> JASCEND_INLINE void DataCopy(const Tensor<T>& dst, const Tensor<U>& src, const auto&... coord)
{
    jascend::call("te.data_copy", dst, src, coord...);
}
template <class T, class U> JASCEND_INLINE void LoadData(const Tensor<T>& dst, const Tensor<U>& src, const auto&... coord)
{
    jascend::call("te.load_data", dst, src, coord...);
}
template <class T, class U> JASCEND_INLINE void Fixpipe(const Tensor<T>& dst, const Tensor<U>& src, const auto&... others)
{
    jascend::call("te.fixpipe", dst, src, others...);
}

}  // namespace AscendC::Te
