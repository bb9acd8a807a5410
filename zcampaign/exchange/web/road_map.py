"""The road map, laid out for a page."""

from zcampaign.art.maps import plan as plans
from zcampaign.art.maps.route import MapRoad, Route
from zcampaign.art.maps.terrain import terrain
from zcampaign.exchange.web import svg
from zcampaign.exchange.web.typeface import typeface

_LAND_SIDE = 1000
_DAYS_NEARBY, _DAYS_AHEAD = 4, 2


def laid_out(route: Route, width: int, height: int) -> plans.Plan:
    return plans.plan(route, width, height, _measure)


def nearby(route: Route) -> Route:
    """The few days around the convoy that a phone has room for."""
    days = [stop.day for stop in route.stops]
    today = next(stop.day for stop in route.stops if stop.convoy)
    last = min(max(days), max(today + _DAYS_AHEAD, min(days) + _DAYS_NEARBY - 1))
    first = last - _DAYS_NEARBY + 1
    kept = {at: new for new, at in enumerate(at for at, day in enumerate(days) if first <= day <= last)}
    return Route(
        route.seed,
        tuple(route.stops[at] for at in kept),
        tuple(MapRoad(kept[start], kept[end], how) for start, end, how in route.roads if start in kept and end in kept),
        route.goes_back or first > min(days),
        route.goes_on or last < max(days),
    )


def land(route: Route) -> dict[str, str]:
    """Paths in a square of 1000, to be stretched over the map."""
    country = terrain(route.seed)
    lines = {
        "contours": [each.points for each in country.contours if not each.major],
        "major": [each.points for each in country.contours if each.major],
        "river": [country.river],
    }
    return {
        name: "".join(svg.line((round(x * _LAND_SIDE), round(y * _LAND_SIDE)) for x, y in points) for points in each)
        for name, each in lines.items()
    }


def _measure(text: str, kind: plans.LineKind) -> float:
    return typeface(bold=kind == "strong").width(text) * plans.TEXT_SIZES[kind]
