# Generated from the instructions' descriptions by ./dev api. Do not edit.
# fmt: off
# Call forms that differ only in the types of operands which may be anything look alike to a type checker.
# mypy: disable-error-code="overload-cannot-match"
"""The high-level API, as pure functions of a `State`. They take the structs of `asc.adv`."""

from jascend.isa.instruction import Instruction

__all__ = [
    "acos", "acosh", "adjust_soft_max_res", "anti_quant", "arange", "asin", "asinh", "atan", "atanh", "axpy",
    "bitwise_and", "bitwise_not", "bitwise_or", "bitwise_xor", "broadcast", "ceil", "clamp", "clamp_max", "clamp_min",
    "concat", "cos", "cosh", "cum_sum", "deep_norm", "dequant", "digamma", "drop_out", "erf", "erfc", "exp", "extract",
    "faster_gelu", "faster_gelu_v2", "fill", "floor", "fma", "fmod", "frac", "geglu", "gelu", "hypot", "is_finite",
    "is_inf", "is_nan", "layernorm", "lgamma", "log", "log10", "log2", "log_softmax", "logical_and", "logical_not",
    "logical_or", "logical_xor", "mean", "pad", "philox_random", "power", "quant", "reduce_all", "reduce_any",
    "reduce_max", "reduce_mean", "reduce_min", "reduce_prod", "reduce_sum", "reglu", "rint", "rmsnorm", "round",
    "select", "sigmoid", "sign", "silu", "simple_soft_max", "sin", "sinh", "softmax", "softmax_flash_v2",
    "softmax_grad", "softmax_grad_front", "sum", "swiglu", "swish", "tan", "tanh", "trunc", "unpad", "where", "xor",
]

acos: Instruction
"""Ascend C `Acos`.

- `acos(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

acosh: Instruction
"""Ascend C `Acosh`, from 1 to 65504.

- `acosh(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

adjust_soft_max_res: Instruction
"""Ascend C `AdjustSoftMaxRes`: fill with `to` each row whose maximum has these bits. Returns whether any has.

- `adjust_soft_max_res(state, soft_max_res, max, from_bits, to, shape_info, data_format_nz=False, step_size_mode=0)`"""

anti_quant: Instruction
"""Ascend C `AscendAntiQuant`: `(src + offset) * scale` for all of src, which is [k, n], or transposed [n, k].

The factors are numbers, or tensors with one for each n and each group along k. `offset` may be None.

- `anti_quant(state, dst, src, offset, scale, k, shape_info=None, temp_buffer=None, is_transpose=False)`"""

arange: Instruction
"""Ascend C `Arange`: `first_value + i * diff_value`. Past one block, all but the 950 fill their last block.

- `arange(state, dst, first_value, diff_value, count)`"""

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

bitwise_and: Instruction
"""Ascend C `BitwiseAnd`.

- `bitwise_and(state, dst, src0, src1, count=None, temp_buffer=None, is_reuse_source=False)`"""

bitwise_not: Instruction
"""Ascend C `BitwiseNot`.

- `bitwise_not(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

bitwise_or: Instruction
"""Ascend C `BitwiseOr`.

- `bitwise_or(state, dst, src0, src1, count=None, temp_buffer=None, is_reuse_source=False)`"""

bitwise_xor: Instruction
"""Ascend C `BitwiseXor`.

- `bitwise_xor(state, dst, src0, src1, count=None, temp_buffer=None, is_reuse_source=False)`"""

broadcast: Instruction
"""Ascend C `Broadcast`: stretch the axes of `src_shape` that are 1. All but the 950 take at most two axes.

- `broadcast(state, dst, src, dst_shape, src_shape, temp_buffer=None, is_reuse_source=False, *, axis=None)`"""

ceil: Instruction
"""Ascend C `Ceil`.

- `ceil(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

clamp: Instruction
"""Ascend C `Clamp`, between two tensors or numbers. NaN stays, and where the bounds cross, `src_max` wins.

- `clamp(state, dst, src, src_min, src_max, count=None, temp_buffer=None, is_reuse_source=False)`"""

clamp_max: Instruction
"""Ascend C `ClampMax`.

- `clamp_max(state, dst, src, scalar, count=None, temp_buffer=None, is_reuse_source=False)`"""

clamp_min: Instruction
"""Ascend C `ClampMin`.

- `clamp_min(state, dst, src, scalar, count=None, temp_buffer=None, is_reuse_source=False)`"""

concat: Instruction
"""Ascend C `Concat`. Scores need no preparing on these products, so nothing moves: dst becomes a view of src.

- `concat(state, dst, src, tmp, repeat_time)`"""

cos: Instruction
"""Ascend C `Cos`, for magnitudes up to 65504.

- `cos(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

cosh: Instruction
"""Ascend C `Cosh`.

- `cosh(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

cum_sum: Instruction
"""Ascend C `CumSum`, in float32. Without a `config` it goes along each row, and copies the last into `last_row`.

- `cum_sum(state, dst, last_row, src, info, temp_buffer=None, config=None)`"""

deep_norm: Instruction
"""Ascend C `DeepNorm`: `layernorm` of `alpha * src + gx`. Note that beta comes before gamma.

- `deep_norm(state, dst, mean, variance, src, gx, beta, gamma, alpha, epsilon, tiling, temp_buffer=None,
  is_reuse_source=False, basic_block=False)`"""

dequant: Instruction
"""Ascend C `AscendDequant`: int32 rows times a number, or a tensor with a scale for each column.

- `dequant(state, dst, src, deq_scale, params, temp_buffer=None, mode=DEQUANT_WITH_SINGLE_ROW)`"""

digamma: Instruction
"""Ascend C `Digamma`: the derivative of `lgamma`.

- `digamma(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

drop_out: Instruction
"""Ascend C `DropOut`: `src * mask / keep_prob`. A mask with shorter rows than src has a bit for each element.

- `drop_out(state, dst, src, mask, keep_prob, info, temp_buffer=None, is_init_bit_mode=False, drop_out_mode=0)`"""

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

fill: Instruction
"""Ascend C `Fill` of a tensor in GM. It copies from the free UB, which a later buffer must wait for on MTE3.

- `fill(state, dst, size, value)`"""

floor: Instruction
"""Ascend C `Floor`.

- `floor(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

fma: Instruction
"""Ascend C `Fma`: `src0 * src1 + src2`, rounded once.

- `fma(state, dst, src0, src1, src2, count=None, temp_buffer=None, is_reuse_source=False)`"""

fmod: Instruction
"""Ascend C `Fmod`: `src0 - trunc(src0 / src1) * src1`, each step rounded to float32. With `algo=1` it is exact.

- `fmod(state, dst, src0, src1, count=None, temp_buffer=None, is_reuse_source=False, algo=0)`"""

frac: Instruction
"""Ascend C `Frac`: `src - trunc(src)`.

- `frac(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

geglu: Instruction
"""Ascend C `GeGLU`: `src0 * gelu(src1)`.

- `geglu(state, dst, src0, src1, count=None, temp_buffer=None, is_reuse_source=False)`"""

gelu: Instruction
"""Ascend C `Gelu`, in its tanh form.

- `gelu(state, dst, src, count=None, temp_buffer=None, high_precision=False, high_performance=False)`"""

hypot: Instruction
"""Ascend C `Hypot`. An infinity wins over a NaN.

- `hypot(state, dst, src0, src1, count=None, temp_buffer=None, is_reuse_source=False)`"""

is_finite: Instruction
"""Ascend C `IsFinite`: 1 or 0, in the type of dst.

- `is_finite(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

is_inf: Instruction
"""Ascend C `IsInf`: 1 or 0, in the type of dst.

- `is_inf(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

is_nan: Instruction
"""Ascend C `IsNan`: 1 or 0, in the type of dst.

- `is_nan(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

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

logical_and: Instruction
"""Ascend C `LogicalAnd`: 1 where neither source is zero.

- `logical_and(state, dst, src0, src1, count=None, temp_buffer=None, is_reuse_source=False)`"""

logical_not: Instruction
"""Ascend C `LogicalNot`.

- `logical_not(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

logical_or: Instruction
"""Ascend C `LogicalOr`.

- `logical_or(state, dst, src0, src1, count=None, temp_buffer=None, is_reuse_source=False)`"""

logical_xor: Instruction
"""Ascend C `LogicalXor`.

- `logical_xor(state, dst, src0, src1, count=None, temp_buffer=None, is_reuse_source=False)`"""

mean: Instruction
"""Ascend C `Mean` of the first `n` elements of each row.

- `mean(state, dst, src, params, temp_buffer=None)`"""

pad: Instruction
"""Ascend C `Pad`: widen each row to whole blocks. Rows that already are lose their last `right_pad`.

- `pad(state, dst, src, params, tiling, temp_buffer=None)`"""

philox_random: Instruction
"""Ascend C `PhiloxRandom`: Philox 4x32, as words or as floats from 0 to 1. `params` may be a count.

- `philox_random(state, dst, key, counter, params, rounds=7)`"""

power: Instruction
"""Ascend C `Power`. Either source may be a number. Integers wrap, and a negative power of one truncates.

- `power(state, dst, src0, src1, count=None, temp_buffer=None, is_reuse_source=False)`"""

quant: Instruction
"""Ascend C `AscendQuant`: `src * scale + offset` in 8 bits. Tensors give a scale and offset for each column.

- `quant(state, dst, src, scale, offset, count=None, temp_buffer=None, reuse_source=False, config=None, *,
  scale_count=None)`"""

reduce_all: Instruction
"""Ascend C `ReduceAll` of the high-level API: of each row for AR, and of each column for RA.

- `reduce_all(state, dst, src, src_shape, pattern, src_inner_pad=True, temp_buffer=None, is_reuse_source=False)`"""

reduce_any: Instruction
"""Ascend C `ReduceAny` of the high-level API: of each row for AR, and of each column for RA.

- `reduce_any(state, dst, src, src_shape, pattern, src_inner_pad=True, temp_buffer=None, is_reuse_source=False)`"""

reduce_max: Instruction
"""Ascend C `ReduceMax` of the high-level API: of each row for AR, and of each column for RA.

- `reduce_max(state, dst, src, src_shape, pattern, src_inner_pad=True, temp_buffer=None, is_reuse_source=False)`"""

reduce_mean: Instruction
"""Ascend C `ReduceMean` of the high-level API: of each row for AR, and of each column for RA.

- `reduce_mean(state, dst, src, src_shape, pattern, src_inner_pad=True, temp_buffer=None, is_reuse_source=False)`"""

reduce_min: Instruction
"""Ascend C `ReduceMin` of the high-level API: of each row for AR, and of each column for RA.

- `reduce_min(state, dst, src, src_shape, pattern, src_inner_pad=True, temp_buffer=None, is_reuse_source=False)`"""

reduce_prod: Instruction
"""Ascend C `ReduceProd` of the high-level API: of each row for AR, and of each column for RA.

- `reduce_prod(state, dst, src, src_shape, pattern, src_inner_pad=True, temp_buffer=None, is_reuse_source=False)`"""

reduce_sum: Instruction
"""Ascend C `ReduceSum` of the high-level API: of each row for AR, and of each column for RA.

- `reduce_sum(state, dst, src, src_shape, pattern, src_inner_pad=True, temp_buffer=None, is_reuse_source=False)`"""

reglu: Instruction
"""Ascend C `ReGlu`: `src0 * relu(src1)`.

- `reglu(state, dst, src0, src1, count=None, temp_buffer=None, is_reuse_source=False)`"""

rint: Instruction
"""Ascend C `Rint`: to the nearest whole number, with ties to even.

- `rint(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

rmsnorm: Instruction
"""Ascend C `RmsNorm`: `src / sqrt(mean(src**2) + epsilon) * gamma`, for each row.

- `rmsnorm(state, dst, src, gamma, epsilon, tiling, temp_buffer=None, basic_block=False)`"""

round: Instruction
"""Ascend C `Round`: to the nearest whole number, with ties to even.

- `round(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

select: Instruction
"""Ascend C `Select` of the high-level API: `src0` where an element of `mask` is zero. One source is a number.

- `select(state, dst, src0, src1, mask, info, temp_buffer=None, is_reuse_mask=True)`"""

sigmoid: Instruction
"""Ascend C `Sigmoid`.

- `sigmoid(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

sign: Instruction
"""Ascend C `Sign`: -1, 0 or 1. NaN gives 0.

- `sign(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

silu: Instruction
"""Ascend C `Silu`: `src * sigmoid(src)`.

- `silu(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

simple_soft_max: Instruction
"""Ascend C `SimpleSoftMax`: `exp(src - in_max) / in_sum`, from a block of each for every row.

- `simple_soft_max(state, dst, in_sum, in_max, src, tiling, temp_buffer=None, reuse_source=False, basic_block=False,
  data_format_nz=False, config=None, *, shape_info=None)`"""

sin: Instruction
"""Ascend C `Sin`, for magnitudes up to 65504.

- `sin(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

sinh: Instruction
"""Ascend C `Sinh`, by the chip's own formula, which cancels near 0.

- `sinh(state, dst, src, count=None, temp_buffer=None, is_reuse_source=False)`"""

softmax: Instruction
"""Ascend C `SoftMax` of each row. `sum` and `max` get a block for each row, unless both are None.

- `softmax(state, dst, sum, max, src, tiling, temp_buffer=None, reuse_source=False, basic_block=False,
  data_format_nz=False, config=None, *, shape_info=None)`"""

softmax_flash_v2: Instruction
"""Ascend C `SoftmaxFlashV2`: `exp(src - max)` and its sum. `is_update` takes in those of earlier columns too.

- `softmax_flash_v2(state, dst, exp_sum, max, src, exp_max, in_exp_sum, in_max, tiling, temp_buffer=None,
  is_update=False, reuse_source=False, basic_block=False, data_format_nz=False, config=None, *, shape_info=None)`"""

softmax_grad: Instruction
"""Ascend C `SoftmaxGrad`: `(grad - sum(grad * src)) * src`, or with `is_front` a block of that sum for each row.

- `softmax_grad(state, dst, grad, src, tiling, is_front=False, temp_buffer=None, reuse_source=False,
  data_format_nz=False, *, shape_info=None)`"""

softmax_grad_front: Instruction
"""Ascend C `SoftmaxGradFront`: a block of `sum(grad * src)` for each row.

- `softmax_grad_front(state, dst, grad, src, tiling, temp_buffer=None, basic_block=False, data_format_nz=False, *,
  shape_info=None)`"""

sum: Instruction
"""Ascend C `Sum` of the first `n` elements of each row.

- `sum(state, dst, src, params, temp_buffer=None)`"""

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

unpad: Instruction
"""Ascend C `UnPad`: leave out the last `right_pad` elements of each row. The vendor has no `left_pad` yet.

- `unpad(state, dst, src, params, tiling, temp_buffer=None)`"""

where: Instruction
"""Ascend C `Where`: `src0` where the byte of `condition` is not zero, and else `src1`. Either may be a number.

- `where(state, dst, src0, src1, condition, count=None, temp_buffer=None, is_reuse_source=False)`"""

xor: Instruction
"""Ascend C `Xor`.

- `xor(state, dst, src0, src1, count=None, temp_buffer=None, is_reuse_source=False)`"""

_INSTRUCTIONS: dict[str, Instruction]
