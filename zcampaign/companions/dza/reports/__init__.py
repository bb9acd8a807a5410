"""The DZA on the Characters screen, and the words and figures that the printed sheet shares with it."""
