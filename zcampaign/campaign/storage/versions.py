"""Telling whether one version of a campaign came before another. Plain SQL, because a file may be of any format.

The journal only ever grows, so a version that lacks another's last line lacks some of its play. Undo, redo and an
answer write no line, so each save is also counted. The count is a row in SQLite's own table of counters.
"""

import sqlite3
from typing import NamedTuple

from zcampaign.errors import FileTrouble

JournalLine = tuple[int, str, str, str]  # its id, time, text and dice

_LINES = "SELECT line.id, at, text, dice FROM line JOIN action ON action.id = action_id"
_SAVES = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'saves' AND typeof(seq) = 'integer'"


class Version(NamedTuple):
    first_line: JournalLine  # the same in every version of one campaign
    last_line: JournalLine
    saves: int


def version_of(sqlite: sqlite3.Connection) -> Version:
    if (first := sqlite.execute(f"{_LINES} ORDER BY line.id LIMIT 1").fetchone()) is None:
        raise FileTrouble("The file holds no campaign.")
    return Version(first, sqlite.execute(f"{_LINES} ORDER BY line.id DESC LIMIT 1").fetchone(), _saves(sqlite))


def count_save(sqlite: sqlite3.Connection) -> None:
    if not sqlite.execute("UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'saves'").rowcount:
        sqlite.execute("INSERT INTO sqlite_sequence (name, seq) VALUES ('saves', 1)")


def has_journal_of(sqlite: sqlite3.Connection, version: Version) -> bool:
    found = sqlite.execute(f"{_LINES} WHERE line.id = ?", version.last_line[:1]).fetchone()
    return bool(found == version.last_line)


def follows(sqlite: sqlite3.Connection, version: Version) -> bool:
    """Whether the campaign is that version, or was played on from it."""
    return has_journal_of(sqlite, version) and _saves(sqlite) >= version.saves


def steps_apart(one: sqlite3.Connection, other: sqlite3.Connection) -> tuple[int, int]:
    """How many steps of play only the one has, and how many only the other. A noted action is not a step."""
    query = "SELECT action_id, at, text, dice FROM line JOIN action ON action.id = action_id WHERE standing != 'noted'"
    ones, others = set(one.execute(query)), set(other.execute(query))
    return len({line[0] for line in ones - others}), len({line[0] for line in others - ones})


def _saves(sqlite: sqlite3.Connection) -> int:
    return int(sqlite.execute(_SAVES).fetchone()[0])
