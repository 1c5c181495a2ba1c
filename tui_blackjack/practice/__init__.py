"""Grading, counting, drills and statistics."""
