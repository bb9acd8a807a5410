"""The parts of the season’s data that a club can house-rule, as rulebook/parts.py asks for them."""
