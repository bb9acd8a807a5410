"""Noticing that the file at a path is behind what this laptop has seen there. Any thread may call these.

Beside a path's backups is one more copy, of the version last seen. It is cheap enough to make after each action,
and is replaced only by a version that was played on from it. So play that an older file overwrites is not lost.
"""

import sqlite3
import threading
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from zcampaign import words
from zcampaign.campaign.storage import database, versions
from zcampaign.campaign.storage.backups.folder import (
    Backup,
    Contents,
    backups_in,
    contents_of,
    folder_of,
    next_backup_path,
)
from zcampaign.campaign.storage.errors import explained
from zcampaign.errors import FileTrouble

_copying = threading.Lock()


class LaterPlay(NamedTuple):
    backup: Backup  # which holds it
    headline: str
    detail: str  # how much is missing


def last_seen(campaign: Path) -> list[Backup]:
    """The newest first. There are several if the path has held versions that do not follow one another."""
    return backups_in(_last_seen_folder(campaign))


def remember(campaign: Path) -> None:
    """Keeps a copy of the campaign as it is now."""
    with explained(campaign.name), closing(database.connect_read_only(campaign)) as source:
        remember_from(source, campaign)


def remember_from(source: sqlite3.Connection, campaign: Path) -> None:
    with _copying, explained(campaign.name):
        earlier = last_seen(campaign)
        if contents_of(source) in [each.contents for each in earlier if not each.dismissed]:
            return
        path, _ = next_backup_path(_last_seen_folder(campaign), datetime.now(UTC))
        # Not synced, which would hold up the next action's commit. After a power cut the campaign itself is there.
        with database.copied(source, campaign.name, path, synced=False) as copy:
            database.check_whole(copy, campaign.name)
            outdated = [each for each in earlier if versions.follows(copy, each.contents.version)]
        for each in outdated:
            each.delete()


def missing_from(campaign: Path, was: versions.Version | None = None) -> LaterPlay | None:
    """The furthest play that the file lacks. `was` is what was open before it, which may be another campaign."""
    if not (seen := _not_dismissed(campaign)):
        return None
    with explained(campaign.name), closing(database.connect_read_only(campaign)) as file:
        now = contents_of(file)
        campaigns = {now.version.first_line, (was or now.version).first_line}
        for backup in sorted(seen, key=_progress_of, reverse=True):
            if backup.contents.version.first_line in campaigns and (found := _compare(campaign, file, now, backup)):
                return found
    return None


def dismiss(campaign: Path, later: Backup) -> None:
    """The file stays as it is, and this play is not offered again. It can still be restored as a backup."""
    with (
        explained(campaign.name),
        closing(database.connect_read_only(campaign)) as file,
        closing(database.connect_read_only(later.path)) as branch,
    ):
        for backup in _not_dismissed(campaign):
            version = backup.contents.version
            if versions.follows(branch, version) and not versions.follows(file, version):
                backup.dismiss()


def start_afresh(campaign: Path) -> None:
    """For a new campaign, so that it is not reported as behind an earlier one at the same path."""
    for backup in _not_dismissed(campaign):
        with suppress(FileTrouble):  # the campaign has been made, whatever is wrong with the backups' folder
            backup.dismiss()


def _last_seen_folder(campaign: Path) -> Path:
    return folder_of(campaign) / "last-seen"


def _not_dismissed(campaign: Path) -> list[Backup]:
    return [backup for backup in (*backups_in(folder_of(campaign)), *last_seen(campaign)) if not backup.dismissed]


def _progress_of(backup: Backup) -> tuple[int, int]:
    version = backup.contents.version
    return version.last_line[0], version.saves


def _compare(campaign: Path, file: sqlite3.Connection, now: Contents, backup: Backup) -> LaterPlay | None:
    seen = backup.contents
    if versions.follows(file, seen.version):
        return None
    if seen.version.first_line != now.version.first_line:
        headline = f"{campaign.name} has been replaced by another campaign."
        return LaterPlay(backup, headline, f"It held {seen.name}, up to “{seen.last_action}” on day {seen.day}.")
    detail = _what_is_missing(file, now, backup)
    return LaterPlay(backup, f"{campaign.name} is behind what this laptop has seen.", detail) if detail else None


def _what_is_missing(file: sqlite3.Connection, now: Contents, backup: Backup) -> str:
    seen = backup.contents
    with closing(database.connect_read_only(backup.path)) as later:
        missing, own = versions.steps_apart(later, file)
        if missing:
            lacks = f"It lacks {words.counted(missing, 'step')}, up to “{seen.last_action}” on day {seen.day}"
            return f"{lacks}, and has {words.counted(own, 'other step')} instead." if own else f"{lacks}."
        if own or now.version.saves >= seen.version.saves:  # it has every step, and has been played on
            return ""
        standing = "SELECT count(*) FROM action WHERE standing = 'done'"
        redone = database.number(later, standing) - database.number(file, standing)
    if redone:
        return f"It lacks the {'redoing' if redone > 0 else 'undoing'} of {words.counted(abs(redone), 'step')}."
    if seen.open_questions and seen.open_questions != now.open_questions:
        return "It lacks an open question as it was last left, with its answers."
    return ""
