"""Sheets about a gang's people: rosters, cards and the tables for rolling a recruit."""
