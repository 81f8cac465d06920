"""`jascend run`."""

import argparse
import contextlib
import functools
import itertools
import sys
from typing import Any

from jascend.frontend.cpp.sources import as_defines
from jascend.programs.cpp.runner import SUFFIXES, CppProgram
from jascend.programs.options import add_shared_options, reporting
from jascend.programs.report import Report
from jascend.programs.runner import run_program
from jascend.target.chips import DEFAULT_CHIP, find_chip

_USAGE = """jascend run [OPTIONS] (FILE.py | -m MODULE) [ARGS ...]
       jascend run [OPTIONS] FILE.asc [MORE.asc ...] [--] [ARGS ...]"""


def _is_cpp(word: str) -> bool:
    return word.lower().endswith(SUFFIXES)


def add_run(commands: Any) -> None:
    about = "run a program written for pyasc or in Ascend C++, and print what its kernels do wrong"
    parser = commands.add_parser("run", help=about, description=f"R{about[1:]}.", usage=_USAGE, allow_abbrev=False)
    add_shared_options(parser)
    add = parser.add_argument
    add("--strict", action="store_true", help="exit with 1 if the program succeeds but a finding is an error")
    add("-m", dest="is_module", action="store_true", help="run a module, as python -m does")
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
    with reporting(parser, options.report) as write_report, contextlib.ExitStack() as stack:
        stack.callback((report := Report(sys.stderr)).finish)
        if files:
            defines = as_defines(options.defines)
            chip, arguments = options.chip or find_chip(DEFAULT_CHIP), words[len(files) :]
            program = CppProgram(files, options.includes, defines, chip, options.cce_auto_sync != "off")
            status = program.run(arguments[arguments[:1] == ["--"] :], report)
        else:
            status = run_program(words, is_module=options.is_module, chip=options.chip, report=report)
        write_report(report.findings, status)
    return status or int(options.strict and report.has_errors)
