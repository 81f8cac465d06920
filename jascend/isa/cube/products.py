"""Which product has which instruction of the cube path, and for which types."""

from jascend.isa.dma import products as copies
from jascend.isa.dma.products import ARCH_2201
from jascend.isa.support import Support
from jascend.target.chips import ASCEND_950, CUBE_PRODUCTS

_WIDE = "f16 bf16 i32 u32 f32"
_USUAL, _FLOAT8, _FLOAT4 = f"i8 u8 i16 u16 {_WIDE}", "e4m3 e5m2 hif8", "e2m1 e1m2"

INTO_L1 = Support(
    "data_copy from GM to L1",
    {product: copies.COPY.types[product] for product in CUBE_PRODUCTS},
)
OUT_OF_L1 = Support("data_copy from L1 to GM", {product: copies.COPY.types[product] for product in ARCH_2201})
ND_TO_NZ = Support.of(
    "data_copy with Nd2NzParams", (ARCH_2201, f"{_USUAL} i4"), (ASCEND_950, f"{_USUAL} {_FLOAT8} e8m0 {_FLOAT4} c32")
)
DN_TO_NZ = Support.of("data_copy with Dn2NzParams", (ASCEND_950, _USUAL))
_BIASES = "f16>f32 f32>f32 i32>i32"
INTO_BT = Support.of("copy from L1 to BT", (ARCH_2201, _BIASES), (ASCEND_950, f"{_BIASES} bf16>f32"))
INTO_FB = Support.of("copy from L1 to FB", (CUBE_PRODUCTS, "u64>u64"))
CUBE_COPIES = INTO_L1, OUT_OF_L1, ND_TO_NZ, DN_TO_NZ, INTO_BT, INTO_FB
FILL_L1 = Support.of("init_const_value in L1", (CUBE_PRODUCTS, f"i16 u16 {_WIDE}"))
FILL_L0 = FILL_L1.without(ASCEND_950).named("init_const_value in L0A and L0B")

LOAD = Support.of("load_data", (ARCH_2201, f"{_USUAL} i4"), (ASCEND_950, _USUAL))
LOAD_FROM_GM = Support.of("load_data from GM to L0A and L0B", (ARCH_2201, _USUAL))
LOAD_V2 = Support.of("load_data with LoadData2DParamsV2", (ASCEND_950, f"i8 u8 {_WIDE} {_FLOAT8} {_FLOAT4}"))
TRANSPOSE_A = Support.of("load_data_with_transpose to L0A", (ARCH_2201, f"i8 u8 {_WIDE}"))
TRANSPOSE_B = Support.of(
    "load_data_with_transpose to L0B", (ARCH_2201, f"i8 u8 {_WIDE} i4"), (ASCEND_950, f"i8 u8 {_WIDE}")
)
TRANSPOSE_V2 = Support.of("load_data_with_transpose with LoadData2dTransposeParamsV2", (ASCEND_950, "i8 u8 f16 bf16"))
_BYTES_OF_950 = f"i8 u8 {_FLOAT8}"
PATCHES_A = Support.of(
    "load_data of patches to L0A", (ARCH_2201, f"i8 u8 {_WIDE} i4"), (ASCEND_950, f"{_BYTES_OF_950} {_WIDE}")
)
PATCHES_B = Support.of("load_data of patches to L0B", (ARCH_2201, _WIDE), (ASCEND_950, f"{_BYTES_OF_950} {_WIDE}"))
PATCHES_WITH_STRIDE = Support.of("load_data_with_stride", (ASCEND_950, f"{_BYTES_OF_950} {_WIDE}"))
BOUNDARY = Support.of("set_load_data_boundary", (ARCH_2201, ""))

_PRODUCTS = "f16>f32 bf16>f32 f32>f32 i8>i32"
MMAD = Support.of("mmad", (ARCH_2201, f"{_PRODUCTS} i4>i32"), (ASCEND_950, f"{_PRODUCTS} e4m3>f32 e5m2>f32 hif8>f32"))
MMAD_MX = Support.of("mmad_mx", (ASCEND_950, "e4m3>f32 e5m2>f32 e2m1>f32 e1m2>f32"))
LOAD_MX = Support.of("load_data with LoadData2DMxParams", (ASCEND_950, f"e4m3 e5m2 {_FLOAT4}"))
MMAD_SPARSE = Support.of("mmad_with_sparse", (ARCH_2201, "i8>i32"))
LOAD_SPARSE = Support.of("load_data_with_sparse", (ARCH_2201, "i8"))
SETTINGS = Support.of("the cube unit's registers", (CUBE_PRODUCTS, ""))
_RESULTS = "f32>f32 i32>i32 f32>f16 f32>bf16 i32>f16 f32>i8 f32>u8 i32>i8 i32>u8"
COPY_OUT = Support.of(
    "copy from L0C to GM", (ARCH_2201, _RESULTS), (ASCEND_950, f"{_RESULTS} i32>bf16 f32>e4m3 f32>hif8")
)
BACK_TO_L1 = Support.of(
    "copy from L0C to L1", (ARCH_2201, "i8 u8 f16 bf16"), (ASCEND_950, "i8 u8 f16 bf16 i32 f32 e4m3 hif8")
)
