"""Draws the pictures of the manual into a folder: `python examples/pictures.py docs/images`."""

import io
import sys
from pathlib import Path

import masks_and_strides
import numpy as np
from PIL import Image
from scale import scale

import jascend
from jascend import asc, viz


def figures():
    x = np.arange(1, 2**18 + 1, dtype=np.float32)
    z = np.zeros_like(x)

    grid = {"tile": [*range(256, 14_000, 256), 1500, 5500], "cores": range(4, 49, 4)}
    table = jascend.sweep(
        lambda tile, cores: jascend.emulate(scale, cores=cores)(x, z, x.size, tile), grid, expect={"z": 3 * x}
    )
    yield "sweep", table.plot().figure

    run = jascend.emulate(scale, cores=8, trace=1000)(x, z, x.size, 4096)
    yield "timeline", run.trace().plot().figure

    yield "buffers", viz.buffers(jascend.emulate(scale, cores=8), x, z, x.size, 14_000).figure

    ramp = np.arange(masks_and_strides.SIZE, dtype=np.int16)
    on_ramps = jascend.emulate(masks_and_strides.on_ramps)
    yield "lanes", viz.lanes(on_ramps, ramp, ramp, masked_and_strided, instruction="add")


def masked_and_strided(dst, src0, src1):
    asc.add(dst, src0, src1, 100, 2, asc.BinaryRepeatParams(1, 2, 1, 10, 16, 0))


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for name, figure in figures():
        figure.savefig(drawn := io.BytesIO(), dpi=100)
        Image.open(drawn).convert("RGB").quantize(256).save(folder / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "."))
