"""Checking a campaign, and telling a damaged one from a fault in the program.

SQLite keeps no checksums, so a garbled figure or id can pass the checks of opening and then raise anything, anywhere.
The thorough check is too slow for every opening, and is run instead when something has been raised.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from zcampaign.campaign.storage.checking import faults, unreadable_as_fault
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.errors import FileTrouble, Refusal
from zcampaign.service.campaign import Service


def check_campaign(service: Service) -> list[str]:
    """Its faults, if it has any. A file that has been moved or replaced is one."""
    try:
        service.file.check_in_place()
        return faults_on_disk(service.path)
    except Refusal as refusal:
        return [str(refusal)]


def faults_on_disk(path: Path) -> list[str]:
    """Through a new connection, since one that is open answers from the pages that it remembers."""
    with unreadable_as_fault() as found, CampaignFile.open(path) as file, file.reading() as state:
        found += faults(state)
    return found


def trouble_with(path: Path) -> str:
    """Empty if the campaign is sound."""
    try:
        found = faults_on_disk(path)
    except FileTrouble as trouble:
        return str(trouble)
    return f"{path.name} is damaged. {found[0]}" if found else ""


@contextmanager
def blaming_damage(path: Path) -> Iterator[None]:
    """Whatever is raised is a fault in the program only if the campaign is sound."""
    try:
        yield
    except Refusal:
        raise
    except Exception as error:
        if trouble := trouble_with(path):
            raise FileTrouble(trouble) from error
        raise
