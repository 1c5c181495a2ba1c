"""The saved game and its history."""
