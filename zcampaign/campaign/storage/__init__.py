"""The campaign's SQLite file: opening it, checking it, and bringing it up to date."""
