"""The mathematics of each operator, for NumPy and jax.numpy alike, and data to try it on."""

import jax
import jax.numpy as jnp
import numpy as np

F32, F16, BF16 = np.dtype("float32"), np.dtype("float16"), np.dtype(jnp.bfloat16)


def normal(*shape, dtype=F32, seed=0):
    return np.random.default_rng([seed, *shape]).normal(size=shape).astype(dtype)


def normals(*shapes, dtype=F32):
    return [normal(*shape, dtype=dtype, seed=seed) for seed, shape in enumerate(shapes)]


def bytes_of(*shape):
    return np.random.default_rng(shape).integers(-128, 128, shape).astype(np.int8)


def widened(arrays, dtype):
    return [array.astype(dtype) for array in arrays]


def gelu(x):
    return x / 2 * (1 + x.__array_namespace__().tanh((2 / np.pi) ** 0.5 * (x + 0.044715 * x**3)))


def softmax(x):
    terms = x.__array_namespace__().exp(x - x.max(-1, keepdims=True, initial=-np.inf))
    return terms / terms.sum(-1, keepdims=True)


def rms_norm(x, gamma, eps=1e-6):
    return x / ((x * x).mean(-1, keepdims=True) + eps) ** 0.5 * gamma


def layer_norm(x, gamma, beta, eps=1e-5):
    return (x - x.mean(-1, keepdims=True)) / (x.var(-1, keepdims=True) + eps) ** 0.5 * gamma + beta


def matmul(a, b, bias=0):
    return a @ b + bias


def quantized_matmul(a, b, scale, bias=0):
    return (a @ b) * scale + bias


def attention(q, k, v, scale=None, mask=True, causal=False):
    scores = q @ k.mT * (max(q.shape[-1], 1) ** -0.5 if scale is None else scale)
    seen = np.broadcast_to(mask, scores.shape)
    seen = np.tril(seen) if causal else seen
    sees_any, where = seen.any(-1, keepdims=True), scores.__array_namespace__().where
    return where(sees_any, softmax(where(seen | ~sees_any, scores, -np.inf)), 0) @ v


def assert_close(actual, expected, dtype, *, roundings=0):
    """Within a unit of the type, plus what a float32 sum may lose of the largest element.

    Each of `roundings` to the type on the way may lose a unit of the largest element too.
    """
    expected, info = np.asarray(expected, np.float64), jnp.finfo(dtype)
    assert isinstance(actual, jax.Array) and (actual.shape, actual.dtype) == (expected.shape, dtype)
    largest = np.abs(expected[np.isfinite(expected)]).max(initial=0)
    atol = (4e-6 + roundings * float(info.eps)) * largest + float(info.smallest_subnormal)
    np.testing.assert_allclose(np.asarray(actual).astype(np.float64), expected, rtol=float(info.eps), atol=atol)
