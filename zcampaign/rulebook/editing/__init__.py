"""Editing the rules, and saying what has changed."""
