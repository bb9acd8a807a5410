"""Attacks, damage and talents."""
