"""A new campaign that does not start empty."""

from collections.abc import Callable
from typing import NamedTuple

from zcampaign.campaign.history import LAPTOP
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.campaign.storage.undo import actions
from zcampaign.dice.ask import Source
from zcampaign.engine.calls import Play
from zcampaign.engine.sockets import run_with_follow_ups
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.pack import RulesPack


class Beginning(NamedTuple):
    pack: RulesPack
    house: HouseRules
    steps: tuple[Callable[[Play], str], ...]  # each is like a rule, but asks the players nothing


def run_steps(file: CampaignFile, beginning: Beginning, dice: Source) -> None:
    """They make one action, which the window asks about before it is undone."""
    with file.writing() as session:
        play = Play(session, dice)
        labels = [run_with_follow_ups(play, step) for step in beginning.steps]
        actions.record(session, file.recorder, labels[0], play.notes, play.events, milestone=True, seat=LAPTOP)
