"""The road as a map to draw, with its graves, and each stop in words."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import bindparam, select

from zcampaign import words
from zcampaign.art.maps.route import MapRoad, MapStop, Route
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine.offers import Offer
from zcampaign.reports.views import View
from zcampaign.season.record import season_with
from zcampaign.season.reports.road_map import map_of
from zcampaign.season.reports.road_views import Link, Node
from zcampaign.season.road.record import road_of

_DEAD = (
    select(Member.fate_day, Member.name)
    .where(Member.fate == "dead", Member.fate_day.between(bindparam("first"), bindparam("last")))
    .order_by(Member.id)
)
_STATES = {
    "visited": "Visited",
    "passed": "Passed by",
    "here": "The convoy is here",
    "next": "A next stop",
    "scouted": "Scouted",
    "unknown": "Not scouted",
    "finale": "The last stop",
}
_LANES = ("north", "middle", "south")


class StopAbout(View, frozen=True):
    day: int
    lane: int
    title: str
    text: str
    offers: tuple[Offer, ...]


class MapView(View, frozen=True):
    route: Route
    stops: tuple[StopAbout, ...]  # in the order of the route's
    convoy: tuple[int, int]  # the day and the lane of the last stop that it reached, or else of the first


def map_view(state: State) -> MapView | None:
    """None with the road off."""
    if not (season := season_with(state, "road")):
        return None
    nodes, links = map_of(state, season)
    first, last = nodes[0].day, nodes[-1].day
    dead: dict[int | None, list[str]] = defaultdict(list)
    for day, name in state.session.execute(_DEAD, {"first": first, "last": last}):
        dead[day].append(name)
    reached = [node for node in nodes if node.state in ("visited", "here")]
    convoy = reached[-1] if reached else nodes[0]
    graves = [tuple(dead[node.day]) if node.state in ("visited", "here") else () for node in nodes]
    stops = tuple(
        MapStop(node.day, node.y, node.state, node.label, node.icon, node.note, names, node is convoy, node.is_finale)
        for node, names in zip(nodes, graves, strict=True)
    )
    roads = tuple(MapRoad(link.start, link.end, link.state) for link in links if _is_drawn(nodes, link))
    return MapView(
        Route(road_of(state).seed, stops, roads, first > season.first_day, last < season.last_day),
        tuple(_about(node, names) for node, names in zip(nodes, graves, strict=True)),
        (convoy.day, convoy.lane),
    )


def _is_drawn(nodes: Sequence[Node], link: Link) -> bool:
    """Far ahead, the ways from one edge of the map to the other would only make a tangle."""
    start, end = nodes[link.start], nodes[link.end]
    return not (start.state == end.state == "unknown" and abs(start.lane - end.lane) > 1)


def _about(node: Node, graves: Sequence[str]) -> StopAbout:
    threat = f"threat {node.threat}" if node.threat else ""
    text = words.dotted(_STATES[node.state], threat, f"{words.listed(graves)} died here" if graves else "")
    title = f"Day {node.day}: {node.name or f'the {_LANES[node.lane]} road'}"
    return StopAbout(node.day, node.lane, title, text, (node.change,) if node.change else ())
