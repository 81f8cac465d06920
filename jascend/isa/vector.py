"""Vector instructions: the arithmetic of each, and the dtypes that each product has for it."""

from typing import Any

from jascend.isa.elementwise import Support, binary, fill, with_scalar
from jascend.machine import chips
from jascend.machine.dtypes import spelled


def _support(usual: str, *, on_950: str, training: str = "", kirin: str = "") -> Support:
    """`on_950` lists what that chip has beyond the usual types. `training` and `kirin` replace them."""
    products = [product for product in chips.PRODUCTS if product is not chips.INFERENCE_VECTOR]
    return dict.fromkeys(products, spelled(usual)) | {
        chips.ASCEND_950: spelled(f"{usual} {on_950}"),
        chips.TRAINING: spelled(training or usual),
        **dict.fromkeys((chips.KIRIN_X90, chips.KIRIN_9030), spelled(kirin or usual)),
    }


_ADDITION = _support("f16 f32 i16 i32", on_950="bf16 u16 u32 i8 u8 i64 u64", training="f16 f32 i32")


@binary(_ADDITION)
def add(src0: Any, src1: Any) -> Any:
    """Ascend C `Add`. Integers wrap."""
    return src0 + src1


@binary(_ADDITION)
def sub(src0: Any, src1: Any) -> Any:
    """Ascend C `Sub`. Integers wrap."""
    return src0 - src1


@binary(_support("f16 f32 i16 i32", on_950="bf16 u16 u32 i64 u64", training="f16 f32 i32"))
def mul(src0: Any, src1: Any) -> Any:
    """Ascend C `Mul`. Integers wrap."""
    return src0 * src1


# The 950 also divides integers, but the vendor does not say how those quotients round.
@binary(_support("f16 f32", on_950=""))
def div(src0: Any, src1: Any) -> Any:
    """Ascend C `Div`, correctly rounded."""
    return src0 / src1


@with_scalar(_support("f16 f32 i16 i32", on_950="bf16 i8 u8 i64 u64", training="f16 f32"))
def adds(src: Any, scalar: Any) -> Any:
    """Ascend C `Adds`: add a scalar to each element."""
    return src + scalar


@with_scalar(_support("f16 f32 i16 i32", on_950="bf16 i64 u64", training="f16 f32"))
def muls(src: Any, scalar: Any) -> Any:
    """Ascend C `Muls`: multiply each element by a scalar."""
    return src * scalar


@fill(_support("f16 bf16 f32 i16 u16 i32 u32", on_950="i8 u8 i64 u64", kirin="f16"))
def duplicate(scalar: Any) -> Any:
    """Ascend C `Duplicate`: fill with a scalar."""
    return scalar
