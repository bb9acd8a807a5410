"""Rules packs, name lists and icons."""
