"""Z-Dayz."""
