"""pyasc's module paths for the language."""
