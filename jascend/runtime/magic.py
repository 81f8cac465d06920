"""`%%ascendc`: a notebook's cell of C++."""

import argparse
import shlex
import sys
from typing import Any, NoReturn

from jascend.frontend.cpp.sources import as_defines
from jascend.runtime.load import kernels_in
from jascend.runtime.tracebacks import entry_point
from jascend.support.errors import ContractError


class _Options(argparse.ArgumentParser):
    def __init__(self) -> None:
        super().__init__(prog="%%ascendc", add_help=False, allow_abbrev=False)
        self.add_argument("name", nargs="?", metavar="NAME")
        self.add_argument("-D", dest="defines", action="append", default=[], metavar="NAME=VALUE")
        self.add_argument("-I", dest="includes", action="append", default=[], metavar="DIR")
        self.add_argument("--tiling-key", type=int, metavar="KEY")

    def error(self, message: str) -> NoReturn:
        raise ContractError(f"%%ascendc: {message}.")


def register(shell: Any) -> None:
    @entry_point
    def ascendc(line: str, cell: str) -> None:
        """Defines each kernel of the cell under its own name, and with a NAME, all of them as a mapping."""
        options = _Options().parse_args(shlex.split(line))
        # The empty line stands for the magic's own, so that findings count lines as the editor does.
        file, text = f"cell-{shell.execution_count}.asc", f"\n{cell}"
        kernels = kernels_in(file, text, as_defines(options.defines), options.includes, options.tiling_key)
        shell.push({name: kernels[name] for name in kernels if name.isidentifier()})
        if options.name:
            shell.push({options.name: kernels})

    shell.register_magic_function(ascendc, magic_kind="cell")


if "IPython" in sys.modules and (_shell := sys.modules["IPython"].get_ipython()):
    register(_shell)
