"""A campaign as a plain SQLite database, of this format or an older one: opening it, and copying it."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any, cast

import msgspec
from sqlalchemy import Engine, NullPool, StaticPool, create_engine
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.util import LRUCache

from zcampaign.campaign.storage.errors import ReadOnly, damaged, explained
from zcampaign.errors import FileTrouble
from zcampaign.writing import new_file

APPLICATION_ID = 0x5A43_4D50  # "ZCMP"
FORMAT = 2  # kept in the file as its user_version; each has a migration
WAIT_SECONDS = 3.0
_COMPILED: LRUCache[Any, Any] = LRUCache(1000)


def in_memory() -> sqlite3.Connection:
    database = _connect(":memory:")
    database.executescript(f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT};")
    return database


def connect(path: Path) -> sqlite3.Connection:
    """Refuses a file that is foreign, newer or damaged, before anything can be written to it."""
    # Unlike Path.is_file, this raises nothing for a folder that may not be read.
    if not os.path.isfile(path):  # noqa: PTH113
        raise FileTrouble(f"There is no campaign at {path}.")
    with explained(path.name), ExitStack() as on_failure:
        # Always read-write where allowed, since SQLite needs that to finish the rollback after a crash.
        database = _connect(f"{path.resolve().as_uri()}?mode=rw")
        on_failure.callback(database.close)
        try:
            with _snapshot(database):
                _check_is_ours(database, path)
                check_whole(database, path.name)
        except UnicodeDecodeError:  # SQLite's own complaint quotes the garbled bytes
            raise damaged(path.name, "its list of tables cannot be read") from None
        on_failure.pop_all()
    return database


def connect_read_only(path: Path) -> sqlite3.Connection:
    """Unlike `connect`, this does not check the file."""
    return _connect(f"{path.absolute().as_uri()}?mode=ro")


def sync_each_commit(database: sqlite3.Connection) -> None:
    """A commit is the deletion of the rollback journal. FULL leaves that unsynced, and a power cut may undo it."""
    database.execute("PRAGMA synchronous = EXTRA")


def engine_on(database: sqlite3.Connection) -> Engine:
    """All engines share a dialect and a cache, so a query is compiled once however many campaigns are opened."""
    first = _first_engine()
    pool = StaticPool(lambda: cast(DBAPIConnection, database), dialect=first.dialect)
    return Engine(pool, first.dialect, first.url, execution_options={"compiled_cache": _COMPILED})


@cache
def _first_engine() -> Engine:
    engine = create_engine("sqlite://", poolclass=NullPool, json_deserializer=_read_json)
    engine.connect().close()  # the dialect learns what this SQLite can do
    return engine


def number(database: sqlite3.Connection, query: str) -> int:
    return int(database.execute(query).fetchone()[0])


def format_of(database: sqlite3.Connection) -> int:
    return number(database, "PRAGMA user_version")


def why_read_only(database: sqlite3.Connection, name: str) -> str:
    """Empty if it can be written. It tries a change and rolls it back, since permissions alone do not tell."""
    try:
        with explained(name), _snapshot(database, "BEGIN IMMEDIATE"):
            database.execute(f"PRAGMA user_version = {format_of(database)}")
    except ReadOnly as trouble:
        return str(trouble)
    return ""


def check_whole(database: sqlite3.Connection, name: str, *, indexes_too: bool = False) -> None:
    pragma = "integrity_check" if indexes_too else "quick_check"
    if database.execute(f"PRAGMA {pragma}(1)").fetchone() != ("ok",):
        raise damaged(name, "part of it cannot be read")
    if orphan := database.execute("PRAGMA foreign_key_check").fetchone():
        raise damaged(name, f"a row of its table “{orphan[2]}” is missing")
    if number(database, "SELECT count(*) FROM campaign") != 1:
        raise damaged(name, "its name, day and rules are missing")


@contextmanager
def copied(database: sqlite3.Connection, name: str, path: Path, *, synced: bool = True) -> Iterator[sqlite3.Connection]:
    """Yields a copy for checking, which becomes the new file `path` unless the block raises."""
    with new_file(path, synced=synced) as draft, explained(path.name), closing(_connect(draft.as_uri())) as copy:
        # A draft needs no journal, and is synced later, when the campaign is free for writing again.
        copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;")
        copy_into(copy, database, name)
        yield copy


def copy_into(copy: sqlite3.Connection, database: sqlite3.Connection, name: str) -> None:
    with _snapshot(database):
        # Left to take its own lock, the backup would wait for a busy file for ever.
        with explained(name):
            format_of(database)
        database.backup(copy)


@contextmanager
def _snapshot(database: sqlite3.Connection, begin: str = "BEGIN") -> Iterator[None]:
    database.execute(begin)
    try:
        yield
    finally:
        database.rollback()


def _connect(address: str) -> sqlite3.Connection:
    # SQLite takes no host, so a Windows network drive, file://server/share, is spelt file:////server/share.
    address = re.sub("^file://(?!/)", "file:////", address)
    # With no isolation level the driver begins no transaction of its own.
    database = sqlite3.connect(address, uri=True, isolation_level=None, timeout=WAIT_SECONDS)
    # The file may be a stranger's, so its tables may call none of our functions.
    database.execute("PRAGMA trusted_schema = OFF")
    # On macOS a plain sync stops at the disk's cache, which a dead battery loses. Other systems ignore this.
    database.execute("PRAGMA fullfsync = ON")
    return database


def _read_json(cell: str) -> object:
    try:
        return msgspec.json.decode(cell)
    except (ValueError, TypeError):
        raise damaged("The campaign", "one of its rows cannot be read") from None


def _check_is_ours(database: sqlite3.Connection, path: Path) -> None:
    pages = number(database, "PRAGMA page_count")
    if not pages:
        raise FileTrouble(f"{path.name} is empty, so it holds no campaign.")
    if number(database, "PRAGMA application_id") != APPLICATION_ID or format_of(database) < 1:
        raise FileTrouble(f"{path.name} is not a zcampaign file.")
    if format_of(database) > FORMAT:
        raise FileTrouble(f"{path.name} was saved by a newer zcampaign. Update the app to open it.")
    # SQLite itself notices only whole missing pages.
    if path.stat().st_size < pages * number(database, "PRAGMA page_size"):
        raise damaged(path.name, "it is cut short")
    if number(database, "SELECT count(*) FROM sqlite_master WHERE type IN ('trigger', 'view') OR rootpage = 0"):
        raise FileTrouble(f"{path.name} holds triggers or views, which no campaign has, so it was not opened.")
