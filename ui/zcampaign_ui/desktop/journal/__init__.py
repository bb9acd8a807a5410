"""The Journal screen, and the day's report."""
