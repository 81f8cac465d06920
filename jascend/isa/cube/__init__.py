"""The cube unit, and the copies that feed and drain it."""
