"""What every layer uses: errors, source locations, records, and logic that folds while its operands are known."""
