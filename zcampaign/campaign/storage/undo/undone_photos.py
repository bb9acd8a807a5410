"""Taking out of a copy the photos that were undone, since whoever is given it should not find them there."""

import sqlite3

# Rules are kept as JSON, and are left alone. Undo needs each photo that a step still standing has used.
_UNDONE = """
    SELECT hash FROM keepsake
    WHERE substr(data, 1, 1) != CAST('{' AS BLOB)
        AND hash NOT IN (SELECT photo FROM member WHERE photo NOT NULL)
        AND NOT EXISTS (SELECT 1 FROM action WHERE standing = 'done' AND instr(changes, hash))"""
_DROP_REDO = """
    UPDATE action SET standing = 'dropped', changes = ''
    WHERE standing = 'undone' AND id >= (SELECT min(id) FROM action WHERE standing = 'undone' AND instr(changes, ?))"""


def drop_undone_photos(copy: sqlite3.Connection) -> None:
    """Redo then stops short of the step that added one."""
    if photos := copy.execute(_UNDONE).fetchall():
        copy.executemany(_DROP_REDO, photos)
        copy.executemany("DELETE FROM keepsake WHERE hash = ?", photos)
        # Rebuilt, since a deleted row's bytes may stay in the free pages.
        copy.executescript("PRAGMA temp_store = MEMORY; VACUUM;")
