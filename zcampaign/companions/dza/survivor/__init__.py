"""One survivor: making them, the figures on their sheet, and their upkeep."""
