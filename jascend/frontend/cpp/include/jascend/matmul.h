// The Matmul object. It only names an asc.adv.Matmul, which does the work.
#pragma once
#include "layouts.h"
#include "matmul_settings.h"

namespace AscendC {

template <auto CopyOut = nullptr, auto CopyA = nullptr, auto CopyB = nullptr> struct MatmulCallBackFunc {
    static constexpr bool is_empty = CopyOut == nullptr && CopyA == nullptr && CopyB == nullptr;
};

#define JASCEND_POLICY_PARAMETERS template <const auto&, class...>
#define MATMUL_POLICY_TEMPLATE_OF(name) JASCEND_POLICY_PARAMETERS class name
#define MATMUL_POLICY_DEFAULT_OF(name) MATMUL_POLICY_TEMPLATE_OF(MATMUL_POLICY) = ::AscendC::Impl::Detail::name

namespace Impl {
constexpr int32_t QUEUE_DEPTH = 1;
namespace Detail {
// `Itself` tells a policy from one that a kernel derives from it.
#define JASCEND_POLICY(name) \
    JASCEND_POLICY_PARAMETERS struct name { \
        using Itself = name; \
        static constexpr jascend::Name in_python{"MatmulPolicy." #name}; \
    };
JASCEND_POLICY(MatmulPolicy) JASCEND_POLICY(TrianUpperMatmulPolicy) JASCEND_POLICY(TrianLowerMatmulPolicy)
JASCEND_POLICY(NBuffer33MatmulPolicy) JASCEND_POLICY(MatmulWithScalePolicy) JASCEND_POLICY(SplitMMatmulPolicy)
}
}

}  // namespace AscendC

namespace jascend {

template <class A, class B, class C, class Bias, const auto& Config, class CallBacks, MATMUL_POLICY_TEMPLATE_OF(PolicyOf)>
class Matmul : public Object {
    using Policy = PolicyOf<Config, Matmul, A, B, C, Bias, CallBacks>;
    using Result = AscendC::GlobalTensor<typename C::T>;
    using LocalResult = AscendC::LocalTensor<typename C::T>;

public:
    using AType = A;
    using BType = B;
    using CType = C;
    using BiasType = Bias;

    JASCEND_INLINE explicit Matmul(bool is_cube_only)
    {
        if constexpr (!CallBacks::is_empty) call("cpp.refuse", "A Matmul object with a MatmulCallBackFunc is not emulated.");
        if constexpr (!__is_same(Policy, typename Policy::Itself)) call("cpp.refuse", "A MatmulPolicy of the kernel's own is not emulated.");
        static constexpr MatmulConfig config = AscendC::ToMatmulConfig(Config);
        static constexpr MatmulApiStaticTiling tiling = [] {
            if constexpr (__is_same(decltype(Config), const MatmulConfig&)) return MatmulApiStaticTiling{}; else return Config;
        }();
        handle = call<void*>("adv.Matmul", A{}, B{}, C{}, Bias{}, config, Policy::in_python, named("static_tiling", tiling),
            named("is_cube_only", is_cube_only));
    }

    JASCEND_INLINE void Init(const TCubeTiling* tiling, AscendC::TPipe* = nullptr)
    {
        if (tiling) call(".init", *this, *tiling); else call(".init", *this);
    }
    JASCEND_INLINE void SetOrgShape(int m, int n, int k) { call(".set_org_shape", *this, m, n, k); }
    JASCEND_INLINE void SetOrgShape(int m, int n, int ka, int kb, int kc = 0) { call(".set_org_shape", *this, m, n, ka, kb, kc); }
    JASCEND_INLINE void SetSingleShape(int m, int n, int k) { call(".set_single_shape", *this, m, n, k); }
    JASCEND_INLINE void SetTail(int m = -1, int n = -1, int k = -1) { call(".set_tail", *this, m, n, k); }
    JASCEND_INLINE void SetHF32(bool enable = false, int32_t mode = 0) { call(".set_hf32", *this, enable, mode); }
    JASCEND_INLINE void SetBatchNum(int32_t ofA, int32_t ofB) { call(".set_batch_num", *this, ofA, ofB); }

    JASCEND_INLINE void SetTensorA(const auto& a, bool transpose = false) { call(".set_tensor_a", *this, a, transpose); }
    JASCEND_INLINE void SetTensorB(const auto& b, bool transpose = false) { call(".set_tensor_b", *this, b, transpose); }
    JASCEND_INLINE void SetTensorScaleA(const auto& a, bool transpose = false) { call(".set_tensor_scale_a", *this, a, transpose); }
    JASCEND_INLINE void SetTensorScaleB(const auto& b, bool transpose = true) { call(".set_tensor_scale_b", *this, b, transpose); }
    JASCEND_INLINE void SetSparseIndex(const AscendC::GlobalTensor<uint8_t>& index) { call(".set_sparse_index", *this, index); }
    JASCEND_INLINE void SetBias(const auto& bias) { call(".set_bias", *this, bias); }
    JASCEND_INLINE void DisableBias() { call(".disable_bias", *this); }
    JASCEND_INLINE void ClearBias() { DisableBias(); }
    JASCEND_INLINE void SetQuantScalar(uint64_t word) { call(".set_quant_scalar", *this, word); }
    JASCEND_INLINE void SetQuantVector(const auto& words) { call(".set_quant_vector", *this, words); }
    template <class T> JASCEND_INLINE void SetWorkspace(const AscendC::GlobalTensor<T>& room) { call(".set_workspace", *this, room); }
    template <class T> JASCEND_INLINE void SetWorkspace(const T* room, int) { call(".set_workspace", *this, room); }

    // Only callbacks, and chips whose cube is not emulated, would read these.
    JASCEND_INLINE void SetSelfDefineData(const auto&) {}
    JASCEND_INLINE void SetUserDefInfo(uint64_t) {}
    JASCEND_INLINE void SetLocalWorkspace(const AscendC::LocalTensor<uint8_t>&) {}
    JASCEND_INLINE void SetSubBlockIdx(uint8_t index) { sub_block_ = index; }
    JASCEND_INLINE uint8_t GetSubBlockIdx() const { return sub_block_; }

    template <bool Sync = true> JASCEND_INLINE bool Iterate(bool isPartial = false)
    {
        return call<bool>(".iterate_once", *this, isPartial, Sync);
    }
    template <bool Sync = true, class T> JASCEND_INLINE bool Iterate(bool isPartial, const AscendC::LocalTensor<T>& inL0c)
    {
        return call<bool>(".iterate_once", *this, isPartial, Sync, inL0c);
    }
    template <bool Sync = true>
    JASCEND_INLINE void IterateAll(const Pushing auto& c, uint8_t atomic = 0, bool isSequential = false, bool waits = false, bool isFake = false)
    {
        call(".iterate_all", *this, c, atomic, Sync, isSequential, waits, isFake);
    }
    template <bool Sync = true> JASCEND_INLINE void GetTensorC(const Result& c, uint8_t atomic = 0, bool isSequential = false)
    {
        call(".get_tensor_c", *this, c, atomic, isSequential, Sync);
    }
    template <bool Sync = true, bool Pads = false>
    JASCEND_INLINE void GetTensorC(const LocalResult& c, uint8_t atomic = 0, bool isSequential = false, uint32_t = 0, uint32_t = 0,
        uint32_t = 0, uint32_t = 0)
    {
        if constexpr (Pads) call("cpp.refuse", "GetTensorC with doPad is not emulated.");
        call(".get_tensor_c", *this, c, atomic, isSequential, Sync);
    }
    template <bool Sync = true>
    JASCEND_INLINE void GetTensorC(const Result& c, const LocalResult& copy, uint8_t atomic = 0, bool isSequential = false)
    {
        call(".get_tensor_c", *this, c, atomic, isSequential, Sync, copy);
    }
    template <bool Sync = true> JASCEND_INLINE Result GetTensorC(uint8_t atomic = 0, bool isSequential = false)
    {
        return at(call<typename C::T*>(".get_tensor_c", *this, atomic, isSequential, Sync));
    }
    JASCEND_INLINE void End() { call(".end", *this); }

protected:
    JASCEND_INLINE static Result at(typename C::T* pointer)
    {
        Result tensor;
        return tensor.SetGlobalBuffer(pointer), tensor;
    }

private:
    uint8_t sub_block_ = 0;
};

template <class Own> JASCEND_INLINE bool enrol_one(void* workspace, Own& matmul, const TCubeTiling* tiling)
{
    const Perhaps<void> perhaps{workspace};
    return tiling ? call<bool>("matmul.enrol", perhaps, matmul, *tiling) : call<bool>("matmul.enrol", perhaps, matmul, nullptr);
}

// Takes objects, each perhaps followed by its tiling. Returns whether this core runs them.
template <class Own> JASCEND_INLINE bool enrol(void* workspace, Own& matmul) { return enrol_one(workspace, matmul, nullptr); }

template <class Own, class Next, class... Rest> JASCEND_INLINE bool enrol(void* workspace, Own& matmul, Next&& next, Rest&&... rest)
{
    if constexpr (Pushing<Next>) {
        return enrol(workspace, matmul) && enrol(workspace, next, rest...);
    } else if constexpr (sizeof...(Rest)) {
        return enrol_one(workspace, matmul, next) && enrol(workspace, rest...);
    } else {
        return enrol_one(workspace, matmul, next);
    }
}

}  // namespace jascend

namespace AscendC {

#define JASCEND_MATMUL_PARAMETERS \
    template <class A, class B, class C, class Bias = C, const auto& Config = CFG_NORM, class CallBacks = MatmulCallBackFunc<>, \
        MATMUL_POLICY_DEFAULT_OF(MatmulPolicy)>
#define JASCEND_MATMUL_ARGUMENTS A, B, C, Bias, Config, CallBacks, MATMUL_POLICY

// The cube cores make its calls.
JASCEND_MATMUL_PARAMETERS struct MatmulImpl : jascend::Matmul<JASCEND_MATMUL_ARGUMENTS> {
    JASCEND_INLINE MatmulImpl() : MatmulImpl::Matmul(true) {}

    JASCEND_INLINE void IterateBatch(const auto& c, bool isPartial, uint8_t atomic, bool isSequential, uint32_t strideA = 0,
        uint32_t strideB = 0, uint32_t strideC = 0)
    {
        jascend::call(".iterate_batch", *this, c, isPartial, atomic, isSequential, strideA, strideB, strideC);
    }
};

// The vector cores make its calls, and the cube core serves them.
JASCEND_MATMUL_PARAMETERS struct MatmulClient : jascend::Matmul<JASCEND_MATMUL_ARGUMENTS> {
    JASCEND_INLINE MatmulClient() : MatmulClient::Matmul(false) {}

    template <bool Sync = true, bool Waits = false>
    JASCEND_INLINE void IterateBatch(const auto& c, uint32_t ofA, uint32_t ofB, bool isSequential, uint32_t strideA = 0,
        uint32_t strideB = 0, uint32_t strideC = 0, bool isPartial = false, uint8_t atomic = 0)
    {
        using jascend::named;
        jascend::call(".iterate_batch", *this, c, ofA, named("batch_b", ofB), named("en_sequential_write", isSequential),
            named("matrix_stride_a", strideA), named("matrix_stride_b", strideB), named("matrix_stride_c", strideC),
            named("en_partial_sum", isPartial), named("en_atomic", atomic), named("sync", Sync), named("wait_iterate_batch", Waits));
    }
    template <bool Sync = true, bool Waits = false>
    JASCEND_INLINE void IterateNBatch(uint32_t calls, uint32_t ofA, uint32_t ofB, bool isSequential, uint32_t strideA = 0,
        uint32_t strideB = 0, uint32_t strideC = 0, bool isPartial = false, uint8_t atomic = 0)
    {
        jascend::call(".iterate_n_batch", *this, calls, ofA, ofB, isSequential, strideA, strideB, strideC, Sync, Waits,
            jascend::named("en_partial_sum", isPartial), jascend::named("en_atomic", atomic));
    }
    template <bool Sync = true> JASCEND_INLINE auto GetBatchTensorC(uint32_t ofA, uint32_t ofB, bool = false)
    {
        return this->at(jascend::call<typename C::T*>(".get_batch_tensor_c", *this, ofA, ofB));
    }
    template <bool Sync = true> JASCEND_INLINE void GetBatchTensorC(const LocalTensor<typename C::T>& c, uint32_t ofA, uint32_t ofB, bool = false)
    {
        jascend::call(".get_batch_tensor_c", *this, c, ofA, ofB);
    }
    template <bool Sync = true> JASCEND_INLINE auto GetBatchC(const auto&... operands) { return GetBatchTensorC<Sync>(operands...); }
    JASCEND_INLINE void AsyncGetTensorC(const LocalTensor<typename C::T>& c) { jascend::call(".async_get_tensor_c", *this, c); }
    JASCEND_INLINE void WaitGetTensorC() { jascend::call(".wait_get_tensor_c", *this); }
    JASCEND_INLINE void WaitIterateAll() { jascend::call(".wait_iterate_all", *this); }
    JASCEND_INLINE void WaitIterateBatch() { jascend::call(".wait_iterate_batch", *this); }
};

#ifdef ASCENDC_CUBE_ONLY
JASCEND_MATMUL_PARAMETERS using Matmul = MatmulImpl<JASCEND_MATMUL_ARGUMENTS>;
#else
JASCEND_MATMUL_PARAMETERS using Matmul = MatmulClient<JASCEND_MATMUL_ARGUMENTS>;
#endif

}  // namespace AscendC

#define REGIST_MATMUL_OBJ(pipe, workspace, ...) \
    if (!::jascend::enrol(workspace, __VA_ARGS__)) return;
#define REGIST_CUBE_OBJ REGIST_MATMUL_OBJ
#define REGIST_MATMUL_OBJ_STATIC REGIST_MATMUL_OBJ
