"""What the tests share: small pieces of kernels, and ways to run one."""

import contextlib
import dataclasses
import inspect
from pathlib import Path

import jax
import jax.extend
import jax.numpy as jnp
import numpy as np
import pytest

import jascend
from jascend import asc
from jascend.backend.xla.launch import Launch
from jascend.runtime.run import flat

BARE = {"sanitize": False, "timed": False}
"""Tests of single instructions leave out the flags between them, and compile sooner with no cycle model."""
FULL = {"sanitize": True, "timed": True}
"""What `emulate` does by default."""
TIERS = ["host"]
"""Those that `launch` and `over` compare. With --thorough or --compare-all, some tests or all add the compiled one."""
_AT_REST = jax.extend.core.get_opaque_trace_state()
UB_BYTES = 192 * 1024
only_x64 = pytest.mark.parametrize("x64", [True], ids=["x64"], indirect=True)
needs_two_devices = pytest.mark.skipif(jax.device_count() < 2, reason="a CPU is given two devices, but this is one GPU")


def gm(address, size=None):
    tensor = asc.GlobalTensor()
    tensor.set_global_buffer(address, size)
    return tensor


def ub(dtype, address=0, size=None):
    return asc.LocalTensor(dtype, asc.TPosition.VECCALC, address, size)


def sync(event, event_id=0):
    asc.set_flag(event, event_id)
    asc.wait_flag(event, event_id)


def ramp(size, dtype=np.float32):
    return np.arange(1, size + 1).astype(dtype)


def filled(size, dtype=np.float32, value=-1):
    return np.full(size, value).astype(dtype)


def kinds(run):
    return sorted({finding.kind for finding in run.findings()})


def line_of(marker, kernel=None):
    """The file of a kernel or else of the calling test, and its next line that ends with the comment `# marker`."""
    code = kernel.__wrapped__.__code__ if kernel else inspect.stack()[1].frame.f_code
    path, first = code.co_filename, code.co_firstlineno
    lines = enumerate(Path(path).read_text().splitlines(), 1)
    return path, next(number for number, text in lines if number > first and text.endswith(f"# {marker}"))


@contextlib.contextmanager
def optimizations(are_on):
    before = jax.config.read("jax_disable_most_optimizations")
    jax.config.update("jax_disable_most_optimizations", not are_on)
    try:
        yield
    finally:
        jax.config.update("jax_disable_most_optimizations", before)


def _is_tracing():
    return jax.extend.core.get_opaque_trace_state() != _AT_REST


def launch(kernel, *args, **options):
    """On the host, unless it is told otherwise. There the cycle model costs little, so it is on."""
    if "batching" in options:
        options = {"tier": "auto", "timed": True} | options
    if "tier" in options or _is_tracing():
        return jascend.emulate(kernel, on_error="ignore", **BARE | {"tier": "host"} | options)(*args)
    options = {"on_error": "ignore", "sanitize": False} | options
    run = jascend.emulate(kernel, tier="host", **options)(*args)
    if "compiled" in TIERS and not options.get("eager"):
        with optimizations(True):
            assert_same(run, jascend.emulate(kernel, tier="compiled", **options)(*args))
    return run


def eagerly(kernel, *args, **options):
    return launch(kernel, *args, eager=True, **options)


def row(runs, index):
    return jax.tree.map(lambda leaf: np.asarray(leaf)[index], runs)


def assert_same(run, other):
    assert run.findings() == other.findings()
    assert bool(run.ok) == bool(other.ok)
    jax.tree.map(np.testing.assert_array_equal, (run.cycles, run.busy_us), (other.cycles, other.busy_us))
    assert flat(run.outputs).keys() == flat(other.outputs).keys()
    for name, output in flat(run.outputs).items():
        a, b = np.asarray(output), np.asarray(flat(other.outputs)[name])
        assert a.dtype == b.dtype
        np.testing.assert_array_equal(a.view(f"u{a.itemsize}"), b.view(f"u{a.itemsize}"), err_msg=name)


def both_ways(kernel, *args, **options):
    """Runs the program and the source. Checks that they agree, and returns the run."""
    run = launch(kernel, *args, **options)
    assert_same(run, eagerly(kernel, *args, **options))
    return run


def over(kernel, arrays, rows, batchings=("loop", "vectorize"), **options):
    """Runs each row of scalar arguments eagerly, and all at once under vmap on each tier. Checks that they agree."""
    runs = [eagerly(kernel, *arrays, *scalars, **options) for scalars in rows]
    columns = [
        jnp.array(column, np.float32 if isinstance(column[0], float) else np.int32)
        for column in zip(*rows, strict=True)
    ]
    for way in [{"tier": "host"}, *({"tier": "compiled", "batching": own} for own in batchings if "compiled" in TIERS)]:
        function = jascend.emulate(kernel, on_error="ignore", **{"sanitize": False} | way | options)
        batch = jax.vmap(lambda *scalars: function(*arrays, *scalars))(*columns)  # noqa: B023
        for index, run in enumerate(runs):
            assert_same(row(batch, index), run)
    return runs


def forbid_compiled_derivatives(monkeypatch):
    """The host leaves what it cannot follow to the compiled tier, which would hide that it cannot."""
    monkeypatch.setattr(Launch, "differentiable_at", lambda *_: pytest.fail("the derivative was left to XLA"))


@dataclasses.dataclass
class Compilations:
    count: int = 0


@contextlib.contextmanager
def compilations():
    seen = Compilations()

    def listen(event, duration, **_):
        seen.count += event == "/jax/core/compile/backend_compile_duration"

    jax.monitoring.register_event_duration_secs_listener(listen)
    try:
        yield seen
    finally:
        jax.monitoring.unregister_event_duration_listener(listen)
