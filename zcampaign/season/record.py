"""A campaign's season: its days, and which of its parts are on."""

from typing import Literal

from msgspec import Struct

from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.season import ID

Part = Literal["road", "advancement", "wounds"]
PARTS: tuple[Part, ...] = ("road", "advancement", "wounds")
ACTS = 3


class Season(Struct):
    first_day: int  # days are the campaign's own, and a running campaign starts its season on a later one than 1
    last_day: int  # of the finale
    parts: tuple[Part, ...]  # those that are on; the story and renown go with the road
    brought_hard_times: bool = False  # the road switched it on, so it goes off with the road

    @property
    def days(self) -> int:
        return self.last_day - self.first_day + 1

    def act_on(self, day: int) -> int:
        """From 1 to 3."""
        return min(ACTS, max(0, day - self.first_day) * ACTS // self.days + 1)


SEASON = RecordStore("season.season", Season)


def season_of(state: State) -> Season | None:
    return SEASON.get(state) if ID in state.rules.pack.companions else None


def season_with(state: State, part: Part) -> Season | None:
    """The season, if that part of it is on."""
    season = season_of(state)
    return season if season and part in season.parts else None
