"""The road between two games, for every companion whose pack has a `road` part."""
