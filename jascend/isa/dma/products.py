"""Which product has which copy, and for which types."""

from jascend.isa.support import Support
from jascend.target.chips import (
    A2,
    A2_EDGE,
    A3,
    ASCEND_950,
    INFERENCE,
    INFERENCE_VECTOR,
    KIRIN_9030,
    KIRIN_X90,
    PRODUCTS,
    TRAINING,
)

ARCH_2201 = (A2, A3)
WITH_C_API = (*ARCH_2201, ASCEND_950)

_OLD = "i8 u8 i16 u16 f16 i32 u32 f32"
_NARROW, _LONG = f"{_OLD} bf16", "i64 u64 f64"
_USUAL, _FLOAT8, _FLOAT4, _COMPLEX = f"{_NARROW} {_LONG}", "e4m3 e5m2 e8m0", "e2m1 e1m2", "c32 c64"
_ON_2201, _NEWEST = f"{_USUAL} i4", f"{_USUAL} {_FLOAT8} hif8 {_COMPLEX} {_FLOAT4} i4"

# The library's copies go by the size of an element, so they take more types than their pages list.
COPY = Support.of(
    "data_copy", (PRODUCTS, f"{_OLD} {_LONG}"), (A2_EDGE, _USUAL), (ARCH_2201, _ON_2201), (ASCEND_950, _NEWEST)
)
COPY_WITHIN_UB = COPY.without(INFERENCE_VECTOR).named("data_copy within UB")
SLICES = Support.of("data_copy with slices", (INFERENCE, f"{_OLD} {_LONG}"), (ARCH_2201, _USUAL), (ASCEND_950, _NEWEST))
PADDED = Support.of(
    "data_copy_pad",
    (A2_EDGE, _NARROW),
    ((KIRIN_X90, KIRIN_9030), f"{_OLD} {_LONG}"),
    (ARCH_2201, _ON_2201),
    (ASCEND_950, _NEWEST),
)
COMPACT = Support.of("data_copy_pad with PaddingMode.Compact", (ASCEND_950, _NEWEST))
PAD_VALUE = Support.of("set_pad_value", (WITH_C_API, ""))
LOOP_MODE = Support.of("loop mode", (ASCEND_950, ""))
NDDMA = Support.of("NDDMA", (ASCEND_950, _NEWEST))

_ATOMIC = (WITH_C_API, "i8 i16 i32 f16 bf16 f32")
ATOMIC_ADD = Support.of(
    "atomic add", (TRAINING, "f32"), (INFERENCE, "i16 f16 f32"), (A2_EDGE, "i16 i32 f16 f32"), _ATOMIC
)
ATOMIC_EXTREMES = Support.of("atomic max and min", _ATOMIC)

C_API = Support.of("C API", (WITH_C_API, ""))
_ALIGN_950 = (ASCEND_950, f"{_NARROW} hif8 e4m3 e5m2")
C_ALIGN_IN = Support.of("asc_copy_gm2ub_align", (ARCH_2201, _NARROW), _ALIGN_950)
C_ALIGN_OUT = Support.of("asc_copy_ub2gm_align", (ARCH_2201, _USUAL), _ALIGN_950)
C_NDDMA = Support.of("asc_ndim_copy_gm2ub", (ASCEND_950, f"{_NARROW} {_FLOAT8} {_FLOAT4}"))
