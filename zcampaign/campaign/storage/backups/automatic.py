"""Automatic backups, kept apart from the campaign in a folder for each path. Any thread may call these.

A backup is of a campaign's own past if the campaign was played on from it: see `versions`.
That is how backups follow a campaign to another path, and how one campaign never thins another's.
"""

import sqlite3
import threading
from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from zcampaign.campaign import attachments
from zcampaign.campaign.storage import checking, database, versions
from zcampaign.campaign.storage.backups import later_play
from zcampaign.campaign.storage.backups.folder import HOME_VARIABLE as HOME_VARIABLE
from zcampaign.campaign.storage.backups.folder import Backup, contents_of, folder_of, home, kept_in, listed, next_in
from zcampaign.campaign.storage.errors import explained
from zcampaign.errors import FileTrouble

_ALWAYS_KEPT = 10
_DAILY_FOR, _WEEKLY_FOR = timedelta(days=14), timedelta(weeks=26)
_making = threading.Lock()


def back_up(campaign: Path, now: datetime | None = None) -> Backup | None:
    """Makes a checked backup and thins the older ones; None if the newest already holds the campaign as it is."""
    try:
        with _making, explained(campaign.name), closing(database.connect(campaign)) as source:
            older = kept_in(folder_of(campaign))
            if older and older[0].contents == contents_of(source) and not older[0].dismissed and _is_sound(older[0]):
                return None
            made = _make(source, campaign, now or datetime.now(UTC))
            # Those of an older format have not had the thorough check, so none is trusted to replace another.
            checked = [backup for backup in (made, *older) if backup.contents.format == database.FORMAT]
            for backup in _surplus(_past_of(source, checked), made.made):
                backup.delete()
            return made
    except FileTrouble as trouble:
        raise FileTrouble(f"{campaign.name} was not backed up. {trouble}") from trouble


def backups_of(campaign: Path) -> list[Backup]:
    """Those made at its path, newest first, and then those of its past at other paths. It may be damaged or gone."""
    own = folder_of(campaign)
    here = kept_in(own)
    elsewhere = [backup for folder in listed(home()) if folder != own for backup in kept_in(folder)]
    # A backup knows the past of a campaign that can no longer be read.
    for witness in [campaign, *(backup.path for backup in here)]:
        with suppress(FileTrouble), explained(witness.name), closing(database.connect(witness)) as source:
            return here + _newest_first(_past_of(source, elsewhere))
    return here


def restorable(campaign: Path) -> list[Backup]:
    """Its backups, after any sound version last seen at its path that neither they nor the file hold."""
    kept, seen = backups_of(campaign), later_play.last_seen(campaign)
    held = [backup.contents for backup in kept]
    with suppress(FileTrouble), explained(campaign.name), closing(database.connect(campaign)) as source:
        held += [backup.contents for backup in _past_of(source, seen)]
    return [backup for backup in seen if backup.contents not in held and _is_sound(backup, thoroughly=True)] + kept


def newest_of_each() -> list[Backup]:
    """One for each path that a campaign has had: for a file that was moved, and damaged before its next backup."""
    return _newest_first([backup for folder in listed(home()) for backup in kept_in(folder)[:1]])


def restore(backup: Backup, path: Path) -> None:
    """Saves it as a new campaign file, never over anything."""
    name = "That backup"
    with closing(database.connect(backup.path)) as source, database.copied(source, name, path) as copy:
        _check(copy, name)


def _past_of(campaign: sqlite3.Connection, backups: Sequence[Backup]) -> list[Backup]:
    return [backup for backup in backups if versions.follows(campaign, backup.contents.version)]


def _newest_first(backups: Sequence[Backup]) -> list[Backup]:
    return sorted(backups, key=lambda backup: backup.made, reverse=True)


def _make(source: sqlite3.Connection, campaign: Path, now: datetime) -> Backup:
    path, serial = next_in(folder_of(campaign), now)
    with database.copied(source, campaign.name, path) as copy:
        _check(copy, campaign.name, thoroughly=True)
        return Backup(path, serial, now.replace(microsecond=0), contents_of(copy))


def _check(copy: sqlite3.Connection, name: str, *, thoroughly: bool = False) -> None:
    """The thorough check also finds values that are garbled but valid. It knows only the newest format."""
    with explained(name):
        if thoroughly and database.format_of(copy) == database.FORMAT:
            if found := checking.faults_in(copy, name):
                raise FileTrouble(f"{name} is damaged. {found[0]}")
            return
        database.check_whole(copy, name, indexes_too=True)
        for hash, data in copy.execute("SELECT hash, data FROM keepsake"):
            attachments.checked(hash, data)


def _is_sound(backup: Backup, *, thoroughly: bool = False) -> bool:
    with suppress(FileTrouble), closing(database.connect(backup.path)) as copy:
        _check(copy, backup.path.name, thoroughly=thoroughly)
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
