"""What is known of a vector function or a thread function before it runs."""

import functools
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.ir import program as ir
from jascend.ir.program import Var
from jascend.ir.usage import Data, Usage
from jascend.isa import control, quoting
from jascend.isa.instruction import DATA_PARAMETERS, DOUBT, Form, Instruction
from jascend.isa.lanes import LaneInstruction, Model, Outline, Register, Traffic, Trial
from jascend.isa.reg.transfers import TRIPS
from jascend.isa.simt import INSTRUCTIONS as OF_THREADS
from jascend.machine.access import Access, Chosen, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.shadows import Column, Use, V
from jascend.machine.state import Setup
from jascend.machine.tensor import FAR, NO_QUEUE, Tensor
from jascend.support.errors import ContractError
from jascend.target import dtypes
from jascend.target.enums import PipeID
from jascend.timing import function_costs

CHECKS = (*quoting.REPORTS, control.check_progress, control.trap)
STALLED = Rule("budget", "")
"""Stands for the reason that a node has to stop the launch."""
_ANYWHERE = {"start": 0, "length": FAR, "position": 0, "queue": NO_QUEUE, "ticket": 1, "uncached": 0}
_ON_SCALARS, _SWAPS = ((OF_THREADS[a], OF_THREADS[b]) for a, b in (("load", "store"), ("atomic_cas", "atomic_exch")))


def try_call(model: Model, instruction: Instruction, form: Form, operands: Mapping[str, Any]) -> Outline:
    """Raises if the call breaks a contract."""

    def stand_in(leaf: Any) -> Any:
        return leaf if type(leaf) is not Var else None if leaf.dtype in dtypes.REGISTERS else leaf.dtype.numpy.type(0)

    trial = Trial(instruction, model)
    trial.run(form, ir.substitute(dict(operands), stand_in))
    return trial.outline


def _assigned(block: Iterable[ir.Node]) -> set[Var]:
    return {var for node in ir.walk(block) for var, _ in ir.assignments(node)}


def read_by(node: ir.Node) -> list[Var]:
    operands = node.operands if isinstance(node, ir.Call) else [own for _, own in ir.assignments(node)]
    return [*ir.variables(operands), *ir.conditions(node)]


def note_results(body: ir.Block) -> None:
    """Gives each function of a program the variables that it leaves for what follows."""
    nodes = list(ir.walk(body))
    for function in (node for node in nodes if isinstance(node, ir.Function)):
        inside, own = set(ir.walk(function.body)), _assigned(function.body)
        used = (var for node in nodes if node not in inside for var in read_by(node) if var in own)
        function.results = tuple(dict.fromkeys(used))
        if not all(
            var.dtype.is_int() and (function.thread is None or var.dtype == dtypes.int1) for var in function.results
        ):
            raise ContractError(
                f"This {model_of(function).value} leaves a value that is used after it. Only integers outlast a vector "
                "function, and nothing outlasts a thread function. Store the value in UB.",
                function.site,
            )


def model_of(function: ir.Function) -> Model:
    return Model.REGISTERS if function.thread is None else Model.THREADS


class Touch(NamedTuple):
    """A call that accesses memory."""

    call: ir.Call
    outline: Outline
    traffic: Traffic
    view: Tensor
    """As far as it stays the same throughout the function."""

    @property
    def is_atomic(self) -> bool:
        return self.outline.reads and self.outline.writes

    def described(self, view: Tensor, count: Any = None) -> Description:
        """With `count` it covers that many bytes."""
        view = view.replace(dtype=self.outline.accessed_as if count is None else dtypes.uint8)
        access = (Access(self.outline.tensor or "", view, 1, Chosen() if count is None else None),)
        pattern = Lanes(0 if count is None else count)
        return Description(PipeID.PIPE_V, pattern, access * self.outline.reads, access * self.outline.writes)


class WideLoop(NamedTuple):
    """One whose trips pass on only integers, which do not depend on memory, and neither do its addresses."""

    carried: list[Var]
    steering: set[Var]


class Facts:
    def __init__(self, function: ir.Function) -> None:
        self.function, self.model, self._nodes = function, model_of(function), list(ir.walk(function.body))
        self.calls = [node for node in self._nodes if isinstance(node, ir.Call)]
        self.outlines = {
            call: try_call(self.model, call.instruction, call.form, call.operands)
            for call in self.calls
            if isinstance(call.instruction, LaneInstruction)
        }
        self._own = _assigned(function.body) | {function.thread}
        self._sources: dict[Var, list[Var]] = {}
        for node in self._nodes:
            for var, operands in ir.assignments(node):
                own = read_by(node) if isinstance(node, ir.Call) else ir.variables(operands)
                self._sources.setdefault(var, []).extend(own)
        self.touches = [self._touch(call, own) for call, own in self.outlines.items() if own.reads or own.writes]
        self._check_trips(function.body, 0)

    def _touch(self, call: ir.Call, outline: Outline) -> Touch:
        tensor = call.operands[outline.tensor or ""]
        varying = {name for name, own in vars(tensor).items() if type(own) is Var and own in self._own}
        varying |= {"length"} if "start" in varying else set()
        view = tensor.replace(offset=0, shape=(), **{name: _ANYWHERE[name] for name in varying - {"offset"}})
        is_scalar = self.model is Model.REGISTERS and call.instruction in _ON_SCALARS
        return Touch(call, outline, Traffic(2 * is_scalar + (not outline.writes)), view)

    def _check_trips(self, block: ir.Block, depth: int) -> None:
        for node in block:
            kept = self.outlines[node].kept if isinstance(node, ir.Call) and node in self.outlines else ()
            for _, levels, _ in (own for own in kept if own[0] is TRIPS and depth not in (own[1], 0)):
                reason = (
                    f"An address register with {levels} strides is emulated only within as many loops, not {depth}."
                )
                raise ContractError(reason, node.site)
            for inner in ir.blocks(node):
                self._check_trips(inner, depth + isinstance(node, ir.Loop))

    def behind(self, starts: Iterable[Var]) -> set[Var]:
        """Unlike `ir.behind`, it goes on through the operands of calls."""
        found, pending = set(), list(starts)
        while pending:
            if (var := pending.pop()) not in found:
                found.add(var)
                pending += self._sources.get(var, ())
        return found

    @functools.cached_property
    def captured(self) -> list[Var]:
        """The variables from outside."""
        read = (var for node in (self.function, *self._nodes) for var in read_by(node))
        return list(dict.fromkeys(var for var in read if var not in self._own))

    @functools.cached_property
    def kept(self) -> list[Any]:
        """The names of the integers that last from one instruction to the next."""
        return list(dict.fromkeys(name for own in self.outlines.values() for name in own.kept if name[0] is not TRIPS))

    @functools.cached_property
    def complaints(self) -> list[tuple[ir.Node, Rule]]:
        ends = (own for own in self.calls if own.instruction in (control.end_trip, control.check_progress))
        stops: list[ir.Node] = [*ends, *(own for own in self._nodes if own in self.waits), self.function]
        broken = [(call, rule) for call, own in self.outlines.items() for rule in own.rules]
        return [*broken, *((node, STALLED) for node in stops)]

    @functools.cached_property
    def costs(self) -> dict[ir.Call, function_costs.Work]:
        def cost(call: ir.Call, outline: Outline) -> function_costs.Work:
            name = call.instruction.__name__
            if self.model is Model.THREADS:
                return function_costs.of_thread_instruction(name, call.operands.get(outline.tensor or ""))
            return function_costs.of_register_instruction(
                name, outline.types, reads=outline.reads, writes=outline.writes
            )

        return {call: cost(call, own) for call, own in self.outlines.items()}

    @functools.cached_property
    def data(self) -> set[Var]:
        """Those whose tangents may reach memory."""

        def taken(node: ir.Node) -> Any:
            return [node.operands.get(name) for name in DATA_PARAMETERS] if isinstance(node, ir.Call) else ()

        return ir.behind(self.function.body, taken)

    @functools.cached_property
    def working(self) -> set[Var]:
        """Those that the chip computes too, and not only the checks."""

        def used(node: ir.Node) -> Any:
            if not isinstance(node, ir.Call):
                return ir.conditions(node)
            return [own for name, own in node.operands.items() if name != DOUBT and node in self.outlines]

        return ir.behind(self.function.body, used)

    @functools.cached_property
    def feeds(self) -> list[list[int]]:
        """For each touch, the numbers of the loads that it depends on."""
        results = [set(ir.variables(own.call.result)) for own in self.touches]
        sources = (self.behind(read_by(own.call)) for own in self.touches)
        return [[number for number, own in enumerate(results) if not own.isdisjoint(found)] for found in sources]

    @functools.cached_property
    def waits(self) -> set[ir.Loop]:
        """The loops that go on until memory says otherwise."""
        loops = (node for node in self._nodes if isinstance(node, ir.Loop) and node.counted_by is None)
        return {loop for loop in loops if self._loads_in(loop, self.behind(_steering(loop)))}

    def _loads_in(self, loop: ir.Loop, among: set[Var]) -> list[ir.Call]:
        loads = (node for node in ir.walk(loop.body) if isinstance(node, ir.Call) and node in self.outlines)
        return [own for own in loads if self.outlines[own].reads and not among.isdisjoint(ir.variables(own.result))]

    @functools.cached_property
    def guarded(self) -> set[ir.Call]:
        """The accesses that threads may put in order themselves, with a fence and a flag, or with a lock."""
        if not any(call.instruction in (*_SWAPS, OF_THREADS["thread_fence"]) for call in self.calls):
            return set()
        signals = {own.call for own in self.touches if own.is_atomic}
        signals |= {call for loop in self.waits for call in self._loads_in(loop, self.behind(_steering(loop)))}
        for place, node in enumerate(self._nodes):
            if isinstance(node, ir.Call | ir.Loop) and not signals.isdisjoint(ir.walk([node])):
                return {own for own in self._nodes[place:] if isinstance(own, ir.Call)}
        return set()

    @functools.cached_property
    def in_order(self) -> np.ndarray:
        """By an earlier touch and a later one, whether they need no barrier."""

        def needs_none(first: int, earlier: Touch, second: int, later: Touch) -> bool:
            if self.model is Model.THREADS:
                return later.call in self.guarded or (earlier.is_atomic and later.is_atomic)
            if first == second or (earlier.traffic.is_scalar and later.traffic.is_scalar):
                return True
            is_fed = first in self.feeds[second] and later.traffic.is_store
            return is_fed or not set(_registers(earlier.call)).isdisjoint(_registers(later.call))

        numbered = list(enumerate(self.touches))
        return np.array([[needs_none(*earlier, *later) for later in numbered] for earlier in numbered])

    @functools.cached_property
    def wide_loops(self) -> dict[ir.Loop, WideLoop]:
        loops = (node for node in self._nodes if isinstance(node, ir.Loop) and self.model is Model.REGISTERS)
        return {loop: own for loop in loops if (own := self._widened(loop))}

    def _widened(self, loop: ir.Loop) -> WideLoop | None:
        carried, nodes = [var for var, _ in ir.assignments(loop.body[-1])], list(ir.walk(loop.body))
        calls = [node for node in nodes if isinstance(node, ir.Call)]
        if any(isinstance(node, ir.Loop) for node in nodes) or not isinstance(loop.body[-1], ir.Move):
            return None
        for call in calls:
            outline = self.outlines.get(call)
            if (outline.orders or outline.kept) if outline else call.instruction not in (*CHECKS, control.end_trip):
                return None
        tensors = [own for call in calls for own in call.operands.values() if isinstance(own, Tensor)]
        steering = ir.behind(loop.body, lambda node: [ir.conditions(node), [carried, tensors] * (node is nodes[0])])
        is_plain = all(var.dtype.is_int() for var in steering)
        is_loaded = any(var in steering for call in calls for var in ir.variables(call.result))
        return WideLoop(carried, steering) if is_plain and not is_loaded else None


def _steering(loop: ir.Loop) -> Iterator[Var]:
    return (var for node in ir.walk(loop.body) for var in ir.conditions(node))


def _registers(call: ir.Call) -> Iterator[int]:
    data = (own for name, own in call.operands.items() if name.startswith(("dst", "src")))
    return (own.serial for own in data if isinstance(own, Register) and own.serial)


facts_of = functools.lru_cache(maxsize=1024)(Facts)


def note_usage(usage: Usage, setup: Setup, function: ir.Function) -> list[Description]:
    """Returns a description of each access."""
    facts = facts_of(function)
    descriptions = [own.described(own.view) for own in facts.touches]
    steering = facts.behind(var for node in ir.walk(function.body) for var in _placing(node))
    for touch, description, feeds in zip(facts.touches, descriptions, facts.feeds, strict=True):
        (access, *_), memory = description.accesses, touch.view.memory
        usage.note(setup, description, touch.call.site)
        # Whether two stores race depends on their values.
        usage.steering_checks |= {memory} if setup.sanitize else set()
        if not steering.isdisjoint(ir.variables(touch.call.result)):
            usage.flows.setdefault(None, set()).add(memory)
            usage.addressing.setdefault(Data.of(access), touch.call.site)
        if touch.outline.writes:
            sources = [descriptions[number].accesses[0] for number in feeds]
            usage.flows[memory] |= {own.tensor.memory for own in sources}
            usage.data_flows |= {(Data.of(own), Data.of(access)) for own in sources}
            is_read = any(own.view.memory == memory and not own.outline.writes for own in facts.touches)
            usage.within_functions |= {Column(memory, use, V) for use in (Use.LAST_STORE, Use.LAST_LOAD)[: 1 + is_read]}
    usage.lane_types.update(own for outline in facts.outlines.values() for own in outline.types)
    return descriptions


def _placing(node: ir.Node) -> list[Var]:
    """The variables that decide whether and where a node accesses memory."""
    if not isinstance(node, ir.Call):
        return ir.conditions(node)
    return ir.variables([own for name, own in node.operands.items() if isinstance(own, Tensor) or name == "index"])
