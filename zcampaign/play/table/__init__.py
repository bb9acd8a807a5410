"""The game: sound, spawns, buildings, searches and loot."""
