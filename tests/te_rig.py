"""What the tests of the Tensor API share: the layouts' formulas in NumPy, and pieces of kernels."""

import numpy as np
from support import eagerly, kinds

from jascend import asc
from jascend.asc import te

CHIP = {"chip": "Ascend950PR"}
MMAD = te.make_mmad(te.MmadOperation)


def up(value, step):
    return -(-value // step) * step


def offsets(name, rows, columns, c0):
    """Where each element of a matrix lies."""
    r, c = np.indices((rows, columns))
    return {
        "ND": r * columns + c,
        "DN": c * rows + r,
        "NZ": c // c0 * c0 * up(rows, 16) + r * c0 + c % c0,
        "ZN": r // c0 * c0 * up(columns, 16) + c * c0 + r % c0,
        "ZZ": r // 16 * 16 * up(columns, c0) + c // c0 * 16 * c0 + r % 16 * c0 + c % c0,
    }[name.removesuffix("Ext")]


def stored(matrix, name, c0=None, size=None, padding=0):
    """A matrix as it lies in memory."""
    places = offsets(name, *matrix.shape, c0 or 32 // matrix.itemsize)
    memory = np.full(size or up(matrix.shape[0], 32) * up(matrix.shape[1], 32), padding, matrix.dtype)
    memory[places] = matrix
    return memory


def whole_numbers(shape, dtype, seed=0):
    """Their products add up exactly, in any order."""
    return np.random.default_rng(seed).integers(-4, 5, shape).astype(dtype)


def frame(name, dtype, *extents):
    return te.make_frame_layout(getattr(te, f"{name}LayoutPtn"), dtype, *extents)


def in_gm(address, name, *extents):
    return te.make_tensor(te.make_mem_ptr(address), frame(name, address.dtype, *extents))


def local(location, dtype, name, *extents, at=0):
    """With the name "L0C" it has that layout."""
    layout = te.make_frame_layout(te.NZLayoutPtn, *extents) if name == "L0C" else frame(name, dtype, *extents)
    return te.make_tensor(te.make_mem_ptr(te.Location[location], dtype, at), layout)


def drain():
    asc.pipe_barrier(asc.PipeID.PIPE_ALL)


def factors(a, b, m, n, k, in_l1=("NZ", "NZ")):
    """Brings two tensors from GM to L0A and L0B."""
    l1_a, l1_b = local("L1", a.dtype, in_l1[0], m, k), local("L1", b.dtype, in_l1[1], k, n, at=1 << 16)
    l0a, l0b = local("L0A", a.dtype, "NZ", m, k), local("L0B", b.dtype, "ZN", k, n)
    # L1 is held in its widest type. This empty copy makes that one type in all kernels, which then share compilations.
    te.data_copy(
        local("L1", asc.uint32, "ND", 1, 0), te.make_tensor(te.make_mem_ptr(asc.uint32, a.data()), (1, 0), (0, 1))
    )
    te.data_copy(l1_a, a)
    te.data_copy(l1_b, b)
    drain()
    te.load_data(l0a, l1_a)
    te.load_data(l0b, l1_b)
    drain()
    return l0a, l0b


def product(a, b, m, n, k, *bias, in_l1=("NZ", "NZ")):
    """Multiplies two tensors of GM into L0C."""
    c = local("L0C", asc.int32 if a.dtype == asc.int8 else asc.float32, "L0C", m, n)
    te.mmad(MMAD, c, *factors(a, b, m, n, k, in_l1), *bias, te.MmadParams(m, n, k, cmatrix_init_val=True))
    drain()
    return c


def into_l1(address, *extents, at=1 << 17):
    tensor = local("L1", address.dtype, "ND", *extents, at=at)
    te.data_copy(tensor, in_gm(address, "ND", *extents))
    drain()
    return tensor


def result_of(kernel, *arrays, warnings=()):
    """Runs eagerly, with no error, and returns the last array. Arguments of one size share their compilations."""
    run = eagerly(kernel, *(np.resize(array, 16384) for array in arrays), **CHIP)
    assert run.ok and kinds(run) == list(warnings)
    return np.asarray(run.outputs["c"])[: arrays[-1].size].reshape(arrays[-1].shape)
