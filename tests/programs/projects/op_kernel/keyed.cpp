#include "kernel_operator.h"
#include "tilings.h"

template <bool IsNegated, int Factor> __global__ __aicore__ void keyed(GM_ADDR x, GM_ADDR y, GM_ADDR workspace, GM_ADDR tiling)
{
    *(__gm__ DTYPE_Y*)y = (IsNegated ? -Factor : Factor) * *(__gm__ float*)x + OFFSET;
}
