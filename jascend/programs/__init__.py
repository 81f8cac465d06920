"""`jascend run`: whole programs that were written for pyasc."""
