"""What a simulation takes from a running campaign."""

from msgspec.structs import replace

from zcampaign import limits
from zcampaign.campaign.state import State
from zcampaign.reports.views import View
from zcampaign.rulebook.editing.edits import shareable
from zcampaign.rulebook.house import HouseRules
from zcampaign.season.record import PARTS, Part, season_of
from zcampaign.season.starting import USUAL_DAYS
from zcampaign.season.story.record import story_of
from zcampaign.season.story.shape import Story

_USUAL_GANGS = 4


class Likeness(View, frozen=True):
    gangs: int
    days: int = USUAL_DAYS
    story: Story | None = None  # whole, so show only its name
    parts: tuple[Part, ...] = PARTS


def like_this_campaign(state: State) -> Likeness:
    gangs = len(state.gangs()) or _USUAL_GANGS
    if not (season := season_of(state)):
        return Likeness(gangs)
    return Likeness(gangs, min(season.days, limits.SEASON_DAYS), story_of(state), season.parts)


def house_rules_to_try(state: State, *, on_the_road: bool) -> HouseRules:
    """Hard times comes with the road, so there it is not one of the club's own."""
    house = shareable(state.rules)
    return replace(house, switched_on=tuple(id for id in house.switched_on if not on_the_road or id != "hard-times"))
