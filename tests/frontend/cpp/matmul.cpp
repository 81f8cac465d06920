#include "kernel_operator.h"
#include "lib/matmul_intf.h"
using namespace matmul;

using Half = MatmulType<TPosition::GM, CubeFormat::ND, half, true>;
using Float = MatmulType<TPosition::GM, CubeFormat::ND, float>;

template <class T> __aicore__ GlobalTensor<T> gm(GM_ADDR address, uint64_t size = 1 << 20)
{
    GlobalTensor<T> tensor;
    return tensor.SetGlobalBuffer((__gm__ T*)address, size), tensor;
}

// Each trip takes b from one of two arguments, and adds a bias only if it is the first.
extern "C" __global__ __mix__(1, 1) void in_turns(GM_ADDR a, GM_ADDR b, GM_ADDR other, GM_ADDR bias, GM_ADDR c,
    GM_ADDR __kfc_workspace__ room, TCubeTiling tiling, int trips)
{
    TPipe pipe;
    Matmul<Half, Half, Float, Float, CFG_MDL> mm;
    REGIST_MATMUL_OBJ(&pipe, GetSysWorkSpacePtr(), mm, &tiling);
    gm<float>(nullptr);
    mm.SetBias(gm<float>(bias));
    for (int trip = 0; trip < trips; ++trip) {
        mm.SetTensorA(gm<half>(a));
        if (trip % 2) mm.SetTensorB(gm<half>(other), true); else mm.SetTensorB(gm<half>(b));
        while (mm.Iterate()) mm.GetTensorC(gm<float>(c)[trip * tiling.M * tiling.N]);
        mm.DisableBias();
    }
    mm.End();
}

constexpr auto FIXED = GetMatmulApiTiling<Half, Half, Float, Float>(
    GetMMConfig<MatmulConfigMode::CONFIG_NORM>(MatmulShapeParams{48, 64, 40, 32, 32, 32}));

extern "C" __global__ __cube__ void made_in_a_loop(GM_ADDR a, GM_ADDR b, GM_ADDR c, int trips)
{
    TPipe pipe;
    for (int trip = 0; trip < trips; ++trip) {
        MatmulImpl<Half, Half, Float, Float, FIXED> mm;
        mm.Init(nullptr, &pipe);
        mm.SetTensorA(gm<half>(a)), mm.SetTensorB(gm<half>(b));
        mm.IterateAll(gm<float>(c), 1);  // never ended
        if (trip + 1 < trips) mm.End();
    }
}

__aicore__ void copy_out(void*) {}

extern "C" __global__ __cube__ void with_a_callback(GM_ADDR marks, int trips)
{
    for (int trip = 0; trip < trips; ++trip) {
        Matmul<Half, Half, Float, Float, CFG_NORM, MatmulCallBackFunc<copy_out>> mm;
    }
    marks[0] = trips;
}

constexpr uint8_t SAVED[sizeof(TCubeTiling)] = {2, 0, 0, 0, 1, 1};
static_assert(convert_from_bytes<TCubeTiling>(SAVED).M == 257);
static_assert(MakeLayout(MakeShape(4, 5), MakeStride(5, 1))(MakeCoord(2, 3)) == 13);
