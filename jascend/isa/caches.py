"""The scalar unit's cache of GM. These calls change no data, but what the sanitizer knows of the cache."""

import enum
from typing import Any

from jascend.isa.instruction import Instruction
from jascend.isa.operands import tensor_operand, typed_operand
from jascend.machine.state import State
from jascend.machine.tensor import Tensor
from jascend.sanitizer import data_cache
from jascend.support.errors import ContractError
from jascend.target.chips import ASCEND_950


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


@Instruction
def data_sync_barrier(state: State, arg0: Any) -> State:
    """Ascend C `DataSyncBarrier`: wait for the scalar unit's own accesses to memory."""
    typed_operand(state, "arg0", arg0, MemDsbT)
    return state
