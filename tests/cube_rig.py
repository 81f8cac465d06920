"""One instruction at a time on the functional core, with a NumPy twin of each memory."""

import dataclasses

import cube_model as model
import numpy as np

import jascend
from jascend import asc, isa
from jascend.machine.memory import MARGIN
from jascend.machine.tensor import Tensor
from jascend.target.chips import RELAY

A2, A950 = "Ascend910B1", "Ascend950PR"
GM_BYTES = 32768


class Rig:
    """Every memory starts with random bytes, or with `fill`. A test writes what it expects to the twins."""

    def __init__(self, chip=A2, fill=None, *, alone=False):
        state = jascend.State.create({"gm": np.zeros(GM_BYTES // 4, np.uint32)}, chip, sanitize=False, timed=False)
        random = np.random.default_rng(0)
        # Alone is as in a launch outside vmap, where a copy takes a faster way if it can.
        self._state = state.replace(setup=dataclasses.replace(state.setup, alone=alone))
        self._names = {"GM": state.tensor("gm").memory} | {
            name: name for name in state.setup.chip.sizes if name != RELAY
        }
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

    def configure(self, name, *operands):
        """Runs one on the memories as they are."""
        self._state = getattr(isa, name)(self._state, *operands)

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


class Product:
    """Small integers in fresh memory, so that sums are exact and all padding is NaN."""

    def __init__(self, chip, dtype, m, n, k, *, b_dtype=None, a_places=None):
        self.rig, self.sizes, self.dtypes = Rig(chip, fill=255), (m, n, k), (dtype, b_dtype or dtype)
        self.sum_dtype = asc.int32 if dtype in (asc.int8, asc.int4x2) else asc.float32
        random = np.random.default_rng([m, n, k])
        self.a, self.b = (random.integers(-4, 5, shape) for shape in ((m, k), (k, n)))
        c0 = 64 if dtype == asc.int4x2 else 32 // dtype.sizeof()
        usual = model.zz(*np.indices((m, k)), k, c0) if chip == A2 else model.nz(*np.indices((m, k)), m, c0)
        self.places = usual if a_places is None else a_places, model.zn(*np.indices((k, n)), n, c0)

    def run(self, *bias, **fields):
        for place, dtype, places, values in zip(
            ("L0A", "L0B"), self.dtypes, self.places, (self.a, self.b), strict=True
        ):
            numbers = model.unpacked(self.rig.twin(place)) if dtype == asc.int4x2 else self.rig.twin(place, dtype)
            numbers[places] = values.astype(dtype.numpy)
            self.rig.twin(place)[:] = model.packed(numbers) if dtype == asc.int4x2 else numbers.view(np.uint8)
        operands = map(self.rig.tensor, ("L0C", "L0A", "L0B"), (self.sum_dtype, *self.dtypes))
        self.rig.call("mmad", *operands, *bias, fields.pop("params", None) or asc.MmadParams(*self.sizes, **fields))

    def put(self, values):
        m, n, _ = self.sizes
        self.rig.twin("L0C", self.sum_dtype)[model.nz(*np.indices((m, n)), m, 16)] = values

    def expect(self, values, *finding):
        self.put(values)
        self.rig.check(*finding)
