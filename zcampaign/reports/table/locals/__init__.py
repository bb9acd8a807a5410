"""The locals at the table: their line in the list of moves, their panel, and what can be done with them."""
