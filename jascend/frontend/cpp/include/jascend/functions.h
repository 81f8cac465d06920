// Where a vector function or a thread function begins and ends. frontend/cpp/functions.py is the other side.
#pragma once

// LLVM neither copies nor merges these calls.
#ifdef __NVPTX__
#define JASCEND_MARK(signature, result) extern "C" [[clang::convergent, clang::nomerge, gnu::nothrow]] signature;
#else
#define JASCEND_MARK(signature, result) inline signature { return result; }
#endif
JASCEND_MARK(int jascend_enter_vector(), 0)
JASCEND_MARK(int jascend_enter_threads(int32_t, int32_t, int32_t), 0)
JASCEND_MARK(void jascend_leave(int), )
#undef JASCEND_MARK

namespace jascend {
struct FunctionScope {
    int token;
    JASCEND_INLINE ~FunctionScope() { jascend_leave(token); }
};
}

#define __VEC_SCOPE__ if (jascend::FunctionScope jascend_scope{jascend_enter_vector()}; true)
#define __simd_vf__ __attribute__((annotate("jascend vector function")))
#define __launch_bounds__(...) __attribute__((annotate("jascend launch bound", __VA_ARGS__)))
#define LAUNCH_BOUND __launch_bounds__
#define __maxnreg__(registers)
#define __simd_callee__
#define __simt_vf__
#define __simt_callee__
#define __callee__
#define __no_simd_vf_fusion__
#define __local_mem__ __ubuf__

template <auto Function, class... Operands> JASCEND_INLINE void asc_vf_call(Operands&&... operands) requires requires { Function(operands...); }
{
    __VEC_SCOPE__ Function(operands...);
}
template <auto Function, class... Operands> JASCEND_INLINE void asc_vf_call(jascend::Extents threads, Operands&&... operands)
    requires requires { Function(operands...); }
{
    jascend::FunctionScope scope{jascend_enter_threads(threads.x, threads.y, threads.z)};
    Function(operands...);
}
