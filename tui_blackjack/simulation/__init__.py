"""Rounds at speed."""
