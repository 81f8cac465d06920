"""Launching kernels: `emulate`, the running of staged programs on several cores, and `Run`."""
