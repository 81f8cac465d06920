"""First derivatives on the host: a run writes a tape of linear maps, which is then played forth or back."""
