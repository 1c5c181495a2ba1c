"""Exact values, charts, counts and indices."""
