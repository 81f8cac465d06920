"""Findings: their rules, the ledger that holds them during a run, their text, and suppressions."""
