# Generated from the instructions' descriptions by ./dev api. Do not edit.
# fmt: off
# Call forms that differ only in the types of operands which may be anything look alike to a type checker.
# mypy: disable-error-code="overload-cannot-match"
"""The 950's SIMT code: functions that many threads run, each on numbers of its own."""

from typing import Any
from jascend.frontend.python.scalars import Scalar
from jascend.frontend.python.threads import (
    Dim3, Pointer, active_mask, all_sync, any_sync, ballot, bit_cast, block_dim, block_idx, cast, grid_dim, lane_id,
    shared, thread_idx, thread_rank, vf_call,
)

__all__ = [
    "Dim3", "Pointer", "acos", "acosh", "active_mask", "all_sync", "any_sync", "asin", "asinh", "atan", "atan2",
    "atanh", "atomic_add", "atomic_and", "atomic_cas", "atomic_dec", "atomic_exch", "atomic_inc", "atomic_max",
    "atomic_min", "atomic_or", "atomic_sub", "atomic_xor", "ballot", "bit_cast", "block_dim", "block_idx", "cast",
    "cbrt", "ceil", "copysign", "cos", "cosh", "cospi", "cyl_bessel_i0", "cyl_bessel_i1", "erf", "erfc", "erfcinv",
    "erfcx", "erfinv", "exp", "exp10", "exp2", "expm1", "floor", "fma", "fmod", "grid_dim", "hypot", "lane_id", "ldexp",
    "lgamma", "log", "log10", "log1p", "log2", "logb", "nextafter", "normcdf", "normcdfinv", "pow", "reduce_add",
    "reduce_max", "reduce_min", "remainder", "rint", "round", "rsqrt", "shared", "shfl", "shfl_down", "shfl_up",
    "shfl_xor", "sin", "sinh", "sinpi", "sqrt", "sync_threads", "tan", "tanh", "tanpi", "tgamma", "thread_fence",
    "thread_idx", "thread_rank", "trunc", "vf_call",
]

def acos(x: Any) -> Scalar:
    """`acosf`, for any type of float."""

def acosh(x: Any) -> Scalar:
    """`acoshf`, for any type of float."""

def asin(x: Any) -> Scalar:
    """`asinf`, for any type of float."""

def asinh(x: Any) -> Scalar:
    """`asinhf`, for any type of float."""

def atan(x: Any) -> Scalar:
    """`atanf`, for any type of float."""

def atan2(x: Any, y: Any) -> Scalar:
    """`atan2f`, for any type of float."""

def atanh(x: Any) -> Scalar:
    """`atanhf`, for any type of float."""

def atomic_add(pointer: Pointer, value: Any) -> Scalar:
    """`asc_atomic_add`: adds to an element. Returns what was there."""

def atomic_and(pointer: Pointer, value: Any) -> Scalar:
    """`asc_atomic_and`: combines the bits. Returns what was there."""

def atomic_cas(pointer: Pointer, first_value: Any, value: Any) -> Scalar:
    """`asc_atomic_cas`: replaces it if it has the bits of `first_value`. Returns what was there."""

def atomic_dec(pointer: Pointer, value: Any) -> Scalar:
    """`asc_atomic_dec`: counts down to 0, and then from `value`. Returns what was there."""

def atomic_exch(pointer: Pointer, value: Any) -> Scalar:
    """`asc_atomic_exch`: replaces it. Returns what was there."""

def atomic_inc(pointer: Pointer, value: Any) -> Scalar:
    """`asc_atomic_inc`: counts up to `value`, and then from 0. Returns what was there."""

def atomic_max(pointer: Pointer, value: Any) -> Scalar:
    """`asc_atomic_max`: keeps the greater. Returns what was there."""

def atomic_min(pointer: Pointer, value: Any) -> Scalar:
    """`asc_atomic_min`: keeps the lesser. Returns what was there."""

def atomic_or(pointer: Pointer, value: Any) -> Scalar:
    """`asc_atomic_or`: combines the bits. Returns what was there."""

def atomic_sub(pointer: Pointer, value: Any) -> Scalar:
    """`asc_atomic_sub`: subtracts from it. Returns what was there."""

def atomic_xor(pointer: Pointer, value: Any) -> Scalar:
    """`asc_atomic_xor`: combines the bits. Returns what was there."""

def cbrt(x: Any) -> Scalar:
    """`cbrtf`, for any type of float."""

def ceil(x: Any) -> Scalar:
    """`ceilf`, for any type of float."""

def copysign(x: Any, y: Any) -> Scalar:
    """`copysignf`, for any type of float."""

def cos(x: Any) -> Scalar:
    """`cosf`, for any type of float."""

def cosh(x: Any) -> Scalar:
    """`coshf`, for any type of float."""

def cospi(x: Any) -> Scalar:
    """`cospif`, for any type of float."""

def cyl_bessel_i0(x: Any) -> Scalar:
    """`cyl_bessel_i0f`, for any type of float."""

def cyl_bessel_i1(x: Any) -> Scalar:
    """`cyl_bessel_i1f`, for any type of float."""

def erf(x: Any) -> Scalar:
    """`erff`, for any type of float."""

def erfc(x: Any) -> Scalar:
    """`erfcf`, for any type of float."""

def erfcinv(x: Any) -> Scalar:
    """`erfcinvf`, for any type of float."""

def erfcx(x: Any) -> Scalar:
    """`erfcxf`, for any type of float."""

def erfinv(x: Any) -> Scalar:
    """`erfinvf`, for any type of float."""

def exp(x: Any) -> Scalar:
    """`expf`, for any type of float."""

def exp10(x: Any) -> Scalar:
    """`exp10f`, for any type of float."""

def exp2(x: Any) -> Scalar:
    """`exp2f`, for any type of float."""

def expm1(x: Any) -> Scalar:
    """`expm1f`, for any type of float."""

def floor(x: Any) -> Scalar:
    """`floorf`, for any type of float."""

def fma(x: Any, y: Any, z: Any) -> Scalar:
    """`fmaf`, for any type of float."""

def fmod(x: Any, y: Any) -> Scalar:
    """`fmodf`, for any type of float."""

def hypot(x: Any, y: Any) -> Scalar:
    """`hypotf`, for any type of float."""

def ldexp(x: Any, y: Any) -> Scalar:
    """`ldexpf`, for any type of float."""

def lgamma(x: Any) -> Scalar:
    """`lgammaf`, for any type of float."""

def log(x: Any) -> Scalar:
    """`logf`, for any type of float."""

def log10(x: Any) -> Scalar:
    """`log10f`, for any type of float."""

def log1p(x: Any) -> Scalar:
    """`log1pf`, for any type of float."""

def log2(x: Any) -> Scalar:
    """`log2f`, for any type of float."""

def logb(x: Any) -> Scalar:
    """`logbf`, for any type of float."""

def nextafter(x: Any, y: Any) -> Scalar:
    """`nextafterf`, for any type of float."""

def normcdf(x: Any) -> Scalar:
    """`normcdff`, for any type of float."""

def normcdfinv(x: Any) -> Scalar:
    """`normcdfinvf`, for any type of float."""

def pow(x: Any, y: Any) -> Scalar:
    """`powf`, for any type of float."""

def reduce_add(value: Any) -> Scalar:
    """`asc_reduce_add`: over the threads of the warp that take part, as a balanced tree."""

def reduce_max(value: Any) -> Scalar:
    """`asc_reduce_max`: over the threads of the warp that take part, as a balanced tree."""

def reduce_min(value: Any) -> Scalar:
    """`asc_reduce_min`: over the threads of the warp that take part, as a balanced tree."""

def remainder(x: Any, y: Any) -> Scalar:
    """`remainderf`, for any type of float."""

def rint(x: Any) -> Scalar:
    """`rintf`, for any type of float."""

def round(x: Any) -> Scalar:
    """`roundf`, for any type of float."""

def rsqrt(x: Any) -> Scalar:
    """`rsqrtf`, for any type of float."""

def shfl(value: Any, lane: Any, width: Any = 32) -> Scalar:
    """`asc_shfl`: the value of this lane, in each group of `width`. That of a thread which takes no part is
    undefined."""

def shfl_down(value: Any, lane: Any, width: Any = 32) -> Scalar:
    """`asc_shfl_down`: the value of the thread so many lanes on in the group, or else the thread's own. That of a
    thread which takes no part is undefined."""

def shfl_up(value: Any, lane: Any, width: Any = 32) -> Scalar:
    """`asc_shfl_up`: the value of the thread so many lanes back in the group, or else the thread's own. That of a
    thread which takes no part is undefined."""

def shfl_xor(value: Any, lane: Any, width: Any = 32) -> Scalar:
    """`asc_shfl_xor`: the value of the lane with these bits flipped, or the thread's own if that is in a later group.
    That of a thread which takes no part is undefined."""

def sin(x: Any) -> Scalar:
    """`sinf`, for any type of float."""

def sinh(x: Any) -> Scalar:
    """`sinhf`, for any type of float."""

def sinpi(x: Any) -> Scalar:
    """`sinpif`, for any type of float."""

def sqrt(x: Any) -> Scalar:
    """`sqrtf`, for any type of float."""

def sync_threads() -> None:
    """`asc_syncthreads`: waits for all threads of the block, and then sees what they have stored."""

def tan(x: Any) -> Scalar:
    """`tanf`, for any type of float."""

def tanh(x: Any) -> Scalar:
    """`tanhf`, for any type of float."""

def tanpi(x: Any) -> Scalar:
    """`tanpif`, for any type of float."""

def tgamma(x: Any) -> Scalar:
    """`tgammaf`, for any type of float."""

def thread_fence() -> None:
    """`asc_threadfence`: others see this thread's earlier stores before its later ones."""

def trunc(x: Any) -> Scalar:
    """`truncf`, for any type of float."""
