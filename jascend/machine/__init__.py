"""The machine as data: chips, types, tensors, memories and the state, with the one load and the one store."""
