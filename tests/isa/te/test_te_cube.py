"""The Tensor API's copies and products, against the layouts' formulas and NumPy's arithmetic."""

import functools
import json

import check_cube_cases
import jax
import jax.numpy as jnp
import numpy as np
import pytest
import quantized_matmul as example
from support import eagerly, kinds, launch, over
from te_rig import (
    CHIP,
    MMAD,
    drain,
    factors,
    frame,
    in_gm,
    into_l1,
    local,
    product,
    result_of,
    stored,
    whole_numbers,
)

import jascend
from jascend import ContractError, asc, isa
from jascend.asc import te

pytestmark = pytest.mark.usefixtures("quick_compiles")
thorough = functools.partial(pytest.param, marks=pytest.mark.thorough)
M, N, K = 20, 48, 40
A, B = whole_numbers((M, K), np.float16, 1), whole_numbers((K, N), np.float16, 2)
C = A.astype(np.float32) @ B.astype(np.float32)
BIAS = np.arange(N, dtype=np.float32)


def usual_product(a, b, *bias):
    return product(in_gm(a, "ND", M, K), in_gm(b, "ND", K, N), M, N, K, *bias)


@pytest.mark.parametrize(
    ("kernel", "warnings"),
    [(example.quantized_matmul, ["capacity"]), thorough(example.quantized_matmul_with_bias_in_parts, [])],
)
def test_the_example_equals_numpy(kernel, warnings):
    @asc.jit
    def renamed(a, b, words, bias, c):
        kernel(a, b, c, words, bias)

    x, y, z, quant, bias = example.inputs()
    found = result_of(renamed, x, y, quant, bias, z, warnings=warnings)
    np.testing.assert_array_equal(found, example.golden(x, y, quant, bias))


@pytest.mark.parametrize(
    ("dtype", "in_global", "in_l1"),
    [
        (np.float16, ("ND", "NDExt"), ("NZ", "NZ")),
        (np.float16, ("NDExt", "DNExt"), ("ZN", "ZN")),
        thorough(np.float16, ("ZN", "NZ"), ("ZN", "NZ")),
        thorough(np.int8, ("ND", "ND"), ("NZ", "NZ")),
    ],
)
def test_every_way_in_keeps_the_matrix(dtype, in_global, in_l1):
    @asc.jit
    def kernel(a, b, c):
        left, right = in_gm(a, in_global[0], M, K), in_gm(b, in_global[1], K, N)
        te.fixpipe(in_gm(c, "ND", M, N), product(left, right, M, N, K, in_l1=in_l1))

    a, b = whole_numbers((M, K), dtype, 1), whole_numbers((K, N), dtype, 2)
    expected = (a.astype(int) @ b.astype(int)).astype(np.int32 if dtype == np.int8 else np.float32)
    arrays = (stored(x, name, size=4096) for x, name in zip((a, b), in_global, strict=True))
    # 48 columns of int8 are not whole squares to transpose.
    warnings = ["misaligned"] * (dtype == np.int8)
    np.testing.assert_array_equal(result_of(kernel, *arrays, np.zeros_like(expected), warnings=warnings), expected)


def test_a_wrong_layout_gives_the_numbers_that_the_chip_would():
    @asc.jit
    def kernel(a, b, c):
        l0a, l0b = factors(in_gm(a, "ND", M, K), in_gm(b, "ND", K, N), M, N, K)
        l0c = local("L0C", asc.float32, "L0C", 16, N)
        te.mmad(MMAD, l0c, l0a, l0b, te.MmadParams(16, N, 32, cmatrix_init_val=True))
        drain()
        te.fixpipe(in_gm(c, "ND", 4, N), l0c)

    # With m = 16, the second strip of A is looked for 16 rows on, where the first strip's last rows are.
    misread = np.hstack([A[:4, :16], A[16:, :16]]).astype(np.float32)
    np.testing.assert_array_equal(result_of(kernel, A, B, C[:4]), misread @ B[:32].astype(np.float32))


@pytest.mark.parametrize(("name", "split"), [("DN", False), thorough("NZ", False), thorough("NZ", True)])
def test_every_way_out(name, split):
    @asc.jit
    def kernel(a, b, c):
        layout = te.make_frame_layout(getattr(te, f"{name}LayoutPtn"), 16, N, c0=8 if split else 16)
        atom = te.make_copy(te.CopyL0C2GM, te.CopyL0C2GMTrait(enable_channel_split=split))
        atom.with_(te.FixpipeParams()).call(te.make_tensor(te.make_mem_ptr(c), layout), usual_product(a, b))

    expected = stored(C[:16], name, 8 if split else 16, M * N, padding=-1)
    np.testing.assert_array_equal(result_of(kernel, A, B, np.full(M * N, -1, np.float32)), expected)


def test_coordinates_move_the_source_on_the_way_in_and_the_destination_on_the_way_out():
    @asc.jit
    def kernel(a, b, c):
        l1_a, l1_b = local("L1", asc.half, "NZ", 16, 32), local("L1", asc.half, "ZN", K, N, at=4096)
        l0a, l0b = local("L0A", asc.half, "NZ", 16, 16), local("L0B", asc.half, "ZN", 16, 16)
        l0c = local("L0C", asc.float32, "L0C", 16, 16)
        te.data_copy(l1_a, in_gm(a, "NDExt", M, K), te.make_coord(3, 5))
        te.data_copy(l1_b, in_gm(b, "ND", K, N))
        drain()
        te.load_data(l0a, l1_a, te.make_coord(0, 16))
        te.make_copy(te.CopyL12L0B()).call(l0b, l1_b, te.make_coord(16, 32))
        drain()
        MMAD.call(l0c, l0a, l0b, te.MmadParams(16, 16, 16, cmatrix_init_val=True))
        drain()
        te.fixpipe(in_gm(c, "ND", M, N), l0c, te.make_coord(10, 7))

    expected = np.zeros_like(C)
    expected[10:, 7:23] = A[3:13, 21:37].astype(np.float32) @ B[16:32, 32:].astype(np.float32)
    np.testing.assert_array_equal(result_of(kernel, A, B, np.zeros_like(C)), expected)


@pytest.mark.parametrize("dtype", [np.float32, thorough(jnp.bfloat16)])
def test_a_bias_is_widened_and_replaces_what_l0c_holds(dtype):
    @asc.jit
    def kernel(a, b, bias, c):
        table, source = local("BIAS", asc.float32, "ND", 1, N, at=64), into_l1(bias, 1, N)
        te.data_copy(table((0, 0), (1, 16)), source, te.make_coord(0, 32))
        te.data_copy(table(0, 16), source((0, 0), (1, 32)))
        usual_product(a, b)
        te.fixpipe(in_gm(c, "ND", M, N), usual_product(a, b, table))

    np.testing.assert_array_equal(result_of(kernel, A, B, BIAS.astype(dtype), C), C + np.roll(BIAS, 16))


def test_products_accumulate_by_default_and_a_trait_starts_them_from_the_table():
    @asc.jit
    def kernel(a, b, bias, c):
        te.data_copy(local("BIAS", asc.float32, "ND", 1, N), into_l1(bias, 1, N))
        operands = local("L0C", asc.float32, "L0C", M, N), *factors(in_gm(a, "ND", M, K), in_gm(b, "ND", K, N), M, N, K)
        params = te.MmadParams(M, N, K)
        bound = MMAD.with_(params)
        te.mad(te.make_mmad(te.MmadOperation, te.MmadTrait(cmatrix_source=True)), *operands, params)
        params.k = 0
        drain()
        te.mmad(bound, *operands)
        drain()
        te.fixpipe(in_gm(c, "ND", M, N), operands[0])

    np.testing.assert_array_equal(result_of(kernel, A, B, BIAS, C), 2 * C + BIAS)


@pytest.mark.thorough
def test_a_batch_goes_in_and_out_in_single_calls():
    @asc.jit
    def kernel(a, b, c):
        l1_a, l1_b = local("L1", asc.half, "NZ", 2, M, K), local("L1", asc.half, "NZ", 2, K, N, at=1 << 16)
        l0a, l0b = local("L0A", asc.half, "NZ", 2, M, K), local("L0B", asc.half, "ZN", 2, K, N)
        l0c = local("L0C", asc.float32, "L0C", 2, M, N)
        te.data_copy(l1_a, in_gm(a, "ND", 2, M, K))
        te.data_copy(l1_b, in_gm(b, "ND", 2, K, N))
        drain()
        te.load_data(l0a, l1_a)
        te.load_data(l0b, l1_b)
        drain()
        for number in range(2):
            operands = (te.squeeze(x.slice((number, (0, 0)), (1, (64, 64))), 0) for x in (l0c, l0a, l0b))
            te.mmad(MMAD, *operands, te.MmadParams(M, N, K, cmatrix_init_val=True))
        drain()
        te.fixpipe(in_gm(c, "ND", 2, M, N), l0c)

    found = result_of(kernel, np.stack([A, A[::-1]]), np.stack([B, -B]), np.stack([C, C]))
    np.testing.assert_array_equal(found, [C, -C[::-1]])


@pytest.mark.thorough
def test_four_bit_numbers_are_transposed_by_halves_of_bytes():
    @asc.jit
    def kernel(a, b, c):
        l1, l0a = local("L1", asc.fp4x2_e2m1, "ZN", 64, 64, at=1 << 17), local("L0A", asc.fp4x2_e2m1, "NZ", 64, 64)
        te.data_copy(l1, te.make_tensor(te.make_mem_ptr(asc.fp4x2_e2m1, a), frame("DN", asc.fp4x2_e2m1, 64, 64)))
        left, right = factors(in_gm(b, "ND", 32, 32), in_gm(b, "ND", 32, 32), 64, 32, 32)
        te.load_data(l0a, l1)
        drain()
        l0c = local("L0C", asc.int32, "L0C", 64, 32)
        te.mmad(MMAD, l0c, left, right, te.MmadParams(64, 32, 32, cmatrix_init_val=True))
        drain()
        te.fixpipe(in_gm(c, "ND", 64, 32), l0c)

    def packed(matrix):
        return (matrix[:, 0::2] | matrix[:, 1::2] << 4).astype(np.uint8)

    # A product with the identity shows the bytes of L0A.
    numbers = np.random.default_rng(0).integers(0, 16, (64, 64))
    found = result_of(kernel, packed(numbers.T), np.eye(32, dtype=np.int8), np.zeros((64, 32), np.int32))
    np.testing.assert_array_equal(found, packed(numbers).view(np.int8))


def word(scale, offset=0, signed=True):
    return int(np.float32(scale).view(np.uint32)) | (offset & 511) << 37 | signed << 46


def test_one_word_quantises_after_relu():
    @asc.jit
    def kernel(a, b, c):
        trait = te.CopyL0C2GMTrait(enable_relu=True)
        te.fixpipe(in_gm(c, "ND", M, N), usual_product(a, b), word(-1.5, -3), trait=trait)

    expected = np.clip(np.rint(np.maximum(C, 0) * -1.5) - 3, -128, 127)
    np.testing.assert_array_equal(result_of(kernel, A, B, C.astype(np.int8)), expected)


@pytest.mark.thorough
def test_more_words_than_the_fixpipe_buffer_holds():
    @asc.jit
    def kernel(a, b, words, c):
        quant = into_l1(words, 1, 600)
        te.fixpipe(in_gm(c, "ND", 2, 600), product(in_gm(a, "ND", 2, 16), in_gm(b, "ND", 16, 600), 2, 600, 16), quant)

    a, b, scales = A[:2, :16], whole_numbers((16, 600), np.float16), np.arange(600) / 64
    expected = (a.astype(float) @ b.astype(float) * scales).astype(np.float16)
    words = np.array(list(map(word, scales)), np.uint64)
    np.testing.assert_array_equal(result_of(kernel, a, b, words, np.zeros_like(expected)), expected)


@pytest.mark.thorough
def test_gradients_flow_through_a_product_of_traced_extents():
    @asc.jit
    def kernel(a, b, bias, c, m):
        table, relu = local("BIAS", asc.float32, "ND", 1, N), te.CopyL0C2GMTrait(enable_relu=True)
        te.data_copy(table, into_l1(bias, 1, N))
        rows = in_gm(a, "ND", M, K).slice((0, 0), (m, K))
        l0c = product(rows, in_gm(b, "ND", K, N), m, N, K, table)
        te.fixpipe(in_gm(c, "ND", m, N), l0c, word(0.5), trait=relu)

    weights, bias = whole_numbers((M, N), np.float32), BIAS - 20.5

    def loss(a, b, bias, m):
        return (launch(kernel, a, b, bias, 0 * C, m, **CHIP).outputs["c"] * weights).sum()

    value, gradients = jax.jit(jax.value_and_grad(loss, (0, 1, 2)))(A, B, bias, 17)
    passed = 0.5 * weights * (C + bias > 0) * (np.arange(M) < 17)[:, None]
    assert value == (passed * (C + bias)).sum()
    for found, expected in zip(gradients, (passed @ B.T, A.T @ passed, passed.sum(0)), strict=True):
        np.testing.assert_array_equal(found, expected)


@asc.jit
def to_table(x, at, column, count):
    location = "FIXBUF" if x.dtype == asc.uint64 else "BIAS"
    source = te.make_tensor(into_l1(x, 1, 2048).data(), frame("ND", x.dtype, 1, 2048))
    te.data_copy(local(location, x.dtype, "ND", 1, count, at=at), source, te.make_coord(0, column))


TABLE_FAULTS = {
    np.float32: [
        (64, 8, 1008, None, ""),
        (32, 0, 16, "misaligned", "byte 32 of BT, which is not a multiple of 64"),
        (0, 4, 16, "misaligned", "of L1, which is not a multiple of 32"),
        (0, 0, 24, "misaligned", "96 bytes in BT, which is not a multiple of 64. It was rounded up to 128"),
        (0, 0, 1040, "out-of-range", "4160 bytes into BT, but one call moves at most 4096"),
        (64, 0, 1024, "out-of-bounds", "bytes 64 to 4160 of BT"),
        (0, 2056, 16, "out-of-range", "the number of columns of src is -8"),
    ],
    np.uint64: [
        (0, 4, 512, None, ""),
        (64, 0, 16, "misaligned", "byte 64 of FB, which is not a multiple of 128"),
        (0, 2, 16, "misaligned", "of L1, which is not a multiple of 32"),
        (0, 0, 528, "out-of-range", "4224 bytes into FB, but one call moves at most 4096"),
        (128, 0, 512, "out-of-bounds", "bytes 128 to 4224 of FB"),
    ],
}


@pytest.mark.parametrize(("dtype", "batchings"), [(np.float32, ["vectorize"]), thorough(np.uint64, [])])
def test_the_rules_of_the_two_tables_are_findings(dtype, batchings):
    rows = TABLE_FAULTS[dtype]
    runs = over(to_table, [np.zeros(2048, dtype)], [row[:3] for row in rows], batchings, **CHIP)
    for run, (*_, kind, message) in zip(runs, rows, strict=True):
        assert [(finding.kind, message in finding.message) for finding in run.findings()] == [(kind, True)] * bool(kind)
        assert run.ok == (kind is None or "rounded" in message)


def half(location, name, *extents, at=0):
    return local(location, asc.half, name, *extents, at=at)


def tile():
    return local("L0C", asc.float32, "L0C", 16, 32)


def multiply(atom=MMAD, *others, b="ZN", k=16):
    te.mmad(atom, tile(), half("L0A", "NZ", 16, 16), half("L0B", b, 16, 16), *others, te.MmadParams(16, 16, k))


def run_line(line, **options):
    @asc.jit
    def kernel(x):
        line(x)

    return eagerly(kernel, A, **CHIP | options)


@pytest.mark.parametrize(
    ("line", "kind", "message"),
    [
        (lambda x: te.data_copy(half("L1", "NZ", M, K, at=16), in_gm(x, "ND", M, K)), "misaligned", "byte 16 of L1"),
        (lambda x: te.data_copy(half("L1", "NZ", 16, K), in_gm(x, "ND", M, K)), "overlap", "land on one another"),
        (lambda x: te.data_copy(half("L1", "ND", 2, 24), in_gm(x, "ND", 2, 16)), "misaligned", "in bytes is 48"),
        (lambda x: te.data_copy(half("L1", "NZ", 4096, 1, 1), in_gm(x, "ND", 4096, 1, 1)), "out-of-range", "to 4095"),
        (
            lambda x: te.load_data(half("L0A", "NZ", M, K, at=256), half("L1", "NZ", M, K)),
            "misaligned",
            "multiple of 512",
        ),
        (lambda x: te.load_data(half("L0A", "NZ", M, K), half("L1", "NZ", M, K), (0, 4)), "misaligned", "byte 8 of L1"),
        (
            lambda x: te.load_data(half("L0A", "NZ", M, K, at=65024), half("L1", "NZ", M, K)),
            "out-of-bounds",
            "to 65536",
        ),
        (
            lambda x: te.load_data(local("L0B", asc.int8, "ZN", 32, 16), local("L1", asc.int8, "NZ", 32, 16)),
            "misaligned",
            "n is 16 in dst, but to transpose int8 it must be a multiple of 32",
        ),
        (lambda x: multiply(k=4096), "out-of-range", "k is 4096, but must be from 0 to 4095"),
        (
            lambda x: te.fixpipe(in_gm(x, "ND", 1, 32), tile(), local("L1", asc.uint64, "ND", 1, 16)),
            "out-of-bounds",
            "16 words, but 32",
        ),
    ],
)
def test_what_depends_on_a_value_is_a_finding(line, kind, message):
    assert any(finding.kind == kind and message in finding.message for finding in run_line(line).findings())


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (lambda x: te.data_copy(half("BIAS", "ND", 1, 16), in_gm(x, "ND", 1, 16)), "no path from GM to BT"),
        (lambda x: te.make_copy(te.CopyL12L0A).call(half("L0B", "ZN", M, K), half("L1", "ZN", M, K)), "L1 to L0B"),
        (lambda x: te.data_copy(half("BIAS", "ND", 1, 16), half("L1", "ND", 1, 16)), "not take float16 to float16"),
        (lambda x: te.data_copy(half("FIXBUF", "ND", 1, 64), half("L1", "ND", 1, 64)), "Use one of uint64 to uint64"),
        (lambda x: te.data_copy(half("BIAS", "NZ", 1, 16), half("L1", "ND", 1, 16)), "must be ND here, but has NZ"),
        (lambda x: te.data_copy(half("L1", "ZN", M, K), in_gm(x, "NZ", M, K)), "must be ND or DN or ZN"),
        (lambda x: te.data_copy(local("L1", asc.int16, "NZ", M, K), in_gm(x, "ND", M, K)), "dst is int16 but src"),
        (lambda x: te.data_copy(half("L1", "NZ", 1, M, K), in_gm(x, "ND", M, K)), "both have a batch axis"),
        (lambda x: te.data_copy(half("L1", "NZ", M, K), te.make_mem_ptr(x)), "a tensor that te.make_tensor made"),
        (
            lambda x: te.data_copy(half("L1", "NZ", M, K), te.make_tensor(te.make_mem_ptr(x), (4, 4), (8, 2))),
            "no pattern",
        ),
        (lambda x: te.load_data(half("L0A", "ZZ", M, K), half("L1", "NZ", M, K)), "must be NZ here, but has ZZ"),
        (lambda x: te.make_copy(te.CopyGM2L1).call(half("L1", "NZ", M, K), in_gm(x, "ND", M, K), 1), "only a copy out"),
        (
            lambda x: te.fixpipe(in_gm(x, "ND", M, K), local("L0C", asc.int32, "L0C", M, K)),
            "without quantisation words",
        ),
        (lambda x: te.fixpipe(in_gm(x, "ND", M, K), tile(), 0.5), "quant must be a uint64 word"),
        (lambda x: te.fixpipe(in_gm(x, "ND", M, K), tile(), half("L1", "ND", 1, 64)), "must hold uint64 words"),
        (lambda x: te.fixpipe(in_gm(x, "ND", M, K), tile(), trait=te.CopyL0C2GMTrait(te.RoundMode.HYBRID)), "HYBRID"),
        (lambda x: te.CopyL0C2GMTrait(enable_relu=asc.get_block_idx() == 0), "known at compile time"),
        (lambda x: multiply(b="NZ"), "b, in L0B, must be ZN"),
        (lambda x: multiply(te.make_copy(te.CopyGM2L1)), "not the atom of a product"),
        (lambda x: multiply(te.make_mmad(te.MmadOperation, te.MmadTrait(mmad_type=te.MmadType.MX))), "does not take"),
        (lambda x: multiply(MMAD, tile()), "a bias in L0C is not emulated"),
        (lambda x: half("L1", "ND", 4, 4)[0, 0], "reaches only GM and UB"),
        (lambda x: te.set_flag(te.PIPE_M, te.PIPE_MTE3, 0), "No flag leads from PIPE_M to PIPE_MTE3"),
    ],
)
def test_what_the_chip_lacks_is_refused(line, message):
    with pytest.raises(ContractError, match=message):
        run_line(line)


def test_only_the_950_has_the_tensor_api():
    with pytest.raises(ContractError, match="These products do: Ascend 950"):
        run_line(lambda x: te.data_copy(half("L1", "NZ", M, K), in_gm(x, "ND", M, K)), chip="Ascend910B1")


def test_the_functional_core_takes_the_same_operands():
    state = jascend.State.create({"a": A}, **CHIP)
    source = te.make_tensor(te.make_mem_ptr(state.tensor("a")), frame("ND", asc.half, M, K))
    state = isa.te.copy(state, te.make_copy(te.CopyGM2L1), half("L1", "NZ", M, K, at=16), source)
    assert kinds(jascend.finish(state)) == ["misaligned"]


def test_the_script_fails_on_a_wrong_case_or_an_unknown_kind(tmp_path, capsys):
    right = {"id": "right", "kind": "layout", "layout": "ZN", "dtype": "int8", "rows": 3, "cols": 3, "size": 512}
    cases = [right, right | {"id": "wrong", "size": 9}, {"id": "strange", "kind": "mmad"}]
    for count, status in ((1, 0), (3, 1)):
        (tmp_path / "cases.json").write_text(json.dumps(cases[:count]))
        assert check_cube_cases.main([tmp_path / "cases.json"]) == status
    report = capsys.readouterr().out
    assert "FAILED wrong: size is 512, not 9" in report and "FAILED strange" in report and "1 of 3" in report
