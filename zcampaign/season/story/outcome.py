"""How the finale stands: which objectives the convoy has met, who has a seat, and so which ending is due."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from zcampaign.campaign.models import Gang, Member
from zcampaign.campaign.state import State
from zcampaign.play.gangs import abilities
from zcampaign.play.table.objectives.ticks import ticks_of
from zcampaign.season.story.finale import terms_of
from zcampaign.season.story.record import Progress, story_season
from zcampaign.season.story.shape import Ending, Story
from zcampaign.season.story.terms import Terms


class Outcome(NamedTuple):
    terms: Terms
    ticks: Counter[str]  # by objective
    needed: dict[str, int]
    met: set[str]
    seats: int  # in all; 0 when there is room for everyone
    people: int
    unseated: dict[int, list[Member]]  # by gang
    ending: Ending


def outcome_of(state: State, story: Story, progress: Progress) -> Outcome:
    day, terms, gangs = story_season(state).last_day, terms_of(story, progress), state.gangs()
    state.read_parts(gangs, "members")
    ticks = Counter(tick.objective for tick in ticks_of(state, day, day))
    half = max(1, ceil(sum(_plays(state, gang, day) for gang in gangs) / 2))
    needed = {goal.id: half if goal.by == "half" else 1 for goal in terms.goals}
    met = {id for id, count in needed.items() if ticks[id] >= count}
    seats = (terms.seats + sum(goal.seats for goal in terms.goals if goal.id in met)) * len(gangs)
    unseated = _unseated(gangs, seats, progress) if seats else {}
    ending = next(
        each
        for each in story.endings
        if met.issuperset(each.met)
        and len(progress.found) >= each.clues
        and len(progress.bought) >= each.advantages
        and not (each.all_seated and unseated)
    )
    people = sum(len(abilities.living(gang)) for gang in gangs)
    return Outcome(terms, ticks, needed, met, seats, people, unseated, ending)


def is_child(member: Member) -> bool:
    return member.age == "under-16"


def _plays(state: State, gang: Gang, day: int) -> bool:
    """A gang whose player misses the finale makes it no harder for the others."""
    return gang.played_day >= day or (state.day <= day and gang.attendance == "playing")


def _unseated(gangs: list[Gang], seats: int, progress: Progress) -> dict[int, list[Member]]:
    """Seats are dealt round the gangs one at a time, so what a small gang cannot use goes to the others."""
    queues = [_boarding_order(gang, progress.staying.get(gang.id, [])) for gang in gangs]
    places = sorted((place, turn) for turn, queue in enumerate(queues) for place in range(len(queue)))
    unseated: dict[int, list[Member]] = {}
    for place, turn in places[seats:]:
        unseated.setdefault(gangs[turn].id, []).append(queues[turn][place])
    return unseated


def _boarding_order(gang: Gang, staying: list[int]) -> list[Member]:
    """Children first, then the longest with the gang. Those who have given up a seat go last."""
    living = sorted(abilities.living(gang), key=lambda member: (not is_child(member), member.joined_day, member.id))
    return sorted(living, key=lambda member: staying.index(member.id) if member.id in staying else -1)
