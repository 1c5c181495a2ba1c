"""The eye in the sky."""
