"""A staged kernel: scalar operations, instructions and structured control flow, with no Python left in it.

A front end makes this, and the back ends read it. Variables, labels, nodes and programs are equal only to themselves,
so an analysis can key its results by them. `printer.key` compares programs by value.
"""

import dataclasses
import functools
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from jascend.ir.operations import Operation
from jascend.ir.usage import Usage
from jascend.isa.instruction import Form, Instruction
from jascend.support.locations import Site
from jascend.support.records import Record
from jascend.target.dtypes import DataType


@dataclasses.dataclass(eq=False)
class Scope:
    """The body of a loop, or of the kernel. Its variables can be read only while it is being staged."""

    open: bool = True


@dataclasses.dataclass(eq=False)
class Var:
    """A run-time scalar. Wherever one may stand, so may a known value."""

    dtype: DataType
    scope: Scope
    name: str = ""
    """What the printed form calls an input."""


Moves = list[tuple[Var, Any]]
"""Assignments that happen together, where paths of control meet. Nothing else assigns a variable twice."""


@dataclasses.dataclass(eq=False)
class Label:
    """The end of a region."""

    ends_core: bool = False
    """Whether it is where a failed assertion jumps to."""


@dataclasses.dataclass(eq=False)
class Compute:
    result: Var
    operation: Operation
    operands: tuple[Any, ...]
    site: Site | None = None


@dataclasses.dataclass(eq=False)
class Call:
    instruction: Instruction
    form: Form
    operands: dict[str, Any]
    result: Any
    """None, a variable, or a tuple or a tensor of variables."""
    site: Site


@dataclasses.dataclass(eq=False)
class Move:
    moves: Moves
    site: Site | None = None


@dataclasses.dataclass(eq=False)
class Exit:
    """Makes its moves and jumps to the end of a region, unless a condition holds."""

    label: Label
    moves: Moves
    unless: Var | None = None
    site: Site | None = None


@dataclasses.dataclass(eq=False)
class If:
    condition: Var
    then: "Block"
    otherwise: "Block"
    site: Site | None = None


@dataclasses.dataclass(eq=False)
class Region:
    label: Label
    body: "Block"
    site: Site | None = None


@dataclasses.dataclass(eq=False)
class Loop:
    """Repeats its body until an exit is taken."""

    body: "Block"
    site: Site
    counted_by: Label | None
    """In a `for` loop, the label that its own test jumps to. No other exit can make it run longer."""


@dataclasses.dataclass(eq=False)
class Function:
    """A vector function of the 950, or with a `thread` a thread function. No exit leaves it."""

    body: "Block"
    site: Site
    thread: Var | None = None
    """The index of each thread that runs the body."""
    threads: Any = 0
    most_threads: int = 0
    results: tuple[Var, ...] = ()
    """The variables of its body that are read after it."""


Node = Compute | Call | Move | Exit | If | Region | Loop | Function
Block = list[Node]
_LEAVES = frozenset({Var, int, bool, float, str, DataType})
"""The commonest, which are worth a short cut."""


def substitute(tree: Any, change: Callable[[Any], Any]) -> Any:
    """Applies `change` to the leaves of operands, which nest as lists, dicts and records."""
    kind = type(tree)
    if kind is dict:
        return {key: change(own) if type(own) in _LEAVES else substitute(own, change) for key, own in tree.items()}
    if kind is list or kind is tuple:
        return kind([substitute(item, change) for item in tree])
    return tree.replace(**substitute(vars(tree), change)) if isinstance(tree, Record) else change(tree)


def leaves(tree: Any) -> list[Any]:
    """Those that `substitute` visits, in its order."""
    kind = type(tree)
    if kind is list or kind is tuple:
        parts = tree
    elif kind is dict or isinstance(tree, Record):
        parts = (tree if kind is dict else vars(tree)).values()
    else:
        return [tree]
    found = []
    for part in parts:
        if type(part) in _LEAVES:
            found.append(part)
        else:
            found += leaves(part)
    return found


def variables(tree: Any) -> list[Var]:
    return [leaf for leaf in leaves(tree) if type(leaf) is Var]


def blocks(node: Node) -> tuple[Block, ...]:
    if isinstance(node, If):
        return node.then, node.otherwise
    return (node.body,) if isinstance(node, Region | Loop | Function) else ()


def walk(block: Iterable[Node]) -> Iterator[Node]:
    """Each node, and then those inside it."""
    pending = [iter(block)]
    while pending:
        for node in pending[-1]:
            yield node
            if type(node) in (If, Region, Loop, Function):
                pending += map(iter, reversed(blocks(node)))
                break
        else:
            pending.pop()


def assignments(node: Node) -> list[tuple[Var, Any]]:
    """What a node assigns, each with the operands that it depends on. An instruction's results depend on the state."""
    if isinstance(node, Compute):
        return [(node.result, node.operands)]
    if isinstance(node, Call):
        return [(var, ()) for var in variables(node.result)]
    return node.moves if isinstance(node, Move | Exit) else []


def conditions(node: Node) -> list[Var]:
    if isinstance(node, Function):
        return variables(node.threads)
    return variables(node.condition if isinstance(node, If) else node.unless if isinstance(node, Exit) else None)


def contains_barrier(block: Iterable[Node]) -> bool:
    return any(isinstance(node, Call) and node.instruction.is_barrier for node in walk(block))


@functools.lru_cache(maxsize=4096)
def exits(node: Node) -> tuple[Exit, ...]:
    """Those that leave a construct."""
    nodes = list(walk([node]))
    own = {inner.label for inner in nodes if isinstance(inner, Region)}
    return tuple(inner for inner in nodes if isinstance(inner, Exit) and inner.label not in own)


@functools.lru_cache(maxsize=4096)
def always_ends(node: Node) -> bool:
    """Whether every path that enters a construct also gets to its end. Loops and barriers can halt the run."""
    may_halt = contains_barrier([node]) or any(isinstance(inner, Loop) for inner in walk([node]))
    return not may_halt and not exits(node)


def is_innermost(loop: Loop) -> bool:
    return not any(isinstance(inner, Loop) for inner in walk(loop.body))


def carried_by(loop: Loop) -> list[Var]:
    """The variables that go from one trip to the next, or out of the loop."""
    back_edge = loop.body[-1:] if isinstance(loop.body[-1], Move) else []
    return list(dict.fromkeys(var for edge in (*back_edge, *exits(loop)) for var, _ in assignments(edge)))


def needed_for(block: Block, operands: Callable[[Call], Any]) -> set[Var]:
    """The variables on which control flow, and the chosen operands of each instruction, depend."""
    return behind(block, lambda node: operands(node) if isinstance(node, Call) else conditions(node))


def behind(block: Block, chosen: Callable[[Node], Any]) -> set[Var]:
    """The variables on which the chosen operands of each node depend."""
    sources: dict[Var, list[Var]] = {}
    pending: list[Var] = []
    for node in walk(block):
        pending += variables(chosen(node))
        for var, operand in assignments(node):
            sources.setdefault(var, []).extend(variables(operand))
    needed: set[Var] = set()
    while pending:
        if (var := pending.pop()) not in needed:
            needed.add(var)
            pending += sources.get(var, ())
    return needed


def steering_moves(body: Block) -> Moves | None:
    """Of the moves that end a loop's body, those that decide its control flow. None if the state has a say too."""
    needed = needed_for(body, lambda call: ())
    if any(var in needed for node in walk(body) if isinstance(node, Call) for var in variables(node.result)):
        return None
    return [move for move in assignments(body[-1]) if move[0] in needed]


def all_blocks(block: Block) -> list[Block]:
    return [block, *(inner for node in walk(block) for inner in blocks(node))]


def prune(block: Block) -> None:
    """Removes the arithmetic and the moves that nothing reads."""
    needed = needed_for(block, lambda call: call.operands)
    for inner in all_blocks(block):
        inner[:] = [node for node in inner if not isinstance(node, Compute) or node.result in needed]
    for node in walk(block):
        if isinstance(node, Move | Exit):
            node.moves[:] = [move for move in node.moves if move[0] in needed]


@dataclasses.dataclass(eq=False)
class Program:
    body: Block
    site: Site
    core_index: Var
    core_count: Var
    inputs: list[Var]
    """The kernel's scalar arguments, and then the traced values that it closes over."""
    usage: Usage
    registers: Any
    """A fresh core, with a place for each queue and event that the program uses."""
    counting_lines: frozenset[Site]
    """Those that make the checks of `Driver.if_it_counts`."""

    @property
    def working_lines(self) -> set[Site]:
        """Those that touch memory or set a flag for other cores, or wait for one."""
        calls = (node for node in walk(self.body) if isinstance(node, Call))
        return {*self.usage.sites, *(call.site for call in calls if call.instruction.is_barrier)}

    @functools.cached_property
    def calls(self) -> frozenset[str]:
        return frozenset(node.instruction.__name__ for node in walk(self.body) if isinstance(node, Call))
