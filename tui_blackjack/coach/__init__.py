"""Verdicts, prices and reasons for a player's decisions."""
