"""pyasc's module paths for dtypes and structs."""
