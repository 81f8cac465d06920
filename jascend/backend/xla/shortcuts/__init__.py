"""Compiled launches that take fewer trips than their kernels do, and give the same bits, findings and cycles."""
