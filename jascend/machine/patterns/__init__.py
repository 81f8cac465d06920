"""The three orders in which instructions visit memory: one run of lanes, masked repeats, and nested rows."""
