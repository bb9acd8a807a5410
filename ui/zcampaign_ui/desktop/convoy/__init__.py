"""The Convoy screen: what is coming, and what to do about it."""
