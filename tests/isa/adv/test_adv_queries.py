"""The host's size queries and tilings. The figures are worked out by hand from the vendor's rules."""

import jax
import numpy as np
import pytest
import sinh as sinh_example
from image import NEWEST
from support import BARE, both_ways, gm

from jascend import ContractError, asc

adv = asc.adv
pytestmark = pytest.mark.usefixtures("quick_compiles")
FACTORS = {
    "sinh tanh atanh": (4, 1),
    "asin acos cosh": (6, 2),
    "ceil trunc": (2, 1),
    "sin cos erf": (8, 3),
    "atan": (12, 5),
    "floor": (2, 0),
    "tan": (10, 4),
    "asinh sign": (3, 3),
    "frac ge_glu": (4, 0),
    "erfc digamma": (16, 7),
    "round": (1, 0),
    "log log10": (0, 0),
    "swi_glu": (6, 0),
}


def sizes(name, *arguments, **options):
    return getattr(adv, f"get_{name}_max_min_tmp_size")(*arguments, **options)


def factor(name, *arguments, **options):
    return getattr(adv, f"get_{name}_tmp_buffer_factor_size")(*arguments, **options)


@pytest.mark.parametrize("names", FACTORS)
def test_the_regular_sizes_are_a_factor_times_the_source(names):
    for name in names.split():
        for size, number in zip((2, 4), FACTORS[names], strict=True):
            assert sizes(name, [4, 256], size, False) == (number * 1024 * size, number * 256)
            assert sizes(name, [8], size, False) == (number * 256, number * 256)
            assert factor(name, size) == (number, 0)


@pytest.mark.parametrize(
    ("name", "arguments", "chip", "expected"),
    [
        ("sinh", (1024, 2, True), NEWEST, (8192, 1024)),
        ("sin", (1024, 4, True), None, (8192, 512)),
        ("sin", (1024, 2, True), None, (16384, 2048)),
        ("digamma", (1024, 4, True), None, (24576, 1536)),
        ("digamma", (1024, 2, False), NEWEST, (8192, 8192)),
        ("digamma", (1024, 4, False), NEWEST, (0, 0)),
        ("lgamma", (1024, 2, False), None, (53248, 6656)),
        ("lgamma", (1024, 4, True), None, (28672, 1792)),
        ("lgamma", (1024, 2, False), NEWEST, (4096, 4096)),
        ("acosh", (8, 4, False), None, (1024, 256)),
        ("acosh", (1024, 2, False), None, (4096, 512)),
        ("exp", (1024, 2, False), None, (16384, 1024)),
        ("exp", (8, 4, False), None, (768, 768)),
        ("exp", (1024, 4, True), None, (8192, 512)),
        ("axpy", (1024, 2, False), None, (8192, 1024)),
        ("axpy", (1024, 4, False), None, (0, 0)),
        ("xor", (1024, 2, False), None, (2048, 256)),
        ("log2", (1024, 2, False), None, (4096, 256)),
        ("round", (1024, 4, False), "Ascend310P3", (4096, 256)),
        ("power", (1024, 1024, False, 2, False), None, (28928, 2048)),
        ("power", (1024, 1024, False, 4, False), None, (16640, 1280)),
        ("power", ([1], 1024, True, 4, False), None, (28672, 1792)),
        ("power", (1024, [1], False, 4, False), "Ascend310P3", (24832, 1792)),
        ("power", (1024, 1024, False, 2, False), NEWEST, (12288, 12288)),
        ("gelu", (1024, 2), None, (12288, 768)),
        ("sigmoid", (1024, 2, False), None, (2048, 256)),
        ("re_glu", (1024, 2, False), None, (12288, 1536)),
        ("reglu", (1024, 4, False), None, (256, 256)),
        ("ascend_quant", (1000, 4), None, (2016, 512)),
    ],
)
def test_the_irregular_sizes(name, arguments, chip, expected):
    assert sizes(name, *arguments, chip=chip) == expected


def test_the_irregular_factors():
    expected = {"exp": [8, 3], "lgamma": [13, 8], "axpy": [4, 1], "acosh": [2, 1], "log2": [2, 0]}
    assert {name: [factor(name, size)[0] for size in (2, 4)] for name in expected} == expected
    assert factor("power", True, False, False, 4) == (5, 256) and factor("digamma", 2, chip=NEWEST) == (4, 0)
    assert factor("ascend_quant") == (2, 0) and factor("ascend_dequant", [4, 32]) == (1, 104)


def test_the_sizes_of_work_on_rows():
    assert adv.get_soft_max_max_tmp_size([2, 5, 128], 2, False) == 4 * 10 * (16 + 128 + 64)
    assert adv.get_soft_max_min_tmp_size([10, 128], 4, False) == 4 * (8 + 128 + 64)
    assert adv.get_log_soft_max_min_tmp_size([10, 128], 4, False, chip=NEWEST) == 4 * (10 * 136 + 256 + 16)
    assert sizes("rms_norm", [2, 3, 64], 2) == (4 * (2 * 384 + 16), 4 * (128 + 8))
    assert sizes("layer_norm", [2, 3, 64], 4, True) == (2 * 1536 + 64, 2 * 256 + 64)
    assert sizes("ascend_dequant", [4, 32], 4) == (4 * (64 + 128 + 40), 4 * (64 + 32 + 40))
    assert [adv.get_concat_tmp_size(32, 2, chip=chip) for chip in (None, "Ascend310P3")] == [0, 512]


def fields(tiling, names):
    return [getattr(tiling, name) for name in names.split()]


@pytest.mark.parametrize(
    ("shape", "room", "expected"),
    [([21, 40], 19, [16, 1, 5]), ([40, 64], 39, [8, 5, 0]), ([32, 1024], 32, [8, 4, 0]), ([3, 8], 0, [0, 0, 0])],
)
def test_a_softmax_tiling_splits_the_rows(shape, room, expected):
    tiling = adv.soft_max_tiling_func(shape, 4, room * 4 * (72 + shape[1]))
    assert fields(tiling, "split_m range_m tail_m") == expected
    assert fields(tiling, "src_size out_max_k split_size") == [shape[0] * shape[1], 8, expected[0] * shape[1]]


def test_the_norms_tilings_fit_their_buffers():
    for buffer in range(544, 12000, 92):
        fitting = max(rows for rows in range(1, 21) if 4 * (128 * rows + -(-rows // 8) * 8) <= buffer)
        tiling = adv.get_rms_norm_tiling_info([4, 5, 64], [4, 5, 50], buffer, 2)
        assert fields(tiling, "main_bs_length loop_round tail_bs_length") == [fitting, *divmod(20, fitting)]
    assert tiling.reciprocal_of_h_length == np.float32(0.02)
    tiling = adv.get_layer_norm_nd_tiling_info([4, 5, 64, 50], 4 * (48 + 3 * 64 * 7), 2, False)
    names = "one_tmp_size third_tmp_start_pos loop_round mean_var_tail_size input_tail_pos"
    assert fields(tiling, names) == [448, 48 + 896, 2, 6, 896]


def test_a_query_in_a_kernel_takes_run_time_extents_and_knows_the_chip():
    @asc.jit
    def ask(z, n):
        most, least = adv.get_lgamma_max_min_tmp_size([n, 2], 2, False)
        split = adv.soft_max_tiling_func(asc.ShapeInfo([n, 64]), 4, 39 * 544).split_m
        for place, figure in enumerate([most, least, split, adv.get_digamma_tmp_buffer_factor_size(2)[0]]):
            gm(z).set_value(place, figure)

    assert both_ways(ask, np.zeros(4, np.int32), 40, chip=NEWEST).outputs["z"].tolist() == [320, 320, 8, 4]


def test_a_query_on_the_host_may_be_traced():
    most, _ = jax.vmap(lambda n: adv.get_sinh_max_min_tmp_size([n], 2, False))(np.array([8, 1024], np.int32))
    assert most.tolist() == [1024, 8192]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        (lambda: sizes("sinh", [8], 8), "type_size is 8, but must be 2 or 4"),
        (lambda: sizes("sinh", [8], asc.float16), "sizeof"),
        (lambda: sizes("sinh", [8.5], 2), "one integer"),
        (lambda: sizes("sinh", [-8], 2), "negative"),
        (lambda: sizes("rms_norm", [8, 8], 2), "has 2 axes, but must have 3"),
        (lambda: sizes("sinh", [8], 2, chip="Ascend1"), "no chip named"),
    ],
)
def test_a_bad_query_is_refused(query, message):
    with pytest.raises(ContractError, match=message):
        query()


def test_the_example_runs(capsys, emulate_with):
    emulate_with(**BARE)
    sinh_example.main()
    report = capsys.readouterr().out
    assert "can use 8192 bytes, and needs 1024" in report and report.count("agrees with") == 3
    assert "too little: differs" in report and "has 512 bytes, but needs at least 1024" in report
