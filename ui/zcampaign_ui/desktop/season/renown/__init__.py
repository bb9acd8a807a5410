"""Renown, the honours and the next season in the window."""
