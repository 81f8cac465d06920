"""Whole programs: those written for pyasc or in Ascend C++, and operator projects."""
