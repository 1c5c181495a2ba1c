"""The rules of the game: no I/O, no clock and no global random state."""
