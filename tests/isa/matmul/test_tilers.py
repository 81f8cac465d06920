"""The tilers, against the vendor's documented constraints and printed answers."""

import math

import numpy as np
import pytest

import jascend
from jascend import asc
from jascend.asc.lib import host

GM, ND, TYPES = host.TPosition.GM, host.CubeFormat.ND, host.DataType
KB = 1024


def tiler_for(m, n, k, cores=1, dtype=TYPES.DT_FLOAT16, transposes=(False, False), chip=None):
    tiler = host.MultiCoreMatmulTiling(host.get_ascendc_platform(chip))
    tiler.set_dim(cores)
    tiler.set_a_type(GM, ND, dtype, transposes[0])
    tiler.set_b_type(GM, ND, dtype, transposes[1])
    tiler.set_org_shape(m, n, k)
    tiler.set_shape(m, n, k)
    return tiler


def tiling_of(tiler):
    tiling = asc.adv.TCubeTiling()
    assert tiler.get_tiling(tiling) == 0
    return tiling


def fields(tiling, names):
    return [getattr(tiling, name) for name in names.split()]


SINGLE, BASE = "single_core_m single_core_n single_core_k", "base_m base_n base_k"


def test_the_answer_in_the_vendors_example_of_compiling_ahead():
    tiling = tiling_of(tiler_for(512, 512, 128, cores=2))
    assert fields(tiling, f"used_core_num {SINGLE} {BASE}") == [2, 256, 512, 128, 128, 256, 64]
    assert fields(tiling, "depth_a1 depth_b1 step_m step_n step_k_a step_k_b") == [4, 4, 2, 2, 2, 2]
    assert fields(tiling, "share_l1_size share_l0c_size trans_length") == [196608, 131072, 0]


def test_the_answer_in_the_vendors_faq():
    tiler = tiler_for(1024, 640, 256, cores=2)
    tiler.set_fix_split(256, 128)
    tiler.set_traverse(host.MatrixTraverse.FIRSTM)
    tiling = tiling_of(tiler)
    assert fields(tiling, f"{SINGLE} {BASE} step_m step_n iterate_order") == [512, 640, 256, 256, 128, 64, 2, 1, 0]
    assert (tiler.get_single_shape(), tiler.get_core_num(), tiler.get_base_k()) == ((512, 640, 256), (2, 2, 1), 64)


@pytest.mark.parametrize("seed", range(4))
def test_drawn_problems_keep_to_the_constraints(seed):
    random = np.random.default_rng(seed)
    dtype, size = [(TYPES.DT_FLOAT16, 2), (TYPES.DT_FLOAT, 4), (TYPES.DT_INT8, 1), (TYPES.DT_BF16, 2)][seed]
    for _ in range(25):
        shape = [int(2 ** random.uniform(0, 13)) for _ in range(3)]
        cores, (splits_k, has_bias, is_950, *transposes) = int(random.integers(1, 49)), random.random(5) < 0.3
        l1, l0c = int(random.choice([64, 256, 511])) * KB, int(random.choice([16, 128])) * KB
        tiler = tiler_for(*shape, cores, dtype, transposes, "Ascend950PR" if is_950 else None)
        tiler.enable_multi_core_split_k(splits_k)
        tiler.enable_bias(has_bias)
        tiler.set_buffer_space(l1, l0c)
        t = tiling_of(tiler)
        assert t.used_core_num == math.prod(-(-a // b) for a, b in zip(shape, fields(t, SINGLE), strict=True)) <= cores
        assert splits_k or t.single_core_k == shape[2]
        assert t.base_m % 16 == t.base_n % 16 == t.base_k * size % 32 == 0
        of_a, of_b = t.base_m * t.base_k * size, t.base_n * t.base_k * size
        assert max(of_a * t.db_l0a, of_b * t.db_l0b) <= 64 * KB and 4 * t.base_m * t.base_n * t.db_l0c <= l0c
        assert of_a * t.depth_a1 + of_b * t.depth_b1 + 4 * t.base_n * has_bias <= l1
        assert t.depth_a1 / (t.step_m * t.step_k_a) in (1, 2) and t.depth_b1 / (t.step_n * t.step_k_b) in (1, 2)
        assert max(t.step_k_a, t.step_k_b) % min(t.step_k_a, t.step_k_b) == 0 or t.single_core_k <= t.base_k * max(
            t.step_k_a, t.step_k_b
        )
        assert t.step_m == 1 or t.step_k_a * t.base_k >= t.single_core_k
        assert t.step_n == 1 or t.step_k_b * t.base_k >= t.single_core_k


@pytest.mark.parametrize(("shape", "cores"), [((1024, 2048, 512), 16), ((4096, 256, 64), 8), ((512, 512, 512), 32)])
def test_round_shapes_leave_no_tail(shape, cores):
    tiling = tiling_of(tiler_for(*shape, cores))
    assert not np.any(np.mod(shape, fields(tiling, SINGLE))) and tiling.used_core_num > cores // 4
    assert not np.any(np.mod(fields(tiling, SINGLE), fields(tiling, BASE)))


def test_ranges_and_units_hold():
    tiler = tiler_for(1000, 3000, 700, cores=20)
    tiler.set_split_range(64, 96, 32, 48, 80, 32)
    tiler.set_single_range(400, 1000, -1, 200, 300, -1)
    tiler.set_align_split(48, 80, -1)
    t = tiling_of(tiler)
    assert 48 <= t.base_m <= 64 and 80 <= t.base_n <= 96 and t.base_k == 32
    assert 200 <= t.single_core_m <= 400 and 300 <= t.single_core_n <= 1000
    assert t.single_core_m % 48 == t.single_core_n % 80 == 0


def test_three_by_three_blocks_of_a():
    tiler = tiler_for(2048, 1024, 192, cores=20)
    tiler.set_matmul_config_params(schedule_type=host.ScheduleType.N_BUFFER_33)
    t = tiling_of(tiler)
    assert t.single_core_m <= 3 * t.base_m and t.single_core_k <= 3 * t.base_k


def test_a_batch():
    tiler = host.BatchMatmulTiling()
    tiler.set_shape(32, 48, 64)
    tiler.set_batch_info_for_normal(6, 1, 32, 48, 64)
    layouts = "a_layout_info_b b_layout_info_b c_layout_info_b c_layout_info_s1 c_layout_info_s2"
    assert fields(tiling_of(tiler), f"{layouts} {SINGLE}") == [6, 1, 6, 32, 48, 32, 48, 64]


@pytest.mark.parametrize(
    ("call", "operands", "words"),
    [
        ("set_fix_split", (512, 512, 64), "L0C 131072"),
        ("set_shape", (0, 16, 16), "each size must be"),
        ("set_dim", (0,), "0 cores"),
        ("set_buffer_space", (512,), "L1 512"),
        ("set_single_range", (16, 16), "no split"),
    ],
)
def test_what_cannot_be_tiled_returns_minus_one_and_says_why(call, operands, words):
    tiler, tiling = tiler_for(1024, 1024, 1024), asc.adv.TCubeTiling(m=7)
    getattr(tiler, call)(*operands)
    with pytest.warns(host.TilingWarning, match=words) as seen:
        assert tiler.get_tiling(tiling) == -1
    assert (tiling.m, seen[0].filename) == (7, __file__) and words in tiler.reason


def test_bad_calls():
    tiler = host.MatmulApiTiling()
    with pytest.warns(host.TilingWarning, match="base_m is 20"):
        assert tiler.set_fix_split(20) == -1
    with pytest.raises(jascend.ContractError, match="plain integers"):
        tiler.set_shape(1.5, 2, 3)
    with pytest.raises(jascend.ContractError, match="DataType"):
        tiler.set_a_type(GM, ND, asc.float16)


def test_a_fixed_base_k_is_cut_to_k():
    tiler = tiler_for(128, 64, 13)
    tiler.set_fix_split(128, 64, 64)
    assert fields(tiling_of(tiler), BASE) == [128, 64, 16]


def test_the_split_that_the_vendors_example_of_a_fused_leaky_relu_relies_on():
    tiler = tiler_for(512, 128, 128, cores=2)
    tiler.set_fix_split(128, 64, 128)
    assert fields(tiling_of(tiler), SINGLE) == [512, 64, 128]
