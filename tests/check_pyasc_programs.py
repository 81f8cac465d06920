"""Runs pyasc's own programs, unchanged, under `jascend run`. They need torch and pytest.

    python tests/check_pyasc_programs.py CHECKOUT [WORD ...]

CHECKOUT is a checkout of hicann/pyasc at commit cecba26. With WORDs, only the paths that contain one are run.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from xml.etree import ElementTree

TUTORIALS = [
    f"tutorials/0{number}_{name}/{name}.py"
    for number, name in enumerate(("add", "add_framework", "matmul_mix", "matmul_cube_only", "matmul_leakyrelu"), 1)
]
FOLDERS = ["test/kernels", "test/generalization"]
EXPECTED, SKIPPED_UPSTREAM = 35, "test_matmul_quant.py"


def programs_in(root):
    tests = sorted(path for folder in FOLDERS for path in (root / folder).rglob("test_*.py"))
    tutorials = [root / name for name in TUTORIALS if (root / name).is_file()]
    return [*tutorials, *tests]


def jascend_run(path, *words):
    command = [sys.executable, "-m", "jascend", "run", *words]
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    return subprocess.run(command, cwd=path.parent, env=environment, capture_output=True, text=True, check=False)


def run_tutorial(path):
    """Returns the processes, whether all passed, and a count."""
    runs = [jascend_run(path, path.name, "-r", backend) for backend in ("Model", "NPU")]
    passed = sum(run.returncode == 0 for run in runs)
    return runs, passed == len(runs), f"{passed} of {len(runs)} backends"


def run_tests(path):
    with tempfile.TemporaryDirectory() as folder:
        results = Path(folder, "results.xml")
        run = jascend_run(path, "-m", "pytest", "-q", "-p", "no:cacheprovider", f"--junitxml={results}", path.name)
        cases = list(ElementTree.parse(results).iter("testcase")) if results.exists() else []
    passed = sum(all(child.tag not in ("failure", "error", "skipped") for child in case) for case in cases)
    if path.name == SKIPPED_UPSTREAM:
        return [run], run.returncode == 0, f"{len(cases)} tests, which pyasc itself skips"
    return [run], run.returncode == 0 and 0 < passed == len(cases), f"{passed} of {len(cases)} tests"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("words", nargs="*")
    options = parser.parse_args()
    root = options.checkout.absolute() / "python"
    programs = programs_in(root)
    if len(programs) != EXPECTED:
        parser.error(f"{root} has {len(programs)} of the programs, and commit cecba26 has {EXPECTED}")
    names = {path: path.relative_to(root).as_posix() for path in programs}
    chosen = [path for path in programs if any(word in names[path] for word in options.words or [""])]
    good, start = 0, time.monotonic()
    for path in chosen:
        before = time.monotonic()
        runs, passed, count = (run_tutorial if names[path] in TUTORIALS else run_tests)(path)
        print(f"{'pass' if passed else 'FAIL'}  {names[path]}: {count}, {time.monotonic() - before:.0f} s")
        for run in runs:
            print(run.stderr if passed else run.stdout + run.stderr, end="", flush=True)
        good += passed
    print(f"{good} of {len(chosen)} programs pass, in {time.monotonic() - start:.0f} s")
    return 0 if chosen and good == len(chosen) else 1


if __name__ == "__main__":
    sys.exit(main())
