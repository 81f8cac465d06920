"""Findings, and the checks that read access patterns. Nothing here knows an instruction by name."""
