"""From a function's basic blocks to structured control flow.

A block is translated under its dominator. Where paths meet, and after a loop, a region ends.
"""

import contextlib
import functools
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.frontend.cpp import functions, toolchain
from jascend.frontend.cpp.builder import Builder, Meeting
from jascend.frontend.cpp.evaluation import Evaluator
from jascend.frontend.cpp.llvm.flow import Flow, Irreducible
from jascend.frontend.cpp.llvm.module import Function, Module
from jascend.frontend.cpp.llvm.syntax import Instruction, Operand
from jascend.frontend.cpp.llvm.types import Type
from jascend.frontend.cpp.loops import LoopHead
from jascend.frontend.cpp.variables import Cell, Cells, without_overlaps
from jascend.frontend.cpp.words import in_cpp
from jascend.frontend.python import assertions, scalars
from jascend.frontend.python.issuing import check_defined, issue
from jascend.frontend.python.staging.stager import Unreachable
from jascend.ir import program as ir
from jascend.isa import control, phases
from jascend.support.errors import ContractError
from jascend.support.locations import Site

_RETURN = "return"
_MOST_UNROLLED_TRIPS, _MOST_UNROLLED_SITES, _MOST_PASSES = 1024, 128, 32
_UNDEFINED_BEHAVIOUR = {
    3: "An integer is divided by zero",
    5: "A float is converted to an integer type that cannot hold it",
    11: "This function ends without returning a value",
    20: "A shift is by a negative count, or by the width of its type or more",
}
"""By the number that clang gives its check."""
_TRAPS = {
    number: Rule("out-of-range", f"{text}, which C++ leaves undefined.")
    for number, text in _UNDEFINED_BEHAVIOUR.items()
}


class _BetterUnrolled(Exception):
    pass


def _trap_in(block: Sequence[Instruction]) -> Instruction | None:
    first = next(own for own in block if own.opcode != "phi")
    return first if first.opcode == "call" and first.detail == "@llvm.ubsantrap" else None


class Translator:
    def __init__(self, builder: Builder, module: Module, function: Function, names: Mapping[str, Any]) -> None:
        self._builder, self._module = builder, module
        self._blocks, leaves = functions.cut_at_marks(function.blocks)
        self._entries = {leave: self._blocks[entry][0] for entry, leave in leaves.items()}
        """The call that enters each vector function or thread function, by the block that leaves it."""
        self.evaluator = Evaluator(builder, module, names)
        self._variables = self.evaluator.memory.variables
        self._makers = {own.result: own for block in self._blocks.values() for own in block if own.result}
        self._sites = functools.cache(self._site_of)
        self._meetings: dict[str, Meeting] = {}
        """The open regions, by the blocks that they end at. The innermost is last."""
        self._has_branched = False
        self._settled: dict[str, tuple[list[Cell], LoopHead]] = {}
        self._rolled: set[str] = set()
        self._declared: set[str] = set()
        try:
            # With an edge that skips a function, its end is a place where paths meet.
            skips = {name: [leaves[name]] if name in leaves else [] for name in self._blocks}
            self._flow = Flow({name: self._successors(name) + skips[name] for name in self._blocks})
        except Irreducible as error:
            self._go_to_line_of(self._blocks[error.args[0]][-1])
            raise ContractError("A jump into a loop is not emulated.") from None

    def _successors(self, block: str) -> list[str]:
        """A failed check of clang's is a finding, after which the kernel goes on."""
        last = self._blocks[block][-1]
        targets = last.detail if last.opcode in ("br", "switch") else []
        going_on = [target for target in targets if not _trap_in(self._blocks[target])]
        return going_on if last.opcode == "br" and len(going_on) == 1 else targets

    def _site_of(self, location: str) -> Site | None:
        frames = [own for own in self._module.debug_info.frames(location) if not toolchain.is_own(own[0])]
        return Site(*frames[-1], tuple(frames[:-1])) if frames and frames[-1][1] else None

    def _go_to_line_of(self, instruction: Instruction) -> None:
        self._builder.current_site = (
            instruction.location and self._sites(instruction.location)
        ) or self._builder.site()

    def run(self) -> None:
        entry = next(iter(self._blocks))
        with contextlib.suppress(Unreachable):
            self._meet(_RETURN, lambda: self._from(entry))

    def _phis(self, block: str) -> list[Instruction]:
        return [own for own in self._blocks.get(block, ()) if own.opcode == "phi"]

    def _incoming(self, source: str, target: str) -> list[Any]:
        return [self.evaluator.value(phi.operands[phi.detail.index(source)]) for phi in self._phis(target)]

    def _arrive(self, block: str, values: Sequence[Any]) -> None:
        self.evaluator.values.update((str(phi.result), own) for phi, own in zip(self._phis(block), values, strict=True))

    def _meet(self, block: str, body: Callable[[], Any]) -> list[Any]:
        """Translates what leads to a block. Returns the values of its phis."""
        meeting = self._meetings[block] = Meeting()
        before = dict(self._variables.cells)
        try:
            self._builder.enclose(meeting, body)
        finally:
            del self._meetings[block]
        each = zip(*(edge.carried[1] for edge in meeting.edges), strict=True)
        values = [self._builder.merged(meeting, own) for own in each]
        self._variables.cells = (
            self.evaluator.memory.joined(meeting, before) if meeting.edges and block != _RETURN else {}
        )
        self._builder.close(meeting)
        return values

    def _from(self, block: str | None, *, is_in_own_loop: bool = False) -> None:
        """Translates a block and all that it dominates. Every path ends in an exit."""
        while block is not None:
            if block in self._flow.loops and not is_in_own_loop:
                block = self._before(self._flow.after_loop[block], functools.partial(self._loop, block))
            else:
                block = self._before(self._flow.after_block[block], functools.partial(self._block, block))
            is_in_own_loop = False

    def _before(self, followers: Sequence[str], inner: Callable[[], str | None]) -> str | None:
        """Returns the block to go on with."""
        if not followers:
            return inner()
        *earlier, last = followers

        def up_to_last() -> None:
            self._arrive(last, self._meet(last, lambda: self._from(self._before(earlier, inner))))

        if (entry := self._entries.get(last)) is None:
            up_to_last()
        else:
            self._go_to_line_of(entry)
            self._builder.function(up_to_last, tuple(map(self.evaluator.number, entry.operands)) or None)
        return last

    def _block(self, name: str) -> str | None:
        *body, last = self._blocks[name]
        for instruction in (own for own in body if own.opcode != "phi"):
            self._go_to_line_of(instruction)
            try:
                self._instruction(instruction)
            except ContractError as error:
                # The vendor's compiler takes an illegal call, and real kernels have them where no tiling leads.
                if not self._has_branched:
                    raise
                assertions.refuse_when_reached(in_cpp(error.reason))
        self._go_to_line_of(last)
        if last.opcode == "ret":
            # The end of a kernel does all that the destructor of its TPipe would.
            self._builder.take_back(phases.destroy)
            return self._go(name, _RETURN)
        if last.opcode not in ("br", "switch"):
            assertions.fail("This place must never be reached")
        if not last.operands:
            return self._go(name, last.detail[0])
        subject, *cases = last.operands
        check_defined(self.evaluator.number(subject), "this branch")
        tests = [Instruction("icmp", Type("i1"), [subject, case], "eq") for case in cases]
        return self._branch(name, [Operand(own.type, own) for own in tests] or [subject], last.detail)

    def _instruction(self, instruction: Instruction) -> None:
        if instruction.opcode == "call" and instruction.detail.startswith("@llvm.var.annotation"):
            variable, space, *_ = instruction.operands
            if variable.value not in self._declared and variable.value in self._makers:
                self.evaluator.declare(self._makers[variable.value], space)
        elif _trap_in([instruction]):
            self._complain(instruction, True)
            issue(control.trap)
            self._builder.stop()
        else:
            self.evaluator.values[str(instruction.result)] = self.evaluator.evaluate(instruction)

    def _complain(self, trap: Instruction, broken: Any) -> None:
        rule = _TRAPS.get(trap.operands[0].value) or Rule("out-of-range", "This has undefined behaviour.")
        scalars.complain(rule, broken)

    def _go(self, source: str, target: str) -> str | None:
        values = self._incoming(source, target)
        if target not in self._meetings:
            self._arrive(target, values)
            return target
        self._builder.jump(self._meetings[target], (dict(self._variables.cells), values))
        return None

    def _branch(self, source: str, tests: Sequence[Operand], targets: Sequence[str]) -> str | None:
        """Goes to the first target whose test holds, or else to the last."""
        if not tests:
            return self._go(source, targets[0])
        builder, holds, cells = self._builder, self.evaluator.number(tests[0]), self._variables.cells
        taken = functools.partial(self._go, source, targets[0])
        others = functools.partial(self._branch, source, tests[1:], targets[1:])
        if len(targets) == 2 and len(going_on := self._successors(source)) == 1:
            fails = going_on[0] == targets[1]
            self._complain(_trap_in(self._blocks[targets[not fails]]), holds if fails else builder.negated(holds))  # type: ignore[arg-type]
            return self._go(source, going_on[0])
        if scalars.is_constant(holds):
            return taken() if holds else others()
        self._has_branched = True
        jumps = [own for own in self._meetings if own in targets[: 2 if len(targets) == 2 else 1]]
        if not jumps:

            def arm(go: Callable[[], str | None]) -> None:
                self._variables.cells = dict(cells)
                self._from(go())

            builder.either(holds, lambda: arm(taken), lambda: arm(others))
        # The outermost comes first, so that the path which stays can fall through.
        leaves_if_it_holds, carried = jumps[0] == targets[0], (dict(cells), self._incoming(source, jumps[0]))
        builder.jump(self._meetings[jumps[0]], carried, builder.negated(holds) if leaves_if_it_holds else holds)
        return others() if leaves_if_it_holds else taken()

    def _trip(self, head: str) -> list[Any]:
        return self._meet(head, lambda: self._from(head, is_in_own_loop=True))

    def _attempt(self) -> Callable[[], None]:
        """Returns a function that forgets what has been translated since."""
        edges = [(own.edges, len(own.edges)) for own in self._meetings.values()]
        forget, cells = self._builder.attempt(), dict(self._variables.cells)

        def go_back() -> None:
            forget()
            self._variables.cells = dict(cells)
            for own, count in edges:
                del own[count:]

        return go_back

    def _loop(self, head: str) -> None:
        """A loop that fills an array, such as one of queues, is unrolled if it can be."""
        self._declare_arrays_in(head)
        entry, memory = [self.evaluator.values[str(phi.result)] for phi in self._phis(head)], self.evaluator.memory
        go_back, outside = self._attempt(), memory.on_indexed_store

        def on_indexed_store() -> None:
            if head not in self._rolled:
                raise _BetterUnrolled(head)
            outside()

        try:
            memory.on_indexed_store = on_indexed_store
            return self._repeat(head, entry)
        except _BetterUnrolled as wish:
            if wish.args[0] != head:
                raise
        finally:
            memory.on_indexed_store = outside
        go_back()
        if not self._unroll(head, entry):
            go_back()
            self._rolled.add(head)
            self._arrive(head, entry)
            self._loop(head)

    def _declare_arrays_in(self, head: str) -> None:
        """They have their bytes once, not for each trip."""
        for own in (own for name in self._blocks if name in self._flow.loops[head] for own in self._blocks[name]):
            if own.opcode == "call" and own.detail.startswith("@llvm.var.annotation"):
                self._go_to_line_of(own)
                self._instruction(own)
                self._declared.add(own.operands[0].value)

    def _unroll(self, head: str, values: list[Any]) -> bool:
        builder, exits, has_ended = self._builder, list(self._meetings.values()), True
        sites, edges = builder.sites, sum(len(own.edges) for own in exits)
        with builder.inside() as body:
            for _ in range(_MOST_UNROLLED_TRIPS):
                self._arrive(head, values)
                values = self._trip(head)
                if builder.sites - sites > _MOST_UNROLLED_SITES or sum(len(own.edges) for own in exits) > edges:
                    break
            has_ended = False
        if has_ended:
            builder.emit(ir.Region(ir.Label(), body, builder.site()))
        return has_ended

    def _repeat(self, head: str, entry: list[Any]) -> None:
        builder, loop, go_back = self._builder, LoopHead(self._builder), self._attempt()
        names = [str(phi.result) for phi in self._phis(head)]
        self._go_to_line_of(self._blocks[self._flow.latches(head)[0]][-1])
        # An outer loop takes several passes too, so without these the work would multiply with the depth.
        site, (cells, earlier) = builder.site(), self._settled.get(head, ([], loop))
        for name, value in (*zip(names, entry, strict=True), *((own, self._variables.read(own)) for own in cells)):
            loop.expect_change(name, value, earlier)
        for _ in range(_MOST_PASSES):
            start: ir.Moves = []
            before = [self._variables.read(cell) for cell in cells]
            is_settled = True
            with builder.inside() as body:
                self._arrive(head, [loop.enter(*pair, start) for pair in zip(names, entry, strict=True)])
                for cell, value in zip(cells, before, strict=True):
                    self._variables.write(cell, loop.enter(cell, value, start))
                at_head = dict(self._variables.cells)
                back = dict[Any, Any](zip(names, self._trip(head), strict=True))
                builder.current_site = site
                if added := self._newly_changed(at_head, cells):
                    cells = without_overlaps([*cells, *added])
                    loop.carried = {name: loop.carried[name] for name in names}
                    for cell in cells:
                        loop.expect_change(cell, self._variables.read(cell, at_head), earlier)
                    is_settled = False
                else:
                    back |= {cell: self._variables.read(cell) for cell in cells}
                    is_settled = not sum(loop.widen(name, value, builder.scope) for name, value in back.items())
                    self._go_round(head, body, [own for pair in back.items() for own in loop.moves_back(*pair)])
            if is_settled:
                self._settled[head] = cells, loop
                builder.emit(ir.Move(start, site))
                builder.emit(ir.Loop(body, site, self._counter(head)))
                raise Unreachable
            go_back()
        raise ContractError("A loop in which a pointer or a queue takes so many different values is not emulated.")

    def _newly_changed(self, at_head: Cells, known: Sequence[Cell]) -> list[Cell]:
        changed = [cell for cell, value in self._variables.cells.items() if at_head.get(cell, ()) is not value]
        return [cell for cell in without_overlaps([*known, *changed]) if cell not in known]

    def _go_round(self, head: str, body: ir.Block, moves: ir.Moves) -> None:
        issue(control.end_trip)
        self._builder.emit(ir.Move(moves, self._builder.site()))
        if not any(own.opcode == "add" and isinstance(own.operands[1].value, int) for own in self._steps(head)):
            self._builder.require_progress(body)

    def _steps(self, head: str) -> list[Instruction]:
        """What makes the next value of each counter that the end of the loop tests."""
        last = self._blocks[self._flow.latches(head)[-1]][-1]
        test = self._makers.get(last.operands[0].value) if last.opcode == "br" and last.operands else None
        tested = {own.value for own in test.operands if isinstance(own.value, str)} if test else set()
        nexts = ((phi, own.value) for phi in self._phis(head) for own in phi.operands if isinstance(own.value, str))
        steps = ((phi, self._makers.get(name)) for phi, name in nexts if tested & {name, phi.result})
        return [own for phi, own in steps if own and any(part.value == phi.result for part in own.operands)]

    def _counter(self, head: str) -> ir.Label | None:
        if len(latches := self._flow.latches(head)) > 1 or not self._steps(head):
            return None
        meetings = (self._meetings[own] for own in self._successors(latches[0]) if own in self._meetings)
        # A refusal in the body may have cut off the way to it, and then its region is dropped.
        return next((own.label for own in meetings if own.edges), None)
