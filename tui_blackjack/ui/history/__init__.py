"""Past rounds: their list, and the replay of one."""
