"""Turning a workbook, a text file or a pasted table into cells. Nothing here knows what a roster is."""
