"""What the coach shows at the table, in drills and in history: its line, and the Why dialog."""
