"""A sitting at the table: who plays, their chips, and one round after another."""
