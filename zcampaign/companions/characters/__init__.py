"""What the role-play systems share. It is no companion itself, and has no rules pack."""
