"""The careers of gangers and vehicles: their pages, the lines on their cards, and epitaphs."""
