// Register code and SIMT code, in each of their spellings.
#include "c_api/asc_simd.h"
#include "kernel_operator.h"
#include "simt_api/asc_simt.h"

using namespace AscendC;

template <class In, class Out, auto Compute> __aicore__ inline void through_ub(__gm__ In* x, __gm__ Out* z, uint32_t n)
{
    __ubuf__ In source[256];
    __ubuf__ Out target[256];
    asc_copy_gm2ub_align((__ubuf__ uint8_t*)source, (__gm__ uint8_t*)x, uint32_t(256 * sizeof(In)));
    asc_sync();
    Compute(target, source, n);
    asc_sync();
    asc_copy_ub2gm_align((__gm__ uint8_t*)z, (__ubuf__ uint8_t*)target, uint32_t(n * sizeof(Out)));
}

__simd_vf__ inline void halve(__ubuf__ half* z, __ubuf__ float* x, uint32_t n)
{
    static constexpr Reg::CastTrait trait{Reg::RegLayout::ZERO, Reg::SatMode::SAT, Reg::MaskMergeMode::ZEROING, RoundMode::CAST_RINT};
    Reg::RegTensor<float> wide;
    Reg::RegTensor<half> narrow;
    const uint16_t trips = (n + 63) / 64;
    for (uint16_t trip = 0; trip < trips; ++trip) {
        Reg::MaskReg mask = Reg::UpdateMask<float>(n);
        Reg::LoadAlign<float, Reg::PostLiteral::POST_MODE_UPDATE>(wide, x, 64);
        Reg::Muls(wide, wide, 0.5f, mask);
        Reg::Cast<half, float, trait>(narrow, wide, mask);
        Reg::StoreAlign<half, Reg::StoreDist::DIST_PACK_B32>(z, narrow, Reg::CreateAddrReg<half>(trip, 64), mask);
    }
}
__global__ __vector__ void by_reg(__gm__ float* x, __gm__ half* z, uint32_t n) { through_ub<float, half, halve>(x, z, n); }

// The count of trips outlasts the first scope, and the sum of the registers is carried through a loop and a branch.
__aicore__ inline void column_sums(__ubuf__ float* z, __ubuf__ float* x, uint32_t n)
{
    using namespace MicroAPI;
    uint32_t rows = 0;
    __VEC_SCOPE__ {
        for (uint32_t left = 256; left; ++rows) UpdateMask<float>(left);
    }
    __VEC_SCOPE__ {
        RegTensor<float> parts[2];
        MaskReg all = CreateMask<float>();
        Duplicate(parts[0], 0);
        for (uint16_t row = 0; row < rows; ++row) {
            DataCopy(parts[1], x + 64 * row);
            if (row != n % 4) Add(parts[0], parts[0], parts[1], all);
        }
        ShiftLefts((RegTensor<uint32_t>&)parts[0], (RegTensor<uint32_t>&)parts[0], int16_t(0), all);
        DataCopy(z, parts[0], all);
    }
}
__global__ __vector__ void by_micro_api(__gm__ float* x, __gm__ float* z, uint32_t n) { through_ub<float, float, column_sums>(x, z, n); }

__simd_vf__ inline void high_words(__ubuf__ uint32_t* z, __ubuf__ int64_t* x, uint32_t n)
{
    Reg::RegTensor<int64_t, Reg::RegTraitNumTwo> pair;
    Reg::MaskReg mask = Reg::UpdateMask<int64_t, Reg::RegTraitNumTwo>(n);
    Reg::LoadAlign(pair, x);
    Reg::Adds(pair, pair, 1, mask);
    Reg::StoreAlign(z, (Reg::RegTensor<uint32_t>&)pair.reg[1], mask);
}
__global__ __vector__ void by_pair(__gm__ int64_t* x, __gm__ uint32_t* z, uint32_t n) { through_ub<int64_t, uint32_t, high_words>(x, z, n); }

// The step of a mask's pointer counts bytes, whatever it points at.
__simd_vf__ inline void floor_where_set(__ubuf__ int32_t* z, __ubuf__ float* x, uint32_t n)
{
    __ubuf__ uint32_t* bits = (__ubuf__ uint32_t*)x;
    vector_bool set, all = asc_create_mask_b32(PAT_ALL);
    for (uint16_t trip = 0; trip < n / 64; ++trip) {
        addr_reg offset = asc_update_addr_reg_b32(64);
        vector_float values;
        vector_int32_t whole;
        asc_loadalign(values, x, offset);
        asc_loadalign_postupdate(set, bits, 32);
        asc_float2int32_rd_sat(whole, values, set);
        asc_storealign(z, whole, offset, all);
    }
}
__global__ __vector__ void by_c_api(__gm__ float* x, __gm__ int32_t* z, uint32_t n) { through_ub<float, int32_t, floor_where_set>(x, z, n); }

__simd_vf__ inline void store_then_load(__ubuf__ float* z, __ubuf__ float* x, uint32_t)
{
    vector_bool all = asc_create_mask_b32(PAT_ALL);
    vector_float first, second;
    asc_loadalign(first, x);
    asc_storealign(x + 64, first, all);
    asc_loadalign(second, x + 64);  // hazard
    asc_storealign(z, second, all);
}
__global__ __vector__ void with_a_hazard(__gm__ float* x, __gm__ float* z) { through_ub<float, float, store_then_load>(x, z, 64); }

template <class T> __simt_vf__ LAUNCH_BOUND(32 * sizeof(T)) inline void quotients(__gm__ T* z, __gm__ T* x, T magic, T shift)
{
    for (uint32_t i = Simt::GetThreadIdx(); i < 200; i += Simt::GetThreadNum()) z[i] = Simt::UintDiv(x[i], magic, shift) + __popc(x[i]);
}
__global__ __vector__ void by_simt(__gm__ uint64_t* x, __gm__ uint64_t* z, uint64_t divisor, uint32_t threads)
{
    uint64_t magic, shift;
    GetUintDivMagicAndShift(magic, shift, divisor);
    Simt::VF_CALL<quotients<uint64_t>>(Simt::Dim3(threads), z, x, magic, shift);
}

// Each block sums one row of pairs, in warps first.
__global__ __launch_bounds__(2048) void row_sums(const float2* x, float* z)
{
    extern __ubuf__ float sums[];
    const uint32_t thread = threadIdx.y * blockDim.x + threadIdx.x, count = blockDim.x * blockDim.y;
    const float2 pair = x[(blockIdx.y * gridDim.x + blockIdx.x) * count + thread];
    float sum = expf(pair.x) * rsqrtf(pair.y);
    for (int step = 16; step; step /= 2) sum += asc_shfl_down(sum, step);
    if (laneid() == 0) sums[thread / warpSize] = sum;
    asc_syncthreads();
    if (thread < count / warpSize) asc_atomic_add(z + blockIdx.y * gridDim.x + blockIdx.x, sums[thread]);
}

__global__ void thread_library(const float* x, float* z)
{
    const float value = x[threadIdx.x];
    float results[8];
    int exponent;
    results[0] = frexpf(value, &exponent), results[1] = exponent, results[2] = modff(value, &results[3]);
    results[4] = lroundf(value), results[5] = __half2float(__float2half_rd(value)), results[6] = fmodf(value, 2);
    results[7] = __brev(threadIdx.x) >> 29;
    for (int place = 0; place < 8; ++place) z[8 * threadIdx.x + place] = results[place];
}

__global__ void classes(const float* x, int32_t* z)
{
    const float value = x[threadIdx.x];
    z[threadIdx.x] = isnan(value) | isinf(value) << 1 | isfinite(value) << 2 | __builtin_isnormal(value) << 3
                     | __builtin_isfpclass(value, 0b0010110000) << 4;
}

__global__ void reversals(const uint32_t* x, uint32_t* z)
{
    const uint32_t value = x[threadIdx.x];
    z[2 * threadIdx.x] = __brev(value), z[2 * threadIdx.x + 1] = __builtin_bswap32(value);
}

__global__ void pairs_of_halves(const half2* x, const half2* y, half2* z, uint32_t* flags)
{
    const half2 a = x[threadIdx.x], b = y[threadIdx.x];
    const half2 results[] = {__hltx2(a, b), __hgeux2(a, b), __hmaxx2_nan(a, b), __hfmax2_relu(a, b, a), __hcmadd(a, b, a), __isnanx2(a),
                             __highs2half2(a, b), __float22half2_ru(float2{1 + 0x1p-20f * float(b.x), 3})};
    for (int place = 0; place < 8; ++place) z[8 * threadIdx.x + place] = results[place];
    flags[2 * threadIdx.x] = __hnex2_mask(a, b), flags[2 * threadIdx.x + 1] = __hblex2(a, b);
}

__global__ void means_and_norms(const int32_t* x, const float* sides, int64_t* z)
{
    const int32_t a = x[0], b = x[1];
    z[0] = __hadd(a, b), z[1] = __rhadd(a, b), z[2] = __uhadd(a, b), z[3] = __sad(a, b, 5), z[4] = labs(a), z[5] = lrintf(normf(3, sides));
}
