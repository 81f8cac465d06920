"""The loops of a Matmul object: over the tiles of C, and for each along k."""

from collections.abc import Mapping
from typing import Any

from jascend.asc.adv._matmul.numbers import NO, ONE, YES, ZERO, Verdict, choose, padded, parts
from jascend.asc.adv._matmul.operands import Operand, Row
from jascend.asc.adv._matmul.results import Result
from jascend.asc.adv._matmul.settings import IterateOrder, MatmulPolicy
from jascend.asc.adv._matmul.spec import WORD_PER_COLUMN, Spec, place_of
from jascend.diagnostics.rules import Rule
from jascend.frontend.python import scalars
from jascend.frontend.python.issuing import issue
from jascend.frontend.python.staging.calls import library
from jascend.frontend.python.staging.driver import Holder
from jascend.frontend.python.staging.merging import UNBOUND
from jascend.isa.cube.multiply import LONGEST_AXIS
from jascend.isa.matmul import requests, stages
from jascend.machine.patterns.matrices import SIDE
from jascend.machine.tensor import Tensor
from jascend.target.chips import BT, L0A, L0B, L0C, L1
from jascend.target.dtypes import PACKED, int64

_DEEPEST, _LARGEST = 2**12, 2**30
_IDLE = " The Matmul object does nothing."
_BAD_BASE = "The tiling's {name} is {{0}}, but must be a multiple of {unit} from {unit} to {most}." + _IDLE
_OVERFLOWS = (
    "The tiling's base block of {name} takes {{0}} x {{1}} bytes of {memory}, which has {size}." + _IDLE + " Make the "
    "base sizes smaller, or turn double buffering off."
)
_BAD_DEPTH = "The tiling's depth_{name}1 is {{0}}, but must be from 1 to {most}." + _IDLE
_BAD_SHAPE = Rule(
    "matmul", "The shape for one core is {0} x {1} x {2}, but each must be from 1 to 2^30, with fewer tiles." + _IDLE
)
_ODD_K = Rule("matmul", "k is {0}, but must be even for numbers of 4 bits." + _IDLE)
_NO_TILING = Rule("matmul", "The Matmul object has no tiling, so it does nothing. Give one to register_matmul or init.")
_BIAS_NOT_PLANNED = Rule(
    "matmul", "The Matmul object has a bias, but its tiling has no room for one. Call enable_bias on the tiler."
)
_WIDE_BIAS = Rule("capacity", "The bias of a tile takes {0} bytes of BT, which has {1}." + _IDLE + " Lower base_n.")
_DROPPED = Rule(
    "matmul",
    "This computes a tile while the last one is still in L0C. Take each with get_tensor_c, or pass en_partial_sum.",
)
_NOTHING_TO_ADD_TO = Rule(
    "matmul",
    "en_partial_sum adds to the tile that the last call left in L0C, and there is none. Leave it off at first.",
)
_SEVERAL_TILES = Rule(
    "matmul", "en_partial_sum needs a result of one tile, but this has {0}. Make base_m and base_n cover the shape."
)


class Engine(Holder):
    def __init__(self, spec: Spec) -> None:
        self.spec, self.a, self.b, self.c = spec, Operand(spec, "a"), Operand(spec, "b"), Result(spec)
        self.bias = Row(spec.bias.dtype, is_bias=True)
        self.has_tiling = self.is_legal = self.has_room = self.has_bias = self.plans_bias = self.goes_along_n = NO
        self.k = self.base_k = self.half = ZERO
        self.halves = ONE
        self.tiles_abreast: Any = ONE
        """Along the slower axis, how many tiles the faster one takes with it."""
        self.is_started = self.holds_tile = NO
        self.next_tile = self.tiles = ZERO

    @library
    def adopt(self, tiling: Mapping[str, Any]) -> None:
        """Checks a tiling, and takes buffers for it."""
        spec, a, b, c, verdict = self.spec, self.a, self.b, self.c, Verdict()
        a.size, b.size, self.k = tiling["single_core_m"], tiling["single_core_n"], tiling["single_core_k"]
        a.whole_size, b.whole_size, a.whole_k, b.whole_k = tiling["m"], tiling["n"], tiling["k_a"], tiling["k_b"]
        a.base, b.base, self.base_k, c.whole_width = tiling["base_m"], tiling["base_n"], tiling["base_k"], ZERO
        self.halves = choose((tiling["db_l0a"] == 2) & (tiling["db_l0b"] == 2), ONE + 1, ONE)
        c.halves, self.half, c.half = choose(tiling["db_l0c"] == 2, ONE + 1, ONE), ZERO, ZERO
        order = spec.config.iterate_order
        self.goes_along_n = (tiling["iterate_order"] if order == IterateOrder.UNDEF else ZERO + int(order)) == 1
        self.tiles_abreast = min(max(choose(self.goes_along_n, tiling["step_m"], tiling["step_n"]), 1), _DEEPEST)
        self.plans_bias, self.has_bias = tiling["is_bias"] != 0, NO
        self._check_blocks(verdict)
        needed = scalars.number(0, int64)
        for operand in (a, b):
            depth = tiling[f"depth_{operand.name}1"]
            if operand.fetched:
                rule = Rule("matmul", _BAD_DEPTH.format(name=operand.name, most=_DEEPEST))
                verdict.require(rule, (depth >= 1) & (depth <= _DEEPEST), depth)
            needed += operand.plan_slots(self.base_k, depth, tiling[f"step_k_{operand.name}"])
        self.has_tiling, self.is_legal, self.is_started, self.holds_tile = YES, verdict.holds, NO, NO
        if self.is_legal:
            self._take_buffers(scalars.number(needed, ZERO.dtype))

    @library
    def _check_blocks(self, verdict: Verdict) -> None:
        spec, a, b = self.spec, self.a, self.b
        for name, base, unit in (("m", a.base, SIDE), ("n", b.base, SIDE), ("k", self.base_k, spec.k_unit)):
            rule = Rule("matmul", _BAD_BASE.format(name=f"base_{name}", unit=unit, most=LONGEST_AXIS & -unit))
            verdict.require(rule, (base > 0) & (base <= LONGEST_AXIS) & (base & unit - 1 == 0), base)
        blocks = [
            ("a", L0A, self.halves, a.block_size(self.base_k)),
            ("b", L0B, self.halves, b.block_size(self.base_k)),
        ]
        for name, memory, count, size in (*blocks, ("c", L0C, self.c.halves, a.base * b.base * 4)):
            rule = Rule("capacity", _OVERFLOWS.format(name=name, memory=memory, size=spec.chip.sizes[memory]))
            verdict.require(rule, count * size <= spec.chip.sizes[memory], count, size)

    @library
    def _take_buffers(self, for_operands: Any) -> None:
        a, b, words = self.a, self.b, self.c.words
        with_bias = for_operands
        if place_of(self.spec.bias.position) != L1:
            with_bias += choose(self.plans_bias, self.bias.bytes_for(b.base), 0)
        wanted = with_bias + (words.bytes_for(b.base) if WORD_PER_COLUMN in self.spec.modes else 0)
        # Kernels fill all of L1 with the operands, and then never use the bias that their tiling plans.
        a.address = issue(requests.matmul_reserve, self.spec.serial, for_operands, wanted)
        b.address = a.address + a.slots * (a.slot_size + a.companion_slot_size)
        self.bias.address, words.address, self.has_room = (
            a.address + for_operands,
            a.address + with_bias,
            a.address >= 0,
        )

    @property
    def grid(self) -> tuple[Any, Any]:
        """The tiles along m and along n."""
        return parts(self.a.size, self.a.base), parts(self.b.size, self.b.base)

    @property
    def _steps(self) -> Any:
        return parts(self.k, self.base_k)

    @library
    def start(self) -> None:
        """Begins a product, unless one is under way."""
        if not self.is_started:
            spec, verdict, (rows, columns) = self.spec, Verdict(), self.grid
            verdict.require(_NO_TILING, self.has_tiling)
            verdict.holds &= self.is_legal
            shape, each = (self.a.size, self.b.size, self.k), self._steps if spec.config.is_partial_output else ONE
            is_countable = scalars.number(max(rows, columns), int64) * max(min(rows, columns), self._steps) < _LARGEST
            verdict.require(_BAD_SHAPE, (min(shape) >= 1) & (max(shape) <= _LARGEST) & is_countable, *shape)
            if spec.a.dtype in PACKED:
                verdict.require(_ODD_K, self.k & 1 == 0, self.k)
            self.a.begin(self.k, verdict)
            self.b.begin(self.k, verdict)
            table, room = padded(min(self.b.base, self.b.size), SIDE) * 4, spec.chip.sizes[BT]
            verdict.require(_WIDE_BIAS, (self.has_bias ^ True) | (table <= room), table, room)
            scalars.complain(_BIAS_NOT_PLANNED, verdict.holds & self.has_bias & (self.plans_bias ^ True))
            self.is_started, self.next_tile = YES, ZERO
            self.tiles = choose(verdict.holds, rows * columns * each, ZERO)
            issue(requests.matmul_begin, spec.serial, spec.reads_l1)

    @library
    def _locate(self, tile: Any) -> tuple[Any, Any]:
        """The place of a tile in the grid."""
        rows, columns = self.grid
        fast, slow = choose(self.goes_along_n, columns, rows), choose(self.goes_along_n, rows, columns)
        first = tile // (fast * self.tiles_abreast) * self.tiles_abreast
        abreast, rest = min(self.tiles_abreast, slow - first), tile - first * fast
        along, across = rest // abreast, first + rest % abreast
        return choose(self.goes_along_n, across, along), choose(self.goes_along_n, along, across)

    @library
    def has_next(self) -> Any:
        """Passes over the tiles that a triangle leaves out."""
        policy = self.spec.policy
        if self.spec.is_triangle:
            while self.next_tile < self.tiles:
                row, column = self._locate(self.next_tile)
                if row <= column if policy is MatmulPolicy.TrianUpperMatmulPolicy else row >= column:
                    break
                self.next_tile += 1
        return (self.next_tile < self.tiles) & self.has_room

    @library
    def compute(self, is_partial: Any, target: Tensor | None = None) -> None:
        """The next tile, in the object's own part of L0C or in `target`."""
        if self.a.matrix is UNBOUND or self.b.matrix is UNBOUND or any(own is UNBOUND for own in self._companions):
            self.next_tile = self.tiles
        else:
            if target is None:
                scalars.complain(_DROPPED, self.holds_tile & (is_partial ^ True))
                scalars.complain(_NOTHING_TO_ADD_TO, is_partial & (self.holds_tile ^ True))
                scalars.complain(_SEVERAL_TILES, is_partial & (self.tiles > 1), self.tiles)
                self.holds_tile = YES
            tile, first, end = self.next_tile, ZERO, self._steps
            if self.spec.config.is_partial_output:
                tile, first = divmod(tile, end)
                end = first + 1
            self.next_tile += 1
            self._multiply(*self._locate(tile), first, end, is_partial, self.c.in_l0c() if target is None else target)

    @property
    def _companions(self) -> list[Any]:
        return [operand.companion for operand in (self.a, self.b) if operand.companion_feed]

    @library
    def _multiply(self, row: Any, column: Any, first: Any, end: Any, is_partial: Any, target: Tensor) -> None:
        spec, a, b, c = self.spec, self.a, self.b, self.c
        c.row, c.column = row * a.base, column * b.base
        c.height, c.width = min(a.base, a.size - c.row), min(b.base, b.size - c.column)
        adds_bias = None if self.bias.row is UNBOUND else self.has_bias & (is_partial ^ True) & (first == 0)
        if adds_bias is not None and adds_bias:
            self.bias.load_as_bias(spec, c.column, c.width)
        m, n = padded(c.height, SIDE), padded(c.width, SIDE)
        for step in range(first, end):
            factors = (
                a.load(row, step, self.k, self.base_k, self.half),
                b.load(column, step, self.k, self.base_k, self.half),
            )
            k = padded(min(self.base_k, self.k - step * self.base_k), spec.k_unit)
            issue(
                *(stages.matmul_mmad, target, *factors, m, n, k, spec.encoding),
                accumulates=is_partial | (step > first),
                adds_bias=None if adds_bias is None else adds_bias & (step == first),
                is_last=step == end - 1 if spec.has_unit_flag else None,
                half=self.half,
                dst_half=c.half,
            )
            self.half = (self.half + 1) & (self.halves - 1)

    def pitch_in(self, target: Tensor) -> Any:
        width = choose(self.c.whole_width != 0, self.c.whole_width, self.b.whole_size)
        return self.c.pitch_for(self.a.whole_size, width, target)

    def deliver(self, target: Tensor, pitch: Any, is_sequential: Any, may_be_atomic: bool) -> None:
        self.c.deliver(target, pitch, is_sequential, may_be_atomic)
        self.holds_tile = NO

    @library
    def compute_all(self, target: Tensor, pitch: Any, may_be_atomic: bool, is_partial: Any = NO) -> None:
        self.start()
        # A compiled derivative can count the trips of a for loop whose ends depend on the tiling alone.
        if self.has_room:
            for _ in range(self.next_tile, self.tiles):
                if not self.spec.is_triangle or self.has_next():
                    self.compute(is_partial)
                    self.deliver(target, pitch, NO, may_be_atomic)
