"""The kernel language: Ascend C under the names and signatures of Huawei's pyasc."""

from typing import Any

from jascend.asc import language, lib, runtime
from jascend.asc.basic import (
    add,
    adds,
    data_copy,
    div,
    duplicate,
    get_block_idx,
    get_block_num,
    mul,
    muls,
    pipe_barrier,
    reset_mask,
    set_flag,
    set_mask_count,
    set_mask_norm,
    set_vector_mask,
    static_assert,
    sub,
    sync_all,
    wait_flag,
)
from jascend.asc.constexpr import ConstExpr
from jascend.asc.functions import jit
from jascend.asc.language.core.dtype import KnownTypes
from jascend.asc.language.core.struct import Field, Struct, StructField
from jascend.asc.pipes import TBuf, TPipe, TQue, TQueBind, get_tpipe_ptr
from jascend.asc.ranges import range, static_range
from jascend.asc.runtime.config import KernelType
from jascend.asc.scalars import ceildiv, number
from jascend.asc.tensors import GlobalAddress, GlobalTensor, LocalTensor
from jascend.isa.elementwise import BinaryRepeatParams, UnaryRepeatParams
from jascend.machine import contracts as _contracts
from jascend.machine.dtypes import (
    DataType,
    bfloat16,
    float16,
    float32,
    float64,
    int1,
    int8,
    int16,
    int32,
    int64,
    uint8,
    uint16,
    uint32,
    uint64,
)
from jascend.machine.enums import CacheMode, CacheRwMode, HardEvent, MaskMode, PipeID, TPosition

bit, bool_, int_, half, float_, double = int1, int8, int32, float16, float32, float64

__all__ = [
    "BinaryRepeatParams",
    "CacheMode",
    "CacheRwMode",
    "ConstExpr",
    "DataType",
    "Field",
    "GlobalAddress",
    "GlobalTensor",
    "HardEvent",
    "KernelType",
    "KnownTypes",
    "LocalTensor",
    "MaskMode",
    "PipeID",
    "Struct",
    "StructField",
    "TBuf",
    "TPipe",
    "TPosition",
    "TQue",
    "TQueBind",
    "UnaryRepeatParams",
    "add",
    "adds",
    "bfloat16",
    "bit",
    "bool_",
    "ceildiv",
    "data_copy",
    "div",
    "double",
    "duplicate",
    "float16",
    "float32",
    "float64",
    "float_",
    "get_block_idx",
    "get_block_num",
    "get_tpipe_ptr",
    "half",
    "int1",
    "int8",
    "int16",
    "int32",
    "int64",
    "int_",
    "jit",
    "language",
    "lib",
    "mul",
    "muls",
    "number",
    "pipe_barrier",
    "range",
    "reset_mask",
    "runtime",
    "set_flag",
    "set_mask_count",
    "set_mask_norm",
    "set_vector_mask",
    "static_assert",
    "static_range",
    "sub",
    "sync_all",
    "uint8",
    "uint16",
    "uint32",
    "uint64",
    "wait_flag",
]


def __getattr__(name: str) -> Any:
    raise _contracts.not_emulated("asc", name, __all__)


def __dir__() -> list[str]:
    return __all__
