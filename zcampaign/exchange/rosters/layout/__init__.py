"""Where things are on a sheet: its tables, their columns, their rows and their titles."""
