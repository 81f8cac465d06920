"""`jascend check` of an elementwise operator at 50 shapes, as a whole command, and the calls of that operator."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from common import first_call, header
from first_result import RNG, from_cold

import jascend

EXAMPLE = Path(__file__).parent.parent / "examples" / "leaky_relu"
SHAPES = 50


def check(cache: str) -> float:
    command = [sys.executable, "-m", "jascend", "check", str(EXAMPLE), f"--shapes={SHAPES}"]
    command += [f"--reference={EXAMPLE / 'reference.py'}:leaky_relu"]
    environment = os.environ | {"JASCEND_CACHE_DIR": cache}
    output, seconds = first_call(lambda: subprocess.check_output(command, env=environment, stderr=subprocess.DEVNULL))
    assert int(re.findall(rb"No error in (\d+) shapes", output)[0]) >= SHAPES
    return seconds


def calls() -> list[float]:
    operator, seconds = jascend.load_operator(EXAMPLE), []
    for size in (4096, 4096, 4097):
        x = RNG.normal(size=size).astype(np.float32)
        result, own = first_call(lambda: operator(x))  # noqa: B023
        np.testing.assert_array_equal(result, np.where(x > 0, x, x / 4))
        seconds.append(own)
    return seconds[1:]


def main() -> None:
    unit = min(from_cold("Pallas's add of 2^20") for _ in range(3))
    with tempfile.TemporaryDirectory() as cache:
        times = check(cache), check(cache), *calls()
    print(f"{header()}, where P is {unit:.2f} s")
    names = "check, with an empty cache", "check again", "a second call", "a call with a new shape"
    for name, seconds in zip(names, times, strict=True):
        print(f"{name:28} {seconds:6.2f} s {seconds / unit:5.1f} P")


if __name__ == "__main__":
    main()
