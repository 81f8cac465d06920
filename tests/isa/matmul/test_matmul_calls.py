"""Each way to call the object, on one core."""

import ml_dtypes
import numpy as np
import pytest
from matmul_rig import (
    A2,
    A950,
    GM,
    ND,
    NZ,
    all_at_once,
    assert_gives,
    exact,
    in_strips,
    integers,
    scripted,
    tiling,
    typed,
)
from support import sync, ub

from jascend import asc
from jascend.asc.adv import Matmul, MatmulConfig, MatmulType

A, B = integers((48, 40), (40, 64))
C, PRODUCT, TILING = np.zeros((48, 64), np.float32), exact(A, B), tiling(48, 64, 40)
EVENT = asc.HardEvent
both_kinds = pytest.mark.parametrize("mixed", [False, True], ids=["cube", "mixed"])


def configured(**settings):
    return lambda a, b, c: Matmul(typed(a), typed(b), typed(c), matmul_config=MatmulConfig(**settings))


@both_kinds
def test_tile_by_tile(mixed):
    def script(mm, c, _):
        with mm.iterate():
            mm.get_tensor_c(c)
        mm.end()

    assert_gives(scripted(script, A, B, C, TILING, mixed=mixed), PRODUCT)


@pytest.mark.parametrize(("order", "sync_", "chip"), [(0, True, A2), (1, False, A2), (1, True, A950)])
def test_tiles_reach_ub_in_the_tilings_order(order, sync_, chip):
    def script(mm, c, room):
        tile = ub(asc.float32, 0, 16 * 32)
        mm.set_workspace(room)
        with mm.iterate(sync=sync_) as count:
            mm.get_tensor_c(tile, en_sequential_write=True, sync=sync_)
            asc.muls(tile, tile, 2.0, 16 * 32)
            sync(EVENT.V_MTE3)
            asc.data_copy(c[count * 16 * 32 :], tile, 16 * 32)
            asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        mm.end()

    def make(a, b, c):
        return Matmul(typed(a), typed(b), typed(c, position=asc.TPosition.VECIN))

    own = tiling(48, 64, 40, (16, 32, 32), iterate_order=order)
    run = scripted(script, A, B, C, own, extra=C.copy(), mixed=True, make=make, chip=chip)
    tiles = 2 * PRODUCT.reshape(3, 16, 2, 32).transpose((0, 2, 1, 3) if order else (2, 0, 1, 3))
    assert_gives(run, tiles.reshape(C.shape))


def test_an_operand_in_ub():
    def script(mm, c, source):
        local = ub(asc.float16, 0, 48 * 48)
        asc.data_copy(local, source, 48 * 48)
        sync(EVENT.MTE2_MTE3)
        other = Matmul(typed(local, position=asc.TPosition.VECOUT), typed(source), typed(c))
        other.init(tiling(48, 48, 48))
        other.set_tensor_a(local)
        other.set_tensor_b(source)
        all_at_once(other, c, None)

    (square,) = integers((48, 48))
    assert_gives(scripted(script, A, B, C[:, :48], TILING, extra=square, mixed=True), exact(square, square))


def test_an_operand_in_l1():
    def script(mm, c, source):
        queue = asc.TQue(asc.TPosition.A1)
        asc.get_tpipe_ptr().init_buffer(queue, 1, 2 * 48 * 48)
        local = queue.alloc_tensor(asc.float16)
        asc.data_copy(local, source, 48 * 48)
        queue.enque(local)
        local = queue.deque(asc.float16)
        other = Matmul(typed(local, NZ, asc.TPosition.A1), typed(source, NZ), typed(c))
        other.init(tiling(48, 48, 48))
        other.set_tensor_a(local)
        other.set_tensor_b(source)
        all_at_once(other, c, None)
        queue.free_tensor(local)

    (square,) = integers((48, 48))
    assert_gives(scripted(script, A, B, C[:, :48], TILING, extra=in_strips(square)), exact(square, square))


def test_a_result_in_strips():
    run = scripted(all_at_once, A, B, C, TILING, make=lambda a, b, c: Matmul(typed(a), typed(b), typed(c, NZ)))
    assert_gives(run, in_strips(PRODUCT, 16).reshape(C.shape))


def test_shapes_that_are_set_at_run_time():
    def script(mm, c, _):
        mm.set_org_shape(48, 64, 40)
        mm.set_single_shape(17, 33, 21)
        all_at_once(mm, c, None)

    assert_gives(scripted(script, A, B, C, tiling(16, 16, 16)), np.pad(exact(A[:17, :21], B[:21, :33]), (0, 31)))


@pytest.mark.parametrize(("mode", "combine", "mixed"), [(1, np.add, False), (1, np.add, True), (2, np.maximum, False)])
def test_atomic_results(mode, combine, mixed):
    def script(mm, c, _):
        mm.iterate_all(c, mode)
        mm.end()

    assert_gives(scripted(script, A, B, C + 3, TILING, mixed=mixed), combine(PRODUCT, 3))


def test_partial_sums_stay_in_l0c():
    def script(mm, c, other_b):
        mm.iterate_once()
        mm.set_tensor_b(other_b)
        mm.iterate_once(True)
        mm.get_tensor_c(c)
        mm.end()

    assert_gives(
        scripted(script, A, B, C, tiling(48, 64, 40, (48, 64, 16)), extra=B[::-1]), PRODUCT + exact(A, B[::-1])
    )


def test_an_asynchronous_product():
    def script(mm, c, copy):
        mm.iterate_all(c, sync=False, wait_iterate_all=True)
        mm.wait_iterate_all()
        asc.data_copy(ub(asc.float32), c, 8)
        sync(EVENT.MTE2_MTE3)
        asc.data_copy(copy, ub(asc.float32), 8)
        mm.end()

    assert_gives(scripted(script, A, B, C, TILING, mixed=True), PRODUCT[0, :8], "extra")


@pytest.mark.parametrize("per_column", [False, True])
def test_quantized_results(per_column):
    a, b = integers((48, 40), (40, 64), dtype=np.int8)
    scales = np.float32(2.0 ** -(np.arange(64) % 3) if per_column else np.full(64, 0.25))

    def script(mm, c, words):
        if per_column:
            mm.set_quant_vector(words.reinterpret_cast(asc.uint64))
        else:
            mm.set_quant_scalar(int(scales.view(np.uint32)[0]))
        all_at_once(mm, c, None)

    words = scales.view(np.uint32).astype(np.uint64).view(np.uint32)
    run = scripted(script, a, b, C.astype(np.float16), TILING, extra=words, mixed=not per_column)
    assert_gives(run, (exact(a, b) * scales).astype(np.float16))


def test_relu_and_rounding_to_float16():
    a, b = A * np.float16(13), B * np.float16(11)
    run = scripted(all_at_once, a, b, C.astype(np.float16), TILING, make=configured(enable_relu=True))
    assert_gives(run, np.maximum(exact(a, b), 0).astype(np.float16))


def test_a_triangle_leaves_out_tiles():
    def make(a, b, c):
        return Matmul(typed(a), typed(b), typed(c), matmul_policy=asc.MatmulPolicy.TrianLowerMatmulPolicy)

    run = scripted(all_at_once, A, B, C, tiling(48, 64, 40, (16, 16, 16)), make=make)
    assert_gives(run, np.where(np.arange(48)[:, None] // 16 >= np.arange(64) // 16, PRODUCT, 0))


def test_a_static_tiling_needs_no_other():
    def make(a, b, c):
        config = asc.adv.get_mm_config(asc.adv.MatmulShapeParams(48, 64, 40, 32, 32, 32))
        types = typed(a), typed(b), typed(c), typed(c)
        return Matmul(*types, config, static_tiling=asc.adv.get_matmul_api_tiling(config, *types))

    assert_gives(scripted(all_at_once, A, B, C, asc.adv.TCubeTiling(), make=make), PRODUCT)


def batch_tiling(of_a, of_b, heads=1):
    extents = {"a": (of_a, 20, 1, heads, 24), "b": (of_b, 24, 1, heads, 40), "c": (max(of_a, of_b), 20, 1, heads, 40)}
    fields = {
        f"{name}_layout_info_{axis}": size
        for name, sizes in extents.items()
        for axis, size in zip(("b", "s1", "n", "g", "s2") if name == "c" else "bsngd", sizes, strict=True)
    }
    return tiling(20, 40, 24, batch_num=heads, **fields)


def in_layout(layout):
    return lambda *operands: Matmul(*(typed(own, layout=layout) for own in operands))


@pytest.mark.parametrize(("of_b", "mixed"), [(3, False), (1, True)])
def test_a_batch(of_b, mixed):
    def script(mm, c, _):
        mm.iterate_batch(c, *((3, of_b) if mixed else (False, 0)), False)
        mm.end()

    a, b = integers((3, 20, 24), (of_b, 24, 40))
    c, make = np.zeros((3, 20, 40), np.float32), in_layout(asc.LayoutMode.NORMAL)
    assert_gives(scripted(script, a, b, c, batch_tiling(3, of_b), mixed=mixed, make=make), exact(a, b))


def test_a_batch_of_interleaved_heads():
    def script(mm, c, _):
        mm.iterate_batch(c, 3, 3, False)
        mm.end()

    a, b = integers((20, 3, 24), (24, 3, 40))
    c, make = np.zeros((20, 3, 40), np.float32), in_layout(asc.LayoutMode.BSNGD)
    run = scripted(script, a, b, c, batch_tiling(1, 1, 3), mixed=True, make=make)
    assert_gives(run, exact(a.swapaxes(0, 1), b.swapaxes(0, 1)).swapaxes(0, 1))


def test_mx_scales():
    def script(mm, c, scales):
        mm.set_tensor_scale_a(scales)
        mm.set_tensor_scale_b(scales[32 * 4 :], True)
        all_at_once(mm, c, None)

    def make(a, b, c):
        factors = (MatmulType(GM, ND, a.dtype, scale_position=GM, is_scale_trans=own) for own in (False, True))
        return Matmul(*factors, typed(c))

    a, b = integers((32, 128), (128, 48), dtype=ml_dtypes.float8_e4m3fn)
    powers = 2.0 ** np.random.default_rng(1).integers(-2, 3, (32 + 48, 4))
    scales, each = powers.astype(ml_dtypes.float8_e8m0fnu), powers.repeat(32, 1)
    own = tiling(32, 48, 128, (16, 32, 64))
    run = scripted(script, a, b, np.zeros((32, 48), np.float32), own, extra=scales, make=make, chip=A950)
    assert_gives(run, exact(a.astype(float) * each[:32], b.astype(float) * each[32:].T))
