"""Z-Dayz on the Characters screen, and the figures that the printed sheet shares with it."""
