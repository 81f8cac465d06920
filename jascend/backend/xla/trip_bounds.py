"""The bounds that reverse mode needs, from a dry run of a program's scalars in Python.

A value that is traced, or read from memory, is unknown. The run then takes both arms of a branch on it.
"""

import dataclasses
import functools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from jascend.ir import program as ir
from jascend.ir.program import Var
from jascend.machine.state import Setup
from jascend.numerics import alu
from jascend.support.errors import ContractError

MOST_TRIPS = 2**20
"""In all loops of all cores together. Keeping what reverse mode needs of more would take too much memory."""


@dataclasses.dataclass(frozen=True)
class Bounds:
    cores: int
    """Blocks, that is."""
    trips: tuple[tuple[ir.Loop, int], ...]
    counts: tuple[tuple[tuple[ir.Call, str], int], ...]
    """For each count of an instruction that has a bound."""
    gave_up: bool = False
    """The dry run did not end. The bounds are then so short that the run ends as a finding, with NaN derivatives."""
    guessed: frozenset[ir.Loop] = frozenset()
    """The loops that were not counted, and have `max_trips`."""

    @functools.cached_property
    def _trips(self) -> dict[ir.Loop, int]:
        return dict(self.trips)

    @staticmethod
    def of_all(each: Sequence["Bounds"]) -> "Bounds":
        trips, counts = sum((one.trips for one in each), ()), sum((one.counts for one in each), ())
        guessed = frozenset().union(*(one.guessed for one in each))
        return Bounds(min(one.cores for one in each), trips, counts, any(one.gave_up for one in each), guessed)

    def trips_of(self, loop: ir.Loop) -> int:
        return self._trips.get(loop, 0)

    def counts_of(self, call: ir.Call) -> dict[str, int]:
        return {name: most for (owner, name), most in self.counts if owner is call}


@dataclasses.dataclass(frozen=True)
class _Unknown:
    most: int | None = None


Values = dict[Var, Any]
Row = tuple[tuple[Any, ...], int | None]
"""The inputs of a program, and the number of blocks. None is a value that is not known."""


class _TooLong(Exception):
    pass


@functools.lru_cache(maxsize=4096)
def _counted(call: ir.Call) -> dict[str, Any]:
    return call.instruction.counts(call.form, call.operands)


@functools.lru_cache(maxsize=256)
def _steering(program: ir.Program) -> set[Var]:
    return ir.needed_for(program.body, _counted)


def find_bounds(
    program: ir.Program, inputs: tuple[Any, ...], cores: int | None, setup: Setup, max_trips: int | None
) -> Bounds:
    """None among `inputs`, or for `cores`, is a traced value."""
    return _find_bounds(program, (_relevant(program, inputs, cores),), setup, max_trips)


def find_bounds_of_rows(
    program: ir.Program, as_called: Row, rows: Iterable[Row], setup: Setup, max_trips: int | None
) -> Bounds:
    """For a call with values that are hidden behind arrays or tracers, but turn out to be those of `rows`."""
    guess = find_bounds(program, *as_called, setup, max_trips or MOST_TRIPS)
    if guess.gave_up:
        return guess
    distinct = tuple(dict.fromkeys(_relevant(program, *row) for row in rows))
    bounds = _find_bounds(program, distinct, setup, max_trips, guess.guessed)
    most = max_trips or MOST_TRIPS
    trips = ((loop, min(_rounded_up(own), most) if loop in guess.guessed else own) for loop, own in bounds.trips)
    return dataclasses.replace(bounds, trips=tuple(trips))


def is_steered_by_unknown(program: ir.Program, inputs: tuple[Any, ...]) -> bool:
    return any(value is None and var in _steering(program) for var, value in zip(program.inputs, inputs, strict=True))


def _relevant(program: ir.Program, inputs: tuple[Any, ...], cores: int | None) -> Row:
    steering = _steering(program)
    return tuple(value if var in steering else None for var, value in zip(program.inputs, inputs, strict=True)), cores


def _rounded_up(number: int) -> int:
    """Powers of two let similar tilings share a compilation."""
    return 1 << max(number - 1, 0).bit_length()


@functools.lru_cache(maxsize=256)
def _find_bounds(
    program: ir.Program,
    rows: tuple[Row, ...],
    setup: Setup,
    max_trips: int | None,
    capped: frozenset[ir.Loop] = frozenset(),
) -> Bounds:
    dry_run = _DryRun(_steering(program), dict.fromkeys(capped, max_trips))
    # A row that does not end runs out of the others' trips, and spoils none of them.
    ended = [cores for inputs, cores in rows if dry_run.launch(program, inputs, cores, setup)]
    if not ended:
        return Bounds(1, tuple((node, 1) for node in ir.walk(program.body) if isinstance(node, ir.Loop)), (), True)
    unbounded = [loop for loop, trips in dry_run.trips.items() if trips is None]
    if unbounded and max_trips is None:
        raise ContractError(
            "To differentiate this loop, jascend needs a bound on its trips, which depend on a traced value or on "
            "memory or a queue. Pass max_trips to emulate, or pass the tiling as Python numbers.",
            unbounded[0].site,
        )
    found = {loop: trips or max_trips or 0 for loop, trips in dry_run.trips.items()}
    threaded = (node for node in ir.walk(program.body) if isinstance(node, ir.Function) and node.thread)
    for loop in (own for node in threaded for own in ir.walk(node.body) if isinstance(own, ir.Loop)):
        found[loop] = max(found.get(loop, 1), max_trips or 0)
    trips = tuple(found.items())
    counts = tuple((key, _rounded_up(most)) for key, most in dry_run.counts.items() if most is not None)
    blocks = max(setup.resident_blocks if cores is None else cores for cores in ended)
    return Bounds(blocks, trips, counts, guessed=frozenset(unbounded))


def _most(value: Any) -> int | None:
    return value.most if isinstance(value, _Unknown) else value if isinstance(value, int) else None


def _larger(a: int | None, b: int | None) -> int | None:
    return None if a is None or b is None else max(a, b)


def _join(a: Values | None, b: Values | None) -> Values | None:
    if a is None or b is None:
        return b if a is None else a
    differing = (var for var in a.keys() & b.keys() if a[var] is not b[var] and a[var] != b[var])
    return a | b | {var: _Unknown(_larger(_most(a[var]), _most(b[var]))) for var in differing}


class _DryRun:
    """A block takes the values at its start, which it may change, and returns those at its end, if any."""

    def __init__(self, steering: set[Var], caps: dict[ir.Loop, int | None]) -> None:
        """A loop that goes on past its cap is not counted further."""
        self._steering, self._caps, self._budget = steering, caps, 0
        self._arrived: dict[ir.Label, Values | None] = {}
        self._exits: list[ir.Exit] = []
        self.trips: dict[ir.Loop, int | None] = {}
        self.counts: dict[tuple[ir.Call, str], int | None] = {}

    def launch(self, program: ir.Program, inputs: tuple[Any, ...], cores: int | None, setup: Setup) -> bool:
        """Returns whether it ended."""
        self._budget, self._arrived, self._exits = min(MOST_TRIPS, setup.max_steps), {}, []
        start = {var: _Unknown() if value is None else value for var, value in zip(program.inputs, inputs, strict=True)}
        identities: Iterator[Any] = (
            iter([(_Unknown(),) * 2]) if cores is None else ((i, cores) for i in range(cores * setup.per_block))
        )
        try:
            for index, count in identities:
                self.block(program.body, start | {program.core_index: index, program.core_count: count})
        except _TooLong:
            return False
        return True

    def block(self, block: ir.Block, values: Values | None) -> Values | None:
        for node in block:
            if values is None:
                break
            values = self._node(node, values)
        return values

    def _node(self, node: ir.Node, values: Values) -> Values | None:
        match node:
            case ir.Compute() if node.result in self._steering:
                values[node.result] = self._compute(node, [_read(values, operand) for operand in node.operands])
            case ir.Call():
                for name, operand in _counted(node).items():
                    self.counts[node, name] = _larger(self.counts.get((node, name), 0), _most(_read(values, operand)))
            case ir.Move():
                self._move(node.moves, values)
            case ir.Exit():
                return self._exit(node, values)
            case ir.If():
                if isinstance(condition := _read(values, node.condition), _Unknown):
                    return _join(self.block(node.then, dict(values)), self.block(node.otherwise, values))
                return self.block(node.then if condition else node.otherwise, values)
            case ir.Region():
                self._arrived[node.label] = None
                return _join(self.block(node.body, values), self._arrived.pop(node.label))
            case ir.Loop():
                self._loop(node, values)
                return None
            case ir.Function(thread=Var() as thread):
                self._threads(node, thread, values)
            case ir.Function():
                return self.block(node.body, values)
        return values

    def _threads(self, node: ir.Function, thread: Var, values: Values) -> None:
        """A loop over the threads' shares of the data is longest for the first thread, or else for the last."""
        count = _read(values, node.threads)
        for index in dict.fromkeys((0, count if isinstance(count, _Unknown) else max(int(count) - 1, 0))):
            self.block(node.body, values | {thread: index})

    @staticmethod
    def _compute(node: ir.Compute, operands: list[Any]) -> Any:
        if not any(isinstance(operand, _Unknown) for operand in operands):
            return node.operation(*operands)
        limits = [most for most in map(_most, operands) if most is not None]
        return _Unknown(min(limits) if node.operation.is_minimum and limits else None)

    def _move(self, moves: ir.Moves, values: Values) -> Values:
        sources = [(var, _read(values, source)) for var, source in moves if var in self._steering]
        values.update((var, v if isinstance(v, _Unknown) else alu.convert(v, var.dtype)) for var, v in sources)
        return values

    def _exit(self, node: ir.Exit, values: Values) -> Values | None:
        stays = node.unless is not None and _read(values, node.unless)
        if not stays or isinstance(stays, _Unknown):
            self._exits.append(node)
            self._arrived[node.label] = _join(self._arrived[node.label], self._move(node.moves, dict(values)))
        return values if stays else None

    def _loop(self, node: ir.Loop, values: Values | None) -> None:
        trips: int | None = 0
        carried = [var for var, _ in ir.assignments(node.body[-1])]
        while values is not None and trips is not None:
            self._budget -= 1
            if self._budget < 0:
                raise _TooLong
            seen, trips, before = len(self._exits), trips + 1, [values.get(var) for var in carried]
            values = self.block(node.body, values)
            is_capped = trips == self._caps.get(node)
            if values is not None and (is_capped or any(self._may_end(node, exit) for exit in self._exits[seen:])):
                # One more trip, with all that it carries unknown, stands for all the others.
                self.block(node.body, values | dict.fromkeys(carried, _Unknown()))
                trips = None
            elif values is not None and before == [values.get(var) for var in carried]:
                raise _TooLong
        self.trips[node] = _larger(self.trips.get(node, 0), trips)

    def _may_end(self, loop: ir.Loop, exit: ir.Exit) -> bool:
        if loop.counted_by is None:
            return exit.label in self._arrived and not exit.label.ends_core
        return exit.label is loop.counted_by and exit.unless is not None


def _read(values: Values, operand: Any) -> Any:
    return values.get(operand, _Unknown()) if isinstance(operand, Var) else operand
