"""Importing rosters and exporting the campaign from the window."""
