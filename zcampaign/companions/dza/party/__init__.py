"""A party of survivors: its journey day, its camp and its base."""
