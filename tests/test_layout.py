"""The public API, and that the operators and the examples keep to it. `./dev lint` checks the package's own imports."""

import ast
import difflib
import json
import types
from pathlib import Path

import public_api

ROOT = Path(__file__).parent.parent
NAMEDTUPLE = ("_replace", "_asdict", "_fields", "_make")
USERS = sorted([*(ROOT / "ops").rglob("*.py"), *(ROOT / "examples").glob("*.py"), *(ROOT / "examples").glob("*.ipynb")])


def test_the_public_api_is_the_pinned_one():
    pinned, present = (ROOT / "tests/public_api.txt").read_text().splitlines(), public_api.listing().splitlines()
    changes = "\n".join(difflib.unified_diff(pinned, present, "pinned", "present", n=0, lineterm=""))
    assert not changes, f"Programs rely on each pinned line. If this change breaks none, run ./dev api.\n{changes}"


def imports(tree):
    """The name that each import binds, and what that stands for."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((own.asname or own.name, own.name) for own in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from ((own.asname or own.name, f"{node.module}.{own.name}") for own in node.names)


def private_uses(source):
    """Paths into jascend that are not exported, and attributes with an underscore of anything but `self`."""
    tree, public = ast.parse(source), public_api.exports()
    bound = {own: name for own, name in imports(tree) if name.partition(".")[0] == "jascend"}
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
    sources = ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    return "\n".join(source for source in sources if not source.startswith("%%ascendc"))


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
