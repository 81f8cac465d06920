"""The high-level API."""
