"""Registers that configure later instructions. A compiled kernel carries only those that it writes."""

from typing import Any

import numpy as np

from jascend.support.folding import Bool, Int
from jascend.support.records import Record

NDDMA_AXES = 5
HALF_SCALE, SCALE_TRIPLE, SCALE_TABLE = 1, 2, 3
"""What a `DeqScale` can hold."""


class Mode(Record):
    """A setting that a kernel must turn off again."""

    site: Int = 0
    """The one that turned it on."""


class Result(Record):
    """A register that instructions fill with what they have found, so that it seldom holds the same twice."""


class CounterMode(Mode):
    """Whether it is on is in `Core.counting`."""


class Atomic(Mode):
    operation: Int = 0
    """0 while copies overwrite."""
    dtype: Int = 0
    """Its place in `ELEMENT_TYPES`."""
    latest: Int = 0
    """The operation that was last chosen, which the register keeps while the mode is off."""


class AtomicAside(Atomic):
    """A vector core's own mode, while the Matmul object uses the cube's."""


class Loops(Mode):
    """The loop mode of one direction. Each pair of strides has the source's first."""

    sizes: tuple[Int, Int] = (1, 1)
    strides1: tuple[Int, Int] = (0, 0)
    strides2: tuple[Int, Int] = (0, 0)


class LoopsIn(Loops):
    pass


class LoopsOut(Loops):
    pass


class PadValue(Record):
    holds: Int = 0
    """0 before it is first written. Then it tells a number from the bits of an element."""
    word: Int = 0
    real: Any = np.float32(0)
    """The same value as a float, which also carries its derivatives."""
    is_undefined: Bool = False


class CopyPad(PadValue):
    pass


class NdDmaPad(PadValue):
    pass


class NdDmaStrides(Record):
    is_set: tuple[Bool, ...] = (False,) * NDDMA_AXES
    dst: tuple[Int, ...] = (0,) * NDDMA_AXES
    src: tuple[Int, ...] = (0,) * NDDMA_AXES
    src_millions: tuple[Int, ...] = (0,) * NDDMA_AXES
    """The upper 20 of a source stride's 40 bits, which `src` has no room for."""


class NdDmaPadCounts(Record):
    """Of all axes but the first."""

    is_set: Bool = False
    before: tuple[Int, ...] = (0,) * (NDDMA_AXES - 1)
    after: tuple[Int, ...] = (0,) * (NDDMA_AXES - 1)


class NdDmaCache(Result):
    """When the first read since the last refresh went through NDDMA's cache, in instructions. 0 while it is empty."""

    filled_at: Int = 0


class NamedPositions(Record):
    """Marks a kernel that passes positions to `enque` or `deque`, so that the two can disagree."""


class BorrowsUb(Record):
    """Marks a kernel in which a function of the library takes its scratch from the UB past the pipe's buffers."""


class Mutexes(Record):
    """Bit `i` of each word is about mutex `i`."""

    allocated: Int = 0
    locked: Int = 0
    lockers: tuple[Int, ...] = (0,) * 3
    """Together, the number of the pipe that last locked it, from 1."""
    site: Int = 0


class Saturation(Record):
    floats: Bool = False
    integers: Bool = False
    casts: Bool = True
    by_instruction: Bool = False
    """Whether each cast says for itself if it saturates."""


class DeqScale(Record):
    holds: Int = 0
    """0 before it is first written. Then it tells which form of the setter wrote it."""
    scale: Any = np.float32(1)
    word: Int = 0
    """The offset and the sign, or the address of sixteen triples."""
    is_undefined: Bool = False


class CompareMask(Result):
    words: tuple[Int, ...] = (-1,) * 4
    real: Any = np.float32(0)
    """Carries the derivatives of a float that the first word holds."""
    undefined: tuple[Int, ...] = (-1,) * 4
    """Has a bit set for each undefined bit of `words`."""
    is_set: Bool = False


class LastSum(Result):
    value: Any = np.float32(np.nan)
    is_undefined: Bool = True


class LastExtreme(Result):
    value: Any = np.float32(np.nan)
    index: Int = -1
    is_undefined: Bool = True


class KeptCount(Result):
    """How many elements the last GatherMask kept."""

    count: Int = -1


class SqueezedBytes(Result):
    """The 950's register AR, to which the unaligned store of a squeezed register adds."""

    count: Int = 0


class MergedCounts(Result):
    """How many records of each list the last MrgSort took."""

    counts: tuple[Int, ...] = (-1,) * 4


class Hf32(Mode):
    """Whether Mmad first shortens float32 operands, and which way it then rounds a tie."""

    is_on: Bool = False
    ties_to_zero: Bool = False


class QuantWord(Record):
    """The one word of a copy out of L0C by registers."""

    is_set: Bool = False
    low: Int = 0
    high: Int = 0


class QuantWords(Record):
    """Where in FB such a copy finds a word for each column."""

    is_set: Bool = False
    address: Int = 0


class NdBatch(Record):
    """How many matrices such a copy turns into ND, and their strides."""

    is_set: Bool = False
    count: Int = 1
    src_stride: Int = 0
    dst_stride: Int = 0


class NzBatch(Record):
    """How many matrices the C API's copy into L1 turns into NZ, and their strides there, in blocks."""

    is_set: Bool = False
    count: Int = 0
    row_stride: Int = 0
    strip_stride: Int = 0
    matrix_stride: Int = 0


class FeatureMap(Record):
    """The image whose patches LoadData lays out. Its pads are left, right, top and bottom."""

    is_set: Bool = False
    height: Int = 0
    width: Int = 0
    pads: tuple[Int, ...] = (0,) * 4


class PatchPad(PadValue):
    pass


class PatchRepeat(Record):
    times: Int = 1
    stride: Int = 0
    mode: Int = 0
    dst_stride: Int = 0


class PatchBoundary(Record):
    address: Int = 0


class MatmulBuffers(Record):
    """The part of L1 that all Matmul objects share, and which of them last used it and L0."""

    start: Int = 0
    end: Int = 0
    owner: Int = 0
    """Its number, or 0."""
    is_held: Bool = False
    """Whether that has yet to let go of them."""


class MatmulDebts(Record):
    objects: Int = 0
    """Has a bit for each Matmul object that owes a call of End."""
    site: Int = 0
    """The one that last set a bit."""


SETTINGS = (
    *(Atomic, LoopsIn, LoopsOut, CopyPad, NdDmaPad, NdDmaStrides, NdDmaPadCounts, NdDmaCache),
    *(Saturation, DeqScale, CompareMask, LastSum, LastExtreme, KeptCount, SqueezedBytes, MergedCounts),
    *(CounterMode, NamedPositions, BorrowsUb, Hf32, QuantWord, QuantWords, NdBatch, Mutexes),
    *(NzBatch, FeatureMap, PatchPad, PatchRepeat, PatchBoundary),
)
