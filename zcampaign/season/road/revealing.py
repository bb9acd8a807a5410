"""Deciding what a stop is, at the moment when the players first learn of it."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.engine.events import Event
from zcampaign.reports.convoy.shortages import pressing_shortages
from zcampaign.season.record import Season, season_with
from zcampaign.season.road.drafts import kind_of, name_of
from zcampaign.season.road.figures import HOME, MOST_THREAT, StopKind, kinds_of, numbers_of
from zcampaign.season.road.layout import MIDDLE, Layout, layout_of
from zcampaign.season.road.record import DAYS, ROAD, Day, Stop, day_of, road_of, stop_on
from zcampaign.season.story import stops as story_stops

_REMEMBERED = 12  # kinds, so that the same few are not offered again and again


def season_ahead(state: State) -> Season | None:
    """The season, if its road is on and has a stop tomorrow."""
    season = season_with(state, "road")
    return season if season and season.first_day <= state.day + 1 <= season.last_day else None


def why_no_looking(state: State) -> str:
    if state.campaign.ended:
        return "The campaign has ended."
    if not season_ahead(state):
        return "The road goes no further."
    return "The next stops are already known." if day_of(state, state.day + 1).offered else ""


@rule("look_ahead", why_not=why_no_looking)
def look_ahead(play: Play) -> str:
    """Reveals the next stops without waiting for the game to end."""
    reveal_next(play)
    return "looking ahead"


def reveal_next(play: Play, event: Event | None = None) -> None:
    if season := season_ahead(play):
        reveal(play, season, play.day + 1)


def reveal(play: Play, season: Season, day: int) -> Day:
    """The stops that can be reached on that day. One answers the worst shortage, and one may hold a clue."""
    known = day_of(play, day)
    if known.offered:
        return known
    layout = layout_of(play, season)
    known.offered = layout.column(day, known).ways_from(day_of(play, day - 1).reached)
    if day == season.last_day:
        known.stops.setdefault(MIDDLE, stop_of_story(layout, day, MIDDLE, story_stops.finale_stop(play)))
    elif day == season.first_day:
        known.stops.setdefault(MIDDLE, stop_of_kind(layout, day, MIDDLE, HOME))
    else:
        _fill(play, layout, day, known)
    DAYS.put(play, day, known)
    if len(known.offered) > 1 and play.has_readers:
        names = (name_of(play, known.stops[lane]) for lane in known.offered)
        play.note(f"The road leads to {words.listed(names, 'or')}")
    return known


def stop_of_kind(layout: Layout, day: int, lane: int, id: str) -> Stop:
    kind = kind_of(layout.rules, id)
    if day == layout.season.first_day and id == HOME:
        return Stop(lane, "Home", "Home", id, kind.threat)
    place = layout.place(day, lane)
    return Stop(lane, place, f"{place} {kind.name}", id, _threat(layout, day, kind.threat))


def stop_of_story(layout: Layout, day: int, lane: int, told: story_stops.StoryStop) -> Stop:
    return Stop(lane, told.name, told.name, "", _threat(layout, day, told.threat), told.id)


def draw_stop(play: Play, layout: Layout, day: int, lane: int, others: Sequence[Stop], shortage: str = "") -> Stop:
    """One that answers the shortage, if any does, and otherwise is as unlike that day's others as can be."""
    road, kinds = road_of(play), {id: kind for id, kind in kinds_of(play.rules).items() if kind.is_drawn}
    beside = [kinds[stop.kind] for stop in others if stop.kind in kinds]
    id = _best(layout.dice(day, f"kind {lane}"), kinds, shortage, beside, road.recent_kinds)
    road.recent_kinds = (*road.recent_kinds, id)[-_REMEMBERED:]
    ROAD.put(play, 0, road)
    return stop_of_kind(layout, day, lane, id)


def _fill(play: Play, layout: Layout, day: int, known: Day) -> None:
    free = [lane for lane in known.offered if lane not in known.stops]
    layout.dice(day, "lanes").shuffle(free)
    shortages = _shortages(play, day)
    if len(free) > (1 if shortages else 0) and (clue := story_stops.clue_stop(play, day, layout.dice(day, "clue"))):
        lane = free.pop()
        known.stops[lane] = stop_of_story(layout, day, lane, clue)
    for shortage in shortages[:2]:
        lane_for = _lane_with(play, known, shortage)
        if lane_for is None and free:
            lane_for = free.pop()
            known.stops[lane_for] = draw_stop(play, layout, day, lane_for, list(known.stops.values()), shortage)
        if lane_for is not None and lane_for == _lane_with(play, known, shortage):
            known.stops[lane_for] = replace(known.stops[lane_for], answers=shortage)
        if len(free) < 2:
            break  # the last is left to chance, or the road would offer nothing but food and fuel
    for lane in free:
        known.stops[lane] = draw_stop(play, layout, day, lane, list(known.stops.values()))


def _lane_with(state: State, known: Day, shortage: str) -> int | None:
    stops = (stop for stop in known.stops.values() if stop.kind and not stop.scenario_id)
    return next((stop.lane for stop in stops if kind_of(state.rules, stop.kind).gives[:1] == (shortage,)), None)


def _shortages(state: State, day: int) -> list[str]:
    """The worst first. Until today's haul is in the stores, what today's stop is good for comes last."""
    found = pressing_shortages(state)
    here = stop_on(state, state.day) if day > state.day and not (state.game and state.game.over) else None
    coming = kind_of(state.rules, here.kind).gives[:1] if here and here.kind else ()
    return sorted(found, key=lambda shortage: shortage in coming)


def _best(
    dice: Random, kinds: dict[str, StopKind], shortage: str, beside: Sequence[StopKind], recent: Sequence[str]
) -> str:
    def faults(id: str) -> tuple[int, ...]:
        kind = kinds[id]
        return (
            bool(shortage) and kind.gives[0] != shortage,
            any(kind.gives[0] == other.gives[0] for other in beside),
            max((at for at, each in enumerate(recent, 1) if each == id), default=0),
            any(kind.threat == other.threat for other in beside),
        )

    return min(dice.sample(list(kinds), len(kinds)), key=faults, default=HOME)


def _threat(layout: Layout, day: int, of_kind: int) -> int:
    return min(MOST_THREAT, of_kind + (layout.season.act_on(day) - 1) * numbers_of(layout.rules).threat_each_act)
