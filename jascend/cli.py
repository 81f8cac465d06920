"""The `jascend` command."""

import argparse
import itertools
import sys
import textwrap
from collections.abc import Callable, Sequence

from jascend import __version__, reference
from jascend.demo import demonstrate
from jascend.frontend.cpp.toolchain import HEADERS
from jascend.programs.command import add_run
from jascend.programs.operators.command import add_check
from jascend.target.chips import ADDRESSED_MEMORIES, CHIPS, DEFAULT_CHIP


def _list_chips(_: argparse.Namespace) -> int:
    print(f"Memories are in KB for each core, and ? is not published. The default chip is {DEFAULT_CHIP}.")
    for product, chips in itertools.groupby(CHIPS, key=lambda chip: chip.product):
        sizes = zip(ADDRESSED_MEMORIES, product.kilobytes, strict=True)
        print(f"\n{product.name}, architecture {product.architecture}")
        print("  " + ", ".join(f"{memory} {size or '?'}" for memory, size in sizes if size != 0))
        if product.note:
            print(f"  ({product.note})")
        for cores, alike in itertools.groupby(chips, key=lambda chip: chip.vector_cores):
            line = f"vector cores {cores or '?':>2}: {' '.join(chip.name for chip in alike)}"
            print(textwrap.fill(line, 100, initial_indent="  ", subsequent_indent=" " * 19, break_on_hyphens=False))
    return 0


def _printing(page: Callable[[], str]) -> Callable[[argparse.Namespace], int]:
    def action(_: argparse.Namespace) -> int:
        sys.stdout.buffer.write(page().encode())
        return 0

    return action


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="jascend", description="An emulator of Ascend C kernels, built on JAX.")
    parser.add_argument("--version", action="version", version=f"jascend {__version__}")
    commands = parser.add_subparsers(required=True, metavar="command")
    add_run(commands)
    add_check(commands)
    demo = commands.add_parser("demo", help="run, sweep and differentiate a tiled kernel, and check it against NumPy")
    demo.set_defaults(action=lambda _: 0 if demonstrate() else 1)
    commands.add_parser("chips", help="list the chips and their memories").set_defaults(action=_list_chips)
    includes = commands.add_parser("includes", help="print the folder of the C++ headers, for clangd")
    includes.set_defaults(action=_printing(lambda: f"{HEADERS}\n"))
    pages = {
        "support": ("which product has which instruction and type", reference.support_page),
        "reference": ("every instruction's call forms", reference.reference_page),
    }
    for name, (about, page) in pages.items():
        commands.add_parser(name, help=f"print {about}, as Markdown").set_defaults(action=_printing(page))
    options = parser.parse_args(argv)
    return options.action(options)
