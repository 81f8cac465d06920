"""Kernels that rebuild the vendor's measured launches from their descriptions. Each family takes a launch's fields.

They issue the same instructions, flags and addresses. No output is asked for, so no data is moved.
"""

from typing import Any

import numpy as np

from jascend import asc

Event, Pipe, Position = asc.HardEvent, asc.PipeID, asc.TPosition
Launch = tuple[Any, tuple[Any, ...], dict[str, Any]]
"""A kernel, its arguments and further options of `emulate`."""
SIDE = 8192


def in_gm(address: Any, bypasses_l2: bool = False) -> Any:
    tensor = asc.GlobalTensor()
    tensor.set_global_buffer(address)
    if bypasses_l2:
        tensor.set_l2_cache_hint(asc.CacheMode.CACHE_MODE_DISABLE)
    return tensor


def in_ub(dtype: Any, address: Any) -> Any:
    return asc.LocalTensor(dtype, Position.VECCALC, address)


def sync(event: Any, event_id: Any = 0) -> None:
    asc.set_flag(event, event_id)
    asc.wait_flag(event, event_id)


def for_slots(call: Any, events: tuple[Any, ...], slots: int = 2) -> None:
    for event in events:
        for slot in asc.static_range(slots):
            call(event, slot)


def streamed(tiles: Any, slots: int, load: Any, compute: Any, store: Any) -> None:
    """Flags by slot, with the backward ones set before the loop and drained after it."""
    for_slots(asc.set_flag, (Event.V_MTE2, Event.MTE3_V), slots)
    for tile in range(tiles):
        slot = tile % slots
        asc.wait_flag(Event.V_MTE2, slot)
        load(tile, slot)
        sync(Event.MTE2_V, slot)
        asc.wait_flag(Event.MTE3_V, slot)
        compute(tile, slot)
        asc.set_flag(Event.V_MTE2, slot)
        sync(Event.V_MTE3, slot)
        store(tile, slot)
        asc.set_flag(Event.MTE3_V, slot)
    for_slots(asc.wait_flag, (Event.V_MTE2, Event.MTE3_V), slots)


def add(case: dict[str, Any]) -> Launch:
    places, length = case["ub_addr"], case["tile_len"]

    def kernel(x: Any, y: Any, z: Any) -> None:
        me, (rows, extra) = asc.get_block_idx(), divmod(case["rows"], case["cores"])
        first, total = (me * rows + min(me, extra)) * case["cols"], (rows + int(me < extra)) * case["cols"]

        def local(name: str, slot: Any) -> Any:
            return in_ub(x.dtype, places[name][0] + slot * (places[name][-1] - places[name][0]))

        def size(tile: Any) -> Any:
            return min(length, total - tile * length)

        def load(tile: Any, slot: Any) -> None:
            for name, source in (("x", x), ("y", y)):
                asc.data_copy(local(name, slot), in_gm(source, case["l2_bypass"])[first + tile * length :], size(tile))

        def compute(tile: Any, slot: Any) -> None:
            a, b, c = (local(name, slot) for name in "xyz")
            if case["compute"] == "vector":
                asc.add(c, a, b, size(tile))
            else:
                for i in range(size(tile)):
                    c.set_value(i, a.get_value(i) + b.get_value(i))

        def store(tile: Any, slot: Any) -> None:
            asc.data_copy(in_gm(z)[first + tile * length :], local("z", slot), size(tile))

        streamed(asc.ceildiv(total, length), case["buffers"], load, compute, store)

    return kernel, (np.zeros((case["rows"], case["cols"]), case["dtype"]),) * 3, {}


def copy(case: dict[str, Any]) -> Launch:
    rows, columns, cores, pattern = case["rows"], case["cols"], case["cores"], case["pattern"]
    height, width, band, shares = case["tile_rows"], case["tile_cols"], rows // cores, pattern.startswith("all")
    parts, passes = {"quarters_x4": (4, 4), "whole_x4": (1, 4)}.get(pattern, (1, cores if shares else 1))

    def kernel(x: Any) -> None:
        me, source, size, span = asc.get_block_idx(), in_gm(x, shares), x.dtype.sizeof(), columns // parts
        for sweep in range(parts * passes):
            top = band * ({"all_same_order": sweep, "all_rotated": (sweep + me) % cores}.get(pattern, me))
            for row in range(top, top + band, height):
                for left in range(0, span, width):
                    tile, count = source[row * columns + sweep // passes * span + left :], min(width, span - left)
                    if case["family"] == "copy_gm_l1":
                        fields = asc.Nd2NzParams(1, height, count, 0, columns, height, 1, 0)
                        asc.data_copy(asc.LocalTensor(x.dtype, Position.A1), tile, fields)
                    else:
                        fields = asc.DataCopyExtParams(height, count * size, (columns - count) * size)
                        asc.data_copy_pad(in_ub(x.dtype, 0), tile, fields, asc.DataCopyPadExtParams(x.dtype))

    return kernel, (np.zeros((rows, columns), case["dtype"]),), {}


def bank_conflict(case: dict[str, Any]) -> Launch:
    def kernel() -> None:
        operands = (in_ub(asc.float32, case[f"{name}_addr"]) for name in ("dst", "src0", "src1"))
        strides = asc.BinaryRepeatParams(1, case["src0_blk_stride"], 1, 8, case["src0_rep_stride"], 8)
        dst, src0, src1 = operands
        for _ in range(1000):
            asc.add(dst, src0, src1, 64, 64, strides)

    return kernel, (), {}


def nd2nz(case: dict[str, Any]) -> Launch:
    height, width, stride = 144, 128, case["dst_blk_stride"]

    def kernel(x: Any, z: Any) -> None:
        down, across = divmod(asc.get_block_idx(), 8)

        def corner(tile: Any) -> tuple[Any, Any, Any]:
            top = (down * 9 + min(down, 3) + tile // 8) * height
            return top, (across * 8 + tile % 8) * width, min(height, SIDE - top)

        def result(slot: Any) -> Any:
            return in_ub(x.dtype, 2 * 256 * height + 256 * stride * slot)

        def load(tile: Any, slot: Any) -> None:
            top, left, rows = corner(tile)
            fields = asc.DataCopyParams(rows, 8, (SIDE - width) // 16, 0)
            asc.data_copy(in_ub(x.dtype, 256 * height * slot), in_gm(x)[top * SIDE + left :], fields)

        def compute(tile: Any, slot: Any) -> None:
            strides = asc.CopyRepeatParams(stride, 1, 1, 8)
            asc.copy(result(slot), in_ub(x.dtype, 256 * height * slot), 128, corner(tile)[2], strides)

        def store(tile: Any, slot: Any) -> None:
            top, left, rows = corner(tile)
            fields = asc.DataCopyParams(8, rows, stride - rows, SIDE - rows)
            asc.data_copy(in_gm(z)[left * SIDE + top * 16 :], result(slot), fields)

        streamed((9 + int(down < 3)) * 8, 2, load, compute, store)

    return kernel, (np.zeros((SIDE, SIDE), case["dtype"]),) * 2, {}


def gelu_of(y: Any, x: Any, count: int) -> None:
    asc.mul(y, x, x, count)
    asc.mul(y, y, x, count)
    asc.muls(y, y, 0.044715, count)
    asc.add(y, x, y, count)
    asc.muls(y, y, -1.595769, count)
    asc.exp(y, y, count)
    asc.adds(y, y, 1.0, count)
    asc.div(y, x, y, count)


def gelu(case: dict[str, Any]) -> Launch:
    length, half = case["tile_len"], SIDE // 2

    def kernel(x: Any, z: Any) -> None:
        me, rows = asc.get_block_idx(), length // half

        def start(tile: Any) -> Any:
            return (me // 2 * 256 + tile * rows) * SIDE + me % 2 * half

        def load(tile: Any, slot: Any) -> None:
            fields, padding = asc.DataCopyExtParams(rows, 4 * half, 4 * half, 0), asc.DataCopyPadExtParams(x.dtype)
            asc.data_copy_pad(in_ub(x.dtype, 4 * length * slot), in_gm(x)[start(tile) :], fields, padding)

        def compute(_: Any, slot: Any) -> None:
            gelu_of(in_ub(x.dtype, 4 * length * (2 + slot)), in_ub(x.dtype, 4 * length * slot), length)

        def store(tile: Any, slot: Any) -> None:
            fields = asc.DataCopyExtParams(rows, 4 * half, 0, 4 * half)
            asc.data_copy_pad(in_gm(z)[start(tile) :], in_ub(x.dtype, 4 * length * (2 + slot)), fields)

        streamed(256 // rows, case["buffers"], load, compute, store)

    return kernel, (np.zeros((SIDE, SIDE), case["dtype"]),) * 2, {}


def matmul(case: dict[str, Any]) -> Launch:
    """A's 3D load, which is not emulated, is a 2D load of as many bytes."""
    (m, n, k), (tall, wide), is_fused = case["base_mnk"], case["core_mn"], "gelu" in case["id"]
    steps_in_l1, b_loads = ((8, 4), 4) if case["arch"] == 2201 else ((4, 4), 1)

    def multiply(a: Any, b: Any, c: Any, top: Any, left: Any) -> None:
        sums, sides = asc.LocalTensor(asc.float32, Position.CO1), ((a, top, m, Position.A2), (b, left, n, Position.B2))
        for step in range(SIDE // k):
            slot, operands = step % 2, []
            asc.wait_flag(Event.M_MTE1, slot)
            for side, (source, first, rows, position) in reversed(list(enumerate(sides))):
                part, within = divmod(step, steps_in_l1[side])
                depth, flag, loads = steps_in_l1[side] * k, 2 * side + part % 2, (1, b_loads)[side]
                staged = asc.LocalTensor(asc.half, Position.A1, flag * 128 * 1024 - 256 * side)
                if within == 0:
                    asc.wait_flag(Event.MTE1_MTE2, flag)
                    fields = asc.Nd2NzParams(1, rows, depth, 0, SIDE, rows, 1, 0)
                    asc.data_copy(staged, in_gm(source)[first * SIDE + step * k :], fields)
                    sync(Event.MTE2_MTE1, flag)
                operand, fractals = asc.LocalTensor(asc.half, position, slot * 32 * 1024), rows * k // 256 // loads
                for load in asc.static_range(loads):
                    fields = asc.LoadData2DParams((within * loads + load) * fractals, fractals, 1)
                    asc.load_data(operand[load * fractals * 256 :], staged, fields)
                if within == steps_in_l1[side] - 1:
                    asc.set_flag(Event.MTE1_MTE2, flag)
                operands = [operand, *operands]
            sync(Event.MTE1_M, slot)
            unit_flag = 2 + int(step == SIDE // k - 1)
            asc.mmad(sums, *operands, asc.MmadParams(m, n, k, unit_flag, cmatrix_init_val=step == 0))
            asc.set_flag(Event.M_MTE1, slot)
        mode = asc.QuantModes.F322F16 if c.dtype == asc.half else asc.QuantModes.NoQuant
        asc.fixpipe(in_gm(c)[top * SIDE + left :], sums, asc.FixpipeParamsV220(n, m, m, SIDE, mode, unit_flag=3))
        if is_fused:
            asc.cross_core_set_flag(0, 2, Pipe.PIPE_FIX)

    def activate(c: Any, top: Any, left: Any) -> None:
        tile = in_gm(c)[(top + asc.get_sub_block_idx() * (m // 2)) * SIDE + left :]
        x, y, gap = in_ub(c.dtype, 0), in_ub(c.dtype, 2 * m * n), (SIDE - n) // 8
        asc.cross_core_wait_flag(0, 2, Pipe.PIPE_MTE2)
        asc.data_copy(x, tile, asc.DataCopyParams(m // 2, n // 8, gap, 0))
        sync(Event.MTE2_V)
        gelu_of(y, x, m * n // 2)
        sync(Event.V_MTE3)
        asc.data_copy(tile, y, asc.DataCopyParams(m // 2, n // 8, 0, gap))

    def kernel(a: Any, b: Any, c: Any) -> None:
        across, down = divmod(asc.get_block_idx() // asc.get_task_ratio(), 4)
        for_slots(asc.set_flag, (Event.MTE1_MTE2,), 4)
        for_slots(asc.set_flag, (Event.M_MTE1,))
        for block_top in range(down * tall, SIDE, 4 * tall):
            for left in range(across * wide, min((across + 1) * wide, SIDE), n):
                for top in range(block_top, block_top + tall, m):
                    if asc.ascend_is_aic():
                        multiply(a, b, c, top, left)
                    elif is_fused:
                        activate(c, top, left)
        for_slots(asc.wait_flag, (Event.MTE1_MTE2,), 4)
        for_slots(asc.wait_flag, (Event.M_MTE1,))

    arrays = (np.zeros((SIDE, SIDE), case[name]) for name in ("dtype", "dtype", "out_dtype"))
    # The fused launch has no backward flag, and leaves it to its speed that the counter does not overflow.
    return kernel, tuple(arrays), {"ignore": ["unpaired-flag"] * is_fused}


def mmad(case: dict[str, Any]) -> Launch:
    n, has_flags = 256 if "n256" in case["id"] else 128, case["id"].endswith("uf")

    def kernel() -> None:
        a, b = (asc.LocalTensor(asc.half, position) for position in (Position.A2, Position.B2))
        for step in range(8):
            fields = asc.MmadParams(128, n, 64, (2 + int(step == 7)) * has_flags, cmatrix_init_val=step == 0)
            asc.mmad(asc.LocalTensor(asc.float32, Position.CO1), a, b, fields)

    return kernel, (), {}


def reduce(case: dict[str, Any]) -> Launch:
    def in_two_steps() -> None:
        data, partial = in_ub(asc.float32, 0), in_ub(asc.float32, 1024)
        for _ in range(100):
            if case["id"].endswith("br"):
                asc.block_reduce_sum(partial, data, 4, 64, 1, 1, 8)
            else:
                asc.whole_reduce_sum(partial, data, 64, 4, 1, 1, 8)
            asc.whole_reduce_sum(data, partial, 32, 1, 1, 1, 8)

    def by_folding() -> None:
        data, left = in_ub(asc.float32, 0), 30_000
        while left > 64:  # jascend: ignore[portability]
            kept = asc.ceildiv(left, 16) * 8
            asc.add(data, data, data[kept:], left - kept)
            left = kept
        asc.whole_reduce_sum(data, data, left, 1, 1, 1, 8)

    return by_folding if case["id"].endswith("fold") else in_two_steps, (), {}


FAMILIES = {
    **{"add": add, "add_scalar": add, "copy_gm_ub": copy, "copy_gm_l1": copy, "bank_conflict": bank_conflict},
    **{"nd2nz": nd2nz, "matmul": matmul, "gelu": gelu, "mmad": mmad, "reduce": reduce},
}
