"""Compiling a kernel of 200 sites and 15 kinds, each time in a new process. The unit is Pallas's first result."""

import importlib.util
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Any

import jax
import numpy as np
from common import best_times, first_call, header, tiled
from first_result import EXECUTED, RNG, STEPS, WIDTH, checked, from_cold

import jascend

SITES = 200
X, Y = RNG.uniform(1, 2, (2, EXECUTED // SITES * WIDTH)).astype(np.float32)
ARGUMENTS = X, Y, np.zeros_like(X), X.size, WIDTH


def long_kernel(path: Path, term: float, blank_lines: int = 0) -> tuple[Any, np.ndarray]:
    """The arithmetic for `tiled`, with this scalar in each `adds`, and what it should give."""
    steps = {line.replace("0.25", str(term)): step for line, step in STEPS.items()}
    steps[f"asc.adds(c, c, {term}, count)"] = lambda c, b: c + term
    lines = [list(steps)[number % len(steps)] for number in range(SITES - 4)]
    head = ["from jascend import asc", *[""] * blank_lines, "def arithmetic(c, a, b, count):"]
    path.write_text("\n    ".join(["\n".join(head), "asc.add(c, a, b, count)", *lines]))
    spec: Any = importlib.util.spec_from_file_location(path.stem, path)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module.arithmetic, reduce(lambda c, line: steps[line](c, Y), lines, X + Y)


def timed(launch: Callable[[], jascend.Run], expected: np.ndarray) -> tuple[float, int]:
    """The seconds, and how many programs XLA has compiled in them."""
    events: list[str] = []
    jax.monitoring.register_event_listener(lambda event, **_: events.append(event))
    jax.monitoring.register_event_duration_secs_listener(lambda event, *_, **__: events.append(event))
    run, seconds = first_call(launch)
    np.testing.assert_allclose(checked(run), expected, rtol=0, atol=1e-5)
    asked, found = (
        events.count("/jax/core/compile/backend_compile_duration"),
        events.count("/jax/compilation_cache/cache_hits"),
    )
    return seconds, asked - found


def under_jit(folder: Path) -> dict[str, Any]:
    arithmetic, expected = long_kernel(folder / "first.py", 0.25)
    jitted = jax.jit(lambda *arguments: jascend.emulate(tiled)(*arguments, arithmetic))
    figures = {"first": timed(lambda: jitted(*ARGUMENTS), expected)}
    on_host = jascend.emulate(tiled, tier="host")
    calls = {"compiled": lambda: jitted(*ARGUMENTS), "host": lambda: on_host(*ARGUMENTS, arithmetic)}
    return figures | {"warm": best_times(calls, rounds=3)}


def with_edit(folder: Path) -> dict[str, Any]:
    kernel = jascend.emulate(tiled, tier="compiled")

    def of_version(arithmetic: Any, expected: np.ndarray) -> tuple[float, int]:
        return timed(lambda: kernel(*ARGUMENTS, arithmetic), expected)

    first = of_version(*long_kernel(folder / "first.py", 0.25))
    return {"first": first, "edit": of_version(*long_kernel(folder / "edited.py", 0.3, blank_lines=3))}


def in_new_process(task: Callable[[Path], Any], folder: str) -> Any:
    cache = {"JAX_COMPILATION_CACHE_DIR": str(Path(folder, "cache")), "JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS": "0"}
    command = [sys.executable, __file__, task.__name__, folder]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE, env=os.environ | cache).stdout)


def main() -> None:
    if sys.argv[1:]:
        jax.devices()
        print(json.dumps(globals()[sys.argv[1]](Path(sys.argv[2]))))
        return
    unit = min(from_cold("Pallas's add of 2^20") for _ in range(3))
    with tempfile.TemporaryDirectory() as folder:
        jitted, again, direct, direct_again = (
            in_new_process(task, folder) for task in (under_jit, under_jit, with_edit, with_edit)
        )
    rows = [
        ("under jit", jitted["first"]),
        ("  in a second process, with JAX's cache", again["first"]),
        ('with tier="compiled"', direct["first"]),
        ("  after an edit of lines and constants", direct["edit"]),
        ("  in a second process, with JAX's cache", direct_again["first"]),
    ]
    print(f"{header()}\nP is {unit:.2f} s.")
    for name, (seconds, compiled) in rows:
        print(f"{name:42} {seconds:5.1f} s {seconds / unit:5.1f} P, {compiled} compiled")
    compiled, on_host = (1e6 * seconds / EXECUTED for seconds in jitted["warm"].values())
    print(f"Once warm, a site takes {compiled:.1f} us, and on the host {on_host:.0f}.")


if __name__ == "__main__":
    main()
