"""Making and copying campaign files, and opening one for a single command."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from zcampaign.campaign.storage.backups import later_play
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.dice.ask import Source
from zcampaign.dice.sources import AppDice
from zcampaign.engine.beginning import Beginning, run_steps
from zcampaign.errors import FileTrouble
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.house import HouseRules
from zcampaign.service.backups import backup_advice
from zcampaign.service.campaign import Service
from zcampaign.service.checking import blaming_damage, trouble_with

Warn = Callable[[str], object]


def new_campaign(path: Path, name: str, *, hard_times: bool = False) -> None:
    with in_memory(name, hard_times=hard_times) as service:
        save_copy(service, path)


def new_campaign_from(path: Path, name: str, beginning: Beginning) -> None:
    """It is made in memory, so the file is whole or not there at all."""
    with CampaignFile.in_memory(name, beginning.pack, beginning.house) as file:
        run_steps(file, beginning, AppDice())
        file.save_copy(path)


def in_memory(name: str, *, hard_times: bool = False, player: Source | None = None) -> Service:
    """A new campaign that has no file until `save_copy` makes one."""
    house = HouseRules(switched_on=("hard-times",) if hard_times else ())
    return Service(CampaignFile.in_memory(name, survival_rules().shipped, house), player=player)


def save_copy(service: Service, path: Path) -> None:
    """As a new file, never over another. It works even if the campaign's own file is gone."""
    service.file.save_copy(path)


def why_not_writable(service: Service) -> str:
    """Empty if changes can be saved."""
    try:
        service.file.check_writable()
    except FileTrouble as trouble:
        return str(trouble)
    return ""


@contextmanager
def open_briefly(path: Path, warn: Warn, *, to_change: bool = False) -> Iterator[Service]:
    """For one piece of work, which needs no FileWatch.

    It warns if the campaign is behind what this laptop has seen. If it cannot be used, the error names a backup.
    """
    opened = False
    try:
        with blaming_damage(path), Service.open(path) as service:
            _warn_if_behind(path, warn)
            if to_change:
                service.file.check_writable()
            opened = True
            yield service
            try:
                later_play.remember(path)
            except FileTrouble as trouble:
                if to_change:
                    warn(f"the change is saved, but this laptop could not keep a copy. {trouble}")
    except FileTrouble as trouble:
        if opened and not trouble_with(path):
            raise  # it is about some other file, such as the one being written
        raise FileTrouble("\n".join([str(trouble), *backup_advice(path)])) from None


def _warn_if_behind(path: Path, warn: Warn) -> None:
    with suppress(FileTrouble):  # the work itself will meet the same trouble, and report it
        if later := later_play.missing_from(path):
            advice = "Open the campaign in the window to get that back, or to keep this version."
            copy = f"What is missing is in a campaign file that you can copy: {later.backup.path}"
            warn(f"{later.headline} {later.detail} {advice} {copy}")
