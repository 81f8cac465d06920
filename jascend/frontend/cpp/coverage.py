"""How much of the vendor's register and SIMT headers these cover. Overloads count as one function."""

from typing import NamedTuple


class Api(NamedTuple):
    name: str
    scope: str
    functions: int
    """How many the vendor's headers declare."""
    left_out: str


APIS = (
    Api("`Reg` and `MicroAPI`", "AscendC::Reg::", 76, "Print"),
    Api(
        "Registers in the C API",
        "",
        587,
        """asc_set_va_reg asc_half2hif8_rh asc_half2hif8_rh_v2 asc_half2hif8_rh_sat asc_half2hif8_rh_sat_v2
        asc_float2hif8_rh asc_float2hif8_rh_v2 asc_float2hif8_rh_v3 asc_float2hif8_rh_v4
        asc_float2hif8_rh_sat asc_float2hif8_rh_sat_v2 asc_float2hif8_rh_sat_v3 asc_float2hif8_rh_sat_v4""",
    ),
    Api("`Simt`", "AscendC::Simt::", 118, "J0 J1 Jn Y0 Y1 Yn RemQuo"),
    Api(
        "SIMT in the C API",
        "",
        543,
        """__isGlobal __isLocal __isUbuf __cvta_generic_to_global __cvta_generic_to_local __cvta_generic_to_ubuf
        __cvta_global_to_generic __cvta_local_to_generic __cvta_ubuf_to_generic
        j0f j1f jnf y0f y1f ynf remquof""",
    ),
)
OTHERS = {
    "Whole headers": "`cooperative_groups.h` and `asc_fp8.h`",
    "Forms of register instructions": "`StoreUnAlign` with an `AddrReg`; the distributions `SPLT`, `MRG` and `BDINTLV`",
    "Calls beside them": "`asc_dump_reg`, and the compiler's own intrinsics, such as `plt_b32`",
}
