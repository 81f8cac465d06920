"""The high-level API: the vendor's library of functions, with the host's queries and tilings for them."""

from typing import Any

from jascend.asc.adv import _handles, _queries
from jascend.asc.adv._structs import LayerNormTiling, LogSoftMaxTiling, RmsNormTiling, SoftmaxTiling
from jascend.frontend.python import left_out as _left_out
from jascend.frontend.python import wrappers as _wrappers
from jascend.isa import catalogue as _catalogue
from jascend.isa.adv.params import DeQuantMode, DequantParams, QuantConfig, SoftMaxShapeInfo

_DERIVED = _wrappers.in_dialect(_catalogue.HIGH_LEVEL)
_DERIVED |= _handles.adapted(_DERIVED) | _queries.QUERIES
globals().update(_DERIVED)
__all__ = [
    "DeQuantMode",
    "DequantParams",
    "LayerNormTiling",
    "LogSoftMaxTiling",
    "QuantConfig",
    "RmsNormTiling",
    "SoftMaxShapeInfo",
    "SoftmaxTiling",
]
__all__ += _DERIVED


def __getattr__(name: str) -> Any:
    raise _left_out.missing("asc.adv", name, __all__)


def __dir__() -> list[str]:
    return __all__
