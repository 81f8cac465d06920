"""The C API, under its C names."""
