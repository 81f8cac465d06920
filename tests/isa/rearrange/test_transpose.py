"""Transposes and interleaving, against NumPy and element-by-element loops."""

import functools

import jax.numpy as jnp
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rearrange_rig import A2, EDGE, INFERENCE, NEWEST, PART, TRAINING, Image, assert_dropped, part, seeded, seeds
from support import assert_same

import jascend
from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
TO_NHWC, TO_NCHW = asc.TransposeType.TRANSPOSE_NCHW2NHWC, asc.TransposeType.TRANSPOSE_NHWC2NCHW
SQUARE = asc.TransposeType.TRANSPOSE_ND2ND_B16


@functools.cache
def extended(dtype, kind, scratch=2 * PART):
    def body(*sizes):
        asc.transpose(part(dtype, 0), part(dtype, 1), part("uint8", 2, scratch), asc.TransposeParamsExt(*sizes, kind))

    return body


def test_a_square_is_transposed_in_place_or_not():
    def body():
        asc.transpose(part("float16", 2), part("float16", 1))
        asc.transpose(part("int16", 3), part("int16", 3))
        extended("uint16", SQUARE)(9, 9, 16, 16)
        extended("uint16", asc.TransposeType.TRANSPOSE_TYPE_NONE)(1, 16, 16, 16)

    run = (image := Image()).run(body, eager=True)
    for dst, src in ((2, 1), (3, 3), (0, 1)):
        image.part("u2", dst)[:256] = image.part("u2", src)[:256].reshape(16, 16).T.flatten()
    image.check(run)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("dtype", "kind", "chip", "eager"),
    [("float16", TO_NHWC, A2, False), ("int8", TO_NCHW, NEWEST, True), ("float32", TO_NCHW, INFERENCE, True)],
)
@seeded
@given(images=st.integers(0, 3), channels=st.integers(0, 7), height=st.integers(0, 3), blocks=st.integers(1, 4))
def test_channels_move_as_numpy_moves_them(dtype, kind, chip, eager, images, channels, height, blocks):
    image, size = Image(), jnp.dtype(dtype).itemsize
    width = 32 * blocks // size
    run = image.run(extended(dtype, kind), images, channels, height, width, chip=chip, eager=eager)
    count, pixels = images * channels * height * width, height * width
    shape = (images, channels, pixels) if kind == TO_NHWC else (images, pixels, channels)
    image.bits(dtype, 0)[:count] = image.bits(dtype, 1)[:count].reshape(shape).swapaxes(1, 2).ravel()
    if count and chip != INFERENCE:
        rows = channels + 2 if kind == TO_NHWC else 2 * channels + 1
        image.bytes[2 * PART :][: rows * (1024 if size == 1 else 512)] = 255
    image.check(run)


@pytest.mark.parametrize(("dtype", "kind", "needed"), [("float16", TO_NHWC, 2048), ("int8", TO_NCHW, 5120)])
def test_a_short_scratch_is_an_error_and_the_channels_still_move(dtype, kind, needed):
    image, width = Image(), 32 // jnp.dtype(dtype).itemsize
    run = image.run(extended(dtype, kind, needed - 32), 1, 2, 1, width, chip=NEWEST, eager=True)
    shape = (2, width) if kind == TO_NHWC else (width, 2)
    image.bits(dtype, 0)[: 2 * width] = image.bits(dtype, 1)[: 2 * width].reshape(shape).T.ravel()
    image.bytes[2 * PART :][: needed - 32] = 255
    image.check(run, ["out-of-bounds"])
    assert not run.ok and f"needs at least {needed}" in run.findings()[0].message


@functools.cache
def block_lists(dtype, form):
    def body(dst_step, src_step, *fields):
        length, params = 32 // jnp.dtype(dtype).itemsize, asc.TransDataTo5HDParams(*fields)
        lists = [
            [part(dtype, n)[i * step * length :] for i in range(16)] for n, step in enumerate((dst_step, src_step))
        ]
        if form == "tensors":
            return asc.trans_data_to_5hd(*lists, params)
        lists = [[tensor.get_phy_addr() for tensor in tensors] for tensors in lists]
        if form == "tables":
            tables = part("uint64", 2), part("uint64", 3)
            for table, addresses in zip(tables, lists, strict=True):
                for place, address in enumerate(addresses):
                    table.set_value(place, address)
            lists = tables
        return asc.trans_data_to_5hd(*lists, params)

    return body


@pytest.mark.parametrize(
    ("dtype", "form", "eager"),
    [("float32", "tensors", False), ("int8", "addresses", True), ("float16", "tables", True)],
)
@seeded
@given(
    steps=st.tuples(st.integers(0, 8), st.integers(0, 8)),
    halves=st.tuples(st.booleans(), st.booleans()),
    repeats=st.integers(0, 5),
    strides=st.tuples(st.integers(0, 20), st.integers(0, 20)),
)
def test_sixteen_blocks_are_transposed(dtype, form, eager, steps, halves, repeats, strides):
    image, size = Image(), jnp.dtype(dtype).itemsize
    run = image.run(block_lists(dtype, form), *steps, *halves, repeats, *strides, eager=eager)
    dst, src = (image.bits(dtype, number).reshape(-1, 32 // size) for number in range(2))
    for repeat in [1] if repeats == 1 else range(repeats):
        for row, lane in np.ndindex(16, 8 if size == 4 else 16):
            i, j = (row % 2 * 8 + lane, row // 2) if size == 4 else (lane, row)
            to, of = (16 * (half and size == 1) for half in halves)
            dst[row * steps[0] + repeat * strides[0], to + lane] = src[i * steps[1] + repeat * strides[1], of + j]
    if form == "tables":
        for number, step in enumerate(steps):
            image.part("uint64", 2 + number)[:16] = number * PART + 32 * step * np.arange(16)
    image.check(run)


def rows(number, first=0):
    return [part("float16", number)[first + 16 * row :] for row in range(16)]


def test_blocks_are_transposed_in_place_but_no_repeat_may_read_a_result():
    def body(stride):
        asc.trans_data_to_5hd(rows(0), rows(0), asc.TransDataTo5HDParams(False, False, 2, 16, stride))

    image = Image()
    (finding,) = image.run(body, 15, eager=True).findings()
    assert finding.kind == "overlap" and "byte 480 of UB" in finding.message
    run, data = image.run(body, 16, eager=True), image.part("u2", 0)[:512]
    data[:] = data.reshape(2, 16, 16).swapaxes(1, 2).flatten()
    image.check(run)


def test_an_entry_that_leaves_its_tensor_is_found_alike_in_both_modes():
    image, body, numbers = Image(), block_lists("float32", "tensors"), (1, 17, 0, 0, 2, 16, 1)
    image.check(run := image.run(body, *numbers), ["out-of-bounds"])
    assert_same(run, image.run(body, *numbers, eager=True))
    assert "src_list covers bytes 16352 to 16416 of UB, but has only bytes 8192 to 16384" in run.findings()[0].message


@functools.cache
def pairing(name, dtype, sources):
    return lambda count: getattr(asc, name)(*(part(dtype, number) for number in range(2 + sources)), count)


@pytest.mark.parametrize(
    ("name", "dtype", "sources", "eager"),
    [
        ("interleave", "float16", 2, False),
        ("interleave", "int64", 2, True),
        ("de_interleave", "uint8", 2, True),
        ("de_interleave", "float32", 1, True),
    ],
)
@seeded
@given(seed=seeds, half=st.integers(0, 512))
def test_two_operands_hold_the_halves_of_a_sequence(name, dtype, sources, eager, seed, half):
    image, count = Image(seed), 2 * half
    run = image.run(pairing(name, dtype, sources), count, chip=NEWEST, eager=eager)
    dst, src = [image.bits(dtype, n) for n in range(2)], [image.bits(dtype, n) for n in range(2, 4)]
    for place in range(sources * count):
        if name == "interleave":
            dst[place // count][place % count] = src[place % 2][place // 2]
        else:
            dst[place % 2][place // 2] = src[place // count][place % count]
    image.check(run)


def halves(*numbers):
    return [part("float16", number) for number in numbers]


ONCE = asc.TransDataTo5HDParams()


@pytest.mark.parametrize(
    ("body", "kind", "text"),
    [
        (lambda: asc.transpose(part("float16", 0)[16:], part("float16", 0)), "overlap", "by 480 bytes"),
        (lambda: asc.transpose(part("float16", 0, 255), part("float16", 1)), "out-of-bounds", "bytes 0 to 512"),
        (lambda: asc.transpose(part("float16", 0)[8:], part("float16", 1)), "misaligned", "dst is 16"),
        (lambda: extended("uint16", SQUARE)(0, 0, 16, 8), "out-of-range", "w_size is 8, but must be from 16 to 16"),
        (lambda: extended("float16", TO_NHWC)(1, 4096, 1, 16), "out-of-range", "4096, but must be from 0 to 4095"),
        (lambda: extended("float16", TO_NHWC)(1, 1, 64, 64), "out-of-range", "h_size * w_size is 4096"),
        (lambda: extended("float16", TO_NHWC)(1, 2, 3, 8), "misaligned", "24, but must be a multiple of 16"),
        (lambda: extended("float16", TO_NHWC)(65535, 30, 1, 16), "out-of-bounds", "dst covers bytes 0 to 62913600"),
        (lambda: asc.trans_data_to_5hd(rows(0), rows(1, 4), ONCE), "misaligned", "entry 0 of src_list is byte 8200"),
        (lambda: block_lists("int8", "addresses")(1, 1, 0, 0, 256), "out-of-range", "repeat_times is 256"),
        (lambda: pairing("interleave", "float16", 2)(7), "misaligned", "count is 7, but must be a multiple of 2"),
        (lambda: asc.interleave(*halves(0, 1, 2, 1), 8), "overlap", "dst1, from byte 8192 of UB, overlaps src1"),
        (lambda: asc.de_interleave(*halves(0, 0, 2), 8), "overlap", "dst0, from byte 0 of UB, overlaps dst1"),
    ],
)
def test_a_bad_call_is_dropped_with_its_figures(body, kind, text):
    assert_dropped(body, kind, text, chip=NEWEST)


@pytest.mark.parametrize(
    ("body", "chip", "text"),
    [
        (lambda: asc.transpose(part("float32", 0), part("float32", 1)), A2, "does not take float32"),
        (lambda: extended("float16", SQUARE)(0, 0, 16, 16), A2, "does not take float16"),
        (lambda: extended("float16", TO_NHWC)(1, 1, 1, 16), EDGE, "has no transpose between NCHW and NHWC"),
        (lambda: extended("float16", asc.TransposeType.TRANSPOSE_ND2ND_ONLY)(1, 1, 1, 16), A2, "no chip supports"),
        (lambda: block_lists("float32", "tensors")(1, 1), TRAINING, "does not take float32"),
        (lambda: asc.trans_data_to_5hd(rows(0)[:15], rows(1), ONCE), A2, "16 tensors or 16 addresses, not 15"),
        (lambda: asc.trans_data_to_5hd([0] * 16, [512] * 16, ONCE), A2, "Pass dtype="),
        (lambda: asc.trans_data_to_5hd(*halves(0, 1), ONCE), A2, "must be a tensor of uint64"),
        (lambda: pairing("interleave", "float16", 2)(8), A2, "has no interleave"),
    ],
)
def test_what_a_chip_lacks_is_refused(body, chip, text):
    with pytest.raises(jascend.ContractError, match=text):
        Image().run(body, chip=chip)
