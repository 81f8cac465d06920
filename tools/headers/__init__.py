"""Writes the C++ headers that follow from the instructions: `python -m headers`."""
