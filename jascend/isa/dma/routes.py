"""What all copies share: their path, the modes that apply to it, and being described as lanes or as rows."""

import dataclasses
from typing import Any

import chex

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import Checks
from jascend.isa.dma import atomics, loop_mode
from jascend.isa.execution import execute
from jascend.isa.operands import name_of, tensor_operand
from jascend.isa.support import Support
from jascend.isa.vector.unit import Unit
from jascend.machine.access import Access, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.patterns.rows import Axes, Axis, Rows, nested, volume
from jascend.machine.state import State
from jascend.machine.tensor import Tensor, times
from jascend.sanitizer.bounds import check_alignment
from jascend.sanitizer.row_overlap import surely_collide
from jascend.support.errors import ContractError, expect
from jascend.support.folding import Bool, Int, both, floor_div, known, never
from jascend.target.chips import BLOCK
from jascend.target.dtypes import DataType
from jascend.target.enums import PipeID

_PATHS = {PipeID.PIPE_MTE2: "from GM to UB", PipeID.PIPE_MTE3: "from UB to GM", PipeID.PIPE_V: "within UB"}
_LARGEST_OVERRUN = 2**24
_FAR_TOO_MUCH = Rule(
    "out-of-bounds", "{op} would write at least {0} bytes to {memory}, which has {size}. The call was dropped."
)
ROWS_COLLIDE = Rule(
    "overlap",
    "{op}: its bursts land on one another, which leaves unreliable data: {0} bytes go into a span of {1}. The call was "
    "dropped. Widen the destination's strides.",
)
_LONG_ATOMIC = Rule(
    "budget",
    "{op}: an atomic copy that goes over its source's memory several times in one call is not emulated. The call was "
    "dropped. Split it.",
)


def refuse_far_too_much(checks: Checks, dst: Tensor, elements: Int) -> None:
    """Going through all those lanes for the few that are inside could take hours."""
    total, size = times(elements, dst.dtype.sizeof()), checks.state.setup.sizes[dst.memory]
    checks.refuse(_FAR_TOO_MUCH, total > max(size, _LARGEST_OVERRUN), total, memory=dst.memory, size=size)


@dataclasses.dataclass(frozen=True)
class Route:
    """The two ends of a copy. Its lanes have their dtype."""

    dst: Tensor
    src: Tensor
    gm_alignment: int
    atomic_type: DataType
    """An untyped copy has narrower lanes than this."""
    loops: tuple[Axes, Axes] = (), ()
    any_ub_byte: bool = False
    """Whether an element in UB may start between two multiples of its size."""
    is_open: bool = False

    @staticmethod
    def between(
        state: State, dst: Any, src: Any, support: Support | None, *pipes: PipeID, any_byte: bool = False
    ) -> "Route":
        """`pipes` are the paths that the instruction has. One with no `support` takes pointers of any two types."""
        name, dst, src = name_of(state), tensor_operand(state, "dst", dst), tensor_operand(state, "src", src)
        if not dst.is_local and not src.is_local:
            raise ContractError(f"{name} has no path from GM to GM. Copy into a local tensor, and from there out.")
        if any(tensor.is_local and not tensor.in_ub for tensor in (dst, src)):
            raise ContractError(f"{name} with these arguments has no emulated path from {src.place} to {dst.place}.")
        dtype = min(dst.dtype, src.dtype, key=DataType.sizeof)
        route = Route(dst, src, 1 if any_byte else dtype.sizeof(), dst.dtype).viewed(dtype)
        if route.pipe not in pipes:
            paths = " and ".join(_PATHS[pipe] for pipe in pipes)
            raise ContractError(f"{name} with these arguments copies {paths}, but dst and src go {_PATHS[route.pipe]}.")
        if support is not None:
            mismatch = (
                f"{name}: dst is {dst.dtype} but src is {src.dtype}. A copy does not convert: give both one dtype, "
                "and convert in UB with asc.cast. To keep the bits, use reinterpret_cast."
            )
            expect(chex.assert_equal, dst.dtype, src.dtype, otherwise=mismatch)
            support.require(state.setup.chip, dtype)
        return route

    @property
    def pipe(self) -> PipeID:
        if not self.src.is_local:
            return PipeID.PIPE_MTE2
        return PipeID.PIPE_V if self.dst.in_ub else PipeID.PIPE_MTE3

    @property
    def size(self) -> int:
        return self.dst.dtype.sizeof()

    def viewed(self, dtype: DataType) -> "Route":
        return dataclasses.replace(self, dst=self.dst.replace(dtype=dtype), src=self.src.replace(dtype=dtype))

    def advanced(self, dst_bytes: Int, src_bytes: Int = 0) -> "Route":
        return dataclasses.replace(self, dst=self.dst.advanced(dst_bytes), src=self.src.advanced(src_bytes))

    def opened(self, checks: Checks, busy: Bool) -> "Route":
        """Checks where both ends start, and takes on the loop mode. What is sent later may start inside a block."""
        for role, tensor in (("src", self.src), ("dst", self.dst)):
            access = Access(role, tensor, BLOCK if tensor.is_local else self.gm_alignment)
            checks.state, misaligned = check_alignment(checks.state, access, both(busy, checks.legal))
            checks.illegal |= both(busy, misaligned)
        loops = loop_mode.outer_axes(checks, self.dst, self.src, self.gm_alignment, busy)
        return dataclasses.replace(self, loops=loops, is_open=True)

    def check_apart(self, checks: Checks, length: Int, outer: Axes) -> None:
        """Refuses rows of `length` bytes that, with the loop mode's, must overlap in the destination."""
        collide, total, span = surely_collide((*outer, *self.loops[0]), length)
        checks.refuse(ROWS_COLLIDE, collide, total, span)

    def send(self, checks: Checks, length: Int, dst: Axes = (), src: Axes = (), most: int | None = None) -> None:
        """Copies rows of `length` bytes along these outer axes. `most` bounds the bytes of a single row."""
        operation: Int = 0
        if not self.dst.is_local:
            operation = atomics.atomic_operation(checks, self.atomic_type, both(length > 0, volume(dst) > 0))
        if not never(operation != 0):
            self.viewed(self.atomic_type)._combine(checks, operation, length, dst, src, most)
        self.carry_out(checks, self._describe(length, dst, src, most), operation == 0)

    def _combine(self, checks: Checks, operation: Int, length: Int, dst: Axes, src: Axes, most: int | None) -> None:
        size, atomic = self.size, operation != 0
        checks.multiple("the GM address of an atomic copy", self.dst.address, size, both(atomic, length > 0))
        checks.multiple("the length of an atomic copy", length, size, atomic)
        for axis in (*dst, *src, *self.loops[0]):
            checks.multiple("a stride of an atomic copy", axis.stride, size, both(atomic, axis.size > 1))
        description = dataclasses.replace(self, gm_alignment=size)._describe(length, dst, src, most)
        if isinstance(description.pattern, Rows):
            # Derivatives keep every lane's values, so they need a bound: its whole source, cut into the shortest rows.
            work, limit = description.pattern.work([])[1], checks.state.setup.sizes[self.src.memory] // size // 4
            checks.refuse(_LONG_ATOMIC, both(atomic, work > limit))
            description = description.replace(most=min(work, limit) if known(work) else limit)
        reads = (*description.reads, *description.writes)
        self.carry_out(
            checks,
            description.replace(reads=reads, compute=atomics.combine, scalars=(operation, Unit.of(checks.state))),
            atomic,
        )

    def _describe(self, length: Int, dst: Axes, src: Axes, most: int | None) -> Description:
        row = Axis(floor_div(length, self.size), self.size, is_dense=True)
        source, target = self.accesses((row, *dst), (row, *src))
        if len(source.layout) == len(target.layout) == 1 and self.gm_alignment >= self.size:
            most = None if most is None else most // self.size
            source, target = source.replace(layout=None), target.replace(layout=None)
            return Description(self.pipe, Lanes(row.size), (source,), (target,), most=most)
        return Description(self.pipe, Rows.of(target.layout), (source,), (target,))

    def accesses(self, dst: Axes, src: Axes) -> tuple[Access, Access]:
        """The source and the destination, with the loop mode's axes around these."""

        def access(role: str, tensor: Tensor, axes: Axes) -> Access:
            in_ub = BLOCK if self.pipe == PipeID.PIPE_V else 1 if self.any_ub_byte else self.size
            return Access(role, tensor, in_ub if tensor.is_local else self.gm_alignment, nested(*axes))

        return access("src", self.src, (*src, *self.loops[1])), access("dst", self.dst, (*dst, *self.loops[0]))

    def carry_out(self, checks: Checks, description: Description, when: Bool = True) -> None:
        if isinstance(description.pattern, Rows):
            refuse_far_too_much(checks, self.dst, volume(description.writes[0].layout))
        checks.state = execute(checks.state, description, both(checks.legal, when), is_aligned=self.is_open)[0]
