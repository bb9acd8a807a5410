"""What each gang brought back from the game."""
