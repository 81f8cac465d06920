# Generated from the instructions' descriptions by ./dev api. Do not edit.
# fmt: off
# Call forms that differ only in the types of operands which may be anything look alike to a type checker.
# mypy: disable-error-code="overload-cannot-match"
"""The high-level API, as pure functions of a `State`. They take the structs of `asc.adv`."""

from jascend.isa.instruction import Instruction

__all__ = [
    "acos", "acosh", "asin", "asinh", "atan", "atanh", "axpy", "ceil", "concat", "cos", "cosh", "dequant", "digamma",
    "erf", "erfc", "exp", "extract", "faster_gelu", "faster_gelu_v2", "floor", "frac", "geglu", "gelu", "layernorm",
    "lgamma", "log", "log10", "log2", "log_softmax", "power", "quant", "reglu", "rmsnorm", "round", "sigmoid", "sign",
    "silu", "sin", "sinh", "softmax", "swiglu", "swish", "tan", "tanh", "trunc", "xor",
]

acos: Instruction
"""Ascend C `Acos`.

- `acos(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

acosh: Instruction
"""Ascend C `Acosh`, from 1 to 65504.

- `acosh(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

asin: Instruction
"""Ascend C `Asin`.

- `asin(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

asinh: Instruction
"""Ascend C `Asinh`, for magnitudes up to 65504.

- `asinh(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

atan: Instruction
"""Ascend C `Atan`.

- `atan(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

atanh: Instruction
"""Ascend C `Atanh`.

- `atanh(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

axpy: Instruction
"""Ascend C `Axpy` of the high-level API: `src * scalar + dst`, with a float16 product kept in float32.

- `axpy(state, dst, src, scalar, count=None, temp_buffer=None, is_reuse_source=False)`"""

ceil: Instruction
"""Ascend C `Ceil`.

- `ceil(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

concat: Instruction
"""Ascend C `Concat`. Scores need no preparing on these products, so nothing moves: dst becomes a view of src.

- `concat(state, dst, src, tmp, repeat_time)`"""

cos: Instruction
"""Ascend C `Cos`, for magnitudes up to 65504.

- `cos(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

cosh: Instruction
"""Ascend C `Cosh`.

- `cosh(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

dequant: Instruction
"""Ascend C `AscendDequant`: int32 rows times a number, or a tensor with a scale for each column.

- `dequant(state, dst, src, deq_scale, params, temp_buffer=None, mode=DEQUANT_WITH_SINGLE_ROW)`"""

digamma: Instruction
"""Ascend C `Digamma`: the derivative of `lgamma`.

- `digamma(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

erf: Instruction
"""Ascend C `Erf`.

- `erf(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

erfc: Instruction
"""Ascend C `Erfc`.

- `erfc(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

exp: Instruction
"""Ascend C `Exp`. Above level 0 it is `exp(floor(x))` times the series of the rest, up to that power.

- `exp(state, dst, src, count, taylor_expand_level, temp_buffer=None, is_reuse_source=False)`"""

extract: Instruction
"""Ascend C `Extract`: splits sorted records into scores and indices, 32 in each repeat.

- `extract(state, dst_value, dst_index, src, repeat_time)`"""

faster_gelu: Instruction
"""Ascend C `FasterGelu`: `src * sigmoid(1.702 * src)`.

- `faster_gelu(state, dst, src, count=None, temp_buffer=None, high_precision=False, high_performance=False)`"""

faster_gelu_v2: Instruction
"""Ascend C `FasterGeluV2`: GELU with a clipped parabola for erf. In float16 steps, 0 gives NaN.

- `faster_gelu_v2(state, dst, src, count=None, temp_buffer=None, high_precision=False, high_performance=False)`"""

floor: Instruction
"""Ascend C `Floor`.

- `floor(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

frac: Instruction
"""Ascend C `Frac`: `src - trunc(src)`.

- `frac(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

geglu: Instruction
"""Ascend C `GeGLU`: `src0 * gelu(src1)`.

- `geglu(state, dst, src0, src1, count=None, temp_buffer=None, is_reuse_source=False)`"""

gelu: Instruction
"""Ascend C `Gelu`, in its tanh form.

- `gelu(state, dst, src, count=None, temp_buffer=None, high_precision=False, high_performance=False)`"""

layernorm: Instruction
"""Ascend C `LayerNorm`: `(src - mean) / sqrt(variance + epsilon) * gamma + beta`, for each row.

- `layernorm(state, dst, mean, variance, src, gamma, beta, epsilon, tiling, temp_buffer=None, is_reuse_source=False)`"""

lgamma: Instruction
"""Ascend C `Lgamma`: the logarithm of the magnitude of the gamma function.

- `lgamma(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

log: Instruction
"""Ascend C `Log`: the natural logarithm.

- `log(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

log10: Instruction
"""Ascend C `Log10`.

- `log10(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

log2: Instruction
"""Ascend C `Log2`.

- `log2(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

log_softmax: Instruction
"""Ascend C `LogSoftMax`: the logarithm of `softmax` to base 10, as the vendor defines it.

- `log_softmax(state, dst, sum, max, src, tiling, temp_buffer=None, reuse_source=False, data_format_nz=False, *,
  shape_info=None)`"""

power: Instruction
"""Ascend C `Power`. Either source may be a number. Integers wrap, and a negative power of one truncates.

- `power(state, dst, src0, src1, count=None, temp_buffer=None, is_reuse_source=False)`"""

quant: Instruction
"""Ascend C `AscendQuant`: `src * scale + offset` in 8 bits. Tensors give a scale and offset for each column.

- `quant(state, dst, src, scale, offset, count=None, temp_buffer=None, reuse_source=False, config=None, *,
  scale_count=None)`"""

reglu: Instruction
"""Ascend C `ReGlu`: `src0 * relu(src1)`.

- `reglu(state, dst, src0, src1, count=None, temp_buffer=None, is_reuse_source=False)`"""

rmsnorm: Instruction
"""Ascend C `RmsNorm`: `src / sqrt(mean(src**2) + epsilon) * gamma`, for each row.

- `rmsnorm(state, dst, src, gamma, epsilon, tiling, temp_buffer=None, basic_block=False)`"""

round: Instruction
"""Ascend C `Round`: to the nearest whole number, with ties to even.

- `round(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

sigmoid: Instruction
"""Ascend C `Sigmoid`.

- `sigmoid(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

sign: Instruction
"""Ascend C `Sign`: -1, 0 or 1. NaN gives 0.

- `sign(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

silu: Instruction
"""Ascend C `Silu`: `src * sigmoid(src)`.

- `silu(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

sin: Instruction
"""Ascend C `Sin`, for magnitudes up to 65504.

- `sin(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

sinh: Instruction
"""Ascend C `Sinh`, by the chip's own formula, which cancels near 0.

- `sinh(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

softmax: Instruction
"""Ascend C `SoftMax` of each row. `sum` and `max` get a block for each row, unless both are None.

- `softmax(state, dst, sum, max, src, tiling, temp_buffer=None, reuse_source=False, basic_block=False,
  data_format_nz=False, *, shape_info=None)`"""

swiglu: Instruction
"""Ascend C `SwiGLU`: `src0 * swish(src1)`.

- `swiglu(state, dst, src0, src1, scalar, count=None, temp_buffer=None, is_reuse_source=False)`"""

swish: Instruction
"""Ascend C `Swish`: `src * sigmoid(scalar * src)`.

- `swish(state, dst, src, count, scalar, temp_buffer=None, is_reuse_source=False)`"""

tan: Instruction
"""Ascend C `Tan`, for magnitudes up to 65504.

- `tan(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

tanh: Instruction
"""Ascend C `Tanh`.

- `tanh(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

trunc: Instruction
"""Ascend C `Trunc`.

- `trunc(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

xor: Instruction
"""Ascend C `Xor`.

- `xor(state, dst, src0, src1, count=None, temp_buffer=None, is_reuse_source=False)`"""

_INSTRUCTIONS: dict[str, Instruction]
