"""The map's stops and the ways between them."""

from zcampaign import limits
from zcampaign.campaign.state import State
from zcampaign.season.record import Season
from zcampaign.season.reports.road_cards import change_offer, icon_of
from zcampaign.season.reports.road_views import Link, LinkState, Node, NodeState
from zcampaign.season.road import drafts, revealing, voting
from zcampaign.season.road.layout import MIDDLE, Layout, layout_of
from zcampaign.season.road.record import DAYS, Day
from zcampaign.season.road.threat import threat_of
from zcampaign.season.story import stops as story_stops

_LANE_HEIGHT = 0.38
_WOBBLE_ACROSS, _WOBBLE_DOWN = 0.12, 0.09  # of a day's width, and of the map's height


def map_of(state: State, season: Season) -> tuple[tuple[Node, ...], tuple[Link, ...]]:
    layout, shown = layout_of(state, season), _days_shown(state, season)
    saved = DAYS.among(state, list(shown))
    days = {day: saved.get(day) or Day() for day in shown}
    verdict = voting.verdict_of(state, days.get(state.day + 1) or Day())
    nodes: list[Node] = []
    links: list[Link] = []
    before: dict[int, int] = {}  # the index of each of yesterday's nodes, by lane
    for day, known in days.items():
        column, came_from = layout.column(day, known), days[day - 1].reached if day - 1 in days else None
        lanes = known.offered or (column.ways_from(came_from) if day == state.day + 1 else column.lanes)
        at = {lane: len(nodes) + number for number, lane in enumerate(lanes)}
        nodes += [_node(state, layout, shown, day, lane, known) for lane in lanes]
        for start in before if came_from is None else (came_from,):
            for end in lanes if came_from is not None else (each for each in column.ways_from(start) if each in at):
                if came_from is None and abs(end - start) > 1 and end not in known.stops:
                    continue  # right across the map, between stops that may never matter: it would only make a tangle
                how: LinkState = "faint"
                if came_from is not None and end == known.reached:
                    how = "travelled"
                elif came_from is not None and day == state.day + 1:
                    how = "chosen" if verdict and verdict.lane == end else "open"
                links.append(Link(before[start], at[end], how))
        before = at
    return tuple(nodes), tuple(links)


def _days_shown(state: State, season: Season) -> range:
    """All of a season, unless it is longer than any that a club can start."""
    most = limits.SEASON_DAYS
    first = max(season.first_day, min(state.day - most // 2, season.last_day - most + 1))
    return range(first, min(season.last_day + 1, first + most))


def _node(state: State, layout: Layout, shown: range, day: int, lane: int, known: Day) -> Node:
    across, down = layout.wobble(day, lane)
    x = (day - shown[0] + (0 if day in (shown[0], shown[-1]) else across * _WOBBLE_ACROSS)) / max(1, len(shown) - 1)
    y = 0.5 + (lane - MIDDLE) * _LANE_HEIGHT + down * _WOBBLE_DOWN
    stop, is_finale = known.stops.get(lane), day == layout.season.last_day
    if is_finale and not stop:
        stop = revealing.stop_of_story(layout, day, lane, story_stops.finale_stop(state))
    how = _state_of(state, day, lane, known, is_finale)
    change = change_offer(day, lane) if day > state.day and not state.campaign.ended else None
    if not stop:
        return Node(day, lane, x, y, how, change=change)
    note = "scouted" if how == "scouted" else ""
    icon, threat = icon_of(state, stop), threat_of(known, stop)
    return Node(day, lane, x, y, how, stop.place, icon, note, threat, change, drafts.name_of(state, stop), is_finale)


def _state_of(state: State, day: int, lane: int, known: Day, is_finale: bool) -> NodeState:
    if lane == known.reached:
        return "here" if day == state.day else "visited"
    if is_finale:
        return "finale"
    if lane not in known.stops:
        return "unknown"
    if day <= state.day:
        return "passed"
    return "next" if known.offered else "scouted"
