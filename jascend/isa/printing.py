"""Instructions that print, for a front end that has no eager run. They do so only where `Setup.prints` says."""

import functools
import re
from typing import Any

import numpy as np

from jascend.isa.instruction import Instruction
from jascend.machine import looking
from jascend.machine.state import State
from jascend.machine.tensor import Tensor
from jascend.support.errors import ContractError

_CONVERSION = re.compile(r"%([-+ #0]*\d*(?:\.\d*)?)[hlzjt]*(.?)", re.S)


def conversions(text: str) -> list[str]:
    """The letter of each in a format of printf's."""
    kinds = [match[2] for match in _CONVERSION.finditer(text) if match[2] != "%"]
    for kind in (kind for kind in kinds if not kind or kind not in "diuxXofFeEgGcsp"):
        raise ContractError(f"printf: the conversion %{kind} is not emulated.")
    return kinds


def _is_shown(state: State) -> bool:
    if state.setup.prints and state.setup.recorder is not None:
        state.setup.recorder.give_up()
    return state.setup.prints and bool(state.active)


@functools.partial(Instruction, steps=0)
def print_text(state: State, text: str, values: tuple[Any, ...]) -> State:
    numbers = iter(values)

    def converted(match: re.Match[str]) -> str:
        if match[2] == "%":
            return "%"
        value, layout = next(numbers), f"%#{match[1]}x" if match[2] == "p" else f"%{match[1]}{match[2]}"
        if match[2] in "sfFeEgG":
            return layout % (value if match[2] == "s" else float(value))
        return (
            layout % (int(value) % 256 if match[2] == "c" else int(value)) if np.isfinite(float(value)) else str(value)
        )

    if _is_shown(state):
        print(_CONVERSION.sub(converted, text), end="")
    return state


@functools.partial(Instruction, steps=0)
def print_tensor(state: State, tensor: Tensor, desc: Any, count: Any, shape: tuple[Any, ...]) -> State:
    if _is_shown(state):
        seen = state.read(tensor, int(count)), state.undefined_in(tensor, int(count))
        print(looking.as_dump(tensor, *seen, desc, tuple(map(int, shape))))
    return state
