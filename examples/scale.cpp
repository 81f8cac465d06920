// z = factor * x, in tiles that the cores take in turn. It is the twin of scale.py.
#include "kernel_operator.h"

using namespace AscendC;

struct ScaleTiling {
    int32_t total;
    int32_t tile;
    float factor;
};

template <typename T>
class Scale {
public:
    __aicore__ Scale(GM_ADDR x, GM_ADDR z, const ScaleTiling& tiling) : tiling(tiling)
    {
        xGm.SetGlobalBuffer((__gm__ T*)x);
        zGm.SetGlobalBuffer((__gm__ T*)z);
        pipe.InitBuffer(in, 2, tiling.tile * sizeof(T));
        pipe.InitBuffer(out, 2, tiling.tile * sizeof(T));
    }

    __aicore__ void Process()
    {
        const int32_t first = GetBlockIdx() * tiling.tile, step = GetBlockNum() * tiling.tile;
        for (int32_t start = first; start < tiling.total; start += step) {
            const int32_t count = Std::min(tiling.tile, tiling.total - start);
            CopyIn(start, count);
            Compute(count);
            CopyOut(start, count);
        }
    }

private:
    __aicore__ void CopyIn(int32_t start, int32_t count)
    {
        LocalTensor<T> a = in.AllocTensor<T>();
        DataCopy(a, xGm[start], count);
        in.EnQue(a);
    }

    __aicore__ void Compute(int32_t count)
    {
        LocalTensor<T> a = in.DeQue<T>(), b = out.AllocTensor<T>();
        Muls(b, a, T(tiling.factor), count);
        out.EnQue(b);
        in.FreeTensor(a);
    }

    __aicore__ void CopyOut(int32_t start, int32_t count)
    {
        LocalTensor<T> b = out.DeQue<T>();
        DataCopy(zGm[start], b, count);
        out.FreeTensor(b);
    }

    ScaleTiling tiling;
    TPipe pipe;
    TQue<TPosition::VECIN, 1> in;
    TQue<TPosition::VECOUT, 1> out;
    GlobalTensor<T> xGm, zGm;
};

template <typename T>
__global__ __aicore__ void scale(GM_ADDR x, GM_ADDR z, GM_ADDR tiling)
{
    GET_TILING_DATA_WITH_STRUCT(ScaleTiling, data, tiling);
    Scale<T>(x, z, data).Process();
}
