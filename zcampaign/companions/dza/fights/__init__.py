"""The Darkest Zombie Apocalypse in the fight tracker: what creatures and hordes do, and how survivors answer."""
