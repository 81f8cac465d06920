// The shapes and the types that the host's queries take.
#pragma once
#include <vector>

#include "language.h"
#include "operator/types.h"

namespace AscendC {

class TensorShape {
public:
    TensorShape() = default;
    explicit TensorShape(const std::vector<int64_t>& extents) : extents_(extents) {}
    std::vector<int64_t> GetDims() const { return extents_; }
    size_t GetDimNum() const { return extents_.size(); }
    int64_t GetDim(size_t axis) const { return extents_.at(axis); }
    int64_t GetShapeSize() const
    {
        int64_t size = 1;
        for (int64_t extent : extents_) size *= extent;
        return size;
    }
    void push() const
    {
        for (int64_t extent : extents_) jascend::push(extent);
        jascend::op("list", "", int(extents_.size()));
    }

private:
    std::vector<int64_t> extents_;
};

}  // namespace AscendC

namespace ge { using Shape = AscendC::TensorShape; }
namespace AscendC { using TensorDataType = ge::DataType; }

namespace jascend {
inline Name named_type(ge::DataType type)
{
    constexpr const char* names[] = {
        "float32", "float16", "int8", "int32", "uint8", "", "int16", "uint16", "uint32", "int64", "uint64", "float64", "uint8"};
    return {type == ge::DT_BF16 ? "bfloat16" : type <= ge::DT_BOOL ? names[type] : ""};
}
}
