"""Thread functions, against one plain loop over the threads."""

import math

import numpy as np
import pytest
from lane_rig import CHIP, drawn, on_threads, result_of
from support import both_ways, gm, kinds, launch

import jascend
from jascend import asc
from jascend.asc import simt

pytestmark = pytest.mark.usefixtures("quick_compiles")


def test_threads_and_blocks_are_counted_along_x_first():
    def kernel(z):
        thread, block, size, grid = simt.thread_idx(), simt.block_idx(), simt.block_dim(), simt.grid_dim()
        place = (block.y * grid.x + block.x) * size.x * size.y * size.z + simt.thread_rank()
        z[place] = (((block.y * 10 + block.x) * 10 + thread.z) * 10 + thread.y) * 10 + thread.x

    expected = [int("".join(map(str, own))) for own in np.ndindex(2, 3, 2, 4, 5)]
    assert result_of(on_threads(kernel, (5, 4, 2), np.zeros(240, "i4"), cores=(3, 2))).tolist() == expected


def test_each_thread_takes_its_own_way_through_branches_and_loops():
    def steps(n):
        count = 0
        while n != 1:
            n = 3 * n + 1 if n & 1 else n >> 1
            count += 1
            if count == 30:
                return -1
        return count

    def kernel(x, z):
        i = simt.thread_idx().x
        if i % 7 != 3:
            z[i] = steps(x[i])

    x = drawn("i4", 50, low=1)
    run = both_ways(kernel, x, 0 * x, threads=50, chip=CHIP, sanitize=True)
    assert result_of(run).tolist() == [steps(int(own)) * (i % 7 != 3) for i, own in enumerate(x)]


def test_threads_share_ub_with_the_vector_unit():
    def reverse(target, source, n):
        for i in range(simt.thread_idx().x, n, simt.block_dim().x):
            target[n - 1 - i] = source[i]

    def kernel(x, z, threads):
        tile = asc.static_array("UB", asc.float32, 200)
        simt.vf_call(reverse, threads, tile, x, 200)
        asc.muls(tile, tile, 2.0, 200)
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        asc.data_copy(gm(z), tile, 200)

    x = drawn("f4", 200)
    np.testing.assert_array_equal(result_of(both_ways(kernel, x, x, 70, chip=CHIP, sanitize=True)), 2 * x[::-1])


@pytest.mark.parametrize(
    ("name", "code", "update"),
    [
        ("add", "f4", lambda old, own: old + own),
        ("add", "i8", lambda old, own: old + own),
        ("sub", "i4", lambda old, own: old - own),
        ("max", "f2", max),
        ("min", "u4", min),
        ("exch", "f4", lambda old, own: own),
        ("inc", "u4", lambda old, own: 0 if old >= own else old + 1),
        ("dec", "u4", lambda old, own: own if old == 0 or old > own else old - 1),
        ("and", "i4", lambda old, own: old & own),
        ("or", "u8", lambda old, own: old | own),
        ("xor", "i4", lambda old, own: old ^ own),
        ("cas", "i4", lambda old, own: own if old == 3 else old),
    ],
)
def test_atomics_take_the_threads_in_the_order_of_their_indices(name, code, update):
    def kernel(x, index, z, found):
        if (i := simt.thread_idx().x) != 5:
            found[i] = getattr(simt, f"atomic_{name}")(z + index[i], *[3] * (name == "cas"), x[i])

    x, index, z = drawn(code, 70, low=0, high=9), drawn("i4", 70, 1, 0, 6), np.full(6, 3, code)
    run, found = on_threads(kernel, 70, x, index, z, 0 * x), 0 * x
    for i in (own for own in range(70) if own != 5):
        found[i], z[index[i]] = z[index[i]], update(z[index[i]], x[i])
    np.testing.assert_array_equal(result_of(run), z)
    np.testing.assert_array_equal(run.outputs["found"], found)


@pytest.mark.parametrize(
    ("call", "reference"),
    [
        (lambda v: simt.shfl(v, 11, 8), lambda warp, lane: warp[lane // 8 * 8 + 3]),
        (lambda v: simt.shfl_up(v, 2, 16), lambda warp, lane: warp[lane - 2 * (lane % 16 >= 2)]),
        (lambda v: simt.shfl_down(v, 5), lambda warp, lane: warp[lane + 5 * (lane < 27)]),
        (lambda v: simt.shfl_xor(v, 9), lambda warp, lane: warp[lane ^ 9]),
        (simt.reduce_add, lambda warp, lane: sum(warp)),
        (simt.reduce_max, lambda warp, lane: max(warp)),
        (simt.reduce_min, lambda warp, lane: min(warp)),
        (lambda v: simt.ballot(v > 0), lambda warp, lane: sum(int(own > 0) << n for n, own in enumerate(warp))),
        (lambda v: simt.any_sync(v > 95), lambda warp, lane: max(warp) > 95),
        (lambda v: simt.all_sync(v > -95), lambda warp, lane: min(warp) > -95),
    ],
)
def test_what_a_warp_does_together(call, reference):
    def kernel(x, z):
        z[simt.thread_rank()] = call(x[simt.thread_rank()])

    x = drawn("i4", 96)
    expected = [reference(warp, lane) for warp in x.reshape(3, 32).tolist() for lane in range(32)]
    assert result_of(on_threads(kernel, 96, x, np.zeros(96, "i8"))).tolist() == expected


def test_threads_in_another_branch_take_no_part_in_their_warp():
    def kernel(z):
        if (lane := simt.lane_id()) % 4 == 0:
            z[lane] = simt.active_mask() + simt.reduce_add(lane)

    assert result_of(on_threads(kernel, 20, np.zeros(20, "u4"))).tolist() == [0x11111 + 40, 0, 0, 0] * 5


_UNLIKE_MATH = {
    "rsqrt": lambda x: x**-0.5,
    "exp10": lambda x: 10**x,
    "sinpi": lambda x: math.sin(math.pi * x),
    "cospi": lambda x: math.cos(math.pi * x),
    "tanpi": lambda x: math.tan(math.pi * x),
    "tgamma": math.gamma,
    "erfcx": lambda x: math.exp(x * x) * math.erfc(x),
    "normcdf": lambda x: math.erfc(-x / math.sqrt(2)) / 2,
    "rint": round,
    "round": lambda x: math.floor(x + 0.5),
    "logb": lambda x: math.frexp(x)[1] - 1,
    "cyl_bessel_i0": np.i0,
    "cyl_bessel_i1": lambda x: sum(
        (x / 2) ** (2 * k + 1) / math.factorial(k) / math.factorial(k + 1) for k in range(30)
    ),
}
_LIKE_MATH = (
    "exp exp2 expm1 log log2 log10 log1p sqrt cbrt sin cos tan atan sinh cosh tanh asinh erf erfc floor ceil trunc"
)


def applied(name, *arrays):
    def kernel(x, z):
        i = simt.thread_rank()
        z[i] = getattr(simt, name)(*[x[i + place * z.size] for place in asc.static_range(len(arrays))])

    return result_of(on_threads(kernel, arrays[0].size, np.concatenate(arrays), arrays[0]))


@pytest.mark.parametrize("name", [*_LIKE_MATH.split(), *_UNLIKE_MATH])
@pytest.mark.rounding
def test_functions_of_one_float(name):
    x, reference = (
        np.float32([0.01, 0.3, 0.75, 1.2, 2.4, 3.9, 4.51, 7.25]),
        _UNLIKE_MATH.get(name) or getattr(math, name),
    )
    np.testing.assert_allclose(applied(name, x), [reference(own) for own in x.tolist()], rtol=4e-6)


@pytest.mark.parametrize(
    ("name", "inverse"),
    [
        *((f"a{name}", getattr(math, name)) for name in ("sin", "cos", "tanh")),
        *(("erfinv", math.erf), ("erfcinv", math.erfc), ("normcdfinv", _UNLIKE_MATH["normcdf"])),
    ],
)
def test_inverse_functions(name, inverse):
    x = np.float32([0.05, 0.3, 0.6, 0.9])
    np.testing.assert_allclose([inverse(own) for own in applied(name, x).tolist()], x, rtol=4e-6)


@pytest.mark.parametrize("name", ["atan2", "hypot", "fmod", "remainder", "copysign", "pow", "ldexp"])
def test_functions_of_two_floats(name):
    x, y = np.float32([7, -7, 5, 0.3, 2.5, 3]), np.float32([2, 2, -2, 9, 1, -140 if name == "ldexp" else 6])
    expected = [getattr(math, name)(a, int(b)) for a, b in zip(x.tolist(), y.tolist(), strict=True)]
    np.testing.assert_allclose(applied(name, x, y), expected, rtol=1e-6)


def test_casts_round_as_they_are_told_and_bits_are_kept():
    def kernel(x, z):
        value = x[i := simt.thread_rank()]
        z[i] = simt.cast(value, asc.int32, asc.RoundMode.CAST_FLOOR)
        z[i + 3] = simt.bit_cast(simt.cast(value, asc.float16, asc.RoundMode.CAST_TRUNC), asc.uint16)

    z = result_of(on_threads(kernel, 3, np.float32([-1.5, 2047.9, 1e10]), np.zeros(6, "i4")))
    assert z.tolist() == [-2, 2047, 2**31 - 1, *np.float16([-1.5, 2047, 65504]).view("u2").tolist()]


@pytest.mark.parametrize(
    ("threads", "bound", "is_legal"), [(64, 64, True), (65, 64, False), (2049, 2048, False), (0, 64, False)]
)
def test_more_threads_than_the_launch_bound_is_a_finding(threads, bound, is_legal):
    @asc.jit(launch_bound=bound)
    def function(z):
        z[simt.thread_rank()] = 1

    def kernel(z, n):
        simt.vf_call(function, n, z)

    run = launch(kernel, np.zeros(64, "i4"), threads, chip=CHIP)
    assert kinds(run) == ["out-of-range"] * (not is_legal)
    assert run.outputs["z"].sum() == 64 * is_legal


def test_an_assertion_of_one_thread_stops_its_core():
    def function(z):
        assert simt.thread_rank() != 40, f"thread {simt.thread_rank()}"

    def kernel(z):
        simt.vf_call(function, 64, z)
        gm(z).set_value(0, 1)

    run = both_ways(kernel, np.zeros(1, "i4"), chip=CHIP)
    assert kinds(run) == ["assertion"] and "thread 40" in run.findings()[0].message
    assert run.outputs["z"][0] == 0


def test_each_thread_prints_in_turn(capsys):
    def kernel(x):
        if (i := simt.thread_rank()) < 3:
            asc.printf("%d:%d ", i, x[i])

    jascend.emulate(kernel, threads=32, chip=CHIP)(np.int32([7, 8, 9]))
    assert capsys.readouterr().out == "0:7 1:8 2:9 "


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"threads": 32}, "Ascend910B1"),
        ({"threads": 1.5, "chip": CHIP}, "threads is 1.5"),
        ({"threads": (1, 1, 1, 1), "chip": CHIP}, "a tuple of up to three"),
        ({"chip": CHIP}, "pass threads to emulate"),
    ],
)
def test_a_bad_launch_is_refused(options, message):
    def kernel(z):
        simt.thread_rank()

    with pytest.raises(jascend.ContractError, match=message):
        jascend.emulate(kernel, **options)(np.zeros(1, "i4"))
