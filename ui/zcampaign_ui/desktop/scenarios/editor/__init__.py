"""The scenario editor: a page for each part of a scenario."""
