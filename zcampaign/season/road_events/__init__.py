"""The events between stops, and the closed set of effects and needs that stories also use."""
