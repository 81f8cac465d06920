"""The C API's copies. The long forms share their names across products, but not their units or their order."""

import dataclasses
import enum
from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import HALFWORD, Checks
from jascend.isa.dma import blocks, nddma, padded, products
from jascend.isa.dma.padded import LONGEST_BURST, Bursts
from jascend.isa.dma.params import asc_load_l2_cache_mode, asc_store_l2_cache_mode
from jascend.isa.dma.routes import Route
from jascend.isa.instruction import Count, Form, Instruction, instruction, only_on
from jascend.isa.operands import flag_operand, name_of
from jascend.isa.support import Support
from jascend.isa.sync import drain
from jascend.machine.state import State
from jascend.machine.tensor import whole
from jascend.support.errors import ContractError
from jascend.support.folding import both, negate, select
from jascend.target import dtypes
from jascend.target.chips import ASCEND_950, BLOCK
from jascend.target.enums import CacheRwMode, PipeID

_IN, _OUT = PipeID.PIPE_MTE2, PipeID.PIPE_MTE3
_on_2201, _on_950 = only_on(*products.ARCH_2201), only_on(ASCEND_950)
_NO_SUCH_HINT = Rule("out-of-range", "{op}: l2_cache_mode is {0}, but must be one of {choices}. The call was dropped.")
_ZERO_PITCH = Rule(
    "out-of-range",
    "{op}: src_stride is 0 for {0} bursts, which the vendor calls unsafe. The call was dropped. Use len_burst or a "
    "multiple of 32.",
)


def _hinted(checks: Checks, route: Route, hint: Any, kind: type[enum.IntEnum]) -> Route:
    """The hint changes no value, but one that allocates no line bypasses L2."""
    if isinstance(hint, enum.Enum) and not isinstance(hint, kind):
        raise ContractError(f"{name_of(checks.state)}: l2_cache_mode must be a member of asc.capi.{kind.__name__}.")
    hint = whole(hint, "l2_cache_mode")
    choices = ", ".join(str(member.value) for member in kind)
    checks.refuse(_NO_SUCH_HINT, both(*(hint != member.value for member in kind)), hint, choices=choices)
    uncached = select(hint >= asc_store_l2_cache_mode.NOTALLOC_CLEAN.value, CacheRwMode.RW.value, 0)
    return dataclasses.replace(
        route, dst=route.dst.replace(uncached=uncached), src=route.src.replace(uncached=uncached)
    )


def _untyped(state: State, dst: Any, src: Any, pipe: PipeID) -> Route:
    return Route.between(state, dst, src, None, pipe)


def _bytes(state: State, dst: Any, src: Any, pipe: PipeID) -> Route:
    return Route.between(state, dst, src, None, pipe, any_byte=True).viewed(dtypes.uint8)


def _aligning(state: State, dst: Any, src: Any, pipe: PipeID) -> Route:
    support = products.C_ALIGN_IN if pipe == _IN else products.C_ALIGN_OUT
    return Route.between(state, dst, src, support, pipe, any_byte=True)


def _in_blocks(pipe: PipeID) -> tuple[Form, Form]:
    def short(state: State, dst: Any, src: Any, size: Count) -> State:
        return blocks.by_count(state, _untyped(state, dst, src, pipe), size, "size", 1)

    def long(state: State, dst: Any, src: Any, n_burst: Any, len_burst: Any, src_gap: Any, dst_gap: Any) -> State:
        fields = {"n_burst": n_burst, "len_burst": len_burst, "src_gap": src_gap, "dst_gap": dst_gap}
        return blocks.in_bursts(state, _untyped(state, dst, src, pipe), fields)

    return short, long


def _one_burst(state: State, route: Route, size: Any, longest: int) -> State:
    checks = Checks(state)
    bursts = padded.check_burst(checks, route, ("n_burst", 1), ("size", size), longest)
    return (
        padded.send_in(checks, route, bursts, False) if route.dst.is_local else padded.send_out(checks, route, bursts)
    )


def _pitched(checks: Checks, route: Route, n_burst: Any, len_burst: Any, src: Any, dst: Any, widest: int = 0) -> Bursts:
    """The 950's bursts: bytes, start to start."""
    bursts = padded.check_burst(checks, route, ("n_burst", n_burst), ("len_burst", len_burst), widest or LONGEST_BURST)
    pitches = ("src_stride", src), ("dst_stride", dst)
    gm, ub = pitches if route.dst.is_local else (pitches[1], pitches[0])
    gm_pitch, ub_pitch = checks.field(*gm, widest or 2**40 - 1), checks.field(*ub, widest or LONGEST_BURST)
    compact, several = ub_pitch == bursts.length, both(bursts.busy, bursts.count > 1)
    checks.multiple(f"{ub[0]}, which is not len_burst,", ub_pitch, BLOCK, both(several, negate(compact)))
    if not route.dst.is_local:
        checks.refuse(_ZERO_PITCH, both(several, ub_pitch == 0), bursts.count)
    return dataclasses.replace(bursts, gm_pitch=gm_pitch, ub_pitch=ub_pitch, compact=compact)


def _short_on_950(pipe: PipeID) -> Form:
    return _on_950(lambda state, dst, src, size: _one_burst(state, _bytes(state, dst, src, pipe), size, HALFWORD))


def _short_aligning(pipe: PipeID) -> Form:
    return lambda state, dst, src, size: _one_burst(state, _aligning(state, dst, src, pipe), size, LONGEST_BURST)


@_on_950
def _in_on_950(
    state: State, dst: Any, src: Any, n_burst: Any, len_burst: Any, src_stride: Any, dst_stride: Any
) -> State:
    checks, route = Checks(state), _bytes(state, dst, src, _IN)
    bursts = _pitched(checks, route, n_burst, len_burst, src_stride, dst_stride, HALFWORD)
    return padded.send_in(checks, route, bursts, False, may_collide=True)


@_on_950
def _out_on_950(
    state: State, dst: Any, src: Any, n_burst: Any, len_burst: Any, dst_stride: Any, src_stride: Any
) -> State:
    checks, route = Checks(state), _bytes(state, dst, src, _OUT)
    bursts = _pitched(checks, route, n_burst, len_burst, src_stride, dst_stride, HALFWORD)
    return padded.send_out(checks, route, bursts, may_collide=True)


def _aligning_on_2201(pipe: PipeID) -> Form:
    def form(
        state: State,
        dst: Any,
        src: Any,
        n_burst: Any,
        len_burst: Any,
        left_padding_num: Any,
        right_padding_num: Any,
        src_gap: Any,
        dst_gap: Any,
    ) -> State:
        checks, route = Checks(state), _aligning(state, dst, src, pipe)
        bursts = padded.check_burst(checks, route, ("n_burst", n_burst), ("len_burst", len_burst), LONGEST_BURST)
        paddings = {"left_padding_num": left_padding_num, "right_padding_num": right_padding_num}
        if pipe == _IN:
            bursts = padded.with_paddings(checks, route, bursts, paddings)
        else:
            for field in paddings.items():
                checks.field(*field, 0)
        bursts = padded.with_gaps(checks, route, bursts, ("src_gap", src_gap), ("dst_gap", dst_gap))
        return padded.send_in(checks, route, bursts, False) if pipe == _IN else padded.send_out(checks, route, bursts)

    return _on_2201(form)


@_on_950
def _aligning_in_on_950(
    state: State,
    dst: Any,
    src: Any,
    n_burst: Any,
    len_burst: Any,
    left_padding_num: Any,
    right_padding_num: Any,
    enable_constant_pad: Any,
    l2_cache_mode: Any,
    src_stride: Any,
    dst_stride: Any,
) -> State:
    checks, route = Checks(state), _aligning(state, dst, src, _IN)
    route = _hinted(checks, route, l2_cache_mode, asc_load_l2_cache_mode)
    bursts = _pitched(checks, route, n_burst, len_burst, src_stride, dst_stride)
    paddings = {"left_padding_num": left_padding_num, "right_padding_num": right_padding_num}
    for name, value in paddings.items():
        checks.field(f"{name}, where dst_stride equals len_burst,", value, 0, when=both(bursts.busy, bursts.compact))
    constant = flag_operand(state, "enable_constant_pad", enable_constant_pad)
    return padded.send_in(
        checks, route, padded.with_paddings(checks, route, bursts, paddings), constant, may_collide=True
    )


@_on_950
def _aligning_out_on_950(
    state: State, dst: Any, src: Any, n_burst: Any, len_burst: Any, l2_cache_mode: Any, dst_stride: Any, src_stride: Any
) -> State:
    checks, route = Checks(state), _aligning(state, dst, src, _OUT)
    route = _hinted(checks, route, l2_cache_mode, asc_store_l2_cache_mode)
    bursts = _pitched(checks, route, n_burst, len_burst, src_stride, dst_stride)
    return padded.send_out(checks, route, bursts, may_collide=True)


def _twins(name: str, doc: str, support: Support, *forms: Form) -> tuple[Instruction, Instruction]:
    """A copy, and its short forms with a barrier on all pipes after them."""
    options: Any = {"support": [support], "on_vector_core": True}
    short = [form for form in forms if form.__code__.co_argcount == 4]
    waiting = f"`{name}`, which then waits for every pipe."
    return (
        Instruction(*forms, name=name, doc=doc, **options),
        Instruction(*short, name=f"{name}_sync", doc=waiting, afterwards=drain, **options),
    )


asc_copy_gm2ub, asc_copy_gm2ub_sync = _twins(
    "asc_copy_gm2ub",
    "Copy `size` bytes into UB. Bursts count blocks and gaps on A2 and A3, and bytes from start to start on the 950.",
    products.C_API,
    *map(_on_2201, _in_blocks(_IN)),
    _short_on_950(_IN),
    _in_on_950,
)
asc_copy_ub2gm, asc_copy_ub2gm_sync = _twins(
    "asc_copy_ub2gm",
    "Copy `size` bytes into GM. Bursts count blocks and gaps on A2 and A3, and bytes from start to start on the 950.",
    products.C_API,
    *map(_on_2201, _in_blocks(_OUT)),
    _short_on_950(_OUT),
    _out_on_950,
)
asc_copy_ub2ub, asc_copy_ub2ub_sync = _twins(
    "asc_copy_ub2ub", "Copy `size` bytes, or bursts of blocks, within UB.", products.C_API, *_in_blocks(PipeID.PIPE_V)
)
asc_copy_gm2ub_align, asc_copy_gm2ub_align_sync = _twins(
    "asc_copy_gm2ub_align",
    "Copy bursts of any length into UB, and pad them to whole blocks.",
    products.C_ALIGN_IN,
    _short_aligning(_IN),
    _aligning_on_2201(_IN),
    _aligning_in_on_950,
)
asc_copy_ub2gm_align, asc_copy_ub2gm_align_sync = _twins(
    "asc_copy_ub2gm_align",
    "Copy bursts of any length into GM.",
    products.C_ALIGN_OUT,
    _short_aligning(_OUT),
    _aligning_on_2201(_OUT),
    _aligning_out_on_950,
)


@instruction(support=[products.C_NDDMA], on_vector_core=True)
def asc_ndim_copy_gm2ub(
    state: State,
    dst: Any,
    src: Any,
    loop0_size: Any,
    loop1_size: Any,
    loop2_size: Any,
    loop3_size: Any,
    loop4_size: Any,
    loop0_lp_count: Any,
    loop0_rp_count: Any,
    padding_mode: Any,
    l2_cache_mode: Any,
) -> State:
    """Gather by NDDMA. `padding_mode` is True to pad with the constant, and False for the nearest element."""
    checks, route = Checks(state), Route.between(state, dst, src, products.C_NDDMA, _IN)
    route = _hinted(checks, route, l2_cache_mode, asc_load_l2_cache_mode)
    sizes = loop0_size, loop1_size, loop2_size, loop3_size, loop4_size
    nearest = negate(flag_operand(state, "padding_mode", padding_mode))
    return nddma.gather(checks, route, sizes, loop0_lp_count, loop0_rp_count, nearest)
