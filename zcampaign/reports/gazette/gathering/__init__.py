"""Reading what happened on each day, with every correction honoured. Nothing here chooses any wording."""
