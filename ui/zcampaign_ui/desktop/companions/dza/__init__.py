"""The Darkest Zombie Apocalypse."""
