"""The stops that the story supplies."""

from typing import NamedTuple

from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play
from zcampaign.rulebook.scenario import Draft, Objective

FINALE = "finale"


class StoryStop(NamedTuple):
    id: str
    name: str
    icon: str
    threat: int
    pitch: str
    draft: Draft
    fuel: int = 0


def clue_stop(state: State, day: int, shown: tuple[str, ...] = ()) -> StoryStop | None:
    return None


def finale_stop(state: State) -> StoryStop:
    draft = Draft("The end of the road", objectives=(Objective("Get a ganger to the far edge."),))
    return StoryStop(FINALE, draft.name, "flag-checkered", 3, "The last stop", draft)


def story_stop(state: State, clue_id: str) -> StoryStop:
    return finale_stop(state)


def arrive(play: Play, id: str) -> None:
    """There is no story yet."""
