"""What the high-level API does with its buffers, and what it refuses."""

import re

import jax
import numpy as np
import pytest
from image import A2, NEWEST, in_ub, only_finding
from support import UB_BYTES, eagerly, filled, gm, kinds, launch, ub

import jascend
from jascend import ContractError, asc, isa

adv = asc.adv
pytestmark = pytest.mark.usefixtures("quick_compiles")
X = np.linspace(1, 2, 512, dtype=np.float32)
INFO = adv.SoftMaxShapeInfo(8, 64, 8, 64)
NORM = [1, 8, 64]


def attempt(body, size=8192, **options):
    """`body` takes a destination, two sources and a buffer of this many bytes."""
    return in_ub(body, filled(512), X, X, np.zeros(size, np.uint8), run=eagerly, **options)


def rms_tiling(buffer=512):
    return adv.get_rms_norm_tiling_info(NORM, NORM, buffer, 4)


def layer_tiling(buffer=1024, reuse=False):
    return adv.get_layer_norm_nd_tiling_info(NORM, buffer, 4, reuse)


def test_the_size_of_the_buffer_changes_no_value_and_only_what_is_used_is_spoilt():
    (borrowed, *_), _ = attempt(lambda d, a, b, t: adv.sinh(d, a, 300))
    np.testing.assert_allclose(borrowed, [*np.sinh(X[:300]), *[-1] * 212], rtol=1e-6)
    for size, used in [(256, 256), (1024, 1024), (8192, 1200)]:
        (dst, _, _, buffer), run = attempt(lambda d, a, b, t: adv.sinh(d, a, 300, t), size)
        assert run.findings() == [] and dst.tolist() == borrowed.tolist()
        assert buffer.tolist() == [0xFF] * used + [0] * (size - used)


def test_borrowed_ub_and_the_950s_sinh_buffer_are_left_alone():
    for body, chip in [(lambda d, a, b, t: adv.atan(d, a), A2), (lambda d, a, b, t: adv.sinh(d, a, 8, t), NEWEST)]:
        (_, a, b, buffer), run = attempt(body, chip=chip)
        assert run.findings() == [] and a.tolist() == b.tolist() == X.tolist() and not buffer.any()


def test_a_reused_source_ends_up_undefined():
    def body(d, a, b, t):
        adv.sinh(d, b, 100, is_reuse_source=True)
        adv.sin(d, a, 100, t, True)

    (dst, a, b, _), run = attempt(body, 512)
    np.testing.assert_allclose(dst[:100], np.sin(X[:100]), rtol=1e-6)
    assert run.findings() == [] and np.isnan(a).tolist() == [True] * 100 + [False] * 412 and not np.isnan(b).any()


def test_without_a_count_the_source_gives_the_length():
    (dst, *_), _ = attempt(lambda d, a, b, t: adv.floor(d, a[496:], None))
    assert dst.tolist() == [1] * 15 + [2] + [-1] * 496


def test_a_call_ignores_the_mask_and_then_resets_it():
    def body(d, a, b, t):
        asc.set_mask_count()
        asc.set_vector_mask(3, dtype=asc.float32, mode=asc.MaskMode.COUNTER)
        adv.sign(d, a, 8)
        asc.adds(d[64:], d[64:], 3.0, asc.MASK_PLACEHOLDER, 2, asc.UnaryRepeatParams(), is_set_mask=False)

    (dst, *_), _ = attempt(body)
    assert dst.tolist() == [1] * 8 + [-1] * 56 + [2] * 128 + [-1] * 320


@pytest.mark.parametrize("name", ["trunc", "round", "gelu"])
def test_some_functions_work_in_place(name):
    def body(d, a, b, t):
        getattr(adv, name)(d, b)
        getattr(adv, name)(a, a)

    (dst, a, b, _), run = attempt(body)
    assert run.findings() == [] and a.tolist() == dst.tolist() != b.tolist()


def softmax(d, a, t=None, tiling=None, info=INFO, **options):
    adv.softmax(d, None, None, a, tiling or adv.SoftmaxTiling(), t, shape_info=info, **options)


def dequant(d, t, *params):
    adv.dequant(d, t.reinterpret_cast(asc.int32), 1.0, adv.DequantParams(*params))


def as_bytes(tensor, dtype=asc.uint8):
    return tensor.reinterpret_cast(dtype)


DROPPED = [
    (lambda d, a, b, t: adv.sinh(d, d), "overlap", "dst, from byte 0 of UB, overlaps src, from byte 0, by 2048"),
    (lambda d, a, b, t: adv.gelu(d, d[8:], 64), "overlap", "by 224 bytes"),
    (lambda d, a, b, t: adv.power(d, a, d[8:], 64), "overlap", "overlaps src1"),
    (lambda d, a, b, t: adv.sinh(d, a, 64, as_bytes(a)), "overlap", "temp_buffer, from byte 2048 of UB, overlaps src"),
    (lambda d, a, b, t: adv.sinh(d, a, 64, as_bytes(d[56:])), "overlap", "overlaps dst, from byte 0, by 32"),
    (lambda d, a, b, t: adv.atan(d, a, 8, t[6944:]), "out-of-bounds", "has 1248 bytes, but needs at least 1280"),
    (lambda d, a, b, t: adv.sinh(d, a, 8, t[4:]), "misaligned", "temp_buffer is 6148"),
    (lambda d, a, b, t: adv.sinh(d, a[1:], 8), "misaligned", "src starts at byte 2052"),
    (lambda d, a, b, t: adv.sinh(d, a, -1), "out-of-range", "count is -1"),
    (lambda d, a, b, t: softmax(d, a, t[7680:]), "out-of-bounds", "has 512 bytes, but needs at least 544"),
    (
        lambda d, a, b, t: softmax(d, a, t[7168:], adv.soft_max_tiling_func([8, 64], 4, 2048)),
        "out-of-bounds",
        "has 1024 bytes, but needs at least 1632",
    ),
    (lambda d, a, b, t: softmax(d, a, t, adv.soft_max_tiling_func([8, 64], 4, 512)), "out-of-range", "least 544"),
    (lambda d, a, b, t: softmax(d, a[8:]), "out-of-bounds", "src has 2016 bytes, but needs at least 2048"),
    (lambda d, a, b, t: softmax(d, a, info=adv.SoftMaxShapeInfo(2, 12, 2, 12)), "misaligned", "src_k is 12"),
    (
        lambda d, a, b, t: softmax(d, a, info=adv.SoftMaxShapeInfo(2, 8, 2, 9)),
        "out-of-range",
        "is 8, but must be from 9",
    ),
    (lambda d, a, b, t: softmax(d, a, info=adv.SoftMaxShapeInfo(*[10**5] * 4)), "out-of-bounds", "dst has 2048"),
    (lambda d, a, b, t: softmax(d, a, info=adv.SoftMaxShapeInfo(4, 64, 4, 64), basic_block=True), "misaligned", "is 4"),
    (lambda d, a, b, t: adv.softmax(d, b, b, a, adv.SoftmaxTiling(), shape_info=INFO), "overlap", "max, from"),
    (lambda d, a, b, t: adv.log_softmax(d, None, None, d, adv.LogSoftMaxTiling(), shape_info=INFO), "overlap", "src"),
    (lambda d, a, b, t: adv.rmsnorm(d, a, d, 0.1, rms_tiling()), "overlap", "overlaps gamma"),
    (lambda d, a, b, t: adv.rmsnorm(d, a, b, 0.1, rms_tiling(256)), "out-of-range", "cover 0 rows.* is 8.*288 bytes"),
    (lambda d, a, b, t: adv.rmsnorm(d, a, b, 0.1, rms_tiling(4096), t[7168:]), "out-of-bounds", "at least 2080"),
    (lambda d, a, b, t: adv.layernorm(d, b, b[8:], a, b, b, 0.1, layer_tiling()), "overlap", "overlaps gamma"),
    (lambda d, a, b, t: adv.layernorm(d, b, b[8:], a, a, a, 0.1, layer_tiling(512)), "out-of-range", "832 bytes"),
    (lambda d, a, b, t: adv.quant(as_bytes(d, asc.int8), a, 1.0, 0.0, 32, t[7712:]), "out-of-bounds", "least 512"),
    (lambda d, a, b, t: adv.quant(as_bytes(d, asc.int8), a, b, 0.0, 96, scale_count=64), "misaligned", "the 64 scales"),
    (lambda d, a, b, t: dequant(d, t, 2, 8, 9), "out-of-range", "n is 8, but must be from 9"),
    (lambda d, a, b, t: dequant(d, d, 2, 8, 8), "overlap", "overlaps src"),
    (lambda d, a, b, t: adv.extract(d, as_bytes(b, asc.uint32), a, 256), "out-of-range", "is 256.* to 255"),
    (lambda d, a, b, t: adv.extract(d, as_bytes(b, asc.uint32), d, 1), "overlap", "overlaps src"),
]


@pytest.mark.parametrize(("body", "kind", "message"), DROPPED, ids=[message for *_, message in DROPPED])
def test_a_bad_call_is_dropped_with_a_finding(body, kind, message):
    (dst, a, b, buffer), run = attempt(body)
    assert only_finding(run).kind == kind and re.search(message, only_finding(run).message) and not run.ok
    assert (dst == -1).all() and a.tolist() == b.tolist() == X.tolist() and not buffer.any()


def test_a_count_past_the_tensors_is_out_of_bounds():
    assert kinds(attempt(lambda d, a, b, t: adv.log(d[256:], b, 264))[1]) == ["out-of-bounds"]


def test_what_the_vendor_does_not_promise_is_a_warning():
    def body(d, a, b, t):
        softmax(d, a, tiling=adv.soft_max_tiling_func([8, 64], 4, 4096), info=None)
        adv.quant(as_bytes(t, asc.int8), a, 1.0, 0.0, 40)

    (dst, *_, bytes_), run = attempt(body)
    assert run.ok and kinds(run) == ["misaligned", "uninitialized"] and np.count_nonzero(bytes_) == 40
    np.testing.assert_allclose(dst.reshape(8, 64).sum(1), 1, rtol=1e-6)


def test_layernorm_may_use_up_its_source():
    def body(d, a, b, t):
        adv.layernorm(d, b[64:], b[72:], a, b, b, 0.1, layer_tiling(576, True), t[7616:], True)

    (dst, a, *_), run = attempt(body)
    assert run.findings() == [] and np.isnan(a).all() and np.isfinite(dst).all()


@asc.jit
def crowded(z, taken):
    buffer = asc.TBuf(asc.TPosition.VECCALC)
    asc.TPipe().init_buffer(buffer, taken)
    src = buffer.get(asc.float16)
    asc.duplicate(src, 0.0, 32)
    adv.cosh(src[16:], src, 16)
    asc.data_copy(gm(z), src[16:], 16)


def test_a_call_with_no_buffer_needs_free_ub():
    taken = np.array([UB_BYTES - 1536, UB_BYTES - 1504], np.int32)
    runs = jax.vmap(lambda taken: launch(crowded, filled(16, np.float16), taken))(taken)
    assert runs.ok.tolist() == [True, False] and runs.outputs["z"][:, 0].tolist() == [1, 0]
    assert only_finding(runs).kind == "capacity"
    assert "borrows 1536 bytes of UB, but the pipe's buffers leave only 1504" in only_finding(runs).message


def test_borrowing_what_the_950_reserves_is_a_warning():
    run = eagerly(crowded, filled(16, np.float16), 247 * 1024, chip=NEWEST)
    assert run.ok and only_finding(run).kind == "capacity"


REFUSED = [
    (lambda d, a, b, t: adv.sinh(t, t), A2, "sinh does not take uint8"),
    (lambda d, a, b, t: adv.sinh(d, ub(asc.float16)), A2, "dst is float32 but src is float16"),
    (lambda d, a, b, t: adv.sinh(d, a), "Ascend910A", "has no sinh"),
    (lambda d, a, b, t: adv.sinh(d, 1.0), A2, "src must be a tensor"),
    (lambda d, a, b, t: adv.sinh(d, a, t, 8), A2, "Unlike in C.., it comes before temp_buffer"),
    (lambda d, a, b, t: adv.sinh(d, a, 8.0), A2, "count must be one integer"),
    (lambda d, a, b, t: adv.sinh(d, a, 8, b), A2, "temp_buffer is float32, but must be uint8"),
    (lambda d, a, b, t: adv.sinh(d, a, is_reuse_source=t.get_value(0)), A2, "is_reuse_source .* compile time"),
    (lambda d, a, b, t: adv.exp(d, a, 8), A2, "taylor_expand_level"),
    (lambda d, a, b, t: adv.exp(d, a, 8, 256), A2, "from 0 to 255"),
    (lambda d, a, b, t: adv.power(d, 2.0, 3.0), A2, "must be a tensor"),
    (lambda d, a, b, t: adv.axpy(ub(asc.float16), a, 1.0), A2, "does not take float32 to float16"),
    (lambda d, a, b, t: adv.gelu(d, a, high_performance=True), A2, "high_performance is not emulated"),
    (lambda d, a, b, t: softmax(d, a, data_format_nz=True), A2, "data_format_nz is not emulated"),
    (lambda d, a, b, t: softmax(d, a, tiling=rms_tiling()), A2, "must be an asc.adv.SoftmaxTiling, not RmsNormTiling"),
    (lambda d, a, b, t: adv.softmax(d, None, b, a, adv.SoftmaxTiling()), A2, "sum must be a tensor"),
    (lambda d, a, b, t: adv.quant(d, a, 1.0, 0.0), A2, "does not take float32 to float32"),
    (lambda d, a, b, t: adv.quant(ub(asc.int8), a, b, 0.0), "Ascend910A", "has no quant with a tensor of scales"),
    (lambda d, a, b, t: dequant(ub(asc.float16), t, 1, 8, 8), A2, "does not take float32 to float16"),
    (lambda d, a, b, t: adv.concat(d, a, b, 1), "Ascend310P3", "concat is not emulated on Ascend310P3"),
    (lambda d, a, b, t: adv.topk, A2, "asc.adv.topk is not emulated"),
]


@pytest.mark.parametrize(("body", "chip", "message"), REFUSED, ids=[message for *_, message in REFUSED])
def test_what_is_wrong_whatever_the_values_is_refused(body, chip, message):
    with pytest.raises(ContractError, match=message):
        attempt(body, chip=chip)


def test_the_namespace_lists_only_public_names():
    assert {"sinh", "SoftmaxTiling", "get_sinh_max_min_tmp_size"} <= set(dir(adv)) == set(adv.__all__)
    assert all(name[0] != "_" and callable(getattr(adv, name)) for name in dir(adv))


def test_the_functional_core_has_the_same_functions():
    state = jascend.State.create({"x": X}, sanitize=False, timed=False)
    a, d = ub(asc.float32, 0, 512), ub(asc.float32, 2048, 512)
    state = isa.adv.log(isa.data_copy(state, a, state.tensor("x"), 512), d, a)
    state = isa.adv.softmax(state, d, None, None, d, adv.soft_max_tiling_func([8, 64], 4, 4096), shape_info=INFO)
    run, rows = jascend.finish(isa.data_copy(state, state.tensor("x"), d, 512)), X.reshape(8, 64)
    np.testing.assert_allclose(run.outputs["x"], (rows / rows.sum(1, keepdims=True)).ravel(), rtol=1e-6)
