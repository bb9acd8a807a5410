"""Reading gangs from a book's cells: its tables and labels are found, and then read. Start at reader.py."""
