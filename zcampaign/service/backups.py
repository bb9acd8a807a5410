"""Which backups to offer for a campaign, and restoring one. None of this needs the campaign to be open, or sound."""

import os
from pathlib import Path

from zcampaign import words
from zcampaign.campaign.storage.backups import make_and_restore
from zcampaign.campaign.storage.backups.folder import Backup as Backup
from zcampaign.writing import free_path, safe_name


def backups_to_offer(campaign: Path, *, unusable: bool = False) -> tuple[list[Backup], str]:
    """The backups, and a line of advice about them.

    An unusable campaign with none of its own may have been moved, so it is offered those of other campaigns.
    """
    advice = "A backup opens as a new file. Nothing is overwritten."
    if own := make_and_restore.restorable(campaign):
        return own, advice
    none = "This laptop knows of no backup of it."
    if unusable and (others := make_and_restore.newest_of_each()):
        return others, f"{none} If it was moved or renamed, it may be one of these. {advice}"
    return [], none


def describe(backup: Backup) -> tuple[str, str]:
    """A title, and what it holds."""
    made, contents = backup.made.astimezone(), backup.contents
    gangs = f"{words.counted(len(contents.gangs), 'gang')}: {', '.join(contents.gangs)}"
    return (
        f"{contents.name}, day {contents.day} · {made.day} {made:%b %Y, %H:%M}",
        f"Up to: {contents.last_action} · {gangs}",
    )


def restore(campaign: Path, backup: Backup, other_folder: Path) -> Path:
    """Saves the backup as a new file beside the campaign, or in `other_folder` if nothing can be saved there."""
    folder = campaign.parent if os.access(campaign.parent, os.W_OK) else other_folder
    path = free_path(folder, f"{safe_name(campaign.stem)} restored, day {backup.contents.day}")
    make_and_restore.restore(backup, path)
    return path


def backup_advice(campaign: Path) -> list[str]:
    """A line about the newest backup, if there is one."""
    return [
        f"Its newest backup, of day {backup.contents.day}, is a campaign file that you can copy: {backup.path}"
        for backup in make_and_restore.backups_of(campaign)[:1]
    ]
