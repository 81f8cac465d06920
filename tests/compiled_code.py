"""Reading what XLA has made of a kernel."""

import math
import re

import jax
import numpy as np

N = 1 << 16
X = jax.ShapeDtypeStruct((N,), np.float32)
SMALLEST_MEMORY = 192 * 1024 // 4


def memory_copies_in_loops(compiled):
    """Copy instructions as large as a memory, in any computation that a loop's body reaches."""
    text = compiled.as_text()
    computations = dict(re.findall(r"^(?:ENTRY )?(%[\w.-]+) [^\n]*\{\n(.*?)^\}", text, re.M | re.S))
    pending, inside = re.findall(r"body=(%[\w.-]+)", text), set()
    assert pending
    while pending:
        if (name := pending.pop()) not in inside:
            inside.add(name)
            pending += [callee for callee in re.findall(r"=(%[\w.-]+)", computations[name]) if callee in computations]
    shapes = (shape for name in inside for shape in re.findall(r"= \w+\[([\d,]+)\]\S* copy\(", computations[name]))
    return [shape for shape in shapes if math.prod(map(int, shape.split(","))) >= SMALLEST_MEMORY]
