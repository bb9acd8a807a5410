"""Importing rosters: from the cells of a book to the gangs of a campaign.

`reader.read_rosters` is the way in. It works in three stages:

1. `layout` finds the tables on each sheet, what their columns hold, and which of their rows are people.
2. `contents` reads those tables, and the cells around them, into gangs.
3. `remarks` tells of every cell that was not read and all that was assumed.

`text` says what the words in one cell mean, for both of the first two.
"""
