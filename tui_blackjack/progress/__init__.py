"""Statistics: results, accuracy and readiness."""
