"""How the automatic player plays each part of a season."""
