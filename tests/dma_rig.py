"""Runs some copies in the emulator and in the model, from the same random memories, and compares every byte."""

import dataclasses
import functools
import types

import dma_model
import hypothesis
import jax
import jax.numpy as jnp
import numpy as np
import pytest
from hypothesis import strategies as st
from image import seeded
from support import gm, launch, row, ub

from jascend import asc

A2, A950 = "Ascend910B1", "Ascend950PR"
GUARD, ROOM = 64, 2048
"""Each tensor has `ROOM` bytes after a guard. In UB another guard follows, and in GM the array ends."""


def examples(count=30):
    return seeded(count)


def rigs(*choices):
    return pytest.mark.parametrize("rig", choices, ids=str)


@asc.jit
def _around(memory, image, fields, copies: asc.ConstExpr, dtype: asc.ConstExpr):
    size = image.dtype.sizeof()
    asc.static_array("UB", asc.uint8, GUARD)
    outer, inner = gm(memory + GUARD // size, ROOM // size), asc.static_array("UB", dtype, ROOM // dtype.sizeof())
    asc.data_copy(ub(image.dtype), gm(image), (ROOM + 2 * GUARD) // size)
    copies(outer.reinterpret_cast(dtype), inner, fields)
    asc.data_copy(gm(image), ub(image.dtype), (ROOM + 2 * GUARD) // size)


def at(tensor, distance):
    """The view that starts this many bytes further on."""
    return tensor.reinterpret_cast(asc.uint8)[distance:].reinterpret_cast(tensor.dtype)


@functools.cache
def _struct(names):
    return type("Fields", (asc.Struct,), {name: asc.Field(asc.int32) for name in names})


@dataclasses.dataclass(frozen=True)
class Rig:
    """`path` is "staged", "eager" or "vectorized". The memories are arrays of `held_as`, if that is given."""

    dtype: str
    path: str
    chip: str = A2
    held_as: str | None = None

    def __str__(self):
        return "-".join(filter(None, (self.dtype, self.held_as and f"in-{self.held_as}", self.path, self.chip)))

    @property
    def size(self):
        return jnp.dtype(self.dtype).itemsize

    def element(self, number):
        return np.array(number).astype(jnp.dtype(self.dtype)).tobytes()

    def check(self, data, draw_fields, copies, modelled, *, numbers=False):
        """`copies(gm, ub, fields)` is a piece of a kernel, and `modelled(core, gm, ub, fields)` is its twin.

        The memories hold any bits, NaN payloads included, or with `numbers` only what can be added.
        """
        cases = [draw_fields(Draw(data, self)) for _ in range(2 if self.path == "vectorized" else 1)]
        hypothesis.note(cases)
        rng, dtype = np.random.default_rng(0), jnp.dtype(self.dtype)
        arrays = [rng.integers(0, 256, size, np.uint8) for size in (GUARD + ROOM, ROOM + 2 * GUARD)]
        if numbers and jnp.issubdtype(dtype, jnp.floating):
            arrays = [rng.normal(0, 99, array.size // self.size).astype(dtype).view(np.uint8) for array in arrays]
        for fields, run in zip(cases, self._runs(arrays, copies, cases), strict=True):
            core = dma_model.Core(dtype, on_950=self.chip == A950)
            memories = [dma_model.Memory(bytearray(a), GUARD, GUARD + ROOM, a is arrays[0]) for a in arrays]
            modelled(core, *(dma_model.Pointer(memory, GUARD) for memory in memories), types.SimpleNamespace(**fields))
            assert {(finding.kind, finding.severity) for finding in run.findings()} == core.findings, run.findings()
            for name, memory in zip(("memory", "image"), memories, strict=True):
                np.testing.assert_array_equal(np.asarray(run.outputs[name]).view(np.uint8), memory.data, err_msg=name)

    def _runs(self, arrays, copies, cases):
        arrays = [array.view(jnp.dtype(self.held_as or self.dtype)) for array in arrays]
        options = {"chip": self.chip, "eager": self.path == "eager"}
        options |= {"batching": "vectorize", "timed": False} if self.path == "vectorized" else {}

        def one(fields):
            struct = _struct(tuple(sorted(fields)))(**fields)
            return launch(_around, *arrays, struct, copies, getattr(asc, self.dtype), **options)

        if self.path != "vectorized":
            return map(one, cases)
        runs = jax.vmap(one)({name: np.int32([case[name] for case in cases]) for name in cases[0]})
        return [row(runs, index) for index in range(len(cases))]


class Draw:
    """Draws the fields of a call. Most calls fit their tensors, and some run off either end."""

    def __init__(self, data, rig):
        self.size, self.on_950 = rig.size, rig.chip == A950
        # Field by field, hypothesis spends a few dozen examples on zeros and on variations of one call.
        self._random = data.draw(st.randoms(use_true_random=True))
        self._strays = self.among(False, False, True)

    def __call__(self, low, high, step=1):
        return step * self._random.randint(-(-low // step), high // step)

    def among(self, *choices):
        return self._random.choice(choices)

    def length(self):
        """Short and long rows take different paths."""
        return self(*self.among((0, 12), (8, 40), (24, 136), (120, 300), (120, 300)), self.size)

    def start(self, step, span=None):
        """Near the tensor's start, or so that `span` bytes end near its end."""
        end = ROOM - (span or 200)
        if self._strays:
            return self(*self.among((0, 200), (end - 40, end + 70), (-70, 40)), step)
        return self(*self.among((0, 200), (0, 64) if span is None else (end - 32, end)), step)

    def apart(self, length, counts, step, innermost=None):
        """Strides that keep rows of `length` apart, with the axes nested in any order."""
        strides, order = [0] * len(counts), self._random.sample(range(len(counts)), len(counts))
        for axis in sorted(order, key=lambda axis: axis != innermost):
            strides[axis] = -(-length // step) * step + step * self.among(0, 0, 1, 3) * (axis != innermost)
            length += strides[axis] * max(counts[axis] - 1, 0)
        return strides
