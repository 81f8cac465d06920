#include "kernel_operator.h"
using namespace AscendC;

__global__ __aicore__ void square(__gm__ float* x, __gm__ float* z, int n, int tile)
{
    GlobalTensor<float> xGm, zGm;
    xGm.SetGlobalBuffer(x), zGm.SetGlobalBuffer(z);
    TPipe pipe;
    TQue<TPosition::VECIN, 1> in;
    TQue<TPosition::VECOUT, 1> out;
    pipe.InitBuffer(in, 2, tile * sizeof(float)), pipe.InitBuffer(out, 2, tile * sizeof(float));
    for (int start = GetBlockIdx() * tile; start < n; start += GetBlockNum() * tile) {
        const int count = Std::min(tile, n - start);
        LocalTensor<float> a = in.AllocTensor<float>(), b = out.AllocTensor<float>();
        DataCopy(a, xGm[start], count);
        in.EnQue(a), a = in.DeQue<float>();
        Mul(b, a, a, count);
        out.EnQue(b), b = out.DeQue<float>();
        DataCopy(zGm[start], b, count);
        in.FreeTensor(a), out.FreeTensor(b);
    }
}
