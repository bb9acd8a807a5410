"""Reading and writing rules packs, house rules and scenarios."""
