"""Runs a piece of a kernel on arrays that lie side by side in UB, so that every byte around them can be checked too."""

import numpy as np
from hypothesis import HealthCheck, settings
from support import gm, launch, ub

from jascend import asc

A2, NEWEST = "Ascend910B1", "Ascend950PR"


def seeded(examples):
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )


def _tensor(name, address, length, allocated):
    dtype = getattr(asc, name)
    return asc.static_array("UB", dtype, length) if allocated else ub(dtype, address, length)


@asc.jit
def _on_image(image, numbers, layout: asc.ConstExpr, body: asc.ConstExpr, count: asc.ConstExpr, size: asc.ConstExpr):
    asc.data_copy(ub(image.dtype), gm(image), size)
    scalars = [gm(numbers).get_value(index) for index in asc.static_range(count)]
    body(*(_tensor(*own) for own in layout), *scalars)
    asc.data_copy(gm(image), ub(image.dtype), size)


def in_ub(body, *arrays, scalars=(), run=launch, allocated=False, **options):
    """`body` takes a tensor for each array and then `scalars`, as run-time int32. Returns the arrays, and the run.

    An array may come as `(array, dtype)`, to be viewed as a type that NumPy lacks. An overrun is dropped only if the
    tensors are `allocated`, and not placed by address.
    """
    arrays = [array if isinstance(array, tuple) else (array, array.dtype.name) for array in arrays]
    chunks = [np.pad(array.view(np.uint8), (0, -array.nbytes % 32), constant_values=0x5A) for array, _ in arrays]
    starts = np.cumsum([0, *map(len, chunks)]).tolist()
    layout = tuple((dtype, start, array.size, allocated) for (array, dtype), start in zip(arrays, starts, strict=False))
    before = np.concatenate(chunks)
    numbers = np.array([*scalars, 0], np.int32)
    result = run(_on_image, before.view(np.uint32), numbers, layout, body, len(scalars), before.size // 4, **options)
    after, outputs = np.asarray(result.outputs["image"]).view(np.uint8), []
    for (array, _), start, end in zip(arrays, starts, starts[1:], strict=False):
        outputs.append(after[start : start + array.nbytes].view(array.dtype))
        np.testing.assert_array_equal(after[start + array.nbytes : end], 0x5A)
    return outputs, result


def assert_bits(got, expected, message=""):
    """Equal bit for bit, except that any NaN equals any other."""
    expected = np.asarray(expected)
    assert got.dtype == expected.dtype, message
    words = f"u{min(got.itemsize, 8)}"
    with np.errstate(invalid="ignore"):
        both_nan = (got != got) & (expected != expected)
    differing = np.flatnonzero((got.view(words) != expected.view(words)) & ~both_nan)
    assert not differing.size, f"{message} at {differing[:4]}: {got[differing[:4]]}, not {expected[differing[:4]]}"


def only_finding(run):
    (finding,) = run.findings()
    return finding
