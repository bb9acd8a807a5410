"""The runner, and the rules of play: plain functions that ask for their dice and choices."""
