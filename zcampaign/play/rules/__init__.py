"""Changing what is played: house rules, optional rule sets and scenarios."""
