"""Drills and exams."""
