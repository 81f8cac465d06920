"""Every kernel of examples/ passes the sanitizer. Other tests check their values, and do so without it."""

import ast
from pathlib import Path

import data_copy
import masks_and_strides
import matmul
import matmul_object
import mixed_matmul_relu
import nddma_transpose
import numpy as np
import pytest
import quantized_matmul
import register_gelu
import scale
import simt_gather
import sinh
from image import NEWEST
from support import eagerly, kinds, ramp

pytestmark = pytest.mark.usefixtures("quick_compiles")


def ones(*shapes, dtype=np.float16):
    return [np.ones(shape, dtype) for shape in shapes]


def case(kernel, *args, label="", warnings=(), **options):
    return pytest.param(kernel, args, options, list(warnings), id=f"{kernel.__wrapped__.__name__} {label}".strip())


LANES = ramp(masks_and_strides.SIZE, np.int16)
BYTES = ones(nddma_transpose.OUTPUT_BYTES, nddma_transpose.INPUT_BYTES, dtype=np.uint8)
FACTORS = *ones((49, 83), (83, 70), dtype=np.float32), np.zeros((49, 70), np.float32)
MIXED = *ones((112, 16), (16, 16)), *ones((112, 16), (2, 2, 16, 16), dtype=np.float32)
# Each tiled kernel has enough tiles for a core to use a buffer again.
CASES = [
    case(data_copy.there_and_back, *ones(512, 512)),
    case(data_copy.in_bursts, *ones(512, 48)),
    *(case(masks_and_strides.on_ramps, LANES, LANES, call, label=call.__name__) for call in masks_and_strides.CALLS),
    case(matmul.matmul, *FACTORS, 49, 70, 83, 32, 32, 32, cores=2),
    case(matmul_object.matmul, *FACTORS, matmul_object.tiling_for(*FACTORS[:2], cores=2), cores=2),
    case(mixed_matmul_relu.matmul_relu, *MIXED, 112, cores=2),
    case(nddma_transpose.asc_set_ndim_loop_stride_kernel, *BYTES, chip=NEWEST),
    case(quantized_matmul.quantized_matmul, *quantized_matmul.inputs(), chip=NEWEST, warnings=["capacity"]),
    case(quantized_matmul.quantized_matmul_with_bias_in_parts, *quantized_matmul.inputs(), chip=NEWEST),
    case(register_gelu.gelu_kernel, ramp(3000), ramp(3000), 3000, 512, chip=NEWEST),
    case(simt_gather.gather_kernel, ramp(8), *ones(3000, 3000, dtype=np.int32), 3000, chip=NEWEST),
    case(scale.scale, ramp(3000), ramp(3000), 3000, 512, cores=2),
    case(sinh.sinh, *ones(6 * sinh.TILE, 6 * sinh.TILE), 6 * sinh.TILE, 1024, True, label="with a buffer", cores=2),
    case(sinh.sinh, *ones(6 * sinh.TILE, 6 * sinh.TILE), 6 * sinh.TILE, 0, False, label="without", cores=2),
]


def test_every_kernel_has_a_case():
    kernels = {
        (path.stem, node.name)
        for path in Path(scale.__file__).parent.glob("*.py")
        for node in ast.parse(path.read_text()).body
        if isinstance(node, ast.FunctionDef) and any("asc.jit" in ast.unparse(each) for each in node.decorator_list)
    }
    functions = [case.values[0].__wrapped__ for case in CASES]
    assert kernels == {(function.__module__, function.__name__) for function in functions}


@pytest.mark.thorough
@pytest.mark.parametrize(("kernel", "args", "options", "warnings"), CASES)
def test_the_sanitizer_finds_no_error(kernel, args, options, warnings):
    run = eagerly(kernel, *args, sanitize=True, **options)
    assert run.ok and kinds(run) == warnings, run.findings()
