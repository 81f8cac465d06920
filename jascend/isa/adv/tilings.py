"""The fields of the tiling structs, as the vendor's host library fills them in. Extents may be traced.

A buffer that is too small gives a tiling with no rows in a round, which the call that follows it reports.
"""

from typing import Any

import numpy as np

from jascend.isa.adv import matrix_scratch, scratch
from jascend.isa.adv.scratch import Use, in_blocks
from jascend.numerics import arithmetic
from jascend.support.folding import Int, arrays_of, both, clamp, divide, known, maximum, minimum, select
from jascend.target.chips import BLOCK

_BASIC_ROWS, _BASIC_COLUMNS, _BASIC_ELEMENTS = 8, 64, 2**14
_ROW_COUNTS = np.arange(_BASIC_ROWS, 2**12 + 1, _BASIC_ROWS, dtype=np.int32)
"""These reach well past the rows that any UB holds."""
_MOST_REPEATS = 255


def _quotient(value: Int, divisor: Int) -> Int:
    return divide(maximum(value, 0), maximum(divisor, 1))


def _rounds(rows: Int, at_once: Int) -> tuple[Int, Int]:
    """The whole rounds, and the rows left over."""
    rounds = select(at_once > 0, _quotient(rows, at_once), 0)
    return rounds, select(at_once > 0, rows - rounds * at_once, 0)


def reciprocal(length: Int) -> Any:
    if known(length):
        return float(np.float32(1) / np.float32(max(length, 1)))
    return arithmetic.divide(np.float32(1), maximum(length, 1).astype(np.float32))


def _basic_split(split: Int, rows: Int, columns: Int) -> Int:
    """The largest multiple of 8 up to `split` that divides the rows, halved until it makes a small enough block."""
    fits = (split >= _ROW_COUNTS) & (rows % _ROW_COUNTS == 0)
    split = arrays_of(fits).where(fits, _ROW_COUNTS, 0).max()
    split = int(split) if known(split) else split
    for _ in range(int(_ROW_COUNTS[-1]).bit_length()):
        split = select(split * columns >= _BASIC_ELEMENTS, split >> 1, split)
    return split


def softmax(rows: Int, columns: Int, buffer: Int, use: Use) -> dict[str, Any]:
    return _by_basic_blocks(rows, columns, _quotient(buffer, scratch.softmax_row(columns, use.type_size)), use)


def softmax_grad(rows: Int, columns: Int, buffer: Int, use: Use, is_front: bool) -> dict[str, Any]:
    return _by_basic_blocks(
        rows, columns, _quotient(buffer, matrix_scratch.gradient_row(columns, use.type_size, is_front)), use
    )


def flash(
    rows: Int, columns: Int, buffer: Int, use: Use, sum_size: int, basic_block: bool, packed: bool
) -> dict[str, Any]:
    is_basic = both(basic_block, rows % _BASIC_ROWS == 0, columns % _BASIC_COLUMNS == 0)
    split = minimum(_quotient(buffer, matrix_scratch.flash_row(columns, use.type_size, sum_size, is_basic)), rows)
    split = select(both(is_basic, split > _BASIC_ROWS), _basic_split(split, rows, columns), split)
    unit = BLOCK // use.type_size if packed else _BASIC_ROWS
    return _split(rows, columns, select(both(split < rows, split > unit), split & -unit, split), BLOCK // sum_size)


def _by_basic_blocks(rows: Int, columns: Int, split: Int, use: Use) -> dict[str, Any]:
    split = minimum(split, rows)
    split = select(both(split < rows, split > _BASIC_ROWS), split & -_BASIC_ROWS, split)
    is_basic = both(split > _BASIC_ROWS, rows % _BASIC_ROWS == 0, columns % _BASIC_COLUMNS == 0)
    return _split(rows, columns, select(is_basic, _basic_split(split, rows, columns), split), BLOCK // use.type_size)


def _split(rows: Int, columns: Int, split: Int, block: int) -> dict[str, Any]:
    rounds, tail = _rounds(rows, split)
    matrices = {"src": (rows, columns), "out_max": (rows, block), "split": (split, columns), "reduce": (split, block)}
    fields = {"range_m": rounds, "tail_m": tail, "tail_split_size": tail * columns, "tail_reduce_size": tail * block}
    for name, (m, k) in matrices.items():
        fields |= {f"{name}_m": m, f"{name}_k": k, f"{name}_size": m * k}
    return fields


def _lengths(shape: tuple[Int, ...]) -> dict[str, Any]:
    return dict(zip(("b_length", "s_length", "h_length", "original_h_length"), shape, strict=True))


def rmsnorm(shape: tuple[Int, ...], buffer: Int, use: Use, is_basic_block: bool) -> dict[str, Any]:
    """`shape` is B, S, H and the H without padding."""
    rows, columns, size = shape[0] * shape[1], shape[2], use.type_size
    # Rounding the rows' sums up to a block costs less than one more row does.
    at_once = _quotient(buffer, 16 // size * columns + 4)
    at_once = clamp(at_once - select(scratch.rmsnorm_rows(at_once, columns, size) > buffer, 1, 0), 0, rows)
    if is_basic_block:
        at_once = select(at_once < _BASIC_ROWS, at_once, at_once & -_BASIC_ROWS)
    else:
        at_once = minimum(at_once, _MOST_REPEATS)
    rounds, tail = _rounds(rows, at_once)
    return _lengths(shape) | {
        "reciprocal_of_h_length": reciprocal(shape[3]),
        "main_bsh_length": at_once * columns,
        "main_bs_length": at_once,
        "main_bs_length_align": in_blocks(4 * at_once) // 4,
        "loop_round": rounds,
        "input_tail_pos": (rows - tail) * columns,
        "tail_bsh_length": tail * columns,
        "tail_bs_length": tail,
    }


def layernorm(shape: tuple[Int, ...], buffer: Int, use: Use, is_basic_block: bool = False) -> dict[str, Any]:
    """`shape` is B, S, H and the H without padding."""
    rows, columns, number = shape[0] * shape[1], shape[2], scratch.layernorm_temporaries(use)
    moments, first = in_blocks(4 * rows) // 4, scratch.layernorm_moments(rows, use) // 4
    at_once = minimum(_quotient(buffer // 4 - first, number * columns), rows)
    at_once = select(both(is_basic_block, at_once >= _BASIC_ROWS), at_once & -_BASIC_ROWS, at_once)
    (rounds, tail), size = _rounds(rows, at_once), at_once * columns
    return _lengths(shape) | {
        "input_x_size": rows * columns,
        "mean_var_size": rows,
        "number_of_tmp_buf": number,
        "mean_tmp_tensor_pos": 0,
        "mean_tmp_tensor_size": moments,
        "variance_tmp_tensor_pos": moments,
        "variance_tmp_tensor_size": moments,
        "tmp_buf_size": buffer // 4,
        "one_tmp_size": size,
        "first_tmp_start_pos": first,
        "second_tmp_start_pos": first + size,
        "third_tmp_start_pos": first + 2 * size,
        "loop_round": rounds,
        "input_round_size": size,
        "input_tail_size": tail * columns,
        "input_tail_pos": (rows - tail) * columns,
        "mean_var_round_size": at_once,
        "mean_var_tail_size": tail,
        "mean_var_tail_pos": rows - tail,
        "bsh_cur_length": size,
        "bs_cur_length": at_once,
        "last_dim_value_back": reciprocal(shape[3]),
    }
