"""The C API, under its C names. A pointer is a tensor, an array argument, or what `asc.static_array` returns."""

from typing import Any

from jascend.frontend.python import left_out as _left_out
from jascend.frontend.python import wrappers as _wrappers
from jascend.frontend.python.issuing import issue as _issue
from jascend.frontend.python.tensors import as_pointer as _as_pointer
from jascend.isa import catalogue as _catalogue
from jascend.isa.capi.cube import QuantMode_post
from jascend.isa.dma.params import asc_load_l2_cache_mode, asc_ndim_pad_count_config, asc_store_l2_cache_mode
from jascend.target.enums import PipeID as _PipeID


def _on_pipe(instruction: Any, *operands: Any) -> Any:
    def function(pipe: _PipeID, id: Any) -> None:
        _issue(instruction, id, *operands, pipe)

    function.__doc__ = f"`asc.{instruction.__name__}`{''.join(f' in mode {mode}' for mode in operands)}."
    return function


_MODES = {"inter": 0, "subblock": 1, "block": 2, "intra": 4}
_DERIVED = {
    **{f"asc_{name}": _on_pipe(_catalogue.IN_ASC[f"mutex_{name}"]) for name in ("lock", "unlock")},
    **{
        f"asc_sync_{scope}_{word}": _on_pipe(_catalogue.IN_ASC[f"cross_core_{verb}_flag"], mode)
        for scope, mode in _MODES.items()
        for word, verb in (("arrive", "set"), ("wait", "wait"))
    },
    **_wrappers.in_dialect(_catalogue.C_API, _as_pointer),
    **_PipeID.__members__,
    **{f"EVENT_ID{number}": number for number in range(8)},
    "asc_get_block_idx": _wrappers.get_block_idx,
    "asc_get_block_num": _wrappers.get_block_num,
}
globals().update(_DERIVED)
__all__ = ["QuantMode_post", "asc_load_l2_cache_mode", "asc_ndim_pad_count_config", "asc_store_l2_cache_mode"]
__all__ += _DERIVED


def __getattr__(name: str) -> Any:
    raise _left_out.missing("asc.capi", name, __all__)


def __dir__() -> list[str]:
    return __all__
