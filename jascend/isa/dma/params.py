"""The structs and enumerations that copies take. Their fields are in the vendor's order."""

import enum
from collections.abc import Sequence
from typing import Any

from jascend.isa.instruction import Params
from jascend.support.records import static
from jascend.target.dtypes import DataType


class DataCopyParams(Params):
    """For `data_copy`, in 32-byte blocks. The strides are gaps. `data_copy_pad` reads it as `DataCopyExtParams`."""

    block_count: Any = 1
    block_len: Any = 0
    src_stride: Any = 0
    dst_stride: Any = 0


class DataCopyExtParams(Params):
    """`block_len` is in bytes. The strides are gaps: in bytes on the GM side, and in 32-byte blocks on the UB side."""

    block_count: Any = 1
    block_len: Any = 0
    src_stride: Any = 0
    dst_stride: Any = 0
    rsv: Any = 0


class DataCopyPadParams(Params):
    """The paddings are in elements. `padding_value` is a pattern of bits."""

    is_pad: Any = False
    left_padding: Any = 0
    right_padding: Any = 0
    padding_value: Any = 0


class DataCopyPadExtParams(Params):
    """The paddings are in elements. `padding_value` is a number of `dtype`."""

    dtype: DataType = static()
    is_pad: Any = False
    left_padding: Any = 0
    right_padding: Any = 0
    padding_value: Any = 0


class PaddingMode(enum.IntEnum):
    """`Normal` pads each burst to whole blocks. `Compact` joins the bursts in UB, and pads only the last."""

    Normal, Compact = range(2)


class SliceInfo(Params):
    """One axis of a slice. `end_index` is inclusive, `stride` is a gap, and `burst_len` counts 32-byte blocks."""

    start_index: Any = 0
    end_index: Any = None
    stride: Any = 0
    burst_len: Any = None
    shape_value: Any = 0


class LoopModeParams(Params):
    """Two loops around each copy. The strides are in bytes, start to start."""

    loop1_size: Any = 0
    loop2_size: Any = 0
    loop1_src_stride: Any = 0
    loop1_dst_stride: Any = 0
    loop2_src_stride: Any = 0
    loop2_dst_stride: Any = 0


class DataCopyMVType(enum.IntEnum):
    UB_TO_OUT, OUT_TO_UB = range(2)


class NdDmaLoopInfo(Params):
    """A list for each field, with the innermost axis first. All are in elements, and strides are start to start."""

    loop_src_stride: Sequence[Any]
    loop_dst_stride: Sequence[Any]
    loop_size: Sequence[Any]
    loop_lp_size: Sequence[Any] = ()
    loop_rp_size: Sequence[Any] = ()


class NdDmaParams(Params):
    loop_info: NdDmaLoopInfo
    constant_value: Any = 0


UNSET_PAD = 0xFFFF


class NdDmaConfig(Params):
    """A pad other than 0xFFFF replaces that side's pad on every axis."""

    is_nearest_value_mode: Any = False
    loop_lp_size: Any = UNSET_PAD
    loop_rp_size: Any = UNSET_PAD
    asc_optimize: Any = False


class asc_ndim_pad_count_config(Params):
    """Elements of padding before and after axes 1 to 4."""

    loop1_lp_count: Any = 0
    loop1_rp_count: Any = 0
    loop2_lp_count: Any = 0
    loop2_rp_count: Any = 0
    loop3_lp_count: Any = 0
    loop3_rp_count: Any = 0
    loop4_lp_count: Any = 0
    loop4_rp_count: Any = 0


class asc_load_l2_cache_mode(enum.IntEnum):
    NORMAL_FIRST_VICTIM, NORMAL_LAST_VICTIM, NORMAL_PERSISTENT = range(3)
    NOTALLOC_KEEP, NOTALLOC_CLEAN, NOTALLOC_DROP = range(4, 7)


class asc_store_l2_cache_mode(enum.IntEnum):
    NORMAL_FIRST_VICTIM, NORMAL_LAST_VICTIM, NORMAL_PERSISTENT, NOTALLOC_CLEAN = 0, 1, 2, 4
