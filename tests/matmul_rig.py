"""Kernels around a Matmul object, and its operands as NumPy lays them out."""

import dataclasses

import ml_dtypes
import numpy as np
from support import gm, kinds

import jascend
from jascend import asc
from jascend.asc.adv import Matmul, MatmulType, TCubeTiling, register_matmul
from jascend.asc.lib import host

A2, A950 = "Ascend910B1", "Ascend950PR"
GM, ND, NZ = asc.TPosition.GM, asc.CubeFormat.ND, asc.CubeFormat.NZ
IN_TILER = {
    np.float16: host.DataType.DT_FLOAT16,
    np.float32: host.DataType.DT_FLOAT,
    np.int8: host.DataType.DT_INT8,
    ml_dtypes.bfloat16: host.DataType.DT_BF16,
}
SYSTEM_WORKSPACE = np.zeros(16 << 20, np.uint8)


def integers(*shapes, dtype=np.float16, seed=0):
    """Small, so that their sums of products are exact in any order."""
    random = np.random.default_rng(seed)
    return [random.integers(-3, 4, shape).astype(np.float32).astype(dtype) for shape in shapes]


def exact(a, b):
    return (a.astype(np.float64) @ b.astype(np.float64)).astype(np.int32 if a.dtype == np.int8 else np.float32)


def in_strips(matrix, width=None, rows=16):
    """NZ."""
    width = width or 32 // matrix.itemsize
    padded = np.pad(matrix, [(0, -matrix.shape[0] % rows), (0, -matrix.shape[1] % width)])
    return padded.reshape(padded.shape[0], -1, width).swapaxes(0, 1).copy()


def tiling(m, n, k, base=(32, 32, 32), **fields):
    """For one core, by hand."""
    shapes = {"m": m, "n": n, "k_a": k, "k_b": k, "single_core_m": m, "single_core_n": n, "single_core_k": k}
    buffers = dict.fromkeys(("depth_a1", "depth_b1", "db_l0a", "db_l0b"), 2) | {"db_l0c": 1, "is_bias": 1}
    steps = dict.fromkeys(("step_m", "step_n", "step_k_a", "step_k_b"), 1)
    bases = dict(zip(("base_m", "base_n", "base_k"), base, strict=True))
    return TCubeTiling(**shapes | buffers | steps | bases | fields)


def typed(address, format=ND, position=GM, **options):
    return MatmulType(position, format, address.dtype, **options)


def scripted(script, a, b, c, own_tiling, *, extra=None, mixed=False, make=None, **options):
    """Registers an object, sets a and b, and calls `script(mm, c, extra)`. A mixed kernel has one vector core."""

    @asc.jit(matmul_cube_only=not mixed)
    def kernel(a, b, c, extra, workspace, tiling):
        mm = make(a, b, c) if make else Matmul(typed(a), typed(b), typed(c))
        register_matmul(asc.TPipe(), workspace, mm, tiling)
        mm.set_tensor_a(gm(a))
        mm.set_tensor_b(gm(b))
        script(mm, gm(c), gm(extra))

    options = {"tier": "host", "on_error": "ignore", "outputs": ["c", "extra"]} | options
    options |= {"kernel_type": asc.KernelType.MIX_AIC_1_1} if mixed else {}
    extra, workspace = np.zeros(8, np.float32) if extra is None else extra, SYSTEM_WORKSPACE[: None if mixed else 32]
    return jascend.emulate(kernel, **options)(a, b, c, extra, workspace, own_tiling)


def all_at_once(mm, c, _):
    mm.iterate_all(c)
    mm.end()


def assert_gives(run, expected, name="c"):
    assert kinds(run) == [], run.findings()
    np.testing.assert_array_equal(run.outputs[name], expected, strict=True)


@dataclasses.dataclass(frozen=True)
class Product:
    """`a @ b + bias`, which the tiler splits among cores."""

    m: int
    n: int
    k: int
    cores: int = 1
    dtype: type = np.float16
    transposes: tuple = (False, False)
    formats: tuple = (ND, ND)
    base: tuple = (-1, -1, -1)
    mixed: bool = False
    has_panels: bool = False
    chip: str = A2

    @classmethod
    def drawn(cls, seed):
        random = np.random.default_rng(seed)
        m, n, k = (int(random.choice([1, 15, 16, 33, 64, 97, 130, 257])) for _ in range(3))
        a_is_transposed, b_is_transposed, mixed, has_panels, is_950 = map(bool, random.integers(0, 2, 5))
        formats = tuple(NZ if own else ND for own in random.random(2) < 0.3)
        base = (32, 32, 32) if min(m, n, k) > 90 else (-1, -1, -1)
        cores = int(random.choice([1, 2, 3, 8])) * (1 + mixed)
        dtype, chip = list(IN_TILER)[seed % len(IN_TILER)], (A2, A950)[is_950]
        return cls(m, n, k, cores, dtype, (a_is_transposed, b_is_transposed), formats, base, mixed, has_panels, chip)

    @property
    def sum_dtype(self):
        return np.int32 if self.dtype == np.int8 else np.float32

    def inputs(self):
        a, b = integers((self.m, self.k), (self.k, self.n), dtype=self.dtype)
        return a, b, *integers(self.n, dtype=self.sum_dtype, seed=1)

    def tiling(self):
        tiler, result = host.MultiCoreMatmulTiling(host.get_ascendc_platform(self.chip)), TCubeTiling()
        for setter, format, is_transposed in zip(
            (tiler.set_a_type, tiler.set_b_type), self.formats, self.transposes, strict=True
        ):
            setter(host.TPosition.GM, format, IN_TILER[self.dtype], is_transposed)
        tiler.set_dim(self.cores)
        tiler.set_shape(self.m, self.n, self.k)
        tiler.set_fix_split(*self.base)
        tiler.enable_bias(True)
        assert tiler.get_tiling(result) == 0
        return result

    def run(self, a, b, bias, **options):
        a, b = (own.T if is_transposed else own for own, is_transposed in zip((a, b), self.transposes, strict=True))
        a, b = (in_strips(own) if format is NZ else own for own, format in zip((a, b), self.formats, strict=True))
        kernel = asc.jit(matmul_cube_only=not self.mixed)(_split_product)
        function = jascend.emulate(
            kernel, cores=self.cores // (1 + self.mixed), chip=self.chip, outputs=["c"], **options
        )
        c, workspace = np.zeros((self.m, self.n), self.sum_dtype), SYSTEM_WORKSPACE[: None if self.mixed else 32]
        return function(a, b, bias, c, workspace, self.tiling(), self)


def _start(format, row, column, rows, columns, dtype):
    return row * columns + column if format is ND else column * ((rows + 15) // 16 * 16) + row * (32 // dtype.sizeof())


def _split_product(a, b, bias, c, workspace, t, case: asc.ConstExpr[Product]):
    (flips_a, flips_b), (format_a, format_b), across = case.transposes, case.formats, asc.ceildiv(t.n, t.single_core_n)
    top, left = asc.get_block_idx() // across * t.single_core_m, asc.get_block_idx() % across * t.single_core_n
    types = typed(a, format_a, is_trans=flips_a), typed(b, format_b, is_trans=flips_b), typed(c), typed(bias)
    mm = Matmul(*types, asc.adv.get_mdl_config() if case.has_panels else asc.adv.get_normal_config())
    register_matmul(asc.TPipe(), workspace, mm, t)
    if top < t.m:
        in_a = _start(format_a, *((0, top, t.k_a, t.m) if flips_a else (top, 0, t.m, t.k_a)), a.dtype)
        in_b = _start(format_b, *((left, 0, t.n, t.k_b) if flips_b else (0, left, t.k_b, t.n)), b.dtype)
        mm.set_tail(min(t.single_core_m, t.m - top), min(t.single_core_n, t.n - left))
        mm.set_tensor_a(gm(a + in_a), flips_a)
        mm.set_tensor_b(gm(b + in_b), flips_b)
        mm.set_bias(gm(bias + left))
        mm.iterate_all(gm(c + top * t.n + left))
        mm.end()
