"""What the text of one cell means: a heading, a label, a count, a trait, a list of kit."""
