"""Zombie packs on the table: their letters, how they move, and who puts them down."""
