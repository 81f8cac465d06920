"""Data movement between GM and UB, and within UB."""
