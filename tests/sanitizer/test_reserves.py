"""How much of UB and L1 a kernel may use, by chip and kernel type."""

import pytest
from support import eagerly, over, ub

from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
KB, Type = 1024, asc.KernelType
WARNED, REFUSED = [("capacity", "warning")], [("capacity", "error")]


def verdicts(run):
    return [(finding.kind, finding.severity) for finding in run.findings()]


@asc.jit
def up_to(end, way: asc.ConstExpr):
    if way == "pipe":
        asc.TPipe().init_buffer(asc.TBuf(), end)
    elif way == "array":
        asc.duplicate(asc.static_array("UB", asc.float32, end // 4)[end // 4 - 8 :], 0, 8)
    else:
        asc.duplicate(ub(asc.float32, end - 32), 0, 8)


@pytest.mark.parametrize("way", ["pipe", "array", "by hand"])
@pytest.mark.parametrize(
    ("chip", "kernel_type", "usable", "beyond"),
    [
        ("Ascend910B1", Type.AIV_ONLY, 192 * KB, REFUSED),
        ("Ascend910B1", Type.MIX_AIC_1_1, 192 * KB - 256, WARNED),
        ("Ascend950PR", Type.AIV_ONLY, 248 * KB, WARNED),
        ("Ascend310B1", None, 248 * KB, REFUSED),
        ("Kirin9030", None, 118 * KB, REFUSED),
    ],
)
def test_usable_ub(chip, kernel_type, usable, beyond, way):
    fits, passes = (eagerly(up_to, end, way, chip=chip, kernel_type=kernel_type) for end in (usable, usable + 32))
    assert fits.findings() == []
    if beyond is REFUSED and way == "by hand":
        beyond = [("out-of-bounds", "error")]
    assert verdicts(passes)[:1] == beyond and (len(passes.findings()) == 1 or not passes.ok)


def test_a_tensor_that_is_placed_at_run_time_is_checked_there():
    @asc.jit
    def kernel(address, count):
        asc.duplicate(ub(asc.float32, address), 0, count)

    runs = over(kernel, (), [(247 * KB, 256), (247 * KB, 257)], ["vectorize"], chip="Ascend950PR")
    assert list(map(verdicts, runs)) == [[], WARNED]


@pytest.mark.parametrize(
    ("kernel_type", "by_pipe", "kept"),
    [(Type.AIC_ONLY, False, 0), (Type.AIC_ONLY, True, 128), (Type.MIX_AIC_1_2, False, 256)],
)
def test_usable_l1(kernel_type, by_pipe, kept):
    @asc.jit(kernel_type=kernel_type)
    def kernel(size):
        if by_pipe:
            asc.TPipe().init_buffer(asc.TBuf(asc.TPosition.A1), size)
        else:
            asc.static_array("L1", asc.int8, size)

    assert [kinds for extra in (0, 32) if (kinds := verdicts(eagerly(kernel, 512 * KB - kept + extra)))] == [
        WARNED if kept else REFUSED
    ]


def test_a_call_that_uses_the_top_of_ub_as_scratch_meets_a_tensor_that_was_placed_there():
    @asc.jit
    def kernel(address):
        asc.duplicate(top := ub(asc.float32, address), 0, 64)
        asc.select(top, ub(asc.uint8), top, top, asc.SelMode.VSEL_TENSOR_TENSOR_MODE, 64)

    assert [verdicts(eagerly(kernel, 184 * KB - room)) for room in (256, 224)] == [[], WARNED]
