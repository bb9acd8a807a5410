"""Noticing that an open campaign's file has been deleted, replaced or copied over.

SQLite expects every change to come from another SQLite. After a copy it may go on using the pages and the list of
tables that it has cached, and write them into a file where they do not belong.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from zcampaign.campaign.storage import database, versions
from zcampaign.errors import FileTrouble


class FileGone(FileTrouble):
    """There is nothing at the open campaign's path."""


class FileReplaced(FileTrouble):
    """What is at the path is not the campaign that was opened, so it must be opened again."""


class Stamp(NamedTuple):
    identity: tuple[int, int]
    size: int
    modified: int  # in nanoseconds

    @property
    def is_coarse(self) -> bool:
        """Whether a change might not show in it: a USB stick keeps time in steps of 10 ms, or even 2 seconds."""
        return self.modified % 10_000_000 == 0


def stamp_of(path: Path) -> Stamp | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return Stamp((found.st_dev, found.st_ino), found.st_size, found.st_mtime_ns)


def gone(path: Path) -> FileGone:
    return FileGone(
        f"{path.name} has been moved or deleted since it was opened. "
        "Use “Save a copy” to keep the campaign. Nothing was changed."
    )


def replaced(path: Path) -> FileReplaced:
    return FileReplaced(f"{path.name} has been replaced by another program since it was opened. Nothing was changed.")


class Guard:
    """Refuses a file that has changed, unless it was played on from the version last read, as by a second window."""

    def __init__(self, sqlite: sqlite3.Connection, path: Path, opened: Stamp) -> None:
        self._sqlite, self._path = sqlite, path.absolute()
        self._stamp = opened
        self._layout = self._read_layout()
        self._commits = self._commits_elsewhere()
        self.version = versions.version_of(sqlite)
        self.outside_changes = 0
        self._rows_changed = 0
        self._whole = True
        self._overwritten = False

    def begin(self, *, writing: bool) -> None:
        """Begins a transaction. A file that is gone can still be read, through the connection."""
        try:
            stamp = self._stamp_now()
        except FileGone:
            if writing:
                raise
            stamp = self._stamp
        may_have_changed = stamp != self._stamp or (writing and stamp.is_coarse)
        if may_have_changed:
            self._sqlite.execute("PRAGMA shrink_memory")  # forgets the cached pages
        try:
            self._sqlite.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            may_have_changed = may_have_changed or self._commits_elsewhere() != self._commits
            fits = database.format_of(self._sqlite) == database.FORMAT and (
                not may_have_changed or self._follows_last_version()
            )
        except sqlite3.DatabaseError as error:
            if stamp == self._stamp or not _is_unreadable(error):
                raise
            fits = False
        if not fits:
            self._overwritten = True
            raise replaced(self._path)
        if may_have_changed:
            self._catch_up(self._stamp_now() if writing else stamp)
        if writing and not self._whole:  # a copy may be only half done
            database.check_whole(self._sqlite, self._path.name)
            self._whole = True
        self._rows_changed = self._sqlite.total_changes

    @contextmanager
    def committing(self) -> Iterator[None]:
        """The transaction holds the write lock, so if the file has changed, something has been copied over it."""
        if self._stamp_now() != self._stamp:
            raise replaced(self._path)
        if self._sqlite.total_changes != self._rows_changed:
            versions.count_save(self._sqlite)
        version = versions.version_of(self._sqlite)
        yield
        self.version = version
        if (stamp := stamp_of(self._path)) and stamp.identity == self._stamp.identity:
            self._stamp = stamp

    def check_in_place(self) -> None:
        self._stamp_now()

    def holds_unlinked_file(self) -> bool:
        """Whether the campaign that was opened can be read only through this connection now."""
        stamp = stamp_of(self._path)
        # SQLite finds a rollback journal by its name, and would take the new file's for the old one's.
        busy = os.path.lexists(f"{self._path}-journal")
        return not (self._overwritten or busy or (stamp and stamp.identity == self._stamp.identity))

    def _stamp_now(self) -> Stamp:
        if not (stamp := stamp_of(self._path)):
            raise gone(self._path)
        if self._overwritten or stamp.identity != self._stamp.identity:
            raise replaced(self._path)
        return stamp

    def _follows_last_version(self) -> bool:
        return self._read_layout() == self._layout and versions.follows(self._sqlite, self.version)

    def _catch_up(self, stamp: Stamp) -> None:
        now = stamp, versions.version_of(self._sqlite), self._commits_elsewhere()
        if now != (self._stamp, self.version, self._commits):
            self._stamp, self.version, self._commits = now
            self._whole = False
            self.outside_changes += 1

    def _commits_elsewhere(self) -> int:
        return database.number(self._sqlite, "PRAGMA data_version")

    def _read_layout(self) -> list[tuple[str, int]]:
        """Two copies of a campaign may keep their tables on different pages, under the same schema version."""
        return self._sqlite.execute("SELECT name, rootpage FROM sqlite_master").fetchall()


class MemoryGuard(Guard):
    """For a read-only file that is shown from a copy in memory. Any change to the file counts as replacing it."""

    def begin(self, *, writing: bool) -> None:
        self._sqlite.execute("BEGIN")

    @contextmanager
    def committing(self) -> Iterator[None]:
        yield

    def _stamp_now(self) -> Stamp:
        if (stamp := super()._stamp_now()) != self._stamp:
            raise replaced(self._path)
        return stamp


def _is_unreadable(error: sqlite3.DatabaseError) -> bool:
    code = getattr(error, "sqlite_errorname", "SQLITE_ERROR")  # text that cannot be decoded has none
    return code.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT", "SQLITE_ERROR"))
