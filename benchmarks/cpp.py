"""C++ from source to first result, in a new process after its imports, and compiled beside its Python twin."""

import functools
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import jax
import numpy as np
from common import best_times, first_call, header, tiled
from first_result import RNG, STEPS, WIDTH, checked, from_cold
from launch import TILE, N

import jascend
from jascend import asc

LINES, TILES = 300, 8
TWIN = """#include "kernel_operator.h"
using namespace AscendC;
__global__ __aicore__ void tiled(__gm__ float* x, __gm__ float* y, __gm__ float* z, int n, int tile)
{
    GlobalTensor<float> xGm, yGm, zGm;
    xGm.SetGlobalBuffer(x), yGm.SetGlobalBuffer(y), zGm.SetGlobalBuffer(z);
    TPipe pipe;
    TQue<TPosition::VECIN, 1> xIn, yIn;
    TQue<TPosition::VECOUT, 1> out;
    pipe.InitBuffer(xIn, 2, tile * 4), pipe.InitBuffer(yIn, 2, tile * 4), pipe.InitBuffer(out, 2, tile * 4);
    for (int start = GetBlockIdx() * tile; start < n; start += GetBlockNum() * tile) {
        const int count = Std::min(tile, n - start);
        LocalTensor<float> a = xIn.AllocTensor<float>(), b = yIn.AllocTensor<float>();
        DataCopy(a, xGm[start], count), DataCopy(b, yGm[start], count);
        xIn.EnQue(a), yIn.EnQue(b);
        a = xIn.DeQue<float>(), b = yIn.DeQue<float>();
        LocalTensor<float> c = out.AllocTensor<float>();
        Add(c, a, b, count);
        // more
        out.EnQue(c), xIn.FreeTensor(a), yIn.FreeTensor(b);
        c = out.DeQue<float>();
        DataCopy(zGm[start], c, count);
        out.FreeTensor(c);
    }
}
"""
"""Of `tiled` with `asc.add`."""
MORE = [list(STEPS)[number % len(STEPS)] for number in range(LINES - TWIN.count("\n") + 1)]


def in_this_process(path: str) -> float:
    jax.devices()
    x, y = RNG.uniform(1, 2, (2, TILES * WIDTH)).astype(np.float32)
    arguments = x, y, np.zeros_like(x), x.size, WIDTH
    result, seconds = first_call(lambda: checked(jascend.emulate(jascend.load(path)["tiled"])(*arguments)))
    np.testing.assert_allclose(result, functools.reduce(lambda c, line: STEPS[line](c, y), MORE, x + y), atol=1e-5)
    return seconds


def first_results(path: Path) -> list[float]:
    """With an empty cache, and then with what that run has left."""
    with tempfile.TemporaryDirectory() as cache:
        command, environment = [sys.executable, __file__, str(path)], os.environ | {"JASCEND_CACHE_DIR": cache}
        return [float(subprocess.check_output(command, env=environment)) for _ in range(2)]


def against_twin(path: Path, *, sanitize: bool) -> float:
    x, y = RNG.random((2, N), np.float32)
    arguments = *jax.device_put((x, y, np.zeros_like(x))), N, TILE
    in_cpp, in_python = (
        jascend.emulate(kernel, tier="compiled", sanitize=sanitize) for kernel in (jascend.load(path)["tiled"], tiled)
    )
    calls = {"C++": lambda: in_cpp(*arguments), "Python": lambda: in_python(*arguments, asc.add)}
    for call in calls.values():
        np.testing.assert_array_equal(checked(call()), x + y)
    cpp, python = best_times(calls, rounds=41).values()
    return cpp / python


def main() -> None:
    if sys.argv[1:]:
        print(in_this_process(sys.argv[1]))
        return
    with tempfile.TemporaryDirectory() as folder:
        long, short = Path(folder, "long.cpp"), Path(folder, "short.cpp")
        long.write_text(TWIN.replace("// more", "\n".join(f"{line[4].upper()}{line[5:]};" for line in MORE)))
        short.write_text(TWIN)
        unit, *times = np.min([[from_cold("Pallas's add of 2^20"), *first_results(long)] for _ in range(3)], axis=0)
        print(f"{header()}, where P is {unit:.2f} s")
        for name, seconds in zip((f"{LINES} lines", "the same, unchanged"), times, strict=True):
            print(f"{name:20} {seconds:5.2f} s {seconds / unit:5.1f} P")
        for sanitize in (False, True):
            print(f"Compiled, with {sanitize=}, it takes {against_twin(short, sanitize=sanitize):.2f} times as long.")


if __name__ == "__main__":
    main()
