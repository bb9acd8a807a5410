"""Career pages, and the parts of a career that cards show."""
