"""The shape of the map. Each day's follows from the seed alone, so a day's work does not grow with the season."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from zcampaign.campaign.state import State
from zcampaign.rulebook.rules import Rules
from zcampaign.season.record import Season
from zcampaign.season.road.figures import numbers_of, places_of
from zcampaign.season.road.record import Day, road_of

LANES = (0, 1, 2)
MIDDLE = 1
_PREFIXES = ("", "Upper ", "Lower ", "Little ", "Great ", "North ", "South ", "East ", "West ", "Old ", "New ")


class Column(NamedTuple):
    """One day's stops, and the ways to them."""

    lanes: tuple[int, ...]
    narrow: tuple[int, ...] = ()  # lanes of the day before from which the furthest of three stops is out of reach

    def ways_from(self, lane: int | None) -> tuple[int, ...]:
        if lane is None or lane not in self.narrow:
            return self.lanes
        return tuple(each for each in self.lanes if abs(each - lane) <= 1)


class Layout(NamedTuple):
    seed: int
    season: Season
    rules: Rules

    def column(self, day: int, known: Day) -> Column:
        """A stop that is known ahead of time opens every way to its day, so that it can always be reached."""
        if day in (self.season.first_day, self.season.last_day):
            return Column((MIDDLE,))
        if any(stop.scouted for stop in known.stops.values()):
            return Column(LANES)
        return _column(self.seed, day, numbers_of(self.rules).three_ways_percent)

    def wobble(self, day: int, lane: int) -> tuple[float, float]:
        """How far a stop is drawn from its place in the grid, across and down, from -1 to 1."""
        return _wobble(self.seed, day, lane)

    def place(self, day: int, lane: int) -> str:
        """No two stops of a season have the same."""
        names = _shuffled(self.seed, self.rules)
        lap, at = divmod((day - self.season.first_day) * len(LANES) + lane, len(names))
        return f"{_PREFIXES[lap]}{names[at]}" if lap < len(_PREFIXES) else f"{names[at]} {lap}"

    def dice(self, day: int, purpose: str) -> Random:
        """For blind draws. They come out the same after an undo, so nobody can fish for a better road."""
        return Random(f"{self.seed} {day} {purpose}")


def layout_of(state: State, season: Season) -> Layout:
    return Layout(road_of(state).seed, season, state.rules)


@lru_cache(maxsize=128)
def _column(seed: int, day: int, three_ways_percent: int) -> Column:
    dice = Random(f"{seed} {day} column")
    if dice.randrange(100) >= three_ways_percent:
        return Column(tuple(sorted(dice.sample(LANES, 2))))
    return Column(LANES, tuple(lane for lane in (LANES[0], LANES[-1]) if dice.randrange(3)))


@lru_cache(maxsize=128)
def _wobble(seed: int, day: int, lane: int) -> tuple[float, float]:
    dice = Random(f"{seed} {day} {lane} wobble")
    return dice.uniform(-1, 1), dice.uniform(-1, 1)


@lru_cache(maxsize=2)
def _shuffled(seed: int, rules: Rules) -> list[str]:
    names = [place.name for place in places_of(rules).values()] or ["Crossroads"]
    return Random(f"{seed} places").sample(names, len(names))
