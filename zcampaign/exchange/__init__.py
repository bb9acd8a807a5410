"""A campaign in other programs’ formats."""
