"""`jascend check`."""

import argparse
import ast
import functools
import os
import pkgutil
import re
import runpy
import sys
import textwrap
import traceback
from collections.abc import Callable, Iterable
from typing import Any

from tqdm import tqdm

from jascend.frontend.cpp.sources import as_defines
from jascend.programs.operators.cases import Extent, Recipe
from jascend.programs.operators.checking import Checker, Verdict
from jascend.programs.operators.definition import Definition
from jascend.programs.operators.operator import load_operator
from jascend.programs.options import REFUSED, add_shared_options, reporting
from jascend.support.errors import ContractError, suggestion


class _Lines(tqdm):
    """Progress for a log, in which nothing can be drawn again."""

    def display(self, msg: str | None = None, pos: int | None = None) -> None:
        if msg is None:
            print(self, file=sys.stderr, flush=True)

    def clear(self, nolock: bool = False) -> None:
        pass


def _progress() -> tqdm:
    options: dict[str, Any] = {"desc": "building", "total": 1, "unit": "shape", "leave": False}
    if sys.stderr.isatty():
        return tqdm(**options)
    return _Lines(**options, mininterval=5, bar_format="{elapsed} {n_fmt}/{total_fmt} {desc}")


def _pair(read: Callable[[str], Any], example: str) -> Callable[[str], tuple[str, Any]]:
    def pair(word: str) -> tuple[str, Any]:
        name, equals, text = word.partition("=")
        try:
            if equals:
                return name, read(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"{word!r} is not like {example}")

    return pair


def _extents(text: str) -> list[Extent]:
    words = re.findall(r"[^,\s]+", text)
    if not all(own.isdecimal() or own.isidentifier() for own in words):
        raise ValueError
    return [int(own) if own.isdecimal() else own for own in words]


def _range(text: str) -> tuple[float, float]:
    low, high = map(float, text.split(","))
    if not -1e18 < low <= high < 1e18:
        raise ValueError
    return low, high


def _literal(text: str) -> Any:
    try:
        return ast.literal_eval({"true": "True", "false": "False"}.get(text, text))
    except (ValueError, SyntaxError):
        return text


def _at_least(least: int, kind: Callable[[str], Any] = int) -> Callable[[str], Any]:
    def number(text: str) -> Any:
        if not least <= (value := kind(text)) <= 2**30:
            raise argparse.ArgumentTypeError(f"{text} is not from {least} to 2**30")
        return value

    return number


def add_check(commands: Any) -> None:
    about = "run an operator project over its types and over awkward shapes, and print the smallest that fails"
    parser = commands.add_parser("check", help=about, description=f"R{about[1:]}.", allow_abbrev=False)
    add, several = parser.add_argument, functools.partial(parser.add_argument, action="append", default=[])
    add("folder", metavar="FOLDER", help="the one with op_host and op_kernel")
    add("--reference", metavar="MODULE:FUNCTION", help="compare values with this function of the inputs and attributes")
    add("--rtol", type=_at_least(0, float), help="for that; by default it goes by the dtype")
    add("--atol", type=_at_least(0, float), help="likewise")
    several("--shape", type=_pair(_extents, "x=rows,64"), metavar="NAME=AXES", help="an input's axes, or an output's")
    several("--range", type=_pair(_range, "x=0.5,2"), metavar="NAME=LOW,HIGH", help="an input's values")
    several("--set", type=_pair(_literal, "axis=-1"), metavar="NAME=VALUE", help="an attribute, or a small input")
    several("--dtype", metavar="NAME", help="try only this type of the first input")
    add("--shapes", type=_at_least(1), default=50, metavar="N", help="how many to try, over all types (50)")
    add("--seed", type=_at_least(0), default=0, help="decides the data and the shapes that are drawn")
    add(
        "--max-steps",
        type=_at_least(1),
        default=400_000,
        metavar="N",
        help="leave out shapes that take more instructions",
    )
    several("--ignore", metavar="KIND", help="leave out this kind of finding")
    add("--name", help="which operator, if the folder defines several")
    add_shared_options(parser)
    parser.set_defaults(action=functools.partial(_check, parser))


def _reference(parser: argparse.ArgumentParser, text: str) -> Callable[..., Any]:
    """The module may be a path, or lie in the working folder."""
    source, _, name = text.rpartition(":")
    sys.path.insert(0, os.path.dirname(os.path.abspath(source)) if source.endswith(".py") else os.getcwd())
    # The reference often lies in the operator's folder, into which nothing is written.
    sys.dont_write_bytecode = True
    try:
        function = runpy.run_path(source)[name] if source.endswith(".py") else pkgutil.resolve_name(f"{source}:{name}")
    except Exception as error:
        parser.error(f"cannot load the reference {text}, which must be like module:function: {error!r}")
    if not callable(function):
        parser.error(f"the reference {text} is not a function")
    return function


def _require_names(definition: Definition, recipe: Recipe) -> None:
    inputs, outputs = ([own.name for own in side] for side in (definition.inputs, definition.outputs))
    attributes = [own.name for own in definition.attributes]
    for option, given, names in (
        ("--shape", recipe.shapes, inputs + outputs),
        ("--range", recipe.ranges, inputs),
        ("--set", recipe.values, attributes + inputs),
    ):
        for name in (own for own in given if own not in names):
            raise ContractError(
                f"{option} names {name}, which {definition} lacks.{suggestion(name, names)}", definition.site
            )
    needed = [own.name for own in definition.attributes if own.default is None]
    needed += [
        own.name for own in definition.inputs if own.is_read and not own.is_optional and own.name not in recipe.shapes
    ]
    if lacking := [own for own in needed if own not in recipe.values]:
        raise ContractError(
            f"{definition.name} needs {' '.join(f'--set {own}=VALUE' for own in lacking)}.", definition.site
        )


def _verdicts(options: argparse.Namespace, recipe: Recipe, bar: tqdm) -> Iterable[Verdict]:
    chip, defines = options.chip and options.chip.name, as_defines(options.defines)
    target = load_operator(
        options.folder, name=options.name, chip=chip, defines=defines, includes=options.includes
    )._default
    _require_names(target.definition, recipe)
    bar.write(f"{target.definition}, on {target.chip.name}")
    of_launch = {"max_steps": options.max_steps, "ignore": options.ignore}
    of_launch |= {"auto_sync": options.cce_auto_sync == "on"} if options.cce_auto_sync else {}
    checker = Checker(target, recipe, of_launch, options.shapes, options.seed, (options.rtol, options.atol))
    return checker.verdicts(checker.combinations(options.dtype), bar)


def _told(verdict: Verdict, warnings: Iterable[Any]) -> str:
    outcome = "FAILS" if verdict.failure else f"{verdict.passed} shapes pass"
    details = [*filter(None, [verdict.failure]), *map(str, warnings), *verdict.notes]
    return "\n".join([f"{verdict.types}: {outcome}", *(textwrap.indent(own, "  ") for own in details)])


def _check(parser: argparse.ArgumentParser, options: argparse.Namespace) -> int:
    if options.reference is None and (options.rtol, options.atol) != (None, None):
        parser.error("--rtol and --atol need a --reference")
    reference = options.reference and _reference(parser, options.reference)
    recipe = Recipe(dict(options.shape), dict(options.range), dict(options.set), reference)
    found, verdicts, status = dict[Any, Any](), list[Verdict](), REFUSED
    with reporting(parser, options.report) as write_report:
        try:
            with _progress() as bar:
                for verdict in _verdicts(options, recipe, bar):
                    fresh = {
                        key: own
                        for own in verdict.findings
                        if (key := (own.kind, own.file, own.line, own.calls)) not in found
                    }
                    found |= fresh
                    verdicts.append(verdict)
                    bar.write(_told(verdict, () if verdict.failure else fresh.values()))
            status = _status(verdicts)
        except ContractError as error:
            print(error, *getattr(error, "__notes__", ()), sep="\n", file=sys.stderr)
        except Exception:
            traceback.print_exc()
        write_report(found.values(), status)
    return status


def _status(verdicts: list[Verdict]) -> int:
    if failed := sum(own.failure is not None for own in verdicts):
        print(f"{failed} of {len(verdicts)} combinations of types fail.")
        return 1
    if not any(own.passed for own in verdicts):
        print("Nothing was checked. Say what the operator takes with --shape, --range and --set.", file=sys.stderr)
        return REFUSED
    print(f"No error in {sum(own.passed for own in verdicts)} shapes.")
    return 0
