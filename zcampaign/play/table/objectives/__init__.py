"""A scenario’s objectives: ticking them off by gang, and their rewards."""
