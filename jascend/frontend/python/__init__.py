"""Python kernels: the objects that they work with, and in `staging` the way from their source to a program."""
