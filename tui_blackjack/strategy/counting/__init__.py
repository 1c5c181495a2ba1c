"""Count systems, index plays and bet ramps."""
