"""NDDMA: a gather from GM along five axes, with padding on each. Its strides and pads are registers."""

import dataclasses
import functools
from collections.abc import Sequence
from typing import Any

import chex

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import Checks, words_of
from jascend.isa.dma import padding, products
from jascend.isa.dma.params import UNSET_PAD, NdDmaConfig, NdDmaLoopInfo, NdDmaParams
from jascend.isa.dma.routes import Route
from jascend.isa.instruction import instruction
from jascend.isa.operands import flag_operand, name_of, typed_operand
from jascend.isa.registers import configure, setting
from jascend.machine.access import Description
from jascend.machine.patterns.rows import Axis, Rows
from jascend.machine.settings import NDDMA_AXES, NdDmaCache, NdDmaPad, NdDmaPadCounts, NdDmaStrides
from jascend.machine.state import State
from jascend.machine.tensor import plus, times, whole
from jascend.sanitizer.row_overlap import crowded_axes
from jascend.support.errors import expect, expect_length
from jascend.support.folding import Bool, Int, both, either, negate, never, select, surely
from jascend.support.records import choose

_FIELD, _MOST_PAD = 2**20 - 1, 255
_UNSET = Rule("uninitialized", "{op} needs {setter} to be called first. The call was dropped.")
_UNSET_BUT_UNUSED = Rule(
    "uninitialized",
    "{op}: in constant mode the vendor asks for asc_set_ndim_pad_value first. Nothing is padded, so it went ahead.",
    "warning",
)
_AXES_COLLIDE = Rule(
    "overlap",
    "{op}: the destination stride of axis {axis} is {0}, but must be at least {1} to clear what the axes with shorter "
    "strides write. The call was dropped.",
)
_SPAN = Rule("out-of-range", "{op}: the source spans at least {0} MB, past the 40 address bits. The call was dropped.")


def set_stride(checks: Checks, axis: int, dst_stride: Any, src_stride: Any) -> None:
    dst = checks.field(f"the destination stride of axis {axis}", dst_stride, _FIELD)
    src = checks.field(f"the source stride of axis {axis}", src_stride, 2**40 - 1)
    low, high = words_of(src_stride)
    strides = setting(checks.state, NdDmaStrides)
    changes = {"dst": dst, "src": src, "src_millions": (high & 255) << 12 | low >> 20 & 4095, "is_set": True}
    rows = {
        name: (*getattr(strides, name)[:axis], new, *getattr(strides, name)[axis + 1 :])
        for name, new in changes.items()
    }
    checks.state = configure(checks.state, strides.replace(**rows), checks.legal)


def _pads(checks: Checks, side: str, pads: Sequence[Any], first: int) -> tuple[Int, ...]:
    return tuple(checks.field(f"the {side} pad of axis {axis}", pad, _MOST_PAD) for axis, pad in enumerate(pads, first))


def set_pad_counts(checks: Checks, before: Sequence[Any], after: Sequence[Any]) -> None:
    counts = NdDmaPadCounts(True, _pads(checks, "left", before, 1), _pads(checks, "right", after, 1))
    checks.state = configure(checks.state, counts, checks.legal)


def gather(checks: Checks, route: Route, sizes: Sequence[Any], before: Any, after: Any, nearest: Bool) -> State:
    """`before` and `after` are the pads of axis 0. All else that is not given comes from the registers."""
    state, size = checks.state, route.size
    strides, counts, value = setting(state, NdDmaStrides), setting(state, NdDmaPadCounts), setting(state, NdDmaPad)
    for axis, is_set in enumerate(strides.is_set):
        checks.refuse(_UNSET, negate(is_set), setter=f"asc_set_ndim_loop{axis}_stride")
    checks.refuse(_UNSET, negate(counts.is_set), setter="asc_set_ndim_pad_count")
    sizes = [checks.field(f"the size of axis {axis}", n, _FIELD, 1) for axis, n in enumerate(sizes)]
    before, after = (
        _pads(checks, "left", [before], 0) + counts.before,
        _pads(checks, "right", [after], 0) + counts.after,
    )
    padded = either(*(pad > 0 for pad in (*before, *after)))
    pads = [()] * NDDMA_AXES if never(padded) else list(zip(before, after, strict=True))
    src = [Axis(n, times(stride, size), *pair) for n, stride, pair in zip(sizes, strides.src, pads, strict=True)]
    dst = [Axis(axis.extent, stride) for axis, stride in zip(src, strides.dst, strict=True)]

    unset = both(negate(nearest), value.holds == 0)
    checks.refuse(_UNSET, both(unset, padded), setter="asc_set_ndim_pad_value")
    checks.warn(_UNSET_BUT_UNUSED, unset)
    for axis, (crowded, least) in enumerate(crowded_axes(dst, 1)):
        checks.refuse(_AXES_COLLIDE, crowded, dst[axis].stride, least, axis=axis)
    spans = (times(axis.extent - 1, stride * size) for axis, stride in zip(src, strides.src_millions, strict=True))
    checks.refuse(_SPAN, (span := functools.reduce(plus, spans)) > _FIELD, span)

    route = dataclasses.replace(route, any_ub_byte=not surely(route.dst.offset & (size - 1) == 0))
    source, target = route.accesses(*_dense_first([axis.replace(stride=axis.stride * size) for axis in dst], src, size))
    description = Description(route.pipe, Rows.of(target.layout, nearest), (source,), (target,))
    if not never(padded) and not surely(nearest):
        element, is_arbitrary = padding.pad_element(value, route.dst.dtype)
        description = description.replace(scalars=(element,), is_arbitrary=is_arbitrary)
    filled_at = setting(state, NdDmaCache).filled_at
    route.carry_out(checks, description.replace(cached_since=filled_at))
    return configure(checks.state, NdDmaCache(state.steps), both(checks.legal, filled_at == 0))


def _dense_first(dst: list[Axis], src: list[Axis], size: int) -> tuple[tuple[Axis, ...], tuple[Axis, ...]]:
    """No element is written twice, so the order is free. A row that is dense in UB can be stored as one slice."""
    for number in range(1, len(dst)):
        dense = both(dst[number].stride == size, dst[number].size > 1)
        for axes in (dst, src):
            axes[0], axes[number] = choose(dense, (axes[number], axes[0]), (axes[0], axes[number]))
    return tuple(dst), tuple(src)


def copy_with_params(state: State, route: Route, params: NdDmaParams, config: NdDmaConfig | None) -> State:
    info = typed_operand(state, "loop_info", params.loop_info, NdDmaLoopInfo)
    config = NdDmaConfig() if config is None else typed_operand(state, "config", config, NdDmaConfig)
    rank = len(info.loop_size) if isinstance(info.loop_size, list | tuple) else 0
    for name, values in vars(info).items():
        lengths = (rank, 0) if name in ("loop_lp_size", "loop_rp_size") else (rank,)
        wrong = f"{name_of(state)}: {name} must be a list with a number for each axis, of which there are 1 to 5."
        expect(chex.assert_scalar_in, rank, 1, NDDMA_AXES, otherwise=wrong)
        expect_length(values, lengths, otherwise=wrong)
    nearest = flag_operand(state, "is_nearest_value_mode", config.is_nearest_value_mode)
    checks, dtype = Checks(state), route.dst.dtype
    if route.size == 8:
        checks.field(f"is_nearest_value_mode for {dtype}", select(nearest, 1, 0), 0)
    register = padding.holding_element(state, NdDmaPad, "constant_value", params.constant_value, dtype)
    padding.check_long_pad(checks, "constant_value", params.constant_value, dtype)
    checks.state = configure(checks.state, register, checks.legal)

    def five(values: Sequence[Any], rest: int) -> list[Any]:
        return [*values, *[rest] * (NDDMA_AXES - len(values))]

    def pads(own: Sequence[Any], common: Any) -> list[Int]:
        common = whole(common, "A pad of NdDmaConfig")
        return five([select(common == UNSET_PAD, whole(pad, "A pad"), common) for pad in five(own, 0)[:rank]], 0)

    for axis, strides in enumerate(zip(five(info.loop_dst_stride, 0), five(info.loop_src_stride, 0), strict=True)):
        set_stride(checks, axis, *strides)
    before, after = pads(info.loop_lp_size, config.loop_lp_size), pads(info.loop_rp_size, config.loop_rp_size)
    set_pad_counts(checks, before[1:], after[1:])
    return gather(checks, route, five(info.loop_size, 1), before[0], after[0], nearest)


@instruction(support=[products.NDDMA], on_vector_core=True)
def nd_dma_dci(state: State) -> State:
    """Ascend C `NdDmaDci`: refresh NDDMA's cache, so that it sees what other cores have written."""
    return configure(state, NdDmaCache())
