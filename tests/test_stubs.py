"""What an editor and a type checker see of `asc` and `isa`."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest
from stubs.modules import MODULES, path_of, stub_of

from jascend import asc

ROOT = Path(__file__).parent.parent
each_module = pytest.mark.parametrize("module", MODULES, ids=lambda module: module.__name__)

# Reading the libraries that jascend is built on would take several times as long as all the rest.
CONFIGURATION = """
[mypy]
check_untyped_defs = true
follow_imports = silent
ignore_missing_imports = true

[mypy-jax.*,jaxlib.*,numpy.*,ml_dtypes.*,chex.*,matplotlib.*,pandas.*,tqdm.*,torch.*]
follow_imports = skip
follow_imports_for_stubs = true
"""
MISTAKES = """
from jascend import asc, isa

def kernel(x: asc.GlobalAddress, gm: asc.GlobalTensor, t: asc.LocalTensor, n: asc.ConstExpr[int]) -> None:
    asc.data_cpoy(t, gm, n)  # attr-defined
    asc.muls()  # call-overload
    asc.muls(t, t, 2.0, n // 2)
    asc.muls(t, t, 2.0, 64, asc.get_block_idx(), asc.UnaryRepeatParams())
    asc.muls(t, t, 2.0, 64, 1, asc.BinaryRepeatParams())  # call-overload
    asc.data_copy(t, x, n)  # call-overload
    asc.capi.asc_copy_gm2ub(t, x, n)
    asc.set_flag(asc.PipeID.PIPE_V, 0)  # arg-type
    params = asc.DataCopyParams(block_count=2)
    params.block_len = n
    params.block_length = n  # attr-defined
    asc.adv.sinh(t, t, n)
    asc.adv.sihn(t, t, n)  # attr-defined
    asc.te.make_shape(asc.te._1, asc.te._16)
    asc.te.CopyGM2L2  # attr-defined
    isa.data_cpoy  # attr-defined
    asc.ExpConfig(asc.ExpAlgo.INTRINSIC)
    r, mask = asc.reg.RegTensor(asc.float32), asc.reg.create_mask(asc.float32)
    asc.reg.load_align(r, t, offset=n)
    asc.reg.add(r, r, mask)  # call-arg
"""


def declarations(module):
    """The statements that bind each name of a stub."""
    found = {}
    for node in ast.parse(path_of(module).read_bytes()).body:
        match node:
            case ast.ImportFrom():
                names = [own.name for own in node.names]
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                names = [name]
            case ast.AnnAssign(target=target) | ast.Assign(targets=[target]):
                names = [target.id]
            case _:
                names = []
        for name in names:
            found.setdefault(name, []).append(node)
    return found


@each_module
def test_the_stub_is_current(module):
    is_current = path_of(module).read_text(encoding="utf-8") == stub_of(module)
    assert is_current, "Run ./dev api."


@each_module
def test_the_stub_has_every_name_and_no_catch_all(module):
    found = declarations(module)
    assert set(module.__all__) == set(ast.literal_eval(found["__all__"][0].value)) <= found.keys()
    assert "__getattr__" not in found


def test_an_instruction_has_its_forms_its_units_and_its_types():
    found = declarations(asc)
    assert [[own.arg for own in form.args.args] for form in found["muls"]] == [
        ["dst", "src", "scalar", "count", "is_set_mask"],
        ["dst", "src", "scalar", "mask", "repeat_times", "repeat_params", "is_set_mask"],
    ]
    about = ast.get_docstring(found["muls"][0])
    assert "Ascend C `Muls`" in about and "`repeat_times`: 0 to 255" in about
    assert re.search(r"Atlas A2.*: f16 f32 i16 i32$", about, re.M)
    about = ast.get_docstring(found["DataCopyParams"][0])
    assert "32-byte blocks" in about and "`block_count`: 0 to 4095" in about


@pytest.mark.thorough
def test_a_type_checker_refuses_mistakes_and_accepts_the_readme_and_the_examples(tmp_path):
    pytest.importorskip("mypy")
    *_, readme = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.S)
    for name, text in {"mypy.ini": CONFIGURATION, "mistakes.py": MISTAKES, "readme.py": readme}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    files = [tmp_path / "mistakes.py", tmp_path / "readme.py", *(ROOT / "examples").glob("*.py")]
    command = [sys.executable, "-m", "mypy", "--config-file", tmp_path / "mypy.ini", "--cache-dir", tmp_path, *files]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout

    found = re.findall(r"(\w+)\.pyi?:(\d+): error: .*\[([\w-]+)\]$", report, re.M)
    lines = enumerate(MISTAKES.splitlines(), 1)
    assert found == [("mistakes", str(number), line.split("# ")[1]) for number, line in lines if "# " in line], report
