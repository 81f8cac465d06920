"""The compiled tier: a program traced into one JAX operation."""
