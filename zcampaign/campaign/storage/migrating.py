"""Bringing a file of an older format up to date. A migration's revision is the number of the format that it gives."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from alembic.migration import MigrationContext
from alembic.operations import Operations
from alembic.script import ScriptDirectory
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from zcampaign.campaign.storage import database, schema
from zcampaign.campaign.storage.backups import make_and_restore
from zcampaign.campaign.storage.errors import explained
from zcampaign.campaign.storage.undo.history_check import undo_faults
from zcampaign.errors import FileTrouble

MIGRATIONS = Path(__file__).parents[1] / "migrations"


def migrate(path: Path) -> None:
    """Backs up first, and commits only when every step has run and the result has been checked."""
    with _explained_migrating(path.name):
        make_and_restore.back_up(path)
        with closing(database.connect(path)) as sqlite:
            database.sync_each_commit(sqlite)
            _bring_up_to_date(sqlite, path.name)


def migrate_copy(copy: sqlite3.Connection, name: str) -> None:
    """For the copy in memory of a file that is read-only."""
    with _explained_migrating(name):
        _bring_up_to_date(copy, name)


def upgrade(connection: Connection, start: int, end: int) -> None:
    """Format 0 is an empty database."""
    scripts = ScriptDirectory(MIGRATIONS, version_locations=[MIGRATIONS])
    with Operations.context(MigrationContext.configure(connection)):
        for format in range(start + 1, end + 1):
            scripts.get_revision(str(format)).module.upgrade()
            connection.exec_driver_sql(f"PRAGMA user_version = {format}")


def _bring_up_to_date(sqlite: sqlite3.Connection, name: str) -> None:
    with database.engine_on(sqlite).connect() as connection:
        # Reshaping a table drops it, which foreign keys would refuse. They are checked afterwards.
        sqlite.execute("PRAGMA foreign_keys = OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        last_ids = sqlite.execute("SELECT seq, name FROM sqlite_sequence").fetchall()
        # Read under the lock, since another window may have just migrated it.
        upgrade(connection, database.format_of(sqlite), database.FORMAT)
        # A rebuilt table forgets the ids of its undone rows, and would hand them out again.
        sqlite.executemany("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", last_ids)
        database.check_whole(sqlite, name, indexes_too=True)
        schema.check_columns(sqlite, name)
        if faults := undo_faults(connection):
            raise FileTrouble(faults[0])
        connection.commit()


@contextmanager
def _explained_migrating(name: str) -> Iterator[None]:
    try:
        with explained(name):
            yield
    except (FileTrouble, IntegrityError) as error:
        cause = getattr(error, "orig", error)
        raise FileTrouble(f"{name} is from an older zcampaign and could not be updated. {cause}") from error
