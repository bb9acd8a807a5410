"""Opening, watching and restoring campaign files."""
