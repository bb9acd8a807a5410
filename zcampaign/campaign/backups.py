"""Automatic backups, kept apart from the campaign in a folder for each path. Any thread may call these.

The journal only ever grows, so a backup is of a campaign's own past if the campaign has the backup's last line.
That is how backups follow a campaign to another path, and how one campaign never thins another's.
"""

import os
import sqlite3
import threading
from collections.abc import Sequence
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
        (SELECT max(id) FROM action WHERE standing = 'done'),
        (SELECT group_concat(id) FROM open_question)
    FROM campaign"""
_LINES = "SELECT line.id, at, text, dice FROM line JOIN action ON action.id = action_id"


class Contents(NamedTuple):
    name: str
    day: int
    gangs: tuple[str, ...]  # those that are not retired
    last_action: str  # the label of the step that undo would take back
    last_line: tuple[int, str, str, str]  # of the journal: its id, time, text and dice
    progress: tuple[object, ...]  # differs after any undo, redo, answer or migration


class Backup(NamedTuple):
    path: Path
    serial: int
    made: datetime  # with its time zone
    contents: Contents


def folder_of(campaign: Path) -> Path:
    path = Path(os.path.normcase(os.path.realpath(campaign)))
    return _home() / f"{safe_name(path.stem)}-{sha256(os.fsencode(path)).hexdigest()[:12]}"


def back_up(campaign: Path, now: datetime | None = None) -> Backup | None:
    """Makes a checked backup and thins the older ones; None if the newest already holds the campaign as it is."""
    try:
        with _making, explained(campaign.name), closing(database.connect(campaign)) as source:
            older = _kept_in(folder_of(campaign))
            if older and older[0].contents == _contents(source) and _is_sound(older[0]):
                return None
            made = _make(source, campaign, now or datetime.now(UTC))
            for backup in _surplus([made, *_past_of(source, older)], made.made):
                with suppress(OSError):  # it may be open somewhere; the next thinning will have it
                    backup.path.unlink()
            return made
    except FileTrouble as trouble:
        raise FileTrouble(f"{campaign.name} was not backed up. {trouble}") from trouble


def backups_of(campaign: Path) -> list[Backup]:
    """Those made at its path, newest first, and then those of its past at other paths. It may be damaged or gone."""
    own = folder_of(campaign)
    here = _kept_in(own)
    elsewhere = [backup for folder in _home().glob("*") if folder != own for backup in _kept_in(folder)]
    # A backup knows the past of a campaign that can no longer be read.
    for witness in [campaign, *(backup.path for backup in here)]:
        with suppress(FileTrouble), explained(witness.name), closing(database.connect(witness)) as source:
            return here + _newest_first(_past_of(source, elsewhere))
    return here


def newest_of_each() -> list[Backup]:
    """One for each path that a campaign has had: for a file that was moved, and damaged before its next backup."""
    return _newest_first([backup for folder in _home().glob("*") for backup in _kept_in(folder)[:1]])


def restore(backup: Backup, path: Path) -> None:
    """Saves it as a new campaign file, never over anything."""
    name = "That backup"
    with closing(database.connect(backup.path)) as source, database.copied(source, name, path) as copy:
        _check(copy, name)


def _home() -> Path:
    return Path(os.environ.get(HOME_VARIABLE) or user_data_path("zcampaign", appauthor=False) / "backups")


def _kept_in(folder: Path) -> list[Backup]:
    """The newest first."""
    found = []
    for path in folder.glob(f"*{SUFFIX}"):
        serial, _, when = path.stem.partition("_")
        # What is not a readable backup is neither offered nor ever deleted.
        with suppress(FileTrouble, ValueError), explained(path.name), closing(database.glance_at(path)) as copy:
            found.append(Backup(path, int(serial), datetime.strptime(when, _WHEN), _contents(copy)))
    return sorted(found, key=lambda backup: (backup.serial, backup.made), reverse=True)


def _past_of(campaign: sqlite3.Connection, backups: Sequence[Backup]) -> list[Backup]:
    has_line = f"{_LINES} WHERE (line.id, at, text, dice) = (?, ?, ?, ?)"
    return [backup for backup in backups if campaign.execute(has_line, backup.contents.last_line).fetchone()]


def _newest_first(backups: Sequence[Backup]) -> list[Backup]:
    return sorted(backups, key=lambda backup: backup.made, reverse=True)


def _make(source: sqlite3.Connection, campaign: Path, now: datetime) -> Backup:
    folder = folder_of(campaign)
    serial = 1 + max((int(path.name[:5]) for path in folder.glob("[0-9]" * 5 + "_*")), default=0)
    path = folder / f"{serial:05}_{now.strftime(_WHEN)}{SUFFIX}"
    with explained_writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    with database.copied(source, campaign.name, path) as copy:
        _check(copy, campaign.name)
        return Backup(path, serial, now.replace(microsecond=0), _contents(copy))


def _contents(sqlite: sqlite3.Connection) -> Contents:
    row = sqlite.execute(_SUMMARY).fetchone()
    last_line = sqlite.execute(f"{_LINES} ORDER BY line.id DESC").fetchone()
    if row is None or last_line is None:
        raise FileTrouble("The file holds no campaign.")
    name, day, last_action, *progress = row
    gangs = tuple(gang for (gang,) in sqlite.execute("SELECT name FROM gang WHERE retired_day IS NULL ORDER BY id"))
    return Contents(name, day, gangs, last_action, last_line, (*progress, database.format_of(sqlite)))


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


def _period(backup: Backup, now: datetime) -> str:
    age = now - backup.made
    span = "day %Y %j" if age < _DAILY_FOR else "week %G %V" if age < _WEEKLY_FOR else "month %Y %m"
    return backup.made.strftime(span)
