"""Results and accuracy over time."""
