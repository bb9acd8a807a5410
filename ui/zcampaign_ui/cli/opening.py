"""How every command opens a campaign."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from zcampaign.errors import FileTrouble

if TYPE_CHECKING:
    from zcampaign.campaign.storage.file import CampaignFile


@contextmanager
def open_campaign(path: Path, *, to_change: bool = False) -> Iterator["CampaignFile"]:
    """Warns if the campaign is behind what this laptop has seen. If it cannot be used, the error names a backup."""
    from zcampaign.campaign.storage.diagnosis import blaming_damage, trouble_with
    from zcampaign.campaign.storage.file import CampaignFile

    ready = False
    try:
        with blaming_damage(path), CampaignFile.open(path) as file:
            _warn_if_behind(path)
            if to_change:
                file.check_writable()
            ready = True
            yield file
            _remember(path, changed=to_change)
    except FileTrouble as trouble:
        if ready and not trouble_with(path):
            raise  # it is about the command's other file
        raise FileTrouble("\n".join([str(trouble), *backup_advice(path)])) from None


def backup_advice(path: Path) -> list[str]:
    """A line about the newest backup, if there is one."""
    from zcampaign.campaign.storage.backups.automatic import backups_of

    return [
        f"Its newest backup, of day {backup.contents.day}, is a campaign file that you can copy: {backup.path}"
        for backup in backups_of(path)[:1]
    ]


def _warn_if_behind(path: Path) -> None:
    from zcampaign.campaign.storage.backups.later_play import missing_from

    with suppress(FileTrouble):  # the command meets that for itself
        if later := missing_from(path):
            advice = "Open the campaign in the window to get that back, or to keep this version."
            copy = f"What is missing is in a campaign file that you can copy: {later.backup.path}"
            click.echo(f"Warning: {later.headline} {later.detail} {advice} {copy}", err=True)


def _remember(path: Path, *, changed: bool) -> None:
    from zcampaign.campaign.storage.backups.later_play import remember

    try:
        remember(path)
    except FileTrouble as trouble:
        if changed:
            click.echo(f"Warning: the change is saved, but this laptop could not keep a copy. {trouble}", err=True)
