"""Running vector functions and thread functions. Both tiers use this, each with an `Engine` of its own."""
