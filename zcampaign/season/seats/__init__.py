"""Seats in vehicles, who sits a game out for want of one, and towing."""
