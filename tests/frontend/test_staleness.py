"""A kernel always runs with the present values of what it reads, and is staged and compiled no more than need be."""

import argparse
import collections
import dataclasses
import enum
import functools
import importlib
import math
import os
import random
import sys
import threading
import types
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from support import compilations, eagerly, filled, gm, launch

import jascend
from jascend import asc
from jascend.frontend.python.staging.dependencies import Dependencies

pytestmark = pytest.mark.usefixtures("quick_compiles")


def staged_value(kernel, *args):
    """The constant that a kernel's program stores, which is what a compiled run uses and an eager one does not."""
    jaxpr = jax.make_jaxpr(lambda z: launch(kernel, z, *args).ok)(filled(1))
    (forms,) = (own for eqn in jaxpr.eqns for own in eqn.params.values() if hasattr(own, "programs"))
    return next(
        node.operands["value"] for node in forms.programs.each[0].body if "value" in getattr(node, "operands", ())
    )


def storing(read):
    @asc.jit
    def kernel(z):
        gm(z).set_value(0, float(read()))

    return kernel


def in_a_namespace(_):
    options = argparse.Namespace(inner=argparse.Namespace(k=0))
    return lambda: options.inner.k, lambda k: setattr(options.inner, "k", k)


def in_a_submodule(_):
    package = types.ModuleType("package")
    package.sub = types.ModuleType("package.sub")
    return lambda: package.sub.k, lambda k: setattr(package.sub, "k", k)


def in_a_module_that_is_handed_on(_):
    module = types.ModuleType("settings")
    return lambda: vars(module)["k"], lambda k: setattr(module, "k", k)


def behind_a_property(_):
    hidden = {}

    class Settings:
        k = property(lambda self: hidden["k"])

    settings = Settings()
    return lambda: settings.k, lambda k: hidden.update(k=k)


def behind_getattr(_):
    hidden = {}

    class Settings:
        def __getattr__(self, name):
            return hidden[name]

    settings = Settings()
    return lambda: settings.k, lambda k: hidden.update(k=k)


def behind_a_classmethod(_):
    hidden = [0]

    class Base:
        get = classmethod(lambda cls: hidden[0])

    class Settings(Base):
        pass

    return lambda: Settings.get(), lambda k: hidden.__setitem__(0, k)


def in_a_slot(_):
    class Settings:
        __slots__ = ("k",)

    settings = Settings()
    return lambda: settings.k, lambda k: setattr(settings, "k", k)


def in_a_keyword_default(_):
    def read(*, k=0):
        return k

    return read, lambda k: read.__kwdefaults__.update(k=k)


def in_replaced_code(_):
    read, versions = lambda: 0, {1: lambda: 1, 2: lambda: 2}
    return read, lambda k: setattr(read, "__code__", versions[k].__code__)


def in_the_order_of_a_dict(_):
    table = collections.OrderedDict.fromkeys([1, 2])
    return lambda: next(iter(table)), lambda k: table.move_to_end(k, last=False)


def in_a_large_array(_):
    table = np.zeros(1 << 19)
    return lambda: table[-7], lambda k: table.__setitem__(-7, k)


def in_a_bound_method(_):
    table = {}
    get = table.get
    return lambda: get("k"), lambda k: table.update(k=k)


def in_the_environment(fixtures):
    return lambda: os.getenv("JASCEND_TEST_K"), lambda k: fixtures.monkeypatch.setenv("JASCEND_TEST_K", str(k))


def in_a_file(fixtures):
    path = fixtures.tmp_path / "k"
    return lambda: np.loadtxt(str(path)), lambda k: path.write_text(str(k))


def in_a_generator_of_a_library(_):
    return lambda: random.randint(1, 2), lambda k: random.seed({1: 1, 2: 0}[k])


def in_a_module_imported_inside(fixtures):
    def read():
        import late_settings

        return late_settings.k

    return read, lambda k: fixtures.monkeypatch.setitem(sys.modules, "late_settings", types.SimpleNamespace(k=k))


def in_a_list_that_the_kernel_empties(_):
    waiting = []
    return lambda: waiting.pop(), waiting.append


def in_a_cache(_):
    hidden = [0]
    cached = functools.cache(lambda: hidden[0])
    return cached, lambda k: (hidden.__setitem__(0, k), cached.cache_clear())


WAYS = [way for name, way in list(globals().items()) if name.startswith(("in_", "behind_"))]


@pytest.mark.parametrize("way", WAYS)
def test_a_change_is_seen_however_it_is_reached(way, monkeypatch, tmp_path):
    read, write = way(types.SimpleNamespace(monkeypatch=monkeypatch, tmp_path=tmp_path))
    kernel = storing(read)
    for k in (1, 2, 1):
        write(k)
        assert staged_value(kernel) == k


def test_the_kernels_own_code_and_defaults_may_be_replaced():
    def kernel(z, k: asc.ConstExpr = 1):
        gm(z).set_value(0, k)

    def other(z, k: asc.ConstExpr = 1):
        gm(z).set_value(0, 10 * k)

    marked, values = asc.jit(kernel), []
    for name, value in ("__doc__", ""), ("__defaults__", (2,)), ("__code__", other.__code__):
        setattr(kernel, name, value)
        values.append(staged_value(marked))
    assert values == [1, 2, 20]

    constants = tuple(30 if constant == 10 else constant for constant in other.__code__.co_consts)
    kernel.__code__ = other.__code__.replace(co_consts=constants)
    with pytest.raises(jascend.ContractError, match="not what its code was compiled from"):
        staged_value(marked)


def test_equal_constexpr_objects_and_the_classes_of_structs_count():
    @dataclasses.dataclass(frozen=True)
    class Settings:
        k: int = dataclasses.field(compare=False)

    class Tiling(asc.Struct):
        BONUS = 0

    @asc.jit
    def kernel(z, settings: asc.ConstExpr, tiling):
        gm(z).set_value(0, settings.k + tiling.BONUS)

    values = [staged_value(kernel, Settings(k), Tiling()) for k in (1, 2)]
    Tiling.BONUS = 10
    assert [*values, staged_value(kernel, Settings(2), Tiling())] == [1, 2, 12]


def test_a_comment_counts_once_its_module_is_loaded_again(tmp_path, monkeypatch):
    source = "from jascend import asc\n\n@asc.jit\ndef kernel(n):\n    n / 2"
    (path := tmp_path / "reloaded.py").write_text(source + "\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "reloaded", raising=False)
    module = importlib.import_module("reloaded")
    assert eagerly(module.kernel, 1).findings()
    path.write_text(source + "  # jascend: ignore[portability]\n")
    assert not eagerly(importlib.reload(module).kernel, 1).findings()


def test_staging_again_compiles_only_a_program_that_is_new(monkeypatch):
    @asc.jit
    def kernel(z, n):
        pipe, queue = asc.TPipe(), asc.TQue(asc.TPosition.VECIN)
        pipe.init_buffer(queue, 1, 32)
        for i in range(n):
            gm(z).set_value(i // 2, asc.array(asc.float32, [0, float(os.environ["JASCEND_TEST_K"])])[i])

    def run(k):
        monkeypatch.setenv("JASCEND_TEST_K", k)
        with compilations() as seen:
            return float(np.asarray(launch(kernel, filled(1), 2, tier="compiled").outputs["z"])[0]), seen.count > 0

    assert [run(k) for k in ("1", "1.0", "2", "1")] == [(1, True), (1, False), (2, True), (1, False)]


class Rounding(enum.IntEnum):
    UP = 1


class Extents(NamedTuple):
    rows: int


@dataclasses.dataclass
class Plan:
    extents: Extents
    sizes: list = dataclasses.field(default_factory=lambda: [1])

    @property
    def total(self):
        return math.prod(self.sizes) * self.extents.rows


def test_an_ordinary_kernel_is_staged_once():
    stagings, plan, table = [], Plan(Extents(2)), np.ones(1 << 18)
    options = argparse.Namespace(k=3)

    @asc.jit
    def kernel(z):
        stagings.append(None)
        assert plan.total > 0
        width = np.dtype(np.float32).itemsize + jnp.dtype(jnp.bfloat16).itemsize
        gm(z).set_value(0, plan.total + Rounding.UP + table[0] + options.k + width + min(len(table), 1))

    assert [staged_value(kernel) for _ in range(3)] == [14] * 3 and len(stagings) == 1


def test_the_kernels_of_the_operators_are_sure_to_be_unchanged():
    import jascend_ops

    kernels = [own.kernel for own in vars(jascend_ops).values() if hasattr(own, "kernel")]
    assert kernels and [kernel for kernel in kernels if not Dependencies([kernel]).are_unchanged()] == []


@pytest.mark.parametrize(
    "change",
    [
        "options.k += 1",
        "setattr(options, 'k', n)",
        "options.log.append(1)",
        "large.fill(n.dtype.sizeof())",
        "np.add(large, 1, out=large)",
        "os.environ['JASCEND_TEST_K'] = '1'",
        "os.path.jascend_test_k = 1",
        "random.random()",
    ],
)
def test_a_change_inside_a_library_under_run_time_control_is_refused(change, module_from):
    module = module_from(
        "import argparse, os, random\nimport numpy as np\n"
        "options, large = argparse.Namespace(k=0, log=[]), np.zeros(1 << 18)\n"
        f"def kernel(n):\n    if n > 0:\n        {change}\n"
    )
    with pytest.raises(jascend.ContractError, match="just once"):
        eagerly(module.kernel, 1)


@pytest.mark.parametrize("meets", [False, True], ids=["alone", "barrier"])
def test_threads_see_an_object_as_the_host_left_it(meets):
    class Tally:
        total = 0

        def count(self, n):
            for _ in range(n):
                self.total += 1
                if meets:
                    asc.sync_all()
                # Gives another thread its chance.
                threading.Event().wait(0.001)

    tally = Tally()

    def run(n):
        @asc.jit
        def kernel(z, n, given: asc.ConstExpr):
            tally.count(n)
            given.count(1)
            gm(z).set_value(0, tally.total)

        return int(eagerly(kernel, filled(1, np.int32), n, tally, cores=2).outputs["z"][0])

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(run, range(3, 11))) == list(range(4, 12))
    assert vars(tally) == {}
