"""What a survivor carries, and how it runs out and wears out."""
