"""The map's geometry."""

from itertools import combinations
from random import Random

import pytest

from zcampaign.art.maps.plan import Area, plan
from zcampaign.art.maps.route import MapRoad, MapStop, Route
from zcampaign.art.maps.terrain import terrain

NAMES = ("Hale", "Wexcombe", "Courier depot", "Upper Nettleby", "W" * 80)
ROOMS = ((640, 340), (740, 410), (740, 500), (793, 700), (1200, 640))


def measure(text, kind):
    return 7.0 * len(text)


def a_route(dice, days):
    today, stops, roads, before = dice.randint(1, days), [], [], None
    for day in range(1, days + 1):
        lanes = [1] if day in (1, days) else sorted(dice.sample(range(3), dice.choice((2, 3, 3))))
        taken, came_from = dice.choice(lanes), before
        for lane in lanes:
            if day <= today:
                state = "passed" if lane != taken else "here" if day == today else "visited"
            else:
                state = "finale" if day == days else "next" if day == today + 1 else "unknown"
            if state == "unknown" and dice.random() < 0.1:
                state = "scouted"
            graves = ("Hugo Ito",) * dice.choice((0, 0, 0, 1, 2, 9)) if state in ("here", "visited") else ()
            if came_from is not None and day <= today + 1:
                roads.append(MapRoad(came_from, len(stops), "faint" if state == "passed" else "travelled"))
            before = len(stops) if lane == taken else before
            y, name = 0.12 + 0.38 * lane + dice.uniform(-0.09, 0.09), "" if state == "unknown" else dice.choice(NAMES)
            stops.append(
                MapStop(day, y, state, name, "cart", "scouted" * (state == "scouted"), graves, state == "here")
            )
    return Route(dice.randrange(10_000), tuple(stops), tuple(roads))


def overlap(one, other):
    across = min(one.left + one.width, other.left + other.width) - max(one.left, other.left)
    return across > 0 and min(one.top + one.height, other.top + other.height) - max(one.top, other.top) > 0


@pytest.mark.parametrize("room", ROOMS)
def test_nothing_overlaps_or_leaves_the_map_in_a_season_of_any_length(room):
    dice, page = Random(room[1]), Area(0, 0, *room)
    for days in range(6, 17):
        route = a_route(dice, days)._replace(seed=days % 2)  # the terrain is slow to make
        made = plan(route, *room, measure)
        areas = [*(disc.area for disc in made.discs), *(label.area for label in made.labels), *made.trees]
        assert not any(overlap(*pair) for pair in combinations(areas, 2))
        assert not any(overlap(made.convoy, label.area) for label in made.labels)
        for left, top, width, height in areas:
            assert 0 <= left <= page.width - width and 0 <= top <= page.height - height
        named = {label.disc.stop for label in made.labels}
        assert all(stop in named for stop in route.stops if stop.state in ("here", "next", "finale"))


def test_each_season_has_its_own_country():
    one, other = terrain(0), terrain(1)
    assert one.river != other.river and one.contours != other.contours
    for points, _ in one.contours:
        at_the_edge = [min(x, y, 1 - x, 1 - y) < 1e-9 for x, y in (points[0], points[-1])]
        assert points[0] == points[-1] or all(at_the_edge)
