"""A season’s story: its chapters, its five clues, its finale and its endings."""
