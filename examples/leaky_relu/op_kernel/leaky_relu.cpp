#include "kernel_operator.h"

using namespace AscendC;
using T = DTYPE_X;

extern "C" __global__ __aicore__ void leaky_relu(GM_ADDR x, GM_ADDR y, GM_ADDR workspace, GM_ADDR tiling)
{
    GET_TILING_DATA(data, tiling);
    GlobalTensor<T> xGm, yGm;
    xGm.SetGlobalBuffer((__gm__ T*)x);
    yGm.SetGlobalBuffer((__gm__ T*)y);
    TPipe pipe;
    TQue<TPosition::VECIN, 1> in;
    TQue<TPosition::VECOUT, 1> out;
    pipe.InitBuffer(in, 2, data.tile * sizeof(T));
    pipe.InitBuffer(out, 2, data.tile * sizeof(T));

    const int64_t first = GetBlockIdx() * data.perCore, end = Std::min(first + data.perCore, data.total);
    for (int64_t start = first; start < end; start += data.tile) {
        const uint32_t count = Std::min(end - start, int64_t(data.tile));
        const DataCopyExtParams burst{1, uint32_t(count * sizeof(T)), 0, 0, 0};
        LocalTensor<T> a = in.AllocTensor<T>();
        DataCopyPad(a, xGm[start], burst, {});
        in.EnQue(a);

        a = in.DeQue<T>();
        LocalTensor<T> b = out.AllocTensor<T>();
        LeakyRelu(b, a, T(data.slope), count);
        out.EnQue(b);
        in.FreeTensor(a);

        b = out.DeQue<T>();
        DataCopyPad(yGm[start], b, burst);
        out.FreeTensor(b);
    }
}
