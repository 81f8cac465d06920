"""Runs a script with each launch on both tiers, and fails where their bits, findings or cycles differ.

python tests/check_tiers.py SCRIPT [ARGUMENT ...]
"""

import runpy
import sys

from support import assert_same

import jascend

emulate = jascend.emulate


def on_both_tiers(kernel, **options):
    def launch(*args, **kwargs):
        runs = [emulate(kernel, **options | {"tier": tier})(*args, **kwargs) for tier in ("host", "compiled")]
        assert_same(*runs)
        return runs[0]

    return launch


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    jascend.emulate, sys.argv = on_both_tiers, sys.argv[1:]
    runpy.run_path(sys.argv[0], run_name="__main__")
