"""`load_operator`."""

import codecs
import functools
import shutil
from pathlib import Path

import jax
import numpy as np
import pytest
from cpp_rig import EXAMPLES
from support import kinds

import jascend
from jascend import ContractError, KernelError, testing
from jascend.frontend.cpp import toolchain

pytestmark = [pytest.mark.thorough, pytest.mark.usefixtures("quick_compiles")]
PROJECTS, EXAMPLE = Path(__file__).parent / "projects", EXAMPLES / "leaky_relu"
X = np.linspace(-3, 3, 1025, dtype=np.float32)
ONE = jax.ShapeDtypeStruct((1,), np.int32)


@functools.cache
def operator(name="LeakyRelu"):
    return jascend.load_operator(EXAMPLE) if name == "LeakyRelu" else jascend.load_operator(PROJECTS, name=name)


def leaky(x, slope=0.25):
    return np.where(x > 0, x, x.dtype.type(slope) * x)


@pytest.mark.parametrize("dtype", [np.float32, np.float16])
@pytest.mark.parametrize("shape", [(), (0, 3), (7, 13), (49, 1021)], ids=str)
def test_an_operator_gives_its_value_in_any_shape(shape, dtype):
    x = np.random.default_rng(0).normal(size=shape).astype(dtype)
    np.testing.assert_array_equal(operator()(x, slope=0.5), leaky(x, 0.5), strict=True)


def test_a_second_call_runs_no_compiler(monkeypatch):
    operator()(X)
    monkeypatch.setattr(toolchain, "run", None)
    np.testing.assert_array_equal(operator()(-X), leaky(-X))
    np.testing.assert_array_equal(operator()(X[:77]), leaky(X[:77]))


def test_it_composes_with_jit_vmap_and_grad():
    f, rows = functools.partial(operator(), sanitize=False), np.stack([X, -X])
    np.testing.assert_array_equal(jax.jit(f)(X), leaky(X))
    np.testing.assert_array_equal(jax.vmap(f)(rows), leaky(rows))
    np.testing.assert_array_equal(jax.grad(lambda x: f(x).sum())(X[1::2]), np.where(X[1::2] > 0, 1, 0.25))
    by_slope = jax.grad(lambda slope: f(X, tiling={"slope": slope}).sum())(0.5)
    np.testing.assert_allclose(by_slope, X[X < 0].sum(), rtol=1e-5)


def test_an_output_that_is_not_all_written_raises_also_under_jit():
    short = functools.partial(operator(), tiling={"total": X.size - 1})
    with pytest.raises(KernelError, match=r"No core writes 1 of the 1025 elements of the output y"):
        short(X)
    with pytest.raises((jax.errors.JaxRuntimeError, ValueError), match="No core writes"):
        jax.jit(short)(X).block_until_ready()
    assert kinds(operator().run(X, tiling={"total": X.size - 1}, on_error="ignore")) == ["uninitialized"]


def test_the_host_sees_shapes_types_attributes_values_and_the_chip():
    probe, x = operator("Probe"), np.zeros((5, 2), np.float32)
    assert repr(probe) == "<operator Probe(x, sizes=None, *, task='tell', axes=[3, 4], other_key=False) -> y>"
    np.testing.assert_array_equal(probe(x), [5, 0, 4, 0, -1, 48, 1, 14])
    told = probe(x.astype(np.float16), [6, 7], axes=(2**40,), other_key=True, chip="Ascend910B4")
    np.testing.assert_array_equal(told, [5, 1, 2**40, 1, 7, 40, 2, 2])


def test_a_list_is_summed_through_a_workspace_that_starts_undefined_and_has_its_size():
    total, xs = operator("Total"), [np.arange(size, dtype=np.float32) for size in (8, 21, 100)]
    np.testing.assert_array_equal(total(xs), sum(x[-8:] for x in xs))
    slopes = jax.grad(lambda xs: total(xs).sum())(xs)
    assert [np.flatnonzero(own).tolist() for own in slopes] == [list(range(x.size - 8, x.size)) for x in xs]
    assert kinds(total.run(xs, clears=False, on_error="ignore")) == ["uninitialized"]
    assert "out-of-bounds" in kinds(total.run(xs, room=16, on_error="ignore"))


def test_a_tiling_key_chooses_the_arguments_of_a_template_and_cmake_gives_defines():
    keyed, x = operator("Keyed"), np.float32([2])
    assert [keyed(x, factor=factor, out={"y": ONE}).tolist() for factor in (3, -5)] == [[106], [90]]
    assert keyed(x, factor=5, out={"y": jax.ShapeDtypeStruct((1,), np.int16)}).dtype == np.int16


def test_a_project_that_turns_auto_sync_off_is_checked_so(tmp_path):
    assert operator("Last")(X).tolist() == [24] * 8
    settings = shutil.copytree(PROJECTS, tmp_path / "off") / "op_kernel" / "CMakeLists.txt"
    settings.write_text(settings.read_text().replace("# add", "add"))
    last = jascend.load_operator(tmp_path / "off", name="Last")
    assert kinds(last.run(X, on_error="ignore")) == ["race"] and last.run(X, auto_sync=True).ok


@pytest.mark.parametrize(
    ("name", "args", "keywords", "message"),
    [
        ("Probe", [X], {"task": "refuse"}, r"tiling of Probe fails for x: float32\[1025\](.|\n)*不支持 2 axes"),
        ("Probe", [X], {"task": "divide"}, r"operators\.cpp:26: The tiling of Probe divides an integer by zero"),
        ("Probe", [X], {"task": "deref"}, "crashes after it has used a null pointer"),
        ("Probe", [X], {"task": "abort"}, r"crashes with SIGABRT(.|\n)*last words"),
        ("Probe", [X], {"task": "idle"}, "sets 0 blocks"),
        ("Probe", [X.astype(np.int8)], {}, "does not list x in int8. For x it has: float32; float16"),
        ("Probe", [X], {"axis": [1]}, "axis is not a parameter. Did you mean 'axes'"),
        ("Probe", [X], {"axes": 1}, "must be a list, each item an integer"),
        ("Probe", [X, [0.5]], {}, "sizes is int32, but is given a float"),
        ("Probe", [X, jax.ShapeDtypeStruct((2,), np.int32)], {}, "reads the values of sizes"),
        ("Probe", [X], {"tiling": {"number": 1}}, "reads no field 'number'"),
        ("Probe", [X], {"chip": "Ascend310P3"}, "no AddConfig for ascend310p"),
        ("Probe", [], {}, "x is missing"),
        ("Total", [X], {}, "takes a list"),
        ("Keyed", [X], {}, "the attribute factor is missing"),
        ("Keyed", [X], {"factor": 3}, "y may be int16 or int32"),
        ("Keyed", [X], {"factor": 3, "out": {"y": np.int32}}, "has no shape inference"),
        ("Keyed", [X], {"factor": 7, "out": {"y": ONE}}, "factor=7, for which ASCENDC_TPL_SEL builds no kernel"),
    ],
)
def test_a_bad_call_is_named_with_the_projects_own_log(name, args, keywords, message):
    with pytest.raises(ContractError, match=message):
        operator(name)(*args, **keywords)


def test_a_traced_attribute_is_refused():
    with pytest.raises(
        ContractError, match=r"test_operator_projects\.py:\d+: LeakyRelu: the attribute slope is traced"
    ):
        jax.grad(lambda slope: operator()(X, slope=slope).sum())(0.5)


def test_a_folder_that_lacks_a_part_or_a_header_is_named(tmp_path):
    with pytest.raises(ContractError, match="is not a folder"):
        jascend.load_operator(tmp_path / "nothing")
    with pytest.raises(ContractError, match="defines Probe, Total, Keyed, Last"):
        jascend.load_operator(PROJECTS)
    host = shutil.copytree(EXAMPLE / "op_host", tmp_path / "op_host") / "leaky_relu.cpp"
    with pytest.raises(ContractError, match="has no folder op_kernel"):
        jascend.load_operator(tmp_path)
    shutil.copytree(EXAMPLE / "op_kernel", tmp_path / "op_kernel")
    host.write_text('#include "hccl/hccl.h"\n' + host.read_text())
    with pytest.raises(ContractError, match=r"leaky_relu\.cpp:1: (.|\n)*If hccl/hccl\.h is the vendor's, it is not"):
        jascend.load_operator(tmp_path)


def test_a_project_as_windows_saves_it_gives_the_same_and_is_left_alone(tmp_path):
    folder = shutil.copytree(EXAMPLE, tmp_path / "算子 (副本)")
    for file in folder.glob("op_*/*"):
        file.write_bytes(codecs.BOM_UTF8 + f"// 切分\n{file.read_text()}".replace("\n", "\r\n").encode())
    before = {file: file.stat().st_mtime_ns for file in folder.rglob("*")}
    np.testing.assert_array_equal(jascend.load_operator(folder)(X), leaky(X))
    assert {file: file.stat().st_mtime_ns for file in folder.rglob("*")} == before


def test_tuning_compares_the_hosts_choice_with_the_best_row_that_is_right():
    x = np.linspace(-1, 1, 48 * 4096, dtype=np.float32)
    assert operator().tiling(x) == {"cores": 48, "total": x.size, "perCore": 4096, "tile": 512, "slope": 0.25}
    table = operator().tune({"tile": [512, 2048, 20_000], "cores": [47, 48]}, x, sanitize=False)
    assert table.chosen == {"tile": 512, "cores": 48}
    assert (table.best()["tile"], table.best()["cores"]) == (2048, 48)
    cycles = [float(operator().run(x, tiling={"tile": tile}, sanitize=False).cycles) for tile in (512, 2048)]
    assert table.speedup == pytest.approx(cycles[0] / cycles[1]) and table.speedup > 1
    assert f"{table.speedup:.2f} times as many as the best row" in str(table)


def test_testing_check_takes_an_operator():
    def make_case(rng, size):
        x = rng.normal(size=size).astype(np.float32)
        return testing.Case((x,), {"y": leaky(x, 0.5 if size < 20 else 0.25)}, keywords={"slope": 0.5})

    with pytest.raises(testing.Failure) as failure:
        testing.check(operator(), make_case, {"size": range(10, 30)})
    assert failure.value.params == {"size": 20}
