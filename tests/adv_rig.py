"""Running a high-level call on arrays in UB."""

import numpy as np
import pytest
from image import in_ub
from support import eagerly

IMAGE_BYTES = 100 * 1024
each_type = pytest.mark.parametrize("dtype", [np.float16, np.float32])


def normal(shape, dtype=np.float32, seed=0):
    return np.random.default_rng(seed).normal(0, 2, shape).astype(dtype)


def run_on(body, *arrays, run=eagerly, **options):
    """Every run moves as many bytes, so that eager ones share their compiled copies."""

    def after_filler(_, *operands):
        body(*operands)

    filler = np.zeros(IMAGE_BYTES - sum(-(-array.nbytes // 32) * 32 for array in arrays), np.uint8)
    outputs, result = in_ub(after_filler, filler, *map(np.ravel, arrays), run=run, **options)
    assert result.findings() == [] and not outputs[0].any()
    return [output.reshape(array.shape) for output, array in zip(outputs[1:], arrays, strict=True)]
