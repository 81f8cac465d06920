"""Binding a launch as one JAX operation."""

from collections.abc import Sequence
from typing import Any

from jascend.backend.programs import Programs
from jascend.backend.verdict import Verdict
from jascend.backend.xla.launch import Facts, moved_memories
from jascend.backend.xla.shortcuts.launch import QuickLaunch
from jascend.engine import dual
from jascend.engine.direct import Direct
from jascend.machine.arrays import Argument
from jascend.machine.state import Setup
from jascend.numerics import alu
from jascend.support.folding import Int, known, typed
from jascend.support.records import flatten


def launch(
    programs: Programs,
    setup: Setup,
    cores: Int,
    numbers: Sequence[Sequence[Any]],
    arrays: dict[Argument, Any],
    returned: Sequence[Argument],
    *,
    batching: str,
    max_trips: int | None,
    direct: Direct | None,
) -> tuple[list[Any], Verdict]:
    """Takes a list of `numbers` for each program. Returns `returned` as they end, and the verdict."""
    moved = moved_memories(programs, returned)
    loaded = {argument: array for argument, array in arrays.items() if argument.memory in moved and argument.has_data}
    values = [
        [alu.materialize(number, var.dtype) for number, var in zip(own, program.inputs, strict=True)]
        for own, program in zip(numbers, programs.each, strict=True)
    ]
    operands, operand_shape = flatten((typed(cores), values, list(loaded.values())))
    forms = QuickLaunch(programs, setup, tuple(loaded), tuple(returned), operand_shape)
    *known_numbers, (known_cores,) = (tuple(x if known(x) else None for x in own) for own in (*numbers, [cores]))
    facts = Facts(tuple(known_numbers), known_cores, max_trips)
    results = dual.run(forms, operands, batching=batching, facts=facts, direct=direct)
    return flatten(forms.results())[1].unflatten(results)
