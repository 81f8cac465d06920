"""Operators that are real Ascend C kernels, called like JAX functions."""
