"""Writing, choosing and showing scenarios."""
