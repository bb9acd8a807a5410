"""Shooting at Zombies."""
