"""The rules in force, and scenarios."""
