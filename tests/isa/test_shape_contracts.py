"""chex judges the static rules on shape and alignment, and turning its assertions off changes none of them."""

import chex
import pytest
from support import eagerly, gm, kinds, ramp, ub

import jascend
from jascend import asc
from jascend.asc import te

ROW = asc.NdDmaLoopInfo([1], [1, 8], [8])


@pytest.fixture(params=["on", "off"])
def chex_asserts(request):
    (chex.enable_asserts if request.param == "on" else chex.disable_asserts)()
    yield
    chex.enable_asserts()


@pytest.mark.usefixtures("chex_asserts")
@pytest.mark.parametrize(
    ("body", "words"),
    [
        (lambda x: asc.data_copy(ub(x.dtype), gm(x), asc.NdDmaParams(ROW)), "loop_dst_stride must be a list"),
        (lambda x: asc.data_copy(ub(x.dtype), gm(x), [asc.SliceInfo()], [asc.SliceInfo()], 2), "must list dim_value=2"),
        (lambda x: asc.trans_data_to_5hd([0] * 15, [0] * 16, asc.TransDataTo5HDParams()), "16 addresses, not 15"),
        (lambda x: asc.trans_data_to_5hd(0, [0] * 16, asc.TransDataTo5HDParams()), "not a int"),
        (lambda x: asc.adv.get_rms_norm_max_min_tmp_size([4, 8], 4), "has 2 axes"),
        (lambda x: te.make_frame_layout(te.NZLayoutPtn, 16, 16, c0=0), "c0 is 0"),
    ],
)
def test_a_wrong_rank_or_length_is_refused(body, words):
    with pytest.raises(jascend.ContractError, match=words):
        run(body)


def run(body):
    @asc.jit
    def kernel(x):
        body(x)

    return eagerly(kernel, ramp(16), chip="Ascend950PR")


@pytest.mark.usefixtures("chex_asserts")
def test_a_known_length_that_is_not_a_multiple_stays_a_finding():
    def copying(size):
        return lambda x: asc.data_copy_pad(gm(x), ub(x.dtype), asc.DataCopyExtParams(1, size))

    assert (kinds(run(copying(8))), kinds(run(copying(6)))) == ([], ["misaligned"])
