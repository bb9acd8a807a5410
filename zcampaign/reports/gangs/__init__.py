"""Gangs, members and vehicles."""
