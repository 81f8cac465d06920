"""The Matmul object. It is written in the dialect, on the steps of `isa.matmul`, so it serves Python and C++ alike."""
