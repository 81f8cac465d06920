"""The scalar unit's casts and counts, against Python's integers."""

import numpy as np
import pytest
from support import both_ways, gm

import jascend
from jascend import asc


def computed(function, values, dtype):
    @asc.jit
    def kernel(x, z):
        for index in range(len(values)):
            gm(z).set_value(index, function(gm(x).get_value(index)))

    return both_ways(kernel, values, np.zeros(len(values), dtype)).outputs["z"].tolist()


def bits(value):
    return f"{value % 2**64:064b}"


WORDS = [
    0,
    -1,
    1,
    -2,
    2**63 - 1,
    -(2**63),
    0x0F00_0000_0000,
    *np.random.default_rng(0).integers(-(2**40), 2**40, 5).tolist(),
]
COUNTS = {
    "ones": (lambda x: asc.scalar_get_count_of_value(x, 1), lambda text: text.count("1")),
    "zeros": (lambda x: asc.scalar_get_count_of_value(x, 0), lambda text: text.count("0")),
    "leading": (lambda x: asc.scalar_count_leading_zero(x), lambda text: 64 - len(text.lstrip("0"))),
    "first one": (lambda x: asc.scalar_get_sff_value(x, 1), lambda text: text[::-1].find("1")),
    "first zero": (lambda x: asc.scalar_get_sff_value(x, 0), lambda text: text[::-1].find("0")),
    "as the sign": (
        lambda x: asc.count_bits_cnt_same_as_sign_bit(x),
        lambda text: 63 - len(rest) if (rest := text.lstrip(text[0])) else -1,
    ),
}


@pytest.mark.parametrize("name", COUNTS)
def test_a_count_of_bits(name):
    function, model = COUNTS[name]
    assert computed(function, np.int64(WORDS), np.int64) == [model(bits(own)) for own in WORDS]


@pytest.mark.parametrize("dtype", [asc.uint32, asc.uint64], ids=str)
def test_the_magic_number_divides(dtype):
    width, divisors = dtype.bitwidth, np.array([1, 2, 3, 7, 641, 4096, 2**31 - 1], str(dtype))
    magics, shifts = (
        computed(lambda x, n=n: asc.get_uint_div_magic_and_shift(x, dtype)[n], divisors, divisors.dtype) for n in (0, 1)
    )
    for divisor, magic, shift in zip(divisors.tolist(), magics, shifts, strict=True):
        for n in (0, divisor - 1, divisor, 1_000_003 * divisor % 2**31, 2 ** (width - 1) - 1):
            assert n + (n * magic >> width) >> shift == n // divisor


@pytest.mark.parametrize(
    ("mode", "expected"),
    [("ROUND", [3, -3, 2, 0]), ("RINT", [2, -2, 2, 0]), ("CEIL", [3, -2, 2, 0]), ("FLOOR", [2, -3, 1, -1])],
)
def test_a_cast_to_int32_rounds_by_its_mode(mode, expected):
    mode = asc.RoundMode[f"CAST_{mode}"]
    values = np.float32([2.5, -2.5, 1.75, -0.25])
    assert computed(lambda x: asc.scalar_cast(x, asc.int32, mode), values, np.int32) == expected


def test_casts_between_floats():
    values, odd = np.float32([2048, 2049, 2051, 2053]), asc.RoundMode.CAST_ODD
    assert computed(lambda x: asc.scalar_cast(x, asc.float16, odd), values, np.float16) == [2048, 2050, 2050, 2054]
    values = np.float32([257, 259, 258.5])
    assert computed(lambda x: asc.to_float(asc.to_bfloat16(x)), values, np.float32) == [256, 260, 258]
    with pytest.raises(jascend.ContractError, match="no cast to int32 with CAST_ODD"):
        computed(lambda x: asc.scalar_cast(x, asc.int32, odd), values, np.int32)
