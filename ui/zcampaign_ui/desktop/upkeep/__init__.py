"""The Upkeep screen."""
