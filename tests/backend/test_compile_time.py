"""A compilation that will be long says so before it starts. These kernels are lowered, and never compiled."""

import logging
import re

import jax
import pytest
from support import BARE, gm, ramp

import jascend
from jascend import asc
from jascend.backend.xla import compile_time


def shifting(pairs):
    @asc.jit
    def kernel(x):
        for index in asc.static_range(pairs):
            gm(x).set_value(index, gm(x).get_value(index + 1))

    return jascend.emulate(kernel, **BARE), f"test_compile_time.py:{kernel.__wrapped__.__code__.co_firstlineno}"


@pytest.mark.parametrize("transform", [lambda f: f, jax.grad], ids=["launch", "derivative"])
def test_a_long_compilation_is_announced_once_on_standard_error(transform, capsys, caplog):
    f, place = shifting(6)
    jitted = jax.jit(transform(lambda x: f(x).outputs["x"][0]))
    jitted.lower(ramp(16)), jitted.lower(ramp(16))
    what = "a derivative of " * (transform is jax.grad)
    notice = rf"jascend: compiling {what}the kernel at {place}, with 12 instructions .* about \d+ seconds\.\n"
    out, err = capsys.readouterr()
    assert re.fullmatch(notice, err) and not out and not caplog.records


def test_a_quick_compilation_is_silent_and_so_is_any_when_the_logger_is(capsys, caplog):
    jax.jit(shifting(1)[0]).lower(ramp(16))
    with caplog.at_level(logging.ERROR, "jascend"):
        jax.jit(shifting(7)[0]).lower(ramp(16))
    assert capsys.readouterr() == ("", "")


def test_a_kernel_of_few_kinds_is_expected_to_take_no_longer_for_more_sites(capsys, monkeypatch):
    monkeypatch.setattr(compile_time, "_QUIET_SECONDS", 0)
    for pairs in (10, 100):
        jax.jit(shifting(pairs)[0]).lower(ramp(512))
    notice = r"with (\d+) instructions that touch memory, of 2 kinds. That takes about (\d+) seconds"
    assert re.findall(notice, capsys.readouterr().err) == [("20", "10"), ("200", "10")]
