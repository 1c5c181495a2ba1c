"""The chart and the coach's other screens."""
