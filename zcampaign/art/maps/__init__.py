"""The geometry of a road map, which the window and the paper both draw."""
