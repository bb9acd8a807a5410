"""After the game: the haul and the casualties."""
