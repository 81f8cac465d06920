"""The printed form of a program, which is the same in every process, and comparing programs by it."""

import dataclasses
import enum
import functools
import math
import struct
from collections.abc import Hashable, Iterator
from pathlib import PurePath
from typing import Any

import jax
import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.ir import program as ir
from jascend.ir.program import Var
from jascend.isa import catalogue, reg, simt, te
from jascend.isa.allocation import Queue
from jascend.isa.instruction import DOUBT, Form, Instruction
from jascend.machine.registers import is_automatic
from jascend.machine.tensor import Tensor
from jascend.support.locations import Site, printable
from jascend.support.records import Record
from jascend.target.dtypes import DataType
from jascend.target.enums import TPosition

_INDENT = "  "
_NAMESPACES = {
    **dict.fromkeys(catalogue.HIGH_LEVEL.values(), "adv."),
    **{getattr(te, name): "te." for name in te.__all__},
    **dict.fromkeys((*reg.INSTRUCTIONS.values(), *reg.INTERNAL.values()), "reg."),
    **dict.fromkeys(simt.INSTRUCTIONS.values(), "simt."),
}
_TENSOR_DEFAULTS = {field.name: field.default for field in dataclasses.fields(Tensor)} | {"start": 0, "offset": 0}


def text(program: ir.Program, *, locations: bool = True) -> str:
    return "\n".join(_Printer(locations).program(program))


def node_text(program: ir.Program, node: ir.Node) -> str:
    """The first line of a node, as the program's text has it."""
    printer = _Printer(locations=True)
    printer.program(program)
    return printer.first_lines[node].strip()


def key(program: ir.Program, *, locations: bool = True) -> Hashable:
    """Equal for two programs that do the same. One with an operand that cannot be seen through equals no other."""
    printer = _Printer(locations=False)
    lines = printer.program(program)
    sites = (program.site, *(node.site for node in printer.first_lines)) if locations else ()
    return "\n".join(lines), tuple(printer.named), sites


@functools.cache
def _callee(instruction: Instruction, form: Form) -> str:
    """A number tells the forms of an instruction apart. It counts them from 1, as the reference lists them."""
    name = _NAMESPACES.get(instruction, "") + instruction.__name__
    if instruction.forms == (form,):
        return name
    return f"{name}.{instruction.forms.index(form) + 1 if form in instruction.forms else '?'}"


def _location(site: Site) -> str:
    places = (site.place, *reversed(site.calls))
    return " from ".join(f"{printable(PurePath(file).name)}:{line}" for file, line in places)


def _float(value: Any) -> str:
    """NaNs differ in their bits."""
    if not math.isnan(value):
        return repr(float(value)) if isinstance(value, float) or value.itemsize < 4 else str(value)
    bits = struct.pack("<d", value) if isinstance(value, float) else value.tobytes()
    return f"nan:{int.from_bytes(bits, 'little'):#x}"


class _Printer:
    """Names variables, labels, queues and rules in the order in which it meets them."""

    def __init__(self, locations: bool) -> None:
        self._locations = locations
        self._names: dict[Var, str] = {}
        self._count = 0
        self._labels: dict[ir.Label, str] = {}
        self._queues: dict[int, str] = {}
        self._rules: dict[Rule, str] = {}
        self._tensors: dict[Var, tuple[str, Tensor]] = {}
        """For each field of a tensor that an instruction gave, that tensor."""
        self._declarations: list[str] = []
        self.named: dict[Any, None] = {}
        """What the text only names. Two programs are alike only if these are too."""
        self.first_lines: dict[ir.Node, str] = {}

    def program(self, program: ir.Program) -> list[str]:
        inputs = [self._input(var) for var in (program.core_index, program.core_count, *program.inputs)]
        body = list(self._block(program.body, _INDENT))
        header = self._located(f"program({', '.join(inputs)}) {{", program.site)
        return [header, *(_INDENT + line for line in self._declarations), *body, "}"]

    def _located(self, line: str, site: Site | None) -> str:
        return f"{line}  # {_location(site)}" if self._locations and site is not None else line

    def _number(self) -> str:
        self._count += 1
        return f"%{self._count - 1}"

    def _input(self, var: Var) -> str:
        name = f"%{var.name}"
        self._names[var] = name if var.name and name not in self._names.values() else self._number()
        return f"{self._names[var]}: {var.dtype}"

    def _use(self, var: Var) -> str:
        if var not in self._names:
            self._names[var] = self._number()
        return self._names[var]

    def _target(self, result: Any) -> str:
        """A variable has its type where it is first assigned."""
        if isinstance(result, Var):
            return self._names[result] if result in self._names else f"{self._use(result)}: {result.dtype}"
        if not isinstance(result, Tensor):
            return ", ".join(map(self._target, result)) if isinstance(result, tuple) else self._value(result)
        name = self._number()
        for field, var in vars(result).items():
            if isinstance(var, Var):
                self._names[var], self._tensors[var] = f"{name}.{field}", (name, result)
        return f"{name}: tensor({result.memory}, {result.dtype})"

    def _label(self, label: ir.Label) -> str:
        return self._labels.setdefault(label, f"^{'stop' if label.ends_core else 'end'}{len(self._labels)}")

    def _block(self, block: ir.Block, indent: str) -> Iterator[str]:
        for node in block:
            self.first_lines[node] = line = self._located(indent + self._head(node), node.site)
            if not isinstance(node, ir.Move) or node.moves:
                yield line
            for number, inner in enumerate(blocks := ir.blocks(node)):
                lines = list(self._block(inner, indent + _INDENT))
                yield from [f"{indent}}} else {{"] if number and lines else []
                yield from lines
            if blocks:
                yield f"{indent}}}"

    def _head(self, node: ir.Node) -> str:
        match node:
            case ir.Compute():
                self.named[node.operation] = None
                operands = ", ".join(map(self._value, node.operands))
                return f"{self._target(node.result)} = {node.operation}({operands})"
            case ir.Call():
                self.named[node.instruction, node.form] = None
                operands = self._fields({"doubt" if name == DOUBT else name: x for name, x in node.operands.items()})
                call = f"{_callee(node.instruction, node.form)}({operands})"
                return call if node.result is None else f"{self._target(node.result)} = {call}"
            case ir.Move():
                return f"move {self._moves(node.moves)}"
            case ir.Exit():
                unless = "" if node.unless is None else f" unless {self._value(node.unless)}"
                return f"exit {self._label(node.label)}{unless}" + f" with {self._moves(node.moves)}" * bool(node.moves)
            case ir.If():
                return f"if {self._value(node.condition)} {{"
            case ir.Region():
                return f"region {self._label(node.label)} {{"
            case ir.Loop():
                return "loop {" if node.counted_by is None else f"loop counted by {self._label(node.counted_by)} {{"
            case ir.Function():
                if node.thread is None:
                    return "vector function {"
                count = f"{self._value(node.threads)} of at most {node.most_threads}"
                return f"thread function for {self._target(node.thread)} below {count} {{"

    def _moves(self, moves: ir.Moves) -> str:
        return ", ".join(f"{self._target(var)} <- {self._value(source)}" for var, source in moves)

    def _fields(self, fields: dict[str, Any], *, is_shared: bool = False) -> str:
        return ", ".join(f"{name}={self._value(value, is_shared=is_shared)}" for name, value in fields.items())

    def _value(self, value: Any, *, is_shared: bool = False) -> str:
        """One that `is_shared` has not been copied for the program, so whoever made it could still change it."""
        if isinstance(value, Var):
            return self._use(value)
        if isinstance(value, enum.Enum):
            self.named[type(value)] = None
            return f"{type(value).__name__}.{value.name}"
        if value is None or type(value) in (int, bool, str, DataType):
            return repr(value)
        if isinstance(value, complex | np.complexfloating):
            return f"{type(value).__name__}({self._value(value.real)}, {self._value(value.imag)})"
        if isinstance(value, np.generic):
            is_float = value.dtype.kind == "f" or isinstance(value.item(), float)
            return f"{value.dtype}({_float(value) if is_float else value})"
        if isinstance(value, float):
            return _float(value)
        if isinstance(value, Rule):
            return self._rule(value)
        if is_shared and isinstance(value, list | dict | np.ndarray | Record):
            self.named[object()] = None
        return self._compound(value, is_shared)

    def _compound(self, value: Any, is_shared: bool) -> str:
        kind = type(value)
        if kind is Tensor:
            return self._tensor(value)
        if issubclass(kind, Queue):
            return self._queue(value)
        if kind in (list, tuple):
            items = ", ".join(self._value(item, is_shared=is_shared) for item in value)
            return f"[{items}]" if kind is list else f"({items}{',' * (len(value) == 1)})"
        if kind is dict:
            return f"{{{', '.join(f'{self._value(name)}: {self._value(item)}' for name, item in value.items())}}}"
        if isinstance(value, np.ndarray | jax.Array) and not isinstance(value, jax.core.Tracer):
            return f"array({value.shape}, {self._value(list(np.asarray(value).flat))})"
        self.named[kind] = None
        if isinstance(value, Record):
            return f"{kind.__name__}({self._fields(vars(value))})"
        if isinstance(value, tuple):
            return kind.__name__ + self._value(tuple(value), is_shared=True)
        if getattr(vars(kind).get("__dataclass_params__"), "frozen", False):
            fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
            return f"{kind.__name__}({self._fields(fields, is_shared=True)})"
        self.named[object()] = None
        return f"<{kind.__name__}>"

    def _tensor(self, tensor: Tensor) -> str:
        """As what it changes in a tensor that an instruction gave, if it comes from one."""
        fields = vars(tensor)
        sources = (self._tensors[own] for own in fields.values() if isinstance(own, Var) and own in self._tensors)
        if source := next(sources, None):
            changes = self._fields({name: own for name, own in fields.items() if not _same(own, vars(source[1])[name])})
            return f"{source[0]}{{{changes}}}" if changes else source[0]
        others = {name: own for name, own in fields.items() if not _same(own, _TENSOR_DEFAULTS[name])}
        if type(others.get("position")) is int:
            others["position"] = TPosition(others["position"])
        placed = ", placed" * bool(tensor.is_placed and others.pop("queue"))
        return f"tensor({others.pop('memory')}, {others.pop('dtype')}, {self._fields(others)}{placed})"

    def _queue(self, queue: Queue) -> str:
        if queue.serial not in self._queues:
            name = self._queues[queue.serial] = f"@{'buffer' if queue.event is None else 'queue'}{len(self._queues)}"
            notes = [] if queue.event is None else [f"freed by {queue.event.name}"]
            notes += ["automatic"] * is_automatic(queue.serial)
            self._declarations.append(", ".join([f"{name} = {queue.position.name}", *notes]))
        changes = {} if _same(queue.depth, 1) else {"depth": queue.depth}
        changes |= {"name": queue.name} if queue.name else {}
        return self._queues[queue.serial] + f"{{{self._fields(changes)}}}" * bool(changes)

    def _rule(self, rule: Rule) -> str:
        if rule not in self._rules:
            self._rules[rule], self.named[rule] = f"!rule{len(self._rules)}", None
            self._declarations.append(f"{self._rules[rule]} = {rule.severity} {rule.kind} {rule.message!r}")
        return self._rules[rule]


def _same(a: Any, b: Any) -> bool:
    """For the fields of tensors and queues. The empty tuple is one object."""
    return a is b or (type(a) is type(b) and type(a) in (int, str, DataType) and a == b)
