"""`jascend run`."""

import argparse
import contextlib
import functools
import itertools
import json
import sys
from typing import Any

import jascend
from jascend.diagnostics.sarif import as_sarif
from jascend.frontend.cpp.sources import as_defines
from jascend.programs.cpp.runner import REFUSED, SUFFIXES, CppProgram
from jascend.programs.report import Report
from jascend.programs.runner import run_program
from jascend.support.errors import ContractError
from jascend.target.chips import CHIPS, DEFAULT_CHIP, Chip, find_chip

_USAGE = """jascend run [OPTIONS] (FILE.py | -m MODULE) [ARGS ...]
       jascend run [OPTIONS] FILE.asc [MORE.asc ...] [--] [ARGS ...]"""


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


def _is_cpp(word: str) -> bool:
    return word.lower().endswith(SUFFIXES)


def add_run(commands: Any) -> None:
    about = "run a program written for pyasc or in Ascend C++, and print what its kernels do wrong"
    parser = commands.add_parser("run", help=about, description=f"R{about[1:]}.", usage=_USAGE, allow_abbrev=False)
    add, chips = parser.add_argument, parser.add_mutually_exclusive_group()
    chips.add_argument("--chip", type=_chip, metavar="NAME", help="launch on this chip, whichever the program asks for")
    chips.add_argument(
        "--npu-arch", dest="chip", type=_chip_with_architecture, metavar="dav-N", help="or on one of this architecture"
    )
    add("--strict", action="store_true", help="exit with 1 if the program succeeds but a finding is an error")
    add("--report", metavar="FILE", help="write the findings to this file too, as SARIF")
    add("-m", dest="is_module", action="store_true", help="run a module, as python -m does")
    add("-D", dest="defines", action="append", default=[], metavar="NAME=VALUE", help="for C++: define a macro")
    add("-I", dest="includes", action="append", default=[], metavar="DIR", help="for C++: search it for headers")
    add("--cce-auto-sync", choices=["on", "off"], help="for C++: whether the compiler adds the flags that it can")
    add("program", nargs=argparse.REMAINDER, help="the files or the module, and then the program's own arguments")
    parser.set_defaults(action=functools.partial(_run, parser))


def _run(parser: argparse.ArgumentParser, options: argparse.Namespace) -> int:
    words = options.program[options.program[:1] == ["--"] :]
    files = [] if options.is_module else list(itertools.takewhile(_is_cpp, words))
    if not words:
        parser.error("name a file, or -m and a module")
    if not files and (options.defines or options.includes or options.cce_auto_sync):
        parser.error(f"-D, -I and --cce-auto-sync are for C++, whose files end in {' or '.join(SUFFIXES)}")
    if misplaced := [word for word in words[len(files) :][:1] if files and word.startswith(("--npu-arch", "--cce-"))]:
        parser.error(f"put {misplaced[0]} before the file. What follows the file goes to the program")
    with contextlib.ExitStack() as stack:
        try:
            sarif = options.report and stack.enter_context(open(options.report, "w", encoding="utf-8"))
        except OSError as error:
            parser.error(f"cannot write {options.report}: {error.strerror}")
        stack.callback((report := Report(sys.stderr)).finish)
        if files:
            defines = as_defines(options.defines)
            chip, arguments = options.chip or find_chip(DEFAULT_CHIP), words[len(files) :]
            program = CppProgram(files, options.includes, defines, chip, options.cce_auto_sync != "off")
            status = program.run(arguments[arguments[:1] == ["--"] :], report)
        else:
            status = run_program(words, is_module=options.is_module, chip=options.chip, report=report)
        if sarif:
            json.dump(as_sarif(report.findings, jascend.__version__, has_ended=status != REFUSED), sarif, indent=2)
    return status or int(options.strict and report.has_errors)
