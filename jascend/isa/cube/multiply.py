"""The matrix product of the cube unit."""

import dataclasses
import functools
import itertools
from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.diagnostics.rules import Rule
from jascend.engine import tangents
from jascend.isa.checks import Checks
from jascend.isa.cube import products
from jascend.isa.cube.moves import access_to, carry_out, operand_in, require_capacity
from jascend.isa.operands import name_of
from jascend.isa.registers import setting
from jascend.isa.support import Conversion
from jascend.machine.access import Access, Description
from jascend.machine.patterns.matrices import SIDE, Box, Matrices, Way, laid_out, round_up, within
from jascend.machine.patterns.products import Product, in_strips, to_rows, to_strips
from jascend.machine.settings import Hf32
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.machine.tensor import Tensor
from jascend.numerics import arithmetic, gradual, hifloat8, underflow
from jascend.support.errors import ContractError
from jascend.support.folding import Bool, Int, both, ceil_div, floor_div, known, negate, never, select
from jascend.target import dtypes
from jascend.target.chips import ALIGNMENTS, BLOCK, BT, L0A, L0B, L0C
from jascend.target.dtypes import DataType
from jascend.target.enums import PipeID

LONGEST_AXIS = 4095
_BOX, _BOX_BYTES = 64, 256
"""A box along m and n, and along k. It is fixed, so that sums are taken in one order however a kernel is run."""
_FLOAT8 = (dtypes.float8_e4m3fn, dtypes.float8_e5m2)
_TILES_IN_ORDER = 10
"""From so many tiles of C on, the hardware orders successive products."""
_RESERVED_FLAG = Rule("out-of-range", "{op}: unit_flag is 1, but must be 0, 2 or 3. The call was dropped.")


def unit_flag_field(checks: Checks, value: Any) -> Int:
    flag = checks.field("unit_flag", value, 3)
    checks.refuse(_RESERVED_FLAG, flag == 1)
    return flag


def require_operands(state: State, c: Any, a: Any, b: Any, bias: Any, roles: tuple[str, str, str]) -> None:
    """The memories and the types of a product. `roles` are the call's names for C, A and B."""
    name, (of_c, of_a, of_b) = name_of(state), roles
    c, a, b = operand_in(state, of_c, c, L0C), operand_in(state, of_a, a, L0A), operand_in(state, of_b, b, L0B)
    if a.dtype != b.dtype and not (a.dtype in _FLOAT8 and b.dtype in _FLOAT8):
        raise ContractError(f"{name}: {of_a} is {a.dtype} but {of_b} is {b.dtype}. Give both one dtype.")
    products.MMAD.require(state.setup.chip, Conversion(a.dtype, c.dtype))
    if bias is not None and operand_in(state, "bias", bias, BT).dtype != c.dtype:
        raise ContractError(f"{name}: bias is {bias.dtype}, but must be {c.dtype} like {of_c}.")
    if bias is not None and a.dtype == dtypes.int4x2:
        raise ContractError(f"{name}: a product of {a.dtype} takes no bias.")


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
) -> None:
    """`C = init + A @ B` on pipe M, for m, n and k from 0 to 4095. It checks memories, types, alignment and bounds.

    `init` is the bias in every row if there is one and `use_bias` holds, else the old C if `accumulate` does, else 0.
    The layouts follow from the chip and the sizes. With `gemv`, an A of one row is k adjacent elements.
    `most` has the bounds on m, n and k that `Count`s bring, and the HF32 mode comes from the state.
    """
    state, (of_c, of_a, of_b) = checks.state, roles
    require_operands(state, c, a, b, bias, roles)
    if is_packed := a.dtype == dtypes.int4x2:
        checks.multiple("k", k, 2)
    depth, c0 = floor_div(k, 2) if is_packed else k, BLOCK // a.dtype.sizeof()
    is_950, is_vector = state.setup.chip.is_950, both(gemv, m == 1)
    height, width, deep = round_up(m, SIDE), round_up(n, SIDE), round_up(depth, c0)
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
    right, result = Matrices.nz(width, deep, c0, width), Matrices.nz(height, width, SIDE, height)
    for role, tensor, layout in ((of_a, a, left), (of_b, b, right), (of_c, c, result)):
        require_capacity(checks, role, tensor, layout.rows.size * layout.columns.size, both(m > 0, n > 0, k > 0))

    at_once = _BOX_BYTES // a.dtype.sizeof()
    reads, starts = [_access(of_a, a, left), _access(of_b, b, right)], []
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
    rooms = (state.setup.sizes[memory] for memory in (L0A, L0B, L0C))
    pattern = Product((m, n, depth), (_BOX, _BOX, at_once))
    description = Description(
        PipeID.PIPE_M,
        pattern,
        tuple(reads),
        (_access(of_c, c, result).replace(alignment=c_alignment),),
        scalars=(pattern, tuple(starts), hf32 if shortens else None),
        routine=_Routine(c.dtype, 10 if is_950 else 11, a.dtype in (dtypes.float32, dtypes.bfloat16)),
        carry=np.zeros(_BOX * _BOX, c.dtype.numpy),
        most=_most_boxes(a.dtype.sizeof(), *rooms, *(LONGEST_AXIS if x is None else max(int(x), 0) for x in bounds)),
        follows_pipe=floor_div(m, SIDE) * floor_div(n, SIDE) >= _TILES_IN_ORDER,
        unit_flag=unit_flag,
    )
    carry_out(checks, description)


def _access(role: str, tensor: Tensor, layout: Matrices) -> Access:
    return laid_out(access_to(role, tensor), layout, Box(1, SIDE, layout.columns.group or SIDE))


@functools.lru_cache(maxsize=1024)
def _most_boxes(size: int, a_room: int, b_room: int, c_room: int, m: int, n: int, k: int) -> int:
    """Of the products within these bounds whose operands fit their memories. A row may be a vector."""

    def least(count: int, padding: int) -> int:
        return (count - 1) * _BOX + padding

    most = 0
    for rows, columns in itertools.product(*(range(1, ceil_div(min(x, LONGEST_AXIS), _BOX) + 1) for x in (m, n))):
        height, width = least(rows, SIDE), least(columns, SIDE)
        if 4 * height * width <= c_room:
            depth = min(k, a_room // (height * size) if rows > 1 else k, b_room // (width * size))
            most = max(most, rows * columns * ceil_div(depth * size, _BOX_BYTES))
    return most


@dataclasses.dataclass(frozen=True)
class _Routine:
    """Sums a box of products over k in its carry, and adds C's first value when it stores the sum."""

    dtype: DataType
    hf32_bits: int
    """Of the fraction."""
    underflows: bool
    """Whether products of this type can be subnormal."""

    def __call__(self, step: Step, before: Any, pattern: Product, starts: tuple[Bool, ...], hf32: Hf32 | None) -> Any:
        corner = pattern.corner(step.first)
        rows, columns, depths = within(pattern.sizes, corner, pattern.box)
        (a, tame_a, read_a), (b, tame_b, read_b) = (
            self._factor(step, number, _outer(real, depths), hf32) for number, real in enumerate((rows, columns))
        )
        product = _dot(a, b)
        product = product.astype(np.int32) if self.dtype.is_int() else tangents.attach(product, _dot(tame_a, tame_b))
        total = step.apply(jnp.add, before, product)
        if self.underflows:
            total = gradual.mended(total, underflow.mend_dot, before, a, b, read_a, read_b)

        real, start = in_strips(rows, columns, SIDE), jnp.zeros_like(total)
        for number, is_chosen in enumerate(starts, 2):
            start = jnp.where(is_chosen & real, step.load(number).values, start)
        result = step.pack(step.apply(_sum, start, to_strips(total, _BOX, SIDE)), self.dtype)
        step.store(result.where(real, step.undefined(result)))
        return jnp.where(corner[2] + pattern.box[2] < pattern.sizes[2], total, jnp.zeros_like(total))

    def _factor(self, step: Step, number: int, real: Any, hf32: Hf32 | None) -> tuple[Any, Any, Any]:
        """A box as float32, which is exact for every type and for the sums of integers in one box.

        Also returns what stands for it in derivatives. There fresh memory counts as 0: a kernel may well multiply rows
        of padding whose results it never uses, and their NaN would reach the gradient of the other operand.
        Last come the lanes as they were read.
        """
        loaded = step.load(number)
        dtype, strip = loaded.dtype, BLOCK // loaded.dtype.sizeof()
        values = to_rows(loaded.values, _BOX, strip)
        if dtype == dtypes.int4x2:
            values = jnp.where(real, values, np.uint8(0)).astype(np.int8)
            halves = [step.apply(_nibble, values, np.int8(shift)).reshape(_BOX, -1) for shift in (4, 0)]
            return jnp.concatenate(halves, axis=1), None, None
        values = step.apply(hifloat8.decode if dtype == dtypes.hifloat8 else _to_float, values)
        if hf32 is not None:
            values = step.apply(functools.partial(_shortened, 23 - self.hf32_bits), values, hf32)
        values = jnp.where(real, values, np.float32(0))
        tame = jnp.where(to_rows(loaded.cells == loaded.unread().cells, _BOX, strip), np.float32(0), values)
        return values.reshape(_BOX, -1), tame.reshape(_BOX, -1), loaded.values


def _outer(rows: Any, columns: Any) -> Any:
    return (rows[:, None] & columns[None, :]).ravel()


def _dot(a: Any, b: Any) -> Any:
    dimensions = ((1,), (1,)), ((), ())
    return lax.dot_general(a, b, dimensions, lax.Precision.HIGHEST, preferred_element_type=np.float32).ravel()


def _to_float(values: Any) -> Any:
    return values.astype(np.float32)


def _nibble(pairs: Any, shift: Any) -> Any:
    return _to_float(pairs << shift >> 4)


def _shortened(dropped: int, values: Any, hf32: Hf32) -> Any:
    """Rounds the last bits of the fraction away, to the nearest."""
    bits = lax.bitcast_convert_type(values, np.uint32)
    tie = jnp.where(hf32.ties_to_zero, np.uint32(0), bits >> dropped & 1)
    rounded = lax.bitcast_convert_type(bits + ((1 << dropped - 1) - 1) + tie >> dropped << dropped, np.float32)
    return tangents.attach(jnp.where(hf32.is_on & ~jnp.isnan(values), rounded, values), values)


def _sum(start: Any, total: Any) -> Any:
    if total.dtype == np.int32:
        return arithmetic.saturating("add", start, total)
    # Which payload a NaN keeps would depend on the order in which the compiler put the operands.
    result = gradual.add(start, total)
    return tangents.attach(jnp.where(jnp.isnan(result), np.float32(np.nan), result), result)
