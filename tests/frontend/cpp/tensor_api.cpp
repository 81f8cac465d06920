#include "tensor_api/tensor.h"

using namespace AscendC::Te;

// c = a @ b, for 32 x k and k x 32, sixteen of k at a time.
__global__ __cube__ void product(__gm__ half* a, __gm__ half* b, __gm__ float* c, int k)
{
    __cbuf__ half a1[32 * 16], b1[16 * 32];
    __ca__ half a2[32 * 16];
    __cb__ half b2[16 * 32];
    __cc__ float c0[32 * 32];
    const auto left = MakeTensor(MakeMemPtr(a), MakeFrameLayout<NDExtLayoutPtn>(32, k));
    const auto right = MakeTensor(MakeMemPtr(b), MakeFrameLayout<NDExtLayoutPtn>(k, 32));
    const auto l1A = MakeTensor(MakeL1memPtr(a1), MakeNzLayout<half>(32, 16));
    const auto l1B = MakeTensor(MakeL1memPtr(b1), MakeNzLayout<half>(16, 32));
    const auto l0A = MakeTensor(MakeMemPtr(a2), MakeNzLayout<half>(32, 16));
    const auto l0B = MakeTensor(MakeMemPtr(b2), MakeZnLayout<half>(16, 32));
    const auto l0C = MakeTensor(MakeMemPtr(c0), MakeL0CLayout(32, 32));
    for (int start = 0; start < k; start += 16) {
        MakeCopy(CopyGM2L1{}, DataCopyTraitDefault{}).Call(l1A, left.Slice(MakeCoord(0, start), MakeShape(32, 16)));
        Copy(MakeCopy(CopyGM2L1{}), l1B, right.Slice(MakeCoord(start, 0), MakeShape(16, 32)));
        pipe_barrier(PIPE_ALL);
        Copy(MakeCopy(CopyL12L0A{}), l0A, l1A);
        Copy(MakeCopy(CopyL12L0B{}), l0B, l1B);
        pipe_barrier(PIPE_ALL);
        Mmad(MakeMmad(MmadOperation{}).with(MmadParams{32, 32, 16, 0, start == 0}), l0C, l0A, l0B);
        pipe_barrier(PIPE_ALL);
    }
    using One = AscendC::Std::Int<1>;
    Copy(MakeCopy(CopyL0C2GM{}), MakeTensor(MakeMemPtr(c), MakeLayout(MakeShape(32, 32), MakeStride(32, One{}))), l0C);
}
