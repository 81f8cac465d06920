"""The Matmul object in C++, whose state has to follow branches and loops."""

import numpy as np
import pytest
from cpp_rig import kernels, place_of
from matmul_rig import SYSTEM_WORKSPACE, assert_gives, exact, integers, tiling
from support import launch

import jascend
from jascend.asc.adv import TCubeTiling

A, B, OTHER = integers((48, 40), (40, 64), (64, 40))


def run(name, *args):
    return launch(kernels("matmul.cpp")[name], *args, sanitize=True, tier="host")


def test_operands_that_change_from_trip_to_trip():
    (bias,), c = integers(64, dtype=np.float32), np.zeros((3, 48, 64), np.float32)
    fields = {TCubeTiling.struct_fields[name].name: own for name, own in vars(tiling(48, 64, 40)).items()}
    result = run("in_turns", A, B, OTHER, bias, c, SYSTEM_WORKSPACE, fields, 3)
    assert_gives(result, np.stack([exact(A, B) + bias, exact(A, OTHER.T), exact(A, B)]))


def test_an_object_with_a_static_tiling_that_each_trip_makes():
    result = run("made_in_a_loop", A, B, np.ones((48, 64), np.float32), 2)
    np.testing.assert_array_equal(result.outputs["c"], 1 + 2 * exact(A, B))
    found = [(own.kind, own.file, own.line, "End()" in own.message) for own in result.findings()]
    assert found == [("matmul", *place_of("never ended", "matmul.cpp"), True)]


def test_a_callback_is_refused_by_name_in_a_loop_that_then_never_goes_round():
    assert run("with_a_callback", np.zeros(64, np.uint8), 0).ok
    with pytest.raises(jascend.ContractError, match="MatmulCallBackFunc is not emulated"):
        run("with_a_callback", np.zeros(64, np.uint8), 2)
