"""SQLite's complaints about a file or a disk, in words that say what to do."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError

from zcampaign.errors import FileTrouble

_CAUSES = {
    "SQLITE_FULL": "cannot be saved, because the disk is full. Free some space and try again",
    "SQLITE_READONLY_DBMOVED": "has been moved or deleted since it was opened. Use “Save a copy” to keep the campaign",
    "SQLITE_READONLY": "is read-only, or its folder is. Copy it to a folder of your own",
    "SQLITE_CANTOPEN": "cannot be opened. Check that you may read and write both it and its folder",
    "SQLITE_BUSY": "is in use by another program. Try again in a moment",
    "SQLITE_NOTADB": "is not a zcampaign file, or its start has been overwritten",
    "SQLITE_CORRUPT": "is damaged",
    "SQLITE_IOERR": "cannot be read or saved, because the disk is full or reported an error",
}


@contextmanager
def explained(name: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, DBAPIError) as error:
        code = getattr(getattr(error, "orig", error), "sqlite_errorname", "")
        cause = next((cause for start, cause in _CAUSES.items() if code.startswith(start)), None)
        if cause is None:
            raise
        raise FileTrouble(f"{name} {cause}. Nothing was changed.") from error
