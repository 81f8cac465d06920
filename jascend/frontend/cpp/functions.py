"""Vector functions and thread functions in LLVM's code: the marks around them, and the threads' C library."""

import dataclasses
from collections.abc import Mapping, Sequence
from typing import Any

from jascend.frontend.cpp.llvm.syntax import Instruction
from jascend.isa.simt.maths import FUNCTIONS

ENTER, LEAVE, BOUND = "@jascend_enter_", "@jascend_leave", "@jascend_launch_bound"
SPOKEN_OF = r"__simt_|\bSimt\b|simt_api/|\b(threadIdx|dim3|__launch_bounds__)\b"
"""A source with one of these gets the names of SIMT code."""
DEFINED_BY_HEADERS = ("lroundf", "lrintf", "llroundf", "llrintf", "ilogbf", "fdimf", "modff", "sincosf", "frexpf")
_OTHER_NAMES = {"nearbyint": "rint", "roundeven": "rint", "scalbn": "ldexp", "scalbln": "ldexp", "powi": "pow"}
Blocks = Mapping[str, Sequence[Instruction]]


def _calls(instruction: Instruction, mark: str) -> bool:
    return instruction.opcode == "call" and instruction.detail.startswith(mark)


def cut_at_marks(blocks: Blocks) -> tuple[Blocks, dict[str, str]]:
    """Gives each mark a block of its own. Also returns for each block that enters a function the one that leaves it."""
    pieces: dict[str, list[Instruction]] = {}
    last, entries, exits = dict[str, str](), dict[Any, str](), dict[Any, str]()

    def begin(name: str) -> str:
        pieces[last[name]].append(Instruction("br", detail=[piece := f"{name} {len(pieces)}"]))
        pieces[piece], last[name] = [], piece
        return piece

    for name, block in blocks.items():
        pieces[name], last[name] = [], name
        for own in block:
            if _calls(own, ENTER):
                entries[own.result] = begin(name)
            elif _calls(own, LEAVE):
                exits[own.operands[0].value] = begin(name)
            pieces[last[name]].append(own)
            if _calls(own, ENTER):
                begin(name)
    for piece in pieces.values() if entries else ():
        piece[:] = [
            dataclasses.replace(own, detail=[last[source] for source in own.detail]) if own.opcode == "phi" else own
            for own in piece
        ]
    return pieces, {entry: exits[token] for token, entry in entries.items() if token in exits}


def maths_name(callee: str) -> str | None:
    """That in the dialect, of an intrinsic without its types or of a function of <math.h>."""
    name = callee[1:].removesuffix("f") if callee[0] == "@" and callee[1:] not in FUNCTIONS else callee.lstrip("@")
    return name if (name := _OTHER_NAMES.get(name, name)) in FUNCTIONS else None
