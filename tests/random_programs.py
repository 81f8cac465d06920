"""Random programs of two sorts: lists of records that one kernel obeys, and kernels with random control flow.

They need not be right. Most break rules, so that the findings are compared too.
"""

import numpy as np
from support import gm, ub

from jascend import asc

WORDS, LONGEST, SIZE = 8, 24, 1024
EVENTS = asc.HardEvent.MTE2_V, asc.HardEvent.V_MTE3, asc.HardEvent.MTE3_MTE2


class Machine:
    """Each method is an instruction. It takes three tensors, an element of GM, a count and two small numbers."""

    def __init__(self, x, z):
        self.x, self.z, self.dtype = gm(x), gm(z), x.dtype
        self.queue = asc.TQue(asc.TPosition.VECIN)
        asc.TPipe().init_buffer(self.queue, 2, 512)

    def load(self, d, a, b, at, count, s, t):
        asc.data_copy(d, self.x[at:], count)

    def store(self, d, a, b, at, count, s, t):
        asc.data_copy(self.z[at:], a, count)

    def load_rows(self, d, a, b, at, count, s, t):
        bursts = asc.DataCopyExtParams(s, count // 4 * self.dtype.sizeof(), 8 * t, t)
        asc.data_copy_pad(d, self.z[at:], bursts, asc.DataCopyPadExtParams(self.dtype, t == 1, 0, s, 7))

    def store_rows(self, d, a, b, at, count, s, t):
        asc.data_copy_pad(self.z[at:], a, asc.DataCopyExtParams(s, count // 4 * self.dtype.sizeof(), t, 4 * t))

    def through_queue(self, d, a, b, at, count, s, t):
        local = self.queue.alloc_tensor(self.dtype)
        asc.data_copy(local, self.x[at:], count)
        self.queue.enque(local)
        local = self.queue.deque(self.dtype)
        asc.mul(d, local, a, count)
        if t < 3:
            self.queue.free_tensor(local)

    def add(self, d, a, b, at, count, s, t):
        asc.add(d, a, b, count % 65, s, asc.BinaryRepeatParams(1, t, 1, 8, 8, 4 * t))

    def divide(self, d, a, b, at, count, s, t):
        asc.div(d, a, b, count)

    def exponential(self, d, a, b, at, count, s, t):
        asc.exp(d, a, count)

    def fill(self, d, a, b, at, count, s, t):
        asc.duplicate(d, s - t, count)

    def scale(self, d, a, b, at, count, s, t):
        asc.muls(d, a, b.get_value(s) * 2 + 1, count)

    def total(self, d, a, b, at, count, s, t):
        asc.whole_reduce_sum(d, a, count % 65, s, t, 1, 8)

    def pick(self, d, a, b, at, count, s, t):
        asc.compare(b.reinterpret_cast(asc.uint8), a, d, asc.CMPMODE.LT, 128)
        asc.select(d, b.reinterpret_cast(asc.uint8), a, s, asc.SelMode.VSEL_TENSOR_SCALAR_MODE, count)

    def poke(self, d, a, b, at, count, s, t):
        if self.z.get_value(at) > 0:
            self.z.set_value(at + count, a.get_value(t))

    def hand_over(self, d, a, b, at, count, s, t):
        for number, event in enumerate(EVENTS):
            if t == number:
                asc.set_flag(event, 4)
                asc.wait_flag(event, 4)

    def drain(self, d, a, b, at, count, s, t):
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)

    def atomically(self, d, a, b, at, count, s, t):
        if t:
            asc.set_atomic_none()
        else:
            asc.set_atomic_add(self.dtype)

    def meet(self, d, a, b, at, count, s, t):
        asc.sync_all()


INSTRUCTIONS = [method for name, method in vars(Machine).items() if not name.startswith("_")]


@asc.jit
def obey(records, x, z, length, trips):
    machine, code, per_block = Machine(x, z), gm(records), 32 // x.dtype.sizeof()
    asc.data_copy(ub(x.dtype, 1024), machine.x, SIZE)
    asc.pipe_barrier(asc.PipeID.PIPE_ALL)
    for step in range(trips * length):
        opcode, *places, at, count, s, t = [code.get_value(step % length * WORDS + n) for n in range(WORDS)]
        tensors = [ub(x.dtype, 1024)[place * per_block // 4 :] for place in places]
        for number, instruction in enumerate(INSTRUCTIONS):
            if opcode == number:
                instruction(machine, *tensors, at + 256 * asc.get_block_idx() + 16 * (step // length), count, s, t)


def records(seed, dtype):
    """The arguments of `obey`, and a number of cores."""
    rng = np.random.default_rng(seed)
    is_wild, is_drained = rng.random(2) < (0.3, 0.5)
    code = rng.integers(0, [len(INSTRUCTIONS), 10, 10, 10, 8, 5, 4, 4], (LONGEST, WORDS), np.int32)
    code *= np.int32([1, 32, 32, 32, 16, 32, 1, 1])
    if is_wild:
        code[:, 1:6] += rng.choice([0, 0, 0, 0, 0, 1, 4, -40, 900], (LONGEST, 5))
    if is_drained:
        code[1::2, 0] = INSTRUCTIONS.index(Machine.drain)
    x, z = rng.normal(size=(2, SIZE)).astype(dtype)
    x[rng.integers(0, SIZE, 4)] = 0, np.inf, np.finfo(dtype).smallest_subnormal, np.nan
    return (code, x, z, int(rng.integers(2, LONGEST)), int(rng.integers(1, 4))), int(rng.integers(1, 4))


def source(seed):
    """The text of a `kernel(x, z, a, b)` with nested branches, loops and jumps over two numbers and a view."""
    rng = np.random.default_rng(seed)

    def number(depth=2):
        if depth == 0 or rng.random() < 0.3:
            return str(rng.choice(["a", "b", "a", "b", "asc.get_block_idx()"]))
        form = rng.choice(
            ["({} + {})", "({} - {})", "({} * {})", "({} // {})", "({} % {})", "min({}, {})", "({} ^ {})"]
        )
        return form.format(number(depth - 1), rng.choice([number(depth - 1), str(rng.integers(1, 9))]))

    def block(depth, in_loop):
        lines = []
        for _ in range(rng.integers(2, 4)):
            kind, condition = (
                int(rng.integers(0, 9 if depth else 5)),
                f"{number()} {rng.choice(['<', '==', '>'])} {number()}",
            )
            if kind < 2:
                lines.append(f"{'ab'[kind]} = {number()}")
            elif kind == 2:
                lines.append(rng.choice([f"view = view[{number(1)} & 3:]", f"a += gm(x).get_value({number(1)} & 15)"]))
            elif kind == 3:
                lines += [f"if {condition}:", f"    {rng.choice(['break', 'continue'] * in_loop + ['return'])}"]
            elif kind == 4:
                lines.append(f"view.set_value(asc.get_block_idx() * 64, {number()})")
            else:
                head = f"if {condition}:" if kind < 7 else f"for _ in range({number(1)} & 3):"
                lines += [head, *(f"    {line}" for line in block(depth - 1, in_loop or kind >= 7))]
                lines += ["else:", *(f"    {line}" for line in block(depth - 1, in_loop))] * int(kind == 5)
        return lines

    body = ["view = gm(z)", *block(2, False), *block(2, False), "view.set_value(asc.get_block_idx() * 64, a ^ b)"]
    head = ["from support import gm", "from jascend import asc", "@asc.jit", "def kernel(x, z, a, b):"]
    return "\n".join([*head, *(f"    {line}" for line in body)])
