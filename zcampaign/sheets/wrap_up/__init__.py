"""Sheets for after the game."""
