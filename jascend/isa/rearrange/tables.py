"""The types that each product has."""

from jascend.isa.vector.tables import ABSENT, FLOATS, WORDS, table
from jascend.target import chips

_HALVES = "i16 u16 f16"
_PLAIN = f"{_HALVES} i32 u32 f32"
_WITH_BYTES = f"i8 u8 {_PLAIN}"
_EXTREMES = "i8 u8 i64 u64"
_UNSIGNED_AND_FLOATS = "u16 f16 u32 f32"

BRCB = table(WORDS, _EXTREMES, inference=_PLAIN, training=ABSENT, others=_UNSIGNED_AND_FLOATS).named("brcb")
INDICES = table("i16 f16 i32 f32", "i8 i64", training=ABSENT, kirin=ABSENT).named("create_vec_index")

GATHER = table(WORDS, _EXTREMES, edge=_WITH_BYTES, inference=_PLAIN, others=ABSENT).named("gather")
GATHERB = table("u16 u32", f"i16 f16 bf16 i32 f32 {_EXTREMES}", edge=f"i8 u8 {WORDS} i64", others=ABSENT).named(
    "gatherb"
)
SCATTER = table(ABSENT, f"{WORDS} {_EXTREMES}", edge=_WITH_BYTES, inference=_UNSIGNED_AND_FLOATS).named("scatter")
GATHER_MASK = table(WORDS, "i8 u8", edge=_PLAIN, inference=_PLAIN, others=ABSENT).named("gather_mask")
BILINEAR = table("f16", inference="f16", others=ABSENT).named("bilinear_interpolation")

TRANSPOSE = table(_HALVES).named("transpose")
TRANSPOSE_SQUARE = table("u16", "i16 f16", training=ABSENT).named("transpose with TRANSPOSE_ND2ND_B16")
TRANSPOSE_CHANNELS = table(
    _WITH_BYTES, "bf16 e4m3 e5m2 e8m0 hif8 e2m1 e1m2 i4 c32", edge=ABSENT, training=ABSENT
).named("transpose between NCHW and NHWC")
BLOCK_LISTS = table(_WITH_BYTES, "bf16", training=f"i8 u8 {_HALVES}").named("trans_data_to_5hd")
INTERLEAVE = table(ABSENT, f"{WORDS} {_EXTREMES}")

SORT32 = table(FLOATS, edge=FLOATS, others=ABSENT).named("sort32")
SORT = table(FLOATS, inference=FLOATS, kirin="f16", others=ABSENT).named("sort")
MERGE = SORT32.named("mrg_sort")
MERGE_BY_COUNTS = table(FLOATS, inference=FLOATS, others=ABSENT).named("mrg_sort with element_count_list")
PROPOSALS = table(ABSENT, inference=FLOATS, training="f16").without(chips.ASCEND_950)
