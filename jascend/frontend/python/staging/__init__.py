"""Turning the Python of a kernel into a program: rewriting its source, and recording what that source does."""
