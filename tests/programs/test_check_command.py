"""`jascend check`."""

import json
import re
from pathlib import Path

import pytest
from cpp_rig import EXAMPLES

from jascend import cli

pytestmark = pytest.mark.thorough
PROJECTS, EXAMPLE = str(Path(__file__).parent / "projects"), str(EXAMPLES / "leaky_relu")
QUICK = "--dtype", "float32", "--shapes", "1", "--max-steps", "5000"


def test_a_right_operator_passes(capsys):
    assert cli.main(["check", EXAMPLE, *QUICK, "--reference", f"{EXAMPLE}/reference.py:leaky_relu"]) == 0
    assert re.search(r"No error in \d+ shapes", capsys.readouterr().out)


def test_the_manuals_bug_is_found_shrunk_and_reported(tmp_path, capsys):
    page = (EXAMPLES.parent / "docs" / "projects.md").read_text()
    assert (
        cli.main(
            ["check", EXAMPLE, "-DFIRST_DRAFT", "--dtype=float32", "--shapes=25", "--report", f"{tmp_path}/r.sarif"]
        )
        == 1
    )
    rows, columns = map(
        int, re.search(r"fails with rows=(\d+), columns=(\d+)", out := capsys.readouterr().out).groups()
    )
    total = rows * columns
    cores = -(-total // 512)
    assert total % cores and total // cores % 8 == 0 and f"No core writes {total % cores} of the {total}" in out
    assert f"rows={rows}, columns={columns}" in page
    (result,) = json.loads((tmp_path / "r.sarif").read_bytes())["runs"][0]["results"]
    assert result["ruleId"] == "uninitialized" and f"rows={rows}" in result["message"]["text"]


def test_a_wrong_value_fails_at_one_element(tmp_path, capsys):
    (tmp_path / "wrong.py").write_text("def f(x, slope):\n    return x + slope\n")
    assert cli.main(["check", EXAMPLE, *QUICK, "--set", "slope=2", "--reference", f"{tmp_path}/wrong.py:f"]) == 1
    assert "fails with rows=1, columns=1" in capsys.readouterr().out


def test_an_offset_of_32_bits_is_found_on_shapes_alone(capsys):
    assert cli.main(["check", PROJECTS, "--name", "Last", *QUICK]) == 1
    assert re.search(r"fails past 2\^31 elements(.|\n)*out-of-bounds", capsys.readouterr().out)


def test_a_tiling_that_crashes_fails_and_one_that_refuses_all_checks_nothing(capsys):
    probe = ["check", PROJECTS, "--name", "Probe", *QUICK, "--set"]
    assert cli.main([*probe, "task=divide"]) == 1
    assert "error: host-fault" in capsys.readouterr().out
    assert cli.main([*probe, "task=refuse"]) == 2
    out, err = capsys.readouterr()
    assert "不支持" in out and "Nothing was checked" in err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([EXAMPLE, "--dtype", "int8"], "lists no int8"),
        ([EXAMPLE, "--set", "slop=1"], "Did you mean 'slope'"),
        ([PROJECTS, "--name", "Keyed"], "needs --set factor=VALUE"),
        ([str(EXAMPLES)], "has no folder op_host"),
    ],
)
def test_what_cannot_be_checked_exits_with_2(words, message, capsys):
    assert cli.main(["check", *words]) == 2
    assert message in capsys.readouterr().err
