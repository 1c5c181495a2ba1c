"""Settings, tables, themes, keys and count systems: the TOML files."""
