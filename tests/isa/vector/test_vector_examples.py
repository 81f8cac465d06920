"""The examples of masks and strides give the results that the vendor's rules do."""

import masks_and_strides
import numpy as np
import pytest
from support import BARE

pytestmark = pytest.mark.thorough
EVERY_OTHER_BLOCK = np.arange(512).reshape(32, 16)[::2].ravel()
# The elements that are written, and the source elements that they come from.
LANES = {
    "whole_tensor": (np.r_[:512], np.r_[:512]),
    "first_n": (np.r_[:100], np.r_[:100]),
    "counted_mask": (np.r_[:64], np.r_[:64]),
    "bit_mask": (np.r_[:64:2, 127], np.r_[:64:2, 127]),
    "two_repeats": (np.r_[:256], np.r_[:256]),
    "repeat_stride_10": (np.r_[:128, 160:288], np.r_[:128, 160:288]),
    "repeat_stride_0": (np.r_[:256], np.r_[:128, :128]),
    "block_stride_2": (np.r_[:256], EVERY_OTHER_BLOCK),
    "block_stride_0": (np.r_[:128], np.tile(np.r_[:16], 8)),
}


@pytest.mark.usefixtures("quick_compiles")
@pytest.mark.parametrize("call", masks_and_strides.CALLS, ids=lambda call: call.__name__)
def test_each_call_adds_the_lanes_that_it_should(call, emulate_with):
    emulate_with(**BARE)
    written, read = LANES[call.__name__]
    expected = np.full(512, -1)
    expected[written] = 2 * (read + 1)
    np.testing.assert_array_equal(masks_and_strides.result_of(call), expected)
