"""Operators that are real Ascend C kernels, called like JAX functions.

The public API is the names in `__all__`, with `kernel`, `tiling` and `run` of each. The modules are private.
"""

from ._attention import attention
from ._elementwise import add, gelu, sinh
from ._matmul import matmul
from ._movement import pad, transpose
from ._norms import layer_norm, rms_norm
from ._quantized import quantized_matmul
from ._reductions import reduce_max, reduce_mean, reduce_min, reduce_sum
from ._softmax import softmax

__all__ = [
    "add",
    "attention",
    "gelu",
    "layer_norm",
    "matmul",
    "pad",
    "quantized_matmul",
    "reduce_max",
    "reduce_mean",
    "reduce_min",
    "reduce_sum",
    "rms_norm",
    "sinh",
    "softmax",
    "transpose",
]
