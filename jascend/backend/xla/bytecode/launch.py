"""A launch whose lines and constants are operands, so that all kernels with the same kinds share one compilation."""

import dataclasses
import functools
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

import numpy as np

from jascend.backend.programs import Programs
from jascend.backend.xla.bytecode.assembler import assemble, padded
from jascend.backend.xla.bytecode.code import Bytecode, Tables
from jascend.backend.xla.bytecode.identity import identity
from jascend.backend.xla.bytecode.probes import Probes
from jascend.backend.xla.bytecode.serials import with_own_serials
from jascend.backend.xla.compile_time import announce, count_kinds, data_calls, pays_by_kind
from jascend.backend.xla.tracer import Mode
from jascend.diagnostics.rules import name_number, site_number
from jascend.diagnostics.site_tables import SiteTables, TracedSite
from jascend.ir import program as ir
from jascend.ir.usage import Usage
from jascend.machine.registers import Declaration
from jascend.machine.state import Setup
from jascend.support.folding import Int
from jascend.support.locations import Site
from jascend.support.records import flatten

_FEWEST_LINES = 32
"""A stamp has room for these, or for the next power of two."""


class _Data(NamedTuple):
    """What is not compiled in."""

    each: list[Tables]
    kernel_sites: Any
    stamped: Any
    silenced: dict[str, Any]
    plot_names: dict[Declaration, Any]


@dataclasses.dataclass(frozen=True, eq=False)
class _Outlines(Programs):
    """Programs that are `Bytecode`. They are equal if all that is compiled of them is."""

    lines: Any
    """`Setup.lines`, of which only the lengths count unless there are vector functions or thread functions."""
    data_families: int
    """How many touch memory. Operands that must be known can make them far more than `count_kinds` has guessed."""

    def setups(self, setup: Setup) -> list[Setup]:
        return [dataclasses.replace(own, lines=self.lines) for own in super().setups(setup)]

    @functools.cached_property
    def _key(self) -> Hashable:
        return self.kernel_type, self.insert_sync, self.serves_matmul, self.lines, *map(_key_of, self.each)

    @functools.cached_property
    def _hash(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Outlines) and self._key == other._key

    def __hash__(self) -> int:
        return self._hash


def _frozen(value: Any) -> Hashable:
    if isinstance(value, dict):
        return frozenset((key, _frozen(own)) for key, own in value.items())
    return frozenset(value) if isinstance(value, set) else value


def _key_of(program: Any) -> Hashable:
    leaves, structure = flatten(program.registers)
    return program.instruction_set, _frozen(vars(program.usage)), structure, identity(leaves)


def _without_lines(usage: Usage) -> Usage:
    return dataclasses.replace(usage, touches={column: {} for column in usage.touches}, sites={}, addressing={})


@functools.lru_cache(maxsize=32)
def _outlined(programs: Programs, setup: Setup) -> tuple[_Outlines, _Data]:
    setups, residents = programs.setups(setup), programs.residents(setup)
    declaring = sorted({key.line for program in programs.each for key in program.registers.plots})
    ranks = {line: rank for rank, line in enumerate(declaring, 1)}
    outlines, each, plot_names = [], [], dict[Declaration, Any]()
    for program, own in zip(map(with_own_serials, programs.each), setups, strict=True):
        instruction_set, tables = assemble(program, own, Probes(program, own, residents), ranks)
        ranked = {key: key._replace(line=ranks[key.line]) for key in program.registers.plots}
        plot_names |= {new: np.int32(name_number(old.name)) for old, new in ranked.items()}
        registers = program.registers.replace(plots={ranked[key]: x for key, x in program.registers.plots.items()})
        body: ir.Block = [kind.node for kind in instruction_set.kinds]
        variables, usage = (program.core_index, program.core_count, program.inputs), _without_lines(program.usage)
        outlines.append(Bytecode(body, Site("", 0), *variables, usage, registers, frozenset(), instruction_set))
        each.append(tables)

    stamped = {key: padded(sites, _FEWEST_LINES) for key, sites in setups[0].sites.items()}
    has_functions = any(isinstance(node, ir.Function) for own in outlines for node in own.body)
    lines = tuple((*key, tuple((sites[1:] * has_functions).tolist())) for key, sites in stamped.items())
    pairs = sorted(setups[0].silenced or ())
    silenced = {kind: padded([site for site, own in pairs if own == kind], 8) for kind in {kind for _, kind in pairs}}
    kernel_sites = np.array([site_number(program.site) for program in programs.each], np.int32)
    data = _Data(each, kernel_sites, np.concatenate([*stamped.values(), [0]], dtype=np.int32), silenced, plot_names)
    names = {call.instruction.__name__ for call in data_calls(programs)}
    families = sum(own.kinds[0].name in names for outline in outlines for own in outline.instruction_set.families)
    options = programs.insert_sync, programs.serves_matmul
    return _Outlines(programs.kernel_type, tuple(outlines), *options, lines, families), data


@dataclasses.dataclass(frozen=True)
class ByKind:
    """The fast form of a launch, with its tables after its operands."""

    launch: Any
    """Its programs are outlines."""
    data_shape: Any
    original: Programs = dataclasses.field(compare=False)
    """Only to announce the compilation."""

    def result_types(self) -> Sequence[Any]:
        return self.launch.result_types()

    def pruned(self, used: Sequence[bool]) -> tuple["ByKind", Sequence[bool]]:
        launch, remaining = self.launch.pruned(used)
        return dataclasses.replace(self, launch=launch), remaining

    def primal(self, token: Int, *operands: Any, lockstep: bool) -> Sequence[Any]:
        count, outlines = len(operands) - self.data_shape.num_leaves, self.launch.programs
        announce(self.original, self.launch.setup, kinds=count_kinds(self.original))
        data: _Data = self.data_shape.unflatten(operands[count:])
        each = tuple(
            dataclasses.replace(outline, site=TracedSite(data.kernel_sites[side], {}), tables=data.each[side])
            for side, outline in enumerate(outlines.each)
        )
        site_tables = SiteTables(data.stamped, data.silenced, data.plot_names)
        setup = dataclasses.replace(self.launch.setup, site_tables=site_tables)
        launch = dataclasses.replace(self.launch, programs=dataclasses.replace(outlines, each=each), setup=setup)
        return launch.run(Mode(lockstep), token, *operands[:count])


def by_kind(launch: Any) -> tuple[ByKind, list[Any]] | None:
    """The form and its tables, for a launch that compiles much sooner that way."""
    if not pays_by_kind(launch.programs) or launch.setup.vast:
        return None
    outlines, data = _outlined(launch.programs, launch.setup)
    if not pays_by_kind(launch.programs, outlines.data_families):
        return None
    tables, data_shape = flatten(data)
    return ByKind(dataclasses.replace(launch, programs=outlines), data_shape, launch.programs), tables
