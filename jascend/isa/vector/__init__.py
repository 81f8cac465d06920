"""The vector unit: its call forms, and the instructions that compute."""
