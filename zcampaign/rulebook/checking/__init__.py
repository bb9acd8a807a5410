"""Finding what is wrong with a rules pack."""
