"""The table as cells: pure functions of a size, a look and a view."""
