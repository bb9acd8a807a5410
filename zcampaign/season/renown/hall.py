"""The hall of fame: how each season ended. It passes from file to file, so it holds names rather than ids."""

from msgspec import Struct

from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.season.record import season_with
from zcampaign.season.renown import awards, figures, ledger
from zcampaign.season.story.record import ending_of, story_of


class Finisher(Struct, frozen=True):
    name: str
    player: str
    emblem: str
    colour: int
    points: int


class Honour(Struct, frozen=True):
    award: str
    icon: str
    holder: str
    why: str


class PastSeason(Struct, frozen=True):
    campaign: str
    story: str
    ending: str
    won: bool
    gangs: tuple[Finisher, ...]  # the most renown first
    honours: tuple[Honour, ...]

    @property
    def winners(self) -> list[Finisher]:
        return [gang for gang in self.gangs if gang.points == self.gangs[0].points]


HALL = RecordStore("season.hall-of-fame", tuple[PastSeason, ...])  # those before this file's
PASTS = RecordStore("season.veteran", str)  # by member: a line on their last season


def all_seasons(state: State) -> tuple[PastSeason, ...]:
    """Oldest first. This file's own is among them once it has its ending."""
    earlier, season = HALL.get(state) or (), season_with(state, "road")
    if not season or not (ending := ending_of(state)):
        return earlier
    renown, entries = ledger.renown_of(state), figures.awards(state.rules)
    gangs = tuple(
        Finisher(gang.name, gang.player, gang.emblem, gang.colour, renown[gang.id])
        for gang in sorted(state.gangs(), key=lambda gang: -renown[gang.id])
    )
    honours = tuple(
        Honour(entries[id].name, entries[id].icon, _holder(won), won.why)
        for id, won in awards.awards_won(state, season).items()
        if won
    )
    this = PastSeason(state.campaign.name, story_of(state).about.name, ending.name, ending.won, gangs, honours)
    return (*earlier, this)


def _holder(won: awards.Won) -> str:
    return f"{won.member.name} of {won.gang.name}" if won.member else won.gang.name
