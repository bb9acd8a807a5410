"""The season’s road in the window and on the TV."""
