"""The strategy chart, its rules of thumb and its index plays."""
