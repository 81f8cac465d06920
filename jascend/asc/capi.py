"""The C API, under its C names. A pointer is a tensor, an array argument, or what `asc.static_array` returns."""

from typing import Any

from jascend.frontend.python import left_out as _left_out
from jascend.frontend.python import wrappers as _wrappers
from jascend.frontend.python.tensors import as_pointer as _as_pointer
from jascend.isa import catalogue as _catalogue
from jascend.isa.dma.params import asc_load_l2_cache_mode, asc_ndim_pad_count_config, asc_store_l2_cache_mode
from jascend.target.enums import PipeID as _PipeID

_DERIVED = {
    **_wrappers.in_dialect(_catalogue.C_API, _as_pointer),
    **_PipeID.__members__,
    **{f"EVENT_ID{number}": number for number in range(8)},
    "asc_get_block_idx": _wrappers.get_block_idx,
    "asc_get_block_num": _wrappers.get_block_num,
}
globals().update(_DERIVED)
__all__ = ["asc_load_l2_cache_mode", "asc_ndim_pad_count_config", "asc_store_l2_cache_mode"]
__all__ += _DERIVED


def __getattr__(name: str) -> Any:
    raise _left_out.missing("asc.capi", name, __all__)


def __dir__() -> list[str]:
    return __all__
