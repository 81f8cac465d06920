"""The command, the manual and the notebooks."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import jascend
from jascend import cli, demo

DOCS = Path(__file__).parent.parent / "docs"
TUTORIAL = DOCS / "tutorial.md"
PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]
SLOW_PAGES = "testing", "operators", "projects", "sweeps"
TIMED_PAGES = "README", "pictures", "sweeps", "timing"
NOTEBOOKS = sorted((DOCS.parent / "examples").glob("*.ipynb"))


@pytest.mark.thorough
@pytest.mark.usefixtures("quick_compiles")
def test_the_demo_agrees_with_numpy(capsys):
    assert cli.main(["demo"]) == 0
    report = capsys.readouterr().out
    assert report.count("agrees with NumPy") == 4 and "truncated-copy" in report and "capacity" in report
    assert re.search(r"The best is tile \d+ on \d+ cores", report)


@pytest.mark.usefixtures("quick_compiles")
def test_the_demo_fails_when_the_kernel_is_wrong(capsys, monkeypatch):
    def copying(x, tile, cores=1):
        return jascend.finish(jascend.State.create({"z": x}))

    monkeypatch.setattr(demo, "_launch", copying)
    assert cli.main(["demo"]) == 1
    assert capsys.readouterr().out.count("DIFFERS FROM NUMPY") == 3


def test_chips_lists_nine_products_and_their_memories(tmp_path):
    command = [sys.executable, "-m", "jascend", "chips"]
    listing = subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True).stdout
    assert listing.count("architecture") == 9
    assert "UB 192, L1 512, L0A 64, L0B 64, L0C 128, BT 1, FB 2\n  vector cores 48: Ascend910B1" in listing


def test_the_command_needs_a_subcommand(capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main([])
    assert "usage: jascend" in capsys.readouterr().err


@pytest.mark.parametrize("page", ["support", "reference"])
def test_the_generated_pages_are_up_to_date(page, capsysbinary):
    assert cli.main([page]) == 0
    assert capsysbinary.readouterr().out == (DOCS / f"{page}.md").read_bytes(), f"run: jascend {page} > docs/{page}.md"


@pytest.mark.usefixtures("quick_compiles")
@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, marks=[pytest.mark.thorough] * (page.stem in SLOW_PAGES), id=page.name)
        for page in PAGES
        if "```python" in page.read_text() and page != TUTORIAL
    ],
)
def test_the_manuals_snippets_run(page, module_from, emulate_with, monkeypatch):
    """The README's kernel is that of examples/scale.py, and the demo takes its steps with every default."""
    monkeypatch.chdir(DOCS.parent)
    emulate_with(sanitize=page.name != "README.md", timed=page.stem in TIMED_PAGES)
    for number, snippet in enumerate(re.findall(r"```python\n(.*?)```", page.read_text(), re.S)):
        assert "\nassert " in snippet
        module_from(snippet, f"snippet {number}.py")


@pytest.mark.thorough
def test_the_tutorial_runs_and_prints_what_it_shows(tmp_path, monkeypatch, capsys):
    """Does as the reader does: saves the C++, applies each diff to it, and enters the Python into one session."""
    monkeypatch.chdir(tmp_path)
    file, session = tmp_path / "add_relu.cpp", {}
    for language, block in re.findall(r"```(\w+)\n(.*?)```", TUTORIAL.read_text(), re.S):
        if language == "cpp":
            file.write_text(block)
        elif language == "diff":
            old, new = ("".join(re.findall(rf"^[{sign}](.*\n)", block, re.M)) for sign in "-+")
            assert file.read_text().count(old) == 1
            file.write_text(file.read_text().replace(old, new))
        elif language == "python":
            exec(block, session)
        elif language == "text":
            assert capsys.readouterr().out.replace(f"{tmp_path}{os.sep}", "").split() == block.split()
    assert not capsys.readouterr().out and (tmp_path / "sweep.png").exists()


def test_the_chinese_readme_has_the_same_programs_and_links():
    def programs_and_links(name):
        text = (DOCS.parent / name).read_text(encoding="utf-8")
        blocks = (re.sub(r" +# .*", "", own) for own in re.findall(r"```\w+\n(.*?)```", text, re.S))
        return list(blocks), set(re.findall(r"\]\((?!README)(.*?)\)", text))

    assert programs_and_links("README.zh-CN.md") == programs_and_links("README.md")


def test_the_readmes_cpp_is_the_demos():
    assert f"```cpp\n{Path(demo.__file__).with_suffix('.cpp').read_text()}```" in PAGES[0].read_text()


@pytest.mark.parametrize("page", ["architecture.md", "debugging.md"])
def test_a_page_shows_what_its_first_program_prints(page, module_from, capsys):
    source, printed = re.search(r"```python\n(.*?)```.*?```text\n(.*?)```", (DOCS / page).read_text(), re.S).groups()
    module_from(source)
    assert capsys.readouterr().out == printed


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=lambda notebook: notebook.stem)
def test_a_notebook_has_no_outputs_and_ends_in_checks(notebook):
    """`./dev notebooks` runs them."""
    cells = [cell for cell in json.loads(notebook.read_bytes())["cells"] if cell["cell_type"] == "code"]
    assert not any(cell["outputs"] or cell["execution_count"] for cell in cells)
    assert any(line.startswith("assert ") for line in cells[-1]["source"])


CELLS = """
from IPython import InteractiveShell

shell = InteractiveShell.instance()
for cell in (
    "import numpy, jascend; from jascend import asc",
    "@asc.jit\\ndef kernel(z):\\n    asc.set_flag(asc.HardEvent.V_S, 0)",
    "print(jascend.emulate(kernel, eager=True, on_error='ignore', timed=False)(numpy.zeros(8, 'f4')).findings())",
):
    shell.run_cell(cell, store_history=True).raise_error()
"""


@pytest.mark.thorough
def test_a_finding_names_a_notebooks_cell(tmp_path):
    pytest.importorskip("IPython")
    command, environment = [sys.executable, "-c", CELLS], os.environ | {"IPYTHONDIR": str(tmp_path)}
    report = subprocess.run(command, env=environment, check=True, capture_output=True, text=True).stdout
    assert report.startswith("In[2]:3: error: unpaired-flag") and "3 | asc.set_flag(" in report
