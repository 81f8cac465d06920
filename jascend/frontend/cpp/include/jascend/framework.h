// What the framework hands to a kernel: workspaces, and lists of tensors.
#pragma once
#include "reserved_workspace.h"
#include "tensors.h"

#define __kfc_workspace__

namespace AscendC {

#ifdef WORKSPACE_PARAM_OFFSET
// The build of an operator has stepped over the system's part before the kernel begins.
JASCEND_INLINE GM_ADDR GetSysWorkSpacePtr() { return jascend_workspace - RESERVED_WORKSPACE; }
JASCEND_INLINE GM_ADDR GetUserWorkspace(GM_ADDR) { return jascend_workspace; }
JASCEND_INLINE void SetSysWorkspace(GM_ADDR) {}
JASCEND_INLINE void SetSysWorkspaceForce(GM_ADDR) {}
#else
inline GM_ADDR g_sysWorkspaceReserved = nullptr;
JASCEND_INLINE GM_ADDR GetSysWorkSpacePtr() { return g_sysWorkspaceReserved ? g_sysWorkspaceReserved : jascend_workspace; }
JASCEND_INLINE void SetSysWorkspaceForce(GM_ADDR workspace) { g_sysWorkspaceReserved = workspace; }
JASCEND_INLINE void SetSysWorkspace(GM_ADDR workspace) { if (!g_sysWorkspaceReserved) SetSysWorkspaceForce(workspace); }
JASCEND_INLINE GM_ADDR GetUserWorkspace(GM_ADDR workspace)
{
    return (GetSysWorkSpacePtr() ? GetSysWorkSpacePtr() : workspace) + RESERVED_WORKSPACE;
}
#endif

template <class T> class TensorDesc {
public:
    JASCEND_INLINE void SetShapeAddr(uint64_t* room) { shape_ = room; }
    JASCEND_INLINE uint64_t GetDim() const { return rank_; }
    JASCEND_INLINE uint64_t GetIndex() const { return index_; }
    JASCEND_INLINE uint64_t GetShape(uint32_t axis) const { return shape_[axis]; }
    JASCEND_INLINE T* GetDataPtr() const { return data_; }
    JASCEND_INLINE GlobalTensor<T> GetDataObj() const
    {
        GlobalTensor<T> tensor;
        return tensor.SetGlobalBuffer(data_), tensor;
    }

private:
    friend class ListTensorDesc;
    uint32_t rank_ = 0, index_ = 0;
    uint64_t* shape_ = nullptr;
    T* data_ = nullptr;
};

// As the vendor's, it takes every tensor to have the rank of the first.
class ListTensorDesc {
public:
    ListTensorDesc() = default;
    JASCEND_INLINE ListTensorDesc(void* list, uint32_t = 0, uint32_t = 0) { Init(list); }
    JASCEND_INLINE void Init(void* list, uint32_t = 0, uint32_t = 0)
    {
        jascend::op("tensor list", list);
        words_ = static_cast<uint64_t*>(list);
        // Here the offset is a constant. After a branch it would be taken for an index into the shapes.
        pointers_ = words_ + words_[0] / sizeof(uint64_t);
    }
    JASCEND_INLINE uint32_t GetSize() const { return words_[1] >> 32; }
    template <class T> JASCEND_INLINE T* GetDataPtr(uint32_t index) const { return reinterpret_cast<T**>(pointers_)[index]; }
    template <class T> JASCEND_INLINE void GetDesc(TensorDesc<T>& desc, uint32_t index) const
    {
        desc.rank_ = uint32_t(words_[1]), desc.index_ = index, desc.data_ = GetDataPtr<T>(index);
        for (uint32_t axis = 0; axis < desc.rank_; ++axis) desc.shape_[axis] = words_[2 + index * (1 + desc.rank_) + axis];
    }

private:
    uint64_t *words_ = nullptr, *pointers_ = nullptr;
};

}  // namespace AscendC

namespace matmul = AscendC;
using AscendC::GetSysWorkSpacePtr;
