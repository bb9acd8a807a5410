"""The season's road: its map, its stops, and how the convoy chooses among them."""
