"""Checks a file of layout and quantisation cases through the public API: `python check_cube_cases.py CASES.json`.

A quantisation case is a kernel. Its accumulators reach L0C as the bias of a product of zeros, and are copied out.
"""

import dataclasses
import json
import math
import sys

import numpy as np

import jascend
from jascend import asc
from jascend.asc import te

CHIPS = {"A2": "Ascend910B1", "A3": "Ascend910_9382", "950": "Ascend950PR"}
PACKED = {"int4": "int4x2", "int4b_t": "int4x2", "float4_e2m1": "fp4x2_e2m1", "float4_e1m2": "fp4x2_e1m2"}
COLUMNS, DEPTH = 32, 32
WORDS, ZEROS, IMAGE = 4 * COLUMNS, 12 * COLUMNS, (12 + 2 * DEPTH) * COLUMNS
"""One array goes to L1. After the accumulators it has words and then zeros, and these are their places in bytes."""


def dtype_named(name):
    return getattr(asc, PACKED.get(name, name))


def nested(value):
    return tuple(map(nested, value)) if isinstance(value, list) else value


def layouts_of(case):
    """The case's layout in each spelling that has it."""
    name = case["layout"]
    if name == "explicit":
        return [te.make_layout(te.make_shape(*nested(case["shape"])), te.make_stride(*nested(case["stride"])))]
    dtype, extents = dtype_named(case["dtype"]), (case["rows"], case["cols"])
    if name == "L0C":
        return [te.make_l0c_layout(*extents), te.make_frame_layout(te.NZLayoutPtn, *extents, c0=16)]
    layout = te.make_frame_layout(getattr(te, f"{name}LayoutPtn"), dtype, *extents)
    if name in ("ND", "DN"):
        return [layout]
    return [layout, getattr(te, f"make_{name[:2].lower()}_layout")(dtype, *extents)]


def check_layout(case):
    figures = {"shape": te.get_shape, "stride": te.get_stride}
    figures |= {"size": te.size, "capacity": te.capacity, "cosize": te.cosize}
    for layout in layouts_of(case):
        for name, figure in figures.items():
            if name in case and figure(layout) != nested(case[name]):
                yield f"{name} is {figure(layout)}, not {nested(case[name])}"
        for entry in case.get("offsets", ()):
            coord = te.make_coord(entry["row"], entry["col"])
            if (offset := te.crd2idx(coord, layout)) != entry["offset"]:
                yield f"the offset of {coord} is {offset}, not {entry['offset']}"


def hand_over(event):
    asc.set_flag(event, 0)
    asc.wait_flag(event, 0)


def in_gm(address, dtype=None):
    tensor = asc.GlobalTensor()
    tensor.set_global_buffer(address)
    return tensor.reinterpret_cast(dtype or tensor.dtype)


@dataclasses.dataclass(frozen=True)
class Conversion:
    """What a kernel knows at compile time."""

    mode: str
    source: asc.DataType
    result: asc.DataType
    relu: bool
    takes_word: bool

    @property
    def is_per_column(self):
        return self.mode.startswith("V")

    @property
    def factor(self):
        return asc.int8 if self.source == asc.int32 else asc.float16


@asc.jit
def by_tensor_api(out, image, word, control, how: asc.ConstExpr):
    def local(location, dtype, address, layout):
        return te.make_tensor(te.make_mem_ptr(te.Location[location], dtype, address), layout)

    row, whole = te.make_layout((1, COLUMNS)), te.make_layout((1, IMAGE // 4))
    asc.set_ctrl_spr(48, 48, control)
    te.data_copy(local("L1", asc.uint32, 0, whole), te.make_tensor(te.make_mem_ptr(image), whole))
    hand_over(asc.HardEvent.MTE2_MTE1)
    left, right = te.make_nz_layout(asc.float16, 1, DEPTH), te.make_zn_layout(asc.float16, DEPTH, COLUMNS)
    te.load_data(local("L0A", asc.float16, 0, left), local("L1", asc.float16, ZEROS, left))
    te.load_data(local("L0B", asc.float16, 0, right), local("L1", asc.float16, ZEROS, right))
    te.data_copy(local("BIAS", asc.int32, 0, row), local("L1", asc.int32, 0, row))
    hand_over(asc.HardEvent.MTE1_M)
    a, b = local("L0A", how.factor, 0, left), local("L0B", how.factor, 0, right)
    bias, c = local("BIAS", how.source, 0, row), local("L0C", how.source, 0, te.make_l0c_layout(1, COLUMNS))
    te.mmad(te.make_mmad(te.MmadOperation), c, a, b, bias, te.MmadParams(1, COLUMNS, DEPTH))
    hand_over(asc.HardEvent.M_FIX)
    rounding = te.RoundMode.HYBRID if how.mode.endswith("HYBRID") else te.RoundMode.DEFAULT
    atom = te.make_copy(te.CopyL0C2GM, te.CopyL0C2GMTrait(rounding, enable_relu=how.relu))
    quant = local("L1", asc.uint64, WORDS, row) if how.is_per_column else word if how.takes_word else None
    atom.call(te.make_tensor(te.make_mem_ptr(how.result, out), row), c, quant)


@asc.jit
def by_classic_api(out, image, word, control, how: asc.ConstExpr):
    at, fractals = asc.TPosition, asc.LoadData2DParams(repeat_times=(IMAGE - ZEROS) // 512, src_stride=1)
    asc.set_ctrl_spr(48, 48, control)
    asc.data_copy(asc.LocalTensor(asc.uint32, at.A1), in_gm(image), IMAGE // 4)
    hand_over(asc.HardEvent.MTE2_MTE1)
    for position in (at.A2, at.B2):
        asc.load_data(asc.LocalTensor(asc.float16, position), asc.LocalTensor(asc.float16, at.A1, ZEROS), fractals)
    asc.data_copy(asc.LocalTensor(asc.int32, at.C2), asc.LocalTensor(asc.int32, at.C1), COLUMNS)
    hand_over(asc.HardEvent.MTE1_M)
    a, b = asc.LocalTensor(how.factor, at.A2), asc.LocalTensor(how.factor, at.B2)
    bias, c = asc.LocalTensor(how.source, at.C2), asc.LocalTensor(how.source, at.CO1)
    asc.mmad(c, a, b, bias, asc.MmadParams(1, COLUMNS, DEPTH, cmatrix_init_val=False))
    hand_over(asc.HardEvent.M_FIX)
    mode, workspace = asc.QuantModes[how.mode], [asc.LocalTensor(asc.uint64, at.C1, WORDS)] * how.is_per_column
    params = asc.FixpipeParamsV220(COLUMNS, 1, 16, COLUMNS, quant_pre=mode, deq_scalar=word, relu_en=how.relu)
    asc.fixpipe(in_gm(out, how.result), c, *workspace, params)


@asc.jit
def decode_hifloat8(out, codes):
    narrow, wide = asc.static_array("UB", asc.hifloat8, COLUMNS), asc.static_array("UB", asc.float32, COLUMNS)
    asc.data_copy(narrow, in_gm(codes, asc.hifloat8), COLUMNS)
    hand_over(asc.HardEvent.MTE2_V)
    asc.cast(wide, narrow, asc.RoundMode.CAST_NONE, COLUMNS)
    hand_over(asc.HardEvent.V_MTE3)
    asc.data_copy(in_gm(out), wide, COLUMNS)


def output_of(kernel, product, *arguments):
    # The cases are about values.
    function = jascend.emulate(kernel, chip=CHIPS[product], sanitize=False, on_error="raise")
    return np.asarray(function(*arguments).outputs["out"])


def converted(case, product, acc, words):
    """One row of `COLUMNS` accumulators, as float64."""
    source, result = dtype_named(case["acc_dtype"]), dtype_named(case["out_dtype"])
    how = Conversion(case["mode"], source, result, case.get("relu", False), bool(case["words"]))
    if how.mode not in asc.QuantModes.__members__:
        raise ValueError(f"the mode {how.mode!r} is unknown")
    image = np.concatenate([acc.view(np.uint32), words.view(np.uint32), np.zeros((IMAGE - ZEROS) // 4, np.uint32)])
    kernel, control = by_tensor_api if product == "950" else by_classic_api, 0 if case.get("saturate", True) else 1
    out = output_of(kernel, product, np.zeros(COLUMNS, result.numpy), image, words[0], control, how)
    if result == asc.hifloat8:
        out = output_of(decode_hifloat8, product, np.zeros(COLUMNS, np.float32), out)
    return out.astype(np.float64)


def check_quant(case):
    # Repeating the row up to whole copies of one length lets the cases share compilations.
    count, expected = len(case["acc"]), np.array(case["out"], np.float64)
    shape = math.ceil(count / COLUMNS), COLUMNS
    acc = np.resize(np.array(case["acc"], np.float64).astype(case["acc_dtype"]), shape)
    words = np.resize(np.array(case["words"] or [0], np.uint64), shape)
    for product in case["products"]:
        found = np.concatenate([converted(case, product, *part) for part in zip(acc, words, strict=True)])[:count]
        if not np.array_equal(found, expected, equal_nan=True):
            yield f"{product} gives {found.tolist()}, not {expected.tolist()}"


CHECKS = {"layout": check_layout, "quant": check_quant}


def problems_of(case):
    if case.get("kind") not in CHECKS:
        return [f"the kind {case.get('kind')!r} is unknown"]
    try:
        return list(CHECKS[case["kind"]](case))
    except Exception as error:
        return [f"{type(error).__name__}: {error}"]


def main(arguments):
    if len(arguments) != 1:
        sys.exit(__doc__)
    with open(arguments[0], encoding="utf-8") as file:
        cases = json.load(file)
    failed = 0
    for case in cases:
        if problems := problems_of(case):
            failed += 1
            print(f"FAILED {case.get('id')}: {'; '.join(problems)}")
    print(f"{len(cases) - failed} of {len(cases)} cases passed")
    return 1 if failed or not cases else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
