"""Each example of docs/findings.md gives the report that stands under it, and its fix gives none."""

import re
import textwrap
from pathlib import Path

import pytest
from support import eagerly, ramp

from jascend.diagnostics.rules import KINDS

PAGE = Path(__file__).parents[2] / "docs" / "findings.md"
EXAMPLES = {
    kind: (diff, report)
    for kind, diff, report in re.findall(
        r"### `(.*?)`.*?```diff\n(.*?)```\n\n```text\n(.*?)```", PAGE.read_text(), re.S
    )
}
FRAME = """from support import asc, gm, ub
def kernel(x, z):
    x, z, a, b = gm(x), gm(z), ub(asc.float32, 0, 64), ub(asc.float32, 256, 64)
"""


def report_of(diff, without, load):
    body = "".join(line[1:] for line in diff.splitlines(keepends=True) if line[0] != without)
    module = load(FRAME + textwrap.indent(body, "    "), f"{ord(without)}.py")
    cores = int((re.findall(r"# cores=(\d+)", diff) or [1])[0])
    options = dict(re.findall(r"# (chip)=(\w+)", diff))
    findings = eagerly(module.kernel, ramp(64), ramp(64), cores=cores, sanitize=True, **options).findings()
    return str(findings).replace(module.__file__, "kernel.py").replace(Path(module.__file__).name, "kernel.py")


def test_every_kind_has_an_example():
    assert sorted(EXAMPLES) == sorted(KINDS)


@pytest.mark.usefixtures("quick_compiles")
@pytest.mark.parametrize("kind", EXAMPLES)
def test_the_report_is_as_printed_and_the_fix_works(kind, module_from):
    diff, printed = EXAMPLES[kind]
    assert f": {kind} (" in printed
    assert report_of(diff, "+", module_from).split() == printed.split()
    assert report_of(diff, "-", module_from) == "No findings."
