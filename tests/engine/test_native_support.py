"""A JAX that is newer than the tested ones is tried in a child process."""

import jax
import pytest

from jascend.engine import native, native_support
from jascend.engine.native_support import Support, find_support


@pytest.fixture
def install(monkeypatch, tmp_path):
    """Pretends that JAX has a version. With a source, that is the probe, and the result counts its runs."""
    monkeypatch.setenv("JASCEND_CACHE_DIR", str(tmp_path / "cache"))
    runs, probe = tmp_path / "runs", tmp_path / "probe.py"
    runs.touch()

    def pretend(version, source=None):
        monkeypatch.setattr(jax, "__version__", version)
        monkeypatch.setattr(jax, "__version_info__", tuple(map(int, version.split("."))))
        if source is not None:
            probe.write_text(f"import os, signal\nprint(end='x', file=open({str(runs)!r}, 'a'), flush=True)\n{source}")
            monkeypatch.setattr(native_support, "_PROBE", probe)
        return lambda: runs.stat().st_size

    return pretend


def test_a_known_version_is_not_tried(install):
    for version, expected in ("0.12.2", Support.WORKS), ("0.12.0", Support.TOO_OLD), ("0.10.2", Support.TOO_OLD):
        runs = install(version, "")
        assert find_support() is expected and runs() == 0


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("print('a notice'); print('works')", Support.WORKS),
        ("print('gave a wrong result')", Support.WRONG),
        ("print('works'); os._exit(134)", Support.FAILED),
        ("", Support.FAILED),
    ],
)
def test_each_new_version_is_tried_once(install, source, expected):
    runs = install("0.13.0", source)
    assert [find_support(), find_support(), runs()] == [expected, expected, 1]
    install("1.0.0")
    assert [find_support(), runs()] == [expected, 2]
    native_support.answer_file().write_bytes(b"\xff damaged")
    assert [find_support(), runs()] == [expected, 3]


def test_a_trial_that_was_killed_is_repeated(install):
    runs = install("0.13.0", "os.kill(os.getpid(), signal.SIGTERM)")
    assert [find_support(), find_support(), runs()] == [Support.UNTRIED, Support.UNTRIED, 2]


def test_the_answer_holds_where_it_cannot_be_kept(install, tmp_path):
    (tmp_path / "cache").touch()
    install("0.13.0", "print('works')")
    assert find_support() is Support.WORKS


@pytest.mark.parametrize(("support", "messages"), [(Support.FAILED, 1), (Support.TOO_OLD, 0)])
def test_the_slow_path_is_announced_once(support, messages, monkeypatch, caplog):
    monkeypatch.setattr(native, "_SUPPORT", support)
    monkeypatch.setattr(native, "IS_AVAILABLE", False)
    native._warn_of_slow_path.cache_clear()
    assert native.as_one_function(abs) is native.as_one_function(abs) is abs
    assert len(caplog.messages) == messages
    assert all(f"slower: a trial of native CPU functions on JAX {jax.__version__} failed" in m for m in caplog.messages)


@pytest.mark.thorough
def test_the_probe_agrees_with_what_is_known_of_this_jax(install):
    is_known_to_work = jax.__version_info__ >= (0, 12, 1)
    install("99.0.0")
    assert (find_support() in (Support.WORKS, Support.NO_FASTER)) == is_known_to_work
