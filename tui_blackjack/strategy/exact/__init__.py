"""The solver: the exact value of every hand and play."""
