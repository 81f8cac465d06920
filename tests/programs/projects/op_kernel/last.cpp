// Eight times the last element. Its offset has only 32 bits, its size is loose, and it leaves barriers to the compiler.
#include "kernel_operator.h"
#include "tilings.h"
using namespace AscendC;

extern "C" __global__ __aicore__ void last(GM_ADDR x, GM_ADDR y, GM_ADDR workspace, GM_ADDR tiling)
{
    GET_TILING_DATA_WITH_STRUCT(Told, told, tiling);
    const int32_t offset = told.numbers[0] - 1;
    GlobalTensor<float> in, out;
    in.SetGlobalBuffer((__gm__ float*)x, 1), out.SetGlobalBuffer((__gm__ float*)y);
    TPipe pipe;
    TQue<TPosition::VECOUT, 1> queue;
    pipe.InitBuffer(queue, 1, 32);
    LocalTensor<float> local = queue.AllocTensor<float>();
    Duplicate(local, in.GetValue(offset), 8);
    Muls(local, local, 8.0f, 8);
    queue.EnQue(local);
    DataCopy(out, queue.DeQue<float>(), 8);
    queue.FreeTensor(local);
}
