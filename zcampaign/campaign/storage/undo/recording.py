"""Generic undo: triggers record each row before and after, and the record can be played either way."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import msgspec

from zcampaign.campaign.changes import JOURNAL_ONLY, Changes
from zcampaign.campaign.history import OUTSIDE_UNDO
from zcampaign.campaign.models import Base
from zcampaign.errors import FileTrouble

Cells = dict[str, int | str | None]
COLUMNS = {
    name: [column.name for column in table.columns]
    for name, table in Base.metadata.tables.items()
    if name not in OUTSIDE_UNDO
}


class RowChange(NamedTuple):
    table: str
    before: Cells | None
    after: Cells | None


def summarise(changes: Iterable[RowChange]) -> Changes:
    tables, gangs = set(JOURNAL_ONLY.tables), set()
    for table, *rows in changes:
        tables.add(table)
        gangs |= {row.get("id" if table == "gang" else "gang_id") for row in rows if row}
    return Changes(frozenset(tables), frozenset(id for id in gangs if isinstance(id, int)))


class Recorder:
    """The triggers are temporary, so the file itself holds nothing that runs."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._rows: list[tuple[str, str, str]] = []
        database.create_function("record", 3, lambda *row: self._rows.append(row))
        database.executescript("".join(_triggers(table) for table in COLUMNS))

    def take(self) -> list[RowChange]:
        """The changes since they were last taken."""
        decode = msgspec.json.decode
        changes = [RowChange(table, decode(old), decode(new)) for table, old, new in self._rows if old != new]
        self._rows.clear()
        return changes

    def stop(self) -> None:
        """For good."""
        for table in COLUMNS:
            for event in ("INSERT", "UPDATE", "DELETE"):
                self._database.execute(f'DROP TRIGGER IF EXISTS "{event}_{table}"')

    def forget(self) -> None:
        self._rows.clear()

    @contextmanager
    def unrecorded(self) -> Iterator[None]:
        """For changes that are rolled back while the transaction goes on."""
        kept = len(self._rows)
        try:
            yield
        finally:
            del self._rows[kept:]

    def play_back(self, changes: list[RowChange]) -> None:
        for table, before, after in reversed(changes):
            self._replace_row(table, after, before)

    def play_forward(self, changes: list[RowChange]) -> None:
        for table, before, after in changes:
            self._replace_row(table, before, after)

    def _replace_row(self, table: str, old: Cells | None, new: Cells | None) -> None:
        # Names go into the SQL from the metadata, never from the file.
        columns = COLUMNS.get(table, [])
        if not columns or any(row is not None and set(row) != set(columns) for row in (old, new)):
            raise FileTrouble("The campaign’s undo history is damaged, so this step cannot be undone or redone.")
        if new is None:
            self._database.execute(f'DELETE FROM "{table}" WHERE id = :id', old or {"id": None})
        elif old is None:
            names, values = ", ".join(f'"{c}"' for c in columns), ", ".join(f":{c}" for c in columns)
            self._database.execute(f'INSERT INTO "{table}" ({names}) VALUES ({values})', new)
        else:
            settings = ", ".join(f'"{c}" = :{c}' for c in columns if c != "id")
            self._database.execute(f'UPDATE "{table}" SET {settings} WHERE id = :id', new)


def _triggers(table: str) -> str:
    def row(side: str) -> str:
        return "json_object(" + ", ".join(f"'{c}', {side}.\"{c}\"" for c in COLUMNS[table]) + ")"

    sides = {"INSERT": ("'null'", row("new")), "UPDATE": (row("old"), row("new")), "DELETE": (row("old"), "'null'")}
    return "".join(
        f'CREATE TEMP TRIGGER "{event}_{table}" AFTER {event} ON "{table}" '
        f"BEGIN SELECT record('{table}', {before}, {after}); END;"
        for event, (before, after) in sides.items()
    )
