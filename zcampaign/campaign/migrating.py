"""Bringing a file of an older format up to date. A migration's revision is the number of the format that it gives."""

from contextlib import closing
from pathlib import Path

from alembic.migration import MigrationContext
from alembic.operations import Operations
from alembic.script import ScriptDirectory
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from zcampaign.campaign import backups, database, schema
from zcampaign.campaign.trouble import explained
from zcampaign.campaign.undo_check import undo_faults
from zcampaign.errors import FileTrouble

MIGRATIONS = Path(__file__).with_name("migrations")


def migrate(path: Path) -> None:
    """Backs up first, and commits only when every step has run and the result has been checked."""
    try:
        backups.back_up(path)
        with (
            explained(path.name),
            closing(database.connect(path)) as sqlite,
            database.engine_on(sqlite).connect() as connection,
        ):
            # Reshaping a table drops it, which foreign keys would refuse. They are checked afterwards.
            sqlite.executescript("PRAGMA foreign_keys = OFF; PRAGMA synchronous = FULL;")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            last_ids = sqlite.execute("SELECT seq, name FROM sqlite_sequence").fetchall()
            # Read under the lock, since another window may have just migrated it.
            upgrade(connection, database.format_of(sqlite), database.FORMAT)
            # A rebuilt table forgets the ids of its undone rows, and would hand them out again.
            sqlite.executemany("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", last_ids)
            database.check_whole(sqlite, path.name, indexes_too=True)
            schema.check_columns(sqlite, path.name)
            if faults := undo_faults(connection):
                raise FileTrouble(faults[0])
            connection.commit()
    except (FileTrouble, IntegrityError) as error:
        cause = getattr(error, "orig", error)
        raise FileTrouble(f"{path.name} is from an older zcampaign and could not be updated. {cause}") from error


def upgrade(connection: Connection, start: int, end: int) -> None:
    """Format 0 is an empty database."""
    scripts = ScriptDirectory(MIGRATIONS, version_locations=[MIGRATIONS])
    with Operations.context(MigrationContext.configure(connection)):
        for format in range(start + 1, end + 1):
            scripts.get_revision(str(format)).module.upgrade()
            connection.exec_driver_sql(f"PRAGMA user_version = {format}")
