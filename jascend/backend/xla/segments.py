"""Cutting a program at its barriers, so that a core can stop at one and go on from there later."""

import dataclasses
import functools

from jascend.backend.xla.trip_bounds import Bounds
from jascend.ir import program as ir
from jascend.ir.program import Var

_MOST_PREDICATED_CALLS = 8


@dataclasses.dataclass(frozen=True)
class Segments:
    """Blocks that begin at a label and end by jumping to one. Constructs with no barrier stay whole inside them."""

    blocks: dict[ir.Label, ir.Block]
    """In program order. The last is empty, and is where a core ends."""
    saved: list[Var]
    """The variables that live from one block into another."""


class _Cutter:
    def __init__(self) -> None:
        self.blocks: dict[ir.Label, ir.Block] = {ir.Label(): []}

    @property
    def _current(self) -> ir.Block:
        return next(reversed(self.blocks.values()))

    def begin(self, label: ir.Label, *, after_jump_to: ir.Label | None = None) -> None:
        self._current.append(ir.Exit(after_jump_to or label, []))
        self.blocks[label] = []

    def cut(self, block: ir.Block) -> None:
        for node in block:
            first, second = ir.Label(), ir.Label()
            match node if ir.contains_barrier([node]) else None:
                case ir.If() as branch:
                    self._current.append(ir.Exit(first, [], branch.condition))
                    self.cut(branch.then)
                    self.begin(first, after_jump_to=second)
                    self.cut(branch.otherwise)
                    self.begin(second)
                case ir.Region() as region:
                    self.cut(region.body)
                    self.begin(region.label)
                case ir.Loop() as loop:
                    self.begin(first)
                    self.cut(loop.body)
                    self._current.append(ir.Exit(first, []))
                case ir.Call():
                    self._current.append(node)
                    self.begin(first)
                case _:
                    self._current.append(node)


def _mentioned(block: ir.Block) -> dict[Var, None]:
    def in_node(node: ir.Node) -> list[Var]:
        return ir.variables([ir.assignments(node), ir.conditions(node), isinstance(node, ir.Call) and node.operands])

    return dict.fromkeys(var for node in ir.walk(block) for var in in_node(node))


@functools.lru_cache(maxsize=256)
def cut_at_barriers(program: ir.Program) -> Segments:
    cutter = _Cutter()
    cutter.cut(program.body)
    cutter.begin(ir.Label())
    given, mentions = {program.core_index, program.core_count, *program.inputs}, map(_mentioned, cutter.blocks.values())
    seen: set[Var] = set()
    saved: dict[Var, None] = {}
    for mentioned in mentions:
        saved |= {var: None for var in mentioned if var in seen and var not in given}
        seen.update(mentioned)
    return Segments(cutter.blocks, list(saved))


def is_worth_skipping(block: ir.Block) -> bool:
    """A predicated segment works out its scalars in every turn. A loop around it saves that, but must be compiled."""
    return sum(isinstance(node, ir.Call) for node in ir.walk(block)) > _MOST_PREDICATED_CALLS


def most_interruptions(block: ir.Block, bounds: Bounds) -> int:
    """How often a core can stop at a barrier or jump back to an earlier segment."""

    def in_node(node: ir.Node) -> int:
        inside = max((most_interruptions(inner, bounds) for inner in ir.blocks(node)), default=1)
        return bounds.trips_of(node) * (inside + 1) if isinstance(node, ir.Loop) else inside

    return sum(in_node(node) for node in block if ir.contains_barrier([node]))
