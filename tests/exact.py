"""Reference arithmetic, which shares nothing with jascend.

Types go by their names in jascend, and modes by theirs with or without `CAST_`. hifloat8 is given as uint8 bits, and
the packed types as one number in the low four bits of each uint8. Every NaN result is NumPy's own.
"""

import functools
import math
from fractions import Fraction

import ml_dtypes
import numpy as np

# The values of the codes from 0 up to the sign bit.
FP4 = {"fp4x2_e2m1": [0, 0.5, 1, 1.5, 2, 3, 4, 6], "fp4x2_e1m2": [0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75]}
HIFLOAT8_INFINITY, HIFLOAT8_NAN = 0b0110_1111, 0b1000_0000


def storage(name):
    """The NumPy type that holds one number."""
    return np.dtype(np.uint8 if name in (*FP4, "int4x2", "hifloat8") else getattr(ml_dtypes, name, name))


def bits(values):
    values = np.asarray(values)
    return values.view(f"uint{8 * values.itemsize}")


def integer_range(name):
    return (-8, 7) if name == "int4x2" else (int(np.iinfo(name).min), int(np.iinfo(name).max))


def _hifloat8_size(code):
    """What the low seven bits stand for, with infinity read as the ordinary number in its place."""
    text = f"{code:07b}"
    if text.startswith("0000"):
        return 2.0 ** (code - 23) if code else 0.0
    widths = {"0001": 0, "001": 1, "01": 2, "10": 3, "11": 4}
    prefix = next(prefix for prefix in widths if text.startswith(prefix))
    rest = text.removeprefix(prefix)
    field, fraction = rest[: widths[prefix]], rest[widths[prefix] :]
    exponent = (-1) ** int(field[0]) * int("1" + field[1:], 2) if field else 0
    return 2.0**exponent * int("1" + fraction, 2) / 2 ** len(fraction)


def numbers(values, name):
    """Floats as float64, and integers in a type of their own."""
    values = np.asarray(values)
    if name == "int4x2":
        return (values.astype(np.int64) + 8) % 16 - 8
    if name in FP4:
        return np.where(values & 8, -1.0, 1.0) * np.take(FP4[name], values & 7)
    if name == "hifloat8":
        sizes = [np.inf if code == HIFLOAT8_INFINITY else _hifloat8_size(code) for code in range(128)]
        return np.take([*sizes, np.nan, *(-size for size in sizes[1:])], values)
    with np.errstate(invalid="ignore"):
        return values if "int" in name else values.astype(np.float64)


def _goes_up(mode, negative, inexact, past_half, at_half, odd):
    """Whether a size between two neighbours takes the larger. `odd` is about the smaller."""
    if mode in ("NONE", "RINT"):
        return past_half | at_half & odd
    if mode == "ROUND":
        return past_half | at_half
    return inexact & {"FLOOR": negative, "CEIL": negative ^ True, "TRUNC": False, "ODD": odd ^ True}[mode]


def whole(floats, mode):
    """Rounds float64 to whole numbers. Zero keeps its sign."""
    with np.errstate(invalid="ignore"):
        rest, below = np.modf(np.abs(floats))
        up = _goes_up(mode.removeprefix("CAST_"), floats < 0, rest > 0, rest > 0.5, rest == 0.5, below % 2 == 1)
        return np.where(np.isnan(floats), np.nan, np.copysign(below + up, floats))


def _to_integer(values, target, mode, saturate):
    lowest, highest = integer_range(target)
    if values.dtype.kind != "f" and values.itemsize < 8:
        fitted = values.astype(np.int64).clip(lowest, min(highest, 2**32)) if saturate else values
        return (fitted % 16 if target == "int4x2" else fitted).astype(storage(target))

    def fit(value):
        if math.isnan(value):
            return 0
        return int(max(lowest, min(value, highest)) if saturate or math.isinf(value) else value)

    distinct, places = np.unique(whole(values, mode) if values.dtype.kind == "f" else values, return_inverse=True)
    fitted = np.array([fit(value) % (highest - lowest + 1) for value in distinct.tolist()], np.uint64)
    return fitted.astype(storage(target))[places]


@functools.cache
def _ladder(name):
    """All sizes of a small float in order, and their codes. Past the largest comes the one that means overflow."""
    if name in FP4:
        return np.array([*FP4[name], 2 * FP4[name][-1]]), np.array([*range(8), 7])
    if name == "hifloat8":
        codes = np.array(sorted(range(128), key=_hifloat8_size))
        return np.array([_hifloat8_size(code) for code in codes.tolist()]), codes
    size = storage(name).itemsize
    sizes = numbers(np.arange(2 ** (8 * size - 1), dtype=f"uint{8 * size}").view(storage(name)), name)
    sizes = sizes[np.isfinite(sizes)]
    return np.append(sizes, 2 * sizes[-1] - sizes[-2]), np.arange(len(sizes) + 1)


def _to_small_float(floats, target, mode, saturate):
    sizes, codes = _ladder(target)
    negative, is_nan, top = np.signbit(floats), np.isnan(floats), len(sizes) - 1
    size = np.abs(np.where(is_nan, 0, floats))
    below = np.minimum(np.searchsorted(sizes, size, "right") - 1, top - 1)
    middle = (sizes[below] + sizes[below + 1]) / 2
    rung = below + _goes_up(mode, negative, size > sizes[below], size > middle, size == middle, below % 2 == 1)
    rung = np.minimum(np.where(np.isinf(size), top, rung), top - saturate)
    if target == "hifloat8":
        sign, nan = 0x80 * (rung > 0), HIFLOAT8_NAN
    elif target in FP4:
        sign, nan = 8, 0
    else:
        sign, nan = (bits(np.array(value, storage(target))) for value in (-0.0, np.nan))
    result = np.where(is_nan, 0 if saturate else nan, codes[rung] + negative * sign)
    return result.astype(f"uint{8 * storage(target).itemsize}").view(storage(target))


@functools.cache
def _limits(name):
    info = ml_dtypes.finfo(storage(name))
    return info.nmant, info.minexp, float(info.max)


def rounded(value, name, mode="RINT"):
    """A Python int, float or `Fraction` rounded to float16, bfloat16, float32 or float64, as a Python float."""
    if value == 0 or not math.isfinite(value):
        return math.nan if math.isnan(value) else float(value)
    fraction_bits, lowest_exponent, largest = _limits(name)
    top, bottom = abs(value).as_integer_ratio()
    exponent = top.bit_length() - bottom.bit_length()
    exponent -= top << max(-exponent, 0) < bottom << max(exponent, 0)
    step = max(exponent, lowest_exponent) - fraction_bits
    top, bottom = top << max(-step, 0), bottom << max(step, 0)
    steps, rest = divmod(top, bottom)
    steps += _goes_up(mode, value < 0, rest > 0, 2 * rest > bottom, 2 * rest == bottom, steps % 2 == 1)
    size = steps * Fraction(2) ** step if exponent > 1000 else math.ldexp(steps, step)
    if size > largest:
        size = math.inf if _goes_up(mode, value < 0, True, True, False, True) else largest
    return -float(size) if value < 0 else float(size)


def cast(values, source, target, mode, *, saturate_floats=False, saturate_integers=True):
    """Ascend C's `Cast` of a 1-D array."""
    values, mode = numbers(values, source), mode.removeprefix("CAST_")
    if "int" in target:
        widens = "int" in source and integer_range(target)[1] > 2 * integer_range(source)[1] + 1
        return _to_integer(values, target, mode, saturate_integers or widens)
    if source == target == "float32":
        return (whole(values, mode) + 0.0).astype(np.float32)
    if target not in ("float32", "float64"):
        assert source not in ("int64", "uint64"), "float64 would round these first"
        return _to_small_float(values.astype(np.float64), target, mode, saturate_floats)
    if source in ("float16", "bfloat16", "int16"):
        return np.where(np.isnan(values), np.nan, values).astype(target)
    return np.array([rounded(value, target, mode) for value in values.tolist()], target)


def fused_multiply_add(a, b, c):
    def lane(x, y, z):
        if not (math.isfinite(x) and math.isfinite(y) and math.isfinite(z)):
            return x * y + z
        # float64 holds the product, so it gets the sign of a zero right.
        return Fraction(x * y) + Fraction(z) or x * y + z

    name = a.dtype.name
    lanes = zip(*(numbers(operand, name).tolist() for operand in (a, b, c)), strict=True)
    return np.array([rounded(lane(*operands), name) for operands in lanes]).astype(a.dtype)


def samples(name, count=2000, seed=0):
    """Every value of a type of up to 16 bits. Of a wider one, its edges and a draw that is rich in ties."""
    dtype = storage(name)
    width, rng = 8 * dtype.itemsize, np.random.default_rng(seed)
    if width <= 16:
        return np.arange(16 if name in (*FP4, "int4x2") else 2**width, dtype=f"uint{width}").view(dtype)

    def draw(limit):
        return rng.integers(0, limit, count, np.uint64)

    # Clearing a run of low bits makes ties at every precision, and a step to either side makes near misses.
    cleared = draw(width)
    patterns = draw(2**width) >> cleared << cleared
    if "int" in name:
        patterns = (patterns >> draw(width) * draw(2)) + draw(3) - np.uint64(1)
        edges = [sign * 2**power + step for power in range(width) for sign in (1, -1) for step in (-1, 0, 1)]
        patterns = np.concatenate([patterns, -patterns, np.array([edge % 2**64 for edge in edges], np.uint64)])
        return patterns.astype(dtype)
    anywhere = patterns.astype(f"uint{width}").view(dtype)
    with np.errstate(all="ignore"):
        scales = [rng.integers(low, high, count) for low, high in ((-27, 18), (0, 70), (-152, -120))]
        scaled = [np.ldexp(np.frexp(anywhere)[0], scale) for scale in scales]
        edges = [0, 0.5, 1.5, 2.5, 7.5, 127.5, 255.5, 448, 464, 32767.5, 40960, 57344, 61440, 65504, 65520, np.inf]
        edges += [2.0**power for power in (-150, -149, -134, -126, -25, -24, -23, -22, 23, 24, 31, 32, 63, 64, 128)]
        edges += [2.0**128 - 2.0**power for power in (103, 104, 119, 120)]
        edges = bits(np.array([*edges, *(-edge for edge in edges), -0.0, np.nan], dtype))
    drawn = bits(np.concatenate([anywhere, *scaled])) + rng.integers(-1, 2, 4 * count).astype(edges.dtype)
    return np.concatenate([drawn, edges - 1, edges, edges + 1]).view(dtype)
