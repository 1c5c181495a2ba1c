"""The shipped themes, one TOML file each."""
