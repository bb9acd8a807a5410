"""The Gangs screen."""
