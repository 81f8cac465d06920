"""The checks on accesses: bounds, races, definedness, buffers and caches. Nothing here knows an instruction."""
