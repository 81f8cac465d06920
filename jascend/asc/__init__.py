"""The kernel language: Ascend C under the names and signatures of Huawei's pyasc."""

import sys as _sys
from typing import Any

from jascend.asc import adv, capi, language, lib, reg, runtime, simt, te
from jascend.asc import module_paths as _module_paths
from jascend.asc.adv._matmul import settings as _matmul_settings
from jascend.asc.language.core.dtype import KnownTypes
from jascend.asc.language.core.struct import Field, Struct, StructField
from jascend.asc.runtime.config import KernelType
from jascend.frontend.python import addresses as _addresses
from jascend.frontend.python import left_out as _left_out
from jascend.frontend.python import wrappers as _wrappers
from jascend.frontend.python.assertions import ascendc_assert, trap
from jascend.frontend.python.automatic import LocalMemAllocator, LocalTensorAuto
from jascend.frontend.python.constexpr import ConstExpr
from jascend.frontend.python.functions import jit
from jascend.frontend.python.looking import dump_tensor
from jascend.frontend.python.pipes import (
    TBuf,
    TBufPool,
    TPipe,
    TQue,
    TQueBind,
    get_tpipe_ptr,
    pop_stack_buffer,
    static_array,
)
from jascend.frontend.python.printing import printf
from jascend.frontend.python.properties import (
    DEFAULT_C0_SIZE,
    ONE_BLK_SIZE,
    TOTAL_L0C_SIZE,
    TOTAL_L1_SIZE,
    get_data_block_size_in_bytes,
    get_runtime_ub_size,
    get_ub_size_in_bytes,
    property,
)
from jascend.frontend.python.ranges import range, static_range
from jascend.frontend.python.scalar_unit import (
    count_bits_cnt_same_as_sign_bit,
    get_uint_div_magic_and_shift,
    scalar_cast,
    scalar_count_leading_zero,
    scalar_get_count_of_value,
    scalar_get_sff_value,
    to_bfloat16,
    to_float,
)
from jascend.frontend.python.scalars import ceildiv, number
from jascend.frontend.python.shapes import ShapeInfo, array, get_shape_size
from jascend.frontend.python.tensor_lists import ListTensorDesc, TensorDesc
from jascend.frontend.python.tensors import GlobalAddress, GlobalTensor, LocalTensor
from jascend.frontend.python.tensors import as_pointer as _as_pointer
from jascend.frontend.python.workspaces import get_sys_workspace, get_user_workspace, set_sys_workspace
from jascend.frontend.python.wrappers import (
    ascend_is_aic,
    ascend_is_aiv,
    get_block_idx,
    get_block_num,
    get_sub_block_idx,
    get_sub_block_num,
    get_task_ratio,
    init_soc_state,
    static_assert,
)
from jascend.isa import catalogue as _catalogue
from jascend.target import dtypes as _dtypes
from jascend.target.dtypes import DataType
from jascend.target.enums import (
    CacheMode,
    CacheRwMode,
    DataFormat,
    HardEvent,
    Hardware,
    MaskMode,
    PipeID,
    RoundMode,
    TPosition,
)

__all__ = [
    "DEFAULT_C0_SIZE",
    "ONE_BLK_SIZE",
    "TOTAL_L0C_SIZE",
    "TOTAL_L1_SIZE",
    "CacheMode",
    "CacheRwMode",
    "ConstExpr",
    "DataFormat",
    "DataType",
    "Field",
    "GlobalAddress",
    "GlobalTensor",
    "HardEvent",
    "Hardware",
    "KernelType",
    "KnownTypes",
    "ListTensorDesc",
    "LocalMemAllocator",
    "LocalTensor",
    "LocalTensorAuto",
    "MaskMode",
    "PipeID",
    "RoundMode",
    "ShapeInfo",
    "Struct",
    "StructField",
    "TBuf",
    "TBufPool",
    "TPipe",
    "TPosition",
    "TQue",
    "TQueBind",
    "TensorDesc",
    "adv",
    "array",
    "ascend_is_aic",
    "ascend_is_aiv",
    "ascendc_assert",
    "capi",
    "ceildiv",
    "count_bits_cnt_same_as_sign_bit",
    "dump_tensor",
    "get_block_idx",
    "get_block_num",
    "get_data_block_size_in_bytes",
    "get_runtime_ub_size",
    "get_shape_size",
    "get_sub_block_idx",
    "get_sub_block_num",
    "get_sys_workspace",
    "get_task_ratio",
    "get_tpipe_ptr",
    "get_ub_size_in_bytes",
    "get_uint_div_magic_and_shift",
    "get_user_workspace",
    "init_soc_state",
    "jit",
    "language",
    "lib",
    "number",
    "pop_stack_buffer",
    "printf",
    "property",
    "range",
    "reg",
    "runtime",
    "scalar_cast",
    "scalar_count_leading_zero",
    "scalar_get_count_of_value",
    "scalar_get_sff_value",
    "set_sys_workspace",
    "simt",
    "static_array",
    "static_assert",
    "static_range",
    "te",
    "to_bfloat16",
    "to_float",
    "trap",
]

_DERIVED: dict[str, Any] = {
    **{dtype.name: dtype for dtype in _dtypes.ELEMENT_TYPES},
    **{name: dtype for name, dtype in vars(KnownTypes).items() if isinstance(dtype, DataType)},
    **dict(zip(("fp8_e4m3fn", "fp8_e5m2", "fp8_e8m0"), _dtypes.SMALL_FLOATS, strict=True)),
    **_catalogue.TYPES,
    **_matmul_settings.ENUMERATIONS,
    **_wrappers.in_dialect(_catalogue.IN_ASC),
    **_wrappers.in_dialect(_catalogue.FUNCTIONS["Signals through GM"], _as_pointer),
    **_wrappers.in_dialect({"init_global_memory": _catalogue.HIGH_LEVEL["fill"]}),
    "MASK_PLACEHOLDER": 0,
    "QuePosition": TPosition,
}
_DERIVED["trans_data_to_5hd"] = _addresses.typing_addresses(_DERIVED["trans_data_to_5hd"])
globals().update(_DERIVED)
__all__ += _DERIVED
globals().update(_module_paths.complete(_sys.modules[__name__]))


def __getattr__(name: str) -> Any:
    raise _left_out.missing("asc", name, __all__)


def __dir__() -> list[str]:
    return __all__
