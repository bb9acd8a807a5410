"""Before the game: the new day, food, fuel, breakdowns, lessons, IT and loadout."""
