"""How rules are called, asked about and replayed. No rule of any game is here."""
