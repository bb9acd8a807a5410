"""The story as far as it has been told. Nothing here holds an unfound clue or untold text."""
