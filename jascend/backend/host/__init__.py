"""The host tier: a program run by Python on NumPy memories, with no compilation of the kernel."""
