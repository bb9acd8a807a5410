"""Dice notation, exact odds, and the questions through which every rule gets its dice and choices."""
