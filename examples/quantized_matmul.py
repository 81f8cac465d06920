"""The vendor's example for `DataCopyFromL1`: a matrix product with bias, quantised column by column, on an Ascend 950.

The second kernel is the same product in today's spelling, and loads its bias in parts, by coordinate.
"""

import numpy as np

import jascend
from jascend import asc
from jascend.asc import te
from jascend.asc.te import EVENT_ID0, PIPE_FIX, PIPE_M, PIPE_MTE1, PIPE_MTE2, Location

m = n = k = 64
_1 = te.Int(1)
L1_MAX = L0_MAX = L0C_MAX = 128 * 128
BIAS_PART = 16


@asc.jit
def quantized_matmul(gm_x, gm_y, gm_z, gm_quant, gm_bias):
    # Layouts, pointers and tensors in GM.
    layout_a = te.make_layout(te.make_shape(m, k), te.make_stride(k, _1))
    layout_b = te.make_layout(te.make_shape(k, n), te.make_stride(n, _1))
    layout_c = te.make_layout(te.make_shape(m, n), te.make_stride(n, _1))
    layout_quant = te.make_layout(te.make_shape(_1, n), te.make_stride(n, _1))
    layout_bias = te.make_layout(te.make_shape(_1, n), te.make_stride(n, _1))

    gm_ptr_a = te.make_gm_mem_ptr(gm_x)
    gm_ptr_b = te.make_gm_mem_ptr(gm_y)
    gm_ptr_c = te.make_gm_mem_ptr(gm_z)
    gm_ptr_quant = te.make_gm_mem_ptr(gm_quant)
    gm_ptr_bias = te.make_gm_mem_ptr(gm_bias)

    global_a = te.make_tensor(gm_ptr_a, layout_a)
    global_b = te.make_tensor(gm_ptr_b, layout_b)
    global_c = te.make_tensor(gm_ptr_c, layout_c)
    global_quant = te.make_tensor(gm_ptr_quant, layout_quant)
    global_bias = te.make_tensor(gm_ptr_bias, layout_bias)

    # Layouts in L1, L0 and the BiasTable.
    l1_a_layout = te.make_nz_layout(asc.half, m, k)
    l1_b_layout = te.make_nz_layout(asc.half, k, n)
    l1_quant_layout = te.make_layout(te.make_shape(_1, n), te.make_stride(n, _1))
    l1_bias_layout = te.make_layout(te.make_shape(_1, n), te.make_stride(n, _1))
    l0a_layout = te.make_nz_layout(asc.half, m, k)
    l0b_layout = te.make_zn_layout(asc.half, k, n)
    l0c_layout = te.make_l0c_layout(m, n)
    bt_layout = te.make_layout(te.make_shape(_1, n), te.make_stride(n, _1))

    # The last array is larger than the BiasTable, as in the original. That is a warning, since little of it is used.
    l1_a_addr = asc.static_array("__cbuf__", asc.half, L1_MAX)
    l1_b_addr = asc.static_array("__cbuf__", asc.half, L1_MAX)
    l1_quant_addr = asc.static_array("__cbuf__", asc.uint64, 128)
    l1_bias_addr = asc.static_array("__cbuf__", asc.float32, 128)
    l0a_addr = asc.static_array("__ca__", asc.half, L0_MAX)
    l0b_addr = asc.static_array("__cb__", asc.half, L0_MAX)
    l0c_addr = asc.static_array("__cc__", asc.float32, L0C_MAX)
    bt_addr = asc.static_array("__biasbuf__", asc.float32, L0_MAX)

    l1_a_ptr = te.make_l1_mem_ptr(l1_a_addr)
    l1_b_ptr = te.make_l1_mem_ptr(l1_b_addr)
    l1_quant_ptr = te.make_l1_mem_ptr(l1_quant_addr)
    l1_bias_ptr = te.make_l1_mem_ptr(l1_bias_addr)
    l0a_ptr = te.make_l0a_mem_ptr(l0a_addr)
    l0b_ptr = te.make_l0b_mem_ptr(l0b_addr)
    l0c_ptr = te.make_l0c_mem_ptr(l0c_addr)
    bias_ptr = te.make_bias_mem_ptr(bt_addr)

    l1_a_tensor = te.make_tensor(l1_a_ptr, l1_a_layout)
    l1_b_tensor = te.make_tensor(l1_b_ptr, l1_b_layout)
    l1_quant_tensor = te.make_tensor(l1_quant_ptr, l1_quant_layout)
    l1_bias_tensor = te.make_tensor(l1_bias_ptr, l1_bias_layout)
    l0a_tensor = te.make_tensor(l0a_ptr, l0a_layout)
    l0b_tensor = te.make_tensor(l0b_ptr, l0b_layout)
    l0c_tensor = te.make_tensor(l0c_ptr, l0c_layout)
    bias_tensor = te.make_tensor(bias_ptr, bt_layout)

    atom_copy_gm2l1 = te.make_copy(te.CopyGM2L1, te.DataCopyTraitDefault)
    atom_copy_gm2l1.call(l1_a_tensor, global_a)
    atom_copy_gm2l1.call(l1_b_tensor, global_b)
    atom_copy_gm2l1.call(l1_quant_tensor, global_quant)
    atom_copy_gm2l1.call(l1_bias_tensor, global_bias)
    te.set_flag(PIPE_MTE2, PIPE_MTE1, EVENT_ID0)
    te.wait_flag(PIPE_MTE2, PIPE_MTE1, EVENT_ID0)

    # The layouts alone say that B goes from NZ to ZN.
    atom_copy_l12l0 = te.make_copy(te.CopyL12L0, te.LoadDataTraitDefault)
    atom_copy_l12l0.call(l0a_tensor, l1_a_tensor)
    atom_copy_l12l0.call(l0b_tensor, l1_b_tensor)
    atom_copy_l12bt = te.make_copy(te.CopyL12BT, te.LoadDataTraitDefault)
    atom_copy_l12bt.call(bias_tensor, l1_bias_tensor)
    te.set_flag(PIPE_MTE1, PIPE_M, EVENT_ID0)
    te.wait_flag(PIPE_MTE1, PIPE_M, EVENT_ID0)

    # With a bias, the sum starts from it whatever cmatrix_init_val says.
    para = te.MmadParams()
    para.m = m
    para.n = n
    para.k = k
    para.cmatrix_init_val = True
    atom_mmad = te.MmadAtom(te.MmadTraits(te.MmadOperation, te.MmadTraitDefault))
    te.mmad(atom_mmad, l0c_tensor, l0a_tensor, l0b_tensor, bias_tensor, para)
    te.set_flag(PIPE_M, PIPE_FIX, EVENT_ID0)
    te.wait_flag(PIPE_M, PIPE_FIX, EVENT_ID0)

    # This moves the words from L1 to the Fixpipe buffer itself. The three flags in a row order it after their load.
    atom_copy_l0c2gm = te.make_copy(te.CopyL0C2GM, te.FixpipeTraitDefault)
    atom_copy_l0c2gm.call(global_c, l0c_tensor, l1_quant_tensor)


def placed(space, dtype, layout):
    return te.make_tensor(te.make_mem_ptr(asc.static_array(space, dtype, layout.capacity())), layout)


def hand_over(src_pipe, dst_pipe):
    te.set_flag(src_pipe, dst_pipe, EVENT_ID0)
    te.wait_flag(src_pipe, dst_pipe, EVENT_ID0)


@asc.jit
def quantized_matmul_with_bias_in_parts(gm_x, gm_y, gm_z, gm_quant, gm_bias):
    row = te.make_frame_layout(te.NDLayoutPtn, 1, n)
    l1_a = placed("L1", asc.half, te.make_frame_layout(te.NZLayoutPtn, asc.half, m, k))
    l1_b = placed("L1", asc.half, te.make_frame_layout(te.NZLayoutPtn, asc.half, k, n))
    l1_quant, l1_bias = placed("L1", asc.uint64, row), placed("L1", asc.float32, row)
    l0a = placed("L0A", asc.half, te.make_frame_layout(te.NZLayoutPtn, asc.half, m, k))
    l0b = placed("L0B", asc.half, te.make_frame_layout(te.ZNLayoutPtn, asc.half, k, n))
    l0c = placed("L0C", asc.float32, te.make_frame_layout(te.NZLayoutPtn, m, n, c0=16))
    bias = te.make_tensor(te.make_mem_ptr(Location.BIAS, asc.float32, 0), row)

    def in_gm(address, rows, columns):
        return te.make_tensor(te.make_mem_ptr(address), te.make_frame_layout(te.NDLayoutPtn, rows, columns))

    load = te.make_copy(te.CopyGM2L1)
    te.copy(load, l1_a, in_gm(gm_x, m, k))
    te.copy(load, l1_b, in_gm(gm_y, k, n))
    te.copy(load, l1_quant, in_gm(gm_quant, 1, n))
    te.copy(load, l1_bias, in_gm(gm_bias, 1, n))
    hand_over(PIPE_MTE2, PIPE_MTE1)

    te.copy(te.make_copy(te.CopyL12L0A), l0a, l1_a)
    te.copy(te.make_copy(te.CopyL12L0B), l0b, l1_b)
    for column in range(0, n, BIAS_PART):
        # The coordinate moves the source, and the destination's shape says how much to take from there.
        coord = te.make_coord(0, column)
        te.data_copy(bias.slice(coord, te.make_shape(1, BIAS_PART)), l1_bias, coord)
    hand_over(PIPE_MTE1, PIPE_M)

    te.mmad(te.make_mmad(te.MmadOperation).with_(te.MmadParams(m, n, k)), l0c, l0a, l0b, bias)
    hand_over(PIPE_M, PIPE_FIX)
    te.copy(te.make_copy(te.CopyL0C2GM), in_gm(gm_z, m, n), l0c, l1_quant)


def inputs():
    """Multiples of 1/8 add up exactly in float32, so the result does not depend on the order of the sum."""
    random = np.random.default_rng(0)
    x, y = (random.integers(-16, 17, shape).astype(np.float16) / 8 for shape in ((m, k), (k, n)))
    bias = random.integers(-160, 161, n).astype(np.float32) / 8
    scales = random.uniform(-2, 2, n).astype(np.float32)
    # The low half of a word is a float32 scale, and bit 46 asks for a signed result.
    quant = scales.view(np.uint32).astype(np.uint64) | np.uint64(1 << 46)
    return x, y, np.zeros((m, n), np.int8), quant, bias


def golden(x, y, quant, bias):
    """The chip keeps ten bits of a scale's mantissa."""
    scales = (quant.astype(np.uint32) & np.uint32(0xFFFFE000)).view(np.float32)
    accumulators = x.astype(np.float32) @ y.astype(np.float32) + bias
    return np.clip(np.rint(accumulators * scales), -128, 127).astype(np.int8)


def main():
    x, y, z, quant, bias = inputs()
    for kernel in (quantized_matmul, quantized_matmul_with_bias_in_parts):
        run = jascend.emulate(kernel, chip="Ascend950PR", on_error="ignore")(x, y, z, quant, bias)
        agrees = np.array_equal(run.outputs["gm_z"], golden(x, y, quant, bias))
        print(f"{kernel.__name__}: {'agrees with' if agrees else 'DIFFERS FROM'} NumPy, ok is {run.ok}")
        for finding in run.findings():
            print(f"  {finding.severity}: {finding.message}")


if __name__ == "__main__":
    main()
