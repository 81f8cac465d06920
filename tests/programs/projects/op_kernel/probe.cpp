// Gives out what its tiling was told, then its key and the size of its type.
#include "kernel_operator.h"
#include "tilings.h"

extern "C" __global__ __aicore__ void probe(GM_ADDR x, GM_ADDR sizes, GM_ADDR y, GM_ADDR workspace, GM_ADDR tiling)
{
    REGISTER_TILING_DEFAULT(Told);
    GET_TILING_DATA(told, tiling);
    auto* out = (__gm__ int64_t*)y;
    for (int n = 0; n < 6; ++n) out[n] = told.numbers[n];
    out[6] = TILING_KEY_IS(10) ? 1 : TILING_KEY_IS(20) ? 2 : 0;
    out[7] = sizeof(DTYPE_X) + 10 * (sizes == nullptr);
}
