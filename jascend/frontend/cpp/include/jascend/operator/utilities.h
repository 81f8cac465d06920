// What the operator libraries share for shapes and for the platform.
#pragma once
#include "logs.h"

namespace Ops::Base {

inline bool IsUnknownRank(const gert::Shape& shape) { return shape == gert::Shape{ge::UNKNOWN_DIM_NUM}; }
inline void SetUnknownRank(gert::Shape& shape) { shape = {ge::UNKNOWN_DIM_NUM}; }
inline bool IsUnknownShape(const gert::Shape& shape) { return std::count(&shape[0], &shape[shape.GetDimNum()], ge::UNKNOWN_DIM); }
inline void SetUnknownShape(int64_t rank, gert::Shape& shape) { shape.SetDimNum(rank), std::fill_n(&shape[0], rank, ge::UNKNOWN_DIM); }
template <class Rank, class Axis> bool CheckAxisBounds(Rank rank, Axis axis)
{
    return !axis || (-int64_t(rank) <= int64_t(axis) && int64_t(axis) < int64_t(rank));
}
inline const gert::Shape& EnsureNotScalar(const gert::Shape& shape)
{
    static const gert::Shape one{1};
    return shape.IsScalar() ? one : shape;
}

inline bool BroadcastShape(const std::vector<const gert::Shape*>& shapes, gert::Shape* result)
{
    std::vector<int64_t> backwards;
    for (const gert::Shape* shape : shapes) {
        backwards.resize(std::max(backwards.size(), shape->GetDimNum()), 1);
        for (size_t back = 0; back < shape->GetDimNum(); ++back) {
            const int64_t extent = (*shape)[shape->GetDimNum() - 1 - back];
            if (backwards[back] == 1) backwards[back] = extent;
            if (extent != 1 && extent != backwards[back]) return false;
        }
    }
    return result->SetDimNum(backwards.size()), std::reverse_copy(backwards.begin(), backwards.end(), &(*result)[0]), true;
}
inline bool BroadcastShape(const gert::Shape* a, const gert::Shape* b, gert::Shape* result) { return BroadcastShape({a, b}, result); }

inline ge::graphStatus InferShape4Broadcast(gert::InferShapeContext* context, size_t count)
{
    std::vector<const gert::Shape*> shapes;
    for (size_t index = 0; index < count; ++index) shapes.push_back(context->GetInputShape(index));
    if (BroadcastShape(shapes, context->GetOutputShape(0))) return ge::GRAPH_SUCCESS;
    return fprintf(stderr, "The shapes %s do not broadcast.\n", ToString(shapes).c_str()), ge::GRAPH_FAILED;
}
inline ge::graphStatus InferShape4Broadcast(gert::InferShapeContext* context) { return InferShape4Broadcast(context, 2); }
inline ge::graphStatus InferShape4Elewise(gert::InferShapeContext* context) { return InferShape4Broadcast(context, 1); }

// The values of an input that the operator has asked for.
inline bool GetConstIntToShape(const gert::ExtendedKernelContext* context, int64_t index, gert::Shape& values)
{
    const gert::Tensor* tensor = context->GetInputTensor(index);
    const auto read = [&](auto* items) {
        values.SetDimNum(0);
        for (int64_t place = 0; place < tensor->GetShapeSize(); ++place) values.AppendDim(items[place]);
        return true;
    };
    switch (tensor ? tensor->type : ge::DT_UNDEFINED) {
        case ge::DT_INT32: return read(tensor->GetData<int32_t>());
        case ge::DT_UINT32: return read(tensor->GetData<uint32_t>());
        case ge::DT_INT64: case ge::DT_UINT64: return read(tensor->GetData<int64_t>());
        default: return false;
    }
}
template <class T> bool GetConstInt(const gert::ExtendedKernelContext* context, int64_t index, T& value)
{
    gert::Shape values;
    return GetConstIntToShape(context, index, values) && !values.IsScalar() && (value = T(values[0]), true);
}

template <class T> ge::graphStatus ReduceDimsKeeping(bool keeps, const gert::Shape& shape, const T* axes, int32_t count, gert::Shape* result)
{
    const int64_t rank = shape.GetDimNum();
    if (!std::all_of(axes, axes + count, [&](T axis) { return CheckAxisBounds(rank + !rank, axis); })) return ge::GRAPH_FAILED;
    gert::Shape rest;
    for (int64_t axis = 0; axis < rank; ++axis) {
        const bool is_reduced = std::any_of(axes, axes + count, [&](T own) { return own == axis || own == axis - rank; });
        if (keeps || !is_reduced) rest.AppendDim(is_reduced ? 1 : shape[axis]);
    }
    return *result = rest, ge::GRAPH_SUCCESS;
}
template <class T> ge::graphStatus ReduceDimsWithKeepDims(const gert::Shape* shape, const T* axes, int32_t count, gert::Shape* result)
{
    return ReduceDimsKeeping(true, *shape, axes, count, result);
}
template <class T> ge::graphStatus ReduceDimsWithoutKeepDims(const gert::Shape* shape, const T* axes, int32_t count, gert::Shape* result)
{
    return ReduceDimsKeeping(false, *shape, axes, count, result);
}
inline ge::graphStatus InferShape4Reduce(gert::InferShapeContext* context)
{
    gert::Shape axes;
    if (!GetConstIntToShape(context, 1, axes)) return ge::GRAPH_FAILED;
    return ReduceDimsKeeping(*context->GetAttrs()->GetBool(0), *context->GetInputShape(0), &axes[0], axes.GetDimNum(), context->GetOutputShape(0));
}

inline uint32_t GetAivCoreNum(const void*) { return platform_ascendc::PlatformAscendC().GetCoreNumAiv(); }
inline uint32_t GetAicCoreNum(const void*) { return platform_ascendc::PlatformAscendC().GetCoreNumAic(); }
inline uint32_t GetWorkspaceSize(const void*) { return platform_ascendc::PlatformAscendC().GetLibApiWorkSpaceSize(); }
inline uint32_t GetUbSize(const void*)
{
    uint64_t size;
    return platform_ascendc::PlatformAscendC().GetCoreMemSize(platform_ascendc::CoreMemType::UB, size), size;
}
inline uint32_t GetUbBlockSize(const void*) { return 32; }
inline uint32_t GetVRegSize(const void*) { return 256; }
inline uint32_t GetCacheLineSize(const void*) { return 256; }
inline uint32_t GetSectorCacheLineSize(const void*) { return 128; }
inline uint32_t GetNddmaDcacheSize(const void*) { return 8192; }
inline uint32_t GetSimtMaxThreadNum(const void*) { return 2048; }
inline uint32_t GetSimtMaxDCacheSize(const void*) { return 128 << 10; }
// A template, so that a library's own function of this name is preferred.
template <class Context> bool IsRegbaseSocVersion(const Context*) { return platform_ascendc::PlatformAscendC().GetCurNpuArch() == NpuArch::DAV_3510; }

}  // namespace Ops::Base
