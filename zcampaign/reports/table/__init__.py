"""The game under way."""
