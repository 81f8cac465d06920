import functools
import gc
import importlib.util
import os
import signal
import zlib

import jax
import pytest

import jascend
from jascend.backend.xla.shortcuts import launch as shortcuts
from jascend.runtime import tiers

COMPARED_ONE_IN = 40
"""Of the tests, with --thorough. To compile the launches of all would take an hour."""
QUICK_CODE_GENERATOR = "--xla_cpu_use_fusion_emitters=false --xla_cpu_parallel_codegen_split_count=1"
"""JAX 0.10 compiles twice as fast with it. Its code is slower, and rounds a few functions otherwise."""


@pytest.fixture(params=[False, True], ids=["x32", "x64"])
def x64(request):
    with jax.enable_x64(request.param):
        yield request.param


@pytest.fixture
def quick_compiles(request):
    """Halves compile time by skipping LLVM's optimizer, except in tests of rounding, which that could change."""
    jax.config.update("jax_disable_most_optimizations", request.node.get_closest_marker("rounding") is None)
    yield
    jax.config.update("jax_disable_most_optimizations", False)


@pytest.fixture
def always_compiled(monkeypatch):
    monkeypatch.setattr(tiers, "direct", lambda tier: None)


@pytest.fixture
def compiled_if_thorough(request):
    """For tests of what each tier does in its own way: a plain run tries the host, and --thorough the compiled tier."""
    if request.config.option.thorough:
        request.getfixturevalue("always_compiled")


@pytest.fixture
def emulate_with(monkeypatch):
    """Changes the defaults of `jascend.emulate`, for examples and snippets that call it themselves."""
    return lambda **options: monkeypatch.setattr(jascend, "emulate", functools.partial(jascend.emulate, **options))


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="run the longest tests too, and compile some launches too")
    parser.addoption("--compare-all", action="store_true", help="compile every launch too, and compare the tiers")
    parser.addoption("--reuse", action="store_true", help="keep compilations for later runs, until --cache-clear")


def pytest_runtest_setup(item):
    if item.get_closest_marker("thorough") and not item.config.option.thorough:
        pytest.skip("it runs only with --thorough")
    is_drawn = item.config.option.thorough and zlib.crc32(item.name.encode()) % COMPARED_ONE_IN == 0
    importlib.import_module("support").TIERS[1:] = ["compiled"] * (is_drawn or item.config.option.compare_all)


def pytest_configure(config):
    if jax.__version_info__[:2] == (0, 10) and not (config.option.thorough or config.option.compare_all):
        os.environ.setdefault("XLA_FLAGS", QUICK_CODE_GENERATOR)
    if config.option.reuse:
        jax.config.update("jax_compilation_cache_dir", str(config.cache.mkdir("compilations")))
        jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)
        # A worker may read an entry that another is still writing, and then compiles it itself.
        config.addinivalue_line("filterwarnings", "ignore:Error reading persistent compilation cache entry")
    # A shell's background jobs ignore SIGINT, and so would the workers that test interrupts.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    # Tracing makes many objects and little garbage.
    gc.set_threshold(100_000, 50, 100)
    if config.option.compare_all:
        shortcuts.SMALLEST_ARGUMENT = 0
    jax.config.update("jax_num_cpu_devices", 2)
    jax.config.update("jax_numpy_dtype_promotion", "strict")
    jax.config.update("jax_numpy_rank_promotion", "raise")


@pytest.fixture
def module_from(tmp_path):
    """Imports source text, or bytes, from a file of its own."""

    def load(source, name="kernel file.py"):
        path = tmp_path / name
        path.write_bytes(source if isinstance(source, bytes) else source.encode())
        spec = importlib.util.spec_from_file_location("kernel_file", path)
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        return module

    return load
