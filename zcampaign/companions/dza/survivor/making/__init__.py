"""Making a survivor, and going up levels."""
