// What shape inference and tiling are told of one call, and where they leave their answers.
#pragma once
#include <algorithm>
#include <memory>
#include <vector>

#include "../../tiling/tiling_api.h"

namespace gert {

class Shape {
public:
    static constexpr size_t kMaxDimNum = 25;
    static constexpr int64_t kInvalidDimValue = INT64_MIN;

    Shape() = default;
    Shape(const std::initializer_list<int64_t>& extents) { for (int64_t extent : extents) AppendDim(extent); }
    bool operator==(const Shape& other) const { return std::equal(dims_, dims_ + rank_, other.dims_, other.dims_ + other.rank_); }
    int64_t GetShapeSize() const
    {
        int64_t size = 1;
        for (size_t axis = 0; axis < rank_; ++axis) {
            if (__builtin_mul_overflow(size, dims_[axis], &size)) return kInvalidDimValue;
        }
        return size;
    }
    bool IsScalar() const { return !rank_; }
    void SetScalar() { rank_ = 0; }
    size_t GetDimNum() const { return rank_; }
    void SetDimNum(size_t rank) { rank_ = rank; }
    int64_t GetDim(size_t axis) const { return axis < kMaxDimNum ? dims_[axis] : kInvalidDimValue; }
    void SetDim(size_t axis, int64_t extent)
    {
        if (axis < kMaxDimNum) dims_[axis] = extent, rank_ = rank_ < axis ? axis : rank_;
    }
    const int64_t& operator[](size_t axis) const { return dims_[axis]; }
    int64_t& operator[](size_t axis) { return dims_[axis]; }
    Shape& AppendDim(int64_t extent)
    {
        if (rank_ < kMaxDimNum) dims_[rank_++] = extent;
        return *this;
    }

private:
    size_t rank_ = 0;
    int64_t dims_[kMaxDimNum] = {};
};

struct StorageShape {
    const Shape& GetShape() const { return origin; }
    const Shape& GetOriginShape() const { return origin; }
    const Shape& GetStorageShape() const { return storage; }
    Shape& MutableShape() { return origin; }
    Shape& MutableOriginShape() { return origin; }
    Shape& MutableStorageShape() { return storage; }
    bool operator==(const StorageShape&) const = default;

    Shape origin, storage;
};

struct StorageFormat {
    ge::Format GetOriginFormat() const { return format; }
    ge::Format GetStorageFormat() const { return format; }

    ge::Format format = ge::FORMAT_ND;
};

struct CompileTimeTensorDesc : StorageFormat {
    ge::DataType GetDataType() const { return type; }
    const StorageFormat& GetFormat() const { return *this; }

    ge::DataType type = ge::DT_UNDEFINED;
};

enum TensorPlacement { kOnDeviceHbm, kOnHost, kFollowing };

struct Tensor : CompileTimeTensorDesc {
    int64_t GetShapeSize() const { return shape.storage.GetShapeSize(); }
    size_t GetSize() const { return ge::GetSizeInBytes(GetShapeSize(), type); }
    const StorageShape& GetShape() const { return shape; }
    const Shape& GetOriginShape() const { return shape.origin; }
    const Shape& GetStorageShape() const { return shape.storage; }
    TensorPlacement GetPlacement() const { return is_on_host ? kOnHost : kOnDeviceHbm; }
    // As on a device, the address of data that the operator has not asked for means nothing here.
    const void* GetAddr() const
    {
        if (is_on_host) return data.data();
        return jascend::op("device data"), reinterpret_cast<const void*>(0x124000000000);
    }
    template <class T> const T* GetData() const { return static_cast<const T*>(GetAddr()); }

    StorageShape shape;
    bool is_on_host = false;
    std::vector<char> data;
};

struct ContinuousVector {
    size_t GetSize() const { return size; }
    size_t GetCapacity() const { return size; }
    const void* GetData() const { return items; }

    size_t size;
    const void* items;
};

template <class T> struct TypedContinuousVector : ContinuousVector {
    const T* GetData() const { return static_cast<const T*>(items); }
};

struct ContinuousVectorVector {
    size_t GetSize() const { return rows.size(); }
    const ContinuousVector* Get(size_t index) const { return &rows[index]; }

    std::vector<ContinuousVector> rows;
};

struct RuntimeAttrs {
    size_t GetAttrNum() const { return values.size(); }
    template <class T> const T* GetAttrPointer(size_t index) const
    {
        return index < values.size() ? static_cast<const T*>(values[index]) : nullptr;
    }
    auto GetInt(size_t index) const { return GetAttrPointer<int64_t>(index); }
    auto GetFloat(size_t index) const { return GetAttrPointer<float>(index); }
    auto GetBool(size_t index) const { return GetAttrPointer<bool>(index); }
    auto GetStr(size_t index) const { return GetAttrPointer<char>(index); }
    auto GetListInt(size_t index) const { return GetAttrPointer<TypedContinuousVector<int64_t>>(index); }
    auto GetListFloat(size_t index) const { return GetAttrPointer<TypedContinuousVector<float>>(index); }
    auto GetListListInt(size_t index) const { return GetAttrPointer<ContinuousVectorVector>(index); }

    std::vector<const void*> values;
};

struct AnchorInstanceInfo {
    size_t GetInstanceStart() const { return start; }
    size_t GetInstanceNum() const { return count; }

    size_t start, count;
};

class TilingData {
public:
    size_t GetCapacity() const { return bytes_.size(); }
    size_t GetDataSize() const { return size_; }
    void SetDataSize(size_t size) { size_ = size; }
    void* GetData() { return bytes_.data(); }
    const void* GetData() const { return bytes_.data(); }
    template <class T> ge::graphStatus Append(const T* items, size_t count)
    {
        if (memcpy_s(bytes_.data() + size_, GetCapacity() - size_, items, count * sizeof(T))) return ge::GRAPH_FAILED;
        return size_ += count * sizeof(T), ge::GRAPH_SUCCESS;
    }
    template <class T> ge::graphStatus Append(const T& item) { return Append(&item, 1); }

private:
    std::vector<char> bytes_ = std::vector<char>(800 << 10);
    size_t size_ = 0;
};

}  // namespace gert

namespace jascend {

// The tensors of one side of a call. A plain index counts those that are there, and that of a port those declared.
struct Ports {
    gert::Tensor* at(size_t index) const { return index < tensors.size() ? &tensors[index] : nullptr; }
    gert::Tensor* at(size_t port, size_t item) const
    {
        return port < spans.size() && item < spans[port].count ? at(spans[port].start + item) : nullptr;
    }
    const gert::AnchorInstanceInfo* span(size_t port) const { return port < spans.size() ? &spans[port] : nullptr; }

    mutable std::vector<gert::Tensor> tensors;
    std::vector<gert::AnchorInstanceInfo> spans;
};

}  // namespace jascend

// The four ways to ask for an input.
#define JASCEND_INPUTS(What, view) \
    auto GetInput##What(size_t index) const { return view(inputs.at(index)); } \
    auto GetRequiredInput##What(size_t port) const { return view(inputs.at(port, 0)); } \
    auto GetOptionalInput##What(size_t port) const { return view(inputs.at(port, 0)); } \
    auto GetDynamicInput##What(size_t port, size_t item) const { return view(inputs.at(port, item)); }

namespace gert {

struct ComputeNodeInfo {
    const char* GetNodeType() const { return name.c_str(); }
    const char* GetNodeName() const { return name.c_str(); }
    size_t GetInputsNum() const { return inputs.tensors.size(); }
    size_t GetOutputsNum() const { return outputs.tensors.size(); }
    size_t GetIrInputsNum() const { return inputs.spans.size(); }
    size_t GetIrOutputsNum() const { return outputs.spans.size(); }
    auto GetInputInstanceInfo(size_t port) const { return inputs.span(port); }
    auto GetOutputInstanceInfo(size_t port) const { return outputs.span(port); }
    const CompileTimeTensorDesc* GetInputTdInfo(size_t index) const { return inputs.at(index); }
    const CompileTimeTensorDesc* GetOutputTdInfo(size_t index) const { return outputs.at(index); }
    const RuntimeAttrs* GetAttrs() const { return &attributes; }

    std::string name;
    jascend::Ports inputs, outputs;
    RuntimeAttrs attributes;
};

class ExtendedKernelContext : public ComputeNodeInfo {
    static const CompileTimeTensorDesc* described(const Tensor* tensor) { return tensor; }
    static const Tensor* whole(const Tensor* tensor) { return tensor; }

public:
    JASCEND_INPUTS(Desc, described)
    JASCEND_INPUTS(Tensor, whole)
    auto GetOutputDesc(size_t index) const { return GetOutputTdInfo(index); }
    auto GetIrInputInstanceInfo(size_t port) const { return inputs.span(port); }
    auto GetIrOutputInstanceInfo(size_t port) const { return outputs.span(port); }
    size_t GetComputeNodeInputNum() const { return GetInputsNum(); }
    size_t GetComputeNodeOutputNum() const { return GetOutputsNum(); }
    const ComputeNodeInfo* GetComputeNodeInfo() const { return this; }
};

class InferShapeContext : public ExtendedKernelContext {
    static const Shape* shape_of(const Tensor* tensor) { return tensor ? &tensor->shape.origin : nullptr; }

public:
    JASCEND_INPUTS(Shape, shape_of)
    Shape* GetOutputShape(size_t index) { return const_cast<Shape*>(shape_of(outputs.at(index))); }
};

class InferDataTypeContext : public ExtendedKernelContext {
    static ge::DataType type_of(const Tensor* tensor) { return tensor ? tensor->type : ge::DT_UNDEFINED; }

public:
    JASCEND_INPUTS(DataType, type_of)
    ge::DataType GetOutputDataType(size_t index) const { return type_of(outputs.at(index)); }
    ge::graphStatus SetOutputDataType(size_t index, ge::DataType type)
    {
        return outputs.at(index) ? (outputs.at(index)->type = type, ge::GRAPH_SUCCESS) : ge::GRAPH_FAILED;
    }
};

template <class T> struct Range {
    T* GetMin() const { return least; }
    T* GetMax() const { return most; }
    void SetMin(T* value) { least = value; }
    void SetMax(T* value) { most = value; }

    T *least, *most;
};
using TensorRange = Range<Tensor>;

// Ranges of shapes serve graphs whose sizes are open, so what is written against this is never called.
struct InferShapeRangeContext : ExtendedKernelContext {
    const Range<Shape>* GetInputShapeRange(size_t) const;
    const Range<Shape>* GetOptionalInputShapeRange(size_t) const;
    const TensorRange* GetInputTensorRange(size_t) const;
    Range<Shape>* GetOutputShapeRange(size_t);
};

struct TilingParseContext : ExtendedKernelContext {
    fe::PlatFormInfos* GetPlatformInfo() const { return &fe::platform; }
    const char* GetCompiledJson() const { return "{}"; }
    template <class T> T* GetCompiledInfo() { return static_cast<T*>(compile_info); }

    void* compile_info = nullptr;
};

#define JASCEND_SETTING(Type, Name, member) \
    ge::graphStatus Set##Name(Type value) { return member = value, ge::GRAPH_SUCCESS; } \
    Type Get##Name() const { return member; }

class TilingContext : public ExtendedKernelContext {
    static const StorageShape* shapes_of(const Tensor* tensor) { return tensor ? &tensor->shape : nullptr; }

public:
    JASCEND_INPUTS(Shape, shapes_of)
    const StorageShape* GetOutputShape(size_t index) const { return shapes_of(outputs.at(index)); }
    fe::PlatFormInfos* GetPlatformInfo() const { return &fe::platform; }
    template <class T = void> const T* GetCompileInfo() const { return static_cast<const T*>(compile_info); }
    int32_t GetDeterministic() const { return 0; }
    int32_t GetDeterministicLevel() const { return 0; }

    JASCEND_SETTING(uint64_t, TilingKey, key)
    JASCEND_SETTING(uint32_t, BlockDim, blocks)
    JASCEND_SETTING(uint32_t, SimdNumBlocks, blocks)
    JASCEND_SETTING(uint32_t, ScheduleMode, schedule_mode_)
    JASCEND_SETTING(uint32_t, LocalMemorySize, local_memory_)
    JASCEND_SETTING(uint32_t, DynUBufSize, local_memory_)
    JASCEND_SETTING(int32_t, TilingCond, condition_)
    JASCEND_SETTING(bool, NeedAtomic, needs_atomic_)
    bool NeedAtomic() const { return needs_atomic_; }

    TilingData* GetRawTilingData() { return &tiling; }
    template <class T> T* GetTilingData()
    {
        static_assert(!std::is_base_of_v<jascend::Saving<T>, T>,
            "GetTilingData takes a plain struct. Write one of BEGIN_TILING_DATA_DEF with SaveToBuffer.");
        return sizeof(T) > tiling.GetCapacity() ? nullptr : (tiling.SetDataSize(sizeof(T)), static_cast<T*>(tiling.GetData()));
    }
    size_t GetWorkspaceNum() const { return workspace_count_; }
    size_t* GetWorkspaceSizes(size_t count) { return count > std::size(workspaces) ? nullptr : (workspace_count_ = count, workspaces); }

    const void* compile_info = nullptr;
    uint64_t key = 0;
    uint32_t blocks = 0;
    size_t workspaces[16] = {};
    TilingData tiling;

private:
    uint32_t schedule_mode_ = 0, local_memory_ = 0;
    int32_t condition_ = 0;
    bool needs_atomic_ = false;
    size_t workspace_count_ = 0;
};

#undef JASCEND_SETTING
#undef JASCEND_INPUTS

}  // namespace gert
