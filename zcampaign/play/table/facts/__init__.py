"""Playing a secret fact, and what it does at the table."""
