"""What every sheet is made of: marks, type, tables and pages."""
