// The shape that the host's queries take.
#pragma once
#include <vector>

#include "language.h"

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
