"""Between UB and registers: aligned, strided, unaligned and scattered loads and stores, and their barrier."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.isa.lanes import LaneInstruction, LaneUnit, Place, Traffic, lane_instruction
from jascend.isa.reg.masks import packed, unpacked
from jascend.isa.reg.operands import MASK_BITS, in_ub, is_mask, lanes_on, masks, member, registers
from jascend.isa.reg.params import LoadDist, MaskDist, MemType, StoreDist
from jascend.isa.reg.rearranging import SQUEEZED, indices, within_register
from jascend.machine.bits import Bits
from jascend.machine.tensor import Tensor
from jascend.support.arrays import xp
from jascend.target import dtypes
from jascend.target.chips import BLOCK, REPEAT

ADDRESS_REGISTER, HELD_BACK = "the register AR", "the end of what an unaligned store holds back"
_BLOCKS = REPEAT // BLOCK
_NOT_PRIMED = Rule(
    "misaligned",
    "{op} reads from byte {0} of UB, but its unaligned register does not hold the start of that block. "
    "Call load_un_align_pre for that address first.",
)
NEVER_FLUSHED, _ABANDONED = (
    Rule(
        "unflushed",
        f"The bytes just before byte {{0}} of UB are still in an unaligned register when {when}, so on the chip they "
        "are never stored. Call store_un_align_post after the last store of each run.",
    )
    for when in ("the function ends", "{op} takes it elsewhere")
)
_BAD_COUNT = Rule("out-of-range", "{op}: count is {0}, but must be from 0 to the lanes of a register.")


class _Spread(NamedTuple):
    """A load's distribution."""

    size: int | None
    """Of the lanes that it moves. None for those of the register."""
    bytes: int
    alignment: int
    arrange: Callable[[Bits], Bits]


def _spreads() -> dict[LoadDist, _Spread]:
    kinds: dict[str, Callable[[int], tuple[Any, ...]]] = {
        "BRC": lambda size: (size, size, lambda lanes: lanes.stretched(count=REPEAT // size)),
        "US": lambda _: (REPEAT // 2, BLOCK, lambda lanes: lanes.repeated(2)),
        "DS": lambda _: (2 * REPEAT, BLOCK, lambda lanes: lanes.lanes(step=2)),
        "DINTLV": lambda _: (2 * REPEAT, BLOCK, lambda lanes: lanes),
        "UNPACK": lambda _: (REPEAT // 2, BLOCK, lambda lanes: lanes.spaced(2)),
        "UNPACK4": lambda _: (REPEAT // 4, BLOCK, lambda lanes: lanes.spaced(4)),
        "E2B": lambda size: (_BLOCKS * size, _BLOCKS * size, lambda lanes: lanes.repeated(BLOCK // size)),
    }
    words = ((dist, dist.name.split("_")) for dist in LoadDist)
    sized = ((dist, own[1], int(own[2][1:]) // 8) for dist, own in words if len(own) == 3)
    whole_block = _Spread(None, BLOCK, BLOCK, lambda lanes: lanes.joined(*[lanes] * (_BLOCKS - 1)))
    return {dist: _Spread(size, *kinds[kind](size)) for dist, kind, size in sized} | {LoadDist.DIST_BLK: whole_block}


_SPREADS = _spreads()


def _run(tensor: Tensor, size: int, count: int, **others: Any) -> Place:
    """`count` bytes in elements of this size, which keep the tensor's type if they can."""
    dtype = tensor.dtype if tensor.dtype.sizeof() == size else dtypes.unsigned(size)
    return Place(tensor.replace(dtype=dtype), count // size, **others)


def _size_of(register: Bits) -> int:
    return register.count * register.dtype.sizeof()


def _whole(unit: LaneUnit, name: str, tensor: Any, register: Bits, **others: Any) -> Place:
    return _run(in_ub(unit, name, tensor), register.dtype.sizeof(), _size_of(register), **others)


def _spread(unit: LaneUnit, dst: Bits, src: Any, dist: Any, *, is_pair: bool) -> Bits:
    if is_pair != ("DINTLV" in member(unit, "dist", dist, LoadDist).name):
        raise unit.refuse("the distributions DINTLV take two destinations, and the others one")
    if dist is LoadDist.DIST_NORM:
        return unit.load(_whole(unit, "src", src, dst, alignment=BLOCK, may_overrun=True))
    if _size_of(dst) > REPEAT:
        raise unit.refuse("a pair of registers takes only DIST_NORM")
    size, count, alignment, arrange = _SPREADS[dist]
    place = _run(in_ub(unit, "src", src), size or dst.dtype.sizeof(), count, alignment=alignment, may_overrun=True)
    return arrange(unit.load(place))


def _load_mask(unit: LaneUnit, src: Any, dist: Any) -> Bits:
    dist = MaskDist.DIST_NORM if dist is LoadDist.DIST_NORM else member(unit, "dist", dist, MaskDist)
    count = {MaskDist.DIST_US: BLOCK // 2, MaskDist.DIST_DS: 2 * BLOCK}.get(dist, BLOCK)
    flags = unpacked(unit.load(_run(in_ub(unit, "src", src), 1, count, alignment=min(count, BLOCK), may_overrun=True)))
    return flags.repeated(2) if dist is MaskDist.DIST_US else flags.lanes(step=flags.count // MASK_BITS)


def _load(unit: LaneUnit, dst: Any, src: Tensor, *, dist: Any = LoadDist.DIST_NORM) -> Bits:
    if is_mask(dst):
        return _load_mask(unit, src, dist)
    registers(unit, dst=dst)
    return _spread(unit, dst, src, dist, is_pair=False).viewed(dst.dtype)


def _load_pair(unit: LaneUnit, dst0: Any, dst1: Any, src: Tensor, *, dist: LoadDist) -> tuple[Bits, ...]:
    registers(unit, dst0=dst0, dst1=dst1)
    both = _spread(unit, dst0, src, dist, is_pair=True)
    return both.lanes(0, step=2).viewed(dst0.dtype), both.lanes(1, step=2).viewed(dst1.dtype)


def _blocks(unit: LaneUnit, name: str, tensor: Any, register: Bits, offsets: Any) -> Place:
    return _run(in_ub(unit, name, tensor), register.dtype.sizeof(), BLOCK, offsets=offsets, alignment=BLOCK)


def _strided(unit: LaneUnit, block_stride: Any) -> Any:
    return xp.clip(unit.index(block_stride), -(2**16), 2**16) * np.arange(0, REPEAT, BLOCK, dtype=np.int32)[None]


def _load_blocks(unit: LaneUnit, dst: Any, src: Tensor, block_stride: Any, mask: Any) -> Bits:
    registers(unit, dst=dst)
    on = lanes_on(unit, mask, dst.count)
    wanted = on.values.reshape(on.instances, _BLOCKS, -1).any(2)
    on = Bits.of(wanted, dtypes.int1).with_flaws(on.flaws).repeated(dst.count // _BLOCKS)
    place = _blocks(unit, "src", src, dst, _strided(unit, block_stride))._replace(may_overrun=True)
    return unit.load(place, on.values).viewed(dst.dtype).where(on)


load_align = LaneInstruction(
    _load,
    _load_pair,
    _load_blocks,
    name="load_align",
    doc="`Reg::LoadAlign`: a register or a mask, two registers, or eight blocks that start `block_stride` blocks "
    "apart. A block in which no lane is on becomes zeros.",
)


def _store(unit: LaneUnit, dst: Tensor, src: Any, mask: Any, *, dist: StoreDist = StoreDist.DIST_NORM) -> None:
    registers(unit, src=src)
    *kind, width = member(unit, "dist", dist, StoreDist).name.split("_")[1:]
    lanes = src if not kind or _size_of(src) > REPEAT else src.in_lanes_of(int(width[1:]) // 8)
    on, size, dst = lanes_on(unit, mask, lanes.count), lanes.dtype.sizeof(), in_ub(unit, "dst", dst)
    if kind == ["INTLV"]:
        raise unit.refuse("the distributions INTLV take two sources")
    if kind == ["FIRST", "ELEMENT"]:
        return unit.store(_run(dst, size, size), lanes.lanes(0, 1))
    step = {"PACK": 2, "PACK4": 4}.get("".join(kind), 1)
    lanes = lanes.in_lanes_of(size // step).lanes(step=step)
    return unit.store(_run(dst, size // step, _size_of(lanes), alignment=BLOCK), lanes, on)


def _store_pair(unit: LaneUnit, dst: Tensor, src0: Any, src1: Any, mask: Any, *, dist: StoreDist) -> None:
    registers(unit, src0=src0, src1=src1)
    if "INTLV" not in (name := member(unit, "dist", dist, StoreDist).name):
        raise unit.refuse("two sources take one of the distributions INTLV")
    lanes = dtypes.unsigned(size := int(name.rpartition("B")[2]) // 8)
    place = _run(in_ub(unit, "dst", dst), size, 2 * REPEAT, alignment=BLOCK)
    unit.store(place, src0.viewed(lanes).interleaved(src1.viewed(lanes)))


def _store_blocks(unit: LaneUnit, dst: Tensor, src: Any, block_stride: Any, mask: Any) -> None:
    registers(unit, src=src)
    unit.store(_blocks(unit, "dst", dst, src, _strided(unit, block_stride)), src, lanes_on(unit, mask, src.count))


def _store_mask(unit: LaneUnit, dst: Tensor, src: Any, *, dist: MaskDist = MaskDist.DIST_NORM) -> None:
    masks(unit, src=src)
    data = packed(src.lanes(step=2 if member(unit, "dist", dist, MaskDist) else 1))
    unit.store(_run(in_ub(unit, "dst", dst), 1, data.count, alignment=data.count), data)


store_align = LaneInstruction(
    _store,
    _store_blocks,
    _store_pair,
    _store_mask,
    name="store_align",
    doc="`Reg::StoreAlign`: the lanes that are on, as `load_align` would find them. The distributions `FIRST_ELEMENT` "
    "and `INTLV` ignore the mask.",
)


@lane_instruction()
def load(unit: LaneUnit, dst: Any, src: Tensor) -> Bits:
    """`Reg::Load`: from any element on."""
    registers(unit, dst=dst)
    return unit.load(_whole(unit, "src", src, dst, may_overrun=True)).viewed(dst.dtype)


@lane_instruction()
def load_un_align(unit: LaneUnit, dst: Any, ureg: Any, src: Tensor) -> Bits:
    """`Reg::LoadUnAlign`: the same, once `load_un_align_pre` or the last load has primed `ureg` for that address."""
    address, primed = unit.address(in_ub(unit, "src", src)), unit.index(ureg)
    unit.complain(_NOT_PRIMED, (address % BLOCK != 0) & (address // BLOCK != primed // BLOCK), address)
    return load.forms[0](unit, dst, src)


def _store_first(unit: LaneUnit, place: Place, src: Bits, count: Any) -> None:
    unit.complain(_BAD_COUNT, (count < 0) | (count > src.count), count)
    unit.store(place, src, Bits.of(np.arange(src.count, dtype=np.int32)[None] < count, dtypes.int1))


@lane_instruction()
def store(unit: LaneUnit, dst: Tensor, src: Any, count: Any = None) -> None:
    """`Reg::Store`: the first `count` lanes, or all, to any element."""
    registers(unit, src=src)
    _store_first(unit, _whole(unit, "dst", dst, src), src, unit.index(src.count if count is None else count))


@lane_instruction()
def store_un_align(unit: LaneUnit, dst: Tensor, src: Any, ureg: Any, count: Any = None, *, sums: bool = True) -> None:
    """`Reg::StoreUnAlign`: the same, but `ureg` holds a last part of a block back for the next store.

    With no count it stores what `squeeze` has kept, as many bytes on as the register AR says, and adds to AR if it
    `sums`. A mask stores one bit for each lane of the tensor's type.
    """
    skipped, dst = 0, in_ub(unit, "dst", dst)
    if is_mask(src):
        src = packed(src.lanes(step=dst.dtype.sizeof()))
        count = src.count
    registers(unit, src=src)
    if count is None:
        skipped, size = xp.reshape(unit.recall(ADDRESS_REGISTER), (1, 1)), unit.recall(SQUEEZED)
        unit.keep(ADDRESS_REGISTER, skipped[0, 0] + size * int(sums))
        count = size // src.dtype.sizeof()
    count, start, held = unit.index(count), unit.address(dst) + skipped, unit.recall((HELD_BACK, ureg))
    _store_first(unit, _whole(unit, "dst", dst, src, offsets=skipped), src, count)
    unit.complain(_ABANDONED, xp.reshape(held % BLOCK != 0, (1, 1)) & (start != held), held)
    unit.keep((HELD_BACK, ureg), (start + count * src.dtype.sizeof())[0, 0])


@lane_instruction()
def store_un_align_post(unit: LaneUnit, ureg: Any) -> None:
    """`Reg::StoreUnAlignPost`: stores what `ureg` holds back."""
    unit.keep((HELD_BACK, ureg), np.int32(0))


@lane_instruction()
def clear_spr(unit: LaneUnit) -> None:
    """`Reg::ClearSpr`: the register AR becomes 0."""
    unit.keep(ADDRESS_REGISTER, np.int32(0))


def _chosen(unit: LaneUnit, name: str, tensor: Any, index: Any, mask: Any, count: int) -> tuple[Place, Bits]:
    """An index that has a flaw counts as a flaw of the mask."""
    (lanes, flaws), on = indices(unit, index, count), lanes_on(unit, mask, count)
    place = Place(in_ub(unit, name, tensor), offsets=lanes * tensor.dtype.sizeof())
    return place, on.with_flaws(None if flaws is None else flaws * on.cells)


def _gather(unit: LaneUnit, dst: Any, src: Tensor, index: Any, mask: Any) -> Bits:
    registers(unit, dst=dst)
    place, on = _chosen(unit, "src", src, index, mask, dst.count)
    if (sizes := (src.dtype.sizeof(), dst.dtype.sizeof())) != (1, 2) and (sizes[0] != sizes[1] or sizes[0] == 1):
        raise unit.refuse(f"it cannot gather {src.dtype} into {dst.dtype}. Bytes go into lanes of 16 bits")
    return unit.load(place, on.values).spaced(sizes[1] // sizes[0]).viewed(dst.dtype).where(on)


gather = LaneInstruction(
    _gather,
    within_register,
    name="gather",
    doc="`Reg::Gather`: lane `k` takes element `index[k]` of a tensor, or that lane of a register, modulo its lanes.",
)


@lane_instruction()
def gather_b(unit: LaneUnit, dst: Any, src: Tensor, index: Any, mask: Any = None) -> Bits:
    """`Reg::GatherB`: block `k` comes from byte `index[k]`, if lane `k` of a mask for 32 bits is on."""
    registers(unit, dst=dst)
    offsets, flaws = indices(unit, index, _BLOCKS)
    on = (
        Bits.of(np.ones((1, _BLOCKS), bool), dtypes.int1)
        if mask is None
        else lanes_on(unit, mask, 64).lanes(0, _BLOCKS)
    )
    on = on.with_flaws(None if flaws is None else flaws * on.cells).repeated(dst.count // _BLOCKS)
    return unit.load(_blocks(unit, "src", src, dst, offsets), on.values).viewed(dst.dtype).where(on)


@lane_instruction()
def scatter(unit: LaneUnit, dst: Tensor, src: Any, index: Any, mask: Any) -> None:
    """`Reg::Scatter`: lane `k` goes to element `index[k]`. Of bytes only the even lanes count."""
    registers(unit, src=src)
    src = src.lanes(step=2) if src.dtype.sizeof() == 1 else src
    place, on = _chosen(unit, "dst", dst, index, mask, src.count)
    if dst.dtype.sizeof() != src.dtype.sizeof():
        raise unit.refuse(f"it cannot scatter {src.dtype} into {dst.dtype}")
    unit.store(place, src, on)


def _traffic(kind: MemType) -> tuple[Traffic, ...]:
    return (Traffic(kind),) if kind < MemType.VEC_ALL else tuple(own for own in Traffic if own.is_scalar == (kind % 2))


@lane_instruction()
def local_mem_bar(unit: LaneUnit, src: MemType, dst: MemType) -> None:
    """`Reg::LocalMemBar`: later accesses of the kind `dst` wait for earlier ones of the kind `src`."""
    unit.order(_traffic(member(unit, "src", src, MemType)), _traffic(member(unit, "dst", dst, MemType)))


@lane_instruction()
def trips(unit: LaneUnit, levels: int, level: int) -> Any:
    """How many trips a loop around this has taken. `level` counts outward from 0, among all `levels` of them."""
    return unit.recall((TRIPS, levels, level))


TRIPS = "the trips of a loop"
