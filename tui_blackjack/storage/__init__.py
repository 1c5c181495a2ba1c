"""Settings, tables, themes, the saved game and its history."""
