"""The table: setting a game up, the game under way, and what can be done in it."""
