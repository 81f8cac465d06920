"""add, sinh and gelu. The cores take tiles in turn, and each tile goes from GM through two queues and back."""

from typing import Any

import jax.numpy as jnp

from jascend import asc

from ._basics import BLOCK, ceil_div, copy_in, copy_out, in_gm, new_queue, new_scratch, round_up
from ._checks import common_shape, require_array
from ._operator import VECTOR_CORES, Plan, operator

_TILE = 4096


def _map_tiles(compute: Any, sources: list[Any], z: Any, n: Any, tile: Any) -> None:
    """Calls `compute(dst, *sources, count)` on each tile."""
    asc.TPipe()
    dtype, sources_gm, z_gm = z.dtype, [in_gm(source, n) for source in sources], in_gm(z, n)
    inqs = [new_queue(asc.TPosition.VECIN, tile * dtype.sizeof()) for _ in sources]
    outq = new_queue(asc.TPosition.VECOUT, tile * dtype.sizeof())
    if dtype == asc.bfloat16:
        compute = _InFloat32(compute, len(sources), tile).compute

    for start in range(asc.get_block_idx() * tile, n, asc.get_block_num() * tile):
        count = min(tile, n - start)
        for inq, source in zip(inqs, sources_gm, strict=True):
            local = inq.alloc_tensor(dtype)
            copy_in(local, source[start:], count)
            inq.enque(local)

        operands, result = [inq.deque(dtype) for inq in inqs], outq.alloc_tensor(dtype)
        compute(result, *operands, count)
        outq.enque(result)
        for inq, operand in zip(inqs, operands, strict=True):
            inq.free_tensor(operand)

        result = outq.deque(dtype)
        copy_out(z_gm[start:], result, count)
        outq.free_tensor(result)


class _InFloat32:
    """The A2 has no arithmetic on bfloat16."""

    def __init__(self, function: Any, operands: int, tile: Any) -> None:
        self.function, self.result = function, new_scratch(tile)
        self.operands = [new_scratch(tile) for _ in asc.static_range(operands)]

    def compute(self, dst: Any, *arguments: Any) -> None:
        *sources, count = arguments
        for wide, source in zip(self.operands, sources, strict=True):
            asc.cast(wide, source, asc.RoundMode.CAST_NONE, count)
        self.function(self.result, *self.operands, count)
        asc.cast(dst, self.result, asc.RoundMode.CAST_RINT, count)


@asc.jit
def add_kernel(x: Any, y: Any, z: Any, n: Any, tile: Any) -> None:
    _map_tiles(asc.add, [x, y], z, n, tile)


@asc.jit
def sinh_kernel(x: Any, z: Any, n: Any, tile: Any) -> None:
    """Given no buffer, the library's functions borrow the UB that the queues leave."""
    _map_tiles(asc.adv.sinh, [x], z, n, tile)


def _gelu(dst: Any, src: Any, count: Any) -> None:
    asc.adv.gelu(dst, src, count, high_precision=True)


@asc.jit
def gelu_kernel(x: Any, z: Any, n: Any, tile: Any) -> None:
    _map_tiles(_gelu, [x], z, n, tile)


def _plan(shape: tuple[int, ...], **arrays: Any) -> Plan:
    flat = {name: jnp.broadcast_to(array, shape).ravel() for name, array in arrays.items()}
    n, dtype = max(flat["x"].size, 1), flat["x"].dtype
    tile = min(round_up(n, BLOCK), _TILE)
    return Plan(
        flat | {"n": flat["x"].size}, shape, dtype, {"tile": tile, "cores": min(ceil_div(n, tile), VECTOR_CORES)}
    )


@operator(add_kernel)
def add(x: Any, y: Any) -> Plan:
    """`x + y`, for arrays of one float type whose shapes broadcast together."""
    require_array("x", x)
    require_array("y", y, [x.dtype.name])
    return _plan(common_shape("shapes", x=x.shape, y=y.shape), x=x, y=y)


@operator(sinh_kernel)
def sinh(x: Any) -> Plan:
    """The hyperbolic sine by the chip's formula, whose error near 0 is absolute: up to 4e-7 in float32."""
    require_array("x", x)
    return _plan(x.shape, x=x)


@operator(gelu_kernel)
def gelu(x: Any) -> Plan:
    """GELU in its tanh form, which is the default of `jax.nn.gelu`."""
    require_array("x", x)
    return _plan(x.shape, x=x)
