"""The options that `jascend run` and `jascend check` share."""

import argparse
import contextlib
import json
from collections.abc import Callable, Iterable, Iterator

import jascend
from jascend.diagnostics.findings import Finding
from jascend.diagnostics.sarif import as_sarif
from jascend.support.errors import ContractError
from jascend.target.chips import CHIPS, DEFAULT_CHIP, Chip, find_chip

REFUSED = 2
"""The exit status after a compile error or a refusal."""


def _chip(name: str) -> Chip:
    try:
        return find_chip(name)
    except ContractError as error:
        raise argparse.ArgumentTypeError(error.reason) from None


def _chip_with_architecture(name: str) -> Chip:
    """The default chip, or else the first whose cores are published."""
    chips = sorted(CHIPS, key=lambda chip: (chip.name != DEFAULT_CHIP, chip.vector_cores is None))
    by_name = {f"dav-{chip.product.architecture}": chip for chip in reversed(chips)}
    if name not in by_name:
        raise argparse.ArgumentTypeError(f"there is no {name!r}. Choose among {', '.join(sorted(by_name))}")
    return by_name[name]


def add_shared_options(parser: argparse.ArgumentParser) -> None:
    add, chips = parser.add_argument, parser.add_mutually_exclusive_group()
    chips.add_argument("--chip", type=_chip, metavar="NAME", help="launch on this chip, whichever the code asks for")
    chips.add_argument(
        "--npu-arch", dest="chip", type=_chip_with_architecture, metavar="dav-N", help="or on one of this architecture"
    )
    add("--report", metavar="FILE", help="write the findings to this file too, as SARIF")
    add("-D", dest="defines", action="append", default=[], metavar="NAME=VALUE", help="for C++: define a macro")
    add("-I", dest="includes", action="append", default=[], metavar="DIR", help="for C++: search it for headers")
    add("--cce-auto-sync", choices=["on", "off"], help="for C++: whether the compiler adds the flags that it can")


@contextlib.contextmanager
def reporting(parser: argparse.ArgumentParser, path: str | None) -> Iterator[Callable[[Iterable[Finding], int], None]]:
    """Gives a function that takes the findings and the exit status. The file is opened first, so no work is lost."""
    with contextlib.ExitStack() as stack:
        try:
            file = path and stack.enter_context(open(path, "w", encoding="utf-8"))
        except OSError as error:
            parser.error(f"cannot write {path}: {error.strerror}")

        def write(findings: Iterable[Finding], status: int) -> None:
            if file:
                json.dump(as_sarif(findings, jascend.__version__, has_ended=status != REFUSED), file, indent=2)

        yield write
