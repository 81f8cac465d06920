"""What a program may do with arguments that are only shapes: move their data and compute with it, but not heed it."""

import functools
import itertools
from collections.abc import Collection, Iterator, Sequence

from jascend.ir import program as ir
from jascend.ir.program import Program, Var
from jascend.ir.usage import Data
from jascend.isa.instruction import DATA_PARAMETERS, DOUBT
from jascend.isa.quoting import REPORTS
from jascend.machine.arrays import Argument
from jascend.machine.tensor import Tensor
from jascend.support.errors import ContractError
from jascend.support.locations import Site
from jascend.target.chips import UB


def _memories(call: ir.Call) -> set[str]:
    """An instruction with no tensor has its data in the registers of the vector unit."""
    return {operand.memory for operand in call.operands.values() if isinstance(operand, Tensor)} or {UB}


def _yielded(call: ir.Call) -> list[Var]:
    results = ir.variables(call.result) if call.instruction.yields_data else []
    return results[:-1] if DOUBT in call.operands else results


def _steering(call: ir.Call) -> list[Var]:
    # To check a value that is not there is no use of it.
    if call.instruction in REPORTS:
        return []
    operands = call.operands.items()
    others = (own for name, own in operands if name != DOUBT and (name not in DATA_PARAMETERS or type(own) is not Var))
    return [var for var in ir.variables(list(others)) if not var.dtype.is_float()]


def _taken(call: ir.Call) -> set[Var]:
    """The scalars that it has as data."""
    if call.instruction in REPORTS:
        return set()
    return set(ir.variables([own for name, own in call.operands.items() if name != DOUBT])) - set(_steering(call))


def _calls(program: Program) -> list[ir.Call]:
    return [node for node in ir.walk(program.body) if isinstance(node, ir.Call)]


def _through_scalars(program: Program) -> Iterator[tuple[Data, Data]]:
    """The flows from an instruction that yields a scalar to one that takes it as data."""
    origins: dict[Var, set[str]] = {var: _memories(call) for call in _calls(program) for var in _yielded(call)}
    steps = [(var, ir.variables(own)) for node in ir.walk(program.body) for var, own in ir.assignments(node)]
    while grown := [(var, origins[own]) for var, sources in steps for own in sources if _adds(origins, own, var)]:
        for var, memories in grown:
            origins[var] = origins.get(var, set()) | memories
    for call in _calls(program):
        tensors = [own for own in call.operands.values() if isinstance(own, Tensor)]
        targets = [Data(own.memory, own.dtype.is_float()) for own in tensors[:1]] or _either(UB)
        sources = (data for var in _taken(call) for memory in origins.get(var, ()) for data in _either(memory))
        yield from itertools.product(sources, targets)


def _adds(origins: dict[Var, set[str]], source: Var, target: Var) -> bool:
    return not origins.get(source, set()) <= origins.get(target, set())


def _either(memory: str) -> list[Data]:
    return [Data(memory, False), Data(memory, True)]


def _reached(programs: Sequence[Program], memory: str) -> set[Data]:
    """The data that may come from a memory. The buffers of a local memory are not told apart."""
    edges = {edge for program in programs for edge in (*program.usage.data_flows, *_through_scalars(program))}
    found = set(_either(memory))
    while more := {target for source, target in edges if source in found} - found:
        found |= more
    return found


def _use_of(programs: Sequence[Program], reached: set[Data]) -> tuple[str, Site] | None:
    memories = {data.memory for data in reached}
    for program in programs:
        heeded = ir.needed_for(program.body, _steering)
        for call in _calls(program):
            if not heeded.isdisjoint(_yielded(call)) and not memories.isdisjoint(_memories(call)):
                return "What this reads decides a branch, a count or an address", call.site
        for data, site in program.usage.addressing.items():
            if data in reached:
                return "The addresses of this instruction come from data", site
    return None


@functools.lru_cache(maxsize=256)
def require_no_use(programs: Sequence[Program], absent: Collection[Argument], outputs: Collection[Argument]) -> None:
    for argument in absent:
        reached, lacks = _reached(programs, argument.memory), f"{argument.name}, which is given only as a shape"
        for output in (own for own in outputs if any(data.memory == own.memory for data in reached)):
            raise ContractError(f"The output {output.name} needs the data of {lacks}. Give emulate outputs=().")
        if use := _use_of(programs, reached):
            raise ContractError(f"{use[0]}, and that may be the data of {lacks}. Pass an array for it.", use[1])
