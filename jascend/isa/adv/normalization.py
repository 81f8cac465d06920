"""RMSNorm, LayerNorm and DeepNorm along the last axis of a [B, S, H] tensor."""

import dataclasses
from collections.abc import Sequence
from typing import Any, ClassVar

from jascend.diagnostics.rules import Rule
from jascend.isa.adv import scratch
from jascend.isa.adv.calls import NOT_ON_KIRIN, USUAL, library_function
from jascend.isa.adv.params import fields_of, tiling_operand
from jascend.isa.adv.rows import Grid, RowCall, RowFunction
from jascend.isa.adv.tilings import reciprocal
from jascend.isa.instruction import Count
from jascend.isa.operands import scalar_operand
from jascend.isa.support import Support
from jascend.isa.vector.checks import common_dtype
from jascend.isa.vector.forms import switch
from jascend.isa.vector.unit import Unit
from jascend.machine.state import State
from jascend.machine.tensor import plus, times
from jascend.numerics import alu
from jascend.numerics.gradual import add, multiply, rsqrt, subtract
from jascend.support.errors import ContractError
from jascend.support.folding import Int, maximum, minimum
from jascend.target import dtypes
from jascend.target.chips import BLOCK
from jascend.target.dtypes import DataType

_RMSNORM, _LAYERNORM = USUAL.named("rmsnorm"), NOT_ON_KIRIN.named("layernorm")
_DEEP_NORM = NOT_ON_KIRIN.named("deep_norm")
_LONGEST_BASIC_ROW = 2047
_UNCOVERED = Rule(
    "out-of-range",
    "{op}: the rounds of the tiling cover {0} rows, but b_length * s_length is {1}. The call was dropped. "
    "Make the tiling with {maker}, for a buffer of at least {2} bytes.",
)


@dataclasses.dataclass(frozen=True)
class _RmsNorm(RowFunction):
    sums: ClassVar[int] = 1

    def term(self, unit: Unit, x: Any, statistics: Sequence[Any], *_: Any) -> Any:
        return multiply(x, x)

    def result(self, unit: Unit, x: Any, statistics: Sequence[Any], *others: Any) -> Any:
        gamma, share, epsilon = others
        return multiply(multiply(x, rsqrt(add(unit.rounded(multiply(statistics[0], share)), epsilon))), gamma)


@dataclasses.dataclass(frozen=True)
class _LayerNorm(RowFunction):
    sums: ClassVar[int] = 2

    def term(self, unit: Unit, x: Any, statistics: Sequence[Any], *scalars: Any) -> Any:
        if not statistics:
            return x
        deviation = subtract(x, unit.rounded(multiply(statistics[0], scalars[0])))
        return multiply(deviation, deviation)

    def result(self, unit: Unit, x: Any, statistics: Sequence[Any], *others: Any) -> Any:
        gamma, beta, share, epsilon = others
        mean, variance = self.summaries(unit, statistics, share)
        return add(unit.rounded(multiply(multiply(subtract(x, mean), rsqrt(add(variance, epsilon))), gamma)), beta)

    def summaries(self, unit: Unit, statistics: Sequence[Any], *scalars: Any) -> Sequence[Any]:
        return [unit.rounded(multiply(total, scalars[0])) for total in statistics]


@dataclasses.dataclass(frozen=True)
class _DeepNorm(_LayerNorm):
    """Its last scalar is alpha."""

    @staticmethod
    def _summed(unit: Unit, x: Any, alpha: Any) -> Any:
        return unit.rounded(add(unit.rounded(multiply(x[0], alpha)), x[1]))

    def term(self, unit: Unit, x: Any, statistics: Sequence[Any], *scalars: Any) -> Any:
        return super().term(unit, self._summed(unit, x, scalars[-1]), statistics, *scalars)

    def result(self, unit: Unit, x: Any, statistics: Sequence[Any], *others: Any) -> Any:
        return super().result(unit, self._summed(unit, x, others[-1]), statistics, *others[:-1])


def _extents(operands: dict[str, Any]) -> tuple[Any, ...]:
    batches, steps, columns = fields_of(operands["tiling"], "b_length", "s_length", "h_length")
    return batches * steps, columns


def _grid(call: RowCall, tiling: dict[str, Any], dtype: DataType) -> Grid:
    batches, steps, counted = (
        call.extent(name, tiling[name]) for name in ("b_length", "s_length", "original_h_length")
    )
    columns = call.extent("h_length", tiling["h_length"], counted)
    call.extent("original_h_length", counted, minimum(columns, 1))
    call.multiple("h_length", columns, BLOCK // dtype.sizeof())
    return Grid(times(batches, steps), columns, columns, counted)


def _rows_at_once(call: RowCall, grid: Grid, tiling: dict[str, Any], names: str, maker: str, least: Int) -> Int:
    """`names` are the fields with the rows of a round and of the tail."""
    rounds, main, tail = (call.extent(name, tiling[name]) for name in ("loop_round", *names.split()))
    covered = plus(times(rounds, main), tail)
    call.refuse(_UNCOVERED, covered != grid.rows, covered, grid.rows, least, maker=maker)
    return call.fitting(maximum(main, tail), grid.columns)


def _scalars(state: State, share: Any, dtype: DataType, *numbers: Any) -> tuple[Any, ...]:
    """The reciprocal of a row's length, and then epsilon and perhaps alpha, as the tensors' type has them."""
    given = (scalar_operand(state, *pair, dtype) for pair in zip(("epsilon", "alpha"), numbers, strict=False))
    widened = (alu.materialize(alu.convert(own, dtypes.float32), dtypes.float32) for own in given)
    return scalar_operand(state, "tiling", share, dtypes.float32), *widened


def _require_basic_blocks(call: RowCall, grid: Grid) -> None:
    call.field("h_length, with basic_block,", grid.columns, _LONGEST_BASIC_ROW)
    call.multiple("h_length, with basic_block,", grid.columns, 64)
    call.multiple("b_length * s_length, with basic_block,", grid.rows, 8)


@library_function([_RMSNORM], _extents)
def rmsnorm(
    state: State,
    dst: Any,
    src: Any,
    gamma: Any,
    epsilon: Any,
    tiling: Any,
    temp_buffer: Any = None,
    basic_block: Any = False,
    *,
    rows: Count,
    columns: Count,
) -> State:
    """Ascend C `RmsNorm`: `src / sqrt(mean(src**2) + epsilon) * gamma`, for each row."""
    chip, fields = state.setup.chip, tiling_operand(state, tiling, "RmsNormTiling")
    _RMSNORM.require(chip, dtype := common_dtype(state, dst=dst, src=src, gamma=gamma))
    call = RowCall(state)
    grid = _grid(call, fields, dtype)
    if switch(state, "basic_block", basic_block):
        _require_basic_blocks(call, grid)
    target, source = (call.span(role, tensor, grid.rows, grid.columns) for role, tensor in (("dst", dst), ("src", src)))
    weights = call.span("gamma", gamma, 1, grid.columns)
    call.coincide_or_apart(target, source)
    call.apart(target, weights)
    use = scratch.Use(chip.product, dtype.sizeof())
    most, least = scratch.rmsnorm(call.fitting(grid.rows, grid.columns), grid.columns, use)
    at_once = _rows_at_once(call, grid, fields, "main_bs_length tail_bs_length", "get_rms_norm_tiling_info", least)
    least = maximum(least, scratch.rmsnorm_rows(at_once, grid.columns, use.type_size))
    used = call.take_scratch(temp_buffer, (most, least), (target, source, weights))
    scalars = _scalars(state, fields["reciprocal_of_h_length"], dtype, epsilon)
    call.sweep(_RmsNorm(), grid, [source, weights], [target], scalars, (rows.most, columns.most))
    return call.end(used, when=target.size > 0)


def _standardise(
    call: RowCall,
    support: Support,
    tensors: dict[str, Any],
    fields: dict[str, Any],
    temp_buffer: Any,
    numbers: Sequence[Any],
    bounds: tuple[Count, Count],
    *,
    reuses_source: bool,
) -> State:
    """`numbers` are epsilon, and for DeepNorm alpha."""
    state, chip, is_deep = call.state, call.state.setup.chip, support is _DEEP_NORM
    support.require(chip, dtype := common_dtype(state, **tensors))
    use = scratch.Use(chip.product, dtype.sizeof(), reuses_source)
    if use.reuses_source and not use.is_single:
        raise ContractError(f"{support.feature}: is_reuse_source is for float32, and not for {dtype}.")
    grid = _grid(call, fields, dtype)
    # LayerNorm adds the padding up too. The 950 divides by the length with it, and the others by the length without.
    grid = grid if is_deep else grid.replace(counted=grid.columns)
    share = reciprocal(grid.columns) if chip.is_950 and not is_deep else fields["last_dim_value_back"]
    target, *sources = (
        call.span(role, tensors[role], grid.rows, grid.columns) for role in ("dst", "src", "gx")[: 2 + is_deep]
    )
    vectors = [call.span(role, tensors[role], 1, grid.columns) for role in ("gamma", "beta")]
    moments = [call.span(role, tensors[role], grid.rows, 1) for role in ("mean", "variance")]
    for source in sources:
        call.coincide_or_apart(target, source)
    call.apart(target, *vectors)
    for place, moment in enumerate(moments):
        call.apart(moment, target, *sources, *vectors, *moments[:place])
    height = call.fitting(grid.rows, grid.columns)
    most, least = scratch.layernorm(height, grid.columns, use)
    maker = "get_deep_norm_tiling_info" if is_deep else "get_layer_norm_nd_tiling_info"
    at_once = _rows_at_once(call, grid, fields, "mean_var_round_size mean_var_tail_size", maker, least)
    tiled = scratch.layernorm_temporaries(use) * 4 * at_once * grid.columns + scratch.layernorm_moments(height, use)
    used = call.take_scratch(temp_buffer, (most, maximum(least, tiled)), (target, *sources, *vectors, *moments))
    function = _DeepNorm(matrices=2) if is_deep else _LayerNorm()
    scalars = _scalars(state, share, dtype, *numbers)
    call.sweep(function, grid, [*sources, *vectors], [target, *moments], scalars, [own.most for own in bounds])
    if use.reuses_source:
        call.spoil(*sources[0], tensors["src"].address != tensors["dst"].address)
    return call.end(used, when=target.size > 0)


@library_function([_LAYERNORM], _extents)
def layernorm(
    state: State,
    dst: Any,
    mean: Any,
    variance: Any,
    src: Any,
    gamma: Any,
    beta: Any,
    epsilon: Any,
    tiling: Any,
    temp_buffer: Any = None,
    is_reuse_source: Any = False,
    *,
    rows: Count,
    columns: Count,
) -> State:
    """Ascend C `LayerNorm`: `(src - mean) / sqrt(variance + epsilon) * gamma + beta`, for each row."""
    tensors = {"dst": dst, "mean": mean, "variance": variance, "src": src, "gamma": gamma, "beta": beta}
    fields, reuses = tiling_operand(state, tiling, "LayerNormTiling"), switch(state, "is_reuse_source", is_reuse_source)
    return _standardise(
        RowCall(state), _LAYERNORM, tensors, fields, temp_buffer, [epsilon], (rows, columns), reuses_source=reuses
    )


@library_function([_DEEP_NORM], _extents)
def deep_norm(
    state: State,
    dst: Any,
    mean: Any,
    variance: Any,
    src: Any,
    gx: Any,
    beta: Any,
    gamma: Any,
    alpha: Any,
    epsilon: Any,
    tiling: Any,
    temp_buffer: Any = None,
    is_reuse_source: Any = False,
    basic_block: Any = False,
    *,
    rows: Count,
    columns: Count,
) -> State:
    """Ascend C `DeepNorm`: `layernorm` of `alpha * src + gx`. Note that beta comes before gamma."""
    tensors = {"dst": dst, "mean": mean, "variance": variance, "src": src, "gx": gx, "gamma": gamma, "beta": beta}
    fields, reuses = tiling_operand(state, tiling, "DeepNormTiling"), switch(state, "is_reuse_source", is_reuse_source)
    call = RowCall(state)
    if switch(state, "basic_block", basic_block):
        _require_basic_blocks(call, _grid(call, fields, common_dtype(state, src=src)))
    return _standardise(
        call, _DEEP_NORM, tensors, fields, temp_buffer, [epsilon, alpha], (rows, columns), reuses_source=reuses
    )
