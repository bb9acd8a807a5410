"""The wrap-up, which the Table screen shows after a game."""
