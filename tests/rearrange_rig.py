"""Runs a few calls on an image of UB, and compares every byte of it with what a plain loop expects."""

import jax.numpy as jnp
import numpy as np
from hypothesis import Phase, settings
from hypothesis import strategies as st
from image import seeded as examples
from support import gm, kinds, launch, ub

from jascend import asc

PART, PARTS = 8192, 4
A2, NEWEST, EDGE, INFERENCE, TRAINING = "Ascend910B1", "Ascend950PR", "Ascend310B1", "Ascend310P3", "Ascend910A"

seeded = settings(examples(20), phases=[Phase.explicit, Phase.generate])
seeds = st.integers(0, 2**32 - 1)


def part(dtype, number, size=None):
    """One of the four equal parts of the image, as a tensor."""
    dtype = asc.DataType(dtype)
    return ub(dtype, number * PART, PART // dtype.sizeof() if size is None else size)


class Image:
    """Random bytes, so that floats include NaNs and subnormals."""

    def __init__(self, seed=0):
        self.rng = np.random.default_rng(seed)
        self.bytes = self.rng.integers(0, 256, PARTS * PART, np.uint8)

    def part(self, dtype, number):
        return self.bytes[number * PART :][:PART].view(jnp.dtype(dtype))

    def bits(self, dtype, number):
        return self.part(f"u{jnp.dtype(dtype).itemsize}", number)

    def random_mask(self):
        return [int(word) for word in self.rng.integers(0, 2**64, 2, np.uint64)]

    def run(self, body, *numbers, mask=None, **options):
        """`body` gets the numbers, and then any bit mask, as run-time scalars. It may return up to four."""
        words, results = self.bytes.view(np.uint32).copy(), np.zeros(4, np.int32)
        arrays = words, np.array([*numbers, 0], np.int32), np.array(mask or [0, 0], np.uint64), results
        return launch(_on_image, *arrays, body, len(numbers), mask is not None, **options)

    def check(self, run, findings=()):
        assert kinds(run) == list(findings), run.findings()
        np.testing.assert_array_equal(np.asarray(run.outputs["image"]).view(np.uint8), self.bytes)


@asc.jit
def _on_image(image, numbers, words, results, body: asc.ConstExpr, count: asc.ConstExpr, has_mask: asc.ConstExpr):
    size = PARTS * PART // 4
    asc.data_copy(ub(asc.uint32, 0, size), gm(image), size)
    scalars = [gm(numbers).get_value(i) for i in range(count)]
    masks = [[gm(words).get_value(0), gm(words).get_value(1)]] if has_mask else []
    for place, value in enumerate(body(*scalars, *masks) or ()):
        gm(results).set_value(place, value)
    asc.data_copy(gm(image), ub(asc.uint32, 0, size), size)


def results(run):
    return np.asarray(run.outputs["results"]).tolist()


def is_on(mask, lane):
    return lane < mask if isinstance(mask, int) else mask[lane // 64] >> lane % 64 & 1


def element(size, repeat, lane, block_stride, repeat_stride):
    in_block = 32 // size
    return (repeat * repeat_stride + lane // in_block * block_stride) * in_block + lane % in_block


def assert_dropped(body, kind, text, image=None, **options):
    """The call must change nothing, and give one finding with this text."""
    image = image or Image()
    run = image.run(body, eager=True, **options)
    image.check(run, [kind])
    assert text in run.findings()[0].message
