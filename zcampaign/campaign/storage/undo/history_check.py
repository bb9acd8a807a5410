"""Whether the undo history really leads to the campaign as it stands. Nothing is written."""

from collections.abc import Iterable

import msgspec
from sqlalchemy import Connection, select

from zcampaign.campaign.history import Action
from zcampaign.campaign.storage.undo.recording import COLUMNS, Cells, RowChange

Rows = dict[tuple[str, object], Cells]

_STEPS = select(Action.label, Action.changes)
_STEPS_TO_BE = {
    "undone": _STEPS.where(Action.standing == "done").order_by(Action.id.desc()),
    "redone": _STEPS.where(Action.standing == "undone").order_by(Action.id),
}


def undo_faults(connection: Connection) -> list[str]:
    rows: Rows = {
        (table, row["id"]): {column: row[column] for column in columns}
        for table, columns in COLUMNS.items()
        for row in connection.exec_driver_sql(f'SELECT * FROM "{table}"').mappings()
    }
    found = []
    for way, query in _STEPS_TO_BE.items():
        played, steps = dict(rows), connection.execute(query).all()
        misfits = (label for label, changes in steps if not _play(played, changes, backwards=way == "undone"))
        if (label := next(misfits, None)) is not None:
            found.append(f"The undo history does not fit the campaign: “{label}” cannot be {way}.")
    return found


def _play(rows: Rows, written: str, *, backwards: bool) -> bool:
    """Applies one action's changes to the rows. False if a change does not start from the row as it is."""
    try:
        changes = msgspec.json.decode(written, type=list[RowChange])
    except msgspec.DecodeError:
        return False
    in_order: Iterable[RowChange] = (
        (RowChange(t, new, old) for t, old, new in reversed(changes)) if backwards else changes
    )
    for table, old, new in in_order:
        key = table, (old or new or {}).get("id")
        if rows.pop(key, None) != old:
            return False
        if new is not None:
            if new.keys() != set(COLUMNS.get(table, ())):
                return False
            rows[key] = new
    return True
