"""One Alembic migration for each format of the campaign file."""
