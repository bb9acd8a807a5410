"""What each ganger and vehicle has done, worked out from the events."""
