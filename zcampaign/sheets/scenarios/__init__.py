"""A scenario's brief and its secret facts."""
