"""How every command opens a campaign."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from zcampaign.errors import FileTrouble

if TYPE_CHECKING:
    from zcampaign.campaign.file import CampaignFile


@contextmanager
def open_campaign(path: Path, *, to_change: bool = False) -> Iterator["CampaignFile"]:
    """If the campaign cannot be used, the error says why and names its newest backup."""
    from zcampaign.campaign.diagnosis import blaming_damage, trouble_with
    from zcampaign.campaign.file import CampaignFile

    ready = False
    try:
        with blaming_damage(path), CampaignFile.open(path) as file:
            if to_change:
                file.check_writable()
            ready = True
            yield file
    except FileTrouble as trouble:
        if ready and not trouble_with(path):
            raise  # it is about the command's other file
        raise FileTrouble("\n".join([str(trouble), *backup_advice(path)])) from None


def backup_advice(path: Path) -> list[str]:
    """A line about the newest backup, if there is one."""
    from zcampaign.campaign.backups import backups_of

    return [
        f"Its newest backup, of day {backup.contents.day}, is a campaign file that you can copy: {backup.path}"
        for backup in backups_of(path)[:1]
    ]
