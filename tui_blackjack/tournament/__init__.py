"""Tournaments: their rules, the rivals, the tour and the daily shoe."""
