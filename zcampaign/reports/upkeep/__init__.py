"""The steps before a game."""
