"""pyasc's host-side settings."""
