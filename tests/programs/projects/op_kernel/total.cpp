// Each core adds the last 8 elements of one array to the workspace.
#include "kernel_operator.h"
#include "tilings.h"
using namespace AscendC;

extern "C" __global__ __aicore__ void total(GM_ADDR xs, GM_ADDR y, GM_ADDR workspace, GM_ADDR tiling)
{
    GET_TILING_DATA_WITH_STRUCT(Told, told, tiling);
    TPipe pipe;
    TBuf<> buffer;
    pipe.InitBuffer(buffer, 32);
    LocalTensor<float> local = buffer.Get<float>();
    GlobalTensor<float> sums, out;
    sums.SetGlobalBuffer((__gm__ float*)GetUserWorkspace(workspace)), out.SetGlobalBuffer((__gm__ float*)y);
    if (GetBlockIdx() == 0 && told.numbers[0]) InitGlobalMemory(sums, 8, 0.0f);
    SyncAll();

    uint64_t shape[1];
    TensorDesc<float> own;
    own.SetShapeAddr(shape);
    ListTensorDesc(xs).GetDesc(own, GetBlockIdx());
    DataCopy(local, own.GetDataObj()[own.GetShape(0) - 8], 8);
    PipeBarrier<PIPE_ALL>();
    SetAtomicAdd<float>(), DataCopy(sums, local, 8), SetAtomicNone();
    SyncAll();
    if (GetBlockIdx() == 0) DataCopy(local, sums, 8), PipeBarrier<PIPE_ALL>(), DataCopy(out, local, 8);
}
