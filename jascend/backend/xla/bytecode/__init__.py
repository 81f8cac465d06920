"""Compiling a large kernel by kind, not by site: its program becomes a table, which one dispatch loop runs."""
