"""Automatic backups, kept apart from the campaign in a folder for each path. Any thread may call these.

A backup belongs to a campaign if the campaign was played on from it: see `versions`. So a campaign that is moved keeps
its backups, and one campaign never deletes another's.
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
from zcampaign.campaign.storage.backups.folder import (
    Backup,
    backups_in,
    contents_of,
    folder_of,
    home,
    listed,
    next_backup_path,
)
from zcampaign.campaign.storage.errors import explained
from zcampaign.errors import FileTrouble

_ALWAYS_KEPT = 10
_DAILY_FOR, _WEEKLY_FOR = timedelta(days=14), timedelta(weeks=26)
_making = threading.Lock()


def back_up(campaign: Path, now: datetime | None = None) -> Backup | None:
    """Makes a checked backup and thins out the older ones. None if the newest already holds the campaign as it is."""
    try:
        with _making, explained(campaign.name), closing(database.connect(campaign)) as source:
            older = backups_in(folder_of(campaign))
            if older and older[0].contents == contents_of(source) and not older[0].dismissed and _is_sound(older[0]):
                return None
            made = _make(source, campaign, now or datetime.now(UTC))
            # Backups of an older format have not had the thorough check, so all of them are kept.
            checked = [backup for backup in (made, *older) if backup.contents.format == database.FORMAT]
            for backup in _surplus(_earlier_versions(source, checked), made.made):
                backup.delete()
            return made
    except FileTrouble as trouble:
        raise FileTrouble(f"{campaign.name} was not backed up. {trouble}") from trouble


def backups_of(campaign: Path) -> list[Backup]:
    """Its backups at this path, newest first, and then at earlier paths. The campaign may be damaged or gone."""
    own = folder_of(campaign)
    here = backups_in(own)
    elsewhere = [backup for folder in listed(home()) if folder != own for backup in backups_in(folder)]
    # If the campaign cannot be read, its newest readable backup stands in for it.
    for candidate in [campaign, *(backup.path for backup in here)]:
        with suppress(FileTrouble), explained(candidate.name), closing(database.connect(candidate)) as source:
            return here + _newest_first(_earlier_versions(source, elsewhere))
    return here


def restorable(campaign: Path) -> list[Backup]:
    """Its backups. Before them comes any sound last-seen copy with play that is in neither them nor the file."""
    kept, seen = backups_of(campaign), later_play.last_seen(campaign)
    held = [backup.contents for backup in kept]
    with suppress(FileTrouble), explained(campaign.name), closing(database.connect(campaign)) as source:
        held += [backup.contents for backup in _earlier_versions(source, seen)]
    return [backup for backup in seen if backup.contents not in held and _is_sound(backup, thoroughly=True)] + kept


def newest_of_each() -> list[Backup]:
    """The newest backup of each path. It is for a file that was moved, and damaged before its next backup."""
    return _newest_first([backup for folder in listed(home()) for backup in backups_in(folder)[:1]])


def restore(backup: Backup, path: Path) -> None:
    """Saves it as a new campaign file, never over anything."""
    name = "That backup"
    with closing(database.connect(backup.path)) as source, database.copied(source, name, path) as copy:
        _check(copy, name)


def _earlier_versions(campaign: sqlite3.Connection, backups: Sequence[Backup]) -> list[Backup]:
    return [backup for backup in backups if versions.follows(campaign, backup.contents.version)]


def _newest_first(backups: Sequence[Backup]) -> list[Backup]:
    return sorted(backups, key=lambda backup: backup.made, reverse=True)


def _make(source: sqlite3.Connection, campaign: Path, now: datetime) -> Backup:
    path, serial = next_backup_path(folder_of(campaign), now)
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
    """Those to delete. The newest few are kept, and the newest of each day, then week, then month."""
    last_of_period = {_period(backup, now): backup for backup in reversed(newest_first)}
    return [backup for backup in newest_first[_ALWAYS_KEPT:] if backup not in last_of_period.values()]


def _period(backup: Backup, now: datetime) -> str:
    age = now - backup.made
    span = "day %Y %j" if age < _DAILY_FOR else "week %G %V" if age < _WEEKLY_FOR else "month %Y %m"
    return backup.made.strftime(span)
