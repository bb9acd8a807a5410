"""Reading and writing rules packs as TOML."""
