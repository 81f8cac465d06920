"""The scalar unit's caches. These calls change no data, but what the sanitizer knows of the cache."""

import enum
from typing import Any

from jascend.isa.instruction import Instruction, instruction
from jascend.isa.operands import tensor_operand, typed_operand
from jascend.isa.support import Support
from jascend.machine.state import State
from jascend.machine.tensor import Tensor, whole
from jascend.numerics import alu
from jascend.sanitizer import data_cache
from jascend.support.errors import ContractError
from jascend.target.chips import A2_EDGE, ASCEND_950, CUBE_PRODUCTS, INFERENCE
from jascend.target.dtypes import int64


class CacheLine(enum.IntEnum):
    SINGLE_CACHE_LINE, ENTIRE_DATA_CACHE = range(2)


class DcciDst(enum.IntEnum):
    CACHELINE_ALL, CACHELINE_UB, CACHELINE_OUT, CACHELINE_ATOMIC = range(4)


class MemDsbT(enum.IntEnum):
    ALL, DDR, UB, SEQ = range(4)


def _clean(state: State, entire_type: CacheLine, dst: Tensor, dcci_dst: DcciDst | None = None) -> State:
    typed_operand(state, "entire_type", entire_type, CacheLine)
    if dcci_dst is not None:
        typed_operand(state, "dcci_dst", dcci_dst, DcciDst)
    if tensor_operand(state, "dst", dst).is_local and (dcci_dst is None or not dst.in_ub):
        raise ContractError(
            f"data_cache_clean_and_invalid takes a tensor in GM, or with dcci_dst one in UB. This is in {dst.memory}."
        )
    # Only the 950 has the atomic kind.
    reaches_gm = dcci_dst is not DcciDst.CACHELINE_ATOMIC or state.setup.chip.product is ASCEND_950
    is_entire = entire_type is CacheLine.ENTIRE_DATA_CACHE
    if dcci_dst is DcciDst.CACHELINE_UB or not reaches_gm or (dst.is_local and not is_entire):
        return state
    return data_cache.clean(state, None if is_entire else dst)


def _clean_for(state: State, entire_type: CacheLine, dcci_dst: DcciDst, dst: Tensor) -> State:
    return _clean(state, entire_type, dst, dcci_dst)


data_cache_clean_and_invalid = Instruction(
    _clean,
    _clean_for,
    name="data_cache_clean_and_invalid",
    doc="Ascend C `DataCacheCleanAndInvalid`: write the scalar unit's cached lines of GM back, and forget them.",
)


@instruction(support=[Support.of("data_cache_preload", ((*CUBE_PRODUCTS, A2_EDGE, INFERENCE), ""))])
def data_cache_preload(state: State, src: Tensor, cache_offset: Any) -> State:
    """Ascend C `DataCachePreload`: a hint, which the chip may drop. So it counts as no access, and takes no time."""
    if tensor_operand(state, "src", src).is_local:
        raise ContractError(f"data_cache_preload takes a tensor in GM. This is in {src.memory}.")
    whole(cache_offset, "data_cache_preload: cache_offset")
    return state


@instruction(support=[Support.of("icache_preload", ((*CUBE_PRODUCTS, INFERENCE), ""))])
def icache_preload(state: State, pre_fetch_len: Any) -> State:
    """Ascend C `ICachePreLoad`. Fetching instructions takes no time here."""
    whole(pre_fetch_len, "icache_preload: pre_fetch_len")
    return state


@instruction(support=[Support.of("get_icache_preload_status", (CUBE_PRODUCTS, ""))], yields=int64)
def get_icache_preload_status(state: State) -> tuple[State, Any]:
    """Ascend C `GetICachePreloadStatus`: 0, as a preload has always ended."""
    return state, alu.convert(0, int64)


@Instruction
def data_sync_barrier(state: State, arg0: Any) -> State:
    """Ascend C `DataSyncBarrier`: wait for the scalar unit's own accesses to memory."""
    typed_operand(state, "arg0", arg0, MemDsbT)
    return state
