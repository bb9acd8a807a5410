"""Lays a route out in a given room, so that no label covers another label or a stop."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import sin
from typing import Literal, NamedTuple, get_args

from zcampaign.art.maps.route import MapStop, RoadState, Route, StopState
from zcampaign.art.maps.terrain import Point, terrain

LineKind = Literal["name", "strong", "note", "grave"]
Measure = Callable[[str, LineKind], float]

# Lengths are in the map's own units, in which a stop's name is 13 high. Whoever draws the map scales them.
TEXT_SIZES: dict[LineKind, float] = {"name": 13, "strong": 14, "note": 12, "grave": 12}
LINE_HEIGHT, GRAVE_ROOM, TREE_SIDE = 16.0, 14.0, 13.0
CONVOY_ICON, GRAVE_ICON, TREE_ICON, UNKNOWN_ICON = "truck", "grave-stone", "pine-tree", "help"
_RADII: dict[StopState, float] = {
    "visited": 18,
    "passed": 13,
    "here": 22,
    "next": 24,
    "scouted": 19,
    "unknown": 14,
    "finale": 31,
}
_CLEARANCE = 9.0  # between the stops of one day and the next, before any spare room is shared out
_SIDE, _TOP, _BOTTOM, _RULER = 22.0, 52.0, 68.0, 20.0
_WIDEST_LINE = 90.0  # a longer name is broken in two
_WIDEST_LABEL, _CONVOY_SIDE, _MOST_GRAVES = 118.0, 34.0, 2
_LABELLED_FIRST: tuple[StopState, ...] = ("here", "next", "finale", "scouted", "visited")
_LEAST_BAND, _BAND_IN_STEPS = 190.0, 4.2
_WINDING = 0.52  # radians a day
_ROAD_STEPS = 18


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def meets(self, other: "Area") -> bool:
        return (
            self.left < other.left + other.width
            and other.left < self.left + self.width
            and self.top < other.top + other.height
            and other.top < self.top + self.height
        )


class Disc(NamedTuple):
    stop: MapStop
    x: float
    y: float
    radius: float

    @property
    def area(self) -> Area:
        return _square(self.x, self.y, 2 * self.radius)


class LabelLine(NamedTuple):
    text: str
    kind: LineKind
    width: float  # for a grave, with the room for its icon


class Label(NamedTuple):
    disc: Disc
    area: Area
    lines: tuple[LabelLine, ...]
    leader: tuple[Point, Point] | None  # a line from its stop, if it stands away from it

    def placed_lines(self) -> Iterator[tuple[LabelLine, float, float]]:
        """Each with its left and its top."""
        for at, line in enumerate(self.lines):
            yield line, self.area.left + (self.area.width - line.width) / 2, self.area.top + at * LINE_HEIGHT


class Road(NamedTuple):
    state: RoadState
    points: Sequence[Point]


class Plan(NamedTuple):
    discs: tuple[Disc, ...]  # in the order of the route's stops
    roads: tuple[Road, ...]  # the faintest first
    labels: tuple[Label, ...]
    convoy: Area | None
    trees: tuple[Area, ...]
    days: tuple[tuple[int, float], ...]  # each with its place along the foot of the map
    ruler: float  # how far down the middle of those numbers is


def plan(route: Route, width: float, height: float, measure: Measure) -> Plan:
    """A vote changes only which way is the chosen one, which moves nothing, so the rest is kept."""
    undecided = tuple(road._replace(state="open") if road.state == "chosen" else road for road in route.roads)
    placed = _placed(route._replace(roads=undecided), width, height, measure)
    roads = sorted(_roads(route, placed.discs, width), key=lambda road: get_args(RoadState).index(road.state))
    return placed._replace(roads=tuple(roads))


@lru_cache(maxsize=4)
def _placed(route: Route, width: float, height: float, measure: Measure) -> Plan:
    columns, shrink = _columns(route, width)
    discs = _discs(route, columns, shrink, height)
    roads = tuple(_roads(route, discs, width))
    taken = [disc.area for disc in discs]
    convoy = next((_convoy(disc) for disc in discs if disc.stop.convoy), None)
    taken += [convoy] if convoy else []
    busy = [point for road in roads if road.state != "faint" for point in road.points]
    room, labels = Area(3, 3, width - 6, height - _RULER - 3), []
    for state in _LABELLED_FIRST:
        for disc in reversed(discs):
            if disc.stop.state == state and (label := _label(disc, measure, room, taken, busy)):
                labels.append(label)
                taken += [label.area, _along(label.leader)] if label.leader else [label.area]
    trees = _trees(route.seed, width, height, taken + [_square(x, y, 8) for x, y in busy])
    return Plan(discs, roads, tuple(labels), convoy, trees, tuple(columns.items()), height - _RULER / 2 - 1)


def _square(x: float, y: float, side: float) -> Area:
    return Area(x - side / 2, y - side / 2, side, side)


def _along(leader: tuple[Point, Point]) -> Area:
    (x, start), (_, end) = leader
    return Area(x - 1, min(start, end) + 1, 2, abs(end - start) - 2)


def _columns(route: Route, width: float) -> tuple[dict[int, float], float]:
    """Where each day stands, and by how much the stops must shrink to fit. The choice ahead gets the most room."""
    radii: dict[int, float] = {}
    for stop in sorted(route.stops, key=lambda stop: stop.day):
        radii[stop.day] = max(radii.get(stop.day, 0), _RADII[stop.look])
    ahead = {stop.day for stop in route.stops if stop.state == "next"}
    needs = [radii[one] + radii[other] + _CLEARANCE for one, other in pairwise(radii)]
    wishes = [2.2 if other in ahead else 1.5 if one in ahead else 1.0 for one, other in pairwise(radii)]
    first, last, room = radii[min(radii)], radii[max(radii)], width - 2 * _SIDE
    shrink = min(1.0, room / (first + last + sum(needs) + 26 * sum(wish - 1 for wish in wishes)))
    spare = room - shrink * (first + last + sum(needs))
    steps = [shrink * need + spare * wish / sum(wishes) for need, wish in zip(needs, wishes, strict=True)]
    return dict(zip(radii, accumulate(steps, initial=_SIDE + shrink * first), strict=True)), shrink


def _discs(route: Route, columns: dict[int, float], shrink: float, height: float) -> tuple[Disc, ...]:
    """Where days stand close, the stops keep to a winding band, or the road would zigzag from edge to edge."""
    room = height - _TOP - _BOTTOM
    step = (max(columns.values()) - min(columns.values())) / max(1, len(columns) - 1)
    band = min(room, max(_LEAST_BAND, _BAND_IN_STEPS * step))
    discs: dict[MapStop, Disc] = {}
    for day, x in columns.items():
        top = _TOP + (room - band) * (1 + sin(route.seed % 100 + day * _WINDING)) / 2
        stops = sorted((stop for stop in route.stops if stop.day == day), key=lambda stop: stop.y)
        radii, ys = [_RADII[stop.look] * shrink for stop in stops], [top + stop.y * band for stop in stops]
        for at in range(1, len(stops)):
            labelled = stops[at - 1].state in _LABELLED_FIRST or stops[at].state in _LABELLED_FIRST
            between = _CONVOY_SIDE + 4 if stops[at].convoy else LINE_HEIGHT + 10 if labelled else _CLEARANCE
            ys[at] = max(ys[at], ys[at - 1] + radii[at - 1] + between + radii[at])
        over = max(0, ys[-1] - _TOP - room)
        discs |= {stop: Disc(stop, x, y - over, radius) for stop, y, radius in zip(stops, ys, radii, strict=True)}
    return tuple(discs[stop] for stop in route.stops)


def _roads(route: Route, discs: Sequence[Disc], width: float) -> Iterator[Road]:
    for start, end, state in route.roads:
        yield Road(state, _bend((discs[start].x, discs[start].y), (discs[end].x, discs[end].y)))
    first, last = min(disc.stop.day for disc in discs), max(disc.stop.day for disc in discs)
    for stop, x, y, _ in discs:
        if route.goes_back and stop.day == first and stop.state in ("visited", "here"):
            yield Road("travelled", _bend((0, y), (x, y)))
        if route.goes_on and stop.day == last:
            yield Road("faint", _bend((x, y), (width, y)))


def _bend(start: Point, end: Point) -> list[Point]:
    """It leaves one stop and reaches the next on the level."""
    points = []
    for step in range(_ROAD_STEPS + 1):
        done = step / _ROAD_STEPS
        across, down = done * (1.5 - 1.5 * done + done * done), done * done * (3 - 2 * done)
        points.append((start[0] + (end[0] - start[0]) * across, start[1] + (end[1] - start[1]) * down))
    return points


def _convoy(disc: Disc) -> Area:
    side = _CONVOY_SIDE * disc.radius / _RADII[disc.stop.look]
    return Area(disc.x - side / 2, max(0, disc.y - disc.radius - side - 1), side, side)


def _label(disc: Disc, measure: Measure, room: Area, taken: list[Area], busy: list[Point]) -> Label | None:
    """In the nearest free place that covers the least road. Where there is none, it says less."""
    reach = _square(disc.x, disc.y, 4 * _WIDEST_LABEL)
    taken = [area for area in taken if area.meets(reach)]
    busy = [(x, y) for x, y in busy if abs(x - disc.x) < _WIDEST_LABEL]
    for lines in _wordings(disc.stop, measure):
        options = []
        for cost, area, leader in _places(disc, max(line.width for line in lines) + 6, len(lines) * LINE_HEIGHT, room):
            if not any(map(area.meets, taken)) and not (leader and any(map(_along(leader).meets, taken))):
                left, top, width, height = area
                covered = sum(left - 3 < x < left + width + 3 and top - 3 < y < top + height + 3 for x, y in busy)
                options.append((cost + 1.5 * covered, area, leader))
                if not covered:
                    break
        if options:
            _, area, leader = min(options, key=lambda option: option[0])
            return Label(disc, area, lines, leader)
    return None


def _places(
    disc: Disc, width: float, height: float, room: Area
) -> Iterator[tuple[float, Area, tuple[Point, Point] | None]]:
    """Those inside the room, the best first, each with what it costs and its leader."""
    _, x, y, radius = disc
    slide = max(0, width / 2 - radius / 2)
    above = 12 if disc.stop.state == "next" else 1  # they stand in a column, where a name above would be misread
    places: list[tuple[float, float, float, tuple[Point, Point] | None]] = []
    for away in (0, 1, 2, 3):
        gap = radius + (9 if disc.stop.look == "finale" else 3) + away * (LINE_HEIGHT + 2)
        for shift in (0, -slide / 2, slide / 2, -slide, slide):
            cost, left = 7 * away + 3 * abs(shift) / (slide or 1), x - width / 2 + shift
            places.append((cost, left, y + gap, ((x, y + radius), (x, y + gap)) if away else None))
            places.append((cost + above, left, y - gap - height, ((x, y - radius), (x, y - gap)) if away else None))
    places += [(5, x + radius + 2, y - height / 2, None), (5, x - radius - 2 - width, y - height / 2, None)]
    for cost, left, top, leader in sorted(places, key=lambda place: place[0]):
        if room.top <= top <= room.top + room.height - height:
            yield cost, Area(min(max(left, room.left), room.left + room.width - width), top, width, height), leader


def _wordings(stop: MapStop, measure: Measure) -> Iterator[tuple[LabelLine, ...]]:
    """The fullest first."""

    def line(text: str, kind: LineKind) -> LabelLine:
        text = " ".join(text.split())[:40]
        while measure(text, kind) > _WIDEST_LABEL:
            text = f"{text[:-2].rstrip()}…"
        return LabelLine(text, kind, measure(text, kind) + (GRAVE_ROOM if kind == "grave" else 0))

    if not stop.label:
        return
    kind: LineKind = "strong" if stop.state in ("here", "next", "finale") else "name"
    name = [line(stop.label, kind)]
    if measure(stop.label, kind) > _WIDEST_LINE and len(parts := stop.label.split()) > 1:
        half = (len(parts) + 1) // 2
        name = [line(" ".join(each), kind) for each in (parts[:half], parts[half:])]
    note = (line(stop.note, "note"),) if stop.note else ()
    count = (line(f"{len(stop.graves)} dead", "grave"),) if stop.graves else ()
    graves = count if len(stop.graves) > _MOST_GRAVES else tuple(line(each, "grave") for each in stop.graves)
    yield from dict.fromkeys([(*name, *note, *graves), (*name, *count), tuple(name)])


def _trees(seed: int, width: float, height: float, taken: list[Area]) -> tuple[Area, ...]:
    trees: list[Area] = []
    for x, y in terrain(seed).trees:
        tree = _square(x * width, y * height, TREE_SIDE)
        inside = 4 < tree.left < width - TREE_SIDE - 4 and 4 < tree.top < height - _RULER - TREE_SIDE
        if inside and not any(map(tree.meets, trees)) and not any(map(tree.meets, taken)):
            trees.append(tree)
    return tuple(trees)
