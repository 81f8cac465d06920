// A product with MX scales, in both spellings. The operands come in the layouts of L0.
#include "c_api/asc_simd.h"
#include "kernel_operator.h"
using namespace AscendC;

constexpr int M = 16, N = 32, K = 128;

template <class T> __aicore__ inline LocalTensor<T> InL1(GM_ADDR address, int at, int size)
{
    GlobalTensor<uint8_t> src;
    src.SetGlobalBuffer(address);
    LocalTensor<uint8_t> dst(TPosition::A1, at, size);
    DataCopy(dst, src, size);
    return dst.ReinterpretCast<T>();
}

__aicore__ inline void CopyOut(GM_ADDR z)
{
    GlobalTensor<float> dst;
    dst.SetGlobalBuffer((__gm__ float*)z);
    PipeBarrier<PIPE_ALL>();
    Fixpipe(dst, LocalTensor<float>(TPosition::CO1, 0, M * N), FixpipeParamsArch3510<>{N, M, M, N});
}

__global__ __cube__ void classic(GM_ADDR a, GM_ADDR b, GM_ADDR aScales, GM_ADDR bScales, GM_ADDR z)
{
    auto a1 = InL1<fp8_e4m3fn_t>(a, 0, M * K);
    auto b1 = InL1<fp8_e5m2_t>(b, 4096, N * K);
    auto left = InL1<fp8_e8m0_t>(aScales, 8192, M * K / 32), right = InL1<fp8_e8m0_t>(bScales, 9216, N * K / 32);
    LocalTensor<fp8_e4m3fn_t> a2(TPosition::A2, 1024, M * K);
    LocalTensor<fp8_e5m2_t> b2(TPosition::B2, 2048, N * K);
    PipeBarrier<PIPE_ALL>();
    LoadData(a2, a1, left, {0, 0, 1, 4, 1, 1, false, 0}, {0, 0, 1, 2, 2, 2});
    LoadData(b2, b1, right, {0, 0, 2, 4, 2, 2, false, 0}, {0, 0, 2, 2, 2, 2});
    PipeBarrier<PIPE_ALL>();
    MmadMx(LocalTensor<float>(TPosition::CO1, 0, M * N), a2, b2, {M, N, K, 0, false, true});
    CopyOut(z);
}

__global__ __cube__ void c_api(GM_ADDR a, GM_ADDR b, GM_ADDR aScales, GM_ADDR bScales, GM_ADDR z)
{
    __cbuf__ fp8_e4m3fn_t a1[M * K];
    __cbuf__ fp8_e5m2_t b1[N * K];
    __cbuf__ fp8_e8m0_t left[M * K / 32], right[N * K / 32];
    __ca__ fp8_e4m3fn_t a2[1024 + M * K];
    __cb__ fp8_e5m2_t b2[N * K];
    __cc__ float sums[M * N];
    asc_copy_gm2l1(a1, a, sizeof a1), asc_copy_gm2l1(left, aScales, sizeof left);
    asc_copy_gm2l1(b1, b, sizeof b1), asc_copy_gm2l1(right, bScales, sizeof right);
    asc_sync();
    asc_copy_l12l0a(a2 + 1024, a1, 0, 0, 1, 4, 1, 1), asc_copy_l12l0a_mx(uint64_t(a2 + 1024) / 16, left, 0, 0, 1, 2, 2, 2);
    asc_copy_l12l0b(b2, b1, 0, 0, 2, 4, 2, 2), asc_copy_l12l0b_mx(uint64_t(b2) / 16, right, 0, 0, 2, 2, 2, 2);
    asc_sync();
    asc_mmad_mx(sums, a2 + 1024, b2, M, K, N, 0, true, false, true);
    asc_sync();
    asc_set_l0c2gm_nz2nd(1, 0, 0);
    asc_copy_l0c2gm((__gm__ float*)z, sums, N, M, N, M, 0, 0, 0, 0, 0, false, true, 0, 0, false, 0, false, false, false, false);
}
