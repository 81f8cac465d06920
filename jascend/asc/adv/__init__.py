"""The high-level API: the vendor's library of functions, with the host's queries and tilings for them."""

from typing import Any

from jascend.asc.adv import _handles, _matrix_queries, _structs
from jascend.asc.adv._matmul import matmul as _matmul
from jascend.asc.adv._matmul import settings as _settings
from jascend.asc.adv._matmul import tiling as _tiling
from jascend.frontend.python import left_out as _left_out
from jascend.frontend.python import wrappers as _wrappers
from jascend.isa import catalogue as _catalogue
from jascend.isa.adv import params as _params

_DERIVED = _wrappers.in_dialect(_catalogue.HIGH_LEVEL)
_DERIVED |= _handles.adapted(_DERIVED) | _matrix_queries.QUERIES
_DERIVED |= {
    name: kind
    for module in (_params, _structs)
    for name, kind in vars(module).items()
    if isinstance(kind, type) and kind.__module__ == module.__name__ and name[0] != "_" and kind is not _params.Tiling
}
_OF_MATMUL: list[Any] = [
    *(_matmul.Matmul, _matmul.register_matmul, _tiling.TCubeTiling, _tiling.MatmulApiStaticTiling),
    *(_tiling.get_matmul_api_tiling, _settings.MatmulType, _settings.MatmulConfig, _settings.MatmulShapeParams),
    *(_settings.MatmulQuantParams, _settings.MatmulBatchParams, _settings.MatmulFuncParams),
    *(function for name, function in vars(_settings).items() if name.startswith("get_")),
]
_DERIVED |= {own.__name__: own for own in _OF_MATMUL}
globals().update(_DERIVED)
__all__ = list(_DERIVED)


def __getattr__(name: str) -> Any:
    raise _left_out.missing("asc.adv", name, __all__)


def __dir__() -> list[str]:
    return __all__
