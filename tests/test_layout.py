"""The public API, and who may import what."""

import ast
import difflib
import importlib.util
import json
import types
from pathlib import Path

import public_api
import pytest

ROOT = Path(__file__).parent.parent
LAYERS = ["support", "engine", "target", "numerics", "diagnostics", "machine", "sanitizer", "timing", "isa", "ir"]
LAYERS += ["frontend", "backend", "asc", "runtime", "viz", "testing"]
LAZY_EXCEPTIONS = {("frontend", "runtime")}
"""`kernel[cores]` launches."""
NAMEDTUPLE = ("_replace", "_asdict", "_fields", "_make")
USERS = sorted([*(ROOT / "ops").rglob("*.py"), *(ROOT / "examples").glob("*.py"), *(ROOT / "examples").glob("*.ipynb")])


def test_the_public_api_is_the_pinned_one():
    pinned, present = (ROOT / "tests/public_api.txt").read_text().splitlines(), public_api.listing().splitlines()
    changes = "\n".join(difflib.unified_diff(pinned, present, "pinned", "present", n=0, lineterm=""))
    assert not changes, f"Programs rely on each pinned line. If this change breaks none, run ./dev api.\n{changes}"


def imports(node, package, is_lazy=False):
    """The name that each import binds, what that stands for, and whether it is inside a function."""
    if isinstance(node, ast.Import):
        yield from ((own.asname or own.name, own.name, is_lazy) for own in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield from ((own.asname or own.name, f"{module}.{own.name}", is_lazy) for own in node.names)
    for child in ast.iter_child_nodes(node):
        yield from imports(child, package, is_lazy or isinstance(node, ast.FunctionDef))


def upward_imports(source, package):
    layer = package.split(".")[1]
    for _, name, is_lazy in imports(ast.parse(source), package):
        root, used, *_ = *name.split("."), ""
        is_allowed = used in LAYERS[: LAYERS.index(layer) + 1] or (is_lazy and (layer, used) in LAZY_EXCEPTIONS)
        if root == "jascend_ops" or (root == "jascend" and not is_allowed):
            yield name


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_one_way(layer):
    paths = list((ROOT / "jascend" / layer).rglob("*.py"))
    found = {
        path: [*upward_imports(path.read_bytes(), ".".join(path.parent.relative_to(ROOT).parts))] for path in paths
    }
    assert paths and {path: names for path, names in found.items() if names} == {}


def test_an_upward_import_is_seen_however_it_is_written():
    source = (
        "import jascend, jascend_ops\nfrom jascend import isa, viz\nfrom ..testing import check\n"
        "def lazy():\n    from jascend import cli, viz"
    )
    expected = ["jascend", "jascend_ops", "jascend.viz", "jascend.testing.check", "jascend.cli"]
    assert list(upward_imports(source, "jascend.runtime")) == expected


def private_uses(source):
    """Paths into jascend that are not exported, and attributes with an underscore of anything but `self`."""
    tree, public = ast.parse(source), public_api.exports()
    bound = {own: name for own, name, _ in imports(tree, "jascend_ops") if name.partition(".")[0] == "jascend"}
    yield from (name for name in bound.values() if name not in public)
    for node in (node for node in ast.walk(tree) if isinstance(node, ast.Attribute)):
        first, *rest = ast.unparse(node.value).split(".")
        owner, is_special = ".".join([bound.get(first, ""), *rest]), node.attr.endswith("__") or node.attr in NAMEDTUPLE
        if isinstance(public.get(owner), types.ModuleType):
            if f"{owner}.{node.attr}" not in public and not is_special:
                yield f"{owner}.{node.attr}"
        elif node.attr.startswith("_") and not is_special and (first, rest) != ("self", []):
            yield ast.unparse(node)


def code_of(path):
    if path.suffix == ".py":
        return path.read_bytes()
    cells = json.loads(path.read_bytes())["cells"]
    return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")


def test_the_operators_and_the_examples_use_only_the_public_api():
    found = {path: [*private_uses(code_of(path))] for path in USERS}
    assert USERS and {path: names for path, names in found.items() if names} == {}


def test_a_private_use_is_seen():
    source = (
        "import jascend\nfrom jascend import asc as a\nfrom jascend.machine import chips\n"
        "a.adv.sinh, a.TPosition.GM, self._own, a.staging, jascend.runtime, run._ledger"
    )
    expected = ["jascend.asc.staging", "jascend.machine.chips", "jascend.runtime", "run._ledger"]
    assert sorted(private_uses(source)) == expected
