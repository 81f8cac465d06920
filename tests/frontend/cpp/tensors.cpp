#include "c_api/asc_simd.h"
#include "kernel_operator.h"

using namespace AscendC;

template <HardEvent Event> __aicore__ inline void Sync()
{
    SetFlag<Event>(EVENT_ID0);
    WaitFlag<Event>(EVENT_ID0);
}

template <typename T> GlobalTensor<T> Gm(T* address)
{
    GlobalTensor<T> tensor;
    tensor.SetGlobalBuffer(address);
    return tensor;
}

// Tile i of z is that of x if bit i of the pattern is set, and else that of y. Even tiles are doubled, odd ones tripled.
__global__ __aicore__ void queues_in_an_array(__gm__ float* x, __gm__ float* y, __gm__ float* z, uint32_t pattern, int tiles)
{
    TPipe pipe;
    TQue<TPosition::VECIN, 1> in[2];
    TQue<QuePosition::VECOUT, 1> out;
    for (auto& queue : in) pipe.InitBuffer(queue, 1, 32);
    pipe.InitBuffer(out, 1, 32);
    for (int i = 0; i < tiles; ++i) {
        auto a = in[i & 1].AllocTensor<float>();
        DataCopy(a, Gm(pattern >> i & 1 ? x : y)[8 * i], 8);
        in[i & 1].EnQue(a);
        a = in[i & 1].DeQue<float>();
        auto b = out.AllocTensor<float>();
        Muls(b, a, 2.0f + (i & 1), 8);
        in[i & 1].FreeTensor(a);
        out.EnQue(b);
        DataCopy(Gm(z)[8 * i], out.DeQue<float>(), 8);
        out.FreeTensor(b);
    }
}

// Each step adds one, from one array into the other.
__global__ __aicore__ void swaps(__gm__ float* x, __gm__ float* y, int steps)
{
    LocalTensor<float> local(TPosition::VECCALC, 0, 8);
    for (int step = 0; step < steps; ++step) {
        DataCopy(local, Gm(x), 8);
        Sync<HardEvent::MTE2_V>();
        Adds(local, local, 1, 8);
        Sync<HardEvent::V_MTE3>();
        DataCopy(Gm(y), local, 8);
        PipeBarrier<PIPE_ALL>();
        auto* other = x;
        x = y, y = other;
    }
}

__global__ __vector__ void raw_pointers(__gm__ float* x, __gm__ float* z, int at)
{
    __ubuf__ float first[16], second[16];
    asc_copy_gm2ub_sync(second, x + 8, 16 * sizeof(float));
    __ubuf__ float* end = (__ubuf__ float*)((uint64_t)second + sizeof second);
    for (int i = 0; i < 16; ++i) first[i] = *--end * x[at];
    asc_sync();
    asc_copy_ub2gm_sync(z, first, sizeof first);
}

__global__ __aicore__ void rounds(__gm__ float* x, __gm__ int32_t* z, bool up)
{
    LocalMemAllocator<> allocator;
    auto a = allocator.Alloc<float, 64>();
    auto b = allocator.Alloc<int32_t, 64>();
    uint64_t mask[] = {0b1011, 0};
    DataCopy(a, Gm(x), {1, 1, 0, 0});
    Duplicate(b, -1, 8);
    PipeBarrier<PIPE_ALL>();
    Cast<int32_t, float, true>(b, a, up ? RoundMode::CAST_CEIL : RoundMode::CAST_FLOOR, mask, 1, {1, 1, 8, 8});
    PipeBarrier<PIPE_ALL>();
    DataCopyPad(Gm(z), b, {1, 16, 0, 0, 0});
}

static void Load(const LocalTensor<float>& local, float* x, int count)
{
    DataCopy(local, Gm(x), count);  // loads
}

__global__ __aicore__ void races(__gm__ float* x, int count)
{
    LocalTensor<float> local(TPosition::VECCALC, 0, 64);
    Load(local, x, count);  // calls
    Abs(local, local, 8);   // computes
}

__global__ __aicore__ void races_quietly(__gm__ float* x)
{
    LocalTensor<float> local(TPosition::VECCALC, 0, 64);
    DataCopy(local, Gm(x), 8);
    Abs(local, local, 8);  // jascend: ignore[race]
}

__global__ __aicore__ void mixes_types(__gm__ half* x)
{
    DataCopy(LocalTensor<float>(TPosition::VECCALC, 0, 64), Gm(x), 16);  // mixes
}

__global__ __aicore__ void forgets_to_bind(__gm__ float*)
{
    GlobalTensor<float> unbound;
    DataCopy(LocalTensor<float>(TPosition::VECCALC, 0, 64), unbound, 8);  // unbound
}

struct Inner { uint8_t shift; bool negates; };
struct Base { int64_t bias; };
struct Nested : Base { Inner inner; float weights[3]; int32_t picks[2][2]; };

__global__ __aicore__ void takes_a_struct(__gm__ float* z, Nested s, uint32_t row)
{
    const float chosen = s.weights[s.picks[row][1]] * (1 << s.inner.shift) + s.bias;
    Gm(z).SetValue(0, s.inner.negates ? -chosen : chosen);
}

__global__ __aicore__ void through_bits(__gm__ float* z, float a, uint32_t mask)
{
    Gm(z).SetValue(0, __builtin_bit_cast(float, __builtin_bit_cast(uint32_t, a) & mask));
}

__global__ __aicore__ void by_key_and_chip(__gm__ int32_t* z)
{
#ifdef OFFSET
    Gm(z).SetValue(0, TILING_KEY_IS(7) ? __NPU_ARCH__ + OFFSET : 0);
#endif
}

// Each vector core writes its number, but only once its cube core has said so.
__global__ __mix__(1, 2) void mixed(__gm__ float* z)
{
    if ASCEND_IS_AIC {
        CrossCoreSetFlag<2, PIPE_FIX>(3);
    }
    if ASCEND_IS_AIV {
        CrossCoreWaitFlag(3);
        LocalTensor<float> local(TPosition::VECCALC, 0, 8);
        Duplicate(local, float(10 * block_idx + GetSubBlockIdx()), 8);
        Sync<HardEvent::V_MTE3>();
        DataCopy(Gm(z)[8 * GetBlockIdx()], local, 8);
    }
}

__global__ __cube__ void product(__gm__ half* a, __gm__ half* b, __gm__ float* c)
{
    LocalTensor<half> a1(TPosition::A1, 0, 256), b1(TPosition::B1, 512, 256);
    LocalTensor<half> a2(TPosition::A2, 0, 256), b2(TPosition::B2, 0, 256);
    LocalTensor<float> c0(TPosition::CO1, 0, 256);
    DataCopy(a1, Gm(a), Nd2NzParams{1, 16, 16, 0, 16, 16, 1, 0});
    DataCopy(b1, Gm(b), Nd2NzParams{1, 16, 16, 0, 16, 16, 1, 0});
    Sync<HardEvent::MTE2_MTE1>();
    LoadData(a2, a1, {0, 1, 0, 0, 0, false, 0});
    LoadData(b2, b1, {0, 1, 0, 0, 0, true, 0});
    Sync<HardEvent::MTE1_M>();
    Mmad(c0, a2, b2, {16, 16, 16, 0, false, true});
    Sync<HardEvent::M_FIX>();
    Fixpipe(Gm(c), c0, FixpipeParamsV220(16, 16, 16, 16, true));
}

__global__ __aicore__ void high_level(__gm__ float* x, __gm__ float* z)
{
    LocalMemAllocator<> allocator;
    auto a = allocator.Alloc<float>(64), b = allocator.Alloc<float>(64);
    DataCopy(a, Gm(x), 64);
    Sync<HardEvent::MTE2_V>();
    Tanh<float, false>(b, a, allocator.Alloc<uint8_t>(2048), 64);
    a = a + b;
    Sync<HardEvent::V_MTE3>();
    DataCopy(Gm(z), a, 64);
    DumpTensor(a, 5, 1);
}

// Each core ends with the number that its neighbour wrote.
__global__ __vector__ void neighbours(__gm__ int32_t* x, __gm__ int32_t* z)
{
    LocalTensor<int32_t> local(TPosition::VECCALC, 0, 8);
    Duplicate(local, int32_t(GetBlockIdx()), 8);
    Sync<HardEvent::V_MTE3>();
    DataCopy(Gm(x)[8 * GetBlockIdx()], local, 8);
    SyncAll();
    DataCopy(local, Gm(x)[8 * ((GetBlockIdx() + 1) % GetBlockNum())], 8);
    Sync<HardEvent::MTE2_MTE3>();
    DataCopy(Gm(z)[8 * GetBlockIdx()], local, 8);
}
