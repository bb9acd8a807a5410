"""What surrounds the screens of an open campaign."""
