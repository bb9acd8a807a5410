"""The story's stops on the road: when a clue is on offer, and what arriving at one does."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from zcampaign.campaign import ledger
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play
from zcampaign.rulebook.rules import FUEL
from zcampaign.rulebook.scenario import Draft, as_offered
from zcampaign.season.story.events import DetourPaid
from zcampaign.season.story.finale import terms_of
from zcampaign.season.story.record import PROGRESS, numbers, progress_of, story_of, story_season
from zcampaign.season.story.terms import FINALE


class StoryStop(NamedTuple):
    id: str
    name: str
    icon: str
    threat: int
    pitch: str
    draft: Draft
    fuel: int = 0  # what the detour costs each gang


def clue_days(days: int, stops: int) -> list[int]:
    """The days with a clue on offer, counted from 0: spread evenly between the first day and the finale."""
    between = days - 2
    count = min(stops, between)
    return [1 + (2 * number + 1) * between // (2 * count) for number in range(count)]


def clue_stop(state: State, day: int, dice: Random) -> StoryStop | None:
    """The clues take turns, and with too few days for them all, the last day has any of those that are left."""
    season = story_season(state)
    days = clue_days(season.days, numbers(state).clue_stops)
    if day - season.first_day not in days:
        return None
    ids, progress = [clue.id for clue in story_of(state).clues], progress_of(state)
    turn = days.index(day - season.first_day)
    first = dice.randrange(turn, len(ids)) if turn == len(days) - 1 < len(ids) else turn % len(ids)
    being_played = progress.stop if progress.scenario_id == state.campaign.scenario_id else ""
    left = [id for id in (*ids[first:], *ids[:first]) if id not in (*progress.found, being_played)]
    return story_stop(state, left[0]) if left else None


def story_stop(state: State, id: str) -> StoryStop:
    if id == FINALE:
        return finale_stop(state)
    clue = story_of(state).clue(id)
    brief = f"{clue.scenario.brief} The first objective finds the clue.".lstrip()
    draft = as_offered(state.rules, replace(clue.scenario, brief=brief))
    return StoryStop(id, clue.place, clue.icon, clue.threat, clue.pitch, draft, numbers(state).detour_fuel)


def finale_stop(state: State) -> StoryStop:
    story = story_of(state)
    draft = as_offered(state.rules, terms_of(story, progress_of(state)).draft)
    return StoryStop(
        FINALE, story.about.destination, story.about.icon, story.finale.threat, story.about.plays_as, draft
    )


def arrive(play: Play, id: str) -> None:
    """Once the stop's draft is today's scenario. A gang that is short of fuel for the detour burns what it has."""
    progress = progress_of(play)
    progress.stop, progress.scenario_id = id, play.campaign.scenario_id
    progress.visited = list(dict.fromkeys([*progress.visited, id]))
    PROGRESS.put(play, 0, progress)
    if id == FINALE:
        return
    for gang in play.gangs():
        if fuel := min(numbers(play).detour_fuel, ledger.stock(gang, FUEL)):
            ledger.enter(play, gang, FUEL, -fuel, "Detour for a clue")
            play.record(DetourPaid(gang.id, fuel))
