"""What front ends may know of the season, and what they can do in it."""
