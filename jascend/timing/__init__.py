"""The cycle model: costs, the clocks of the pipes, and traces."""
