"""The inputs of a Matmul object, on their way to the cube."""

import dataclasses
from typing import Any

from jascend.asc.adv._matmul.numbers import NO, ONE, ZERO, Verdict, choose, moved, padded, parts, wide
from jascend.asc.adv._matmul.settings import CubeFormat, MatmulType
from jascend.asc.adv._matmul.spec import GM, Spec, place_of
from jascend.diagnostics.rules import Rule
from jascend.frontend.python import scalars
from jascend.frontend.python.issuing import issue
from jascend.frontend.python.staging.calls import library
from jascend.frontend.python.staging.driver import Holder
from jascend.frontend.python.staging.merging import UNBOUND
from jascend.isa.cube.box_products import SCALED_RUN, Encoding
from jascend.isa.matmul import flags, stages
from jascend.isa.matmul.stages import Storage
from jascend.machine.patterns.matrices import SIDE
from jascend.machine.tensor import Tensor
from jascend.target.chips import BLOCK, BT, L0A, L0A_MX, L0B, L0B_INDEX, L0B_MX, L1, SIDE_MEMORIES, UB
from jascend.target.dtypes import PACKED, DataType, int64, uint8, uint16

_NOT_SET = "The Matmul object has no {what} yet, so it does nothing. Call {setter} first."
_TOO_NARROW = (
    "The rows of {name} have {{0}} elements, but the Matmul object's original shape puts them {{1}} apart. The object "
    "does nothing. Give the tiling, or set_org_shape, the shape of the whole matrix."
)
_IN_A_STRIP = (
    "A block of {name} would begin within a strip of {unit} columns, as its base size there is {{0}}. The Matmul "
    "object does nothing. Make that a multiple of {unit}."
)


def in_l1(dtype: DataType, address: Any, size: Any) -> Tensor:
    return Tensor(L1, dtype, address, 0, size)


@dataclasses.dataclass(frozen=True)
class Feed:
    """One array that the cube reads: a matrix, its scales or its sparse index. Each goes through L1 as NZ."""

    name: str
    dtype: DataType
    """As it is moved."""
    place: str
    storage: Storage
    target: str
    k_share: int = 1
    outer_share: int = 1
    """How many numbers along k, and along m or n, one element stands for."""
    row_unit: int = SIDE

    @property
    def c0(self) -> int:
        return BLOCK // self.dtype.sizeof()

    def extents(self, outer: Any, k: Any, k_is_rows: bool) -> tuple[Any, Any]:
        """Rows and columns."""
        outer, k = parts(outer, self.outer_share), parts(k, self.k_share)
        rows, columns = (k, outer) if k_is_rows else (outer, k)
        return rows, parts(columns, 1 + (self.dtype in PACKED))

    def bytes_for(self, outer: Any, k: Any, k_is_rows: bool) -> Any:
        rows, columns = self.extents(outer, k, k_is_rows)
        return rows * padded(columns, self.c0) * self.dtype.sizeof()

    def pitch_of(self, rows: Any, columns: Any, storage: Storage) -> Any:
        if storage is Storage.NZ:
            return padded(rows, self.row_unit)
        return padded(rows if storage is Storage.DN else columns, self.c0 if self.place == UB else 1)

    def offset(self, row: Any, column: Any, pitch: Any, storage: Storage) -> Any:
        if storage is Storage.NZ:
            return wide(column, pitch, row * self.c0)
        return wide(column, pitch, row) if storage is Storage.DN else wide(row, pitch, column)


def _storage(format: CubeFormat) -> Storage:
    return Storage.NZ if format is CubeFormat.NZ else Storage.ND


def _feeds(spec: Spec, name: str, kind: MatmulType) -> tuple[Feed, Feed | None]:
    is_b = name == "b"
    thinning = 2 if is_b and spec.encoding is Encoding.SPARSE else 1
    matrix = Feed(name, kind.dtype, place_of(kind.position), _storage(kind.format), (L0A, L0B)[is_b], thinning)
    if kind.scale_position is not None:
        place, storage, target = place_of(kind.scale_position), _storage(kind.scale_format), (L0A_MX, L0B_MX)[is_b]
        return matrix, Feed(f"scale_{name}", uint16, place, storage, target, 2 * SCALED_RUN, row_unit=1)
    if is_b and kind.index_position is not None:
        # Its fractals have 16 rows of 8 bytes, which are taken as 4 of 32.
        return matrix, Feed("index", uint8, place_of(kind.index_position), Storage.NZ, L0B_INDEX, 2, 4, SIDE // 4)
    return matrix, None


class Operand(Holder):
    """A or B. Its outer axis is m or n. Panels of a few blocks along k stay in L1 for as long as its slots last."""

    def __init__(self, spec: Spec, name: str) -> None:
        self.spec, self.name, self.side, self.kind = spec, name, name == "b", getattr(spec, name)
        self.feed, self.companion_feed = _feeds(spec, name, self.kind)
        self.matrix = self.companion = UNBOUND
        self.has_matrix = self.has_companion = self.is_transposed = self.is_companion_transposed = NO
        self.size = self.whole_size = self.whole_k = self.base = ZERO
        self.blocks_in_panel: Any = ONE
        self.slots: Any = ONE
        self.address = self.slot_size = self.companion_slot_size = ZERO
        self.origin, self.pitch = scalars.number(0, int64), ZERO
        """Where a batch has its matrix, and the pitch of its rows. 0 is that of the whole shape."""
        self.first_held = self.end_of_held = ZERO
        """The panels in L1, by their numbers."""

    @property
    def k_is_rows(self) -> Any:
        return self.is_transposed ^ (self.side ^ (self.kind.format is CubeFormat.COLUMN_MAJOR))

    @property
    def fetched(self) -> list[Feed]:
        return [feed for feed in (self.feed, self.companion_feed) if feed and feed.place != L1]

    @library
    def block_size(self, base_k: Any) -> Any:
        """The bytes that a base block takes in L0."""
        return self.feed.bytes_for(self.base, base_k, k_is_rows=False)

    @library
    def plan_slots(self, base_k: Any, depth: Any, step: Any) -> Any:
        """Returns the bytes of L1 that they take."""
        self.blocks_in_panel = max(min(step, depth), 1) if self.spec.loads_panels else ONE
        self.slots, k = max(depth // self.blocks_in_panel, 1), self.blocks_in_panel * base_k
        self.slot_size = self.companion_slot_size = ZERO
        if self.feed.place != L1:
            self.slot_size = self.feed.bytes_for(self.base, k, k_is_rows=False)
            if self.kind.is_trans or self.side ^ (self.kind.format is CubeFormat.COLUMN_MAJOR):
                self.slot_size = self.feed.bytes_for(self.base, k, k_is_rows=True)
        if self.companion_feed in self.fetched:
            self.companion_slot_size = self.companion_feed.bytes_for(self.base, k, self.spec.encoding is Encoding.MX)
        return self.slots * (self.slot_size + self.companion_slot_size)

    @library
    def begin(self, k: Any, verdict: Verdict) -> None:
        self.first_held = self.end_of_held = ZERO
        feed, name, k_is_rows = self.feed, self.name, self.k_is_rows
        verdict.require(Rule("matmul", _NOT_SET.format(what=name, setter=f"set_tensor_{name}")), self.has_matrix)
        if self.companion_feed is not None:
            what = self.companion_feed.name
            setter = "set_sparse_index" if what == "index" else f"set_tensor_{what}"
            verdict.require(Rule("matmul", _NOT_SET.format(what=what, setter=setter)), self.has_companion)
        unit = feed.c0 * (1 + (feed.dtype in PACKED))
        if feed.storage is Storage.NZ and unit > SIDE:
            fits = (k_is_rows ^ True) | (self.base & unit - 1 == 0) | (self.size <= self.base)
            verdict.require(Rule("matmul", _IN_A_STRIP.format(name=name, unit=unit)), fits, self.base)
        if feed.storage is Storage.ND and feed.place == GM:
            width, pitch = choose(k_is_rows, self.size, k), choose(k_is_rows, self.whole_size, self.whole_k)
            fits = (width <= pitch) | (choose(k_is_rows, k, self.size) == 1) | (self.pitch != 0)
            verdict.require(Rule("matmul", _TOO_NARROW.format(name=name)), fits, width, pitch)

    @library
    def load(self, block: Any, step: Any, k: Any, base_k: Any, half: Any) -> Tensor:
        """Brings the block with these numbers, along the outer axis and along k, to a half of L0, which it returns."""
        panel, first = step // self.blocks_in_panel, block * self.base
        number = block * parts(k, base_k * self.blocks_in_panel) + panel
        panel_k, panel_start = base_k * self.blocks_in_panel, panel * self.blocks_in_panel * base_k
        is_missing = (number < self.first_held) | (number >= self.end_of_held)
        oldest = choose(number == self.end_of_held, max(self.first_held, number + 1 - self.slots), number)
        self.first_held = choose(is_missing, oldest, self.first_held)
        self.end_of_held = choose(is_missing, number + 1, self.end_of_held)
        visit = _Visit(
            *(self, first, min(self.base, self.size - first), k, step * base_k, min(base_k, k - step * base_k)),
            *(panel_start, min(panel_k, k - panel_start), number % self.slots, is_missing, half),
        )
        address = self.address + visit.slot * self.slot_size
        matrix = moved(self.matrix, self.origin)
        if self.k_is_rows:
            visit.bring(self.feed, matrix, address, self.slot_size, self.feed.storage, self.pitch, k_is_rows=True)
        else:
            visit.bring(self.feed, matrix, address, self.slot_size, self.feed.storage, self.pitch, k_is_rows=False)
        if self.companion_feed is not None:
            self._load_companion(self.companion_feed, visit)
        return visit.in_l0(self.feed)

    @library
    def _load_companion(self, feed: Feed, visit: "_Visit") -> None:
        size, is_scale = self.companion_slot_size, self.spec.encoding is Encoding.MX
        address = self.address + self.slots * self.slot_size + visit.slot * size
        if (feed.storage is Storage.ND) & (self.is_companion_transposed == self.side):
            visit.bring(feed, self.companion, address, size, Storage.DN, ZERO, k_is_rows=True)
        else:
            visit.bring(feed, self.companion, address, size, feed.storage, ZERO, k_is_rows=is_scale)


@dataclasses.dataclass(frozen=True, eq=False)
class _Visit:
    """One block of an operand, and the panel that it is in."""

    operand: Operand
    first: Any
    outer: Any
    whole_k: Any
    start: Any
    k: Any
    panel_start: Any
    panel_k: Any
    slot: Any
    is_missing: Any
    half: Any

    def in_l0(self, feed: Feed) -> Tensor:
        sizes = self.operand.spec.chip.sizes
        # A side memory is halved like the one that it goes with.
        start = self.half * (sizes[feed.target] // 2)
        return Tensor(feed.target, feed.dtype, start, 0, sizes[feed.target] - start)

    @library
    def bring(
        self, feed: Feed, view: Tensor, address: Any, size: Any, storage: Storage, pitch: Any, *, k_is_rows: bool
    ) -> None:
        operand, unit, flag = self.operand, self.operand.spec.k_unit, self.slot & flags.LAST_SLOT
        whole, whole_k = (operand.whole_size, operand.whole_k) if feed.place == GM else (operand.size, self.whole_k)
        pitch = choose(pitch != 0, pitch, feed.pitch_of(*feed.extents(whole, whole_k, k_is_rows), storage))
        outer, is_index = padded(self.outer, SIDE), feed.target == L0B_INDEX
        if feed.place == L1:
            source = moved(view, feed.offset(*feed.extents(self.first, self.start, k_is_rows), pitch, Storage.NZ))
            real, height = None if is_index else feed.extents(self.outer, self.k, k_is_rows), pitch
        else:
            height, width = feed.extents(outer, padded(self.panel_k, unit), k_is_rows)
            if self.is_missing:
                origin = feed.offset(*feed.extents(self.first, self.panel_start, k_is_rows), pitch, storage)
                real = (height, width) if is_index else feed.extents(self.outer, self.panel_k, k_is_rows)
                panel, room = in_l1(feed.dtype, address, size), (height, padded(width, feed.c0))
                issue(stages.matmul_fetch, panel, moved(view, origin), storage, real, pitch, room, operand.side, flag)
            row, column = feed.extents(0, self.start - self.panel_start, k_is_rows)
            source, real = moved(in_l1(feed.dtype, address, size), column * height + row * feed.c0), None
        transposes = k_is_rows and feed.target not in SIDE_MEMORIES
        shape = feed.extents(outer, padded(self.k, unit), k_is_rows and not transposes)
        issue(
            stages.matmul_load, self.in_l0(feed), source, real, height, shape, transposes, operand.side, flag, self.half
        )


class Row(Holder):
    """A number for each column of C: the bias, or the quantisation words."""

    def __init__(self, dtype: DataType, *, is_bias: bool) -> None:
        self.dtype, self.is_bias = dtype, is_bias
        self.row: Any = UNBOUND
        self.address = self.origin = ZERO

    def bytes_for(self, columns: Any) -> Any:
        return padded(columns, SIDE) * self.dtype.sizeof()

    def in_l1(self, first: Any, columns: Any) -> Tensor:
        """Brings those of a tile there, unless they are there already."""
        source = moved(self.row, self.origin + first)
        if source.memory == L1:
            return source
        slot = in_l1(self.dtype, self.address, self.bytes_for(columns))
        issue(stages.matmul_fetch_row, slot, source, columns, padded(columns, SIDE), self.is_bias)
        return slot

    def load_as_bias(self, spec: Spec, first: Any, columns: Any) -> None:
        table = Tensor(BT, spec.accumulator, 0, 0, spec.chip.sizes[BT])
        issue(stages.matmul_load_bias, table, self.in_l1(first, columns), padded(columns, SIDE))
