"""The road between two games, shared by every companion whose rules pack has a `road` part."""
