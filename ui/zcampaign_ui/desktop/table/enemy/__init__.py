"""“Move these now”: the list of zombie packs and locals, on Table and the TV."""
