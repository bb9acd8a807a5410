"""Sheets for the game table."""
