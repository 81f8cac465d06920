// The calls that shipped kernels use most, each as they spell it. Every result is a row of 64 in z.
#include "kernel_operator.h"

using namespace AscendC;

struct Rows {
    TPipe pipe;
    TBuf<> buffer;
    GlobalTensor<float> in, out;
    LocalTensor<float> a, b, c, work;
    int count = 0;

    Rows(GM_ADDR x, GM_ADDR z)
    {
        in.SetGlobalBuffer((__gm__ float*)x), out.SetGlobalBuffer((__gm__ float*)z);
        in.SetL2CacheHint(CacheMode::CACHE_MODE_DISABLE);
        pipe.InitBuffer(buffer, 4096);
        a = buffer.Get<float>(128), b = a[64];
        c = buffer.GetWithOffset<float>(128, 512), work = buffer.GetWithOffset<float>(512, 2048);
        DataCopy(a, in, 128), Duplicate(c, 0.0f, 128);
        const TEventID id = GetTPipePtr()->FetchEventID(HardEvent::MTE2_V);
        SetFlag<HardEvent::MTE2_V>(id), WaitFlag<HardEvent::MTE2_V>(id);
    }

    void Put()
    {
        const TEventID id = pipe.AllocEventID<HardEvent::V_MTE3>();
        SetFlag<HardEvent::V_MTE3>(id), WaitFlag<HardEvent::V_MTE3>(id);
        pipe.ReleaseEventID<HardEvent::V_MTE3>(id);
        DataCopy(out[64 * count++], c, 64);
        PipeBarrier<PIPE_ALL>(), Duplicate(c, 0.0f, 128);
    }
};

__global__ __aicore__ void arithmetic(GM_ADDR x, GM_ADDR z)
{
    Rows r(x, z);
    const auto &a = r.a, &b = r.b, &c = r.c;
    const LocalTensor<uint8_t> bits = r.work.ReinterpretCast<uint8_t>();
    Add(c, a, b, 64), Mul(c, c, a, 64), Sub(c, c, b, 64), Div(c, c, b, 64), r.Put();
    Max(c, a, b, 64), Mins(c, c, 100.0f, 64), Maxs(c, c, 50.0f, 64), r.Put();
    Sqrt(c, a, 64), Exp(c, c, 64), r.Put();
    Compare(bits, a, b, CMPMODE::LT, 64), Select(c, bits, a, b, SELMODE::VSEL_TENSOR_TENSOR_MODE, 64), r.Put();
    CompareScalar(bits, a, 64.0f, CMPMODE::GT, 64);
    Select(c, bits.ReinterpretCast<int8_t>(), a, -1.0f, SELMODE::VSEL_TENSOR_SCALAR_MODE, 64), r.Put();
    ReduceSum(c, a, r.work, 64), ReduceMax(c[8], a, r.work, 64), WholeReduceSum(c[16], b, 64, 1, 1, 1, 8), r.Put();
    SetVectorMask<float>(0, 0b101), Adds<float, false>(c, a, 1.0f, MASK_PLACEHOLDER, 1, {}), ResetMask(), r.Put();
}

__global__ __aicore__ void rearranging(GM_ADDR x, GM_ADDR z)
{
    Rows r(x, z);
    const auto &a = r.a, &c = r.c;
    const LocalTensor<int32_t> numbers = r.work.ReinterpretCast<int32_t>();
    const LocalTensor<uint32_t> indices = numbers.ReinterpretCast<uint32_t>();
    uint64_t kept;
    Brcb(c, a, 1, {1, 8}), r.Put();
    GatherMask(c, a, 2, false, 0, {1, 2, 8, 0}, kept), r.Put();
    CreateVecIndex(numbers, 0, 64), Muls(numbers, numbers, 8, 64), Gather(c, a, indices, 0, 64), r.Put();
    const LocalTensor<float> sorted = r.work[64], scratch = sorted[GetSortLen<float>(64)];
    Sort<float, true>(sorted, a, indices, scratch, 2), Extract(c, indices, sorted, 2), r.Put();
    uint64_t from[16], to[16];
    for (int n = 0; n < 16; ++n) from[n] = (uint64_t)a[8 * n].GetPhyAddr(), to[n] = (uint64_t)c[8 * n].GetPhyAddr();
    TransDataTo5HD<float>(to, from, {false, false, 1, 0, 0}), r.Put();
    const LocalTensor<half> halves = r.work[256].ReinterpretCast<half>();
    Cast(numbers, a, RoundMode::CAST_RINT, 64), SetDeqScale(half(0.5f));
    Cast(halves, numbers, RoundMode::CAST_NONE, 64), Cast(c, halves, RoundMode::CAST_NONE, 64), r.Put();
}

__global__ __aicore__ void on_the_950(GM_ADDR x, GM_ADDR z)
{
    Rows r(x, z);
    PipeBarrier<PIPE_ALL>();
    SetLoopModePara({2, 1, 256, 32, 0, 0}, DataCopyMVType::OUT_TO_UB);
    DataCopyPad(r.c, r.in, DataCopyExtParams{1, 32, 0, 0, 0}, {false, 0, 0, 0});
    ResetLoopModePara(DataCopyMVType::OUT_TO_UB);
    PipeBarrier<PIPE_ALL>(), r.Put();
    SetCtrlSpr<48, 48>(0), Duplicate(r.c, float(GetCtrlSpr<48, 48>()), 8), SetCtrlSpr<48, 48>(1);
    Duplicate(r.c[8], float(GetCtrlSpr<48, 48>()), 8), r.Put();
}

__global__ __aicore__ void scalars(__gm__ int64_t* z, uint32_t a, uint16_t b)
{
    uint32_t magic, shift;
    GetUintDivMagicAndShift(magic, shift, uint32_t(b));
    z[0] = (a + (uint64_t(a) * magic >> 32)) >> shift;
    z[1] = ToFloat(ToBfloat16(a));
    z[2] = Ceil(int64_t(a), b);
    z[3] = ScalarGetCountOfValue<1>(a), z[4] = ScalarCountLeadingZero(a), z[5] = ScalarGetSFFValue<0>(a);
    z[6] = ScalarCast<float, int32_t, RoundMode::CAST_CEIL>(b / 4.0f);
    GlobalTensor<int64_t> tensor;
    tensor.SetGlobalBuffer(z);
    DataCacheCleanAndInvalid<int64_t, CacheLine::SINGLE_CACHE_LINE>(tensor);
}

// Two pools share their bytes. Through them go the two arrays of a list, the last one first.
__global__ __aicore__ void pools(GM_ADDR list, GM_ADDR z)
{
    TPipe pipe;
    TBufPool<TPosition::VECCALC> pool[2];
    pipe.InitBufPool(pool[0], 64), pipe.InitBufPool(pool[1], 64, pool[0]);
    GlobalTensor<float> in, out;
    out.SetGlobalBuffer((__gm__ float*)z);
    for (int n = 0; n < 2; ++n) {
        TQueBind<TPosition::VECIN, TPosition::VECOUT, 1> queue;
        pool[n].InitBuffer(queue, 1, 64);
        in.SetGlobalBuffer(ListTensorDesc(list).GetDataPtr<float>(1 - n));
        LocalTensor<float> local = queue.AllocTensor<float>();
        DataCopy(local, in, 16), queue.EnQue(local), queue.DeQue();
        DataCopy(out[16 * n], local, 16), queue.FreeTensor(local);
        pool[n].Reset();
    }
}

// The vendor's compiler takes a call that the chip lacks.
__global__ __aicore__ void illegal_on_one_path(GM_ADDR z, int32_t takes_it)
{
    LocalTensor<int32_t> local(TPosition::VECCALC, 0, 8);
    if (takes_it) Exp(local, local, 8);  // illegal
    *(__gm__ float*)z = 1;
}

__global__ __aicore__ void optional_list(GM_ADDR list, GM_ADDR z, int32_t is_given, int32_t index)
{
    ListTensorDesc each;
    if (is_given) each.Init(list);
    PipeBarrier<PIPE_ALL>();
    for (int n = 0; n <= index; ++n) {
        if (is_given) ((__gm__ float*)z)[n] = *each.GetDataPtr<float>(n);
    }
}
