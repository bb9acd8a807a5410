"""The locals at the table: their people, their mood towards each gang, their orders, and dealings with them."""
