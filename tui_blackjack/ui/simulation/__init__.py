"""The simulator's screen."""
