"""Taking out of a copy the photos that were undone, since whoever is given it should not find them there."""

import sqlite3

# Rules are kept as JSON, and are left alone. A photo that any step still done has used is kept for undo.
_UNDONE = """
    SELECT hash FROM keepsake
    WHERE substr(data, 1, 1) != CAST('{' AS BLOB)
        AND hash NOT IN (SELECT photo FROM member WHERE photo NOT NULL)
        AND hash NOT IN (SELECT photo FROM vehicle WHERE photo NOT NULL)
        AND hash NOT IN (SELECT photo FROM gazette_photo)
        AND NOT EXISTS (SELECT 1 FROM action WHERE standing = 'done' AND instr(changes, hash))"""
_DROP_REDO = """
    UPDATE action SET standing = 'dropped', changes = ''
    WHERE standing = 'undone' AND id >= (SELECT min(id) FROM action WHERE standing = 'undone' AND instr(changes, ?))"""


def drop_undone_photos(copy: sqlite3.Connection) -> None:
    """In the copy, redo then stops before the step that added such a photo."""
    if photos := copy.execute(_UNDONE).fetchall():
        copy.executemany(_DROP_REDO, photos)
        copy.executemany("DELETE FROM keepsake WHERE hash = ?", photos)
        # Rebuilt, since a deleted row's bytes may stay in the free pages.
        copy.executescript("PRAGMA temp_store = MEMORY; VACUUM;")
