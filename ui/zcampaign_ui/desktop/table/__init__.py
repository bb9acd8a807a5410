"""The Table screen: setting a game up, and playing it."""
