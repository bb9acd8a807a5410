"""Automatic backups, kept apart from the campaign and found by its path alone. Any thread may call these."""

import os
import sqlite3
import threading
from collections.abc import Hashable, Sequence
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

from zcampaign.campaign import database, keepsakes
from zcampaign.campaign.trouble import explained
from zcampaign.errors import FileTrouble
from zcampaign.writing import SUFFIX, explained_writing, safe_name

HOME_VARIABLE = "ZCAMPAIGN_BACKUPS"
_ALWAYS_KEPT = 10
_DAILY_FOR, _WEEKLY_FOR = timedelta(days=14), timedelta(weeks=26)
# A serial number comes first, so that the order survives a clock that is put back.
_WHEN = "%Y%m%dT%H%M%S%z"
_making = threading.Lock()

# Plain SQL, because a backup may be of any format.
_SUMMARY = """
    SELECT name, day,
        (SELECT label FROM action WHERE standing = 'done' OR id = 1 ORDER BY id DESC),
        (SELECT at FROM action ORDER BY id),
        (SELECT id || ' ' || at FROM action ORDER BY id DESC),
        (SELECT max(id) FROM action WHERE standing = 'done'),
        (SELECT group_concat(id) FROM open_question)
    FROM campaign"""


class Contents(NamedTuple):
    name: str
    day: int
    gangs: tuple[str, ...]  # those that are not retired
    last_action: str  # the label of the step that undo would take back
    begun: str  # tells apart campaigns that have had the same path
    progress: tuple[object, ...]  # differs after any action, undo, redo, answer or migration


class Backup(NamedTuple):
    path: Path
    serial: int
    made: datetime  # with its time zone
    contents: Contents


def folder_of(campaign: Path) -> Path:
    home = Path(os.environ.get(HOME_VARIABLE) or user_data_path("zcampaign", appauthor=False) / "backups")
    path = Path(os.path.normcase(os.path.realpath(campaign)))
    return home / f"{safe_name(path.stem)}-{sha256(os.fsencode(path)).hexdigest()[:12]}"


def back_up(campaign: Path, now: datetime | None = None) -> Backup | None:
    """Makes a checked backup and thins the older ones; None if the newest already holds the campaign as it is."""
    try:
        with _making, explained(campaign.name), closing(database.connect(campaign)) as source:
            older = backups_of(campaign)
            if older and older[0].contents == _contents(source) and _is_sound(older[0]):
                return None
            made = _make(source, campaign, older[0].serial + 1 if older else 1, now or datetime.now(UTC))
            for backup in _surplus([made, *older], made.made):
                with suppress(OSError):  # it may be open somewhere; the next thinning will have it
                    backup.path.unlink()
            return made
    except FileTrouble as trouble:
        raise FileTrouble(f"{campaign.name} was not backed up. {trouble}") from trouble


def backups_of(campaign: Path) -> list[Backup]:
    """The newest first. The campaign itself is not read, so it may be damaged or gone."""
    found = []
    for path in folder_of(campaign).glob(f"*{SUFFIX}"):
        serial, _, when = path.stem.partition("_")
        # What is not a readable backup is neither offered nor ever deleted.
        with suppress(FileTrouble, ValueError), explained(path.name), closing(database.glance_at(path)) as copy:
            found.append(Backup(path, int(serial), datetime.strptime(when, _WHEN), _contents(copy)))
    return sorted(found, key=lambda backup: (backup.serial, backup.made), reverse=True)


def restore(backup: Backup, path: Path) -> None:
    """Saves it as a new campaign file, never over anything."""
    name = "That backup"
    with closing(database.connect(backup.path)) as source, database.copied(source, name, path) as copy:
        _check(copy, name)


def _make(source: sqlite3.Connection, campaign: Path, serial: int, now: datetime) -> Backup:
    path = folder_of(campaign) / f"{serial:05}_{now.strftime(_WHEN)}{SUFFIX}"
    with explained_writing(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
    with database.copied(source, campaign.name, path) as copy:
        _check(copy, campaign.name)
        return Backup(path, serial, now.replace(microsecond=0), _contents(copy))


def _contents(sqlite: sqlite3.Connection) -> Contents:
    row = sqlite.execute(_SUMMARY).fetchone()
    if row is None:
        raise FileTrouble("The file holds no campaign.")
    name, day, last_action, begun, *progress = row
    gangs = tuple(gang for (gang,) in sqlite.execute("SELECT name FROM gang WHERE retired_day IS NULL ORDER BY id"))
    return Contents(name, day, gangs, last_action, begun, (*progress, database.format_of(sqlite)))


def _check(copy: sqlite3.Connection, name: str) -> None:
    with explained(name):
        database.check_whole(copy, name, indexes_too=True)
        for hash, data in copy.execute("SELECT hash, data FROM keepsake"):
            keepsakes.checked(hash, data)


def _is_sound(backup: Backup) -> bool:
    with suppress(FileTrouble), closing(database.connect(backup.path)) as copy:
        _check(copy, backup.path.name)
        return True
    return False


def _surplus(newest_first: Sequence[Backup], now: datetime) -> list[Backup]:
    """All but the newest few, and the newest of each day, then of each week, then of each month."""
    last_of_period = {_period(backup, now): backup for backup in reversed(newest_first)}
    return [backup for backup in newest_first[_ALWAYS_KEPT:] if backup not in last_of_period.values()]


def _period(backup: Backup, now: datetime) -> Hashable:
    age = now - backup.made
    span = "day %Y %j" if age < _DAILY_FOR else "week %G %V" if age < _WEEKLY_FOR else "month %Y %m"
    return backup.contents.begun, backup.made.strftime(span)
