"""The story on the Road screen: its chapters and clues, the finale, and the ending."""
