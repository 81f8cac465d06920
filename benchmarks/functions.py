"""The register GELU and the SIMT gather of examples/ over 2^20 elements, against the NumPy loop over the same tiles."""

import runpy
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jax
import numpy as np
from common import best_times, first_call, header

SIZE, TILE = 2**20, 8192
EXAMPLES = Path(__file__).parent.parent / "examples"
in_registers, by_threads = (runpy.run_path(str(EXAMPLES / name)) for name in ("register_gelu.py", "simt_gather.py"))


def numpy_gelu(x: np.ndarray) -> np.ndarray:
    """The same copies and arithmetic for each tile, in place."""
    (a, b), y = np.empty((2, TILE), np.float32), np.empty_like(x)
    for start in range(0, x.size, TILE):
        a[:] = x[start : start + TILE]
        np.multiply(a, a, out=b)
        b *= a
        b *= np.float32(0.044715)
        b += a
        b *= np.float32(-1.595769)
        np.exp(b, out=b)
        b += np.float32(1)
        y[start : start + TILE] = np.divide(a, b, out=b)
    return y


def numpy_gather(table: np.ndarray, index: np.ndarray) -> np.ndarray:
    """A tile is one trip of a block's threads."""
    y, tile = np.empty(index.size, table.dtype), by_threads["THREADS"]
    for start in range(0, index.size, tile):
        y[start : start + tile] = table[index[start : start + tile]]
    return y


def compare(name: str, emulated: Callable[..., Any], plain: Callable[..., Any], *arrays: np.ndarray) -> None:
    expected, (first, seconds) = plain(*arrays), first_call(lambda: emulated(*arrays))
    compiled, on_device = jax.jit(lambda *own: emulated(*own, sanitize=False, timed=False)), jax.device_put(arrays)
    run, compiling = first_call(lambda: compiled(*on_device))
    for own in (first, run):
        own.check()
        np.testing.assert_allclose(own.outputs["y"], expected, rtol=1e-6)
    times = best_times({"NumPy loop": lambda: plain(*arrays), "jascend": lambda: compiled(*on_device)}, rounds=15)
    figures = ", ".join(f"{who} {1e3 * own:.2f} ms" for who, own in times.items())
    print(f"{name}: first result {seconds:.2f} s, with default settings")
    ratio = times["jascend"] / times["NumPy loop"]
    print(f"  compiled and unchecked: {figures}; {ratio:.2f}x; first call {compiling:.1f} s")


def main() -> None:
    print(header())
    random = np.random.default_rng(0)
    x = random.uniform(-4, 4, SIZE).astype(np.float32)
    compare("Register GELU", in_registers["gelu"], numpy_gelu, x)
    compare("SIMT gather", by_threads["gather"], numpy_gather, x, random.integers(0, SIZE, SIZE, np.int32))


if __name__ == "__main__":
    main()
