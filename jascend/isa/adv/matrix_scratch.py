"""The temporary UB of the functions that take a matrix or a shape. The figures are the vendor's."""

import math

from jax import lax

from jascend.isa.adv import scratch
from jascend.isa.adv.scratch import Sizes, Use, in_blocks
from jascend.machine.patterns.matrices import round_up
from jascend.support import folding
from jascend.support.folding import Bool, Int, both, ceil_div, either, known, maximum, minimum
from jascend.target import dtypes
from jascend.target.chips import A2, A3, ASCEND_950, BLOCK, INFERENCE, REPEAT, Product
from jascend.target.dtypes import DataType

_PER_REPEAT = REPEAT // 4
_BASIC_ROWS, _BASIC_ELEMENTS = 8, 2**14


def _highest_bit(value: Int) -> Int:
    """As a power of two, and at least 1."""
    value = maximum(value, 1)
    return 1 << (int(value).bit_length() - 1 if known(value) else 31 - lax.clz(value))


def _chosen(condition: Bool, then: Sizes, otherwise: Sizes) -> Sizes:
    return folding.select(condition, then[0], otherwise[0]), folding.select(condition, then[1], otherwise[1])


def broadcast(use: Use, source: tuple[Int, ...], target: tuple[Int, ...]) -> Sizes:
    if use.product not in (A2, A3, INFERENCE):
        return 0, 0
    present, total, size = math.prod(source), math.prod(target), max(use.type_size, 2)
    # Bytes go by way of float16.
    cast = 2 * (round_up(present, 16) + round_up(total, 16)) if use.type_size == 1 else 0
    plain, rows, columns = (cast + BLOCK,) * 2, target[0], target[-1]
    if use.product is INFERENCE:
        stretched = plain[0] + total * size, plain[0] + BLOCK * ceil_div(columns, 8)
    else:
        copied = folding.select(columns * size % BLOCK == 0, 0, in_blocks(columns * size))
        stretched = cast + round_up(rows, 8) * BLOCK + rows * copied, cast + BLOCK // size * (BLOCK + copied)
    is_trivial = either(present == total, present == 1)
    return _chosen(is_trivial, plain if use.type_size == 1 else (0, 0), _chosen(source[-1] == 1, stretched, plain))


def pad(rows: Int, columns: Int) -> Sizes:
    return round_up(rows * columns, 16) * 2 * BLOCK, 16 * 2 * BLOCK


def unpad(rows: Int, columns: Int, product: Product) -> Sizes:
    return (0, 0) if product in (A2, A3, ASCEND_950) else pad(rows, columns)


def drop_out(count: Int) -> Sizes:
    return maximum(8 * count, 2 * REPEAT), 2 * REPEAT


def select(count: Int, copies_mask: Bool, mask_size: int) -> Sizes:
    copy = folding.select(copies_mask, in_blocks(count * mask_size), 0)
    most, least = (maximum(2 * in_blocks(own) + 512, 1024) + copy for own in (count, minimum(count, 4096)))
    return most, least


def total(length: Int, type_size: int) -> Int:
    return in_blocks(ceil_div(length, REPEAT // type_size) * type_size)


def mean(length: Int, type_size: int, sum_size: int) -> Int:
    widened = 2 * in_blocks(2 * length) if sum_size > type_size else 0
    return in_blocks(ceil_div(length, REPEAT // max(type_size, sum_size))) + widened


def reduction(operation: str, rows: Int, columns: Int, type_size: int, by_rows: bool, reuses_source: bool) -> Int:
    if by_rows and type_size == 1 and operation in ("any", "all"):
        return 2 * in_blocks(columns) + rows * BLOCK
    if reuses_source:
        return REPEAT * (by_rows and operation == "prod")
    if not by_rows:
        return _highest_bit(rows - 1) * in_blocks(columns * type_size)
    folded = folding.select(rows > 1, _highest_bit(columns - 1), _highest_bit(columns))
    if operation in ("sum", "mean"):
        return folding.select(columns > _PER_REPEAT, 4 * rows * folded, 0)
    if operation == "prod":
        return maximum(4 * folded, BLOCK) + rows * BLOCK + REPEAT
    length = columns * type_size
    return rows * folding.select(length <= BLOCK, 0, folding.select(length < REPEAT, BLOCK, REPEAT))


def cum_sum(rows: Int, columns: Int, type_size: int, by_rows: bool) -> Sizes:
    if not by_rows:
        return (4 * rows * columns * (type_size == 2),) * 2
    each = columns * (2 * type_size + 2 * (type_size == 2))
    return round_up(rows, 16) * each, 16 * each


def anti_quant(count: Int, scales: Int, rows: Int, is_transposed: bool, dtype: DataType) -> Sizes:
    if dtype == dtypes.float16:
        return 0, 0
    by_channel = 4 * (80 * scales if is_transposed else 2 * scales + _PER_REPEAT * rows)
    return _chosen(scales == 1, (4 * count, 1024), (by_channel, by_channel))


def flash_row(columns: Int, type_size: int, sum_size: int, is_basic: Bool) -> Int:
    """The bytes for each row that is worked on at a time."""
    widened = columns * (type_size == 2)
    basic = BLOCK // sum_size + widened + folding.select(columns == 1024, 2, 1) * _PER_REPEAT
    return 4 * folding.select(is_basic, basic, BLOCK // sum_size * (1 + (type_size == 2)) + widened + _PER_REPEAT)


def flash(rows: Int, columns: Int, use: Use, sum_size: int, updates: bool, basic_block: bool, packed: bool) -> Sizes:
    size, is_basic = use.type_size, both(basic_block, columns % _PER_REPEAT == 0)
    in_basic_blocks = both(is_basic, rows % _BASIC_ROWS == 0)
    if use.product is ASCEND_950:
        return _flash_on_950(rows, columns, use, sum_size, updates, basic_block)
    at_once = rows
    for _ in range(_BASIC_ELEMENTS.bit_length() * basic_block):
        at_once = folding.select(both(in_basic_blocks, at_once * columns >= _BASIC_ELEMENTS), at_once >> 1, at_once)
    fewest = minimum(BLOCK // size, rows) if packed else folding.select(is_basic, _BASIC_ROWS, 1)
    return at_once * flash_row(columns, size, sum_size, in_basic_blocks), fewest * flash_row(
        columns, size, sum_size, is_basic
    )


def _flash_on_950(rows: Int, columns: Int, use: Use, sum_size: int, updates: bool, basic_block: bool) -> Sizes:
    block = BLOCK // sum_size
    if not updates:
        fixed = 4 * _PER_REPEAT + round_up(rows, 8)
        most = maximum(rows * (8 + columns) + fixed, rows * (block + columns + _PER_REPEAT))
        return 4 * most, 4 * maximum(rows * ((4 if basic_block else 8) + columns) + fixed, rows * (block + columns))
    if use.is_single:
        least = round_up(rows, _PER_REPEAT) + 2 * rows * block
    else:
        least = round_up(2 * rows, 2 * _PER_REPEAT) + rows * ((2 + (sum_size == 4)) * block + columns)
    is_basic = both(basic_block, columns % _PER_REPEAT == 0, rows % _BASIC_ROWS == 0)
    each = block + _PER_REPEAT + (0 if use.is_single else columns + folding.select(is_basic, 0, block))
    return 4 * folding.select(rows <= 2, least, rows * each), 4 * least


def gradient_row(columns: Int, type_size: int, is_front: bool) -> Int:
    return scratch.softmax_row(columns, 4) + (BLOCK * (not is_front) if type_size == 4 else 3 * BLOCK + 8 * columns)


def softmax_grad(rows: Int, columns: Int, use: Use, is_front: bool) -> Sizes:
    row, copies = gradient_row(columns, use.type_size, is_front), 1 if is_front else 2
    return rows * row, 4 * round_up(copies * rows, copies * _PER_REPEAT) if use.product is ASCEND_950 else row


def sort(
    count: Int, value_size: int, is_merge: bool, reuses_source: bool, has_indices: tuple[bool, bool], index_size: int
) -> Int:
    """`has_indices` is for the source and for the result."""
    if is_merge:
        return 8 * count
    makes_indices = has_indices == (False, True)
    if value_size == 1:
        return in_blocks(count) * (5 if makes_indices else 7) + 512
    copies = 0 if reuses_source else value_size + index_size * has_indices[0]
    return in_blocks(count) * (7 + copies + 4 * makes_indices) + 512
