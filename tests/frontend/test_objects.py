"""Helpers, closures, structs and classes, and where a kernel's source may live."""

import dataclasses
import linecache
import sys

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from support import both_ways, compilations, eagerly, filled, gm, launch, ramp, ub

import jascend
from jascend import asc
from jascend.asc.language.core.dtype import KnownTypes
from jascend.asc.language.core.struct import Field, Struct, StructField

pytestmark = pytest.mark.usefixtures("quick_compiles")
FACTOR = 2


class Range(Struct):
    start = Field(KnownTypes.int32, 0)
    count = Field(asc.uint8, 8)


class Tiling(Struct):
    scale = Field(asc.float32, 1.0)
    total = Field(asc.int64, 2**40)
    part = StructField(Range)


@asc.jit
def scaled_part(x, z, tiling):
    local, own = ub(x.dtype), Range(start=tiling.part.start)
    for _ in range(2):
        own.count += 4
        tiling.scale *= 2
    asc.data_copy(local, gm(x)[own.start :], own.count)
    asc.muls(local, local, tiling.scale, tiling.part.count)
    asc.data_copy(gm(z), local, tiling.total >> 36)


def test_a_kernel_changes_only_its_own_copy_of_a_struct():
    tiling = Tiling(scale=0.5, part=Range(start=3))
    run = both_ways(scaled_part, ramp(32), filled(16), tiling)
    np.testing.assert_array_equal(run.outputs["z"], np.arange(4, 20) * np.repeat([2, 1], 8))
    assert tiling.scale == 0.5


@pytest.mark.parametrize(
    ("count", "words"), [(256, "does not fit uint8"), (8.5, "is a float"), (ramp(2), "one number")]
)
def test_a_field_refuses_what_it_cannot_hold(count, words):
    with pytest.raises(jascend.ContractError, match=f"tiling.part.count .*{words}"):
        launch(scaled_part, ramp(32), filled(16), Tiling(part=Range(count=count)))


def test_vmap_ranges_over_struct_fields():
    def run(part):
        return launch(scaled_part, ramp(32), filled(16), Tiling(part=part)).outputs["z"]

    outputs = jax.vmap(run)(Range(start=jnp.array([0, 5]), count=jnp.array([16, 0])))
    np.testing.assert_array_equal(outputs, [4 * np.arange(1, 17), np.arange(6, 22)])


class Base:
    def __init__(self):
        self.pipe, self.inq = asc.TPipe(), asc.TQue(asc.TPosition.VECIN, 1)
        self.__tiles = 0

    def step(self, offset):
        self.__tiles += 1

    def tiles(self):
        return self.__tiles


class RunningSum(Base):
    def __init__(self, x, z, n):
        super().__init__()
        self.x, self.z, self.total = gm(x), gm(z), 0
        self.n = n if n < 64 else 64
        self.pipe.init_buffer(self.inq, 2, 32)

    def process(self):
        if asc.get_block_idx() > 0:
            return
        for offset in range(0, self.n, 8):
            self.step(offset)
        self.z.set_value(0, self.total)
        self.z.set_value(1, self.tiles())

    @asc.jit
    def step(self, offset):
        tile = self.inq.alloc_tensor(self.x.dtype)
        asc.data_copy(tile, self.x[offset:], 8)
        if offset != 8:
            super().step(offset)
            self.total += tile.get_value(0)
        self.inq.free_tensor(tile)


def test_attributes_of_self_are_carried_through_methods():
    @asc.jit
    def kernel(x, z, n):
        RunningSum(x, z, n).process()

    run = both_ways(kernel, ramp(64) / 2, filled(2), 32, cores=2)
    assert run.outputs["z"].tolist() == [(1 + 17 + 25) / 2, 3]


def test_each_core_has_its_own_copy_of_an_object_made_on_the_host():
    @asc.jit
    class Counter:
        def __init__(self, start):
            self.count = start

        def run(self, z):
            for _ in range(asc.get_block_idx()):
                self.count += 1
            asc.sync_all()
            gm(z).set_value(asc.get_block_idx(), self.count)

    counter = Counter(10)
    assert both_ways(counter.run, filled(3), cores=3).outputs["z"].tolist() == [10, 11, 12]
    assert counter.count == 10


def test_a_plain_function_of_constants_runs_at_compile_time():
    def triangle(n):
        total = 0
        for i in range(n):
            total += i
        return total

    @asc.jit
    def kernel(z, n):
        for i in asc.static_range(triangle(3)):
            gm(z).set_value(i, triangle(n + i))

    assert eagerly(kernel, filled(4), 4).outputs["z"].tolist() == [6, 10, 15, -1]


def test_a_kernel_follows_changes_to_what_it_closes_over(monkeypatch):
    @dataclasses.dataclass
    class Settings:
        offset: int

    settings, extra = Settings(0), 0

    @asc.jit
    def kernel(z):
        gm(z).set_value(0, FACTOR + settings.offset + extra)

    results = [eagerly(kernel, filled(1))]
    monkeypatch.setattr(sys.modules[__name__], "FACTOR", 3)
    results.append(eagerly(kernel, filled(1)))
    settings.offset = 10
    results.append(eagerly(kernel, filled(1)))
    extra = 100
    results.append(eagerly(kernel, filled(1)))
    assert [run.outputs["z"][0] for run in results] == [2, 3, 13, 113]


def test_only_a_new_constexpr_value_compiles_again():
    @asc.jit
    def kernel(z, k: "asc.ConstExpr[list]"):
        gm(z).set_value(0, k[0])

    launch(kernel, filled(1), [1], tier="compiled")
    with compilations() as seen:
        same = launch(kernel, filled(1), [1], tier="compiled")
        assert seen.count == 0
        other = launch(kernel, filled(1), [2], tier="compiled")
    assert (same.outputs["z"][0], other.outputs["z"][0], seen.count) == (1, 2, 1)


SOURCE = """from jascend import asc

@asc.jit
def kernel(z, n):
\tout = asc.GlobalTensor()  # 输出
\tout.set_global_buffer(z)
\tfor i in range(n):
\t\tout.set_value(
\t\t\ti, i)
"""


def assert_source_runs(kernel):
    run = eagerly(kernel, filled(2), 3)
    assert run.outputs["z"].tolist() == [0, 1]
    assert [finding.line for finding in run.findings()] == [8]


@pytest.mark.parametrize(
    "source",
    [SOURCE.replace("\n", "\r\n").encode("utf-8-sig"), ("# coding: gbk\n" + SOURCE.replace("\n", "", 1)).encode("gbk")],
    ids=["windows", "gbk"],
)
def test_a_file_in_any_encoding_keeps_its_line_numbers(source, module_from):
    assert_source_runs(module_from(source).kernel)


def test_a_kernel_from_a_notebook_cell(monkeypatch):
    name, namespace = "<ipython-input-1-abc>", {"__name__": "__main__"}
    monkeypatch.setitem(linecache.cache, name, (len(SOURCE), None, SOURCE.splitlines(True), name))
    exec(compile(SOURCE, name, "exec"), namespace)
    assert_source_runs(namespace["kernel"])


def test_a_kernel_with_no_source_says_so():
    namespace = {}
    exec(SOURCE, namespace)
    with pytest.raises(jascend.ContractError, match="source of kernel cannot be read"):
        launch(namespace["kernel"], filled(2), 3)
