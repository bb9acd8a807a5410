"""Shooting at Zombies."""

ID = "shooting-at-zombies"
