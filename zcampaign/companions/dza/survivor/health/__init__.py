"""Staying alive and well: care, rest, conditions and stress."""
