"""One instruction at a time on the functional core, with a NumPy twin of each memory."""

import dataclasses

import numpy as np

import jascend
from jascend import asc, isa
from jascend.machine.memory import MARGIN
from jascend.machine.tensor import Tensor

A2, A950 = "Ascend910B1", "Ascend950PR"
GM_BYTES = 32768


class Rig:
    """Every memory starts with random bytes, or with `fill`. A test writes what it expects to the twins."""

    def __init__(self, chip=A2, fill=None, *, alone=False):
        state = jascend.State.create({"gm": np.zeros(GM_BYTES // 4, np.uint32)}, chip, sanitize=False, timed=False)
        random = np.random.default_rng(0)
        # Alone is as in a launch outside vmap, where a copy takes a faster way if it can.
        self._state = state.replace(setup=dataclasses.replace(state.setup, alone=alone))
        self._names = {"GM": state.tensor("gm").memory} | {name: name for name in state.setup.chip.sizes}
        self._twins = {
            place: np.frombuffer(bytearray(random.bytes(state.setup.sizes[name])), np.uint8)
            for place, name in self._names.items()
        }
        for twin in self._twins.values() if fill is not None else ():
            twin[:] = fill

    def tensor(self, place, dtype, size=None):
        size = self._twins[place].size if size is None else size * dtype.sizeof()
        return Tensor(self._names[place], dtype, 0, 0, size)

    def twin(self, place, dtype=asc.uint8):
        return self._twins[place].view(dtype.numpy)

    def bits(self, place, dtype):
        return self._twins[place].view(f"u{dtype.sizeof()}")

    def call(self, name, *operands):
        """Runs an instruction on memories that equal the twins."""
        memories = {
            name: self._state.memories[name].replace(
                bits=np.pad(self._twins[place], 0 if place == "GM" else MARGIN).view(np.uint32)
            )
            for place, name in self._names.items()
        }
        self._state = getattr(isa, name)(self._state.replace(memories=memories), *operands)

    def memory(self, place):
        bits = np.asarray(self._state.memories[self._names[place]].bits).view(np.uint8)
        return bits if place == "GM" else bits[MARGIN:-MARGIN]

    def findings(self):
        return jascend.finish(self._state).findings()

    def check(self, kind=None, words=""):
        """All memories equal their twins, and there is just this finding, if any."""
        found = self.findings()
        assert [finding.kind for finding in found] == ([kind] if kind else []), found
        assert all(words in finding.message for finding in found), found
        for place, twin in self._twins.items():
            if not np.array_equal(self.memory(place), twin):
                np.testing.assert_array_equal(self.memory(place), twin, err_msg=place)
