"""The Gazette screen, and sharing what it shows."""
