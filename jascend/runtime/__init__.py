"""Launching kernels: `emulate`, `Run` and `sweep`."""
