"""The road map, in black and white, with a log of the stops so far."""

from collections.abc import Iterator
from functools import partial

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.art.maps import plan as plans
from zcampaign.art.maps.plan import Area, Disc, Label, LineKind
from zcampaign.art.maps.route import RoadState, Route
from zcampaign.art.maps.terrain import terrain
from zcampaign.season.reports.road import next_stops
from zcampaign.season.reports.road_evening import describe_votes
from zcampaign.season.reports.road_picture import MapView, map_view
from zcampaign.season.reports.road_views import StopCard
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.marks import BLACK, SOFT, Block, Box, Circle, Icon, Mark, Placed, Style, Trace, height_of
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.tables import Column, Table, in_columns
from zcampaign.sheets.parts.text import BOLD, QUIET, Content, Span, bold, centred, heading, lines, quiet
from zcampaign.sheets.parts.typefaces import width_of

ROAD_OFF = "The season’s road is switched off."
_UNIT = 0.67  # points in one of the map's units, at which its smallest type is 8 pt
_WHITE, _GREY = (1.0, 1.0, 1.0), (0.82, 0.82, 0.82)
_ROADS: dict[RoadState, tuple[float, float, tuple[float, ...]]] = {  # weight, grey and dashes
    "faint": (0.9, SOFT, (0.1, 3)),
    "open": (1.4, BLACK, (4, 4)),
    "chosen": (2.6, BLACK, (4, 5)),
    "travelled": (3.2, BLACK, ()),
}
_STYLES: dict[LineKind, Style] = {
    kind: Style(size * _UNIT, bold=kind == "strong") for kind, size in plans.TEXT_SIZES.items()
}
_KEY = "Solid: the road so far. Dashed: the ways on. Dotted: passed by, or further ahead. ?: not scouted."
_NEXT = (Column("Stop", 38), Column("Threat", 8, "centre"), Column("A gang can expect", 38), Column("Votes", 16))
_LEAST_MAP, _MOST_MAP = 280.0, 470.0


def read(source: Source) -> list[Section]:
    if not (view := map_view(source.today)):
        return [Section("The road", lambda room: lines(ROAD_OFF, room.width))]
    return [Section("The road", partial(_flow, view, next_stops(source.today)))]


def _flow(view: MapView, ahead: tuple[StopCard, ...], room: Room) -> list[Block]:
    width = room.width
    under = [Block(3), *lines(quiet(_KEY), width)]
    if ahead:
        under += Table(width, _NEXT, "Where next?").filled(map(_next_row, ahead))
    log: list[Content] = [
        (bold(about.title), Span(f"· {words.listed(stop.graves)} died here" if stop.graves else ""))
        for about, stop in zip(view.stops, view.route.stops, strict=True)
        if stop.state in ("visited", "here")
    ]
    if log:
        under += heading("The way here", width) + in_columns(log, width, gap=2)
    height = min(_MOST_MAP, max(_LEAST_MAP, room.height - height_of(under) - 9))
    return [Block(8), Block(height, list(_map(view.route, width, height))), *under]


def _next_row(card: StopCard) -> list[Content]:
    expect = tuple(Span(chip.text, whole=True, badge=chip.badge) for chip in card.expect)
    votes = "The organiser’s choice" if card.chosen else describe_votes(card) if card.voters else ""
    return [[bold(card.name, Badge(card.icon)), quiet(card.summary)], bold(str(card.threat)), expect, votes]


def _map(route: Route, width: float, height: float) -> Iterator[Mark]:
    land = terrain(route.seed)
    plan = plans.plan(route, width / _UNIT, height / _UNIT, _measure)
    for points, major in land.contours:
        yield Trace([(x * width, y * height) for x, y in points], 0.5 if major else 0.3, 0.72 if major else 0.82)
    river = [(x * width, y * height) for x, y in land.river[1:-1]]
    yield from (Trace(river, 8, 0.55), Trace(river, 7, 0.88))
    for left, top, side, _ in map(_in_points, plan.trees):
        tip, foot = (left + side / 2, top), top + side * 0.8
        yield Trace([tip, (left + side * 0.85, foot), (left + side * 0.15, foot), tip], 0.5, 0.55)
        yield Trace([(tip[0], foot), (tip[0], top + side)], 0.5, 0.55)
    for state, road in plan.roads:
        yield Trace([(x * _UNIT, y * _UNIT) for x, y in road], *_ROADS[state])
    for label in plan.labels:
        if label.leader:
            yield Trace([(x * _UNIT, y * _UNIT) for x, y in label.leader])
    for disc in plan.discs:
        yield from _disc(disc)
    if plan.convoy:
        yield Icon(*_in_points(plan.convoy)[:3], Badge(plans.CONVOY_ICON))
    for label in plan.labels:
        yield from _label(label)
    yield Box(0, height - 14, width, 14, 0, fill=_WHITE)
    today = next(stop.day for stop in route.stops if stop.convoy)
    for day, x in plan.days:
        yield centred(str(day), BOLD if day == today else QUIET, x * _UNIT, plan.ruler * _UNIT)
    yield Box(0, 0, width, height, 1)


def _measure(text: str, kind: LineKind) -> float:
    return width_of(text, _STYLES[kind]) / _UNIT


def _disc(disc: Disc) -> Iterator[Mark]:
    state, x, y, radius = disc.stop.state, disc.x * _UNIT, disc.y * _UNIT, disc.radius * _UNIT
    weight = 0.5 if state in ("passed", "unknown") else 2 if state in ("here", "next", "finale") else 1
    yield Circle(x, y, radius, weight, _GREY if state in ("visited", "here") else _WHITE)
    if disc.stop.look == "finale":
        yield Circle(x, y, radius - 3, 0.6)
    side = radius * 1.2
    yield Icon(x - side / 2, y - side / 2, side, Badge(disc.stop.icon or plans.UNKNOWN_ICON))


def _label(label: Label) -> Iterator[Mark]:
    yield Box(*_in_points(label.area), 0, fill=_WHITE)
    for (text, kind, _), left, top in label.placed_lines():
        indent = plans.GRAVE_ROOM if kind == "grave" else 0
        if indent:
            yield Icon(left * _UNIT, (top + 2) * _UNIT, 12 * _UNIT, Badge(plans.GRAVE_ICON))
        yield Placed((left + indent) * _UNIT, top * _UNIT, lines(Span(text, _STYLES[kind]), label.area.width)[0])


def _in_points(area: Area) -> Area:
    return Area(*(length * _UNIT for length in area))
