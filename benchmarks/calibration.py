"""The cycle model's estimate beside the measured time, for each launch of a file of the vendor's measurements."""

import argparse
import json
import statistics
import sys
from pathlib import Path
from typing import Any

from launches import FAMILIES

import jascend

CHIPS = {2201: "Ascend910B1", 3510: "Ascend950PR", None: "Ascend910B1"}
TICKS_PER_US = 50
MEDIAN_BOUND, WORST_BOUND = 0.05, 0.12
"""The second is for the launches that are described in full."""


def nothing() -> None:
    pass


def compare(case: dict[str, Any]) -> tuple[float, float]:
    """The measured and the estimated microseconds. Where only a region was timed, an empty launch is taken off."""
    kernel, arguments, options = FAMILIES[case["family"]](case)
    options |= {"cores": case["cores"], "chip": CHIPS[case["arch"]], "max_steps": 2**30, "on_error": "raise"}
    run, measured = jascend.emulate(kernel, outputs=(), sanitize=False, **options)(*arguments), case["measured"]
    if "task_us" in measured:
        return measured["task_us"], float(run.time_us)
    region = float(run.time_us - jascend.emulate(nothing, **options)().time_us)
    if "mac_cycles" in measured:
        return measured["mac_cycles"] * float(run.time_us / run.cycles), region
    return measured.get("region_us") or measured["ticks"] / TICKS_PER_US, region


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("prefixes", nargs="*", help="only the launches whose ids start so")
    parser.add_argument("--check", action="store_true", help="fail if the errors pass their bounds")
    given = parser.parse_args()
    errors: dict[str, list[float]] = {}
    print(f"{'launch':20} {'measured us':>12} {'estimate':>12}  error")
    for case in json.loads(given.file.read_text(encoding="utf-8")):
        if case["id"].startswith(tuple(given.prefixes) or ""):
            measured, estimate = compare(case)
            error = estimate / measured - 1
            note = "  (its description is incomplete)" if case.get("loose") else ""
            print(f"{case['id']:20} {measured:12.2f} {estimate:12.2f} {error:+6.1%}{note}", flush=True)
            for group in (case["family"], *["described in full"] * (not note), "all"):
                errors.setdefault(group, []).append(abs(error))
    print(f"\n{'family':20} {'launches':>8} {'median':>7} {'worst':>7}")
    for family, own in sorted(errors.items(), key=lambda item: (item[0] == "all", item[0] == "described in full")):
        print(f"{family:20} {len(own):8} {statistics.median(own):7.1%} {max(own):7.1%}")
    worst = max(errors.get("described in full", [0]))
    if given.check and not (statistics.median(errors["all"]) <= MEDIAN_BOUND and worst <= WORST_BOUND):
        sys.exit(
            f"The median error may be {MEDIAN_BOUND:.0%}, and that of a launch described in full {WORST_BOUND:.0%}."
        )


if __name__ == "__main__":
    main()
