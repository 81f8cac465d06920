"""The copies as plain loops over bytes, from the vendor's formulas. Nothing here comes from the emulator.

Where the vendor says nothing, the manual decides: undefined pad data is 0xFF, and an element that would be read or
written outside its tensor is left out.
"""

import dataclasses
import itertools

import numpy as np

BLOCK = 32
UNDEFINED = b"\xff" * 8


def up32(size):
    return -(-size // BLOCK) * BLOCK


@dataclasses.dataclass
class Memory:
    """Its tensor has the bytes from `low` up to `high`."""

    data: bytearray
    low: int
    high: int
    is_global: bool


@dataclasses.dataclass(frozen=True)
class Pointer:
    memory: Memory
    address: int

    def __add__(self, distance):
        return Pointer(self.memory, self.address + distance)


class Core:
    """Addresses and lengths are in bytes unless the instruction has other units."""

    def __init__(self, dtype, *, on_950):
        self.dtype, self.size, self.on_950 = dtype, dtype.itemsize, on_950
        self.pad_register, self.atomic, self._findings = None, None, set()
        self.loops, self._global_reads = [(0, 0)], []

    @property
    def findings(self):
        """A read past a global tensor is only a warning, unless all of it lies on one side of that tensor."""
        before = [read.address + self.size <= read.memory.low for read in self._global_reads]
        after = [read.address >= read.memory.high for read in self._global_reads]
        misses = self._global_reads and (all(before) or all(after))
        return {(kind, "error" if misses and kind == "out-of-bounds" else level) for kind, level in self._findings}

    def _inside(self, pointer, *, writing):
        memory = pointer.memory
        inside = memory.low <= pointer.address <= memory.high - self.size
        if not inside:
            self._findings.add(("out-of-bounds", "warning" if memory.is_global and not writing else "error"))
        return inside

    def _read(self, src):
        self._global_reads += [src] * src.memory.is_global
        inside = self._inside(src, writing=False)
        return bytes(src.memory.data[src.address + i] for i in range(self.size)) if inside else None

    def _write(self, dst, element):
        if not self._inside(dst, writing=True) or element is None:
            return
        if self.atomic and dst.memory.is_global:
            element = self.atomic(*(np.frombuffer(bits, self.dtype) for bits in (self._read(dst), element))).tobytes()
        for i in range(self.size):
            dst.memory.data[dst.address + i] = element[i]

    def _move(self, dst, src, length):
        for i in range(0, length, self.size):
            self._write(dst + i, self._read(src + i))

    def _fill(self, dst, start, end, element):
        for i in range(start, end, self.size):
            self._write(dst + i, element)

    def _looped(self, dst, src):
        return [(dst + to, src + start) for start, to in self.loops]

    def set_loop_mode(self, size1, size2, src1, dst1, src2, dst2):
        self.loops = [(i * src1 + j * src2, i * dst1 + j * dst2) for j in range(size2) for i in range(size1)]

    def pitched(self, dst, src, count, length, src_pitch, dst_pitch):
        for to, start in self._looped(dst, src):
            for burst in range(count):
                self._move(to + burst * dst_pitch, start + burst * src_pitch, length)

    def by_count(self, dst, src, size):
        if size % BLOCK:
            self._findings.add(("truncated-copy", "warning"))
        self.bursts(dst, src, 1, size // BLOCK, 0, 0)

    def bursts(self, dst, src, count, blocks, src_gap, dst_gap):
        self.pitched(dst, src, count, BLOCK * blocks, BLOCK * (blocks + src_gap), BLOCK * (blocks + dst_gap))

    def slices(self, dst, src, dst_axes, src_axes):
        """An axis is (start, end, stride, burst_len, shape)."""
        for to, start in zip(self._picks(dst_axes), self._picks(src_axes), strict=True):
            self._move(dst + to * self.size, src + start * self.size, self.size)

    def _picks(self, axes):
        start, end, gap, blocks, pitch = axes[0]
        width = blocks * BLOCK // self.size
        picks = [first + i for first in range(start, end + 1, width + gap) for i in range(width)]
        for start, end, gap, _, shape in axes[1:]:
            picks = [row * pitch + pick for row in range(start, end + 1, 1 + gap) for pick in picks]
            pitch *= shape
        return picks

    def _dummy(self, src, padded, constant):
        if padded or (self.on_950 and constant):
            return self.pad_register or UNDEFINED
        if self.size == 8 or (self.pad_register and not self.on_950):
            return UNDEFINED
        return self._read(src)

    def slots(self, dst, src, count, length, src_pitch, dst_pitch, left=0, right=0, constant=False):
        left, right = left * self.size, right * self.size
        slot = up32(left + length + right)
        for to, start in self._looped(dst, src):
            for burst in range(count if length else 0):
                here, there = to + burst * dst_pitch, start + burst * src_pitch
                self._fill(here, 0, left, self.pad_register or UNDEFINED)
                self._move(here + left, there, length)
                self._fill(here, left + length, slot, self._dummy(there, left or right, constant))

    def compact(self, dst, src, count, length, src_pitch, constant=False):
        self.pitched(dst, src, count, length, src_pitch, length)
        for to, start in self._looped(dst, src) if count * length else ():
            dummy = self._dummy(start, False, constant) if constant or count == 1 else UNDEFINED
            self._fill(to, count * length, up32(count * length), dummy)

    def pad_in(self, dst, src, count, length, src_gap, dst_gap, left=0, right=0, is_pad=False):
        slot = up32(length + (left + right) * self.size)
        self.slots(dst, src, count, length, length + src_gap, slot + BLOCK * dst_gap, left, right, is_pad)

    def pad_out(self, dst, src, count, length, src_gap, dst_gap):
        self.pitched(dst, src, count, length, up32(length) + BLOCK * src_gap, length + dst_gap)

    def nddma(self, dst, src, sizes, src_strides, dst_strides, before, after, constant):
        """`constant` is None for the nearest element."""
        for place in itertools.product(*(range(sum(parts)) for parts in zip(before, sizes, after, strict=True))):
            index = [p - pad for p, pad in zip(place, before, strict=True)]
            nearest = [min(max(q, 0), size - 1) for q, size in zip(index, sizes, strict=True)]
            reads = index == nearest or constant is None
            element = self._read(src + self.size * _dot(nearest, src_strides)) if reads else constant
            self._write(dst + self.size * _dot(place, dst_strides), element)


def _dot(indices, strides):
    return sum(index * stride for index, stride in zip(indices, strides, strict=True))
