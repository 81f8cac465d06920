"""Operator projects: a folder with op_host and op_kernel, as a JAX function."""
