// A tensor is one pointer. The emulator keeps the bounds of its buffer with that.
#pragma once
#include "basics.h"

namespace AscendC {

struct ShapeInfo {
    uint8_t shapeDim = 0, originalShapeDim = 0;
    uint32_t shape[K_MAX_DIM] = {}, originalShape[K_MAX_DIM] = {};
    DataFormat dataFormat = DataFormat::ND;

    ShapeInfo() = default;
    JASCEND_INLINE ShapeInfo(uint8_t dim, const uint32_t* extents, DataFormat format = DataFormat::ND)
        : ShapeInfo(dim, extents, dim, extents, format) {}
    JASCEND_INLINE ShapeInfo(
        uint8_t dim, const uint32_t* extents, uint8_t originalDim, const uint32_t* original, DataFormat format)
        : shapeDim(dim), originalShapeDim(originalDim), dataFormat(format)
    {
        for (uint8_t axis = 0; axis < dim; ++axis) shape[axis] = extents[axis];
        for (uint8_t axis = 0; axis < originalDim; ++axis) originalShape[axis] = original[axis];
    }
    JASCEND_INLINE void push() const
    {
        jascend::make("cpp.shape_info", shapeDim, shape, originalShapeDim, originalShape, dataFormat);
    }
};

JASCEND_INLINE int GetShapeSize(const ShapeInfo& info)
{
    int size = 1;
    for (uint8_t axis = 0; axis < info.shapeDim; ++axis) size *= info.shape[axis];
    return size;
}

template <class T> class LocalTensor;

}  // namespace AscendC

namespace jascend {

// Two 4-bit numbers share an element, but an offset counts numbers.
template <class T> inline constexpr int per_element =
    __is_same(T, int4x2_t) || __is_same(T, fp4x2_e2m1_t) || __is_same(T, fp4x2_e1m2_t) ? 2 : 1;

template <class T, class U> struct Expression {
    const char* name;
    AscendC::LocalTensor<T> left;
    AscendC::LocalTensor<U> right;
};

template <class Tensor, class T> struct Viewing {
    using PrimType = T;
    T* first = nullptr;

    JASCEND_INLINE const Tensor& self() const { return static_cast<const Tensor&>(*this); }
    JASCEND_INLINE void SetShapeInfo(const AscendC::ShapeInfo& info) { first = call<T*>("cpp.shaped", self(), info); }
    JASCEND_INLINE AscendC::ShapeInfo GetShapeInfo() const
    {
        AscendC::ShapeInfo info;
        call("cpp.shape_of", self());
        info.shapeDim = take<uint8_t>(0), info.originalShapeDim = take<uint8_t>(1);
        info.dataFormat = AscendC::DataFormat(take<int>(2));
        [&]<size_t... Axis>(Sequence<size_t, Axis...>) {
            ((info.shape[Axis] = take<uint32_t>(3 + Axis), info.originalShape[Axis] = take<uint32_t>(11 + Axis)), ...);
        }(Indices<AscendC::K_MAX_DIM>{});
        return info;
    }

protected:
    JASCEND_INLINE T get(auto index) const
    {
        if constexpr (Number<T>) return call<T>(".get_value", self(), index); else return first[index];
    }
    JASCEND_INLINE void set(auto index, T value) const
    {
        if constexpr (Number<T>) call(".set_value", self(), index, value); else first[index] = value;
    }
};

}  // namespace jascend

namespace AscendC {

template <class T> class GlobalTensor : public jascend::Viewing<GlobalTensor<T>, T> {
public:
    JASCEND_INLINE void SetGlobalBuffer(T* buffer) { this->first = buffer, size_ = 0; }
    JASCEND_INLINE void SetGlobalBuffer(T* buffer, uint64_t size)
    {
        this->first = buffer, size_ = size;
#ifndef WORKSPACE_PARAM_OFFSET
        // The chip checks no size, and shipped operators give loose ones. So theirs end only where the argument does.
        this->first = jascend::call<T*>("cpp.with_size", jascend::Perhaps<T>{buffer}, (size + jascend::per_element<T> - 1) / jascend::per_element<T>);
#endif
    }
    JASCEND_INLINE T* GetPhyAddr(uint64_t offset = 0) const
    {
        return jascend::call<T*>("cpp.address_in", jascend::Perhaps<T>{this->first}, int64_t(offset) / jascend::per_element<T>);
    }
    JASCEND_INLINE GlobalTensor operator[](uint64_t offset) const
    {
        GlobalTensor view = *this;
        view.first += int64_t(offset) / jascend::per_element<T>, view.size_ -= size_ ? offset : 0;
        return view;
    }
    JASCEND_INLINE T& operator()(uint64_t offset) const { return this->first[offset]; }
    JASCEND_INLINE T GetValue(uint64_t offset) const { return this->get(int64_t(offset)); }
    JASCEND_INLINE void SetValue(uint64_t offset, T value) const { this->set(int64_t(offset), value); }
    JASCEND_INLINE uint64_t GetSize() const { return size_; }
    template <CacheRwMode Accesses = CacheRwMode::RW> JASCEND_INLINE void SetL2CacheHint(CacheMode mode)
    {
        this->first = jascend::call<T*>(".set_l2_cache_hint", *this, mode, Accesses);
    }
    template <class U> JASCEND_INLINE GlobalTensor<U> ReinterpretCast() const
    {
        GlobalTensor<U> view;
        view.first = (U*)this->first, view.size_ = size_ * sizeof(T) / sizeof(U);
        return view;
    }
    JASCEND_INLINE void push() const { jascend::op("global", jascend::python_name<T>, (void*)this->first); }

    uint64_t size_ = 0;
};

template <class T> class LocalTensor : public jascend::Viewing<LocalTensor<T>, T> {
public:
    LocalTensor() = default;
    JASCEND_INLINE LocalTensor(TPosition position, uint32_t address, uint32_t size)
    {
        this->first = jascend::call<T*>("LocalTensor", jascend::dtype<T>, position, address, elements(size));
    }
    JASCEND_INLINE static LocalTensor at(void* pointer)
    {
        LocalTensor tensor;
        tensor.first = (T*)pointer;
        return tensor;
    }
    // Local addresses have 32 bits, so an offset that has wrapped goes back.
    JASCEND_INLINE LocalTensor operator[](uint32_t offset) const { return at(this->first + int32_t(offset) / jascend::per_element<T>); }
    JASCEND_INLINE T& operator()(uint32_t offset) const { return this->first[int32_t(offset)]; }
    JASCEND_INLINE T GetValue(uint32_t index) const { return this->get(int32_t(index)); }
    template <class U> JASCEND_INLINE void SetValue(uint32_t index, U value) const { this->set(int32_t(index), T(value)); }
    JASCEND_INLINE uint64_t GetPhyAddr(uint32_t offset = 0) const { return uint64_t((*this)[offset].first); }
    JASCEND_INLINE uint32_t GetSize() const { return jascend::call<uint32_t>(".get_size", *this) * jascend::per_element<T>; }
    JASCEND_INLINE uint32_t GetLength() const { return jascend::call<uint32_t>(".get_length", *this); }
    JASCEND_INLINE int32_t GetPosition() const { return jascend::call<int32_t>(".get_position", *this); }
    JASCEND_INLINE void SetSize(uint32_t size) { this->first = jascend::call<T*>(".set_size", *this, elements(size)); }
    JASCEND_INLINE void SetBufferLen(uint32_t bytes) { this->first = jascend::call<T*>(".set_buffer_len", *this, bytes); }
    JASCEND_INLINE void SetUserTag(TTagType tag) const { jascend::call(".set_user_tag", *this, tag); }
    JASCEND_INLINE TTagType GetUserTag() const { return jascend::call<TTagType>(".get_user_tag", *this); }
    template <class U> JASCEND_INLINE void SetAddrWithOffset(LocalTensor<U>& src, uint32_t offset) { *this = at(src[offset].first); }
    template <class U> JASCEND_INLINE LocalTensor<U> ReinterpretCast() const { return LocalTensor<U>::at(this->first); }
    JASCEND_INLINE void push() const { jascend::op("local", jascend::python_name<T>, (void*)this->first); }

#define JASCEND_OPERATOR(symbol, name) \
    JASCEND_INLINE jascend::Expression<T, T> operator symbol(const LocalTensor& other) const { return {name, *this, other}; }
    JASCEND_OPERATOR(+, "add") JASCEND_OPERATOR(-, "sub") JASCEND_OPERATOR(*, "mul") JASCEND_OPERATOR(/, "div")
    JASCEND_OPERATOR(&, "bitwise_and") JASCEND_OPERATOR(|, "bitwise_or")
    JASCEND_OPERATOR(<, "LT") JASCEND_OPERATOR(<=, "LE") JASCEND_OPERATOR(>, "GT") JASCEND_OPERATOR(>=, "GE")
    JASCEND_OPERATOR(==, "EQ") JASCEND_OPERATOR(!=, "NE")
#undef JASCEND_OPERATOR
    template <class U> JASCEND_INLINE void operator=(const jascend::Expression<U, U>& value) const
    {
        jascend::call("cpp.assign", *this, value.name, value.left, value.right);
    }

private:
    JASCEND_INLINE static uint32_t elements(uint32_t size) { return (size + jascend::per_element<T> - 1) / jascend::per_element<T>; }
};

template <Hardware Memory = Hardware::UB> class LocalMemAllocator {
public:
    JASCEND_INLINE uint32_t GetCurAddr() const { return address_; }
    template <TPosition Position, class T> JASCEND_INLINE LocalTensor<T> Alloc(uint32_t size)
    {
        jascend::call("cpp.require_memory", Memory, Position);
        const LocalTensor<T> tensor(Position, address_, size);
        address_ += AlignUp(DivCeil(size * sizeof(T), jascend::per_element<T>), ONE_BLK_SIZE);
        return tensor;
    }
    template <TPosition Position, class T, uint32_t Size> JASCEND_INLINE LocalTensor<T> Alloc() { return Alloc<Position, T>(Size); }
    template <class T> JASCEND_INLINE LocalTensor<T> Alloc(uint32_t size) { return Alloc<position(), T>(size); }
    template <class T, uint32_t Size> JASCEND_INLINE LocalTensor<T> Alloc() { return Alloc<position(), T>(Size); }

private:
    static constexpr TPosition position()
    {
        using enum TPosition;
        constexpr TPosition by_memory[] = {GM, VECCALC, A1, A2, B2, CO1, C2, C2PIPE2GM};
        return by_memory[int(Memory)];
    }
    uint32_t address_ = 0;
};

template <class Tensor> JASCEND_INLINE void DumpTensor(const Tensor& tensor, uint32_t desc, uint32_t size, const ShapeInfo& info = {})
{
    jascend::call("cpp.dump_tensor", tensor, desc, size, info);
}

}  // namespace AscendC
