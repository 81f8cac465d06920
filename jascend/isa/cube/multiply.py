"""The matrix product of the cube unit."""

import functools
import itertools
from typing import Any

import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import Checks
from jascend.isa.cube import products
from jascend.isa.cube.box_products import BOX, BOX_BYTES, INDEX_STRIP, SCALED_RUN, BoxProduct, Encoding
from jascend.isa.cube.moves import access_to, carry_out, operand_in, require_capacity
from jascend.isa.operands import name_of
from jascend.isa.registers import setting
from jascend.isa.support import Conversion
from jascend.machine.access import Access, Description
from jascend.machine.patterns.matrices import SIDE, Box, Matrices, Way, laid_out, round_up
from jascend.machine.patterns.products import Product
from jascend.machine.settings import Hf32
from jascend.machine.state import State
from jascend.machine.tensor import Tensor
from jascend.support.errors import ContractError
from jascend.support.folding import Bool, Int, both, ceil_div, floor_div, known, negate, never, select
from jascend.target import dtypes
from jascend.target.chips import ALIGNMENTS, BLOCK, BT, L0A, L0A_MX, L0B, L0B_INDEX, L0B_MX, L0C, SIDE_MEMORIES
from jascend.target.dtypes import DataType
from jascend.target.enums import PipeID

LONGEST_AXIS = 4095
_MIXABLE = {dtypes.float8_e4m3fn, dtypes.float8_e5m2}, {dtypes.fp4x2_e2m1, dtypes.fp4x2_e1m2}
SUPPORTS = {Encoding.PLAIN: products.MMAD, Encoding.MX: products.MMAD_MX, Encoding.SPARSE: products.MMAD_SPARSE}
TILES_IN_ORDER = 10
"""From so many tiles of C on, the hardware orders successive products."""
_RESERVED_FLAG = Rule("out-of-range", "{op}: unit_flag is 1, but must be 0, 2 or 3. The call was dropped.")


def unit_flag_field(checks: Checks, value: Any) -> Int:
    flag = checks.field("unit_flag", value, 3)
    checks.refuse(_RESERVED_FLAG, flag == 1)
    return flag


def can_multiply(a: DataType, b: DataType) -> bool:
    return a == b or {a, b} in _MIXABLE


def beside(state: State, operand: Tensor, memory: str, dtype: DataType) -> Tensor:
    """The scales or the index of an operand in L0, whose address follows from its own."""
    address = floor_div(operand.address, SIDE_MEMORIES[memory][1])
    return Tensor(memory, dtype, 0, address, state.setup.sizes[memory])


def require_operands(
    state: State, c: Any, a: Any, b: Any, bias: Any, roles: tuple[str, str, str], encoding: Encoding = Encoding.PLAIN
) -> None:
    """The memories and the types of a product. `roles` are the call's names for C, A and B."""
    name, (of_c, of_a, of_b) = name_of(state), roles
    c, a, b = operand_in(state, of_c, c, L0C), operand_in(state, of_a, a, L0A), operand_in(state, of_b, b, L0B)
    if not can_multiply(a.dtype, b.dtype):
        raise ContractError(f"{name}: {of_a} is {a.dtype} but {of_b} is {b.dtype}. Give both one dtype.")
    SUPPORTS[encoding].require(state.setup.chip, Conversion(a.dtype, c.dtype))
    if bias is not None and operand_in(state, "bias", bias, BT).dtype != c.dtype:
        raise ContractError(f"{name}: bias is {bias.dtype}, but must be {c.dtype} like {of_c}.")


def multiply(
    checks: Checks,
    c: Tensor,
    a: Tensor,
    b: Tensor,
    bias: Tensor | None,
    m: Int,
    n: Int,
    k: Int,
    *,
    accumulate: Bool = False,
    use_bias: Bool = True,
    gemv: Bool = True,
    k_direction_align: Bool = False,
    unit_flag: Int = 0,
    c_alignment: int = ALIGNMENTS[L0C],
    most: tuple[int | None, ...] = (None, None, None),
    roles: tuple[str, str, str] = ("c", "a", "b"),
    encoding: Encoding = Encoding.PLAIN,
) -> None:
    """`C = init + A @ B` on pipe M, for m, n and k from 0 to 4095. It checks memories, types, alignment and bounds.

    `init` is the bias in every row if there is one and `use_bias` holds, else the old C if `accumulate` does, else 0.
    The layouts follow from the chip and the sizes. With `gemv`, an A of one row is k adjacent elements,
    and its scales adjoin too.
    `most` has the bounds on m, n and k that `Count`s bring, and the HF32 mode comes from the state.
    """
    state, (of_c, of_a, of_b) = checks.state, roles
    require_operands(state, c, a, b, bias, roles, encoding)
    is_packed, thinning = a.dtype in dtypes.PACKED, 2 if encoding is Encoding.SPARSE else 1
    checks.multiple("k", k, 2 * SCALED_RUN if encoding is Encoding.MX else 1 + is_packed)
    depth, c0 = floor_div(k, 2) if is_packed else k, BLOCK // a.dtype.sizeof()
    is_950, is_vector = state.setup.chip.is_950, both(gemv, m == 1)
    height, width, deep = round_up(m, SIDE), round_up(n, SIDE), round_up(depth, thinning * c0)
    wider = both(k_direction_align, a.dtype == dtypes.float32)
    left = (
        Matrices.nz(height, deep, c0, height)
        if is_950
        else Matrices.zz(height, deep, c0, select(wider, round_up(depth, SIDE), deep))
    )
    left = Matrices(
        left.rows.replace(size=select(is_vector, 1, height)),
        left.columns.replace(size=select(is_vector, depth, deep), leap=select(is_vector, c0, left.columns.leap)),
    )
    right, result = Matrices.nz(width, floor_div(deep, thinning), c0, width), Matrices.nz(height, width, SIDE, height)
    for role, tensor, layout in ((of_a, a, left), (of_b, b, right), (of_c, c, result)):
        require_capacity(checks, role, tensor, layout.rows.size * layout.columns.size, both(m > 0, n > 0, k > 0))

    at_once = BOX_BYTES // a.dtype.sizeof()
    reads, starts = [_access(of_a, a, left), _access(of_b, b, right)], []
    factors = [(0, 1), (1, thinning)]
    if encoding is Encoding.SPARSE:
        index = Matrices.nz(width, floor_div(deep, 8), INDEX_STRIP, width)
        reads.append(_access("the index", beside(state, b, L0B_INDEX, dtypes.uint8), index))
        factors.append((1, 8))
    elif encoding is Encoding.MX:
        pairs = floor_div(k, 2 * SCALED_RUN)
        for side, (operand, memory, size) in enumerate(((a, L0A_MX, height), (b, L0B_MX, width))):
            checks.multiple(f"the address of {roles[1 + side]}", operand.address, 512 if is_packed else 1024)
            adjoin = both(side == 0, is_vector)
            scales = Matrices(
                Way(select(adjoin, 1, size), 1, SIDE, pairs * SIDE), Way(pairs, 1, 1, select(adjoin, 1, SIDE))
            )
            reads.append(_access("the scales", beside(state, operand, memory, dtypes.uint16), scales))
            factors.append((side, SCALED_RUN * (2 - is_packed)))
    use_bias = both(bias is not None, use_bias)
    if not never(accumulate := both(accumulate, negate(use_bias))):
        reads.append(_access(of_c, c, result.replace(count=select(accumulate, 1, 0))))
        starts.append(accumulate)
    if bias is not None:
        reads.append(_access("bias", bias, Matrices(Way(m, 0), Way(n, 1, SIDE, SIDE), select(use_bias, 1, 0))))
        starts.append(use_bias)

    hf32 = setting(state, Hf32)
    shortens = a.dtype == dtypes.float32 and not never(hf32.is_on)
    bounds = [size if known(size) else bound for size, bound in zip((m, n, k), most, strict=True)]
    rooms = state.setup.sizes[L0A], thinning * state.setup.sizes[L0B], state.setup.sizes[L0C]
    pattern = Product((m, n, depth), (BOX, BOX, at_once), tuple(factors))
    description = Description(
        PipeID.PIPE_M,
        pattern,
        tuple(reads),
        (_access(of_c, c, result).replace(alignment=c_alignment),),
        scalars=(pattern, tuple(starts), hf32 if shortens else None),
        routine=BoxProduct(c.dtype, 10 if is_950 else 11, a.dtype in (dtypes.float32, dtypes.bfloat16), encoding),
        carry=np.zeros(BOX * BOX, c.dtype.numpy),
        most=_most_boxes(a.dtype.sizeof(), *rooms, *(LONGEST_AXIS if x is None else max(int(x), 0) for x in bounds)),
        follows_pipe=floor_div(m, SIDE) * floor_div(n, SIDE) >= TILES_IN_ORDER,
        unit_flag=unit_flag,
    )
    carry_out(checks, description)


def _access(role: str, tensor: Tensor, layout: Matrices) -> Access:
    return laid_out(access_to(role, tensor), layout, Box(1, SIDE, layout.columns.group or SIDE))


@functools.lru_cache(maxsize=1024)
def _most_boxes(size: int, a_room: int, b_room: int, c_room: int, m: int, n: int, k: int) -> int:
    """Of the products within these bounds whose operands fit their memories. A row may be a vector."""

    def least(count: int, padding: int) -> int:
        return (count - 1) * BOX + padding

    most = 0
    for rows, columns in itertools.product(*(range(1, ceil_div(min(x, LONGEST_AXIS), BOX) + 1) for x in (m, n))):
        height, width = least(rows, SIDE), least(columns, SIDE)
        if 4 * height * width <= c_room:
            depth = min(k, a_room // (height * size) if rows > 1 else k, b_room // (width * size))
            most = max(most, rows * columns * ceil_div(depth * size, BOX_BYTES))
    return most
