"""Running a kernel over a grid of parameters, and keeping a verdict on each row."""
