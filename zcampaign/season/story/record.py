"""A campaign's own copy of its story, and how far the story has got."""

from typing import Annotated

from msgspec import Meta, Struct

from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State, read_once
from zcampaign.errors import Refusal
from zcampaign.rulebook.companions import data_of
from zcampaign.rulebook.pack import Entry
from zcampaign.season import ID
from zcampaign.season.record import Season, season_with
from zcampaign.season.story.shape import Ending, Story


class StoryNumbers(Entry, frozen=True):
    clue_stops: Annotated[int, Meta(ge=0, le=100)]
    detour_fuel: Annotated[int, Meta(ge=0, le=20)]
    shares_for_renown: Annotated[int, Meta(ge=0, le=100)]


class Found(Struct):
    day: int
    gang_id: int | None  # none when the organiser gave it


class Progress(Struct):
    told: list[int] = []  # the day on which each chapter was told
    found: dict[str, Found] = {}  # by the clue's id
    # The last of the story's stops that the convoy came to, and the scenario that was made for it.
    stop: str = ""
    scenario_id: int | None = None
    visited: list[str] = []  # all of those stops so far
    shares: dict[str, list[int]] = {}  # by the advantage's id: the gang that gave each share
    bought: list[str] = []
    staying: dict[int, list[int]] = {}  # by gang: the members who are the first to give up a seat
    ending: str = ""
    overruled: bool = False
    stayed: list[int] = []  # the members who had no seat, as it stood when the ending was told


# It is kept out of the rules pack, which the reference prints and the Rules screen shows.
STORY = RecordStore("season.story", Story)
PROGRESS = RecordStore("season.story-progress", Progress)


def numbers(state: State) -> StoryNumbers:
    return data_of(state.rules, ID, "story-numbers", StoryNumbers)


def story_season(state: State) -> Season:
    """The check that all the story's rules share."""
    if season := season_with(state, "road"):
        return season
    raise Refusal("The story goes with the season’s road, which is switched off.")


@read_once
def story_of(state: State) -> Story:
    if story := STORY.get(state):
        return story
    raise Refusal("The campaign has no story.")


def progress_of(state: State) -> Progress:
    return PROGRESS.get(state) or Progress()


def clues_found(state: State) -> list[str]:
    return list(progress_of(state).found)


def ending_of(state: State) -> Ending | None:
    id = progress_of(state).ending
    return next(each for each in story_of(state).endings if each.id == id) if id else None
