"""Whether a file has the tables, columns and kinds of value that the models have."""

import re
import sqlite3
from functools import cache

from sqlalchemy import Connection, Dialect, Table
from sqlalchemy.schema import CreateTable

from zcampaign.campaign import history
from zcampaign.campaign.storage.errors import damaged

# Taken from history, whose tables are the last to be defined.
METADATA = history.Attachment.metadata

_STORED_AS = {"INTEGER": int, "BOOLEAN": int, "BLOB": bytes}  # all else is text


def check_columns(database: sqlite3.Connection, name: str) -> None:
    for table in METADATA.tables.values():
        found = {row[1] for row in database.execute(f'PRAGMA table_info("{table.name}")')}
        if not found:
            raise damaged(name, f"its table “{table.name}” is missing")
        if missing := set(table.columns.keys()) - found:
            raise damaged(name, f"its table “{table.name}” has no column “{min(missing)}”")


def table_faults(connection: Connection) -> list[str]:
    """SQLite's own checks look neither at a table's definition nor at what is in its cells."""
    return [fault for table in METADATA.tables.values() if (fault := _fault(connection, table))]


def _fault(connection: Connection, table: Table) -> str:
    found = connection.exec_driver_sql("SELECT sql FROM sqlite_master WHERE name = ?", (table.name,)).scalar()
    # A migration may leave the columns in another order.
    if _words(found) != _words_defining(table, connection.dialect):
        return f"The table “{table.name}” is not defined as it should be."
    for column in table.columns:
        # Reading garbled text raises, with the cause.
        cells = connection.exec_driver_sql(f'SELECT "{column.name}" FROM "{table.name}"').scalars().all()
        if not set(map(type, cells)) <= {_STORED_AS.get(str(column.type), str), type(None)}:
            return f"The column “{column.name}” of “{table.name}” holds the wrong kind of value."
    return ""


@cache
def _words_defining(table: Table, dialect: Dialect) -> list[str]:
    return _words(CreateTable(table).compile(dialect=dialect))


def _words(definition: object) -> list[str]:
    return sorted(re.findall(r'[^\s"(),]+', str(definition)))
