"""The hardware as data: chips, element types, positions and the constants of the cycle model."""
