"""The state of the machine: memories, tensors and access patterns, with the one load and the one store."""
