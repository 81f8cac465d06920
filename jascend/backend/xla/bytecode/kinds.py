"""Sorting the calls of a program into kinds. Those of one kind differ only in numbers that can be run-time data."""

import dataclasses
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from jascend.backend.xla.bytecode.identity import identity
from jascend.backend.xla.bytecode.probes import Probes
from jascend.backend.xla.tracer import Values
from jascend.ir import program as ir
from jascend.ir.functions import facts_of
from jascend.ir.program import Var
from jascend.isa.instruction import DATA_PARAMETERS
from jascend.isa.vector.elementwise import Elementwise
from jascend.machine.tensor import Tensor
from jascend.numerics import alu
from jascend.support.locations import Site
from jascend.support.records import Record
from jascend.target.dtypes import DataType, int32, int64

_SCOPE = ir.Scope()
_PLACE = ("start", "offset", "length")
_OFTEN_EDITED = ("count", "num", "len", "index", "repeat_times", "values")
"""These are data even where all sites agree on them, so that a new value needs no new compilation."""


@dataclasses.dataclass(frozen=True)
class Kind:
    """What is compiled once for all its sites. Kinds are equal if they compile to the same code."""

    key: Hashable
    node: ir.Call | ir.Function = dataclasses.field(compare=False)
    operands: Sequence[Var] = dataclasses.field(compare=False)
    results: Sequence[Var] = dataclasses.field(compare=False)
    known: Values = dataclasses.field(compare=False, default_factory=dict)

    @property
    def name(self) -> str:
        return self.node.instruction.__name__ if isinstance(self.node, ir.Call) else ""


class Use(NamedTuple):
    """A site of a kind. Each operand is a variable or a number."""

    kind: Kind
    operands: Sequence[Any]
    results: Sequence[Var]


class _Role(NamedTuple):
    parameter: str
    tensor: Tensor | None = None
    field: str = ""


def may_have_siblings(call: ir.Call) -> bool:
    return isinstance(call.instruction, Elementwise)


def _is_integer(leaf: Any) -> bool:
    return type(leaf) is int or (type(leaf) is Var and leaf.dtype.is_int())


def _skeleton(tree: Any) -> Hashable:
    """Leaves out the numbers."""
    kind = type(tree)
    if kind is dict:
        return *tree, *map(_skeleton, tree.values())
    if kind is list or kind is tuple:
        return kind, *map(_skeleton, tree)
    if isinstance(tree, Record):
        fixed = {field.name for field in dataclasses.fields(kind) if field.metadata.get("static")}
        return kind, *((name, identity(own) if name in fixed else _skeleton(own)) for name, own in vars(tree).items())
    return int if _is_integer(tree) else float if kind is float else tree.dtype if kind is Var else identity(tree)


def _roles(call: ir.Call) -> Iterator[_Role]:
    """One for each leaf of the operands."""
    for name, operand in call.operands.items():
        if isinstance(operand, Tensor):
            yield from (_Role(name, operand, field) for field, own in vars(operand).items() for _ in ir.leaves(own))
        else:
            yield from (_Role(name) for _ in ir.leaves(operand))


def _grouped(calls: Iterable[ir.Call], keys: Iterable[Hashable]) -> list[list[ir.Call]]:
    groups: dict[Hashable, list[ir.Call]] = {}
    for call, key in zip(calls, keys, strict=True):
        groups.setdefault(key, []).append(call)
    return list(groups.values())


class _Group:
    """Calls with one skeleton. A column is one leaf of the operands, at each of them."""

    def __init__(self, calls: Sequence[ir.Call], probes: Probes, wanted: Collection[int] = ()) -> None:
        """The columns that are `wanted` become data if they can, even if they are the same throughout."""
        self.calls, self._probes, self._wanted, self._roles = calls, probes, wanted, list(_roles(calls[0]))
        self.columns = list(zip(*(ir.leaves(call.operands) for call in calls), strict=True))
        self.types: dict[int, DataType] = {}
        """Of the columns that are data."""

    def with_leaves(self, leaves: dict[int, Any]) -> ir.Call:
        """The first call, with some leaves of its operands replaced."""
        new = (leaves.get(place, column[0]) for place, column in enumerate(self.columns))
        return dataclasses.replace(self.calls[0], operands=ir.substitute(self.calls[0].operands, lambda _: next(new)))

    def sorted(self) -> Iterator["_Group"]:
        """Splits it until each column is data or is the same throughout."""
        if (place := self._obstacle()) is None:
            yield self
            return
        column = self.columns[place]
        has_variables = any(type(leaf) is Var for leaf in column)
        keys = (leaf.dtype if type(leaf) is Var else has_variables or identity(leaf) for leaf in column)
        for calls in _grouped(self.calls, keys):
            yield from _Group(calls, self._probes, self._wanted).sorted()

    @property
    def varying(self) -> set[int]:
        return set(filter(self._varies, range(len(self.columns))))

    def _varies(self, place: int) -> bool:
        column = self.columns[place]
        if type(column[0]) not in (int, float, Var):
            return False
        return any(type(leaf) is Var for leaf in column) or len(set(map(identity, column))) > 1

    def _obstacle(self) -> int | None:
        """Chooses the `types`. Returns a column that would have to be data, and cannot be."""
        doubtful: dict[int, DataType] = {}
        for place, role in enumerate(self._roles):
            if not self._varies(place) and not self._is_often_edited(place) and place not in self._wanted:
                continue
            column = self.columns[place]
            if (dtype := self._type_of_data(place)) is not None:
                self.types[place] = dtype
            elif (dtype := self._common_type(place)) is not None:
                is_sure = role.field not in ("", "shape") or all(type(leaf) is Var for leaf in column)
                (self.types if is_sure else doubtful)[place] = dtype
            elif self._varies(place):
                return place
        if not doubtful or self._accepts(doubtful):
            self.types |= doubtful
            return None
        for place, dtype in doubtful.items():
            if self._accepts({place: dtype}):
                self.types[place] = dtype
            elif self._varies(place):
                return place
        return None

    def _is_often_edited(self, place: int) -> bool:
        role, leaf = self._roles[place], self.columns[place][0]
        if role.tensor is not None:
            return role.field == "offset" and leaf != 0
        return type(leaf) is float or (type(leaf) is int and role.parameter in (*DATA_PARAMETERS, *_OFTEN_EDITED))

    def _type_of_data(self, place: int) -> DataType | None:
        role, column = self._roles[place], self.columns[place]
        is_data = type(column[0]) is float or (role.tensor is None and role.parameter in DATA_PARAMETERS)
        if not is_data or any(type(leaf) is Var for leaf in column):
            return None
        return self._probes.type_of_data(column[0], lambda operand: self.with_leaves({place: operand}))

    def _common_type(self, place: int) -> DataType | None:
        role, column = self._roles[place], self.columns[place]
        is_address = role.tensor is not None and not role.tensor.is_local and role.field in _PLACE
        dtype, *others = {leaf.dtype for leaf in column if type(leaf) is Var} or [int64 if is_address else int32]

        def fits(number: Any) -> bool:
            """Findings quote a larger one otherwise than they do a variable."""
            is_small = type(number) is int and (is_address or abs(number) <= alu.INT32_MAX)
            return is_small and alu.wrap(number, dtype) == number

        return dtype if not others and all(type(leaf) is Var or fits(leaf) for leaf in column) else None

    def _accepts(self, types: dict[int, DataType]) -> bool:
        variables = {place: Var(dtype, _SCOPE) for place, dtype in (self.types | types).items()}
        return self._probes.accepts(self.with_leaves(variables), self.calls[0])


def _uses(group: _Group, known: Values, line: int) -> Iterator[Use]:
    operands = {place: Var(dtype, _SCOPE) for place, dtype in sorted(group.types.items())}
    node = dataclasses.replace(group.with_leaves(operands), site=Site("", line))
    each = [ir.variables(call.result) for call in group.calls]
    kept = [place for place, column in enumerate(zip(*each, strict=True)) if not all(var in known for var in column)]
    key = node.instruction, node.form, identity([node.operands, node.result]), line, *kept
    kind = Kind(key, node, list(operands.values()), [each[0][place] for place in kept])
    for number, results in enumerate(each):
        yield Use(kind, [group.columns[place][number] for place in operands], [results[place] for place in kept])


def use_of_function(node: ir.Function, known: Values) -> Use:
    """A vector function or a thread function is a kind of its own, with its lines and its constants."""
    captured = facts_of(node).captured
    operands = [var for var in captured if var not in known]
    kind = Kind(node, node, operands, node.results, {var: known[var] for var in captured if var in known})
    return Use(kind, operands, node.results)


def uses_of_calls(calls: Sequence[ir.Call], known: Values, probes: Probes, ranks: dict[int, int]) -> list[Use]:
    """`known` has the variables that are constants, and `ranks` numbers the lines that declare buffers, from 1."""
    calls = [with_known_operands(call, known) for call in calls]
    lines = {call: ranks[call.site.line] if probes.declares_buffer(call) else 0 for call in calls}
    uses: dict[ir.Call, Use] = {}
    for alike in _grouped(calls, ((_skeleton(call.operands), identity(call.result), lines[call]) for call in calls)):
        # Siblings must take the same operands.
        siblings = list(filter(may_have_siblings, alike))
        wanted = _Group(siblings, probes).varying if siblings else ()
        for same in _grouped(alike, ((call.instruction, call.form) for call in alike)):
            for group in _Group(same, probes, wanted if may_have_siblings(same[0]) else ()).sorted():
                uses |= zip(group.calls, _uses(group, known, lines[same[0]]), strict=True)
    return [uses[call] for call in calls]


def with_known_operands(call: ir.Call, known: Values) -> ir.Call:
    operands = ir.substitute(call.operands, lambda leaf: known.get(leaf, leaf) if type(leaf) is Var else leaf)
    return dataclasses.replace(call, operands=operands)
