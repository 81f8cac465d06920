"""What one lane of the vector unit computes, to the bit and alike on every platform.

XLA flushes float32 and bfloat16 subnormals on a CPU, approximates division on a GPU, and leaves the bits of a NaN to
the processor. So results are put together from integers, and get their derivatives from ordinary float expressions.
"""
