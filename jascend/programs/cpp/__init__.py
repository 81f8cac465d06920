"""Whole Ascend C programs. Their host code runs in a process of its own, and asks this one for each launch."""
