"""Turns SQLite's errors about a file or a disk into messages that say what to do."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError

from zcampaign.errors import FileTrouble

_CAUSES = {
    "SQLITE_FULL": "cannot be saved, because the disk is full. Free some space and try again",
    "SQLITE_READONLY_DBMOVED": "has been moved or deleted since it was opened. Use “Save a copy” to keep the campaign",
    "SQLITE_READONLY_ROLLBACK": "was being saved when the app stopped, and is read-only. Make it writable to mend it",
    "SQLITE_READONLY_DIRECTORY": "is in a read-only folder. Copy it to a folder of your own",
    "SQLITE_READONLY": "is read-only. Make it writable, or work on a copy",
    "SQLITE_CANTOPEN": "cannot be opened. Check that you may read and write both it and its folder",
    "SQLITE_BUSY": "is in use by another program. Try again in a moment",
    "SQLITE_NOTADB": "is not a zcampaign file, or its start has been overwritten",
    "SQLITE_CORRUPT": "is damaged or cut short",
    "SQLITE_IOERR": "cannot be read or saved, because the disk is full or reported an error",
}
# A table, a column or the text in one is not as it was written. These have no error code of their own.
_SIGNS_OF_DAMAGE = (
    "no such table",
    "no such column",
    "Could not decode to UTF-8",
    "unsupported file format",
    "foreign key mismatch",
)


class ReadOnly(FileTrouble):
    """The file or its folder may not be written."""


def damaged(name: str, how: str) -> FileTrouble:
    return FileTrouble(f"{name} is damaged: {how}. Nothing was changed.")


@contextmanager
def explained(name: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, DBAPIError) as error:
        original = getattr(error, "orig", error)
        if str(original).startswith(_SIGNS_OF_DAMAGE):
            raise damaged(name, str(original).partition(" with text")[0]) from error
        code = getattr(original, "sqlite_errorname", "")
        cause = next((cause for start, cause in _CAUSES.items() if code.startswith(start)), None)
        if cause is None:
            raise
        kind = ReadOnly if code.startswith("SQLITE_READONLY") else FileTrouble
        raise kind(f"{name} {cause}. Nothing was changed.") from error
