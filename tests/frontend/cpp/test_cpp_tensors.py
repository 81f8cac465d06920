"""C++ kernels with tensors, queues, pointers and structs."""

import jax
import numpy as np
import pytest
from cpp_rig import FOLDER, kernels, place_of
from support import filled, kinds, launch, ramp

import jascend

NESTED = {"bias": 100, "inner": {"shift": 2, "negates": True}, "weights": [0.5, 1.5, 2.5], "picks": [[0, 2], [0, 1]]}


def run(name, *args, **options):
    return launch(kernels("tensors.cpp")[name], *args, sanitize=True, **options)


def clean(name, *args, **options):
    result = run(name, *args, **options)
    assert not result.findings()
    return {key: np.asarray(value) for key, value in result.outputs.items()}


def test_queues_and_arrays_are_chosen_at_run_time():
    x, y = ramp(40), -ramp(40)
    z = clean("queues_in_an_array", x, y, filled(40), 0b01101, 5)["z"]
    chosen = np.where(np.repeat([1, 0, 1, 1, 0], 8), x, y)
    np.testing.assert_array_equal(z, chosen * np.repeat([2, 3, 2, 3, 2], 8))


def test_a_vector_kernel_may_wait_for_its_other_cores():
    z = clean("neighbours", np.zeros(24, np.int32), np.zeros(24, np.int32), cores=3)["z"]
    np.testing.assert_array_equal(z, np.repeat([1, 2, 0], 8))


def test_a_loop_swaps_two_pointers():
    outputs = clean("swaps", ramp(8), filled(8), 3)
    np.testing.assert_array_equal([outputs["x"], outputs["y"]], [ramp(8) + 2, ramp(8) + 3])


def test_raw_pointers_reach_gm_and_ub():
    np.testing.assert_array_equal(clean("raw_pointers", ramp(24), filled(16), 2)["z"], 3 * ramp(24)[:7:-1])
    assert kinds(run("raw_pointers", ramp(24), filled(16), 24))[0] == "out-of-bounds"


@pytest.mark.parametrize(("up", "expected"), [(True, [1, 1, -1, 2]), (False, [0, 0, -1, 1])])
def test_braces_masks_and_a_mode_chosen_at_run_time(up, expected):
    assert clean("rounds", ramp(8) * 0.3, filled(4, np.int32), up)["z"].tolist() == expected


def test_a_finding_has_the_lines_the_calls_and_the_words_of_cpp():
    truncated, race = sorted(run("races", ramp(64), 12).findings(), key=lambda finding: finding.kind, reverse=True)
    assert (truncated.file, truncated.line) == place_of("loads", "tensors.cpp")
    assert truncated.calls == (place_of("calls", "tensors.cpp"),) == race.other_calls
    assert truncated.message.startswith("DataCopy dropped") and "DataCopyPad" in truncated.message
    assert race.line == place_of("computes", "tensors.cpp")[1] and "SetFlag" in race.message
    assert "Abs(local, local, 8);" in str(race) and "asc." not in str(race)


def test_a_comment_silences_a_finding():
    assert run("races_quietly", ramp(8)).ok


def test_a_broken_contract_names_its_line():
    with pytest.raises(jascend.ContractError, match=r"DataCopy: dst is float32 but src is float16") as refusal:
        run("mixes_types", ramp(16, np.float16))
    assert (refusal.value.file, refusal.value.line) == place_of("mixes", "tensors.cpp")


def test_a_tensor_without_memory_is_a_finding():
    (finding,) = run("forgets_to_bind", None).findings()
    assert finding.line == place_of("unbound", "tensors.cpp")[1] and "no memory" in finding.message


def test_a_struct_is_a_dict_whose_numbers_may_be_traced():
    def result(weights, row):
        kernel = jascend.emulate(kernels("tensors.cpp")["takes_a_struct"])
        return kernel(filled(1), NESTED | {"weights": weights}, row).outputs["z"][0]

    weights = np.float32(NESTED["weights"])
    assert jax.vmap(result, (None, 0))(weights, np.arange(2)).tolist() == [-110, -106]
    assert jax.grad(result)(weights, 1).tolist() == [0, -4, 0]


@pytest.mark.parametrize(
    ("struct", "words"),
    [
        (NESTED | {"bais": 1}, "no field 'bais'. Did you mean 'bias'? Its fields are bias, inner, weights, picks"),
        (NESTED | {"inner": {"shift": 1}}, "s.inner is a Inner, and the dict lacks negates"),
        (NESTED | {"weights": [1.0]}, "s.weights is an array, so it takes a list of 3"),
        (NESTED | {"inner": {"shift": 256, "negates": 0}}, "s.inner.shift is 256, which does not fit uint8"),
        (NESTED | {"bias": 0.5}, "s.bias is a float"),
        (ramp(4), "it takes a dict, not a ndarray"),
    ],
)
def test_a_wrong_struct_is_refused(struct, words):
    with pytest.raises(jascend.ContractError) as refusal:
        run("takes_a_struct", filled(1), struct, 0)
    assert words in str(refusal.value)


@pytest.mark.thorough
def test_a_way_through_bits_gives_no_silent_zero():
    kernel = jascend.emulate(kernels("tensors.cpp")["through_bits"], timed=False, sanitize=False)
    value, slope = jax.value_and_grad(lambda a: kernel(filled(1), a, 0xFFFF0000).outputs["z"][0])(1.001)
    assert value == 1 and np.isnan(slope)


def test_defines_the_tiling_key_and_the_chip_reach_the_preprocessor():
    kernel = jascend.load(FOLDER / "tensors.cpp", defines={"OFFSET": 5}, tiling_key=7)["by_key_and_chip"]
    assert launch(kernel, filled(1, np.int32), chip="Ascend950PR").outputs["z"][0] == 3515


def test_a_mixed_kernel_is_compiled_for_each_kind_of_core():
    assert clean("mixed", filled(32), cores=2)["z"][::8].tolist() == [0, 1, 10, 11]


def test_the_cube_multiplies():
    a, b = np.random.default_rng(0).integers(-4, 5, (2, 16, 16)).astype(np.float16)
    np.testing.assert_array_equal(clean("product", a, b, filled((16, 16)))["c"], np.maximum(a @ b, 0))


def test_the_tensor_api_multiplies():
    a, b = np.random.default_rng(0).integers(-4, 5, (2, 32, 48)).astype(np.float16)
    result = launch(
        kernels("tensor_api.cpp")["product"], a, b.T.copy(), filled((32, 32)), 48, chip="Ascend950PR", sanitize=True
    )
    assert not result.findings()
    np.testing.assert_array_equal(result.outputs["c"], a @ b.T)


def test_the_high_level_api_an_operator_and_a_dump(capsys):
    x = ramp(64) / 32
    np.testing.assert_allclose(clean("high_level", x, filled(64))["z"], x + np.tanh(x), rtol=1e-5)
    assert "DumpTensor: desc=5, addr=0, data_type=float32, position=UB, dump_size=1\n[0.0624" in capsys.readouterr().out
